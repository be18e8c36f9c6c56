import json

import pytest

from testenv import CASES
from program import run_affray, make_battle, make_figure

FOURTH_ATTACKER = CASES / "lines-fourth-attacker.battle"


@pytest.mark.parametrize("name", sorted(str(path.relative_to(CASES).with_suffix(""))
                                        for path in CASES.rglob("*.battle")))
def test_case(name):
    result = run_affray("replay", "--json", "--figures", "--keep-going", CASES / f"{name}.battle")
    expected = [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]
    printed = [json.loads(line) for line in result.stdout.splitlines()]

    assert (result.returncode, result.stderr, len(printed)) == (0, "", len(expected))
    for number, (got, wanted) in enumerate(zip(printed, expected)):
        assert {key: got.get(key) for key in wanted} == wanted, f"after move {number}"


def test_tells_the_battle_in_words_and_diagrams():
    result = run_affray("replay", CASES / "lines-giant-walkthrough.battle")

    assert (result.returncode, result.stderr) == (0, "")
    assert "Player 1 engages Giant." in result.stdout
    assert "=Giant" in result.stdout


def test_describes_wounds_and_conditions():
    path = CASES / "format-2" / "open-wounds.battle"
    wound = "9 − 3 armour = 6. Left leg 5 → −1: useless. Hit points 14 → 8."
    output = run_affray("replay", path).stdout

    assert "First Warrior hits Broo 1 in the left leg for 9." in output
    assert "“Bladesharp” ends for First Warrior." in output
    assert wound in output
    assert "figures" not in run_affray("replay", "--json", path).stdout


@pytest.mark.parametrize("figure_keys, move, message", [
    ({"body": "humanoid"}, None, "Figure 1, “body”: It needs the figure’s “max-hp”."),
    ({"hp": 9, "body": "octopus"}, None, "“octopus” is not one of these: humanoid, "),
    ({"hp": 9, "locations": {"head": {}}}, None, "“locations”: It needs the figure’s “body”."),
    ({"hp": 9, "body": "serpent", "locations": {"head": {"hp": 4}}}, None,
     "“head.hp”: It must be a whole number from -99999 to 3."),
    ({"hp": -3}, None, "“hp”: It must be a whole number from 0 to 99999."),
    ({"armor": 10000}, None, "“armor”: It must be a whole number from 0 to 9999."),
    ({"counters": {"MP": {"value": 9, "max": 8}}}, None, "“MP.value”"),
    ({"counters": {str(i): 1 for i in range(33)}}, None, "at most 32 counters"),
    ({}, {"do": "damage"}, "Move 1, “amount”: It is missing."),
    ({}, {"do": "heal", "amount": -1}, "“amount”: It must be a whole number from 0 to 99999."),
    ({}, {"do": "damage", "amount": 1, "by": "bob"}, "“by”: No figure has the id “bob”."),
    ({"hp": 9, "body": "serpent"}, {"do": "damage", "amount": 1, "location": "left-leg"},
     "“location”: “left-leg” is not one of these: tail, body, head."),
    ({}, {"do": "condition", "name": "a, b"}, "“name”: A condition needs a name without a comma."),
    ({"conditions": ",".join(map(str, range(1000)))}, {"do": "condition", "name": "a"},
     "at most 1000 conditions"),
    ({}, {"do": "condition", "name": ""}, "“name”: A condition needs a name"),
])
def test_rejects_invalid_wound_keys(figure_keys, move, message):
    battle = make_battle(format=2, figures=[make_figure("Ann", **figure_keys)],
                         moves=[{**move, "figure": "ann"}] if move else [])
    result = run_affray("replay", "-", stdin=battle)

    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_format_1_has_no_wound_keys():
    figure = make_figure("Ann", hp=9, armor="mail", body=7, counters=[], conditions=" a,,b, a",
                         **{"secret-conditions": "c"})
    battle = make_battle(format=1, figures=[figure])
    output = run_affray("replay", "--json", "--figures", "-", stdin=battle).stdout
    battle["moves"] = [{"do": "damage", "figure": "ann", "amount": 1}]

    assert json.loads(output)["figures"] == {
        "ann": {"hp": 9, "locations": {}, "conditions": ["a", "b"]}}
    assert "“damage” needs a file of format 2" in run_affray("replay", "-", stdin=battle).stderr


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_stops_at_a_refused_move(options):
    result = run_affray("replay", *options, FOURTH_ATTACKER)

    assert result.returncode == 1
    assert "Move 4 is refused (too-many-opponents): Giant already has 3" in result.stderr
    assert "refused" not in result.stdout


def test_keeps_going_in_words():
    result = run_affray("replay", "--keep-going", FOURTH_ATTACKER)

    assert (result.returncode, result.stderr) == (0, "")
    assert "Move 4 is refused" in result.stdout
    assert "Giant now has 4 opponents" in result.stdout


def test_names_the_file_the_place_and_the_cause(tmp_path):
    path = tmp_path / "100%s.battle"
    path.write_text(json.dumps(make_battle(moves=[{"do": "pass", "figure": "bob"}])))
    result = run_affray("replay", path)

    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == f"affray: {path}: Move 1, “figure”: No figure has the id “bob”.\n"


@pytest.mark.parametrize("arguments, message", [
    ([], "Name exactly one file"),
    (["a", "b"], "Name exactly one file"),
    (["--jsno", "a"], "--jsno"),
    ([CASES / "missing.battle"], "No such file"),
    ([CASES], "directory"),
], ids=["no-file", "two-files", "option", "missing", "folder"])
def test_trouble(arguments, message):
    result = run_affray("replay", *arguments)

    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_reports_output_that_is_lost():
    with open("/dev/full", "w") as full:
        result = run_affray("replay", "-", stdin=make_battle(), stdout=full)

    assert result.returncode == 2
    assert "could not be written" in result.stderr


def test_names_are_as_typed_but_cannot_drive_the_terminal():
    names = ["<b>R&D</b>", "100%s", "龍", "Élodie"]
    figures = [make_figure(name) for name in names] + [make_figure("\x1b[2J", "foes")]
    result = run_affray("replay", "-", stdin=make_battle(title="\x1b]0;x\x07", text="\x9b1m",
                                                         figures=figures), env={"LC_ALL": "C"})

    assert result.returncode == 0
    assert all(name in result.stdout for name in names)
    assert not set("\x1b\x07\x9b") & set(result.stdout)
