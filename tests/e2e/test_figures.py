"""Editing figures and rules during a battle, and Next Battle."""

import base64
import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from battles import save_battle, write_case
from steps import choose_file, set_clipboard, drop_file, enter_lines, click_button
from waiting import wait_until, wait_until_stable


@pytest.fixture
def duel(desktop):
    path = desktop.home / "duel.battle"
    path.write_text(json.dumps({"format": 1, "rules": {"set": "lines"}, "figures": [
        {"id": "ann", "name": "Ann", "side": "party", "line": "front", "hp": 14},
        {"id": "broo", "name": "Broo", "side": "foes", "line": "front", "hp": 12}]}))
    return path


def list_rows(app):
    return [node.name for node in app.find_scope("Figures", "list").find_all(role="list item")]


def test_damage_fall_and_next_battle(desktop, duel):
    app = desktop.launch(duel)
    app.click("Ann", "button", button=3)
    app.click("−5")
    app.click("Figures")
    app.click("Hit points of Ann: 9 of 14")
    app.find("Amount")
    enter_lines(app, "+2")
    app.find("Hit points of Ann: 11 of 14")

    app.click("Hit points of Broo: 12 of 12")
    app.click("−13")
    app.find("Let Broo Fall")
    app.click("Undo")
    app.click("Hit points of Broo: 12 of 12")
    app.find("Amount")
    enter_lines(app, "-12")
    app.click("Let Broo Fall")

    click_button(app, "Next Battle")
    app.wait_for_description("Ann", "11/14 HP")
    assert not app.find_all("Menu for Broo")
    app.type_text("Troll")
    click_button(app, "Start")
    app.find("Ann’s turn")
    app.find("Troll", "button")
    app.find("Hit points of Ann: 11 of 14")


def test_earlier_state_is_read_only(desktop, duel):
    battle = json.loads(duel.read_text())
    battle["moves"] = [{"do": "attack", "figure": "ann", "target": "broo"},
                       {"do": "edit", "figure": "broo", "hp": 7}]
    duel.write_text(json.dumps(battle))
    app = desktop.launch(duel)

    app.click("Ann engages Broo.", "label")
    app.click("Figures")
    assert "sensitive" not in app.find("Hit points of Broo: 12 of 12").states
    app.click("Broo", "list item")
    app.click("Rules")
    app.click("Strict Turns", "switch")
    assert len(app.list_windows()) == 1

    app.click("Back to Present")
    app.click("Figures")
    app.click("Hit points of Broo: 7 of 12")
    app.click("−5")
    app.find("Hit points of Broo: 2 of 12")
    assert [move["do"] for move in save_battle(app, duel)] == ["attack", "edit", "damage"]


def wait_until_idle(app):
    status = Path(f"/proc/{app.process.pid}/status")
    wait_until_stable(lambda: re.findall(".*ctxt_switches.*", status.read_text()),
                      "the main loop to stop waking up", interval=0.6)


def test_figure_dialog_resets_between_figures(desktop, duel):
    app = desktop.launch(duel)
    app.click("Figures")

    for name, keys in (("Ann", "Escape"), ("Broo", "Return")):
        wait_until_idle(app)
        assert len(app.list_windows()) == 1
        app.find_scope("Figures", "list").click(name, "label")
        app.find_window("Edit Figure").focus()
        app.press_keys("alt+d")
        app.type_text(f"{name} is dazed")
        app.press_keys(keys)
        app.wait_for_removal("Edit Figure")
        app.find_window().focus()

    assert save_battle(app,
                       duel) == [{"do": "edit", "figure": "broo", "conditions": "Broo is dazed"}]


def test_reinforcements_keep_current_turn(desktop):
    path = write_case(desktop, "lines-giant-walkthrough", 1)
    app = desktop.launch(path)
    app.press_keys("ctrl+r")
    app.find("Newcomers")
    enter_lines(app, "2-3 Ork")
    app.find(re.compile("2-3"), "alert")
    app.press_keys("ctrl+a")
    enter_lines(app, "3 Ork")

    app.wait_for_description("Ork 3", "ront line")
    app.wait_for_description("Ork 4", "ack line")
    app.find("Player 2’s turn")

    app.find_window().focus()
    app.press_keys("ctrl+z", "ctrl+r")
    app.find("Newcomers")
    app.press_keys("alt+p", "alt+r")
    enter_lines(app, "Scout")
    app.wait_for_description("Scout", "eserve")
    app.find_window().focus()
    assert [move["do"] for move in save_battle(app, path)] == ["attack", "join"]


def test_portrait_paste_open_and_drop(desktop, duel):
    def write_image(name, color):
        Image.new("RGB", (900, 600), color).save(desktop.home / name)
        return desktop.home / name

    def open_figure_dialog():
        app.find_scope("Figures", "list").click("Ann", "label")
        app.find_window("Edit Figure").focus()

    def wait_for_portrait(color):
        def has_portrait():
            image = app.find_window("Edit Figure").take_screenshot(stable=False).convert("RGB")
            return any(count > 2000 and max(abs(a - b) for a, b in zip(pixel, color)) < 8
                       for count, pixel in image.getcolors(1 << 20))

        wait_until(has_portrait, f"a portrait of {color}")

    app = desktop.launch(duel)
    app.click("Figures")
    open_figure_dialog()
    set_clipboard(desktop, b"not a picture", "image/png")
    app.click("Paste Portrait")
    app.find(re.compile("PNG"), "alert")

    set_clipboard(desktop, write_image("red.png", (255, 0, 0)).read_bytes(), "image/png")
    app.press_keys("ctrl+v")
    wait_for_portrait((255, 0, 0))

    click_button(app, "Portrait…")
    choose_file(app, "Open Portrait", write_image("green.jpg", (0, 255, 0)))
    wait_for_portrait((0, 255, 0))

    drop_file(desktop, app, write_image("pink.webp", (255, 0, 255)), "Edit Figure")
    wait_for_portrait((255, 0, 255))
    click_button(app, "Save")
    app.wait_for_removal("Edit Figure")
    app.find_window().focus()
    save_battle(app, duel)

    (stored,) = json.loads(duel.read_text())["portraits"].values()
    image = Image.open(io.BytesIO(base64.b64decode(stored.split(",")[-1])))
    assert image.size == (384, 384) and image.convert("RGB").getpixel((9, 9))[1] < 8


def test_rule_changes_during_battle(desktop):
    path = write_case(desktop, "lines-giant-walkthrough")
    app = desktop.launch(path)
    app.click("Rules")
    app.click("Strict Turns", "switch")
    app.click("Undo")
    wait_until(lambda: "checked" in app.find("Strict Turns", "switch").states, "the undo to show")

    app.click("Foes", "button")
    app.click("Foes’ Hit Points")
    app.click("Unhurt, wounded or badly wounded")
    app.wait_for_removal("Nothing")
    app.press_keys("alt+m")
    enter_lines(app, "5")
    app.click("Title", "text box")
    app.press_keys("ctrl+a")
    app.type_text("<i>Ford</i> & pass")
    app.find_window("<i>Ford</i> & pass")

    assert [move["do"] for move in save_battle(app, path)] == ["initiative", "rules"]
    assert json.loads(path.read_text())["table-hit-points"] == {"party": "exact", "foes": "bands"}


def test_sidebar_lists_strike_targets_and_forwards_keys(desktop):
    path = write_case(desktop, "open-three-broos", order="strike-rank")
    battle = json.loads(path.read_text())
    battle["moves"] = [
        {"do": "attack", "figure": "first", "target": "broo1", "rank": 2},
        {"do": "attack", "figure": "first", "target": "broo2"},
        {"do": "attack", "figure": "second", "target": "broo3"},
        {"do": "shoot", "figure": "healer", "target": "broo3", "unaware": True, "rank": 1}]
    path.write_text(json.dumps(battle))
    app = desktop.launch(path)
    app.click("Figures")

    def wait_for_rows(*rows):
        wait_until(lambda: list_rows(app) == list(rows), lambda: f"{list_rows(app)} to be {rows}")

    wait_for_rows("Now Resolving", "Healer")
    app.press_keys("n")
    wait_for_rows("Now Resolving", "Healer", "Broo 3")
    app.press_keys("n")
    wait_for_rows("Now Resolving", "First Warrior", "Broo 1", "Broo 2")

    app.click("Now Resolving", "list item")
    app.press_keys(*"nnnnn")
    app.find("First Warrior chooses")
    assert [node.name for node in app.find_scope("Board").list_focused()] == ["First Warrior"]


def test_rtl_name_keeps_sentence_direction(desktop, duel):
    duel.write_text(duel.read_text().replace("Ann", "ليلى"))
    app = desktop.launch(duel)
    app.find("\N{LEFT-TO-RIGHT MARK}ليلى’s turn")
    app.drag("ليلى", "Broo")
    for role in ("label", "status"):
        app.find("\N{LEFT-TO-RIGHT MARK}ليلى engages Broo.", role)
