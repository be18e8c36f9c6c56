"""The table window on a second monitor, and the table view on one."""

import math
import re

import pytest
from gi.repository import Gio, GLib
from PIL import ImageChops
from Xlib import X, display, protocol

import testenv
from accessibility import Box
from battles import save_battle, write_case
from steps import drop_file, leave_table_view, click_button
from waiting import wait_until

GIANT = "lines-giant-outset"
two_monitors = pytest.mark.desktop(xorg=True)


def show_on_table(app):
    main_window = app.find_window()
    main_window.click("Show on Table")
    # GTK 4.8 logs a warning if a window becomes fullscreen while it shows a tooltip.
    app.desktop.move_pointer((0, 0))
    return main_window, app.find_window("Table")


def activate_table_option(scope, item):
    scope.find_all("Table Options")[-1].do_action()
    scope.find(item).do_action()


def wait_for_table_view(app):
    app.find("Bring On…")
    app.wait_for_removal("Table")
    assert not app.find_all("Log") and app.find_window().title == "Affray"


def confirm_leave(app):
    click_button(app.find_window("Leave Table View?"), "Leave")


def leave_fullscreen(desktop, window):
    """Sends the window manager the request that its own key binding would."""
    connection = display.Display(desktop.env["DISPLAY"])
    event = protocol.event.ClientMessage(
        window=window.xid, client_type=connection.intern_atom("_NET_WM_STATE"),
        data=(32, [0, connection.intern_atom("_NET_WM_STATE_FULLSCREEN"), 0, 2, 0]))
    connection.screen().root.send_event(event, event_mask=X.SubstructureRedirectMask)
    connection.sync()
    connection.close()


def plug_mirror(desktop):
    desktop.run_tool("xrandr", "--output", "DUMMY1", "--mode", "test-1280x800", "--same-as",
                     "DUMMY0")
    desktop.run_tool("xrandr", "--query")


@two_monitors
def test_main_and_table_windows_share_session(desktop):
    monitor = desktop.plug_monitor()
    app = desktop.launch(write_case(desktop, GIANT))
    main_window, table = show_on_table(app)
    giant = table.get_box("Giant")
    assert table.box == monitor and table.is_fullscreen

    grab = main_window.grab_pointer("Player 1").move_to("Giant")
    table.wait_for_text("Player 1 engages Giant. Player 3 is displaced.")
    table.wait_for_description("Giant", "Not engaged")
    # The table shows the dragged token docked beside its target.
    distance = math.dist(table.get_point("Player 1"), giant.center)
    assert giant.width / 2 < distance < 1.5 * giant.width
    grab.release()
    table.wait_for_description("Giant", "Engaged with Player 1")

    grab = table.grab_pointer("Player 2").move_to("Zombi")
    main_window.wait_for_text("Player 2 engages Zombi")
    grab.release()
    table.click("Pass")
    main_window.find("Player 4’s turn")

    table.drag("Player 5", "Archer")
    waive = main_window.find(re.compile("Allow Anyway"))
    assert not table.find_all(re.compile("Allow Anyway|Bring On|Undo"))
    main_window.click(waive)
    table.wait_for_description("Player 5", "Has acted")

    main_window.click("All Battles")
    table.find("All Is Quiet")
    main_window.focus()
    app.press_keys("ctrl+q")
    assert app.wait_for_exit() == 0


@two_monitors
def test_monitor_unplug_keeps_battle(desktop):
    desktop.plug_monitor()
    app = desktop.launch(write_case(desktop, GIANT))
    main_window, table = show_on_table(app)
    table.drag("Player 1", "Giant")
    grab = table.grab_pointer("Player 2").move_to("Zombi")
    main_window.wait_for_text("Player 2 engages Zombi")

    desktop.unplug_monitor()
    app.wait_for_removal("Table")
    grab.release()
    main_window.wait_for_text("monitor was disconnected")
    main_window.drag("Player 2", "Ork")
    main_window.wait_for_description("Ork", "Engaged with Player 2")

    monitor = desktop.plug_monitor((1600, 900))
    table = app.find_window("Table")
    table.wait_for_description("Giant", "Engaged with Player 1")
    wait_until(lambda: table.box == monitor, "the table to fill its monitor")

    # Without its own monitor, the main window would move to the table's and show secrets.
    desktop.run_tool("xrandr", "--output", "DUMMY0", "--off")
    desktop.run_tool("xrandr", "--query")
    wait_for_table_view(app)


@two_monitors
def test_mirrored_monitor_enters_table_view(desktop):
    desktop.plug_monitor((1280, 800))
    app = desktop.launch(write_case(desktop, GIANT))
    main_window, _ = show_on_table(app)
    desktop.unplug_monitor()
    main_window.wait_for_text("monitor was disconnected")

    plug_mirror(desktop)
    wait_for_table_view(app)

    # Extending the desktop again reopens the table window, and does not end the table view.
    desktop.plug_monitor((1280, 800))
    app.find_window("Table").find("Giant")
    assert not app.find_all("Log")

    plug_mirror(desktop)
    wait_for_table_view(app)
    main_window.focus()
    leave_table_view(app)
    wait_until(lambda: not main_window.is_fullscreen, "the window to leave fullscreen")
    app.find("Log")


@two_monitors
def test_main_window_on_table_monitor_enters_table_view(desktop):
    monitor = desktop.plug_monitor()
    app = desktop.launch(write_case(desktop, GIANT))
    main_window, _ = show_on_table(app)
    desktop.run_tool("xdotool", "windowmove", main_window.xid, monitor.x + 100, 100)
    wait_for_table_view(app)


@two_monitors
def test_table_window_is_restored(desktop):
    monitor = desktop.plug_monitor((1280, 800))
    app = desktop.launch(write_case(desktop, GIANT))
    show_on_table(app)

    for stop in (lambda: app.kill(), lambda: app.press_keys("ctrl+q")):
        app.find_window("Ganging up on the Giant").focus()
        stop()
        app.wait_for_exit()
        app = desktop.launch()
        table = app.find_window("Table")
        table.find("Giant")
        wait_until(lambda: table.box == monitor, "the table window to fill its monitor")
        app.find("Log")

    app.kill()
    plug_mirror(desktop)
    wait_for_table_view(desktop.launch())


@two_monitors
def test_table_window_returns_focus_and_ignores_shortcuts(desktop):
    def wait_for_main_window_focus():
        wait_until(lambda: desktop.x11.get_active_id() == main_window.xid,
                   "the main window to have the focus")

    desktop.plug_monitor()
    app = desktop.launch(write_case(desktop, GIANT))
    main_window, table = show_on_table(app)
    table.get_box("Giant")
    wait_for_main_window_focus()
    # GTK sets this property, and Wayland's idle inhibitor, only for the application's windows.
    assert "Affray" in desktop.run_tool("xprop", "-id", table.xid, "_GTK_APPLICATION_ID")

    table.focus()
    app.press_keys("ctrl+q", "ctrl+comma", "F1", "p")
    table.find("Player 2’s turn")
    assert len(app.list_windows()) == 2

    table.tap("Player 2")
    table.wait_for_text("Choose a target")
    wait_for_main_window_focus()
    table.tap("Giant")
    table.wait_for_description("Giant", "Engaged with Player 2")

    finger = table.grab_pointer("Player 3", finger=1)
    item = table.get_box("Pass", role="menu item")
    finger.release()
    table.tap(item)
    table.find("Player 4’s turn")
    wait_for_main_window_focus()


@two_monitors
def test_monitor_and_orientation_persist(desktop):
    desktop.plug_monitor((1280, 720))
    desktop.run_tool("xrandr", "--addmode", "DUMMY2", "test-1280x720")
    desktop.run_tool("xrandr", "--output", "DUMMY2", "--mode", "test-1280x720", "--right-of",
                     "DUMMY1")
    desktop.run_tool("xrandr", "--query")
    path = write_case(desktop, GIANT)

    app = desktop.launch(path)
    main_window = app.find_window()
    main_window.find("Table Options")
    for item in ("Foes at the Bottom", "Screen Lies Flat", re.compile("DUMMY2")):
        activate_table_option(main_window, item)
        main_window.wait_for_removal(role="menu")
    app.find_window("Table").close()
    app.wait_for_removal("Table")
    app.quit()

    _, table = show_on_table(desktop.launch(path))
    assert table.get_box("Giant").y > table.get_box("Player 1").y
    assert table.box == Box(2560, 0, 1280, 720)
    table.drag("Player 1", "Giant")
    table.wait_for_description("Giant", "Engaged with Player 1")


def test_leaving_table_view_requires_confirmation(desktop):
    app = desktop.launch(write_case(desktop, GIANT))
    window = app.find_window()

    app.press_keys("F11")
    wait_until(lambda: window.is_fullscreen, "the table view")
    assert window.title == "Affray" and not app.find_all("Log")

    app.drag("Player 2", "Giant")
    app.click(re.compile("Allow Anyway"))
    app.wait_for_description("Giant", "Engaged with Player 2")
    app.press_keys("ctrl+w", "ctrl+n", "ctrl+o", "ctrl+z")
    app.wait_for_description("Giant", "Not engaged")

    app.click("Player 1")
    app.wait_for_text("Choose a target")
    app.press_keys("Escape")
    app.wait_for_text("Drag Player 1")
    app.press_keys("Escape", "Escape", "Escape")
    for cancel_key in ("Escape", "Return", "space"):
        app.press_keys("F11", "F11", "F11")
        app.find_window("Leave Table View?").focus()
        app.press_keys(cancel_key)
        app.wait_for_removal("Leave Table View?")
        assert window.is_fullscreen and not app.find_all("Log")
        window.focus()

    leave_table_view(app)
    wait_until(lambda: not window.is_fullscreen, "the window's own size")
    assert len(app.list_windows()) == 1

    app.click("Show on Table")
    app.wait_for_removal("Log")
    activate_table_option(app, "Leave Table View")
    app.find_window("Leave Table View?").find(re.compile("Leave$"), "button").do_action()
    app.find("Log")


def test_table_view_survives_unfullscreen_and_file_drop(desktop):
    app = desktop.launch("--table", write_case(desktop, GIANT))
    window = app.find_window()
    wait_until(lambda: window.is_fullscreen, "the table view")
    leave_fullscreen(desktop, window)
    wait_until(lambda: not window.is_fullscreen, "the window to leave fullscreen")

    drop_file(desktop, app, write_case(desktop, "open-three-broos"))
    app.find("Broo 1")
    desktop.run_tool(testenv.get_program_path())
    wait_for_table_view(app)


def test_table_view_cancels_file_chooser(desktop):
    app = desktop.launch(write_case(desktop, GIANT))
    app.find("Log")
    app.press_keys("ctrl+o")
    app.find_window("Open Battle")
    desktop.run_tool(testenv.get_program_path(), "--table")
    app.wait_for_removal("Open Battle")

    app.find_window("Affray").focus()
    leave_table_view(app)
    assert len(app.list_windows()) == 1


@pytest.mark.desktop(animations=True)
def test_table_view_hides_open_dialogs_and_restores_them(desktop):
    damaged = desktop.home / "dragon ambush.battle"
    damaged.write_text("{")
    error_title = re.compile("Could Not Open")
    app = desktop.launch(write_case(desktop, GIANT))
    app.find("Log")
    app.press_keys("ctrl+r")
    app.find_window("Reinforcements").focus()
    app.type_text("Wyvern")
    desktop.run_tool(testenv.get_program_path(), damaged)
    app.find_window(error_title)

    desktop.run_tool(testenv.get_program_path(), "--table")
    wait_for_table_view(app)
    assert len(app.list_windows()) == 1 and not re.search("Wyvern|dragon", app.dump_tree())
    app.drag("Player 1", "Giant")
    app.wait_for_description("Giant", "Engaged with Player 1")

    leave_table_view(app)
    click_button(app.find_window(error_title), "Close")
    app.wait_for_removal(error_title)
    click_button(app.find_window("Reinforcements"), "Add")
    app.wait_for_description("Wyvern", "Front line")


def test_table_view_is_restored_and_saves(desktop):
    path = write_case(desktop, GIANT)
    app = desktop.launch("--table", path)
    app.drag("Player 1", "Giant")
    app.wait_for_description("Giant", "Engaged with Player 1")
    app.quit()

    for arguments in ([], [path]):
        app = desktop.launch(*arguments)
        assert not app.find_all("Main Menu")
        app.wait_for_description("Giant", "Engaged with Player 1")
        wait_for_table_view(app)
        wait_until(lambda: app.find_window().is_fullscreen, "the table view to be fullscreen")
        if arguments:
            assert len(save_battle(app, path)) == 1
            leave_table_view(app)
        app.kill()

    desktop.launch().find("Log")


def test_table_option_defers_error_messages(desktop):
    damaged = desktop.home / "dragon ambush.battle"
    damaged.write_text("{")

    app = desktop.launch("--table", damaged)
    app.find("All Is Quiet")
    click_button(app, "Leave Table View and Read Message")
    assert "dragon" not in app.dump_tree()
    confirm_leave(app)
    app.wait_for_text("Could Not Open")
    app.find_window(re.compile("Could Not Open")).close()

    # The message is also deferred over a battle.
    desktop.run_tool(testenv.get_program_path(), "--table", write_case(desktop, GIANT))
    app.find("Giant")
    desktop.run_tool(testenv.get_program_path(), damaged)
    app.find("Leave Table View and Read Message")
    assert "dragon" not in app.dump_tree() and len(app.list_windows()) == 1
    app.click("Leave Table View and Read Message")
    confirm_leave(app)
    app.wait_for_text("dragon ambush")
    app.find("Ganging up on the Giant", role="label")


SESSION = "org.gnome.SessionManager"
SESSION_XML = f"""<node><interface name="{SESSION}">
  <method name="RegisterClient">
    <arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method>
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>"""


def test_table_view_inhibits_idle(desktop):
    idle, cookie, calls = 8, 77, []

    def handle_call(connection, sender, path, interface, method, arguments, invocation):
        calls.append((method, arguments.unpack()[-1]))
        invocation.return_value({"RegisterClient": GLib.Variant("(o)", ("/client",)),
                                 "Inhibit": GLib.Variant("(u)", (cookie,))}.get(method))

    def wait_for_call(call):
        def is_received():
            app.sync_main_loop()
            return call in calls

        wait_until(is_received, lambda: f"{call} among {calls}")

    interface, = Gio.DBusNodeInfo.new_for_xml(SESSION_XML).interfaces
    desktop.bus.connection.register_object("/org/gnome/SessionManager", interface, handle_call)
    desktop.bus.call(("org.freedesktop.DBus", "/org/freedesktop/DBus"), "org.freedesktop.DBus",
                     "RequestName", "su", SESSION, 0)

    app = desktop.launch("--table", write_case(desktop, GIANT), wait=False)
    root = app.find("Giant").list_ancestry()[-1].ref
    query = GLib.Variant("(ss)", ("org.a11y.atspi.Application", "Version"))
    version, = desktop.bus.call_all([(root, "org.freedesktop.DBus.Properties", "Get", query)])
    if int(version.unpack().split(".")[1]) >= 22:
        pytest.skip("This GTK asks only the desktop portal, which the test desktop lacks")

    wait_for_call(("Inhibit", idle))
    leave_table_view(app)
    wait_for_call(("Uninhibit", cookie))


@pytest.mark.desktop(size=(3840, 2160), env={"GDK_SCALE": "2"})
def test_hidpi_renders_at_device_resolution(desktop):
    app = desktop.launch("--table", write_case(desktop, GIANT), wait=False)
    wait_until(lambda: app.find("Board").extents.width == 1920, "the full screen")
    token = Box(*(2 * number for number in app.find("Giant").extents))

    # An upscaled bitmap has no edge that goes from dark to light within one pixel.
    def find_steepest_edge():
        blue = desktop.take_screenshot(box=token).getchannel("B")
        return ImageChops.difference(blue, ImageChops.offset(blue, 1, 0)).getextrema()[1]

    wait_until(lambda: find_steepest_edge() > 200, "a sharp token")
