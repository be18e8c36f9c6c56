"""Code outside src/rules reads a rule set's descriptor and never compares its id."""

import pathlib
import re

import pytest

SOURCE_DIRECTORY = pathlib.Path(__file__).resolve().parents[2] / "src"
ID = r"AFFRAY_(?:RULE_SET_\w+|DEFAULT_RULE_SET)"
COMPARISON_PATTERN = re.compile(rf"(?:[=!]=|\bcase)\s*{ID}|{ID}\s*[=!]=")


@pytest.mark.parametrize(
    "code", ["set ==\n  AFFRAY_RULE_SET_A", "AFFRAY_RULE_SET_A != set", "case AFFRAY_RULE_SET_A:"]
)
def test_pattern_matches_comparison(code):
    assert COMPARISON_PATTERN.search(code)


def test_no_id_is_compared_outside_rules():
    paths = [path for path in SOURCE_DIRECTORY.rglob("*.[ch]") if path.parent.name != "rules"]
    assert paths
    assert [path for path in paths if COMPARISON_PATTERN.search(path.read_text())] == []
