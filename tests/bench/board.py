"""The board in a window: beside the peer, and in a crowd."""

from statistics import median, mode

import chessground
import testenv
import workloads
from bench_desktop import HD, SIZE_NAMES, UHD, BenchDesktop
from measurements import (FRAME_CPU, INPUT_DELAY, LAUNCH, MEMORY, DragPath, measure_animation,
                          measure_drag, measure_idle)

CROWD_SIZE = 200


def get_center(app, node):
    return app.get_screen_box(node).center


def find_drag_path(desktop, battle, *options, locate=get_center):
    """Along the foes' front line, so that the dragged figure previews an attack on each."""
    app = desktop.inspect_affray(*options, battle.path)
    nodes = {node.name: node for node in reversed(app.find_all())}
    points = [locate(app, nodes[name]) for name in battle.targets]
    y = mode(y for _, y in points)
    xs = [point[0] for point in points if point[1] == y]
    return DragPath(locate(app, nodes[battle.dragged]), min(xs), max(xs), y)


def measure_board(desktop, command, path, counts):
    return {LAUNCH: median(desktop.time_launches(command, counts.launches)),
            **measure_idle(desktop, counts), **measure_drag(desktop, path, counts)}


def measure_affray(desktop, figure_count, counts, *options):
    battle = workloads.DragBattle(desktop.directory, figure_count)
    path = find_drag_path(desktop, battle, *options)
    command = [testenv.get_program_path(), *options, battle.path]
    return {**measure_board(desktop, command, path, counts), **measure_animation(desktop, counts)}


def compare_with_peer(options):
    for size in (HD, UHD):
        with BenchDesktop(size) as desktop:
            peer = measure_board(desktop, chessground.prepare_command(desktop),
                                 chessground.get_drag_path(size), options.counts)
            columns = {f"chessground {chessground.VERSION}": peer}
            for name, arguments in (("Affray", ()), ("`--table`", ("--table",))):
                columns[name] = values = measure_affray(desktop, 32, options.counts, *arguments)
                columns[f"{name} ÷ peer"] = {row: values[row] / peer[row]
                                             for row in (LAUNCH, MEMORY, FRAME_CPU, INPUT_DELAY)}
        yield f"32 figures at {SIZE_NAMES[size]}", columns


def measure_crowd(options):
    with BenchDesktop(HD) as desktop:
        yield f"{CROWD_SIZE} figures at 1080p", {
            "Affray": measure_affray(desktop, CROWD_SIZE, options.counts)}
