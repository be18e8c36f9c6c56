"""Rosters past each limit are refused within a cap on memory and processor time."""

import os
import resource
import subprocess
from pathlib import Path

import pytest

import testenv
from workbooks import format_ods_cell, format_ods_row, make_archive, make_ods, make_xlsx

MIB = 1 << 20
MEMORY_CAP_MIB = 512
CPU_CAP_SECONDS = 10
#: AddressSanitizer reserves terabytes of address space, keeps freed memory, and is slow.
IS_SANITIZED = b"__asan_init" in Path(testenv.get_program_path()).read_bytes()
HEADER = [["Name", "HP"]]

CASES = {
    "bytes": (lambda: "\n" * (16 * MIB + 1), "16 MiB"),
    "count": (lambda: "99999999999999999999 Broo", "500 figures"),
    "figures": (lambda: "name,hp\n" + "a,1\n" * 501, "Row 502"),
    "notes": (lambda: "name,notes\nBroo," + "x" * 10001, "at most 10000"),
    "lines": (lambda: "\n" * 16 * MIB, "200000 lines"),
    "line": (lambda: "(" * 16 * MIB, "8192 bytes"),
    "free-text": (lambda: ("Ann\n" + ("AC 1 " + "x" * 8000 + "\n") * 300), "2 MiB"),
    "rows": (lambda: "name,hp\n" + "a,1\n" * (4 * MIB - 2), "50000 rows"),
    "columns": (lambda: "name,hp\na" + ",1" * (8 * MIB - 8), "1024 columns"),
    "cells": (lambda: "name,hp\n" + ("a" + "," * 1000 + "1\n") * 16000, "2000000 cells"),
    "json-depth": (lambda: '{"a":' * MIB, "32 levels"),
    "json-brackets": (lambda: '{"a":' + "[" * 15 * MIB, "32 levels"),
    "yaml-depth": (lambda: "name: a\nb:\n" + "- " * MIB, "32 levels"),
    "yaml-brackets": (lambda: "name: a\nb: " + "[" * 15 * MIB, "32 levels"),
    "json-values": (lambda: '{"a":[' + "0," * 7 * MIB + "0]}", "1000000 values"),
    "yaml-values": (lambda: "name: a\nb:\n- [" + "0,\n  " * 3 * MIB + "0]", "1000000 values"),
    # libfyaml 0.7 reaches the limit on tokens first, and 0.9 the one on values.
    "json-item": (lambda: '[{"a":[' + "0," * 7 * MIB + "0]}]", "can have at most"),
    "yaml-aliases": (lambda: "name: a\nl0: &l0 [x]\n" + "".join(
        f"l{n + 1}: &l{n + 1} [*l{n}, *l{n}]\n" for n in range(60)), "aliases"),
    "blocks": (lambda: "```statblock\n```\n" * 500000, "25000 blocks"),
    "inflated": (lambda: make_xlsx({"a": "<!-- -->" * 13 * MIB}), "96 MiB"),
    "xml-depth": (lambda: make_xlsx({"a": "<a>" * MIB}), "64 levels"),
    "members": (lambda: make_archive({str(n): "" for n in range(5001)}), "5000 files"),
    "sheets": (lambda: make_ods({str(n): [] for n in range(101)}), "100 sheets"),
    "shared-string": (lambda: make_xlsx({"a": HEADER + [["x" * MIB]] * 100}), "64 MiB"),
    "merged-range": (lambda: make_xlsx({"a": HEADER + [["a"]] * 3000}, merged=["A2:XFD9999"]),
                     "2000000 cells"),
    "repeated-row": (lambda: make_ods({"a": format_ods_row(format_ods_cell("a"), 10 ** 12)}),
                     "50000 rows"),
    "repeated-cell": (lambda: make_ods({"a": format_ods_row(
        format_ods_cell("a", 'table:number-columns-repeated="999999999"'))}), "1024 columns"),
}


def apply_caps():
    seconds = CPU_CAP_SECONDS * (10 if IS_SANITIZED else 1)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP_MIB * MIB, MEMORY_CAP_MIB * MIB))


@pytest.mark.parametrize("name", CASES)
def test_refusal_within_caps(name):
    make_input, message = CASES[name]
    data = make_input()
    options = f"quarantine_size_mb=16:hard_rss_limit_mb={2 * MEMORY_CAP_MIB}"
    result = subprocess.run([testenv.get_program_path(), "import", "-"], capture_output=True,
                            input=data.encode() if isinstance(data, str) else data,
                            env={**os.environ, "ASAN_OPTIONS": options}, preexec_fn=apply_caps)

    assert (result.returncode, result.stdout) == (2, b"")
    assert message in result.stderr.decode()
