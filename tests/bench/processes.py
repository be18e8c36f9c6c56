"""The CPU time and memory of a process and its descendants, from /proc."""

import ctypes
import re
import time
from pathlib import Path

LIBC = ctypes.CDLL(None)


def read_text(path):
    """Returns "" for a process that has just ended."""
    try:
        return path.read_text()
    except (FileNotFoundError, ProcessLookupError):
        return ""


def list_descendants(pid):
    children = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        if fields := read_text(path).rpartition(")")[2].split():
            children.setdefault(int(fields[1]), []).append(int(path.parent.name))
    pids = [pid]
    for parent in pids:
        pids += children.get(parent, [])
    return pids


def get_cpu_ms(pids):
    def get_process_cpu_ms(pid):
        clock = ctypes.c_int()
        has_ended = LIBC.clock_getcpuclockid(pid, ctypes.byref(clock))
        return 0 if has_ended else time.clock_gettime(clock.value) * 1000

    return sum(map(get_process_cpu_ms, pids))


def get_pss_mib(pids):
    return sum(int(kib) for pid in pids for kib in re.findall(
        r"(?m)^Pss:\s+(\d+)", read_text(Path(f"/proc/{pid}/smaps_rollup")))) / 1024
