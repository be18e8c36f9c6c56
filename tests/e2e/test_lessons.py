"""Lessons, practice, Why?, and the game master's own annotations."""

import json
import re

import pytest

from battles import save_battle, write_case
from waiting import wait_until


def open_lesson(app, title):
    app.click("Learn the Rules")
    app.find(title, "button").do_action()
    app.find("Hint")


def continue_lesson(app, text):
    app.click("Continue")
    app.wait_for_text(text)


def test_peel_off_lesson_by_mouse(desktop):
    app = desktop.launch()
    open_lesson(app, "Peeling Off")

    continue_lesson(app, "Have the Ork peel the Dwarf off")
    app.drag("Wolf", "Dwarf")
    app.wait_for_text("Wolf cannot act now, because it is Ork’s turn.")
    app.drag("Ork", "Bard")
    app.wait_for_text("That is allowed, but Bard is not the one")
    app.wait_for_description("Bard", "Not engaged")
    app.drag("Ork", "Dwarf")
    app.wait_for_text("Well done! It takes two beats.")
    assert app.get_point("Knight")[0] < app.get_point("Dwarf")[0]
    continue_lesson(app, "Then the gang regroups")
    wait_until(lambda: app.get_point("Knight")[0] > app.get_point("Dwarf")[0], "the Knight to skip")

    continue_lesson(app, "Whom will Knight fight")
    app.click("Gobelin")
    app.wait_for_text("Gobelin will not fight Knight.")
    app.click("Troll")
    app.wait_for_text("Right!")
    app.wait_for_description("Knight", "Engaged with Troll")

    continue_lesson(app, "Now have the Wolf attack")
    app.click("Hint")
    app.wait_for_text("Drag Wolf onto Knight.")
    app.drag("Wolf", "Knight")
    app.wait_for_text("Well done!")
    continue_lesson(app, "Use the Bard")
    app.drag("Bard", "Wolf")
    app.wait_for_text("Well done!")
    continue_lesson(app, "in a mirror")

    app.click("Next Lesson")
    app.wait_for_text("Three foes have ganged up")
    app.quit()

    app = desktop.launch()
    app.click("Learn the Rules")
    app.wait_for_description("Peeling Off", "Completed")
    app.find("1 of 25 lessons completed")


def test_lesson_by_keyboard(desktop):
    app = desktop.launch()
    app.click("Learn the Rules")
    app.find("Start Learning")

    for keys, text in [("Return", "Attack one of a gang, and you peel it off."),
                       ("Page_Down", "The Ork is free."),
                       ("alt+Left", "Who Fights Whom?")]:
        app.press_keys(*keys.split())
        app.wait_for_text(text)

    app.find("Forming Up", "button").do_action()
    app.wait_for_text("Two sides face each other")
    for keys, text in [("i", "A back line."),
                       ("Return", "Who stands opposite Knight?"),
                       ("h", "Figures in one column"),
                       ("Up Return", "Right!"),
                       ("Page_Down", "The party has the initiative"),
                       ("Page_Up", "Standing opposite each other"),
                       ("Page_Down Page_Down Page_Down", "Who will act after that?"),
                       ("Up Right Right Return", "The Ork stands at the foes’ own left"),
                       ("Return", "A round has four stages")]:
        app.press_keys(*keys.split())
        app.wait_for_text(text)


def test_attack_type_resets_between_lesson_steps(desktop):
    app = desktop.launch()
    app.click("Learn the Rules")
    app.find("Missiles and Free Foes", "button").do_action()

    continue_lesson(app, "Choose “Missile”")
    app.drag("Archer", "Broo 1")
    app.wait_for_text("asks for a missile or a spell")
    app.press_keys("2")
    app.drag("Archer", "Broo 1")
    app.wait_for_text("Well done!")
    app.press_keys(*["Page_Down"] * 5)
    app.wait_for_text("Who will act after that?")
    app.click("Broo 2")
    continue_lesson(app, "Send Broo 2 after the Healer")
    app.drag("Broo 2", "Healer")
    app.wait_for_text("Well done! Broo 2 engages Healer.")


@pytest.mark.desktop(xorg=True)
def test_lesson_by_touch_and_in_table_window(desktop):
    desktop.plug_monitor()
    path = write_case(desktop, "lines-giant-walkthrough", 1)
    app = desktop.launch(path)
    main_window = app.find_window()
    main_window.click("Show on Table")
    table = app.find_window("Table")

    main_window.click("Main Menu")
    main_window.find("Learn the Rules").do_action()
    main_window.find("Ganging Up", "button").do_action()
    table.wait_for_text("Send the Dwarf to help.")
    table.drag("Dwarf", "Troll")
    main_window.wait_for_text("That is ganging up.")
    table.click("Continue")
    table.click("Continue")
    table.wait_for_text("Who will end up opposite Troll?")
    main_window.tap("Thief")
    table.wait_for_text("Right!")

    # The table takes the game master's part in a lesson.
    main_window.click("Back")
    main_window.find("Falls and Moving Up", "button").do_action()
    table.wait_for_text("fells the Dwarf")
    table.click("Dwarf", button=3)
    table.find("Fall").do_action()
    table.wait_for_text("A fall uses nobody’s turn.")
    main_window.click("Back")
    main_window.find("Ambush", "button").do_action()
    table.wait_for_text("The side with the initiative")
    table.click("Continue")
    table.click("Ambush", "switch")
    table.wait_for_text("Well done!")
    assert "checked" in table.find("Ambush", "switch").states

    main_window.click("Back")
    table.wait_for_description("Player 1", "Engaged with Giant")

    # In play, the core rule is one key away, and a long press explains a mark.
    main_window.click("Back")
    main_window.wait_for_removal(re.compile("you peel it off"))
    table.focus()
    table.press_keys("k")
    table.wait_for_text("you peel it off")
    main_window.wait_for_text("you peel it off")
    table.press_keys("Escape")
    main_window.wait_for_removal(re.compile("you peel it off"))
    token = main_window.get_box("Player 1")
    tick = (token.x + round(0.88 * token.width), token.y + round(0.12 * token.height))
    touch = main_window.grab_pointer(tick, finger=1)
    main_window.wait_for_text("this figure has had its turn")
    touch.release()


def test_practice_and_sandbox(desktop):
    app = desktop.launch()
    open_lesson(app, "Practice")

    app.find("Puzzle 1, level 1")
    question = app.wait_for_text("Who fights whom afterwards?").name
    app.click("Check")
    app.wait_for_text("a bar is missing")
    app.drag(*re.search(r"(\w+) attacks (\w+)", question).groups())
    app.wait_for_removal(re.compile("a bar is missing"))
    app.press_keys("h")
    app.wait_for_text("now shows the answer")
    app.click("Check")
    app.click("Next Puzzle")

    # The missed kind comes back, in the place of another.
    app.find("Puzzle 2, level 1")
    app.wait_for_text("Who fights whom afterwards?")
    app.press_keys("h", "h", "Page_Down")
    app.click("Next Puzzle")

    app.wait_for_text("that displaces")
    app.click("Pass")
    app.wait_for_text("That did not displace")
    app.click("Try Again")
    app.click("Hint")
    app.drag(*re.match(r"Drag (\w+) onto (\w+)", app.wait_for_text("Drag ").name).groups())
    app.wait_for_text("Solved!")
    app.click("Back")
    app.find("Level 2, 3 puzzles solved")

    app.find("The Back Line", "button").do_action()
    continue_lesson(app, "May Knight attack Hexer?")
    app.click("Refused")
    app.click("Out of reach")
    app.wait_for_text("Right! Knight cannot reach Hexer")
    app.click("Back")

    app.find("Sandbox", "button").do_action()
    app.drag("Wolf", "Knight")
    app.wait_for_text("A free attacker steps opposite its target")
    app.click("Lower the Limit")
    app.find("Limit: 2")
    app.click("Lower the Limit")
    app.find("Limit: 1")
    app.drag("Ork", "Knight")
    app.wait_for_text("no room for Ork")
    app.click("Limit: 1")
    app.find("Limit: 3")
    app.drag("Ork", "Knight")
    app.wait_for_text("joins the gang against it")


def test_why_does_not_modify_battle(desktop):
    path = write_case(desktop, "lines-giant-walkthrough", 8)
    moves = json.loads(path.read_text())["moves"]
    app = desktop.launch(path)

    app.click("Why?")
    app.wait_for_text("Giant is displaced.\nOne of a gang that is attacked")
    continue_lesson(app, "The rest of the gang skips over the target")
    app.click("Back to Battle")

    app.drag("Player 1", "Ork")
    app.wait_for_text("cannot turn on Ork")
    app.click("Why?")
    app.wait_for_text("An engaged figure may aim only at its own opponents")
    app.click("Take the Lesson")
    continue_lesson(app, "Have the Knight attack")
    app.drag("Knight", "Gobelin")
    app.wait_for_text("Well done!")
    app.click("Back")

    app.click("Pass")
    assert save_battle(app, path) == moves + [{"do": "pass", "figure": "p5"}]


def test_annotate_and_present(desktop):
    path = write_case(desktop, "lines-giant-walkthrough", 2)
    app = desktop.launch(path)

    app.click("Annotate…")
    app.find("Move 2 of 2")
    app.type_text("<b>Two & one")
    app.click("Previous Move")
    app.find("Move 1 of 2")
    app.press_keys("Tab", "Return")
    app.find("Make the Move")
    app.press_keys("Down", "Return")
    app.find("Said Before the Move")
    app.click("Present")

    continue_lesson(app, "Drag Player 1 onto Giant.")
    app.drag("Player 1", "Giant")
    app.wait_for_text("Well done! Player 1 engages Giant.")
    continue_lesson(app, "<b>Two & one")
    app.click("Back to Battle")

    first, second = save_battle(app, path)
    assert first["step"] == "do" and second["text"] == "<b>Two & one"
