"""The Python tests' environment: the program under test, the cases and external tools."""

import importlib.util
import os
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "cases"


def get_program_path():
    """The path of the program under test."""
    if not os.environ.get("AFFRAY"):
        raise RuntimeError("Set AFFRAY to the path of the affray program, as `meson test` does")
    return os.path.abspath(os.environ["AFFRAY"])


def require_tools(*programs, modules=()):
    """Skips the test if a tool is missing, or fails it under `./dev test`, which installs all."""
    import pytest

    missing = [name for name in programs if not shutil.which(name)]
    missing += [name for name in modules if not importlib.util.find_spec(name)]
    if missing:
        reason = f"Not installed: {', '.join(missing)}"
        if os.environ.get("AFFRAY_REQUIRE_TOOLS"):
            pytest.fail(reason)
        pytest.skip(reason, allow_module_level=True)
