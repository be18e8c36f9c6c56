"""Open engagements, played with a real pointer."""

import re

from battles import load_case, save_battle, write_case
from waiting import wait_until

BROOS = "open-three-broos"


def test_three_broos_until_battle_ends(desktop):
    path = write_case(desktop, BROOS)
    app = desktop.launch(path)

    app.drag("First Warrior", "Broo 1")
    app.drag("First Warrior", "Broo 2")
    app.wait_for_description("First Warrior", "Engaged with Broo 1 and Broo 2")
    app.wait_for_description("Broo 3", "Free to choose")
    app.drag("Second Warrior", "Broo 3")
    app.wait_for_description("Healer", "Has the turn")
    app.click("Hang Back")

    app.find("2 fights to resolve")
    app.wait_for_text("First Warrior, Broo 1 and Broo 2 act now")
    x_positions = [app.get_point(name)[0] for name in ("First Warrior", "Second Warrior", "Healer")]
    assert x_positions == sorted(x_positions)

    app.wait_for_removal("Strike Rank")
    app.click("Next")
    app.click("Broo 3", button=3)
    app.find("Escape", "menu item")
    assert not app.find_all(re.compile("Aid…|Hang Back"), "menu item")
    app.click("Fall", "menu item")
    app.wait_for_description("Broo 3", "Fallen")
    app.press_keys("n", "n")
    app.find("First Warrior chooses")
    assert save_battle(app, path) == load_case(BROOS)["moves"]

    # Second Warrior's broo has fallen, so the repeats skip that figure.
    app.click("Repeat All")
    app.wait_for_description("First Warrior", "Engaged with Broo 1 and Broo 2")
    app.wait_for_description("Healer", "Has chosen")
    app.find("Second Warrior chooses")
    app.press_keys("ctrl+z")
    app.wait_for_description("First Warrior", "Free to choose")

    # The switch keeps its position.
    app.find("Repeat All")
    point = app.get_point("Ambush", "switch")
    app.click(point)
    app.wait_for_removal("Repeat All")
    assert app.get_point("Ambush", "switch") == point

    for number in (1, 2):
        app.click(f"Broo {number}", button=3)
        app.click("Fall", "menu item")
        app.wait_for_description(f"Broo {number}", "Fallen")

    app.find("The battle is over")
    app.wait_for_text("The party holds the field.")


def test_attack_type_rank_unaware_and_drop_on_ally(desktop):
    path = write_case(desktop, BROOS, order="strike-rank")
    app = desktop.launch(path)

    app.click("Strike Rank")
    app.click("3")
    app.find("Strike Rank 3")
    app.drag("First Warrior", "Broo 1")
    app.click("Missile")
    app.drag("Second Warrior", "First Warrior")
    app.click("Spell")
    app.click("Unaware")
    app.drag("Healer", "Broo 2")
    app.find("Broo 2 chooses")

    assert save_battle(app, path) == [
        {"do": "attack", "figure": "first", "target": "broo1", "rank": 3},
        {"do": "shoot", "figure": "second", "target": "broo1"},
        {"do": "shoot", "figure": "healer", "target": "broo2", "spell": True, "unaware": True}]

    app.press_keys("p", "p")
    app.find("Healer may move")
    app.press_keys("n", "n", "n")
    app.find("Strike rank 3: First Warrior")


def test_ambush_switch_and_opponent_limit_waiver(desktop):
    app = desktop.launch(write_case(desktop, BROOS, max_opponents=1))

    app.click("Ambush", "switch")
    app.find("Broo 1 chooses")
    app.drag("Broo 1", "Healer")
    wait_until(lambda: "sensitive" not in app.find("Ambush", "switch").states,
               "the switch to be insensitive")

    app.drag("Broo 1", "First Warrior")
    app.wait_for_text("area attack")
    app.click("Allow Anyway")
    app.wait_for_description("Broo 1", "Engaged with Healer and First Warrior")


def test_all_hang_back_is_one_undo_step(desktop):
    path = write_case(desktop, BROOS)
    app = desktop.launch(path)

    app.drag("First Warrior", "Broo 2")
    app.click("All Hang Back")
    app.find("Broo 1 chooses")
    app.press_keys("shift+p")
    app.find("Next")
    app.wait_for_removal("All Hang Back")
    assert [(move["do"], move["figure"]) for move in save_battle(app, path)[1:]] == [
        ("pass", figure) for figure in ("second", "healer", "broo1", "broo3")]

    app.press_keys("ctrl+z")
    app.find("Broo 1 chooses")
    app.press_keys("ctrl+z")
    app.find("Second Warrior chooses")
