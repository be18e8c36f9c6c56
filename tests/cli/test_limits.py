"""Input at and past each limit."""

import json

import pytest

from program import run_affray, make_battle, make_figure

MIB = 1 << 20


def with_figures(count):
    return json.dumps(make_battle(figures=[make_figure(f"F{n}") for n in range(count)]))


def with_moves(count):
    return json.dumps(make_battle(moves=[{"do": "note"}] * count))


def with_depth(depth):
    return '{"x":' + "[" * (depth - 1) + "]" * (depth - 1) + "," + json.dumps(make_battle())[1:]


def with_keys(count, repeats=0):
    keys = "".join(f'"k{n}":0,' for n in range(count)) + '"last":0,' * repeats
    return '{"x":{' + keys + '"end":0},' + json.dumps(make_battle())[1:]


def with_size(size):
    return json.dumps(make_battle()).ljust(size)


AT_LIMIT = {
    "figures": ("replay", lambda: with_figures(500)),
    "moves": ("replay", lambda: with_moves(20000)),
    "depth": ("replay", lambda: with_depth(32)),
    "size": ("replay", lambda: with_size(32 * MIB)),
    "keys": ("replay", lambda: with_keys(20500)),
    "roster-figures": ("import", lambda: "500 Broo"),
}

PAST_LIMIT = {
    "figures": ("replay", lambda: with_figures(501), "501 figures"),
    "moves": ("replay", lambda: with_moves(20001), "20001 moves"),
    "many-moves": ("replay", lambda: with_moves(83000), "83000 moves"),
    "depth": ("replay", lambda: with_depth(33), "deeper than 32"),
    "bottomless": ("replay", lambda: with_depth(MIB), "deeper than 32"),
    "size": ("replay", lambda: with_size(32 * MIB + 1), "32 MiB"),
    "values": ("replay", lambda: '{"x":[' + "{}," * 10 * MIB + "0]}", "too many values"),
    "keys": ("replay", lambda: with_keys(200000, 200000), "too many values"),
}


@pytest.mark.parametrize("name", AT_LIMIT)
def test_at_limit(name):
    command, make = AT_LIMIT[name]
    result = run_affray(command, "-", stdin=make())

    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("name", PAST_LIMIT)
def test_past_limit(name):
    command, make, message = PAST_LIMIT[name]
    result = run_affray(command, "-", stdin=make())

    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_endless_file():
    result = run_affray("replay", "/dev/zero")

    assert result.returncode == 2
    assert "32 MiB" in result.stderr
