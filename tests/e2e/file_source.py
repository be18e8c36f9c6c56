"""A mock file manager: a window from which the files in its arguments can be dragged."""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

uris = "".join(f"{Path(path).as_uri()}\r\n" for path in sys.argv[1:])
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(uris.encode()))
label = Gtk.Label(label="Files to drag")
label.add_controller(Gtk.DragSource(content=content))
Gtk.Window(title="Files", child=label, default_width=200, default_height=150).present()
GLib.MainLoop().run()
