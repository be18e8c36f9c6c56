"""A mock of the print portal, on a test desktop's private bus."""

from gi.repository import Gio, GLib

from accessibility import DAEMON

PATH = "/org/freedesktop/portal/desktop"
INTERFACE_XML = """<node><interface name="org.freedesktop.portal.Print">
  <method name="PreparePrint">
    <arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="a{sv}"/><arg type="a{sv}"/>
    <arg type="o" direction="out"/>
  </method>
  <method name="Print">
    <arg type="s"/><arg type="s"/><arg type="h"/><arg type="a{sv}"/><arg type="o" direction="out"/>
  </method>
</interface><interface name="org.freedesktop.portal.Inhibit">
  <method name="CreateMonitor">
    <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
  </method>
</interface></node>"""


class PrintPortal:
    """Serves the apps that are launched afterwards. It answers only while the default main context
    is iterated, as it is in every search for a widget."""

    def __init__(self, desktop):
        #: The print settings that the user picks. While it is None, PreparePrint fails.
        self.settings = None
        #: The (settings, page_setup) arguments of each call of PreparePrint.
        self.requests = []
        self.job_count = 0

        desktop.env["GDK_DEBUG"] += ",portals"
        for interface in Gio.DBusNodeInfo.new_for_xml(INTERFACE_XML).interfaces:
            desktop.bus.connection.register_object(PATH, interface, self._handle_call)
        desktop.bus.call(DAEMON, DAEMON[0], "RequestName", "su", "org.freedesktop.portal.Desktop",
                         0)

    def _handle_call(self, connection, sender, path, interface, method, arguments, invocation):
        # GTK 4.22 calls CreateMonitor at start-up, and warns if it fails.
        if method in ("Print", "CreateMonitor"):
            self.job_count += method == "Print"
            invocation.return_value(GLib.Variant("(o)", (f"{PATH}/request/job",)))
            return

        _, _, settings, page_setup, options = arguments.unpack()
        self.requests.append((settings, page_setup))
        if self.settings is None:
            invocation.return_dbus_error("org.freedesktop.portal.Error.Failed",
                                         "The print service is down")
            return

        handle = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        results = {
            "settings": GLib.Variant("a{sv}", {key: GLib.Variant("s", value)
                                               for key, value in self.settings.items()}),
            "page-setup": arguments.get_child_value(3),
            "token": GLib.Variant("u", 1),
        }
        invocation.return_value(GLib.Variant("(o)", (handle,)))
        connection.emit_signal(sender, handle, "org.freedesktop.portal.Request", "Response",
                               GLib.Variant("(ua{sv})", (0, results)))
