"""A private desktop on which a program fills the screen, with none of the tests' settings."""

import re
import shutil
from pathlib import Path

from gi.repository import GLib

import testenv
import processes
from desktop import Desktop
from screen import Screen, get_time
from waiting import wait_until

HD, UHD = (1920, 1080), (3840, 2160)
SIZE_NAMES = {HD: "1080p", UHD: "4K"}

BUILD_DIRECTORY = Path(testenv.get_program_path()).parents[2]
APPLICATION_ID = re.search(r'APPLICATION_ID "(.*)"', (BUILD_DIRECTORY / "config.h").read_text())[1]
APPLICATION_PATH = APPLICATION_ID.replace(".", "/")

# A launch is timed by this part of the screen, from the left, which leaves out the sidebar.
BOARD_WIDTH_RATIO = 0.8
TEST_VARIABLES = ("ADW_DEBUG_COLOR_SCHEME", "GDK_BACKEND", "GDK_DEBUG", "GDK_DISABLE",
                  "GSK_RENDERER", "G_SLICE")


class BenchDesktop(Desktop):
    def __init__(self, size):
        super().__init__(size, animations=True)
        for name in TEST_VARIABLES:
            del self.env[name]
        self.screen = Screen(self.env["DISPLAY"])
        self._cleanup.callback(self.screen.close)
        self.process = None

    def list_pids(self):
        return processes.list_descendants(self.process.pid)

    def stop_program(self):
        """Ends the program and resets its data and settings, to a maximized window."""
        if self.process:
            pids = self.list_pids()
            self.process.terminate()
            self.process.wait()
            wait_until(lambda: not processes.get_pss_mib(pids), "the program's processes to end")
            self.process = None
        self.apps.clear()
        for name in ("XDG_DATA_HOME", "XDG_STATE_HOME"):
            shutil.rmtree(self.env[name], ignore_errors=True)
        settings = Path(self.env["XDG_CONFIG_HOME"], "glib-2.0", "settings", "keyfile")
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f"[{APPLICATION_PATH}]\nwindow-maximized=true\n")
        self.screen.move_pointer((0, self.size[1] - 1))
        self.screen.wait_until_idle(200)

    def start_program(self, command):
        self.stop_program()
        self.process = self.spawn(command)
        assert self.screen.wait_for_damage(get_time() + 60000), f"{command} draws nothing"
        self.screen.wait_until_idle(3000)

    def inspect_affray(self, *args):
        """Returns an `App` for finding widgets. That makes GTK maintain its accessibility tree, so
        measurements use another launch."""
        self.stop_program()
        app = self.launch(*args, wait=False)
        app.find("Board")
        self.process = app.process
        self.screen.wait_until_idle(1000)
        return app

    def activate_action(self, action, *parameters):
        """Activates an action of the main window. `parameters` are in GVariant text format."""
        window = (APPLICATION_ID, f"/{APPLICATION_PATH}/window/1")
        self.bus.connection.call(
            *window, "org.gtk.Actions", "Activate",
            GLib.Variant("(sava{sv})",
                         (action, [GLib.Variant.parse(None, p) for p in parameters], {})),
            None, 0, -1, None, None)
        self.bus.connection.flush_sync()

    def _read_row(self, y):
        return self.screen.read_row(0, y, int(self.size[0] * BOARD_WIDTH_RATIO))

    def _find_reference_rows(self):
        """Returns the pixels of the row with the most colors in each third of the screen, by y."""
        height = self.size[1]
        thirds = ({y: self._read_row(y)
                   for y in range(index * height // 3, (index + 1) * height // 3, 12)}
                  for index in range(3))
        return dict(max(rows.items(), key=lambda row: len(set(memoryview(row[1]).cast("I"))))
                    for rows in thirds)

    def time_launches(self, command, count):
        """Times `count` launches, until the screen is as it will stay, after one that fills the
        caches. The program is left running."""
        self.start_program(command)
        rows, durations = self._find_reference_rows(), []
        for _ in range(count):
            self.stop_program()
            start = get_time()
            self.process = self.spawn(command)
            while any(self._read_row(y) != row for y, row in rows.items()):
                assert self.screen.wait_for_damage(start + 30000), f"{command} looks different"
            durations.append(get_time() - start)
        return durations
