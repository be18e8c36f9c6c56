"""Selections, group moves, the keys of battle lines and End Battle, with their action counts."""

import json
import re
from contextlib import contextmanager

import pytest

from battles import save_battle
from steps import click_button, limit_actions
from waiting import wait_until


@contextmanager
def hold_shift(desktop):
    desktop.run_tool("xdotool", "keydown", "shift")
    yield
    desktop.run_tool("xdotool", "keyup", "shift")


def number_names(name, count):
    return [f"{name} {number}" for number in range(1, count + 1)]


def write_battle(desktop, rule_set, lines, moves=()):
    """`lines` maps (side, line) to names, which are also the ids in `moves`."""
    path = desktop.home / "groups.battle"
    path.write_text(json.dumps({
        "format": 2, "rules": {"set": rule_set},
        "figures": [{"id": name, "name": name, "side": side, "line": line}
                    for (side, line), names in lines.items() for name in names],
        "moves": [dict(zip(("do", "figure", "target"), move)) for move in moves]}))
    return path


def wait_for_selection(app, expected):
    def list_selected():
        buttons = app.find_scope("Board").find_all(role="button")
        return sorted(node.name for node in buttons if "selected" in node.initial_states)

    wait_until(lambda: list_selected() == sorted(expected),
               lambda: f"the selection {list_selected()} to be {expected}")


def get_rubber_band(app, first, last):
    """Returns two corners, on the background, of a band from figure `first` to figure `last`."""
    box = app.get_box(first)
    return (box.x - 4, box.y), app.get_box(last).center


def test_volley_several_targets_and_end_battle(desktop):
    archers, broos = number_names("Archer", 6), number_names("Broo", 3)
    path = write_battle(desktop, "open", {("party", "front"): [*archers, "Ann"],
                                          ("foes", "front"): [*broos, "Troll"],
                                          ("foes", "reserve"): number_names("Imp", 2)})
    app = desktop.launch(path)

    with limit_actions(app, 3) as user:
        user.drag(*get_rubber_band(app, "Archer 1", "Archer 6"))
        wait_for_selection(app, archers)
        user.drag("Archer 3", "Troll")
    app.wait_for_text("Archer 1, Archer 2, Archer 3 and 3 others shoot at Troll.")

    with hold_shift(desktop):
        app.click("Broo 1")
        app.click("Broo 3")
    app.wait_for_description("Broo 3", "Selected.")
    app.hover("Broo 1")
    app.wait_for_text("A blue square")
    grab = app.grab_pointer("Ann").move_to("Broo 3")
    app.wait_for_text("Ann attacks Broo 1 and Broo 3.")
    grab.release()
    app.wait_for_description("Ann", "Engaged with Broo 1 and Broo 3.")

    app.click("Imp 1")
    app.press_keys("ctrl+a")
    wait_for_selection(app, ["Imp 1", "Imp 2"])
    app.press_keys("Escape")
    wait_for_selection(app, [])
    app.press_keys("shift+Right", "shift+space")
    wait_for_selection(app, ["Imp 1"])
    app.press_keys("shift+space")
    click_button(app, "Bring On")
    app.wait_for_text("Imp 1 and Imp 2 take their places.")

    app.click("Main Menu")
    app.click("End Battle")
    app.click("The Foes", "menu item")
    app.wait_for_text("The party holds the field.")
    app.wait_for_removal("Melee")
    steps = [(move["do"], move.get("with-previous", False)) for move in save_battle(app, path)]
    assert steps == [(kind, index > 0) for kind, count in
                     [("shoot", 6), ("attack", 2), ("place", 2), ("escape", 6)]
                     for index in range(count)]

    app.drag("Troll", app.get_point("Ann"))
    app.wait_for_text("Troll joins the battle.")


@pytest.mark.desktop(size=(1280, 800), xorg=True)
def test_round_without_drags_rout_and_touch(desktop):
    heroes, broos = number_names("Hero", 4), number_names("Broo", 7)
    first_round = [*(("attack", hero, broo) for hero, broo in zip(heroes, broos)),
                   *(("attack", broo, hero) for hero, broo in zip(heroes, broos)),
                   ("attack", "Broo 5", "Hero 4"),
                   *(("pass", name) for name in ["Ann", "Bo", *broos[5:]])]
    path = write_battle(desktop, "lines", {("party", "front"): heroes,
                                           ("party", "back"): ["Ann", "Bo"],
                                           ("foes", "front"): broos[:5],
                                           ("foes", "back"): broos[5:]}, first_round)
    app = desktop.launch(path)

    with limit_actions(app, 11) as user:
        user.tap("Attack Again")
        app.wait_for_text("Hero 4 attacks Broo 4.")
        user.press_keys(*"r" * 8, "shift+p")
        app.wait_for_text("Ann and Bo pass.")
        user.tap("Line Passes")
    app.wait_for_text("Round 3 begins.")
    assert "drag" not in user.actions
    second_round = save_battle(app, path)[len(first_round):]
    assert sorted(tuple(move[key] for key in ("do", "figure", "target") if key in move)
                  for move in second_round) == sorted(first_round)

    app.drag(*get_rubber_band(app, "Ann", "Bo"), finger=1)
    wait_for_selection(app, ["Ann", "Bo"])
    app.tap("Ann")
    app.tap("Hero 1")
    wait_for_selection(app, ["Bo", "Hero 1"])
    app.tap("Clear Selection")
    wait_for_selection(app, [])

    with limit_actions(app, 3) as user:
        user.click("Broo 2", button=3)
        user.click("Select All 7 of This Kind")
        wait_for_selection(app, broos)
        user.click(re.compile("(^| )Escape$"), "button")
    app.wait_for_text("The party holds the field.")

    app.press_keys("ctrl+z")
    app.wait_for_text("Round 3 begins.")

    app.press_keys("F11")
    app.wait_for_removal("Main Menu")
    app.tap("Table Options")
    app.tap("End Battle")
    app.tap("The Party")
    app.wait_for_text("The foes hold the field.")
