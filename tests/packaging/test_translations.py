"""Checks the translations against the current sources. ./dev translations refreshes po/."""

import json
import os
import subprocess

import pytest

import testenv

PO = testenv.ROOT / "po"


def read_list(text):
    return [line for line in text.splitlines() if line and not line.startswith("#")]


LANGUAGES = read_list((PO / "LINGUAS").read_text())


def run_tool(*command):
    result = subprocess.run(command, cwd=testenv.ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("po") / "affray.pot"
    extraction = run_tool("xgettext", "--directory=.",
                          *os.environ["AFFRAY_XGETTEXT_ARGS"].splitlines(),
                          "--files-from", PO / "POTFILES", "--output", path)
    assert extraction.stderr == ""
    return path


def test_potfiles_is_current():
    expected = read_list(run_tool("build-aux/list-potfiles").stdout)
    assert read_list((PO / "POTFILES").read_text()) == expected, "Run ./dev translations"


def test_template_references_every_source(template):
    references = {word for line in template.read_text().splitlines() if line.startswith("#: ")
                  for word in line.split()}
    assert set(read_list((PO / "POTFILES").read_text())) - references == set()


def test_linguas_lists_every_translation():
    assert sorted(LANGUAGES) == sorted(path.stem for path in PO.glob("*.po"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_translation_is_complete_and_placeholders_match(language, template):
    run_tool("msgcmp", "--no-fuzzy-matching", PO / f"{language}.po", template)
    merged = template.with_name(f"{language}.po")
    # The template's flags say which messages are formats, whatever the translation's own say.
    run_tool("msgmerge", "--quiet", PO / f"{language}.po", template, "--output-file", merged)
    run_tool("msgfmt", "--check", "--output-file", os.devnull, merged)


@pytest.mark.parametrize("language", LANGUAGES)
def test_uninstalled_program_loads_translation(language, monkeypatch):
    english = run_tool(testenv.get_program_path(), "replay",
                       testenv.CASES / "open-three-broos.battle").stdout
    monkeypatch.setenv("LANGUAGE", language)
    assert run_tool(testenv.get_program_path(), "replay",
                    testenv.CASES / "open-three-broos.battle").stdout != english


def test_template_has_example_figure_names(template):
    names = {figure["name"] for path in (testenv.ROOT / "ui" / "examples").glob("*.battle")
             for figure in json.loads(path.read_text())["figures"]}
    text = template.read_text()
    assert [name for name in names if f'msgid "{name}"' not in text] == []
