"""The peer: lichess's board, from npm, with 32 pieces in a Chromium kiosk."""

import os
import subprocess

from bench_desktop import BUILD_DIRECTORY
from measurements import DragPath

VERSION = "9.2.1"
DIRECTORY = BUILD_DIRECTORY / "peer"

# The white queen stands alone on the fourth rank.
PAGE = """<!doctype html><meta charset=utf-8><title>board</title>
<link rel=stylesheet href=node_modules/chessground/assets/chessground.base.css>
<link rel=stylesheet href=node_modules/chessground/assets/chessground.brown.css>
<link rel=stylesheet href=node_modules/chessground/assets/chessground.cburnett.css>
<style>
  body { margin: 0; background: #161512; overflow: hidden }
  #board { width: 100vh; height: 100vh; margin: auto }
</style>
<div id=board></div>
<script type=module>
  import { Chessground } from "./node_modules/chessground/dist/chessground.min.js";
  Chessground(document.getElementById("board"),
              { fen: "rnbqkbnr/pppppppp/8/8/Q7/8/PPPPPPPP/RNB1KBNR" });
</script>
"""


def prepare_command(desktop):
    """Installs the peer, and returns the command that shows it."""
    if not (DIRECTORY / "node_modules" / "chessground").exists():
        subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund", "--ignore-scripts",
                        "--prefix", DIRECTORY, f"chessground@{VERSION}"], check=True)
    (DIRECTORY / "board.html").write_text(PAGE)

    # The binary itself, so that the time of Debian's launcher script is not charged to the peer.
    return ["/usr/lib/chromium/chromium", "--test-type", "--disable-gpu", "--disable-quic",
            "--no-first-run", "--disable-background-networking", "--disable-component-update",
            "--disable-sync", "--disable-extensions", "--no-default-browser-check",
            "--hide-crash-restore-bubble", "--password-store=basic",
            "--host-resolver-rules=MAP * ~NOTFOUND", "--allow-file-access-from-files",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            f"--user-data-dir={desktop.directory / 'profile'}", "--kiosk",
            (DIRECTORY / "board.html").as_uri()]


def get_drag_path(size):
    square = size[1] / 8
    x0, x1 = (int(size[0] / 2 + files * square) for files in (-3.5, 3.5))
    y = int(4.5 * square)
    return DragPath((x0, y), x0, x1, y)
