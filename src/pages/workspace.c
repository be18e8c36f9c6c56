#include "config.h"

#include "pages/workspace.h"

#include "widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *widget;            /* (not owned): a child of the window */
  AffraySession *table_session; /* (nullable) (owned) */
} PageEntry;

struct _AffrayWorkspace
{
  GObject parent_instance;

  GtkWindow *window;        /* (nullable) (not owned) */
  AffrayDocument *document; /* (nullable) */
  AffraySession *session;   /* (nullable) */

  GArray *pages;    /* (element-type PageEntry): the top page is last */
  GtkWidget *cover; /* (nullable) (not owned): a child of the window */

  GPtrArray *toasts; /* (element-type AdwToast): all that are not dismissed, oldest first */
  GPtrArray *deferred_toasts; /* (element-type AdwToast): they would time out behind the cover */
  char *warning;              /* (nullable) */
};

G_DEFINE_FINAL_TYPE (AffrayWorkspace, affray_workspace, G_TYPE_OBJECT)

enum
{
  PROP_DOCUMENT = 1,
  PROP_TOP_PAGE,
  PROP_TABLE_SESSION,
  PROP_COVER,
  PROP_SHOWING_BATTLE,
  PROP_SHOWING_LATEST_STATE,
  PROP_WARNING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint page_removed_signal, toast_added_signal;

static void
clear_page_entry (PageEntry *entry)
{
  g_clear_object (&entry->table_session);
}

static void
notify_latest_state (AffrayWorkspace *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWING_LATEST_STATE]);
}

static void
notify_navigation (AffrayWorkspace *self)
{
  g_simple_action_set_enabled (affray_workspace_get_action (self, "back"), self->pages->len > 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOP_PAGE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWING_BATTLE]);
  notify_latest_state (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TABLE_SESSION]);
}

static void
remove_top_page (AffrayWorkspace *self)
{
  GtkWidget *page = affray_workspace_get_top_page (self);

  g_array_set_size (self->pages, self->pages->len - 1);
  g_signal_emit (self, page_removed_signal, 0, page);
}

static void
activate_back (GSimpleAction *, GVariant *, gpointer self)
{
  affray_workspace_pop_page (self);
}

static void
on_toast_dismissed (AffrayWorkspace *self, AdwToast *toast)
{
  g_ptr_array_remove (self->deferred_toasts, toast);
  g_ptr_array_remove (self->toasts, toast);
}

static void
dismiss_toasts (AffrayWorkspace *self, bool keep_actionable)
{
  g_autoptr (GPtrArray) toasts =
      g_ptr_array_copy (self->toasts, (GCopyFunc) (GCallback) g_object_ref, nullptr);

  for (guint i = 0; i < toasts->len; i++)
    if (!keep_actionable || adw_toast_get_button_label (toasts->pdata[i]) == nullptr)
      affray_workspace_dismiss_toast (self, toasts->pdata[i]);
}

static void
flush_deferred_toasts (AffrayWorkspace *self)
{
  while (self->cover == nullptr && self->deferred_toasts->len > 0)
    {
      g_autoptr (AdwToast) toast = g_ptr_array_steal_index (self->deferred_toasts, 0);

      g_signal_emit (self, toast_added_signal, 0, toast);
    }
}

static void
affray_workspace_dispose (GObject *object)
{
  AffrayWorkspace *self = AFFRAY_WORKSPACE (object);

  self->window = nullptr;
  self->cover = nullptr;
  g_array_set_size (self->pages, 0);
  g_clear_object (&self->session);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (affray_workspace_parent_class)->dispose (object);
}

static void
affray_workspace_finalize (GObject *object)
{
  AffrayWorkspace *self = AFFRAY_WORKSPACE (object);

  g_array_unref (self->pages);
  g_ptr_array_unref (self->deferred_toasts);
  g_ptr_array_unref (self->toasts);
  g_free (self->warning);

  G_OBJECT_CLASS (affray_workspace_parent_class)->finalize (object);
}

static void
affray_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AffrayWorkspace *self = AFFRAY_WORKSPACE (object);

  switch (id)
    {
    case PROP_DOCUMENT:
      g_value_set_object (value, self->document);
      break;
    case PROP_TOP_PAGE:
      g_value_set_object (value, affray_workspace_get_top_page (self));
      break;
    case PROP_TABLE_SESSION:
      g_value_set_object (value, affray_workspace_get_table_session (self));
      break;
    case PROP_COVER:
      g_value_set_object (value, self->cover);
      break;
    case PROP_SHOWING_BATTLE:
      g_value_set_boolean (value, affray_workspace_is_showing_battle (self));
      break;
    case PROP_SHOWING_LATEST_STATE:
      g_value_set_boolean (value, affray_workspace_is_showing_latest_state (self));
      break;
    case PROP_WARNING:
      g_value_set_string (value, self->warning);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
affray_workspace_class_init (AffrayWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = affray_workspace_dispose;
  object_class->finalize = affray_workspace_finalize;
  object_class->get_property = affray_workspace_get_property;

  properties[PROP_DOCUMENT] =
      g_param_spec_object ("document", nullptr, nullptr, AFFRAY_TYPE_DOCUMENT, flags);
  properties[PROP_TOP_PAGE] =
      g_param_spec_object ("top-page", nullptr, nullptr, GTK_TYPE_WIDGET, flags);
  properties[PROP_TABLE_SESSION] =
      g_param_spec_object ("table-session", nullptr, nullptr, AFFRAY_TYPE_SESSION, flags);
  properties[PROP_COVER] = g_param_spec_object ("cover", nullptr, nullptr, GTK_TYPE_WIDGET, flags);
  properties[PROP_SHOWING_BATTLE] =
      g_param_spec_boolean ("showing-battle", nullptr, nullptr, false, flags);
  properties[PROP_SHOWING_LATEST_STATE] =
      g_param_spec_boolean ("showing-latest-state", nullptr, nullptr, false, flags);
  properties[PROP_WARNING] = g_param_spec_string ("warning", nullptr, nullptr, nullptr, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  page_removed_signal = g_signal_new ("page-removed", AFFRAY_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                      nullptr, nullptr, nullptr, G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
  toast_added_signal = g_signal_new ("toast-added", AFFRAY_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                     nullptr, nullptr, nullptr, G_TYPE_NONE, 1, ADW_TYPE_TOAST);
}

static void
affray_workspace_init (AffrayWorkspace *self)
{
  self->pages = g_array_new (false, false, sizeof (PageEntry));
  g_array_set_clear_func (self->pages, (GDestroyNotify) clear_page_entry);
  self->toasts = g_ptr_array_new_with_free_func (g_object_unref);
  self->deferred_toasts = g_ptr_array_new_with_free_func (g_object_unref);
}

AffrayWorkspace *
affray_workspace_new (GtkApplicationWindow *window)
{
  static const GActionEntry actions[] = { { "back", activate_back }, {} };
  AffrayWorkspace *self = g_object_new (AFFRAY_TYPE_WORKSPACE, nullptr);

  self->window = GTK_WINDOW (window);
  affray_workspace_add_actions (self, AFFRAY_ACTION_SCOPE_ALWAYS, actions, self);
  notify_navigation (self);

  return self;
}

GtkWindow *
affray_workspace_get_window (AffrayWorkspace *self)
{
  return self->window;
}

void
affray_workspace_add_actions (AffrayWorkspace *self, AffrayActionScope scope,
                              const GActionEntry *entries, gpointer data)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, -1, data);

  for (; scope != AFFRAY_ACTION_SCOPE_ALWAYS && entries->name != nullptr; entries++)
    g_object_bind_property (
        self, scope == AFFRAY_ACTION_SCOPE_BATTLE ? "showing-battle" : "showing-latest-state",
        affray_workspace_get_action (self, entries->name), "enabled", G_BINDING_SYNC_CREATE);
}

GSimpleAction *
affray_workspace_get_action (AffrayWorkspace *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), name));
}

AffrayDocument *
affray_workspace_get_document (AffrayWorkspace *self)
{
  return self->document;
}

AffrayBattle *
affray_workspace_get_battle (AffrayWorkspace *self)
{
  return self->document != nullptr ? affray_document_get_battle (self->document) : nullptr;
}

AffraySession *
affray_workspace_get_session (AffrayWorkspace *self)
{
  return self->session;
}

AffraySession *
affray_workspace_get_table_session (AffrayWorkspace *self)
{
  for (guint i = self->pages->len; i-- > 0;)
    if (g_array_index (self->pages, PageEntry, i).table_session != nullptr)
      return g_array_index (self->pages, PageEntry, i).table_session;

  return self->session;
}

bool
affray_workspace_set_document (AffrayWorkspace *self, AffrayDocument *document)
{
  g_autoptr (AffrayDocument) previous_document = nullptr;
  g_autoptr (GError) error = nullptr;

  if (self->document != nullptr && !affray_document_close (self->document, &error))
    {
      affray_workspace_show_error (self, _ ("Could Not Keep the Battle"), error);
      return false;
    }

  dismiss_toasts (self, false);
  /* NOLINTNEXTLINE(clang-analyzer-deadcode.DeadStores): it must outlive the notifications */
  previous_document = g_steal_pointer (&self->document);
  g_set_object (&self->document, document);

  while (self->pages->len > 0)
    remove_top_page (self);

  if (document == nullptr)
    g_clear_object (&self->session);
  else if (self->session == nullptr)
    self->session = affray_session_new (affray_document_get_battle (document));
  else
    affray_session_set_battle (self->session, affray_document_get_battle (document));

  if (document != nullptr)
    g_signal_connect_object (affray_document_get_battle (document), "notify::viewing-history",
                             G_CALLBACK (notify_latest_state), self, G_CONNECT_SWAPPED);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DOCUMENT]);
  notify_navigation (self);

  return true;
}

void
affray_workspace_bind_dialog (AffrayWorkspace *self, GtkWidget *dialog)
{
  g_signal_connect_object (self, "notify::document", G_CALLBACK (affray_dialog_close), dialog,
                           G_CONNECT_SWAPPED);
}

void
affray_workspace_push_page (AffrayWorkspace *self, GtkWidget *page, AffraySession *table_session)
{
  PageEntry entry = { page };

  g_set_object (&entry.table_session, table_session);
  g_array_append_val (self->pages, entry);
  notify_navigation (self);
}

void
affray_workspace_pop_page (AffrayWorkspace *self)
{
  g_return_if_fail (self->pages->len > 0);

  remove_top_page (self);
  notify_navigation (self);
}

bool
affray_workspace_return_to_page (AffrayWorkspace *self, GtkWidget *page)
{
  if (page == nullptr || gtk_widget_get_parent (page) == nullptr)
    return false;

  while (affray_workspace_get_top_page (self) != page)
    affray_workspace_pop_page (self);

  return true;
}

GtkWidget *
affray_workspace_get_top_page (AffrayWorkspace *self)
{
  return self->pages->len > 0 ? g_array_index (self->pages, PageEntry, self->pages->len - 1).widget
                              : nullptr;
}

bool
affray_workspace_is_showing_battle (AffrayWorkspace *self)
{
  return self->document != nullptr && self->pages->len == 0;
}

bool
affray_workspace_is_showing_latest_state (AffrayWorkspace *self)
{
  return affray_workspace_is_showing_battle (self) &&
         !affray_battle_is_viewing_history (affray_workspace_get_battle (self));
}

void
affray_workspace_set_cover (AffrayWorkspace *self, GtkWidget *cover)
{
  self->cover = cover;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COVER]);
  flush_deferred_toasts (self);
}

GtkWidget *
affray_workspace_get_cover (AffrayWorkspace *self)
{
  return self->cover;
}

AdwToast *
affray_workspace_show_toast_with_timeout (AffrayWorkspace *self, const char *text, guint seconds)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  dismiss_toasts (self, true);
  adw_toast_set_timeout (toast, seconds);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->toasts, toast);
  g_ptr_array_add (self->deferred_toasts, g_object_ref (toast));
  flush_deferred_toasts (self);

  return toast;
}

AdwToast *
affray_workspace_show_toast (AffrayWorkspace *self, const char *text)
{
  constexpr guint DEFAULT_TIMEOUT_SECONDS = 5;

  return affray_workspace_show_toast_with_timeout (self, text, DEFAULT_TIMEOUT_SECONDS);
}

void
affray_workspace_dismiss_toast (AffrayWorkspace *self, AdwToast *toast)
{
  /* adw_toast_dismiss() ignores a toast that is not in an overlay. */
  if (g_ptr_array_find (self->deferred_toasts, toast, nullptr))
    g_signal_emit_by_name (toast, "dismissed");
  else if (g_ptr_array_find (self->toasts, toast, nullptr))
    adw_toast_dismiss (toast);
}

void
affray_workspace_show_error (AffrayWorkspace *self, const char *heading, const GError *error)
{
  affray_error_dialog_present (self->window, heading, error);
}

void
affray_workspace_set_warning (AffrayWorkspace *self, const char *text)
{
  if (g_strcmp0 (self->warning, text) == 0)
    return;

  g_free (self->warning);
  self->warning = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WARNING]);
}

const char *
affray_workspace_get_warning (AffrayWorkspace *self)
{
  return self->warning;
}
