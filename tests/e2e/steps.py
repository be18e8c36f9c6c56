"""User actions that take several steps or a second program."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from waiting import wait_until


class ActionCounter:
    """Forwards a user's actions to an app, and records their names."""

    def __init__(self, app):
        self.app, self.actions = app, []

    def __getattr__(self, name):
        def perform_action(*args, **kwargs):
            self.actions += [name] * (len(args) if name == "press_keys" else 1)
            getattr(self.app, name)(*args, **kwargs)

        return perform_action


@contextmanager
def limit_actions(app, max_count):
    counter = ActionCounter(app)
    yield counter
    assert 0 < len(counter.actions) <= max_count, counter.actions


def click_button(app, label):
    """GTK 4.8 repeats the label in the name of a button that has a mnemonic."""
    app.click(re.compile(f"(^| ){re.escape(label)}$"), "button")


def leave_table_view(app, expected_name="Main Menu"):
    """Presses F11, confirms by keyboard, and waits for the widget `expected_name`."""
    app.press_keys("F11")
    app.find_window("Leave Table View?").focus()
    app.press_keys("alt+l")
    app.find(expected_name)


def choose_file(app, title, path):
    """Accepts with the button's mnemonic, which GTK ignores until it has looked the path up."""
    def try_accept():
        app.press_keys(f"alt+{title[0].lower()}")
        return title not in [window.name for window in app.read_roots()]

    app.find_window(title).focus()
    app.press_keys("ctrl+l", "ctrl+a")
    app.type_text(str(path))
    # Deletes any late autocompletion after the cursor.
    app.press_keys("shift+End", "Delete")
    wait_until(try_accept, f"{title!r} to accept {path}")


def confirm_roster(app):
    """Accepts the preview of a roster."""
    title = app.find(re.compile(r"^Add \d+ (Figure|Creature)s?$"), "label").name
    app.find_window(title).focus()
    app.press_keys("alt+a")
    app.wait_for_removal(title)


def drop_file(desktop, app, path, title=None):
    """Drags a file from another program onto a window."""
    window = app.find_window(title)
    window.resize(900, 700)
    script = Path(__file__).with_name("file_source.py")
    source = desktop.launch(script, path, program=sys.executable)
    source.find_window().move(1000, 100)
    grab = source.grab_pointer("Files to drag")

    # The programs negotiate the drop only on pointer motion.
    def is_drop_offered():
        grab.move_to((450, 350)).move_by(0, 30)
        return window.take_screenshot(stable=False) != before

    before = window.take_screenshot()
    wait_until(is_drop_offered, "the window to show its drop highlight")
    # The change may have been only the drag's icon, so both handle one more motion.
    window.take_screenshot()
    grab.move_by(0, 10)
    window.take_screenshot()
    grab.release()


def enter_lines(app, *lines):
    for line in lines:
        app.type_text(line)
        app.press_keys("Return")


def set_clipboard(desktop, data, target="UTF8_STRING"):
    """Puts bytes on the clipboard, as another program does."""
    def has_data():
        return subprocess.run(["xclip", "-selection", "clipboard", "-out", "-target", target],
                              env=desktop.env, capture_output=True).stdout == data

    owner = desktop.spawn(["xclip", "-selection", "clipboard", "-quiet", "-target", target],
                          stdin=subprocess.PIPE)
    with owner.stdin:
        owner.stdin.write(data)
    wait_until(has_data, "the clipboard to be filled")
