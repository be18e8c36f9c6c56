"""A private desktop to run Affray on, for tests and screenshots:

    AFFRAY=_build/run/src/app/affray AFFRAY_PRELOAD=_build/run/tests/e2e/libpreload.so \\
        PYTHONPATH=tests/e2e:tests/support /usr/bin/python3

    from desktop import Desktop

    with Desktop(size=(1920, 1080)) as desktop:
        app = desktop.launch("tests/cases/lines-giant-outset.battle")
        app.drag("Player 1", "Giant")
        desktop.take_screenshot("/tmp/board.png")

It has its own X server, window manager, bus and home directory, so desktops can run concurrently.
Points are in screen pixels. AFFRAY_PRELOAD is optional, and makes it faster: see inspector.c.
"""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from PIL import ImageGrab

import testenv
import xserver
from accessibility import Box, Bus
from app import App
from waiting import DEFAULT_TIMEOUT_SECONDS, wait_until, wait_until_stable

REGISTRY_DAEMON = "/usr/libexec/at-spi2-registryd"

# It lists no service directories, so the bus never activates a host service such as a portal.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={socket}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
  <limit name="max_replies_per_connection">100000</limit>
</busconfig>"""

# Openbox's default key bindings would intercept the app's shortcuts.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <placement><monitor>Primary</monitor><primaryMonitor>1</primaryMonitor></placement>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse><context name="{click_context}">
    <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
  </context></mouse>
</openbox_config>"""

INHERITED_VARIABLES = ("PATH", "LD_LIBRARY_PATH", "GSETTINGS_SCHEMA_DIR", "XDG_DATA_DIRS",
                       "GDK_PIXBUF_MODULE_FILE")


class Desktop:
    """`xorg` adds a touchscreen and an output for a second monitor. `dark` and `animations` are
    the desktop's preferences, and `env` is added to the environment of each process. With
    `click_to_focus`, the window manager intercepts each press, so that keys which are sent before
    `XClient.set_button` returns can overtake it."""

    def __init__(self, size=(1280, 800), xorg=False, dark=False, animations=False, env=None,
                 click_to_focus=True):
        self.size = size
        self.apps = []
        self._modes = set()
        with ExitStack() as self._cleanup:
            # Not in the build directory, because socket paths are limited to 107 bytes.
            self.directory = Path(tempfile.mkdtemp(prefix="affray-"))
            self._cleanup.callback(shutil.rmtree, self.directory, ignore_errors=True)
            self._make_home(dark, animations)
            self.env.update(env or {})
            self._start_session(xorg, click_to_focus)
            self._cleanup = self._cleanup.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        self.close()

    def close(self):
        """Terminates its processes. Fails if an app has crashed or logged an error."""
        with self._cleanup:
            for app in self.apps:
                app.check_errors()

    def _make_home(self, dark, animations):
        self.home = self.directory / "home"
        directories = {"HOME": self.home, "XDG_RUNTIME_DIR": self.directory / "run",
                       **{f"XDG_{kind}_HOME": self.home / f".{kind.lower()}"
                          for kind in ("CACHE", "CONFIG", "DATA", "STATE")}}
        for directory in directories.values():
            directory.mkdir(mode=0o700)

        settings = directories["XDG_CONFIG_HOME"] / "gtk-4.0" / "settings.ini"
        settings.parent.mkdir()
        settings.write_text("[Settings]\ngtk-font-name=Cantarell 11\ngtk-cursor-blink=false\n"
                            "gtk-print-backends=file\n"
                            f"gtk-enable-animations={str(animations).lower()}\n")

        bus = f"unix:path={self.directory}/bus"
        self.env = {
            **{name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ},
            **{name: str(path) for name, path in directories.items()},
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
            # GTK never frees its display or the objects that the display owns. Allocation
            # stacks are costly, and end in GLib, which has no frame pointers. A large quarantine
            # costs page faults.
            "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0:verify_asan_link_order=0:"
                            "quarantine_size_mb=16",
            "AT_SPI_BUS_ADDRESS": bus,
            "DBUS_SESSION_BUS_ADDRESS": bus,
            "DBUS_SYSTEM_BUS_ADDRESS": bus,
            "GDK_BACKEND": "x11",
            "GDK_DEBUG": "gl-disable",
            "GDK_DISABLE": "gl,vulkan",
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            "G_SLICE": "always-malloc",
            "LANG": "C.UTF-8",
            "UBSAN_OPTIONS": "print_stacktrace=1",
        }

    def _start_session(self, xorg, click_to_focus):
        self.env["DISPLAY"], self.touchscreen = (
            xserver.start_xorg(self.spawn, self.directory) if xorg
            else xserver.start_xvfb(self.spawn, self.size))
        if xorg:
            self._cleanup.callback(self.touchscreen.close)
            self._set_monitor("DUMMY0", self.size, "--primary")
        self.screen_size = self.size
        self.x11 = xserver.XClient(self.env["DISPLAY"])
        self._cleanup.callback(self.x11.close)

        (self.directory / "bus.conf").write_text(BUS_CONFIG.format(socket=self.directory / "bus"))
        (self.directory / "openbox.xml").write_text(
            OPENBOX_CONFIG.format(click_context="Client" if click_to_focus else "Desktop"))
        daemon = self.spawn(["dbus-daemon", "--nofork", "--print-address", "--config-file",
                             self.directory / "bus.conf"], stdout=subprocess.PIPE)
        with daemon.stdout:
            self.bus = Bus(daemon.stdout.readline().decode().strip())
        self._cleanup.callback(self.bus.close)

        self.spawn([REGISTRY_DAEMON])
        # Openbox 3.6.1 crashes on a fullscreen window unless GLib uses its own allocator.
        self.spawn(["openbox", "--sm-disable", "--config-file", self.directory / "openbox.xml",
                    "--startup", f"touch {self.directory}/managed"],
                   env={**self.env, "G_SLICE": ""})
        wait_until(self.bus.has_registry, "the accessibility registry")
        wait_until((self.directory / "managed").exists, "the window manager")
        self.move_pointer((0, 0))

    def spawn(self, command, **options):
        """Starts a process that `close` terminates."""
        def stop_process():
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

        null_streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        process = subprocess.Popen(command, **{"env": self.env, **null_streams, **options})
        self._cleanup.callback(stop_process)
        return process

    def run_tool(self, *command, check=True):
        """Runs a tool on this desktop, and returns its standard output."""
        result = subprocess.run(list(map(str, command)), env=self.env, capture_output=True,
                                text=True, timeout=DEFAULT_TIMEOUT_SECONDS)
        assert result.returncode == 0 or not check, f"{command} failed: {result.stderr}"
        return result.stdout

    def launch(self, *args, program=None, env=None, cwd=None, wait=True):
        """Starts Affray, and waits for a window. The home directory persists between launches."""
        if len(args) == 1 and isinstance(args[0], list):
            args = args[0]
        env = {**self.env, "LD_PRELOAD": os.environ.get("AFFRAY_PRELOAD", ""), **(env or {})}
        app = App(self, [program or testenv.get_program_path(), *args], env, cwd)
        self.apps.append(app)
        if wait:
            app.find_window().box
        return app

    def take_screenshot(self, path=None, box=None, stable=True):
        """Returns the screen or `box` as a PIL image. With `stable`, waits until it is constant."""
        def grab_image():
            corners = box and (box.x, box.y, box.x + box.width, box.y + box.height)
            return ImageGrab.grab(corners, xdisplay=self.env["DISPLAY"])

        def sync_and_grab():
            for app in self.apps:
                app.sync_main_loop()
            return grab_image()

        image = wait_until_stable(sync_and_grab, "a stable screen") if stable else grab_image()
        if path:
            image.save(path)
        return image

    def move_pointer(self, *points):
        for point in points:
            self.x11.move_pointer(*point)

    def press_keys(self, *keys):
        """Presses keys in order, in xdotool's syntax: "ctrl+s", "Return", "Escape"."""
        self.run_tool("xdotool", "key", *keys)

    def type_text(self, text):
        self.run_tool("xdotool", "type", "--", text)

    def send_touch(self, kind, finger, point):
        assert self.touchscreen, "Touch needs Desktop(xorg=True)"
        self.touchscreen.send(kind, finger, *(p / s for p, s in zip(point, self.screen_size)))

    def _set_monitor(self, output, size, *placement):
        mode = "test-{}x{}".format(*size)
        if mode not in self._modes:
            self._modes.add(mode)
            h_timings, v_timings = ([n, n + 8, n + 16, n + 40] for n in size)
            self.run_tool("xrandr", "--newmode", mode, h_timings[-1] * v_timings[-1] * 60e-6,
                          *h_timings,
                          *v_timings)
        self.run_tool("xrandr", "--addmode", output, mode)
        self.run_tool("xrandr", "--output", output, "--mode", mode, *placement)
        self._probe_monitors()

    def _probe_monitors(self):
        # The dummy driver updates an output's connection state only on the next query.
        self.run_tool("xrandr", "--query")

    def plug_monitor(self, size=(1920, 1080)):
        """Connects a second monitor, DUMMY1, to the right of the first, and returns its box."""
        assert self.touchscreen, "A second monitor needs Desktop(xorg=True)"
        self._set_monitor("DUMMY1", size, "--right-of", "DUMMY0")
        self.screen_size = self.size[0] + size[0], max(self.size[1], size[1])
        return Box(self.size[0], 0, *size)

    def unplug_monitor(self):
        self.run_tool("xrandr", "--output", "DUMMY1", "--off")
        self._probe_monitors()
        self.screen_size = self.size
