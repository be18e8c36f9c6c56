"""Battles with many figures and moves: navigation in long lists, and the board's cached drawing."""

import re

import pytest
from gi.repository import GLib

from battles import FOE_COUNT, images_match, write_crowd_battle
from waiting import wait_until, wait_until_stable

WHEEL_UP, WHEEL_DOWN = 4, 5


def read_log(app):
    """Returns the move numbers of the visible rows, and that of the selected row or None."""
    def read_visible_rows():
        log = app.find("Log", "list")
        box = log.extents
        try:
            return [(int("".join(re.findall(r"Foe (\d+) falls", " ".join(
                node.name for node in row.walk()))) or 0), "selected" in row.initial_states)
                for row, extents in ((row, row.extents) for row in log.children)
                if extents.height > 0 and box.y - extents.height < extents.y < box.y + box.height]
        except GLib.Error:  # A row was destroyed during the read.
            return read_visible_rows()

    rows = wait_until_stable(read_visible_rows, "the log to stop scrolling")
    return ([number for number, _ in rows],
            next((number for number, is_selected in rows if is_selected), None))


def wait_for_selection(app, number):
    wait_until(lambda: read_log(app)[1] == number, f"move {number} to be selected and in view")


def test_long_log_follows_undo_keys_and_wheel(desktop):
    app = desktop.launch(write_crowd_battle(desktop))
    last = FOE_COUNT - 1
    wait_for_selection(app, last)

    app.click(f"Foe {last - 3} falls.", "label")
    wait_for_selection(app, last - 3)
    for keys, number in ((["Home"], 0), (["Down"] * 25, 25), (["Up"], 24), (["End"], last),
                         (["ctrl+z"] * 30, last - 30), (["Up"], last - 31)):
        app.press_keys(*keys)
        wait_for_selection(app, number)
    app.press_keys("Page_Up")
    wait_until(lambda: read_log(app)[1] < last - 36, "the selection to go up a page")

    selected, log = read_log(app)[1], app.get_box("Log", "list")
    app.click(log, button=WHEEL_UP, count=50)
    wait_until(lambda: read_log(app)[0][0] == 0, "the top of the log")
    app.click(log, button=WHEEL_DOWN, count=50)
    wait_until(lambda: read_log(app)[0][-1] == last - 30, "the end of the log")
    app.press_keys("Down")
    wait_for_selection(app, selected + 1)


def test_keys_reach_rows_and_buttons_in_long_figure_list(desktop):
    app = desktop.launch(write_crowd_battle(desktop, 0))
    app.click("Figures")
    app.click("Foes", "list item")
    app.press_keys(*["Down"] * 60, "Tab")
    wait_until(lambda: [node.name for node in app.list_focused()]
               == ["Hit points of Foe 60: 60 of 60"],
               "the focus to reach the figure's button")
    app.press_keys("shift+Tab", "End")
    wait_until(lambda: [node.name for node in app.list_focused()] == ["Ann"],
               "the last row's focus")
    app.press_keys("Return")
    app.find_window("Edit Figure")


@pytest.mark.parametrize("animations", [
    pytest.param(on, marks=pytest.mark.desktop(animations=on)) for on in (True, False)])
def test_resized_figures_match_a_fresh_rendering(desktop, animations):
    def launch_app(move_count):
        app = desktop.launch(write_crowd_battle(desktop, move_count))
        app.find_window().resize(1200, 760)
        return app

    def capture_board(app):
        return desktop.take_screenshot(box=app.get_box("Board"))

    app = launch_app(0)
    expected = capture_board(app)
    app.kill()

    app = launch_app(FOE_COUNT - 1)
    assert not images_match(capture_board(app), expected)
    app.click(f"Foe {FOE_COUNT - 2} falls.", "label")
    app.press_keys("Home")
    wait_until(lambda: images_match(capture_board(app), expected), "every figure to be repainted")


def test_restyled_figures_match_a_fresh_rendering(desktop):
    def capture_board():
        return desktop.take_screenshot(box=app.get_box("Board"))

    path = write_crowd_battle(desktop, 3)
    app = desktop.launch(path)
    light = capture_board()
    app.press_keys("ctrl+comma")
    preferences = app.find_window("Preferences")
    preferences.click("Style")
    preferences.click("Dark")
    preferences.close()
    wait_until(lambda: len(app.list_windows()) == 1, "the preferences to close")
    changed = capture_board()
    app.quit()

    app = desktop.launch(path)
    assert not images_match(changed, light)
    wait_until(lambda: images_match(capture_board(), changed), "the restyled board")
