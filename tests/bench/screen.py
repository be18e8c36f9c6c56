"""Black-box access to an X screen: sends input, receives damage events and reads pixels.

Times are in milliseconds.
"""

import select
import time

from Xlib import X, XK, display
from Xlib.ext import damage, xtest
from Xlib.protocol import event

# Damage events that are closer together than this belong to one frame.
MIN_FRAME_INTERVAL = 6


def get_time():
    return time.monotonic() * 1000


class Screen:
    def __init__(self, name):
        self.display = display.Display(name)
        self.root = self.display.screen().root
        self.display.damage_query_version()
        self._damage = self.root.damage_create(damage.DamageReportNonEmpty)

    def close(self):
        self.display.close()

    def _send_input(self, kind, detail=0, **position):
        xtest.fake_input(self.display, kind, detail, **position)
        self.display.flush()

    def move_pointer(self, point):
        self._send_input(X.MotionNotify, x=round(point[0]), y=round(point[1]))

    def set_button(self, is_down):
        self._send_input(X.ButtonPress if is_down else X.ButtonRelease, 1)

    def press_keys(self, *names):
        """Presses a chord of X keysym names, such as "Control_L", "z"."""
        codes = [self.display.keysym_to_keycode(XK.string_to_keysym(name)) for name in names]
        for code in codes:
            self._send_input(X.KeyPress, code)
        for code in reversed(codes):
            self._send_input(X.KeyRelease, code)

    def fill_with_active_window(self):
        """Asks the window manager to make the active window fullscreen."""
        get_atom = self.display.get_atom
        window = self.root.get_full_property(get_atom("_NET_ACTIVE_WINDOW"), X.AnyPropertyType)
        self.root.send_event(event.ClientMessage(
            window=window.value[0], client_type=get_atom("_NET_WM_STATE"),
            data=(32, [1, get_atom("_NET_WM_STATE_FULLSCREEN"), 0, 0, 0])),
            X.SubstructureRedirectMask)
        self.display.flush()

    def read_row(self, x, y, width, height=1):
        """Returns four bytes for each pixel."""
        return self.root.get_image(x, y, width, height, X.ZPixmap, 0xffffff).data

    def wait_for_damage(self, deadline):
        """Returns whether anything was drawn since the last call, or is before `deadline`."""
        while True:
            while self.display.pending_events():
                if self.display.next_event().type == self.display.extension_event.DamageNotify:
                    self.display.damage_subtract(self._damage)
                    self.display.flush()
                    return True
            if get_time() >= deadline:
                return False
            select.select([self.display], [], [], max(deadline - get_time(), 0) / 1000)

    def record_frames(self, deadline, times):
        """Appends the time of each frame until `deadline` to `times`, and returns `times`."""
        while get_time() < deadline and self.wait_for_damage(deadline):
            if not times or get_time() - times[-1] > MIN_FRAME_INTERVAL:
                times.append(get_time())
        return times

    def wait_until_idle(self, duration=300, timeout=60000):
        deadline = get_time() + timeout
        while self.wait_for_damage(get_time() + duration):
            assert get_time() < deadline, f"The screen still changes after {timeout} ms"
