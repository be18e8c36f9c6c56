"""Battle files for the end-to-end tests, and helpers to save them and compare screenshots."""

import json

from PIL import ImageChops

import testenv
from waiting import wait_until

REFERENCE_FIGHT = [("Player 1", "Giant"), ("Player 2", "Giant"), ("Player 3", "Ork"),
                   ("Player 4", "Giant"), ("Ork", "Player 3"), ("Giant", "Player 2"),
                   ("Zombi", "Player 2"), ("Gobelin", "Player 4")]
FOE_COUNT = 90


def load_case(name):
    return json.loads((testenv.CASES / f"{name}.battle").read_text())


def write_case(desktop, name, move_count=0, **rules):
    """Writes a case to the home directory, with its first `move_count` moves and extra `rules`."""
    battle = load_case(name)
    battle["moves"] = battle.get("moves", [])[:move_count]
    battle["rules"].update({key.replace("_", "-"): value for key, value in rules.items()})
    path = desktop.home / f"{name}.battle"
    path.write_text(json.dumps(battle))
    return path


def write_crowd_battle(desktop, move_count=FOE_COUNT - 1):
    """Foe N falls in move N. Every third has a note, so that the rows differ in height."""
    foes = [{"id": f"f{n}", "name": f"Foe {n}", "side": "foes", "line": "back", "max-hp": n,
             "hp": n, "notes": "" if n % 3 else "Limps"} for n in range(1, FOE_COUNT + 1)]
    path = desktop.home / f"rout-{move_count}.battle"
    path.write_text(json.dumps({
        "format": 1, "rules": {"set": "lines"},
        "figures": [{"id": "ann", "name": "Ann", "side": "party", "line": "front"}, *foes],
        "moves": [{"do": "fall", "figure": foe["id"]} for foe in foes[:move_count]]}))
    return path


def save_battle(app, path):
    """Presses Ctrl+S, and returns the moves in the saved file."""
    before = path.stat().st_ino
    app.press_keys("ctrl+s")
    wait_until(lambda: path.stat().st_ino != before, "the file to be saved")
    return json.loads(path.read_text()).get("moves", [])


def images_match(a, b):
    """Compares with a tolerance, since Cairo's antialiasing varies in a partial redraw."""
    return a.size == b.size and max(high
                                    for _, high in ImageChops.difference(a, b).getextrema()) < 48
