"""Adaptation to the window size and the desktop's preferences."""

import pytest
from PIL import ImageStat

from battles import images_match, write_case


@pytest.mark.parametrize("name, figure, target", [("lines-giant-outset", "Player 1", "Giant"),
                                                  ("open-three-broos", "First Warrior", "Broo 1")])
def test_drag_at_360_px_width(desktop, name, figure, target):
    app = desktop.launch(write_case(desktop, name))
    app.find(figure)
    app.find_window().resize(700, 640)
    app.wait_for_removal("All Battles")

    assert app.find_window().resize(360, 640).width == 360
    assert app.get_box(figure).width >= 44
    app.drag(figure, target)
    app.wait_for_description(figure, f"Engaged with {target}")


@pytest.mark.desktop(env={"ADW_DEBUG_HIGH_CONTRAST": "1"})
def test_high_contrast_background(desktop):
    app = desktop.launch(write_case(desktop, "lines-giant-outset"))
    board = desktop.take_screenshot(box=app.get_box("Board"))

    assert ImageStat.Stat(board).median == [255, 255, 255]


def test_reduced_motion_skips_intermediate_frames(desktop):
    app = desktop.launch(write_case(desktop, "lines-giant-walkthrough", 7))
    board = app.get_box("Board")
    after = desktop.take_screenshot(box=board)

    app.press_keys("ctrl+z")
    frames = [desktop.take_screenshot(box=board, stable=False) for _ in range(30)]
    app.wait_for_description("Zombi", "Not engaged")
    before = desktop.take_screenshot(box=board)

    assert not images_match(before, after)
    middle = [frame.crop((0, board.height // 2 + 30, board.width, board.height // 2 + 31))
              for frame in (before, after, *frames)]
    assert all(images_match(row, middle[0]) or images_match(row, middle[1]) for row in middle)
