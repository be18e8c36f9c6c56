"""Affray on Weston."""

import os
import re

import pytest
from PIL import Image

import testenv
from battles import write_case
from waiting import wait_until


def count_pixels(image, predicate):
    return sum(n for n, color in image.getcolors(image.width * image.height) if predicate(*color))


def test_render_and_fullscreen(desktop):
    testenv.require_tools("weston", "weston-screenshooter")
    del desktop.env["DISPLAY"]
    desktop.env.update(WAYLAND_DISPLAY="wayland-test", GDK_BACKEND="wayland")
    desktop.spawn(["weston", "--backend=headless-backend.so", "--use-pixman", "--no-config",
                   "--socket=wayland-test", "--width=1280", "--height=800", "--debug"])
    wait_until((desktop.directory / "run" / "wayland-test").exists, "Weston")

    def shows_both_sides():
        desktop.run_tool("env", "-C", desktop.directory, "weston-screenshooter")
        path, = desktop.directory.glob("wayland-screenshot*.png")
        image = Image.open(path).convert("RGB")
        os.remove(path)
        return (count_pixels(image, lambda r, g, b: b > r + 100) > 10000
                and count_pixels(image, lambda r, g, b: r > b + 80) > 10000)

    app = desktop.launch(write_case(desktop, "lines-giant-outset"), wait=False)
    app.find("Giant")
    wait_until(shows_both_sides, "the tokens on the screen")

    app.find("Show on Table").do_action()
    app.find("Bring On…")
    wait_until(lambda: app.find("Board").extents.width == 1280, "the full screen")
    for name in ("Player 1", "Giant"):
        app.find(name).do_action("button.activate")
    app.wait_for_description("Giant", "Engaged with Player 1")
    wait_until(shows_both_sides, "the tokens in the table view")


@pytest.mark.desktop(size=(2000, 800))
def test_window_on_two_outputs_prompts_for_table_output(desktop):
    def start_app(*arguments):
        app = desktop.launch(*arguments, wait=False,
                             env={"WAYLAND_DISPLAY": "wayland-test", "GDK_BACKEND": "wayland"})
        app.find("Giant")
        return app

    # The window's default width exceeds an output's, so it extends into the second output.
    testenv.require_tools("weston")
    desktop.spawn(["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
                   "--socket=wayland-test", "--width=1000", "--height=700", "--output-count=2"])
    wait_until((desktop.directory / "run" / "wayland-test").exists, "Weston")
    app = start_app(write_case(desktop, "lines-giant-outset"))
    desktop.take_screenshot()

    app.find("Show on Table").do_action()
    dialog = app.find_window("Which Screen Is at the Table?")
    # GTK 4.22 gets no output names from Weston 10, so the ids are then positions.
    dialog.find(re.compile(r"screen0|\+0\+0"), "button")
    dialog.find(re.compile(r"screen1|\+1000\+0"), "button").do_action()
    table = app.find_window("Table")
    wait_until(lambda: table.find("Board").extents.width == 1000, "the table window's full size")
    app.find("Log")

    # At the next start, the window is again partly on the table's output.
    app.kill()
    app = start_app()
    app.find_window("Table")
    app.find("Bring On…")
    assert not app.find_all("Log")
