"""Private X servers: Xvfb, and Xorg's dummy driver for touch and a second monitor."""

import os
import socket
import struct
from collections import namedtuple

from Xlib import X, display, error
from Xlib.ext import xtest

from accessibility import Box
from waiting import DEFAULT_TIMEOUT_SECONDS, wait_until

XWindow = namedtuple("XWindow", "id pid title box is_popup")

XORG = "/usr/lib/xorg/Xorg"
XORG_CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 131072
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 7680 2160
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "touchscreen"
  Driver "inputtest"
  Option "SocketPath" "{socket}"
  Option "DeviceType" "Touch"
  Option "TouchCount" "10"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "touchscreen"
EndSection
"""


class Touchscreen:
    """A client of Xorg's inputtest driver. Its surface spans all the monitors."""

    BEGIN, MOVE, END = 18, 19, 20

    def __init__(self, path):
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.settimeout(DEFAULT_TIMEOUT_SECONDS)
        wait_until(lambda: self.socket.connect_ex(str(path)) == 0, "Xorg's touchscreen")
        self._send_request(struct.pack("IIHH", 12, 0, 1, 1), 12)

    def _send_request(self, message, reply_size):
        self.socket.sendall(message)
        self.socket.recv(reply_size, socket.MSG_WAITALL)

    def send(self, kind, finger, x, y):
        """`x` and `y` range from 0 to 1. Returns once the server has handled the touch."""
        body = struct.pack("<III8s4x128d", finger, kind, 0, b"\3", x * 65535, y * 65535, *[0] * 126)
        self.socket.sendall(struct.pack("II", 8 + len(body), 6) + body)
        self._send_request(struct.pack("II", 8, 1), 8)

    def close(self):
        self.socket.close()


def _start_server(spawn, command, while_starting=lambda: None):
    # The server picks a free display number, so that desktops can start concurrently.
    reader, writer = os.pipe()
    # -r disables auto-repeat, which would duplicate a key whenever xdotool is slow to release it.
    spawn([*command, "-displayfd", str(writer), "-noreset", "-nolisten", "tcp", "-r"],
          pass_fds=[writer])
    os.close(writer)
    result = while_starting()
    with os.fdopen(reader) as pipe:
        number = pipe.readline().strip()
    assert number, f"{command[0]} did not start"
    return f":{number}", result


def start_xvfb(spawn, size):
    """Returns (display name, None)."""
    return _start_server(spawn, ["Xvfb", "-screen", "0", "{}x{}x24".format(*size), "-dpi", "96"])


def start_xorg(spawn, directory):
    """Returns (display name, Touchscreen)."""
    config, path = directory / "xorg.conf", directory / "touch"
    config.write_text(XORG_CONFIG.format(socket=path))
    return _start_server(spawn, [XORG, "-config", config, "-logfile", directory / "xorg.log",
                                 "-dpi", "96"],
                         lambda: Touchscreen(path))


class XClient:
    """Injects pointer events and lists windows, without starting a process for each call."""

    def __init__(self, display_name):
        self.display = display.Display(display_name)
        self.root = self.display.screen().root

    def close(self):
        self.display.close()

    def move_pointer(self, x, y):
        xtest.fake_input(self.display, X.MotionNotify, x=x, y=y)
        self.display.sync()

    def set_button(self, button, is_pressed):
        xtest.fake_input(self.display, X.ButtonPress if is_pressed else X.ButtonRelease, button)
        self.display.sync()
        # The pointer is frozen until the window manager replays a press, so keys could overtake it.
        if not is_pressed:
            wait_until(lambda: not self.root.query_pointer().mask & (X.Button1Mask << button - 1),
                       f"the release of button {button}")

    def get_active_id(self):
        return next(iter(self._get_property(self.root, "_NET_ACTIVE_WINDOW")), None)

    def _get_property(self, window, name):
        reply = window.get_full_property(self.display.get_atom(name), X.AnyPropertyType, 256)
        return reply.value if reply else []

    def _describe_window(self, window, is_popup):
        """Returns None if `window` is unmapped or destroyed, or `is_popup` does not match."""
        try:
            attributes = window.get_attributes()
            if attributes.map_state != X.IsViewable or attributes.override_redirect != is_popup:
                return None
            size, origin = window.get_geometry(), self.root.translate_coords(window, 0, 0)
            pid = next(iter(self._get_property(window, "_NET_WM_PID")), None)
            title = bytes(self._get_property(window, "_NET_WM_NAME")).decode()
        except (error.BadWindow, error.BadDrawable):
            return None
        box = Box(origin.x, origin.y, size.width, size.height)
        return XWindow(window.id, pid, title, box, is_popup) if box.width > 1 else None

    def list_windows(self):
        """Returns an XWindow for each mapped top-level window and popup. GTK sets no pid in a
        sandbox."""
        managed = [self.display.create_resource_object("window", xid)
                   for xid in self._get_property(self.root, "_NET_CLIENT_LIST")]
        windows = [*(self._describe_window(window, False) for window in managed),
                   *(self._describe_window(window, True)
                     for window in self.root.query_tree().children)]
        return [window for window in windows if window]
