"""Measures Affray and prints Markdown tables. docs/performance.md has the method."""

import argparse
import math
import os
import platform
import random
import re
from pathlib import Path

import board
import commands
import library
import measurements
import response
import scale

PARTS = {"peer": board.compare_with_peer, "crowd": board.measure_crowd,
         "response": response.measure_response, "commands": commands.measure_commands,
         "library": library.measure_library}
OPTIONAL_PARTS = {"scale": scale.measure_scales}


def format_cell(value):
    if isinstance(value, str):
        return value
    if value == math.inf:
        return "timeout"
    if abs(value) < 0.001:
        return "0"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def print_table(title, columns):
    """`columns` maps each heading to its values by row name."""
    rows = dict.fromkeys(row for column in columns.values() for row in column)
    lines = [["", *columns], ["---", *["---:"] * len(columns)],
             *([row, *(format_cell(column.get(row, "")) for column in columns.values())]
               for row in rows)]
    print(f"\n### {title}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)


def describe_machine():
    model = re.search(r"(?m)^model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
            f"{platform.freedesktop_os_release()['PRETTY_NAME']}, load {os.getloadavg()[0]:.1f}")


def main():
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART",
                        help=f"any of {', '.join(PARTS)} (the default), or scale")
    parser.add_argument("--quick", dest="counts", action="store_const", const=measurements.QUICK,
                        default=measurements.FULL, help="take few samples, for a rough idea")
    parser.add_argument("--seed", type=int, default=random.randrange(10000),
                        help="of the generated battles (default: a new one)")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS | OPTIONAL_PARTS):
        parser.error(f"there is no part called {min(unknown)}")

    print(f"{describe_machine()}. Seed {options.seed}.", flush=True)
    for name in options.parts or PARTS:
        for title, columns in (PARTS | OPTIONAL_PARTS)[name](options):
            print_table(title, columns)


if __name__ == "__main__":
    main()
