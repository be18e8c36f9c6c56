"""Measurements of the program on a BenchDesktop. Each returns values by the name of their row."""

import math
import random
from collections import namedtuple
from itertools import pairwise

import processes
from screen import get_time

POINTER_HZ = 120
# Half the width of the row of pixels that is watched around the pointer.
PROBE_RADIUS = 200

LAUNCH, MEMORY = "Launch to a visible board, ms", "Memory (PSS), MiB"
FRAME_CPU, INPUT_DELAY = "CPU a frame, ms", "Input to pixels, p95, ms"

# The piece at `home` is dragged back and forth between `x0` and `x1`, at `y`.
DragPath = namedtuple("DragPath", "home x0 x1 y")
SampleCounts = namedtuple("SampleCounts", "launches idle_ms sweeps jumps actions")
FULL = SampleCounts(launches=7, idle_ms=2000, sweeps=2, jumps=40, actions=5)
QUICK = SampleCounts(launches=1, idle_ms=1000, sweeps=1, jumps=10, actions=3)
SWEEP_DURATION_MS = 3000
MIN_PAUSE_MS = 90


def get_percentile_95(values):
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def measure_idle(desktop, counts):
    desktop.screen.record_frames(get_time() + counts.idle_ms, [])
    frames = desktop.screen.record_frames(get_time() + counts.idle_ms, [])
    return {MEMORY: processes.get_pss_mib(desktop.list_pids()), "Frames while idle": len(frames)}


def time_change(screen, act, *area):
    """Times `act` until a pixel changes in `area`, the arguments of `Screen.read_row`."""
    screen.wait_until_idle(150)
    # The input must not be synchronized with the program's frames.
    screen.record_frames(get_time() + random.uniform(0, 50), [])
    before, start = screen.read_row(*area), get_time()
    act()
    while screen.wait_for_damage(start + 10000):
        if screen.read_row(*area) != before:
            return get_time() - start
    raise AssertionError(f"No pixel changed in {area}")


def measure_animation(desktop, counts):
    """Undoes and redoes the last move, whose beats pause in between."""
    screen, intervals = desktop.screen, []
    for key in counts.sweeps * ("z", "y"):
        screen.wait_until_idle(500)
        screen.press_keys("Control_L", key)
        frames = screen.record_frames(get_time() + 2000, [])
        intervals += [later - earlier for earlier, later in pairwise(frames)
                      if later - earlier < MIN_PAUSE_MS]
    return {"Frames a second in a peel-off": len(intervals) * 1000 / sum(intervals)}


def measure_drag(desktop, path, counts):
    screen, pids = desktop.screen, desktop.list_pids()
    home, x0, x1, y = path
    screen.move_pointer(home)
    screen.wait_until_idle()
    screen.set_button(True)
    screen.wait_until_idle()
    screen.move_pointer((x0, y))

    intervals, cpu_ms, step_count = [], 0, SWEEP_DURATION_MS * POINTER_HZ // 1000
    for _ in range(counts.sweeps):
        screen.wait_until_idle()
        cpu_ms -= processes.get_cpu_ms(pids)
        frames, start = [], get_time()
        for step in range(1, step_count + 1):
            screen.move_pointer((x0 + (x1 - x0) * step / step_count, y))
            screen.record_frames(start + step * 1000 / POINTER_HZ, frames)
        cpu_ms += processes.get_cpu_ms(pids)
        intervals += [later - earlier for earlier, later in pairwise(frames)]
        x0, x1 = x1, x0

    def time_jump(x):
        left = min(max(x - PROBE_RADIUS, 0), desktop.size[0] - 2 * PROBE_RADIUS)
        return time_change(screen, lambda: screen.move_pointer((x, y)), left, y, 2 * PROBE_RADIUS)

    delays = [time_jump((x1, x0)[index % 2]) for index in range(counts.jumps)]
    screen.press_keys("Escape")
    screen.set_button(False)
    screen.wait_until_idle()
    return {"Frames a second in a drag": len(intervals) * 1000 / sum(intervals),
            FRAME_CPU: cpu_ms / (len(intervals) + counts.sweeps),
            INPUT_DELAY: get_percentile_95(delays)}
