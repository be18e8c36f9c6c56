"""The command line, at the usual size, far beyond it, and at the file format's limits."""

import math
import subprocess
import tempfile
from pathlib import Path
from statistics import median

import testenv
import workloads
from screen import get_time

TIMEOUT_SECONDS = 10
TIMEOUT_STATUS = 124
EXPORTS = {"Snapshot as PDF": ["out.pdf"], "Snapshot as PNG": ["out.png"],
           "Storyboard": ["out.pdf", "--storyboard"],
           "Engagement sheet": ["out.pdf", "--engagement-sheet"]}


def time_command(arguments, directory, max_run_count):
    """Returns the median duration. A slow command runs only once."""
    durations = []
    while len(durations) < max_run_count and sum(durations) < 2000:
        start = get_time()
        # The timeout argument of subprocess would poll, and round the duration up.
        result = subprocess.run(["timeout", str(TIMEOUT_SECONDS), testenv.get_program_path(),
                                 *arguments], cwd=directory, stdout=subprocess.DEVNULL)
        if result.returncode == TIMEOUT_STATUS:
            return math.inf
        result.check_returncode()
        durations.append(get_time() - start)
    return median(durations)


def measure_commands(options):
    columns = {}
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        for heading, figure_count, path in workloads.list_battles(directory, options.seed):
            (directory / "roster.csv").write_text(workloads.make_roster(figure_count))
            commands = {"Replay": ["replay", path], "Import": ["import", "roster.csv"],
                        **{row: ["export", path, "--output", *arguments]
                           for row, arguments in EXPORTS.items()}}
            columns[heading] = {row: time_command(arguments, directory, options.counts.launches)
                                for row, arguments in commands.items()}
    yield "The command line, ms", columns
