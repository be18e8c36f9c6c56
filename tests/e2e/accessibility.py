"""A client of a program's AT-SPI accessibility tree.

It calls D-Bus directly, because libatspi caches replies and binds a process to one session bus,
whereas each test has its own bus.
"""

import re
from collections import namedtuple

from gi.repository import Gio, GLib

from waiting import DEFAULT_TIMEOUT_SECONDS

ACCESSIBLE = "org.a11y.atspi.Accessible"
INSPECTOR = "test.Inspector"
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT_PATH = "/org/a11y/atspi/accessible/root"
REGISTRY = ("org.a11y.atspi.Registry", ROOT_PATH)
DAEMON = ("org.freedesktop.DBus", "/org/freedesktop/DBus")
# A window that is hidden meanwhile draws no frame, and a busy main loop is never idle.
FRAME_TIMEOUT_SECONDS = 5
WINDOW_COORDS = 1
LABELLED_BY = 2
# Maps roles of newer GTK versions to the roles that GTK 4.8 reports for the same widgets.
LEGACY_ROLES = {"toggle button": "button", "radio": "checkbox"}
STATES = {3: "busy", 4: "checked", 7: "editable", 10: "expanded", 12: "focused", 16: "modal",
          20: "pressed", 23: "selected", 24: "sensitive", 36: "invalid"}


def decode_states(low, high=0):
    return {name for bit, name in STATES.items() if (high << 32 | low) >> bit & 1}


class Box(namedtuple("Box", "x y width height")):
    @property
    def center(self):
        return self.x + self.width // 2, self.y + self.height // 2

    def translate(self, dx, dy):
        return self._replace(x=self.x + dx, y=self.y + dy)


class Bus:
    def __init__(self, address):
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)
        self.interfaces_by_ref = {}

    def close(self):
        self.connection.close_sync(None)

    def call(self, ref, interface, method, signature="", *args):
        return self.connection.call_sync(
            *ref, interface, method, GLib.Variant(f"({signature})", args), None,
            Gio.DBusCallFlags.NONE, DEFAULT_TIMEOUT_SECONDS * 1000, None).unpack()

    def call_all(self, calls, timeout=DEFAULT_TIMEOUT_SECONDS):
        """Sends `calls` as one batch, since a busy program replies only between frames. Returns
        each reply's first value as a Variant, or None if the call failed. It also dispatches the
        calls that mock services have received."""
        replies = {}

        def on_reply(connection, result, index):
            try:
                reply = connection.call_finish(result)
                replies[index] = reply.get_child_value(0) if reply.n_children() else reply
            except GLib.Error:
                replies[index] = None

        for index, (ref, interface, method, args) in enumerate(calls):
            self.connection.call(*ref, interface, method, args, None, Gio.DBusCallFlags.NONE,
                                 timeout * 1000, None, on_reply, index)
        context = GLib.MainContext.default()
        while len(replies) < len(calls) or context.pending():
            context.iteration(len(replies) < len(calls))
        return [replies[index] for index in range(len(calls))]

    def has_registry(self):
        return self.call(DAEMON, DAEMON[0], "NameHasOwner", "s", REGISTRY[0])[0]

    def find_program(self, pid):
        """Returns the root ref of process `pid`, or None until it has registered one."""
        roots = self.call(REGISTRY, ACCESSIBLE, "GetChildren")[0]
        pids = self.call_all([(DAEMON, DAEMON[0], "GetConnectionUnixProcessID",
                               GLib.Variant("(s)", (name,))) for name, _ in roots])
        return next((root for root, reply in zip(roots, pids)
                     if reply is not None and reply.get_uint32() == pid), None)

    def wait_for_frame(self, root):
        """Returns whether the program `root` has drawn the result of all earlier input."""
        reply, = self.call_all([(root, INSPECTOR, "WaitForFrame", None)], FRAME_TIMEOUT_SECONDS)
        return reply is not None

    def read_tree(self, ref):
        """Returns the Node for `ref` with its descendants, or None if it has been destroyed."""
        reply, = self.call_all([((ref[0], ROOT_PATH), INSPECTOR, "ReadTree", None)])
        root = self._walk_tree(ref) if reply is None else self._parse_tree(ref, reply)
        for node in root.walk() if root else []:
            if node.name == "" and "menu item" in node.role:
                node.name = node.read_label()
        return root

    def _parse_tree(self, ref, reply):
        """Returns the subtree `ref` of a reply from inspector.c."""
        fields = iter(reply.get_data_as_bytes().get_data().decode().split("\0"))
        root, ancestors = None, []
        for depth, path, role, name, states in zip(*[fields] * 5):
            del ancestors[int(depth):]
            node = Node(self, (ref[0], path), ancestors[-1] if ancestors else None)
            node.role, node.name, node.state_words = role, name, [int(states)]
            if ancestors:
                node.parent.children.append(node)
            ancestors.append(node)
            if node.ref == ref:
                root = node
        return root

    def _walk_tree(self, ref):
        """Reads a program into which inspector.c is not preloaded, one level at a time."""
        queries = [(ACCESSIBLE, "GetChildren", None), (ACCESSIBLE, "GetRoleName", None),
                   (PROPERTIES, "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name"))),
                   (ACCESSIBLE, "GetState", None)]
        root = Node(self, ref, None)
        level = [root]
        while level:
            replies = iter(self.call_all([(node.ref, *query)
                                          for node in level for query in queries]))
            for node, *fields in zip(level, *[replies] * len(queries)):
                if all(field is not None for field in fields):
                    refs, node.role, node.name, node.state_words = (f.unpack() for f in fields)
                    node.children = [Node(self, child_ref, node) for child_ref in refs]
                elif node is root:
                    return None
                else:
                    node.parent.children.remove(node)
            level = [child for node in level for child in node.children]
        return root


class Node:
    """An accessible object. `name`, `role` and `children` date from `Bus.read_tree`; the properties
    query the program on each access. `dump_tree()` shows the role names."""

    def __init__(self, bus, ref, parent):
        self.bus, self.ref, self.parent = bus, ref, parent
        self.name, self.role, self.state_words, self.children = None, None, [0], []

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def _call(self, interface, method, *args):
        return self.bus.call(self.ref, f"org.a11y.atspi.{interface}", method, *args)[0]

    def _get_property(self, interface, name):
        return self.bus.call(self.ref, PROPERTIES, "Get", "ss", f"org.a11y.atspi.{interface}",
                             name)[0]

    def _has_interface(self, interface):
        # A widget's interfaces never change, and its ref is never reused.
        known = self.bus.interfaces_by_ref
        if self.ref not in known:
            known[self.ref] = self._call("Accessible", "GetInterfaces")
        return f"org.a11y.atspi.{interface}" in known[self.ref]

    @property
    def description(self):
        return self._get_property("Accessible", "Description")

    @property
    def states(self):
        return decode_states(*self._call("Accessible", "GetState"))

    @property
    def initial_states(self):
        """Its states when the tree was read, which costs no call."""
        return decode_states(*self.state_words)

    @property
    def text(self):
        """The text of a label or an entry, or "" for other widgets."""
        if not self._has_interface("Text"):
            return ""
        return self._call("Text", "GetText", "ii", 0, self._get_property("Text", "CharacterCount"))

    def read_label(self):
        """Returns the text of its labelled-by relation, which GTK 4.22 omits from a menu item."""
        try:
            labels = dict(self._call("Accessible", "GetRelationSet")).get(LABELLED_BY, [])
            return "".join(Node(self.bus, ref, None).text for ref in labels) or self.description
        except GLib.Error:  # The widget has been destroyed.
            return ""

    @property
    def value(self):
        return self._get_property("Value", "CurrentValue")

    @property
    def extents(self):
        """Its Box relative to the window's content."""
        return Box(*self._call("Component", "GetExtents", "u", WINDOW_COORDS))

    @property
    def actions(self):
        count = self._get_property("Action", "NActions") if self._has_interface("Action") else 0
        return [self._call("Action", "GetName", "i", index) for index in range(count)]

    def do_action(self, action="click"):
        """Activates `action` through AT-SPI, without input events."""
        assert action in self.actions, f"{self} has only the actions {self.actions}"
        assert self._call("Action", "DoAction", "i", self.actions.index(action))

    def list_ancestry(self):
        """Returns this node and its ancestors, ending with the root."""
        return [self, *self.parent.list_ancestry()] if self.parent else [self]

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def matches(self, name=None, role=None):
        """`name` is the whole name, or a compiled pattern to search it for."""
        if role not in (None, self.role, LEGACY_ROLES.get(self.role)):
            return False
        if isinstance(name, re.Pattern):
            return bool(name.search(self.name))
        return name in (None, self.name)

    def dump_tree(self, extents=False, depth=0):
        """Returns all accessible properties of this subtree, one line for each node."""
        text, description, states = self.text, self.description, self.initial_states
        fields = [self.role, self.name and repr(self.name),
                  text not in ("", self.name) and f"text={text!r}",
                  description and f"description={description!r}",
                  *sorted(states - {"sensitive"}),
                  "sensitive" not in states and "insensitive",
                  extents and self._has_interface("Component") and str(tuple(self.extents))]
        line = "  " * depth + " ".join(filter(None, fields)) + "\n"
        return line + "".join(child.dump_tree(extents, depth + 1) for child in self.children)
