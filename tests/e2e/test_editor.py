"""The New Battle page."""

import json
import re
from pathlib import Path

import pytest

from steps import confirm_roster, choose_file, set_clipboard, enter_lines, click_button
from waiting import wait_until


def open_editor(desktop, roster=None):
    if roster:
        (desktop.home / "roster.txt").write_text(roster)
    app = desktop.launch(*[desktop.home / "roster.txt"] if roster else [])
    if roster:
        confirm_roster(app)
        app.find(re.compile("^Menu for"))
    else:
        app.press_keys("ctrl+n")
        app.find("Foes", "text box")
    return app


def read_data_file(desktop, pattern):
    paths = list(Path(desktop.env["XDG_DATA_HOME"], "affray").glob(pattern))
    return json.loads(paths[0].read_text()) if paths else None


def wait_for_battle(app):
    app.find("Round 1")
    return wait_until(lambda: read_data_file(app.desktop, "drafts/*/newest.battle"),
                      "the battle's draft")


def format_side(battle, side):
    """"Ann Bo | Cid | Dag" is the front line, the back line and the reserve."""
    figures = [f for f in battle["figures"] if f["side"] == side]
    return " | ".join(" ".join(f["name"] for f in figures if f.get("line", "front") == line)
                      for line in ("front", "back", "reserve")).strip()


def wait_for_side(app, side, expected):
    def read_side():
        setup = read_data_file(app.desktop, "set-up.battle")
        return setup and format_side(setup, side)

    wait_until(lambda: read_side() == expected, lambda: f"{read_side()!r} to be {expected!r}")


def test_setup_from_saved_party_in_five_actions(desktop):
    name = "<b>R&D</b> 100%s"
    app = open_editor(desktop, "Party:\nAnn\nBo")
    app.click("Save Party")
    app.find("Name", "text box")
    enter_lines(app, name)
    app.wait_for_removal("Name")
    app.wait_for_text("Saved “")
    app.click("Party Menu")
    app.find("Remove All", "menu item").do_action()
    wait_for_side(app, "party", "|  |")
    app.press_keys("Escape")
    app.quit()

    app = desktop.launch()
    actions = [lambda: click_button(app, "New Battle"),
               lambda: app.click(name, "list item"),
               lambda: app.type_text("3 Broo"),
               lambda: click_button(app, "Start")]
    for action in actions:
        action()

    battle = wait_for_battle(app)
    assert len(actions) <= 5
    assert format_side(battle, "party") == "Ann Bo |  |"
    assert format_side(battle, "foes") == "Broo 1 Broo 2 Broo 3 |  |"


def test_next_battle_keeps_prepared_party_members(desktop):
    app = open_editor(desktop, "Party:\nAnn\nFoes:\nOrk")
    click_button(app, "Start")
    wait_for_battle(app)
    app.press_keys("ctrl+n")
    app.find("Foes", "text box")
    enter_lines(app, "Troll")
    app.press_keys("alt+p")
    enter_lines(app, "Guide", "Ann")
    app.click("Back")

    app.click("Main Menu")
    app.find("Next Battle…", "menu item").do_action()
    wait_for_side(app, "party", "Ann Guide |  |")
    wait_for_side(app, "foes", "Troll |  |")


def test_setup_by_keyboard(desktop):
    app = open_editor(desktop)
    enter_lines(app, "2 Broo", "Mistake")
    app.press_keys("ctrl+z", "ctrl+Return")
    app.find("The party needs at least one figure.")
    enter_lines(app, "Ann", "Bo")

    app.press_keys("Tab")
    # Newer versions of GTK stop at a row before its menu button.
    wait_until(lambda: all(node.role != "text box" for node in app.list_focused()),
               "the focus to move")
    if any(node.role == "list item" for node in app.list_focused()):
        app.press_keys("Tab")
    app.press_keys("Return")
    app.find("Edit Figure…", "menu item")
    app.press_keys("Return")
    app.find_window("Edit Figure").focus()
    app.press_keys("alt+m")
    app.type_text("14")
    app.press_keys("alt+r")
    enter_lines(app, "5")
    app.wait_for_description("Ann", "14/14 HP · SR 5")

    app.find_window().focus()
    app.press_keys("Return")
    app.find("Move Later", "menu item")
    app.press_keys("t")
    wait_for_side(app, "party", "Bo Ann |  |")
    app.wait_for_removal("Move Later")

    app.press_keys("alt+r")
    app.find("Title", "text box")
    app.press_keys("alt+t")
    app.type_text("The Ford")
    app.press_keys("Tab", "Tab", "space", "alt+e", "alt+m")
    app.type_text("2")
    app.press_keys("ctrl+Return")

    battle = wait_for_battle(app)
    assert (battle["title"], battle["initiative"]) == ("The Ford", "foes")
    assert (battle["rules"]["set"], battle["rules"]["max-opponents"]) == ("open", 2)
    assert format_side(battle, "foes") == "Broo 1 Broo 2 |  |"


@pytest.mark.desktop(xorg=True)
def test_arrange_by_mouse_and_touch(desktop):
    app = open_editor(desktop, "Party:\nAnn\nBo\nCid\nFoes:\nOrk")
    board = app.find_scope("Board")

    def drop_in_line(name, slot, finger=None):
        grab = board.grab_pointer(name, finger).move_by(60, 0, steps=1)
        grab.move_to((app.get_point("Board")[0] - 150,
                      board.get_point(re.compile(slot))[1])).release()

    board.drag("Ann", "Cid")
    wait_for_side(app, "party", "Bo Cid Ann |  |")
    drop_in_line("Bo", "Party.*[Bb]ack")
    wait_for_side(app, "party", "Cid Ann | Bo |")
    drop_in_line("Cid", "Party.*[Rr]eserve", finger=1)
    wait_for_side(app, "party", "Ann | Bo | Cid")

    board.drag("Ann", "Ork")
    drop_in_line("Ann", "Party.*[Bb]ack")
    app.find("The front line needs at least one figure.")
    board.drag("Ann", "Bo", finger=1)
    wait_for_side(app, "party", "Bo | Ann | Cid")


def test_valid_and_invalid_rosters(desktop):
    app = open_editor(desktop)
    set_clipboard(desktop, b"name\thp\nOrk\t7\nTroll\tlots\n")
    app.press_keys("ctrl+v")
    app.wait_for_text("Row 3: The hit points are “lots”")

    invalid_path = desktop.home / "latin-1.csv"
    invalid_path.write_bytes(b"name\nOrk\nG\xe9ant\n")
    app.click("Foes Menu")
    app.find("Open Roster…", "menu item").do_action()
    choose_file(app, "Open Roster", invalid_path)
    app.find(re.compile("Nothing was added from “latin-1.csv”.*UTF-8"))
    assert not app.find_all("Ork")

    names = ["<b>R&D</b>", "100%s", "غول", "山の鬼"]
    set_clipboard(desktop, "\n".join(names).encode())
    app.find_window().focus()
    app.click("Party", "text box")
    app.press_keys("ctrl+v")
    for name in names:
        app.find(name, "label")
    wait_for_side(app, "party", " ".join(names) + " |  |")


def test_incomplete_setup_persists(desktop):
    app = open_editor(desktop)
    enter_lines(app, "2 Broo")
    app.type_text("Tro")
    app.press_keys("Escape")
    app.click("Back")
    click_button(app, "New Battle")
    app.find("Broo 2")
    enter_lines(app, "ll")
    wait_for_side(app, "foes", "Broo 1 Broo 2 Troll |  |")

    app.click("Undo")
    wait_for_side(app, "foes", "Broo 1 Broo 2 |  |")
    app.click("Redo")
    wait_for_side(app, "foes", "Broo 1 Broo 2 Troll |  |")

    app.kill()
    open_editor(desktop).find("Troll", "list item")


def test_unentered_text_survives_quitting(desktop):
    app = open_editor(desktop)
    app.type_text("2 Tro")
    app.sync_main_loop()
    app.quit()

    app = open_editor(desktop)
    enter_lines(app, "ll")
    wait_for_side(app, "foes", "Troll 1 Troll 2 |  |")


def test_color_and_ground_are_painted_and_saved(desktop):
    def wait_for_pixels(rgb, count):
        def count_pixels():
            image = app.find_window().take_screenshot(stable=False).convert("RGB")
            return sum(n for n, color in image.getcolors(image.width * image.height)
                       if color == rgb)

        wait_until(lambda: count_pixels() >= count, f"{count} pixels of {rgb}")

    def select_ground(index):
        app.click("Ground", "combo box")
        app.find("Parchment")
        app.press_keys("Home", *["Down"] * index, "Return")

    app = open_editor(desktop, "Troll\nParty:\nAnn")
    app.click("Troll", "list item")
    app.find_window("Edit Figure").focus()
    app.press_keys("alt+l")
    app.click("Magenta", "label")
    app.click(re.compile("Save$"), "button")
    app.wait_for_removal("Edit Figure")
    app.find_window().focus()
    app.press_keys("alt+r")
    select_ground(1)
    wait_for_pixels((0x1c, 0x3d, 0x2f), 50000)
    app.press_keys("ctrl+Return")

    battle = wait_for_battle(app)
    troll = next(figure for figure in battle["figures"] if figure["name"] == "Troll")
    assert (battle["ground"], troll["color"], troll["size"]) == ("felt", "magenta", "large")
    wait_for_pixels((0xbb, 0x2f, 0x7d), 2000)

    app.click("Rules")
    select_ground(2)
    wait_for_pixels((0x39, 0x38, 0x36), 50000)
    wait_until(lambda: read_data_file(desktop, "drafts/*/newest.battle")["ground"] == "stone",
               "the draft to have the new ground")


def test_figure_menu_narrow_window_and_dialog_lifetime(desktop, copy_case):
    app = open_editor(desktop, "Ork\nTroll\nParty:\nAnn")
    app.click("Menu for Troll")
    app.click("Remove", "menu item")
    wait_for_side(app, "foes", "Ork |  |")
    app.click("Ork", "button", button=3)
    app.click("Remove", "menu item")
    wait_for_side(app, "foes", "|  |")

    assert app.find_window().resize(360, 640).width == 360
    click_button(app, "Show Board")
    app.find("Ann", "button")
    app.find_window().resize(1280, 800)

    # A dialog closes with its page.
    app.click("Save Party")
    app.find("Name", "text box")
    desktop.launch(copy_case("lines-giant-outset"), wait=False)
    app.find("Giant")
    wait_until(lambda: len(app.list_windows()) == 1, "the dialog to close")
    app.quit()
