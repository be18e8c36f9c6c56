"""The preview of what a roster was read as."""

import re

from steps import click_button, confirm_roster, enter_lines, set_clipboard
from waiting import wait_until
from workbooks import make_xlsx


def test_preview_before_adding(desktop):
    path = desktop.home / "Ford & <Mill>.xlsx"
    path.write_bytes(make_xlsx({
        "Ford": [["Name", "Position", "HP"], ["<b>R&D</b>", None, 7], ["Dragon", "reserve", 80]],
        "Loot": [["Ring", 50]]}))
    app = desktop.launch(path)
    preview = app.find_window("Add 2 Figures")
    preview.find("1 hidden · Ford & <Mill>.xlsx", "label")
    preview.find("The sheet “Loot” was not used.", "label")
    preview.find_scope("Foes").find("<b>R&D</b>", "label")
    preview.find_scope("Hidden from the Table").find("80/80 HP", "label")
    assert not app.find_all(re.compile("^Menu for"))
    preview.focus()
    wait_until(lambda: any(node.name.endswith("Add") for node in preview.list_focused()),
               "the focus on Add")
    confirm_roster(app)
    app.find(re.compile("^Menu for Dragon"))

    # A short line needs no preview.
    app.find_window().focus()
    app.click("Party", "text box")
    enter_lines(app, "Ann 12hp SR 5, Bob 9/11 hp SR 3")
    app.find(re.compile("9/11 HP"), "label")

    set_clipboard(desktop, b'{"name": "Bog Warden", "hit_points": 23}\n')
    app.press_keys("ctrl+v")
    app.find_window("Add 1 Figure").focus()
    app.press_keys("Escape")
    app.wait_for_removal("Add 1 Figure")
    assert not app.find_all("Bog Warden")

    click_button(app, "Start")
    app.wait_for_removal("Party", "text box")
    app.press_keys("ctrl+r")
    app.find_window("Reinforcements").focus()
    enter_lines(app, "2d1+1 Rats")
    app.find("Rolled 3 on 2d1+1", "label")
    confirm_roster(app)
    app.find(re.compile("^Rats 3"), "button")
    app.wait_for_removal("Newcomers")

    app.find_window().focus()
    app.press_keys("ctrl+r")
    app.find_window("Reinforcements").focus()
    app.press_keys("alt+r")
    enter_lines(app, "2d1 Bats")
    app.find_window("Add 2 Figures").find("2 hidden", "label")
