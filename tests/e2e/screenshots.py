"""Captures the README's pictures into a directory, in real time: keep the machine idle."""

import json
import sys
import time
from pathlib import Path

from PIL import Image

import testenv
from battles import load_case
from desktop import Desktop

FRAME_SECONDS = 0.04
DRAG_FRAME_COUNT = 16


def write_battle(desktop):
    """The start page's example, just before the Zombi's peel-off."""
    battle = json.loads((testenv.ROOT / "ui" / "examples" / "giant.battle").read_text())
    battle["moves"] = load_case("lines-giant-walkthrough")["moves"][:6]
    path = desktop.home / "giant.battle"
    path.write_text(json.dumps(battle))
    return path


def grab_zombi(app):
    """Returns the grab and the point to drag it to."""
    target = app.get_point("Player 2")
    return app.grab_pointer("Zombi"), target


def capture_window(path):
    with Desktop(size=(1400, 900)) as desktop:
        app = desktop.launch(write_battle(desktop))
        grab, target = grab_zombi(app)
        grab.move_to(target)
        app.find_window().take_screenshot().quantize(255, dither=0).save(path, optimize=True)


def record_peel_off(path):
    with Desktop(size=(960, 600), dark=True, animations=True) as desktop:
        app = desktop.launch("--table", write_battle(desktop))
        app.find("Zombi")
        frames = [(desktop.take_screenshot(), 1000)]

        grab, target = grab_zombi(app)
        for remaining in range(DRAG_FRAME_COUNT, 0, -1):
            grab.move_by(*((end - at) // remaining for at, end in zip(grab.point, target)), steps=1)
            frames.append((desktop.take_screenshot(), 1000 * FRAME_SECONDS))
        app.wait_for_text("peels")
        frames.append((desktop.take_screenshot(), 2500))

        grab.release()
        start = time.monotonic()
        for number in range(1, 45):
            frames.append((desktop.take_screenshot(stable=False), 1000 * FRAME_SECONDS))
            time.sleep(max(0, start + number * FRAME_SECONDS - time.monotonic()))
        frames.append((desktop.take_screenshot(), 2500))

    palette = frames[DRAG_FRAME_COUNT][0].quantize(128, Image.FASTOCTREE, kmeans=1)
    first, *rest = [image.quantize(palette=palette, dither=0) for image, _ in frames]
    first.save(path, save_all=True, append_images=rest, loop=0,
               duration=[duration for _, duration in frames])


if __name__ == "__main__":
    capture_window(Path(sys.argv[1], "window.png"))
    record_peel_off(Path(sys.argv[1], "peel-off.gif"))
