"""Random drags, keys, undos and resizes, faster than any animation. To try other input, set
AFFRAY_MONKEY_SEED to any text."""

import contextlib
import json
import os
import random
import re
from pathlib import Path

import pytest
from gi.repository import GLib

import testenv
from battles import images_match, save_battle, write_case

BATCH_COUNT, BATCH_SIZE = 9, 100
KEYS = ["Left", "Right", "Up", "Down", "Return", "space", "Escape", "p", "n", "r", "shift+r", "u",
        "1", "2", "3", "p", "n", "p", "n", "g", "j", "alt+a", "shift+p", "shift+space",
        "shift+Left", "ctrl+a", "m", "f", "i", "Next"]
# Each ends with the focus outside the entry, which would otherwise take the later keys. None has
# Tab: if no panel opens, it would move the focus to the button that closes the battle.
KEY_SEQUENCES = ["b 7 Return", "b plus 2 Return", "b 4 d 1 space 1 9 Return Escape",
                 "b 1 period Escape", "c s t space 2 r Return", "c Escape", "k Escape"]
STATISTICS = {"max-hp": 12, "armor": 1, "body": "humanoid", "notes": "<b>Axe</b> 60% & 1D8+1",
              "counters": {"<i>MP": 9}}


def create_generator(name):
    return random.Random(name + os.environ.get("AFFRAY_MONKEY_SEED", ""))


def add_statistics(path):
    """Every third figure is left without hit points."""
    battle = json.loads(path.read_text())
    battle["format"] = 2
    for index, figure in enumerate(battle["figures"]):
        figure.update(STATISTICS if index % 3 else {})
    path.write_text(json.dumps(battle))


def list_figures(app):
    return {node.name: node for node in app.find_scope("Board").find_all(role="button")}


def make_action(rng, points, board):
    def make_motion(point):
        return ["mousemove", point[0] + rng.randint(-9, 9), point[1] + rng.randint(-9, 9)]

    source = rng.choice(points)
    random_point = [board.x + rng.randint(9, board.width),
                    board.y + rng.randint(9, board.height)]
    target = rng.choice(points) if rng.random() < 0.8 else random_point
    drag = [*make_motion(source), "mousedown", 1, *make_motion(random_point), *make_motion(target)]
    undo = ["key", rng.choice(["ctrl+z", "ctrl+shift+z"])]
    click = [*make_motion(source), "mousedown", 1, "mouseup", 1]
    weighted_actions = [
        (9, [*drag, "mouseup", 1]), (2, click), (8, ["key", rng.choice(KEYS)]), (1, undo),
        (1, [*drag, *undo, "mouseup", 1]), (1, ["keydown", "shift", *click, "keyup", "shift"]),
        (1, [*make_motion(random_point), "mousedown", 1, *make_motion(target), "mouseup", 1]),
        (1, ["key", *rng.choice(KEY_SEQUENCES).split()])]
    weights, actions = zip(*weighted_actions)

    return rng.choices(actions, weights)[0]


def close_panels(app):
    """A dismissed panel is not stored, and one below the board changes its size."""
    while buttons := app.find_all("Close Panel", "button"):
        buttons[0].do_action()
        app.desktop.take_screenshot()


def read_board(desktop, app, size):
    close_panels(app)
    # A panel enlarges a window that is too small for it.
    app.find_window().resize(*size)
    app.get_box("Board")
    desktop.move_pointer((0, 0))
    states = {name: (node.description, node.extents)
              for name, node in list_figures(app).items()}
    return states, desktop.take_screenshot(box=app.get_box("Board"))


@pytest.mark.desktop(click_to_focus=False)
@pytest.mark.parametrize("name", ["lines-giant-outset", "open-strike-ranks"])
def test_board_matches_saved_file_after_random_input(desktop, name):
    rng = create_generator(name)
    path = write_case(desktop, name, strict_turns=False)
    add_statistics(path)
    app = desktop.launch(path)
    window = app.find_window()
    app.find("Board")

    for _ in range(BATCH_COUNT):
        app.press_keys("F9")
        window.resize(rng.randint(360, 1280), rng.randint(400, 800))
        size = rng.randint(700, 1280), rng.randint(600, 800)
        window.resize(*size)
        app.press_keys("Escape")
        board = app.get_box("Board")
        inner = app.find("Board").extents
        points = [node.extents.translate(board.x - inner.x, board.y - inner.y).center
                  for node in list_figures(app).values() if node.description]
        actions = [make_action(rng, points, board) for _ in range(BATCH_SIZE)]
        desktop.run_tool("xdotool", *(word for action in actions for word in action))

    app.press_keys("Escape", "Escape", "Escape")
    app.click((board.x + 2, board.y + 2))
    # The menu opens only once all the earlier input has been handled.
    app.press_keys("F10")
    app.find("Rules Reference", "menu item")
    app.press_keys("Escape")
    app.wait_for_removal("Rules Reference", "menu item")
    app.click((board.x + 2, board.y + 2))
    states, image = read_board(desktop, app, size)
    assert len(save_battle(app, path)) > 10
    app.quit()

    restarted = desktop.launch(path)
    restarted.find("Board")
    restarted.find_window().resize(*size)
    expected_states, expected = read_board(desktop, restarted, size)
    assert states == expected_states
    assert images_match(image, expected)


def test_random_input_on_other_pages_keeps_library_readable(desktop):
    """The main menu and the file choosers are left out, since they leave the page."""
    def press_random_keys(keys):
        app.press_keys(*rng.choices(keys, k=BATCH_SIZE))
        app.check_errors(running=True)

    def click_random_buttons(pattern):
        for _ in range(BATCH_COUNT):
            buttons = app.find_all(re.compile(pattern), "button")
            # The button may be disabled, or destroyed by the previous click.
            with contextlib.suppress(AssertionError, GLib.Error):
                for button in rng.sample(buttons, min(len(buttons), 1)):
                    button.do_action()

    rng = create_generator("pages")
    library = Path(desktop.env["XDG_DATA_HOME"], "affray", "library")
    for kind in "creatures", "encounters", "parties":
        (library / kind).mkdir(parents=True)
        (library / kind / "a.battle").write_text(json.dumps({
            "format": 2, "title": "<b>R&D", "rules": {"set": "lines"},
            "figures": [{"id": name, "name": name, "side": "party" if kind == "parties" else "foes",
                         "line": "front", "hp": 5, **STATISTICS}
                        for name in ("Broo", "Broo <i>", "Boar & Co")]}))

    app = desktop.launch()
    app.press_keys("ctrl+n")
    app.click("Foes", "text box")
    for _ in range(BATCH_COUNT):
        app.press_keys("ctrl+a")
        app.type_text(rng.choice(["2 bro", "boa", "Imp, 3 bro"]))
        app.find("Creatures", "list")
        app.press_keys(*rng.choices(["Down", "Up"], k=3), *rng.choices(["BackSpace", "o"], k=2),
                       "Return")
    app.find(re.compile("^Menu for"))

    app.press_keys("ctrl+l")
    for tab in "Creatures", "Parties":
        app.click(re.compile(f"^({tab} )?{tab}$"))
        click_random_buttons("^Delete|^Rest|Undo$")

    app.press_keys("ctrl+l", "alt+Left", "alt+Left")
    app.click("Learn the Rules")
    for title in "Ambush", "Peeling Off":
        app.find(title, "button").do_action()
        app.find("Hint")
        press_random_keys(["Next", "Next", "Prior", "h", "a", "s", "i", "k", "g", "2", "Right"])
        app.press_keys("alt+Left")
        app.wait_for_removal("Hint")
    app.quit()

    for path in library.glob("*/*"):
        assert desktop.run_tool(testenv.get_program_path(), "replay", "--json", path)
