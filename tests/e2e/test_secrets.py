"""Two battles that differ only in secret data produce identical output on the table."""

import json
import re
from pathlib import Path

import pytest
from PIL import ImageChops

from steps import click_button, confirm_roster, enter_lines, leave_table_view
from waiting import wait_until

pytestmark = pytest.mark.desktop(xorg=True)


def make_figure(name, side="foes", line="front", **keys):
    return {"id": name.lower().replace(" ", "-"), "name": name, "side": side, "line": line,
            **{key.replace("_", "-"): value for key, value in keys.items()}}


PUBLIC_EFFECTS = [{"do": "condition", "figure": "ogre", "name": "Befuddled", "until": 2},
                  {"do": "damage", "figure": "ogre", "amount": 7, "by": "bob"}]


def make_public_battle(rule_set):
    return {"format": 2, "title": "A road", "rules": {"set": rule_set},
            "figures": [make_figure("Ann", "party", max_hp=12), make_figure("Bob", "party"),
                        make_figure("Ogre"),
                        make_figure("Broo 1", copy=1), make_figure("Broo 2", copy=2)],
            "moves": [*PUBLIC_EFFECTS, {"do": "attack", "figure": "ann", "target": "ogre"}]}


def make_secret_battle(rule_set):
    return {"format": 2, "title": "The dragon’s ambush", "rules": {"set": rule_set},
            "figures": [make_figure("Dragon", line="reserve", size="huge", strike_rank=1),
                        make_figure("Ann", "party", max_hp=12, notes="Cursed"),
                        make_figure("Spy", "party", "reserve"), make_figure("Bob", "party"),
                        make_figure("Ogre", max_hp=30, hp=11, notes="Flees at 5", armor=9,
                                    body="humanoid", counters={"Boulders": 3}),
                        make_figure("Broo 4", line="reserve", copy=4),
                        make_figure("Broo 1", copy=1, max_hp=9),
                        make_figure("Broo 3", line="reserve", copy=3),
                        make_figure("Broo 2", copy=2),
                        make_figure("Latecomer", line="reserve")],
            "moves": [{"do": "edit", "figure": "dragon", "name": "Red Dragon"},
                      *PUBLIC_EFFECTS,
                      {"do": "condition", "figure": "bob", "name": "Marked", "secret": True},
                      {"do": "damage", "figure": "ogre", "amount": 1, "secret": True},
                      {"do": "attack", "figure": "ann", "target": "ogre"},
                      {"do": "join", "figure": "latecomer"},
                      {"do": "edit", "figure": "ogre", "hp": 4, "notes": "Flees now"}]}


def launch_battle(desktop, battle, *options):
    path = desktop.home / f"{len(desktop.apps)}.battle"
    path.write_text(json.dumps(battle))
    return desktop.launch(*options, path)


def capture_state(window):
    window.desktop.move_pointer((0, 0))
    image = window.take_screenshot()
    return window.title, window.dump_tree(extents=True), image


def assert_same(first, second, tolerance=0):
    assert first[0] == second[0]
    assert first[1].splitlines() == second[1].splitlines()
    assert max(high for _, high in
               ImageChops.difference(first[2], second[2]).getextrema()) <= tolerance


@pytest.mark.parametrize("rule_set", ["lines", "open"])
def test_table_window_is_independent_of_secrets(desktop, rule_set):
    def open_table_window(battle):
        app = launch_battle(desktop, battle)
        main_window = app.find_window(battle["title"])
        # Later launches restore the table window.
        if len(desktop.apps) == 1:
            main_window.click("Show on Table")
        table = app.find_window("Table")
        table.wait_for_description("Ogre", "Has taken 1 hit. Conditions: Befuddled until")
        main_window.focus()
        return app, main_window, table

    def capture_drag_state(table):
        grab = table.grab_pointer("Bob").move_to("Ogre")
        table.wait_for_text("Bob")
        captures = table.title, table.dump_tree(extents=True), table.take_screenshot()
        table.press_keys("Escape")
        grab.release()
        return captures

    desktop.plug_monitor((1280, 720))
    app, _, table = open_table_window(make_public_battle(rule_set))
    idle_state, drag_state = capture_state(table), capture_drag_state(table)
    app.kill()

    app, main_window, table = open_table_window(make_secret_battle(rule_set))
    assert_same(idle_state, capture_state(table))

    grab = main_window.grab_pointer("Red Dragon").move_to("Broo 1")
    main_window.find(re.compile("Red Dragon"), role="status")
    assert_same(idle_state, (table.title, table.dump_tree(extents=True), table.take_screenshot()))
    app.press_keys("Escape")
    grab.release()

    # The secret edit and the join are undone and redone. Cairo may round a curve's edge
    # the other way when it repaints only a part of it.
    app.press_keys("ctrl+z", "ctrl+z")
    main_window.find(re.compile("^Ann (engages|attacks)"), role="status")
    assert_same(idle_state, capture_state(table), tolerance=2)
    app.press_keys("ctrl+y", "ctrl+y")
    main_window.find(re.compile("Ogre loses"), role="status")
    assert_same(idle_state, capture_state(table), tolerance=2)
    assert_same(drag_state, capture_drag_state(table), tolerance=2)

    # Only secret entries follow this one.
    main_window.click("Log")
    main_window.click(re.compile("^Ann engages"), "label")
    main_window.wait_for_text("earlier moment")
    assert_same(idle_state, capture_state(table), tolerance=2)
    main_window.click("Back to Present")

    table.drag("Broo 1", "Ann")
    main_window.find("Why?")
    main_window.focus()
    refused = capture_state(table)
    assert refused[1] != idle_state[1]
    main_window.click("Ogre", "button", button=3)
    app.click("Damage or Heal…")
    main_window.click("Secret", "button")
    main_window.click("−1", "button")
    main_window.find(re.compile("Ogre (is hit )?for 1"), role="status")
    assert_same(refused, capture_state(table), tolerance=2)

    main_window.drag("Broo 4", "Broo 1")
    table.find("Broo 3")
    assert not table.find_all(re.compile("Broo 4"))


def test_table_view_and_bring_on_are_independent_of_secrets(desktop):
    def bring_on_figure(name):
        app.click("Bring On…")
        app.find("Name")
        app.type_text(name)
        app.press_keys("Return")

    captures = []
    for battle in (make_public_battle("lines"), make_secret_battle("lines")):
        for last in desktop.apps:
            last.kill()
        app = launch_battle(desktop, battle, "--table")
        window = app.find_window()
        window.get_box("Ogre")
        idle_state = capture_state(window)
        bring_on_figure("Red Drago")
        app.wait_for_text("Nobody of that name")
        states = [idle_state, capture_state(window)]
        app.press_keys("Escape")
        app.wait_for_removal("Name")

        app.click("Ogre", "button", button=3)
        app.find("Damage or Heal…").do_action()
        app.find("Amount")
        app.type_text("20")
        app.wait_for_text("for 20")
        states.append(capture_state(window))
        app.press_keys("Return")
        app.wait_for_description("Ogre", "2 hits")
        states.append(capture_state(window))

        app.click("Bob", "button", button=3)
        app.find("Conditions…").do_action()
        app.find("Conditions of Bob")
        states.append(capture_state(window))
        app.press_keys("Escape")
        app.wait_for_removal("Conditions of Bob")
        window.get_box("Ogre")
        app.press_keys("i")
        app.find(role="alert")
        states.append(capture_state(window))
        captures.append(states)

    for plain, secret in zip(*captures):
        assert_same(plain, secret, tolerance=2)

    bring_on_figure("red dragon")
    app.wait_for_description("Red Dragon", "Front line")
    bring_on_figure("broo")
    app.find("Broo 3")
    app.click("Undo")
    app.wait_for_removal("Broo 3")
    assert not app.find_all(re.compile("Broo 4|Spy|Latecomer"))


def test_first_hidden_copy_arrives_like_lone_figure(desktop):
    observations = []
    for names in (["Wolf"], ["Wolf 1", "Wolf 2", "Wolf 3"]):
        battle = make_public_battle("lines")
        battle["figures"] += [
            make_figure(name, line="reserve", **({"copy": number} if len(names) > 1 else {}))
            for number, name in enumerate(names, 1)]
        app = launch_battle(desktop, battle, "--table")
        app.click("Bring On…")
        app.find("Name")
        enter_lines(app, "wolf")
        app.wait_for_description("Wolf", "Front line")
        observations.append(capture_state(app.find_window()))
        app.kill()

    assert_same(*observations, tolerance=2)


def test_why_present_and_editor_leak_no_secrets(desktop):
    def assert_no_secrets():
        assert not re.search("Dragon|Spy|Latecomer|Cursed|Flees|Troll|Broo [34]|ambush|/30|loses",
                             table.dump_tree())

    desktop.plug_monitor((1280, 720))
    app = launch_battle(desktop, make_secret_battle("lines"))
    main_window = app.find_window()
    main_window.click("Log")
    main_window.find("Why?")
    main_window.click("Show on Table")
    table = app.find_window("Table")
    table.get_box("Ogre")
    # GTK drops a click during which the focus returns from the table window.
    desktop.take_screenshot()
    main_window.focus()

    # The last move is a secret edit.
    main_window.click("Why?")
    main_window.find("Slow Motion")
    assert_no_secrets()
    app.press_keys("alt+Left")

    main_window.click("Annotate…")
    click_button(app, "Present")
    table.find("Continue")
    while not table.find_all("Back to Battle"):
        assert_no_secrets()
        caption = table.dump_tree()
        table.click("Continue")
        wait_until(lambda: table.dump_tree() != caption, "the next step")

    main_window.focus()
    app.press_keys("ctrl+n")
    main_window.find("Foes", "text box")
    enter_lines(app, "Troll")
    main_window.find("Menu for Troll")
    assert_no_secrets()

    # A player ends the presentation, which must not close the editor above it.
    table.click("Back to Battle")
    table.click("Previous Step")
    table.find("Continue")
    assert_no_secrets()
    assert main_window.find_all("Menu for Troll")


def test_table_view_covers_open_panels_and_dialogs(desktop):
    def assert_table_view_has_no_secrets(covered_name):
        desktop.launch("--table", wait=False).wait_for_exit()
        app.find("Table Options")
        wait_until(lambda: len(desktop.x11.list_windows()) == 1, "all other windows to close")
        assert not re.search("Dragon|Cursed|Flees|Marked|armour|Boulders|Wyvern|/30",
                             app.dump_tree())
        leave_table_view(app, covered_name)

    creatures = Path(desktop.env["XDG_DATA_HOME"], "affray/library/creatures/a.battle")
    creatures.parent.mkdir(parents=True)
    creatures.write_text(json.dumps({"format": 2, "rules": {"set": "lines"},
                                     "figures": [make_figure("Wyvern")]}))
    app = launch_battle(desktop, make_secret_battle("lines"))

    app.click("Ogre", "button", button=3)
    app.find("Keep in Library").do_action()
    app.find("Amount")
    app.press_keys("b")
    app.type_text("12 head")
    app.wait_for_text("9 armour")
    assert_table_view_has_no_secrets("Amount")

    app.press_keys("ctrl+n")
    app.click("Foes", "text box")
    app.type_text("2 wyv")
    app.find("Wyvern", "list item")
    assert_table_view_has_no_secrets("Foes")

    app.click("Foes", "text box")
    app.press_keys("ctrl+a")
    enter_lines(app, "2d1 Dragon")
    app.find_window("Add 2 Figures")
    assert_table_view_has_no_secrets("Add 2 Figures")
    confirm_roster(app)
    app.find("Menu for Dragon 2")
