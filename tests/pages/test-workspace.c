/* The workspace's toasts. */

#include "pages/workspace.h"

static void
store_timeout (guint *seconds, AdwToast *toast)
{
  *seconds = adw_toast_get_timeout (toast);
}

/* libadwaita reads the timeout once, when the toast is added to its overlay. */
static void
test_toast_is_added_with_its_timeout (void)
{
  GtkApplicationWindow *window = g_object_new (GTK_TYPE_APPLICATION_WINDOW, nullptr);
  AffrayWorkspace *workspace = affray_workspace_new (window);
  guint seconds = 0;

  g_signal_connect_swapped (workspace, "toast-added", G_CALLBACK (store_timeout), &seconds);
  affray_workspace_show_toast_with_timeout (workspace, "Deleted", 15);
  g_assert_cmpuint (seconds, ==, 15);
  affray_workspace_show_toast_with_timeout (workspace, "Diverged", 0);
  g_assert_cmpuint (seconds, ==, 0);

  gtk_window_destroy (GTK_WINDOW (window));
  g_assert_finalize_object (workspace);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, nullptr);
  adw_init ();

  g_test_add_func ("/workspace/toast-is-added-with-its-timeout",
                   test_toast_is_added_with_its_timeout);

  return g_test_run ();
}
