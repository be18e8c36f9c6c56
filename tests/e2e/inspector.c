/* Preloaded into the program under test, to add two D-Bus methods to its AT-SPI root:
 *
 *   ReadTree      returns the whole accessibility tree atomically, instead of in a round trip for
 *                 each widget. It calls the handlers that GTK registers for screen readers.
 *   WaitForFrame  returns once all earlier input is handled, and its result is drawn. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <gtk/gtk.h>

#define CALL_NEXT(function, ...)                                                                   \
  (((typeof (function) *) dlsym (RTLD_NEXT, #function)) (__VA_ARGS__))

static constexpr char ACCESSIBLE[] = "org.a11y.atspi.Accessible";
static constexpr char ROOT_PATH[] = "/org/a11y/atspi/accessible/root";
static constexpr char INSPECTOR_XML[] =
    "<node><interface name='test.Inspector'>"
    "<method name='ReadTree'><arg type='ay' direction='out'/></method>"
    "<method name='WaitForFrame'/>"
    "</interface></node>";

typedef struct
{
  GDBusInterfaceVTable vtable;
  gpointer user_data;
} Handler;

/* Maps an object path to its Handler. Only paths that GTK lists as children are looked up. */
static GHashTable *handlers;

/* Its address is the GDBusMethodInvocation of a local call. */
static GVariant *local_reply;

static GVariant *
call_method (GDBusConnection *connection, const char *path, Handler *handler, const char *method)
{
  handler->vtable.method_call (connection, nullptr, path, ACCESSIBLE, method, nullptr,
                               (GDBusMethodInvocation *) &local_reply, handler->user_data);

  g_autoptr (GVariant) reply = g_steal_pointer (&local_reply);

  return g_variant_get_child_value (reply, 0);
}

/* Appends five nul-terminated fields for each node, in preorder: depth, path, role, name and the
 * bit set of states. */
static void
append_subtree (GString *tree, GDBusConnection *connection, const char *path, guint depth)
{
  Handler *handler = g_hash_table_lookup (handlers, path);

  if (handler == nullptr)
    return;

  g_autoptr (GVariant) children = call_method (connection, path, handler, "GetChildren");
  g_autoptr (GVariant) role = call_method (connection, path, handler, "GetRoleName");
  g_autoptr (GVariant) states = call_method (connection, path, handler, "GetState");
  const guint32 *words = g_variant_get_data (states);
  g_autoptr (GVariant) name = g_variant_take_ref (handler->vtable.get_property (
      connection, nullptr, path, ACCESSIBLE, "Name", nullptr, handler->user_data));

  g_string_append_printf (tree, "%u%c%s%c%s%c%s%c", depth, 0, path, 0,
                          g_variant_get_string (role, nullptr), 0,
                          g_variant_get_string (name, nullptr), 0);
  g_string_append_printf (tree, "%" G_GUINT64_FORMAT "%c", (guint64) words[1] << 32 | words[0], 0);
  for (gsize i = 0; i < g_variant_n_children (children); i++)
    {
      g_autoptr (GVariant) ref = g_variant_get_child_value (children, i);
      g_autoptr (GVariant) child_path = g_variant_get_child_value (ref, 1);

      append_subtree (tree, connection, g_variant_get_string (child_path, nullptr), depth + 1);
    }
}

static void
read_tree (GDBusConnection *connection, GDBusMethodInvocation *invocation)
{
  g_autoptr (GString) tree = g_string_new (nullptr);

  append_subtree (tree, connection, ROOT_PATH, 0);
  g_dbus_method_invocation_return_value (
      invocation, g_variant_new ("(@ay)", g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, tree->str,
                                                                     tree->len, 1)));
}

static gboolean
return_nothing (gpointer invocation)
{
  g_dbus_method_invocation_return_value (invocation, nullptr);

  return G_SOURCE_REMOVE;
}

/* @reference: a reference-counted box with the invocation */
static void
return_when_idle (gpointer reference)
{
  g_idle_add_full (G_PRIORITY_LOW, return_nothing, *(gpointer *) reference, nullptr);
}

static void
release_invocation (gpointer reference)
{
  g_rc_box_release_full (reference, return_when_idle);
}

static gboolean
on_tick (GtkWidget *, GdkFrameClock *, gpointer)
{
  return G_SOURCE_REMOVE;
}

/* Each visible window holds a reference to @invocation until its next frame. */
static gboolean
request_frames (gpointer invocation)
{
  gpointer reference = g_rc_box_dup (sizeof invocation, &invocation);
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != nullptr; link = link->next)
    if (gtk_widget_get_visible (link->data))
      gtk_widget_add_tick_callback (link->data, on_tick, g_rc_box_acquire (reference),
                                    release_invocation);
  release_invocation (reference);

  return G_SOURCE_REMOVE;
}

static void
handle_method_call (GDBusConnection *connection, const char *, const char *, const char *,
                    const char *method, GVariant *, GDBusMethodInvocation *invocation, gpointer)
{
  if (g_str_equal (method, "ReadTree"))
    {
      read_tree (connection, invocation);
      return;
    }

  /* The round trip queues the display's events, which have a higher priority than the idle. */
  gdk_display_sync (gdk_display_get_default ());
  g_idle_add_full (G_PRIORITY_LOW, request_frames, invocation, nullptr);
}

guint
g_dbus_connection_register_object (GDBusConnection *connection, const char *path,
                                   GDBusInterfaceInfo *info, const GDBusInterfaceVTable *vtable,
                                   gpointer user_data, GDestroyNotify free_func, GError **error)
{
  if (g_str_equal (info->name, ACCESSIBLE))
    {
      if (handlers == nullptr)
        {
          static const GDBusInterfaceVTable inspector_vtable = { handle_method_call };
          g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (INSPECTOR_XML, nullptr);

          handlers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
          g_dbus_connection_register_object (connection, ROOT_PATH, node->interfaces[0],
                                             &inspector_vtable, nullptr, nullptr, nullptr);
        }

      Handler handler = { *vtable, user_data };

      g_hash_table_replace (handlers, g_strdup (path), g_memdup2 (&handler, sizeof handler));
    }

  return CALL_NEXT (g_dbus_connection_register_object, connection, path, info, vtable, user_data,
                    free_func, error);
}

void
g_dbus_method_invocation_return_value (GDBusMethodInvocation *invocation, GVariant *parameters)
{
  if (invocation == (GDBusMethodInvocation *) &local_reply)
    local_reply = g_variant_ref_sink (parameters);
  else
    CALL_NEXT (g_dbus_method_invocation_return_value, invocation, parameters);
}

/* No client listens to AT-SPI's events, of which GTK 4.8 sends one for each change of a widget. */
gboolean
g_dbus_connection_emit_signal (GDBusConnection *connection, const char *destination,
                               const char *path, const char *interface, const char *name,
                               GVariant *parameters, GError **error)
{
  if (!g_str_has_prefix (interface, "org.a11y.atspi."))
    return CALL_NEXT (g_dbus_connection_emit_signal, connection, destination, path, interface, name,
                      parameters, error);

  g_autoptr (GVariant) discarded =
      parameters != nullptr ? g_variant_ref_sink (parameters) : nullptr;

  return true;
}
