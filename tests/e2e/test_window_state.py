"""Persistence of the window state."""

from waiting import wait_until


def test_maximized_state_is_restored(desktop):
    def wait_until_maximized(app):
        wait_until(lambda: "MAXIMIZED" in desktop.run_tool("xprop", "-id", app.find_window().xid,
                                                           "_NET_WM_STATE"), "a maximized window")

    app = desktop.launch()
    app.click("Maximize")
    wait_until_maximized(app)
    app.quit()

    wait_until_maximized(desktop.launch())
