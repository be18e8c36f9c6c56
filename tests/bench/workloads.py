"""The battles that are measured."""

import json
import subprocess

from bench_desktop import BUILD_DIRECTORY

HEROES = ("Warrior", "Healer", "Archer", "Wizard", "Bard", "Knight", "Thief", "Dwarf")
FOES = ("Ork", "Zombi", "Gobelin", "Broo", "Troll", "Wolf", "Giant", "Skeleton")

PASS_ROUND_COUNT = 3
RULE_SETS = ("lines", "open")
# Figures and moves: the usual, beyond ten times that, and the file's limits.
SIZES = ((14, 100), (200, 2000), (500, 20000))


def generate_battle(directory, rule_set, figure_count, move_count, seed):
    path = directory / f"{rule_set}-{figure_count}.battle"
    path.write_bytes(subprocess.check_output(
        [BUILD_DIRECTORY / "tests/bench/generate", rule_set,
         *map(str, (figure_count, move_count, seed))]))
    return path


def list_battles(directory, seed, max_move_count=SIZES[-1][1]):
    """Yields a heading, a number of figures and a file, for both rule sets at each size."""
    for rule_set in RULE_SETS:
        for figure_count, move_count in SIZES:
            move_count = min(move_count, max_move_count)
            yield (f"{rule_set} {figure_count}/{move_count:,}", figure_count,
                   generate_battle(directory, rule_set, figure_count, move_count, seed))


def make_roster(figure_count):
    """A spreadsheet in which every figure is a copy, to be numbered."""
    return "name,side,hp,notes\n" + "".join(f"Ork,foes,{1 + i},Carries {i} coins\n"
                                            for i in range(figure_count))


class DragBattle:
    """Two equal sides, each with half of its figures in front, as in chess. It ends with a gang-up
    and a peel-off, after some rounds of passes that fill the log. `dragged` has the turn."""

    def __init__(self, directory, figure_count):
        width = figure_count // 4
        party, foes = ([f"{names[i % len(names)]} {i // len(names) + 1}" for i in range(2 * width)]
                       for names in (HEROES, FOES))
        self.dragged, self.targets = party[2], foes[:width]
        order = party[:width] + foes[:width] + party[width:] + foes[width:]
        self.path = directory / f"drag-{figure_count}.battle"
        self.path.write_text(json.dumps({
            "format": 1, "title": "Drag", "rules": {"set": "lines", "front-width": width},
            "figures": [{"id": name, "name": name, "side": side,
                         "line": "front" if i < width else "back"}
                        for side, names in (("party", party), ("foes", foes))
                        for i, name in enumerate(names)],
            "moves": [*({"do": "pass", "figure": name} for name in PASS_ROUND_COUNT * order),
                      {"do": "attack", "figure": party[0], "target": foes[width - 1]},
                      {"do": "attack", "figure": party[1], "target": foes[width - 1]},
                      {"do": "attack", "figure": foes[0], "target": party[1], "waive": True}]}))
