import json

import pytest

from program import SAMPLES, run_affray


def test_a_spreadsheet_becomes_a_battle_that_replays():
    result = run_affray("import", SAMPLES / "table.csv")
    figures = json.loads(result.stdout)["figures"]

    assert (result.returncode, result.stderr) == (0, "")
    assert [figure["name"] for figure in figures] == [
        "Élodie", "Healer", "Broo 1", "Broo 2", "Broo 3", "Cave Troll 1", "Cave Troll 2"]
    assert {"side": "foes", "line": "front", "hp": 14, "strike-rank": 6,
            "notes": 'Carries "soul waste"'}.items() <= figures[4].items()
    assert run_affray("replay", "-", stdin=result.stdout).returncode == 0


@pytest.mark.parametrize("options, side", [([], "foes"), (["--side", "party"], "party")])
def test_side_is_for_figures_that_have_none(options, side):
    result = run_affray("import", "-", *options, stdin="Wolf\nFoes:\nOrk\nParty:\nAnn\n")

    assert [f["side"] for f in json.loads(result.stdout)["figures"]] == [side, "foes", "party"]


@pytest.mark.parametrize("options, roster, message", [
    ([], "name,hp\nBroo,12\nTroll,lots\n", "Row 3: The hit points are “lots”."),
    (["--side", "both"], "Broo", "--side must be party or foes"),
], ids=["value", "side"])
def test_trouble_prints_no_battle(options, roster, message):
    result = run_affray("import", "-", *options, stdin=roster)

    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_unused_input_is_reported_on_stderr():
    note = "It is dark.\n```encounter\nname: Salt pans\ncreatures: [Crab]\n```\n"
    result = run_affray("import", "-", stdin=note)

    assert (result.returncode, json.loads(result.stdout)["title"]) == (0, "Salt pans")
    assert "Row 1: The text outside the note’s code blocks was not used." in result.stderr


def test_line_breaks_in_a_cell_separate_list_items():
    roster = ('name,hp,body,conditions,secret conditions,counters,locations\r\n'
              '"Cave\r\nTroll",12,humanoid,"prone\r\nstunned","cursed\nmarked",'
              '"Arrows 15;\nMP 3\n","head: armor 3\nchest: armor 6"\r\n')
    result = run_affray("import", "-", stdin=roster)

    assert {"name": "Cave Troll", "conditions": "prone, stunned",
            "secret-conditions": "cursed, marked",
            "counters": {"Arrows": {"value": 15, "max": 15}, "MP": {"value": 3, "max": 3}},
            "locations": {"head": {"armor": 3}, "chest": {"armor": 6}}
            }.items() <= json.loads(result.stdout)["figures"][0].items()


def test_color_codes_stay_out_of_names():
    result = run_affray("import", "-", stdin="name,hp\n\x1b[31mOgre\x1b[0m,5\n")

    assert json.loads(result.stdout)["figures"][0]["name"] == "Ogre"


def test_portraits_load_only_from_the_roster_directory(tmp_path):
    image = ('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">'
             '<circle cx="4" cy="4" r="3"/></svg>')
    roster = tmp_path / "rosters" / "ford.csv"
    (roster.parent / "art").mkdir(parents=True)
    (roster.parent / "art" / "broo.svg").write_text(image)
    (tmp_path / "outside.svg").write_text(image)
    roster.write_text("name,count,portrait\nBroo,2,art/broo.svg\nImp,1,../outside.svg\n"
                      "Rat,1,missing.png\nBat,1,ford.csv\n")
    result = run_affray("import", roster)
    battle = json.loads(result.stdout)
    [portrait_id] = battle["portraits"]

    assert [f.get("portrait") for f in battle["figures"]] == [portrait_id] * 2 + [None] * 3
    assert result.stderr.count("was not loaded") == 3
