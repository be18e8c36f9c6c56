"""Drives a running program and its windows with real input events.

A *target* is an accessible name, a compiled pattern to search names for, a `Node`, a `Box` or an
(x, y) screen point. Methods wait until the target's widget exists and its position is stable.
Each query first waits until the program has handled all earlier input.
"""

import re
import signal
import subprocess
import time
from contextlib import suppress

from gi.repository import GLib

from accessibility import ACCESSIBLE, Box, Node
from waiting import DEFAULT_TIMEOUT_SECONDS, wait_until, wait_until_stable
from xserver import Touchscreen

LOG_ERROR_PATTERN = re.compile(r"-(WARNING|CRITICAL|ERROR) \*\*|\*\*: |Sanitizer|runtime error:")
DIALOG_ROLES = ("dialog", "alert dialog")
DRAG_STEP_COUNT = 6
MAX_BORDER_PIXELS = 100
CLICK_INTERVAL_SECONDS = 0.02
FRAME_ALLOWANCE_SECONDS = 0.04


def detach_dialogs(root):
    """Removes the dialogs below `root` from their parents' `children`, and returns them. A current
    libadwaita shows a dialog inside its parent window, and the tests treat it as a window."""
    dialogs = [node for node in root.walk() if node is not root and node.role in DIALOG_ROLES]
    for dialog in dialogs:
        dialog.parent.children.remove(dialog)
    return dialogs


class PointerGrab:
    """A pressed mouse button, or the touch sequence numbered `finger`."""

    def __init__(self, scope, target, finger=None, button=1):
        self.scope, self.desktop, self.finger, self.button = scope, scope.desktop, finger, button
        self.point = scope.get_point(target)
        if finger is None:
            self.desktop.move_pointer(self.point)
            self.desktop.x11.set_button(button, True)
        else:
            self.desktop.send_touch(Touchscreen.BEGIN, finger, self.point)

    def move_to(self, target, steps=DRAG_STEP_COUNT):
        start, self.point = self.point, self.scope.get_point(target)
        path = [tuple(a + (b - a) * step // steps for a, b in zip(start, self.point))
                for step in range(1, steps + 1)]
        if self.finger is None:
            self.desktop.move_pointer(*path)
        else:
            for point in path:
                self.desktop.send_touch(Touchscreen.MOVE, self.finger, point)
        return self

    def move_by(self, dx, dy, steps=DRAG_STEP_COUNT):
        return self.move_to((self.point[0] + dx, self.point[1] + dy), steps)

    def release(self):
        if self.finger is None:
            self.desktop.x11.set_button(self.button, False)
        else:
            self.desktop.send_touch(Touchscreen.END, self.finger, self.point)


class Scope:
    """Queries and input for a subtree: a whole app, a window or a widget."""

    def __init__(self, app):
        self.app, self.desktop = app, app.desktop

    def find_all(self, name=None, role=None):
        """Returns the current matches without waiting: buttons first, labels last."""
        nodes = [node for top in self.read_roots()
                 for node in top.walk() if node.matches(name, role)]
        return sorted(nodes, key=lambda node: ("button" not in node.role) + (node.role == "label"))

    def find(self, name=None, role=None):
        return wait_until(lambda: self.find_all(name, role),
                          lambda: f"{role or 'a widget'} {name!r} in\n{self.dump_tree()}")[0]

    def wait_for_removal(self, name=None, role=None):
        wait_until(lambda: not self.find_all(name, role),
                   f"{role or 'the widget'} {name!r} to be removed")

    def wait_for_text(self, text):
        """Waits for a widget whose accessible name contains `text`."""
        return self.find(re.compile(re.escape(text)))

    def wait_for_description(self, name, text):
        """Waits until the accessible description of the widget `name` contains `text`."""
        wait_until(lambda: any(text in node.description for node in self.find_all(name)),
                   lambda: f"{text!r} to describe {name!r} in\n{self.dump_tree()}")

    def list_focused(self):
        return [node for node in self.find_all() if "focused" in node.initial_states]

    def dump_tree(self, extents=False):
        """Returns the accessibility tree as text."""
        def try_dump():
            try:
                return ["".join(root.dump_tree(extents) for root in self.read_roots())]
            except GLib.Error:  # A widget was destroyed during the read.
                return None

        return wait_until(try_dump, "a complete accessibility tree")[0]

    def get_box(self, target, role=None):
        """Returns the screen Box of `target`, once it is stable."""
        def measure_extents(node):
            self.app.sync_main_loop()
            return node.extents

        def try_get_box():
            node = target if isinstance(target, Node) else self.find(target, role)
            try:
                if node.parent and node.parent.role != "application":
                    wait_until(lambda: "busy" not in node.parent.states, "an animation to end")
                wait_until_stable(lambda: measure_extents(node), f"{node} to stop moving", 0)
                return self.app.get_screen_box(node)
            except GLib.Error:
                if node is target:
                    raise
                return None

        return wait_until(try_get_box, f"{target!r} to be on the screen")

    def get_point(self, target, role=None):
        if isinstance(target, Box):
            return target.center
        return target if isinstance(target, tuple) else self.get_box(target, role).center

    def hover(self, target, role=None):
        self.desktop.move_pointer(self.get_point(target, role))

    def click(self, target, role=None, button=1, count=1):
        self.hover(target, role)
        for _ in range(count):
            self.desktop.x11.set_button(button, True)
            self.desktop.x11.set_button(button, False)
            time.sleep(CLICK_INTERVAL_SECONDS)

    def grab_pointer(self, target, finger=None):
        """Presses the primary button, or begins touch number `finger` (from 1), on `target`."""
        return PointerGrab(self, target, finger)

    def drag(self, source, target, finger=None, steps=DRAG_STEP_COUNT):
        end = self.get_point(target)
        self.grab_pointer(source, finger).move_to(end, steps).release()

    def tap(self, target, finger=1):
        self.grab_pointer(target, finger).release()

    def press_keys(self, *keys):
        self.app.wait_for_keyboard_focus()
        self.desktop.press_keys(*keys)

    def type_text(self, text):
        self.app.wait_for_keyboard_focus()
        self.desktop.type_text(text)

    def find_scope(self, name=None, role=None):
        """Returns a Scope for the matching widget's subtree."""
        return WidgetScope(self.app, self.find(name, role))


class WidgetScope(Scope):
    def __init__(self, app, node):
        super().__init__(app)
        self.node = node

    def read_roots(self):
        self.app.sync_main_loop()
        self.app.check_errors(running=True)
        root = self.desktop.bus.read_tree(self.node.ref)
        if root:
            root.parent = self.node.parent
            detach_dialogs(root)
        return [root] if root else []


class Window(WidgetScope):
    """A top-level window, or a dialog inside one, which shares its X window."""

    def _find_x_window(self):
        *_, frame, _ = self.node.list_ancestry()
        return wait_until(lambda: self.app.find_x_window(frame), f"{self.node} to be shown")

    @property
    def xid(self):
        return self._find_x_window().id

    @property
    def title(self):
        return self._find_x_window().title

    @property
    def box(self):
        return self._find_x_window().box

    @property
    def is_fullscreen(self):
        return "FULLSCREEN" in self.desktop.run_tool("xprop", "-id", self.xid, "_NET_WM_STATE")

    def focus(self):
        self.desktop.run_tool("xdotool", "windowactivate", "--sync", self.xid)

    def move(self, x, y):
        self.desktop.run_tool("xdotool", "windowmove", self.xid, x, y)
        return wait_until_stable(lambda: self.box, "the window to move")

    def resize(self, width, height):
        """Resizes it, down to its minimum size, and moves it to (0, 0). Returns its Box."""
        self.desktop.run_tool("xdotool", "windowsize", self.xid, width, height)
        return self.move(0, 0)

    def close(self):
        """Sends a close request through the window manager."""
        self.focus()
        self.press_keys("alt+F4")

    def take_screenshot(self, path=None, stable=True):
        return self.desktop.take_screenshot(path, self.box, stable)


class App(Scope):
    def __init__(self, desktop, command, env, cwd):
        self.desktop = desktop
        super().__init__(self)
        self._log_path = desktop.directory / f"app-{len(desktop.apps)}.log"
        self._root = None
        self._killed = False
        self._ignored_patterns = []
        with open(self._log_path, "w") as log:
            self.process = desktop.spawn(command, env=env, cwd=cwd, stdout=log,
                                         stderr=subprocess.STDOUT)

    @property
    def output(self):
        return self._log_path.read_text(errors="replace")

    def allow_warning(self, pattern):
        """Ignores log lines that match `pattern`, for known toolkit warnings."""
        self._ignored_patterns.append(re.compile(pattern))

    def check_errors(self, running=False):
        """Fails on any warning, sanitizer report or crash, and with `running` on any exit."""
        if not running:
            self.sync_main_loop()
        status, output = self.process.poll(), self.output
        errors = [line for line in output.splitlines() if LOG_ERROR_PATTERN.search(line)
                  and not any(pattern.search(line) for pattern in self._ignored_patterns)]
        assert not errors, f"The app logged errors:\n{output}"
        assert status is None or not running, f"The app exited with status {status}:\n{output}"
        assert status is None or status >= 0 or self._killed, f"The app crashed:\n{output}"

    def sync_main_loop(self):
        """Waits until the app has drawn the result of all earlier input. Without inspector.c, it
        waits for an iteration of the main loop and for the usual duration of a few frames."""
        bus = self.desktop.bus
        if self._root and self.process.poll() is None and not bus.wait_for_frame(self._root):
            bus.call_all([(self._root, ACCESSIBLE, "GetRole", None)])
            time.sleep(FRAME_ALLOWANCE_SECONDS)

    def wait_for_keyboard_focus(self):
        """The window manager moves the focus some time after a dialog opens or closes, and keys
        that are pressed meanwhile are lost."""
        def has_focus():
            frames = [node for node in self.read_roots() if node.parent.role == "application"]
            x_windows, active_id = self._list_x_windows(), self.desktop.x11.get_active_id()
            modal_frames = [frame for frame in frames if "modal" in frame.initial_states]
            with suppress(GLib.Error):  # A window was destroyed during the read.
                windows = [self.find_x_window(frame, x_windows) for frame in modal_frames or frames]
                return any(window and window.id == active_id for window in windows)

        wait_until(has_focus, lambda: f"the keyboard focus in {self.read_roots()}")

    def _find_root(self):
        return self.desktop.bus.find_program(self.process.pid)

    def read_roots(self):
        self._root = self._root or self._find_root()
        self.sync_main_loop()
        self.check_errors(running=True)
        root = self._root and self.desktop.bus.read_tree(self._root)
        frames = root.children if root else []
        return [node for frame in frames for node in (frame, *detach_dialogs(frame))]

    def list_windows(self):
        return [Window(self, node) for node in self.read_roots()]

    def find_window(self, title=None):
        """Waits for a window with that title or pattern, or for any."""
        return wait_until(lambda: [w for w in self.list_windows() if w.node.matches(title)],
                          lambda: f"the window {title!r} among {self.read_roots()}")[0]

    def _list_x_windows(self):
        return [w for w in self.desktop.x11.list_windows() if w.pid == self.process.pid]

    def find_x_window(self, node, x_windows=None):
        # Only the title and the size link an accessible to its X window.
        def get_size_error(window):
            return abs(window.box.width - size.width) + abs(window.box.height - size.height)

        self.check_errors(running=True)
        size = node.extents
        windows = [w for w in x_windows or self._list_x_windows() if not w.is_popup
                   and get_size_error(w) < MAX_BORDER_PIXELS]
        return min(windows, key=lambda w: (w.title != node.name, get_size_error(w)), default=None)

    def get_screen_box(self, node):
        """Returns the screen Box of `node`, or None while it is not allocated or mapped."""
        *ancestors, frame, _ = node.list_ancestry()
        box = node.extents
        if box.width <= 0:
            return None

        # GTK's extents omit a popover's offset, so its X window is identified by size.
        x_windows = self._list_x_windows()
        popups = {w.box[2:]: w.box for w in x_windows if w.is_popup}
        for ancestor in ancestors if popups else []:
            inner = ancestor.extents
            if outer := popups.get(inner[2:]):
                return box.translate(outer.x - inner.x, outer.y - inner.y)

        window = self.find_x_window(frame, x_windows)
        if not window or any(ancestor.role == "menu" for ancestor in ancestors):
            return None
        # The border that GTK draws around the contents is the same on every side.
        inner = frame.extents
        border = (window.box.width - inner.width) // 2
        return box.translate(window.box.x + border - inner.x, window.box.y + border - inner.y)

    def wait_for_exit(self):
        status = self.process.wait(DEFAULT_TIMEOUT_SECONDS)
        self.check_errors()
        return status

    def quit(self):
        """Presses Ctrl+Q and asserts exit status 0."""
        self.list_windows()[-1].focus()
        self.press_keys("ctrl+q")
        assert self.wait_for_exit() == 0, self.output

    def kill(self, signal_number=signal.SIGKILL):
        self.check_errors(running=True)
        self._killed = True
        self.process.send_signal(signal_number)
        self.wait_for_exit()
