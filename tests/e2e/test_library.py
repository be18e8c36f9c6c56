"""The library: live parties, encounters and creatures."""

import json
import re
from pathlib import Path

from steps import choose_file, click_button, confirm_roster, enter_lines, limit_actions
from waiting import wait_until

HEROES = "Vasana 12hp SR 5, Harl 15hp SR 6, Élodie 11hp SR 4, Tobrin 19hp SR 7, Wen 9hp SR 3"


def get_library_directory(desktop):
    return Path(desktop.env["XDG_DATA_HOME"], "affray", "library")


def read_figures(desktop, kind):
    """Returns the stored figures of all items of a kind, by name."""
    return {figure["name"]: figure
            for path in get_library_directory(desktop).glob(f"{kind}/*.battle")
            for figure in json.loads(path.read_text())["figures"]}


def list_draft_rule_sets(desktop):
    return [json.loads(path.read_text())["rules"]["set"]
            for path in get_library_directory(desktop).parent.glob("drafts/*/newest.battle")]


def wait_for_hit_points(desktop, name, expected):
    wait_until(lambda: read_figures(desktop, "parties").get(name, {}).get("hp") == expected,
               f"{name} to have {expected} hit points in the library")


def enter_name(app, name):
    app.find("Name", "text box")
    enter_lines(app, name)
    app.wait_for_removal("Name")
    app.find_window().focus()


def activate_menu_item(app, menu, label):
    app.click(menu)
    app.find(label, "menu item").do_action()


def apply_damage(app, name, amount):
    app.click(name, "button", button=3)
    app.find(f"−{amount}").do_action()


def undo_from_toast(app, title):
    app.find(title, "label")
    app.press_keys("alt+u")


def test_prepared_encounter_starts_with_wounded_party(desktop):
    app = desktop.launch()
    with limit_actions(app, 6) as user:
        user.press_keys("ctrl+n")
        user.click("Party", "text box")
        user.type_text(f"{HEROES}\r")
        user.click("Save Party")
        app.find("Name", "text box")
        user.type_text("<b>R&D</b>\r")
    app.wait_for_text("5 · <b>R&D</b>")
    wait_for_hit_points(desktop, "Wen", 9)
    assert [(hero["max-hp"], hero["strike-rank"])
            for hero in read_figures(desktop, "parties").values()] == [
                (12, 5), (15, 6), (11, 4), (19, 7), (9, 3)]

    app.find_window().focus()
    app.click("Foes", "text box")
    enter_lines(app, "3 Broo", "Troll hidden")
    app.click(re.compile("Rules$"))
    app.click("Open engagements", "list item")
    app.click(re.compile("Figures$"))
    app.click("Save Encounter")
    enter_name(app, "The Ford")

    activate_menu_item(app, "Foes Menu", "Remove All")
    app.click("Foes", "text box")
    enter_lines(app, "Wolf")
    app.click("Save Encounter")
    assert app.find("Name", "text box").text == ""
    enter_name(app, "The Den")
    click_button(app, "Start")
    apply_damage(app, "Harl", 4)
    wait_for_hit_points(desktop, "Harl", 11)
    assert set(read_figures(desktop, "encounters")) == {
        "Broo 1", "Broo 2", "Broo 3", "Troll", "Wolf"}

    app.press_keys("ctrl+w")
    with limit_actions(app, 2) as user:
        click_button(user, "Library")
        user.click("The Ford", "label")
    app.wait_for_description("Harl", "11 of 15")
    wait_until(lambda: list_draft_rule_sets(desktop) == ["open", "open"], "a second draft")
    apply_damage(app, "Harl", 5)
    wait_for_hit_points(desktop, "Harl", 6)

    app.press_keys("ctrl+w")
    app.click("The Den", "button")
    app.wait_for_description("Harl", "11 of 15")
    app.press_keys("ctrl+z")
    app.wait_for_text("This battle no longer updates")
    assert read_figures(desktop, "parties")["Harl"]["hp"] == 6

    app.press_keys("ctrl+l")
    app.click(re.compile("Parties$"))
    app.wait_for_description("Harl", "6/15 HP")
    app.click("Rest")
    wait_for_hit_points(desktop, "Harl", 15)
    undo_from_toast(app, "“<b>R&D</b>” has rested")
    wait_for_hit_points(desktop, "Harl", 6)

    # "The Den" is first and has the focus.
    app.press_keys("ctrl+w", "ctrl+l")
    app.click(re.compile("Encounters$"))
    wait_until(lambda: [node.name for node in app.list_focused()] == ["The Den"], "the focus")
    enter_lines(app, "e ford")
    app.wait_for_description("Broo 3", "Foes")
    app.quit()


def test_bestiary_completes_and_resolves_names(desktop):
    bestiary, backup = desktop.home / "bestiary.csv", desktop.home / "backup.affray-library"
    bestiary.write_text("Name,HP,SR\nBroo,14,6\nBroo Shaman,11,4\nCave Troll,30,4\n")
    damaged = get_library_directory(desktop) / "encounters/damaged.battle"
    damaged.parent.mkdir(parents=True)
    damaged.write_text('{"format": ')

    app = desktop.launch()
    app.press_keys("ctrl+l")
    app.wait_for_text("damaged.battle” could not be read")
    app.click("Set Aside")
    app.wait_for_removal("Set Aside")
    activate_menu_item(app, "Library Menu", "Import Creatures…")
    choose_file(app, "Open Bestiary", bestiary)
    confirm_roster(app)
    app.wait_for_description("Cave Troll", "30 HP")

    app.find_window().focus()
    activate_menu_item(app, "Library Menu", "Export Library…")
    choose_file(app, "Save Library", backup)
    app.wait_for_text("Saved “backup")
    app.find_window().focus()
    app.click("Delete “Cave Troll”")
    wait_until(lambda: "Cave Troll" not in read_figures(desktop, "creatures"), "the deletion")
    activate_menu_item(app, "Library Menu", "Import Library…")
    choose_file(app, "Open Library", backup)
    app.wait_for_text("Imported 1 entry")

    app.find_window().focus()
    app.press_keys("ctrl+n")
    app.find("Foes", "text box")
    app.wait_for_removal(re.compile("^(Imported|Deleted) "))
    app.type_text("Cav")
    app.find("Cave Troll", "list item")
    app.press_keys("Return")
    app.find("Menu for Cav")
    app.type_text("3 bro")
    app.find("Broo Shaman", "list item")
    app.press_keys("Tab", "Return")
    app.wait_for_description("Broo 3", "14/14 HP")
    enter_lines(app, "2 Cave Trolls", "Ghoul 8hp")
    app.wait_for_description("Cave Troll 2", "30/30 HP")
    app.press_keys("alt+p")
    enter_lines(app, "Ann")
    click_button(app, "Start")

    app.find("Round 1")
    app.click("Ghoul", "button", button=3)
    app.find("Keep in Library", "menu item").do_action()
    wait_until(lambda: "Ghoul" in read_figures(desktop, "creatures"), "the kept figure")
    app.press_keys("ctrl+r")
    dialog = app.find_window("Reinforcements")
    dialog.focus()
    app.type_text("sham")
    app.click("Broo Shaman", "list item")
    app.find("Broo Shaman", "button")
    app.quit()
