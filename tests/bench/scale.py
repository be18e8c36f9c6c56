"""A drag at fractional scales, on KWin's software compositor in a window that fills the screen.

GTK has fractional scales from 4.12, so this needs a build such as that of `./dev newest`.
"""

import shutil

import board
import testenv
import workloads
from bench_desktop import HD, BenchDesktop
from measurements import measure_drag
from waiting import wait_until

SCALES = (1, 1.25, 1.5)
SOCKET = "wayland-bench"


def measure_scale(scale, counts):
    with BenchDesktop(HD) as desktop:
        # A copy has no file capabilities, which KWin does not need here and a container may lack.
        compositor = shutil.copyfile(shutil.which("kwin_wayland"), desktop.home / "kwin_wayland")
        compositor.chmod(0o700)
        desktop.spawn([compositor, "--x11-display", desktop.env["DISPLAY"], "--no-lockscreen",
                       "--socket", SOCKET, "--scale", str(scale), "--width",
                       str(round(HD[0] / scale)), "--height", str(round(HD[1] / scale))],
                      env={**desktop.env, "KWIN_COMPOSE": "Q"})
        wait_until((desktop.directory / "run" / SOCKET).exists, "KWin")
        desktop.screen.wait_until_idle(2000)
        desktop.screen.fill_with_active_window()
        desktop.env.update(WAYLAND_DISPLAY=SOCKET, GDK_BACKEND="wayland")

        battle = workloads.DragBattle(desktop.directory, 32)
        path = board.find_drag_path(
            desktop, battle, "--table",
            locate=lambda _, node: tuple(round(scale * value) for value in node.extents.center))
        desktop.start_program([testenv.get_program_path(), "--table", battle.path])
        values = measure_drag(desktop, path, counts)
        desktop.stop_program()
        return values


def measure_scales(options):
    yield "32 figures at 1080p on Wayland, with `--table`", {
        f"{scale:.0%}": measure_scale(scale, options.counts) for scale in SCALES}
