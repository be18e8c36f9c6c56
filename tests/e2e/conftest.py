"""Fixtures for the end-to-end tests. desktop.py and app.py document their API.

A marker overrides `Desktop`'s arguments:

    @pytest.mark.desktop(size=(1920, 1080), xorg=True)
"""

import os
import re
import shutil
from pathlib import Path

import pytest

import testenv

TOOLS = ("Xvfb", "xdotool", "xprop", "openbox", "dbus-daemon", "/usr/libexec/at-spi2-registryd")


def pytest_configure(config):
    config.addinivalue_line("markers", "desktop(**arguments): how to set up the test's desktop")


def pytest_pycollect_makemodule():
    testenv.require_tools(*TOOLS, modules=("gi", "PIL", "Xlib"))


@pytest.fixture
def desktop(request):
    """A new Desktop. A warning or a crash of an app on it fails the test."""
    from desktop import Desktop
    from xserver import XORG

    marker = request.node.get_closest_marker("desktop")
    arguments = marker.kwargs if marker else {}
    if arguments.get("xorg"):
        testenv.require_tools(XORG, "xrandr")

    failures = request.session.testsfailed
    with Desktop(**arguments) as desktop:
        yield desktop
        if request.session.testsfailed > failures and "G_TEST_BUILDDIR" in os.environ:
            name = re.sub(r"\W+", "-", request.node.name)
            path = Path(os.environ["G_TEST_BUILDDIR"], f"failed-{name}.png")
            desktop.take_screenshot(path, stable=False)
            print(f"The screen at the failure: {path}")


@pytest.fixture
def copy_case(desktop):
    """Copies a battle of tests/cases to the home directory, where it may be overwritten."""
    return lambda name: Path(shutil.copy(testenv.CASES / f"{name}.battle", desktop.home))
