"""The time from each command in the window to its result on the screen, at each size of battle."""

import json
from collections import defaultdict
from statistics import median

import testenv
import workloads
from bench_desktop import HD, BenchDesktop
from measurements import time_change

# The arguments of `Screen.read_row` for a strip that every dialog and page covers.
CENTER_AREA = (0, HD[1] // 2 - 20, HD[0], 40)
# Below the entry, whose cursor blinks.
BLOW_PANEL_AREA = (HD[0] - 300, HD[1] - 170, 290, 40)
IDLE_MS = 300
# A battle at the file's limit would refuse the moves that are timed.
MAX_MOVE_COUNT = 19000


class ResponseTimer:
    """Each `time_` method appends to `samples`, and leaves the battle as it found it."""

    def __init__(self, desktop, path):
        app = desktop.inspect_affray(path)
        self.desktop, self.screen = desktop, desktop.screen
        self.move_count = len(json.loads(path.read_text())["moves"])
        self.caption, self.board = app.get_box(None, "status"), app.get_box("Board")
        self.tabs = {name: app.get_point(name) for name in ("Log", "Figures")}
        self.samples = defaultdict(list)
        self.samples["Launch"] = desktop.time_launches([testenv.get_program_path(), path], 1)

    def time_step(self, row, act, area):
        self.screen.wait_until_idle(IDLE_MS)
        self.samples[row].append(time_change(self.screen, act, *area))
        self.screen.wait_until_idle(IDLE_MS)

    def time_keys(self, row, *keys, area=None):
        self.time_step(row, lambda: self.screen.press_keys(*keys), area or self.caption)

    def time_action(self, row, *action):
        self.time_step(row, lambda: self.desktop.activate_action(*action), CENTER_AREA)

    def press_keys(self, *keys):
        self.screen.press_keys(*keys)
        self.screen.wait_until_idle(IDLE_MS)

    def click(self, point):
        self.screen.move_pointer(point)
        self.screen.set_button(True)
        self.screen.set_button(False)

    def time_history(self, count):
        for _ in range(count):
            self.time_keys("Undo", "Control_L", "z")
        for _ in range(count):
            self.time_keys("Redo of a move", "Control_L", "y")

    def time_blow(self):
        self.press_keys("Shift_L", "space")
        self.time_keys("Open the blow panel", "b", area=BLOW_PANEL_AREA)
        self.time_keys("Type an amount", "1", area=BLOW_PANEL_AREA)
        self.time_keys("Apply a blow", "Return", area=BLOW_PANEL_AREA)
        self.press_keys("Control_L", "z")
        self.press_keys("Escape")

    def time_group(self):
        x, y, width, height = self.board
        self.screen.move_pointer((x + 2, y + height - 2))
        self.screen.set_button(True)
        self.time_step("Select every figure",
                       lambda: self.screen.move_pointer((x + width - 2, y + 2)), self.caption)
        self.screen.set_button(False)
        self.time_keys("Pick up that group", "Return", area=CENTER_AREA)
        self.press_keys("Escape")
        self.press_keys("Escape")
        self.time_action("A whole side escapes", "end-battle", "'foes'")
        self.time_keys("Undo that", "Control_L", "z")

    def time_pages(self):
        self.time_step("The Figures tab", lambda: self.click(self.tabs["Figures"]), CENTER_AREA)
        self.click(self.tabs["Log"])
        self.time_action("Why?", "why", f"uint32 {self.move_count}")
        self.desktop.activate_action("back")
        self.time_action("Open a lesson", "lesson", "'whole-fight'")
        self.time_keys("Its next step", "Page_Down", area=(0, HD[1] - 120, HD[0], 100))
        self.desktop.activate_action("back")
        self.time_action("Open a puzzle", "practice", "'open'")
        self.desktop.activate_action("back")
        self.time_action("The table view", "table-view")

    def time_dialogs(self):
        for row, action in (("A figure's dialog", ("edit-figure", "0")),
                            ("Reinforcements", ("reinforce",)), ("The export dialog", ("export",))):
            self.time_action(row, *action)
            self.press_keys("Escape")


def measure_response(options):
    columns = {}
    with BenchDesktop(HD) as desktop:
        for heading, _, path in workloads.list_battles(desktop.directory, options.seed,
                                                       MAX_MOVE_COUNT):
            timer = ResponseTimer(desktop, path)
            timer.time_history(options.counts.actions)
            timer.time_dialogs()
            timer.time_blow()
            timer.time_group()
            timer.time_pages()
            columns[heading] = {row: median(times) for row, times in timer.samples.items()}
    yield "Response in the window, ms", columns
