"""Opening, saving, the start page, and recovery from drafts."""

import json
import os
import re
import shutil
from pathlib import Path

from testenv import CASES, ROOT
from steps import (choose_file, click_button, confirm_roster, drop_file, enter_lines,
                   leave_table_view)
from waiting import wait_until


GIANT = "Ganging up on the Giant"
DRAFT_ERROR_PATTERN = re.compile("not being kept")


def read_attackers(path):
    return [move["figure"] for move in json.loads(path.read_text())["moves"]]


def get_drafts_directory(desktop):
    return Path(desktop.env["XDG_DATA_HOME"], "affray", "drafts")


def read_drafts(desktop):
    return [json.loads(path.read_text())
            for path in get_drafts_directory(desktop).glob("*/newest.battle")]


def read_party_hit_points(desktop):
    return [figure["hp"]
            for path in get_drafts_directory(desktop).parent.glob("library/parties/*.battle")
            for figure in json.loads(path.read_text())["figures"]]


def attack_giant(app, name):
    app.drag(name, "Giant")
    app.wait_for_description(name, "Giant")


def test_recovery_after_sigkill(desktop, copy_case):
    path = copy_case("lines-giant-outset")
    app = desktop.launch(path)
    for name in "Player 1", "Player 2", "Player 3":
        attack_giant(app, name)
    app.press_keys("ctrl+z")
    wait_until(lambda: [draft for draft in read_drafts(desktop) if draft["draft"]["undone"]],
               "the draft")
    app.kill()
    assert read_attackers(path) == []

    app = desktop.launch()
    app.wait_for_description("Player 2", "Giant")
    app.press_keys("ctrl+shift+z", "ctrl+s")
    wait_until(lambda: read_attackers(path) == ["p1", "p2", "p3"], "the redone move to be saved")
    app.press_keys("ctrl+z", "ctrl+z", "ctrl+s", "ctrl+q")
    assert app.wait_for_exit() == 0
    assert read_attackers(path) == ["p1"]


def test_draft_after_sigterm_and_after_corruption(desktop, copy_case):
    app = desktop.launch(copy_case("lines-giant-outset"))
    attack_giant(app, "Player 1")
    app.process.terminate()
    assert app.wait_for_exit() == 0

    app = desktop.launch()
    app.wait_for_description("Player 1", "Giant")
    app.quit()

    for path in get_drafts_directory(desktop).glob("*/*.battle"):
        path.write_text("{")

    app = desktop.launch()
    app.wait_for_text("Could Not Bring Back the Battle")
    app.find("lines-giant-outset.battle")
    assert not (get_drafts_directory(desktop) / "current").exists()


def test_reopened_file_restores_unsaved_changes(desktop, copy_case):
    path = copy_case("lines-giant-outset")
    app = desktop.launch(path)
    attack_giant(app, "Player 1")
    app.quit()

    app = desktop.launch(path)
    app.wait_for_description("Player 1", "Giant")
    click_button(app, "Open Saved File")
    wait_until(lambda: "Giant" not in app.find("Player 1").description, "the saved battle")
    app.press_keys("ctrl+w")
    app.find(f"Discard “{GIANT}”")


def test_reopening_shows_battle_with_toast_that_closes_with_it(desktop, copy_case):
    path = copy_case("lines-giant-outset")
    app = desktop.launch(path)
    attack_giant(app, "Player 1")
    app.press_keys("ctrl+n")
    app.find("Foes Menu")
    desktop.launch(path, wait=False)
    app.wait_for_text("Showing your unsaved changes")
    app.wait_for_removal("Foes Menu")

    app.press_keys("ctrl+w")
    app.click(f"Discard “{GIANT}”")
    app.wait_for_text(f"Discarded “{GIANT}”")
    click_button(app, "Undo")
    app.wait_for_removal(re.compile("^Discarded"))
    app.find(f"Discard “{GIANT}”")
    assert not app.find_all("Showing your unsaved changes")
    app.quit()


def test_resume_reports_file_changed_elsewhere(desktop, copy_case):
    path = copy_case("lines-giant-outset")
    desktop.launch(path).quit()
    shutil.copy(CASES / "open-three-broos.battle", path)
    app = desktop.launch()
    app.wait_for_text("so this is its new version")
    app.find("Broo 1")
    app.press_keys("ctrl+z")
    app.quit()

    shutil.copy(CASES / "lines-giant-outset.battle", path)
    app = desktop.launch()
    app.wait_for_text("has been changed elsewhere")
    app.find("Broo 1")
    click_button(app, "Open Saved File")
    app.find("Giant", "button")


def create_portal_document(desktop, grant_id, host_path):
    """Copies `host_path` to where the document portal would expose it, with its attribute."""
    directory = Path(desktop.env["XDG_RUNTIME_DIR"], "doc", grant_id)
    directory.mkdir(parents=True)
    path = Path(shutil.copy2(host_path, directory))
    os.setxattr(path, "user.document-portal.host-path", bytes(host_path) + b"\0")
    return path


def test_transient_portal_document(desktop):
    host_path = desktop.home / "Séance" / "ford.battle"
    host_path.parent.mkdir()
    shutil.copy(CASES / "lines-giant-outset.battle", host_path)
    for grant_id, attacker in ("1a", "Player 1"), ("2b", "Player 2"):
        document = create_portal_document(desktop, grant_id, host_path)
        app = desktop.launch(document)
        attack_giant(app, attacker)
        app.wait_for_description("Player 1", "Giant")
        app.quit()
        shutil.rmtree(document.parent)

    # With no file to replace, the chooser shows no overwrite confirmation.
    host_path.unlink()
    app = desktop.launch()
    app.find("Giant", "button")
    app.press_keys("ctrl+s")
    app.find_window("Save Battle").focus()

    def accept_suggested_file():
        app.press_keys("alt+s")
        return host_path.exists()

    wait_until(accept_suggested_file, "the chooser to accept the host path")
    assert read_attackers(host_path) == ["p1", "p2"]


def test_table_view_opens_no_chooser_for_an_expired_portal_document(desktop, copy_case):
    document = create_portal_document(desktop, "1a", copy_case("lines-giant-outset"))
    app = desktop.launch("--table", document)
    app.find("Giant", "button")
    shutil.rmtree(document.parent)

    app.press_keys("ctrl+s")
    attack_giant(app, "Player 1")
    leave_table_view(app)
    assert len(app.list_windows()) == 1


def test_stored_data_of_format_1(desktop):
    shutil.copytree(ROOT / "tests" / "stored-data" / "format-1",
                    get_drafts_directory(desktop).parent)
    app = desktop.launch()
    app.wait_for_description("Harl", "Engaged with Broo 1")
    assert "Élodie" not in app.find("Broo 2", "button").description
    app.press_keys("ctrl+shift+z")
    app.wait_for_description("Broo 2", "Élodie")
    app.wait_for_description("Harl", "Bladesharp 2")

    app.press_keys("ctrl+n")
    app.find("Dark Troll", "list item")
    app.click("Saved Encounters")
    app.click("Broo raiders", "list item")
    app.wait_for_description("Broo 1", "14/14 HP")
    app.click("The Ford Watch", "list item")
    app.wait_for_description("Élodie", "9/12 HP")

    # The migrated party is live, and a kill loses neither its wounds nor the battle's.
    click_button(app, "Start")
    app.click("Élodie", "button", button=3)
    app.find("−4").do_action()
    app.wait_for_description("Élodie", "5 of 12")
    app.press_keys("c")
    app.find("Condition")
    enter_lines(app, "Befuddled 2r")
    app.wait_for_description("Élodie", "Befuddled")
    wait_until(lambda: "Befuddled" in json.dumps(read_drafts(desktop))
               and read_party_hit_points(desktop) == [5, 15, 10], "the draft and the party")
    app.kill()

    app = desktop.launch()
    app.wait_for_description("Élodie", "Befuddled until the end of round 2")
    app.press_keys("ctrl+z", "ctrl+z")
    wait_until(lambda: read_party_hit_points(desktop) == [9, 15, 10], "the party to follow")
    app.press_keys("ctrl+l")
    app.find("Broo raiders", "label")
    app.wait_for_text("3 Broo, Cave Troll")
    app.quit()


def test_refused_move(desktop, copy_case):
    path = copy_case("lines-fourth-attacker")
    app = desktop.launch(path)
    app.wait_for_text("Move 4 is refused")
    app.press_keys("ctrl+s")
    app.wait_for_text("Overwrite “lines-fourth-attacker.battle”?")
    assert len(read_attackers(path)) == 5

    click_button(app, "Overwrite")
    app.wait_for_removal(re.compile("Move 4 is refused"))
    assert read_attackers(path) == ["p1", "p2", "p3"]


def test_save_detects_external_change(desktop, copy_case):
    path = copy_case("lines-giant-outset")
    app = desktop.launch(path)
    attack_giant(app, "Player 1")
    path.write_text("Someone else’s")
    app.press_keys("ctrl+s")
    app.wait_for_text("changed elsewhere")

    new_path = desktop.home / "<b>R&D 100%s.battle"
    click_button(app, "Save As…")
    choose_file(app, "Save Battle", new_path)
    app.wait_for_text(f"Saved “{new_path.name}”")
    assert read_attackers(new_path) == ["p1"]
    assert path.read_text() == "Someone else’s"

    app.find_window(GIANT).focus()
    app.press_keys("ctrl+w")
    app.click(new_path.name)
    app.wait_for_description("Player 1", "Giant")


def test_save_as_appends_suffix_and_confirms_overwrite(desktop, copy_case):
    app = desktop.launch(copy_case("lines-giant-outset"))
    saved = desktop.home / "ford.battle"

    def save_as_ford():
        app.find_window(GIANT).focus()
        app.press_keys("ctrl+shift+s")
        choose_file(app, "Save Battle", desktop.home / "ford")

    save_as_ford()
    app.wait_for_text("Saved “ford.battle”")
    attack_giant(app, "Player 1")
    for response in "Cancel", "Overwrite":
        save_as_ford()
        app.wait_for_text("Overwrite “ford.battle”?")
        assert read_attackers(saved) == []
        click_button(app, response)
        app.wait_for_removal("Overwrite “ford.battle”?")
    wait_until(lambda: read_attackers(saved) == ["p1"], "the file to be overwritten")
    assert not (desktop.home / "ford").exists()
    app.quit()


def test_failed_save_and_failed_open(desktop):
    mount_point = desktop.home / "stick"
    mount_point.mkdir()
    path = Path(shutil.copy(CASES / "lines-giant-outset.battle", mount_point))
    app = desktop.launch(path)
    attack_giant(app, "Player 1")

    unmounted_path = mount_point.rename(desktop.home / "unplugged")
    app.press_keys("ctrl+s", "ctrl+q")
    app.wait_for_text("The folder does not exist.")
    unmounted_path.rename(mount_point)
    click_button(app, "Try Again")
    wait_until(lambda: read_attackers(path) == ["p1"], "the second try")

    invalid_path = desktop.home / "broken.battle"
    invalid_path.write_text('{"format": 1,\n"rules": 3}')
    app.press_keys("ctrl+o")
    choose_file(app, "Open Battle", invalid_path)

    app.wait_for_text("Could Not Open “broken.battle”")
    app.wait_for_text("Key “rules”: It must be an object")
    app.find("Giant", "button")


def test_failed_draft(desktop, copy_case):
    blocking_file = get_drafts_directory(desktop)
    blocking_file.parent.mkdir()
    blocking_file.touch()
    app = desktop.launch(copy_case("lines-giant-outset"))
    app.find(DRAFT_ERROR_PATTERN)
    attack_giant(app, "Player 1")
    app.press_keys("ctrl+q")
    app.wait_for_text("Quit Without Saving?")
    click_button(app, "Cancel")

    blocking_file.unlink()
    attack_giant(app, "Player 2")
    app.wait_for_removal(DRAFT_ERROR_PATTERN)
    assert [len(draft["moves"]) for draft in read_drafts(desktop)] == [2]


def test_quit_asks_while_library_write_fails(desktop, copy_case):
    blocking_file = get_drafts_directory(desktop).parent / "library" / "creatures"
    blocking_file.parent.mkdir(parents=True)
    blocking_file.symlink_to("missing")
    get_drafts_directory(desktop).touch()
    app = desktop.launch(copy_case("lines-giant-outset"))
    attack_giant(app, "Player 1")
    app.click("Giant", "button", button=3)
    app.find("Keep in Library", "menu item").do_action()
    click_button(app.find_window("Could Not Save the Library"), "Close")
    app.wait_for_removal("Could Not Save the Library")

    app.find_window().focus()
    app.press_keys("ctrl+q")
    app.wait_for_text("Changes to the library will be lost")
    click_button(app, "Cancel")
    app.wait_for_removal("Quit Without Saving?")
    app.find_window().focus()
    app.press_keys("ctrl+q")
    click_button(app, "Quit")
    app.wait_for_text("The latest changes could not be kept")
    click_button(app, "Quit")
    app.wait_for_exit()


def test_start_page_marks_finished_battle(desktop):
    path = desktop.home / "duel.battle"
    path.write_text(json.dumps({"format": 1, "rules": {"set": "lines"}, "figures": [
        {"id": "ann", "name": "Ann", "side": "party", "line": "front"},
        {"id": "ork", "name": "Ork", "side": "foes", "line": "front"}]}))
    app = desktop.launch(path)
    app.click("Ork", "button", button=3)
    app.click("Fall", "menu item")
    app.wait_for_description("Ork", "Fallen")
    app.press_keys("ctrl+w")
    app.find("Unsaved Battles")
    app.wait_for_description("duel", "Over · ")


def test_start_page(desktop):
    app = desktop.launch()
    app.find("Three broos")
    for _ in range(10):
        app.press_keys("Tab")
        if any(node.name == "Three broos" for node in app.list_focused()):
            break
    app.press_keys("Return")
    app.find("Broo 1")
    app.press_keys("ctrl+w")
    app.click(GIANT)
    attack_giant(app, "Player 1")
    app.press_keys("ctrl+w")

    # Only the battle that was played is unfinished.
    app.find(f"Discard “{GIANT}”")
    assert not app.find_all("Discard “Three broos”")
    app.click(f"Discard “{GIANT}”")
    app.wait_for_removal("Unsaved Battles")
    click_button(app, "Undo")
    app.click(GIANT)
    app.wait_for_description("Player 1", "Giant")

    app.press_keys("ctrl+w")
    app.click(f"Discard “{GIANT}”")
    app.wait_for_removal("Unsaved Battles")
    app.quit()
    assert read_drafts(desktop) == []


def test_drop_roster_and_battle_files(desktop, copy_case):
    roster = desktop.home / "Raiders.CSV"
    roster.write_text("Name;Count\nTusk Rider;2\n")
    app = desktop.launch()
    drop_file(desktop, app, roster)
    confirm_roster(app)
    app.find("Tusk Rider 2")

    drop_file(desktop, app, copy_case("lines-giant-outset"))
    app.find("Giant", "button")
