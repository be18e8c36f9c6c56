"""Runs the program as a shell would, with no display."""

import json
import os
import subprocess

import testenv

SAMPLES = testenv.ROOT / "tests" / "storage" / "samples"


def run_affray(*arguments, stdin="", stdout=subprocess.PIPE, env=None):
    """`stdin` is text, or a value to serialize as JSON."""
    def run_program(**variables):
        return subprocess.run([testenv.get_program_path(), *arguments], encoding="utf-8",
                              input=stdin if isinstance(stdin, str) else json.dumps(stdin),
                              stdout=stdout, stderr=subprocess.PIPE, env={**headless, **variables})

    headless = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    headless |= env or {}
    # Matching a leak against lsan.supp would load all debug information, which takes as long as an
    # export. So only a run that is repeated after a sanitizer's report has symbols.
    result = run_program(ASAN_OPTIONS=f"symbolize=0:{headless.get('ASAN_OPTIONS', '')}")
    if "Sanitizer" in result.stderr:
        result.stderr += run_program().stderr
    return result


def make_figure(name, side="party", **keys):
    return {"id": name.lower(), "name": name, "side": side, "line": "front", **keys}


def make_battle(**keys):
    return {"format": 1, "rules": {"set": "lines"},
            "figures": [make_figure("Ann"), make_figure("Ork", "foes")], **keys}
