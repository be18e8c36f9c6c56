"""Touch input and palm rejection in the table view."""

import re
import time

import pytest

from battles import write_case
from steps import leave_table_view
from waiting import wait_until

pytestmark = pytest.mark.desktop(size=(1920, 1080), xorg=True)

FIGURES = ["Player 1", "Player 2", "Player 3", "Player 4", "Giant", "Ork", "Zombi", "Gobelin"]
INITIAL_CAPTION = "Drag Player 1 onto an enemy"
LONG_PRESS_SECONDS = 0.5


def launch_table_view(desktop, **rules):
    """Returns the app, and each figure's initial screen point."""
    app = desktop.launch("--table", write_case(desktop, "lines-giant-outset", **rules))
    assert min(app.get_box("Hexer")[2:]) >= 44
    return app, {name: app.get_screen_box(app.find(name)).center for name in FIGURES}


def offset_point(point, dx, dy=0):
    return point[0] + dx, point[1] + dy


def undo_only_move(app):
    """Undoes one move, which must be the only one that was made."""
    app.press_keys("ctrl+z")
    app.wait_for_text(INITIAL_CAPTION)


@pytest.mark.desktop(size=(1280, 800), xorg=True)
def test_single_touch_drag_tap_and_long_press(desktop):
    app, points = launch_table_view(desktop)

    app.drag(points["Player 1"], points["Giant"], finger=1)
    app.wait_for_description("Giant", "Engaged with Player 1")
    app.tap("Undo")
    app.wait_for_text(INITIAL_CAPTION)

    app.tap(points["Player 1"])
    app.wait_for_text("Choose a target for Player 1")
    app.tap(points["Ork"])
    app.wait_for_description("Ork", "Engaged with Player 1")
    undo_only_move(app)

    for name in ("Player 1", "Zombi"):
        app.grab_pointer(points[name], finger=1).move_by(12, -9, steps=2).move_by(-20, 14,
                                                                                  steps=2).release()
    app.wait_for_description("Zombi", "Engaged with Player 1")
    undo_only_move(app)

    finger = app.grab_pointer(points["Player 1"], finger=1)
    item = app.get_box("Pass", role="menu item")
    finger.release()
    assert item.height >= 44
    app.tap(item)
    app.find("Player 2’s turn")

    app.tap("Table Options")
    app.tap("Leave Table View")
    button = app.find_window("Leave Table View?").get_box(re.compile("Leave$"), "button")
    app.tap(button)
    app.find("Main Menu")


def test_concurrent_drags_are_validated_on_drop(desktop):
    app, points = launch_table_view(desktop)

    # Player 2 is grabbed out of turn, and has the turn when it is dropped.
    first, second = app.grab_pointer(points["Player 1"],
                                     finger=1), app.grab_pointer(points["Player 2"],
                                                                 finger=2)
    first.move_to(points["Gobelin"])
    second.move_to(points["Ork"])
    first.release()
    app.wait_for_description("Gobelin", "Engaged with Player 1")
    second.release()
    app.wait_for_description("Ork", "Engaged with Player 2")
    app.press_keys("ctrl+z")
    undo_only_move(app)

    first, second = app.grab_pointer(points["Player 1"],
                                     finger=1), app.grab_pointer(points["Player 2"],
                                                                 finger=2)
    first.move_to(points["Gobelin"])
    second.move_to(points["Ork"])
    second.release()
    first.release()
    app.wait_for_description("Gobelin", "Engaged with Player 1")
    app.wait_for_description("Ork", "Not engaged")
    undo_only_move(app)


def test_palm_and_second_touch_are_ignored(desktop):
    app, points = launch_table_view(desktop)

    def begin_touches(*targets):
        return [app.grab_pointer(target, finger=2 + i) for i, target in enumerate(targets)]

    def end_touches(touches):
        for touch in touches:
            touch.release()

    def assert_next_move_is_the_only_one():
        wait_until(lambda: app.get_point("Player 1") == points["Player 1"], "the token to return")
        app.drag(points["Player 1"], points["Ork"], finger=1)
        app.wait_for_description("Ork", "Engaged with Player 1")
        undo_only_move(app)

    # A palm across two figures, and then one on an enemy while a figure waits for its target.
    end_touches(begin_touches(points["Player 1"], points["Gobelin"], points["Player 2"]))
    app.tap(points["Player 1"])
    app.wait_for_text("Choose a target for Player 1")
    end_touches(begin_touches(offset_point(points["Giant"], 30), offset_point(points["Giant"], 95),
                              offset_point(points["Giant"], 60, 80)))
    app.tap(points["Ork"])
    app.wait_for_description("Ork", "Engaged with Player 1")
    undo_only_move(app)

    # A palm that sweeps from a figure to an enemy.
    palm = begin_touches(points["Player 1"], offset_point(points["Player 1"], -85))
    for touch in palm:
        touch.move_by(0, points["Gobelin"][1] - points["Player 1"][1])
    end_touches(palm)
    assert_next_move_is_the_only_one()

    # A second finger on the figure that is being dragged.
    finger = app.grab_pointer(points["Player 1"], finger=1).move_to(points["Giant"])
    app.wait_for_text("Player 1 engages Giant")
    end_touches([*begin_touches("Player 1"), finger])
    assert_next_move_is_the_only_one()

    # A touch that is cancelled, because the board is unmapped.
    finger = app.grab_pointer(points["Player 1"], finger=1).move_to(points["Giant"])
    app.wait_for_text("Player 1 engages Giant")
    leave_table_view(app)
    finger.release()
    app.press_keys("F11")
    wait_until(lambda: app.get_point("Player 1") == points["Player 1"], "the table view")
    assert_next_move_is_the_only_one()

    # Palms that rest on the background and on a figure, for longer than a long press.
    resting = begin_touches((150, 600), (200, 640), points["Player 4"],
                            offset_point(points["Player 4"], 85))
    time.sleep(1.5 * LONG_PRESS_SECONDS)
    assert_next_move_is_the_only_one()
    app.tap(points["Player 1"])
    app.tap(points["Zombi"])
    app.wait_for_description("Zombi", "Engaged with Player 1")
    app.tap("Undo")
    app.wait_for_text(INITIAL_CAPTION)
    finger = app.grab_pointer(points["Player 1"], finger=1)
    app.find("Fall", role="menu item")
    end_touches([finger, *resting])


def test_grab_is_cancelled_by_fall_or_undo(desktop):
    app, points = launch_table_view(desktop, strict_turns=False)
    leave_table_view(app)
    table_box = desktop.plug_monitor()
    main_window = app.find_window()
    main_window.click("Show on Table")
    table = app.find_window("Table")
    points = {name: offset_point(point, table_box.x) for name, point in points.items()}

    def activate_undo():
        main_window.find("Undo").do_action()

    main_window.drag("Player 1", "Giant")
    table.wait_for_description("Giant", "Engaged with Player 1")
    ork = table.get_point("Ork")
    finger = table.grab_pointer("Player 3", finger=1).move_to(ork)
    table.wait_for_text("Player 3 engages Ork")
    activate_undo()
    table.wait_for_text(INITIAL_CAPTION)
    finger.move_by(5, 5).release()

    finger = table.grab_pointer(points["Player 2"], finger=1).move_to(points["Ork"])
    table.wait_for_text("Player 2 engages Ork")
    main_window.find("Player 2").do_action("menu.popup")
    main_window.find("Fall", role="menu item").do_action()
    table.wait_for_description("Player 2", "Fallen")
    finger.move_by(5, 5).release()

    table.drag("Player 1", "Ork", finger=1)
    table.wait_for_description("Ork", "Engaged with Player 1.")
    activate_undo()
    table.wait_for_description("Ork", "Not engaged")
    activate_undo()
    table.wait_for_text(INITIAL_CAPTION)
