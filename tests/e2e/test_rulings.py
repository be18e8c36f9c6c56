"""Aid, joining a fight and overruling refusals, with the number of actions that each takes."""

import re

from accessibility import Box
from battles import images_match, save_battle, write_case
from steps import limit_actions
from waiting import wait_until

ALLOW_ANYWAY = re.compile("Allow Anyway")


def make_move(kind, figure, target=None, **keys):
    move = {"do": kind, "figure": figure} | ({"target": target} if target else {})
    return move | {key.replace("_", "-"): value for key, value in keys.items()}


def overrule_drop(app, source, target, refusal):
    app.drag(source, target)
    app.wait_for_text(refusal)
    with limit_actions(app, 1) as user:
        user.click(ALLOW_ANYWAY, "button")
    app.wait_for_removal(ALLOW_ANYWAY, "button")


def test_open_engagements(desktop):
    path = write_case(desktop, "open-three-broos")
    app = desktop.launch(path)

    app.drag("First Warrior", "Broo 1")
    app.drag("First Warrior", "Broo 2")
    app.click("Strike Rank")
    app.click(re.compile("Several"))
    app.click("3")
    app.click("8")
    app.press_keys("Escape")
    app.click("Missile")
    grab = app.grab_pointer("Second Warrior").move_to("Broo 2")
    app.wait_for_text("joins the fight against Broo 2 with a missile")
    app.press_keys("j")
    app.wait_for_text("peels Broo 2 off First Warrior with a missile")
    grab.release()

    with limit_actions(app, 2) as user:
        user.click("Spell")
        user.drag("Healer", "First Warrior")
    app.wait_for_description("Healer", "Aids First Warrior")

    overrule_drop(app, "First Warrior", "Broo 3", "has already chosen")
    overrule_drop(app, "First Warrior", "Broo 2", "two fights cannot merge")
    app.click("Hang Back")
    app.click("Next")
    overrule_drop(app, "Broo 1", "Healer", "The fights are being resolved")
    app.find("Allowed anyway")

    assert save_battle(app, path)[2:] == [
        make_move("shoot", "second", "broo2", rank=[3, 8]),
        make_move("aid", "healer", "first"),
        make_move("disengage", "first"),
        make_move("attack", "first", "broo3", waive=True, with_previous=True),
        make_move("attack", "first", "broo2", waive=True, split=False),
        make_move("pass", "broo1"),
        {"do": "resolve"},
        make_move("attack", "broo1", "healer", waive=True, split=False)]


def test_battle_lines(desktop):
    path = write_case(desktop, "lines-giant-outset")
    app = desktop.launch(path)

    with limit_actions(app, 2) as user:
        user.click("Aid")
        user.drag("Player 1", "Player 5")
    app.wait_for_description("Player 1", "Aids Player 5")

    # The shot's arrow crosses the midpoint of the two figures, until the next move.
    x, y = ((a + b) // 2 for a, b in zip(app.get_point("Player 2"), app.get_point("Slinger")))
    area = Box(x - 20, y - 20, 40, 40)
    before = desktop.take_screenshot(None, area)
    app.drag("Player 2", "Slinger")
    app.wait_for_text("Player 2 shoots at Slinger")
    app.get_box("Slinger")
    assert not images_match(desktop.take_screenshot(None, area), before)
    app.press_keys("p")
    wait_until(lambda: images_match(desktop.take_screenshot(None, area), before),
               "the shot's arrow to be removed")

    app.drag("Player 4", "Ork")
    overrule_drop(app, "Ork", "Player 1", "cannot turn on Player 1")
    app.click("Melee")
    overrule_drop(app, "Player 6", "Giant", "from the back line")
    app.wait_for_description("Player 6", "Engaged with Giant")
    app.press_keys("ctrl+z")
    app.wait_for_description("Player 6", "Back line")

    app.click("Ork", button=3)
    app.find("Aid…", "menu item")
    app.click("Disengage", "menu item")
    app.wait_for_text("Ork disengages")
    assert save_battle(app, path)[4:] == [
        make_move("disengage", "ork"),
        make_move("attack", "ork", "p1", waive=True, with_previous=True),
        make_move("disengage", "ork")]
