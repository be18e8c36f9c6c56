"""The include graph of src/ follows the layer order of src/meson.build."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter

import testenv

SOURCE_DIRECTORY = testenv.ROOT / "src"
LAYERS = re.findall(r"subdir\('(\w+)'\)", (SOURCE_DIRECTORY / "meson.build").read_text())
#: The (path, included path) pair of every #include. The first is relative to src/.
INCLUDES = [(str(path.relative_to(SOURCE_DIRECTORY)), included)
            for path in sorted(SOURCE_DIRECTORY.rglob("*.[ch]"))
            for included in re.findall(r'^#include ["<](.+)[">]', path.read_text(), re.MULTILINE)]
PROJECT_INCLUDES = [(path, included) for path, included in INCLUDES
                    if (SOURCE_DIRECTORY / included).exists()]


def get_layer_index(path):
    return LAYERS.index(path.split("/")[0])


def test_no_layer_includes_a_later_layer():
    assert PROJECT_INCLUDES
    assert [(path, included) for path, included in PROJECT_INCLUDES
            if get_layer_index(included) > get_layer_index(path)] == []


def test_no_layer_before_widgets_includes_gtk():
    gtk_users = {path for path, included in INCLUDES
                 if re.match("gtk/|gdk/|gsk/|adwaita", included)}

    assert gtk_users
    assert {path for path in gtk_users if get_layer_index(path) < LAYERS.index("widgets")} == set()


def test_pages_and_app_have_no_include_cycle():
    """A source file and its header count as one node."""
    graph = defaultdict(set)
    for path, included in PROJECT_INCLUDES:
        if get_layer_index(path) >= LAYERS.index("pages") and path[:-2] != included[:-2]:
            graph[path[:-2]].add(included[:-2])

    # This raises CycleError, which names the files.
    assert list(TopologicalSorter(graph).static_order())
