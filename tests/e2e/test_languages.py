"""The app in other locales: in German, and from right to left."""

import functools
import subprocess

import pytest

import testenv


@pytest.fixture(scope="module")
def use_locale(tmp_path_factory):
    """Compiles a locale, so that it need not be installed, and returns its environment."""
    @functools.cache
    def compile_locale(name):
        testenv.require_tools("localedef")
        directory = tmp_path_factory.mktemp("locale")
        subprocess.run(["localedef", "-i", name, "-f", "UTF-8", directory / f"{name}.UTF-8"],
                       check=True)
        return {"LOCPATH": str(directory), "LANG": f"{name}.UTF-8"}

    return compile_locale


def test_lesson_in_german(desktop, use_locale):
    app = desktop.launch(env=use_locale("de_DE"))
    app.click("Regeln lernen")
    app.find("Herauslösen", "button").do_action()
    app.click("Fortfahren")
    app.wait_for_text("Lassen Sie den Ork den Zwerg")

    app.drag("Wolf", "Zwerg")
    app.wait_for_text("Wolf kann jetzt nicht handeln, weil Ork am Zug ist.")
    app.drag("Ork", "Zwerg")
    app.wait_for_description("Zwerg", "Im Gefecht mit Ork.")


def test_german_print_dialog_at_400_px_width(desktop, use_locale, copy_case):
    app = desktop.launch(copy_case("lines-giant-outset"), env=use_locale("de_DE"))
    app.find("Giant")
    app.press_keys("ctrl+p")
    dialog = app.find_window("Drucken")
    assert dialog.resize(400, 640).width == 400
    dialog.click("Vorschau")
    dialog.wait_for_text("Seite 1 von 1")


def test_rtl_mirrors_window_but_not_board(desktop, use_locale, copy_case):
    def sort_by_x(*names):
        return sorted(names, key=lambda name: app.get_point(name)[0])

    app = desktop.launch(copy_case("lines-giant-outset"), env=use_locale("he_IL"))
    assert sort_by_x("Undo", "Main Menu") == ["Main Menu", "Undo"]
    assert sort_by_x("Board", "Log") == ["Log", "Board"]
    party = [f"Player {number}" for number in range(1, 5)]
    assert sort_by_x(*reversed(party)) == party

    app.drag("Player 1", "Giant")
    app.wait_for_description("Player 1", "Engaged with Giant.")
    assert sort_by_x(*party) == ["Player 2", "Player 3", "Player 1", "Player 4"]
