"""Blows, conditions and cards, and the number of actions that each common task takes."""

import json
import re

from battles import save_battle
from steps import click_button, enter_lines
from waiting import wait_until


class ActionCounter:
    """Performs user actions and counts them. A typed string with its Enter is one action."""

    def __init__(self, app):
        self.app, self.count = app, 0

    def click(self, target, role=None):
        self.count += 1
        self.app.click(target, role)

    def shift_click(self, target):
        self.app.desktop.run_tool("xdotool", "keydown", "shift")
        self.click(target, "button")
        self.app.desktop.run_tool("xdotool", "keyup", "shift")

    def enter(self, text):
        self.count += 1
        enter_lines(self.app, text)

    def take_count(self):
        count, self.count = self.count, 0
        return count


def write_battle(desktop, rule_set, moves=()):
    party = [{"id": "anra", "name": "Anra", "notes": "Sword 75% 4D1+5",
              "counters": {"Magic points": {"value": 11, "max": 14}}},
             {"id": "bors", "name": "Bors"}]
    foes = [{"id": f"broo{n}", "name": f"Broo {n}", "armor": 3, "body": "humanoid"}
            for n in (1, 2, 3)]
    path = desktop.home / "ford.battle"
    path.write_text(json.dumps({
        "format": 2, "rules": {"set": rule_set}, "moves": list(moves),
        "figures": [{"side": side, "line": "front", "max-hp": 14, **figure}
                    for side, figures in (("party", party), ("foes", foes))
                    for figure in figures]}))
    return path


def wait_for_attack_type(app, label):
    wait_until(lambda: {"checked", "pressed"} & set(app.find(label, "button").states),
               f"the attack type {label}")


def test_action_counts(desktop):
    path = write_battle(desktop, "lines")
    app = desktop.launch(path)
    user = ActionCounter(app)
    board = app.find_scope("Board")

    board.drag("Anra", "Broo 1")
    app.find("Anra → Broo 1")
    user.enter("7")
    app.find("Hit points of Broo 1: 10 of 14")
    assert user.take_count() == 1

    # After the blow, and while a figure is held, digits set the attack type.
    for key, attack_type in ("2", "Missile"), ("1", "Melee"):
        app.press_keys(key)
        wait_for_attack_type(app, attack_type)

    board.drag("Bors", "Broo 2")
    app.find("Bors → Broo 2")
    board.click("Broo 1", "button")
    app.press_keys("3")
    wait_for_attack_type(app, "Spell")
    app.press_keys("Escape")
    user.click(app.find_scope("Blow").find("Left leg"))
    user.click("−9")
    app.wait_for_text("Left leg 5 → −1: useless")
    assert user.take_count() == 2

    for number in (1, 2, 3):
        user.shift_click(board.find(f"Broo {number}", "button"))
    app.find("Halve for Broo 3")
    user.enter("5")
    app.wait_for_description("Broo 3", "Hit points: 12 of 14")
    assert user.take_count() == 4
    app.press_keys("Escape")
    app.wait_for_removal("Halve for Broo 3")

    user.click("Add Condition…")
    app.find("Condition")
    app.find("Prone", "button")
    user.enter("Befuddled 2r")
    user.click("Remove “Befuddled · 2”")
    app.wait_for_removal("Remove “Befuddled · 2”")
    assert user.take_count() == 3

    assert [{key: move[key] for key in move.keys() - {"with-previous"}}
            for move in save_battle(app, path) if move["do"] != "attack"] == [
        {"do": "damage", "figure": "broo1", "amount": 7, "by": "anra"},
        {"do": "damage", "figure": "broo2", "amount": 9, "by": "bors", "location": "left-leg"},
        *({"do": "damage", "figure": f"broo{n}", "amount": 5} for n in (1, 2, 3)),
        {"do": "condition", "figure": "broo1", "name": "Befuddled", "until": 2},
        {"do": "condition", "figure": "broo1", "name": "Befuddled", "remove": True}]

    # Below the board, the panel opens for a selection only on the first digit.
    app.find_window().resize(560, 720)
    app.wait_for_removal("All Battles")
    user.shift_click(board.find("Broo 2", "button"))
    app.wait_for_removal("Amount")
    app.wait_for_removal("Line Passes")
    box = app.get_box("Board")
    user.shift_click(board.find("Broo 3", "button"))
    app.wait_for_description("Broo 3", "Selected.")
    assert app.get_box("Board") == box
    user.enter("4")
    app.wait_for_description("Broo 3", "11 of 14")


def test_open_fight_with_card_dialog_and_table_view(desktop):
    path = write_battle(desktop, "open", [{"do": "attack", "figure": "anra", "target": "broo1"},
                                          {"do": "attack", "figure": "bors", "target": "broo2"},
                                          {"do": "pass", "figure": "broo3"}])
    app = desktop.launch(path)
    app.click("Decrease Magic points from 11")
    app.find("Decrease Magic points from 10")

    app.click("Statistics of Anra")
    app.wait_for_removal("Add Condition…")
    app.click("Statistics of Anra")
    notes = app.get_box("Sword 75% 4D1+5")
    app.click((notes.x + 60, notes.center[1]))
    app.wait_for_text("75% → ")
    assert not app.find_all(re.compile("Anra rolls"))
    app.click("Show")
    app.wait_for_text("Anra rolls")
    app.click((notes.x + 105, notes.center[1]))
    app.wait_for_text("9 − 3 armour = 6.")
    app.find("Ignore Armour", "button")
    enter_lines(app, " head")
    app.find("Let Broo 1 Fall", "button")

    # While a blow is ready, 2 is an amount and not the key for a missile.
    app.find("Broo 1 → Anra")
    enter_lines(app, "2")
    app.find("Hit points of Anra: 12 of 14")

    app.find_scope("Figures", "list").click("Broo 1", "label")
    app.find_window("Edit Figure").focus()
    app.press_keys("alt+i")
    app.type_text("Cursed")
    app.click("Chest, Armour")
    app.press_keys("ctrl+a")
    app.type_text("6")
    click_button(app, "Save")
    app.wait_for_removal("Edit Figure")
    app.find_window().focus()
    edit = save_battle(app, path)[-1]
    assert (edit["secret-conditions"], edit["locations"]["chest"]) == ("Cursed", {"armor": 6})

    app.press_keys("F11")
    app.wait_for_removal("Main Menu")
    assert not app.find_all("Amount")
    app.click("Broo 1", "button", button=3)
    app.click("Damage or Heal…", "menu item")
    app.find("Amount")
    app.type_text("20")
    app.find("Broo 1 is hit for 20.")
    app.press_keys("Return")
    wait_until(lambda: not app.find("Amount").text, "the entry to be applied")
    app.press_keys("c")
    app.find("Conditions of Broo 1")
    assert not re.search("Cursed|Secret|Fall|armour|Chest", app.dump_tree())
