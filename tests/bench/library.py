"""The library with a large bestiary: its import, completion, and the start-up with it."""

import csv
import math
import random
import shutil
import statistics
from pathlib import Path

import processes
import testenv
from bench_desktop import APPLICATION_ID, APPLICATION_PATH, HD, BenchDesktop
from gi.repository import GLib
from measurements import time_change
from screen import get_time

CREATURE_COUNTS = (50, 500, 5000)
CREATURES_PER_FILE = 250
NOTES_LENGTH = 1000
SYLLABLES = ("ba", "bro", "gor", "ka", "lin", "mu", "ork", "ra", "sha", "tro", "ul", "zi")
# They make each key of `measure_completion` change the matches, in a library of any size.
COMPLETED_NAMES = ("Broka", "Brozi", "Bromu")
# The left, top, width and height of an area that the completion covers.
COMPLETION_AREA = (70, 190, 200, 300)


class LibraryDesktop(BenchDesktop):
    """Keeps the files in `library_copy`, if that is set, across launches."""

    library_copy = None

    @property
    def library_directory(self):
        return Path(self.env["XDG_DATA_HOME"], "affray", "library")

    def stop_program(self):
        super().stop_program()
        if self.library_copy:
            shutil.copytree(self.library_copy, self.library_directory)

    def time_main_loop(self):
        """Times a call that the program answers from its main loop."""
        start = get_time()
        self.bus.connection.call_sync(
            APPLICATION_ID, f"/{APPLICATION_PATH}", "org.gtk.Actions", "List", None, None, 0, -1)
        return get_time() - start

    def open_file(self, path):
        self.bus.connection.call_sync(
            APPLICATION_ID, f"/{APPLICATION_PATH}", "org.freedesktop.Application", "Open",
            GLib.Variant("(asa{sv})", ([path.as_uri()], {})), None, 0, -1)


def write_bestiary(path, creature_count, seed):
    generator, names = random.Random(seed), set(COMPLETED_NAMES)
    while len(names) < creature_count:
        names.add("".join(generator.choices(SYLLABLES, k=4)).title())
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([
            ("Name", "HP", "SR", "Notes"),
            *((name, generator.randint(1, 99), generator.randint(1, 12),
               " ".join(generator.choices(SYLLABLES, k=NOTES_LENGTH))[:NOTES_LENGTH])
              for name in sorted(names))])


def time_step(desktop, act, is_done):
    """Returns the duration of `act` until `is_done()`, and the longest stall of the main loop."""
    start, stalls = get_time(), [0]
    act()
    while not is_done():
        assert get_time() < start + 60000, "The step does not finish"
        stalls.append(desktop.time_main_loop())
        desktop.screen.wait_for_damage(get_time() + 10)
    return get_time() - start, max(stalls)


def measure_import(desktop, bestiary, creature_count):
    screen = desktop.screen
    desktop.start_program([testenv.get_program_path()])
    desktop.activate_action("library")
    screen.wait_until_idle(1000)

    def read_center():
        return screen.read_row(HD[0] // 2 - 200, HD[1] // 2 - 100, 400, 200)

    def is_stored():
        paths = list(desktop.library_directory.glob("creatures/*.battle"))
        return len(paths) == math.ceil(creature_count / CREATURES_PER_FILE)

    before, cpu_ms = read_center(), -processes.get_cpu_ms(desktop.list_pids())
    reading = time_step(desktop, lambda: desktop.open_file(bestiary),
                        lambda: read_center() != before)
    screen.wait_until_idle(1000)
    storing = time_step(desktop, lambda: screen.press_keys("Alt_L", "a"), is_stored)
    cpu_ms += processes.get_cpu_ms(desktop.list_pids())
    return {"Import: until the preview": reading[0], "Import: from Add until on disk": storing[0],
            "Import: longest stall": max(reading[1], storing[1]), "Import: CPU in all": cpu_ms}


def measure_completion(desktop, counts):
    screen, delays = desktop.screen, []
    desktop.activate_action("new-battle")
    screen.wait_until_idle(1000)
    cpu_ms = -processes.get_cpu_ms(desktop.list_pids())
    for _ in range(counts.actions):
        screen.press_keys("b")
        screen.press_keys("r")
        screen.press_keys("o")
        # Each of these keys changes the matches.
        delays += [time_change(screen, lambda key=key: screen.press_keys(key), *COMPLETION_AREA)
                   for key in ("k", "BackSpace", "z", "BackSpace")]
        for _ in range(3):
            screen.press_keys("BackSpace")
    screen.wait_until_idle()
    cpu_ms += processes.get_cpu_ms(desktop.list_pids())
    return {"Completion: a key, median": statistics.median(delays),
            "Completion: a key, maximum": max(delays),
            "Completion: CPU a key": cpu_ms / (10 * counts.actions)}


def measure_bestiary(creature_count, options):
    with LibraryDesktop(HD) as desktop:
        bestiary = desktop.home / "bestiary.csv"
        write_bestiary(bestiary, creature_count, options.seed)
        values = measure_import(desktop, bestiary, creature_count)
        desktop.library_copy = shutil.copytree(desktop.library_directory, desktop.home / "library")
        values["Launch to the start page"] = statistics.median(
            desktop.time_launches([testenv.get_program_path()], options.counts.actions))
        values |= measure_completion(desktop, options.counts)
        desktop.stop_program()
    return values


def measure_library(options):
    yield "The library, by its number of creatures, ms", {
        f"{count:,}": measure_bestiary(count, options) for count in CREATURE_COUNTS}
