#include "config.h"

#include "pages/start/recent.h"

#include "storage/battle-file.h"
#include "storage/portal.h"

void
affray_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  const GtkRecentData data = {
    .mime_type = (char *) AFFRAY_FILE_MIME_TYPE,
    .app_name = (char *) GETTEXT_PACKAGE,
    .app_exec = (char *) "affray %u",
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

/* Checks the MIME type, since file choosers register exports and portraits under this program too.
 */
static bool
is_existing_battle (GtkRecentInfo *info)
{
  return g_str_equal (gtk_recent_info_get_mime_type (info), AFFRAY_FILE_MIME_TYPE) &&
         (!gtk_recent_info_is_local (info) || gtk_recent_info_exists (info));
}

GPtrArray *
affray_recent_list (guint limit)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);
  g_autoptr (GHashTable) host_uris =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);

  for (GList *item = items; item != nullptr && files->len < limit; item = item->next)
    if (is_existing_battle (item->data))
      {
        g_autoptr (GFile) file = g_file_new_for_uri (gtk_recent_info_get_uri (item->data));
        char *host_uri = affray_portal_query_host_uri (file);

        /* The portal can have several URIs for one file. */
        if (host_uri == nullptr || g_hash_table_add (host_uris, host_uri))
          g_ptr_array_add (files, g_steal_pointer (&file));
      }

  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);

  return files;
}
