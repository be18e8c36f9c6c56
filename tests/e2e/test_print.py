"""Printing, exporting and copying from the window."""

import io
import json
import re
import signal
import subprocess

import testenv
from pdf import TOOLS, Pdf
from steps import leave_table_view
from waiting import DEFAULT_TIMEOUT_SECONDS, wait_until

testenv.require_tools(*TOOLS, "xclip")


def open_dialog(desktop, path, keys="ctrl+p", title="Print"):
    app = desktop.launch(path, cwd=desktop.home)
    app.find("Board")
    app.press_keys(keys)
    dialog = app.find_window(title)
    dialog.find("Page 1 of 1")
    return app, dialog


def export_as(app, dialog, path):
    dialog.click("Export…")
    app.find_window("Export to File").focus()
    app.press_keys("ctrl+a")
    app.type_text(str(path))
    app.press_keys("Return")


def read_clipboard(desktop, target):
    return subprocess.run(["xclip", "-o", "-selection", "clipboard", "-t", target], check=True,
                          env=desktop.env, capture_output=True,
                          timeout=DEFAULT_TIMEOUT_SECONDS).stdout


def test_print_storyboard_to_file(desktop, copy_case):
    app, dialog = open_dialog(desktop, copy_case("lines-giant-walkthrough"))
    dialog.click("Storyboard")
    dialog.find("Page 1 of 3")
    dialog.click("Next Page")
    dialog.find("Page 2 of 3")
    dialog.click("Landscape")
    page_count = int(dialog.find(re.compile("Page 1 of")).name.split()[-1])

    dialog.click("Print…")
    app.find("Print to File")
    system_dialog = app.list_windows()[-1]
    system_dialog.click("Print to File")
    system_dialog.wait_for_text("output.pdf")
    system_dialog.click("Print", "label")
    app.wait_for_removal("Storyboard")

    pdf = Pdf(wait_until(lambda: list(desktop.home.rglob("output.pdf")), "the printed file")[0])
    assert (pdf.page_count, pdf.size, pdf.images) == (page_count, (842, 595), set())
    assert "7b Player 1 skips over Player 2" in pdf.text and "Ganging up" not in pdf.text


def test_portal_failure_is_reported_and_only_paper_and_printer_persist(desktop, copy_case):
    from print_portal import PrintPortal

    portal = PrintPortal(desktop)
    app, dialog = open_dialog(desktop, copy_case("lines-giant-outset"))
    dialog.click("Landscape")
    dialog.click("Print…")
    app.wait_for_text("The print service is down")
    app.press_keys("Escape")
    app.wait_for_removal("Could Not Print")

    portal.settings = {"printer": "Attic", "print-pages": "ranges", "page-ranges": "0",
                       "n-copies": "2", "scale": "50"}
    dialog.click("Print…")
    app.wait_for_removal("Storyboard")
    assert portal.job_count == 1
    app.quit()

    app, dialog = open_dialog(desktop, copy_case("lines-giant-outset"))
    dialog.click("Print…")
    app.wait_for_removal("Storyboard")
    settings, page_setup = portal.requests[2]
    assert (settings, page_setup["Orientation"]) == ({"printer": "Attic"}, "landscape")


def test_export_with_heading_and_sigterm_while_printing(desktop, copy_case):
    app, dialog = open_dialog(desktop, copy_case("lines-giant-walkthrough"))
    dialog.click("Heading", "text box")
    app.type_text("<Session> 3")
    export_as(app, dialog, desktop.home / "Session 3. The ford")
    app.find("Exported")
    pdf = Pdf(desktop.home / "Session 3. The ford.pdf")
    assert pdf.text.startswith("<Session> 3 Battle lines") and "Ganging up" not in pdf.text
    assert pdf.metadata["Title"] == "Snapshot - <Session> 3"

    # SIGTERM ends the app while the system's print dialog is open.
    app.press_keys("ctrl+p")
    dialog = app.find_window("Print")
    dialog.click("Print…")
    app.find("Print to File")
    app.kill(signal.SIGTERM)
    assert app.process.returncode == 0


def test_export_copy_and_rules_reference(desktop, copy_case):
    from PIL import Image

    app, dialog = open_dialog(desktop, copy_case("open-three-broos"), "ctrl+shift+e", "Export")
    export_as(app, dialog, desktop.home / "board.svg")
    app.find("Exported")
    assert "<svg" in (desktop.home / "board.svg").read_text()

    app.press_keys("ctrl+shift+c")
    app.find("Board copied as an image")
    assert Image.open(io.BytesIO(read_clipboard(desktop, "image/png"))).width > 1500

    app.click("Main Menu")
    app.find("Copy as Text", "menu item").do_action()
    app.find("Board copied as text")
    assert read_clipboard(desktop, "UTF8_STRING").decode().startswith("Round 2")

    app.click("Main Menu")
    app.find("Rules Reference", "menu item").do_action()
    dialog = app.find_window("Rules Reference")
    assert "checked" in dialog.find("Open Engagements", "checkbox").states

    dialog.click("Battle Lines")
    export_as(app, dialog, desktop.home / "rules.pdf")
    app.find("Exported")
    pdf = Pdf(desktop.home / "rules.pdf")
    assert pdf.page_count == 1 and "Pocket-Size Fantasy" in pdf.text


def test_export_is_cancellable(desktop):
    figures = [{"id": str(i), "name": f"Ork {i}", "side": ("party", "foes")[i % 2], "line": "front"}
               for i in range(20)]
    path = desktop.home / "long.battle"
    moves = [{"do": "pass", "figure": "0", "waive": True}] * 20000
    path.write_text(json.dumps({"format": 1, "rules": {"set": "lines"}, "figures": figures,
                                "moves": moves}))
    app, dialog = open_dialog(desktop, path)
    dialog.click("Storyboard")
    export_as(app, dialog, desktop.home / "long.pdf")

    bar = dialog.find("Exporting…", "progress bar")
    wait_until(lambda: bar.value > 0, "progress")

    # The table view hides the export, which continues.
    desktop.run_tool(testenv.get_program_path(), "--table")
    app.find("Table Options")
    app.wait_for_removal(re.compile("Export"))
    leave_table_view(app, "Exporting…")
    dialog = app.find_window("Print")
    dialog.find("Exporting…", "progress bar")
    dialog.click("Stop")
    dialog.click("Snapshot")
    dialog.find("Page 1 of 1")
    assert list(desktop.home.glob("long.pdf*")) == []
