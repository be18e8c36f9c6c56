"""Battle lines, played with a real pointer."""

import pytest

from battles import REFERENCE_FIGHT, load_case, images_match, save_battle, write_case
from steps import limit_actions
from waiting import wait_until

WALKTHROUGH = "lines-giant-walkthrough"


@pytest.mark.desktop(animations=True)
def test_reference_fight_history_and_preview_by_mouse(desktop, copy_case):
    path = copy_case("lines-giant-outset")
    app = desktop.launch(path)

    for figure, target in REFERENCE_FIGHT:
        app.drag(figure, target)
        app.wait_for_description(figure, "Has acted")

    assert save_battle(app, path) == load_case(WALKTHROUGH)["moves"][:8]
    pairs = [("Zombi", "Player 2"), ("Gobelin", "Player 4"), ("Giant", "Player 1"),
             ("Ork", "Player 3")]
    columns = [{app.get_point(name)[0] for name in pair} for pair in pairs]
    assert all(len(column) == 1 for column in columns)
    assert sorted(columns, key=min) == columns

    app.click("Player 1 engages Giant.", "label")
    app.wait_for_description("Player 2", "Not engaged")
    app.drag("Player 2", "Ork")
    app.click("Back to Present")
    app.wait_for_description("Player 4", "Engaged with Gobelin")

    app.press_keys("ctrl+z")
    app.wait_for_description("Giant", "Engaged with Player 1 and Player 4")
    app.wait_for_removal("Gobelin peels Player 4 off Giant.")
    app.press_keys("ctrl+shift+z")
    app.wait_for_description("Player 4", "Engaged with Gobelin")

    app.press_keys("ctrl+z", "ctrl+z")
    app.wait_for_description("Zombi", "Not engaged")
    grab = app.grab_pointer("Zombi").move_to("Player 2")
    app.wait_for_text("Zombi peels Player 2 off Giant. Player 1 skips over Player 2")
    app.press_keys("Escape")
    app.find("Giant attacks Player 2.", "status")
    grab.release()

    app.drag("Zombi", "Player 1")
    app.wait_for_description("Zombi", "Engaged with Player 1")


def test_fourth_attacker_refusal_and_waiver(desktop):
    path = write_case(desktop, "lines-giant-outset")
    app = desktop.launch(path)
    for number in (1, 2, 3):
        app.drag(f"Player {number}", "Giant")
    app.wait_for_description("Player 3", "Engaged with Giant")
    board, origin = app.get_box("Board"), app.get_point("Player 4")
    desktop.move_pointer((0, 0))
    before = desktop.take_screenshot(box=board)

    grab = app.grab_pointer("Player 4").move_to("Giant")
    reason = app.wait_for_text("no room for Player 4")
    assert "Giant" in reason.name and not app.find_all("Allow Anyway")
    grab.release()
    app.find("Allow Anyway")

    assert app.get_point("Player 4") == origin
    wait_until(lambda: images_match(desktop.take_screenshot(box=board), before),
               "the figure to return to its origin")

    app.click("Allow Anyway")
    app.find("Allowed anyway")
    assert save_battle(app, path)[3] == {"do": "attack", "figure": "p4", "target": "giant",
                                         "waive": True}


def test_every_move_kind_by_mouse(desktop):
    path = write_case(desktop, "lines-giant-outset", strict_turns=False)
    app = desktop.launch(path)

    def activate_menu_item(figure, item):
        app.click(figure, button=3)
        app.click(item, "menu item")
        app.wait_for_removal(item, "menu item")

    app.click("Player 1")
    app.click("Giant")
    app.drag("Player 5", "Ork")
    app.drag("Player 2", "Player 6")
    activate_menu_item("Player 3", "Cast a Spell…")
    app.click("Hexer")
    app.click("Pass")
    activate_menu_item("Zombi", "Escape")
    activate_menu_item("Ork", "Fall")
    app.grab_pointer("Archer").move_by(0, 30).move_to("Foes: Front line").release()
    app.drag("Ork", "Hexer")
    app.wait_for_description("Ork", "Back line")

    assert [tuple(move.values()) for move in save_battle(app, path)] == [
        ("attack", "p1", "giant"), ("shoot", "p5", "ork"), ("switch", "p2", "p6"),
        ("shoot", "p3", "hexer", True), ("pass", "p4"), ("escape", "zombi"), ("fall", "ork"),
        ("place", "archer", "front"), ("place", "ork", "back")]


def test_drop_without_target_keeps_engagement(desktop):
    app = desktop.launch(write_case(desktop, WALKTHROUGH, 4, strict_turns=False))
    back, origin = app.get_point("Player 7"), app.get_point("Player 1")

    app.drag("Player 1", (back[0] + 150, back[1]))
    app.drag("Player 1", (origin[0], origin[1] + 62))
    app.press_keys("p")

    app.find("Ork passes.", "status")
    app.wait_for_description("Player 1", "Engaged with Giant")
    assert not app.find_all("Player 1 attacks Giant.")


def test_first_peel_off_takes_at_most_three_actions(desktop):
    app = desktop.launch()
    with limit_actions(app, 3) as user:
        user.click("Drag the Ork onto the Dwarf", "label")
        user.drag("Ork", "Dwarf")
    app.wait_for_text("Ork peels Dwarf off Troll.")
