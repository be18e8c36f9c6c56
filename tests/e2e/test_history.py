"""Branches, undo at the table, annotations and unknown keys: no work is discarded."""

import json
import re

from battles import save_battle, write_case
from steps import click_button

WALKTHROUGH = "lines-giant-walkthrough"


def test_abandoned_branch_is_restored_after_restart(desktop):
    path = write_case(desktop, WALKTHROUGH, 3)
    app = desktop.launch(path)

    app.click("Player 1 engages Giant.", "label")
    app.click("Continue from Here")
    app.drag("Player 2", "Ork")
    app.find(re.compile("Restore 2 Abandoned Moves"), "button")
    assert len(save_battle(app, path)) == 2
    app.quit()

    app = desktop.launch(path)
    app.click(re.compile("Restore 2 Abandoned Moves"), "button")
    app.wait_for_description("Player 3", "Engaged with Ork")
    app.click(re.compile("Restore 1 Abandoned Move"), "button")
    app.wait_for_description("Player 2", "Engaged with Ork")


def test_undo_redo_and_next_battle_are_disabled_at_an_earlier_state(desktop):
    path = write_case(desktop, WALKTHROUGH, 4)
    app = desktop.launch(path)
    app.click("Undo")

    app.click("Player 1 engages Giant.", "label")
    app.find("Back to Present")
    app.press_keys("ctrl+z", "ctrl+y", "ctrl+y")
    app.click("Main Menu")
    assert "sensitive" not in app.find("Next Battle…", "menu item").states
    app.press_keys("Escape")
    assert len(save_battle(app, path)) == 3

    app.click("Back to Present")
    app.click("Redo")
    assert len(save_battle(app, path)) == 4


def test_undo_in_table_view_keeps_secret_edits(desktop):
    path = write_case(desktop, WALKTHROUGH, 1)
    battle = json.loads(path.read_text())
    secret_edit = {"do": "edit", "figure": battle["moves"][0]["target"], "notes": "Cursed"}
    battle["moves"].append(secret_edit)
    path.write_text(json.dumps(battle))
    app = desktop.launch("--table", path)

    app.click("Undo")
    app.wait_for_description("Player 1", "Not engaged")
    app.press_keys("ctrl+z")
    assert save_battle(app, path) == [secret_edit]

    app.press_keys("ctrl+y")
    app.wait_for_description("Player 1", "Engaged with Giant")
    assert save_battle(app, path) == battle["moves"]


def test_unknown_keys_and_annotations_are_saved(desktop):
    def type_annotation(text):
        app.click("Annotate…")
        app.find("Move 1 of 1")
        app.press_keys("ctrl+a")
        app.type_text(text)

    path = write_case(desktop, WALKTHROUGH, 1)
    battle = json.loads(path.read_text())
    battle["weather"] = {"rain": [0.1, None]}
    battle["rules"]["fog"] = True
    battle["figures"][0].update({"emblem": "not-drawn-yet", "mood": "grim"})
    battle["moves"][0]["roll"] = 17
    path.write_text(json.dumps(battle))
    app = desktop.launch(path)

    app.drag("Player 2", "Giant")
    app.wait_for_description("Player 2", "Engaged with Giant")
    assert save_battle(app, path)[:-1] == battle["moves"]
    saved = json.loads(path.read_text())
    assert saved["weather"] == battle["weather"] and saved["rules"]["fog"]
    assert saved["figures"] == battle["figures"]
    app.press_keys("ctrl+z")

    for text in ("First", "Second"):
        type_annotation(text)
        click_button(app, "Save")
        app.wait_for_removal("Move 1 of 1")
    type_annotation("Cancelled")
    app.press_keys("Escape")
    app.wait_for_removal("Move 1 of 1")
    assert save_battle(app, path)[0]["text"] == "Second"

    app.click("Undo")
    app.find("First", "label")
    assert save_battle(app, path)[0]["text"] == "First"
