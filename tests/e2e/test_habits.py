"""Desktop conventions: Help, Preferences, About, a single instance, and accessible names."""

import re

import pytest
from PIL import ImageStat

import testenv
from steps import leave_table_view
from waiting import wait_until


def read_settings(desktop):
    path = desktop.home / ".config" / "glib-2.0" / "settings" / "keyfile"
    return path.read_text() if path.exists() else ""


def open_window(app, keys, title):
    app.find_window().focus()
    app.press_keys(keys)
    window = app.find_window(title)
    window.focus()
    return window


def close_dialog(app):
    app.press_keys("Escape")
    wait_until(lambda: len(app.list_windows()) == 1, "the window to close")


def test_help_renders_every_page(desktop):
    app = desktop.launch()
    window = open_window(app, "F1", "Help")
    contents = window.find_scope(role="list")

    for path in (testenv.ROOT / "docs").glob("*.md"):
        title = path.read_text().splitlines()[0].removeprefix("# ")
        if path.name in ("architecture.md", "performance.md"):
            assert not contents.find_all(title)
            continue
        contents.click(title)
        page = window.find(title, "heading").parent
        assert [node for node in page.walk() if re.search(r"\]\(|\*\*\w|```|\|--", node.name)] == []

    # An open manual does not keep the app running.
    app.find_window("Affray").focus()
    app.press_keys("ctrl+q")
    assert app.wait_for_exit() == 0


def test_help_search_and_anchor_link(desktop):
    app = desktop.launch()
    window = open_window(app, "F1", "Help")

    app.type_text("installing")
    window.find("Installing", "heading")
    app.press_keys("ctrl+a")
    app.type_text("palm")
    window.find("The table", "heading")
    text = window.wait_for_text("they are a palm")
    wait_until(lambda: 0 < text.extents.y < window.box.height, "the match to be in view")

    app.press_keys("ctrl+a")
    app.type_text("trollkin")
    window.wait_for_removal("The command line")
    window.click("Rosters and portraits", "label")
    text = window.wait_for_text("affray import prints one")
    assert not re.search(r"[`\[<]", text.name)

    # The first link takes the focus, and Enter follows it.
    window.click(text)
    app.press_keys("Tab", "Return")
    heading = window.find("affray import", "heading")
    wait_until(lambda: 0 < heading.extents.y < window.box.height, "the heading to be in view")
    assert window.find("The command line", "heading").extents.y < 0


def test_preferences_apply_and_persist(desktop):
    def is_dark(app):
        image = app.find_window("Affray").take_screenshot()
        return ImageStat.Stat(image.convert("L")).median[0] < 100

    app = desktop.launch()
    assert not is_dark(app)
    window = open_window(app, "ctrl+comma", "Preferences")
    for row, choice in [("Style", "Dark"), ("Animation Speed", "Fast"),
                        ("Side at the Bottom", "Foes")]:
        window.click(row)
        window.click(choice)
    window.click("Screen Lies Flat")
    wait_until(lambda: "table-flat=true" in read_settings(desktop), "the settings to be written")
    assert {"animation-speed='fast'", "table-near-side='foes'"} < {*read_settings(desktop).split()}
    close_dialog(app)
    assert is_dark(app)

    app.find_window().resize(900, 640)
    size = app.find_window().box[2:]
    app.quit()
    app = desktop.launch()
    assert is_dark(app) and app.find_window().box[2:] == size
    open_window(app, "ctrl+comma", "Preferences").find_scope("Animation Speed").find("Fast")


def test_shortcuts_about_and_second_launch(desktop, copy_case):
    app = desktop.launch()
    app.find_window().focus()
    app.press_keys("Right")
    wait_until(lambda: any(node.name.endswith("Library") for node in app.list_focused()),
               "an arrow key to move the focus on the start page")

    dialog = open_window(app, "ctrl+question", "Keyboard Shortcuts")
    row = next(node for node in dialog.find("Table View", "label").list_ancestry()
               if node.role == "list item")
    assert any(node.matches("F11") for node in row.walk())
    close_dialog(app)

    app.click("Main Menu")
    app.find("About Affray", "menu item").do_action()
    app.find(desktop.run_tool(testenv.get_program_path(), "--version").split()[1])
    close_dialog(app)

    desktop.launch(copy_case("lines-giant-outset"), wait=False).wait_for_exit()
    app.find("Giant")

    second = desktop.launch(copy_case("open-three-broos").name, cwd=desktop.home, wait=False)
    assert second.wait_for_exit() == 0
    app.find("Broo 1")
    assert [window.title for window in app.list_windows()] == ["Three broos"]

    third = desktop.launch("one.battle", "two.battle", wait=False)
    assert third.wait_for_exit() == 2 and "one battle at a time" in third.output


@pytest.mark.parametrize("name", ["lines-giant-walkthrough", "open-three-broos"])
def test_buttons_have_accessible_names(desktop, copy_case, name):
    def assert_buttons_named(expected_name):
        app.find(expected_name)
        # Older GTK versions report the type name of a widget that has no accessible name.
        unnamed = [node.list_ancestry()
                   for node in app.find_all(re.compile(r"^((Gtk|Adw|Affray)\w+)?$"))
                   if node.role in ("button", "push button", "toggle button")
                   and not any(ancestor.role == "spin button" for ancestor in node.list_ancestry())]
        assert unnamed == []

    app = desktop.launch(copy_case(name))
    assert_buttons_named("Undo")
    for tab in ("Figures", "Rules"):
        app.click(tab, "tab")
        assert_buttons_named(tab)
    app.press_keys("F11")
    assert_buttons_named("Bring On…")
    leave_table_view(app)
    app.press_keys("ctrl+p")
    assert_buttons_named("Next Page")
    close_dialog(app)
    app.press_keys("ctrl+w")
    assert_buttons_named("Learn the Rules")
    app.click("Learn the Rules")
    assert_buttons_named("Ganging Up")
    app.click("Ganging Up")
    assert_buttons_named("Hint")
    app.press_keys("ctrl+n")
    assert_buttons_named("Start")
