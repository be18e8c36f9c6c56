"""Playing by keyboard."""

import pytest

from battles import REFERENCE_FIGHT, load_case, save_battle, write_case
from waiting import wait_until


def get_focused_name(app):
    return wait_until(app.list_focused, "anything to have the focus")[-1].name


def move_focus_to(app, name):
    """Moves the focus to `name` with the arrow keys, guided by screen positions."""
    target = app.get_point(name)

    for _ in range(12):
        focused = get_focused_name(app)
        if focused == name:
            return
        x, y = app.get_point(focused)
        horizontal_key = "Right" if target[0] > x else "Left"
        app.press_keys(horizontal_key if abs(target[1] - y) < 30 else "Down"
                       if target[1] > y else "Up")
        wait_until(lambda: get_focused_name(app) != focused, f"the focus to leave {focused}")

    pytest.fail(f"The arrow keys do not lead to {name}")


def test_reference_fight_by_keyboard(desktop):
    path = write_case(desktop, "lines-giant-outset")
    app = desktop.launch(path)

    for figure, target in REFERENCE_FIGHT:
        wait_until(lambda: get_focused_name(app) == figure,
                   f"the focus to follow the turn to {figure}")
        app.press_keys("Return")
        app.wait_for_text(f"Choose a target for {figure}.")
        move_focus_to(app, target)
        wait_until(lambda: app.find(role="status").name.startswith(figure), "the preview")
        app.press_keys("Return")
        app.wait_for_description(figure, "Has acted")

    assert save_battle(app, path) == load_case("lines-giant-walkthrough")["moves"][:8]


def test_cancel_menu_slots_and_waiver_by_keyboard(desktop):
    path = write_case(desktop, "lines-giant-outset")
    app = desktop.launch(path)
    wait_until(lambda: get_focused_name(app) == "Player 1",
               "the focus to start on the figure that is up")

    app.press_keys("Return", "Up")
    app.wait_for_text("Player 1 engages Gobelin.")
    app.press_keys("Escape")
    app.wait_for_text("Drag Player 1 onto an enemy")

    app.press_keys("Menu")
    app.find("Fall", "menu item")
    app.press_keys("f")
    app.wait_for_description("Gobelin", "Fallen")

    move_focus_to(app, "Player 4")
    app.press_keys("space")
    move_focus_to(app, "Party: Back line")
    app.press_keys("space")
    app.wait_for_description("Player 4", "Back line")

    move_focus_to(app, "Ork")
    app.press_keys("Return")
    move_focus_to(app, "Player 3")
    app.press_keys("Return")
    app.find("Allow Anyway")
    app.press_keys("alt+a")
    app.wait_for_description("Ork", "Engaged with Player 3")

    assert [move["do"] for move in save_battle(app, path)] == ["fall", "place", "attack"]
