#include "model/messages.h"
#include "storage/battle-file.h"
#include "storage/document-private.h"
#include "storage/drafts.h"
#include "storage/portal.h"

#include <string.h>

enum
{
  PROP_MODIFIED = 1,
  PROP_TITLE,
  PROP_DRAFT_ERROR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (AffrayDocument, affray_document, G_TYPE_OBJECT)

static void
affray_document_dispose (GObject *object)
{
  AffrayDocument *self = AFFRAY_DOCUMENT (object);

  /* Final flush. There is no caller to report an error to. */
  g_signal_handlers_disconnect_by_data (self->autosave, self);
  affray_autosave_flush (self->autosave, nullptr);
  affray_autosave_stop (self->autosave);

  G_OBJECT_CLASS (affray_document_parent_class)->dispose (object);
}

static void
affray_document_finalize (GObject *object)
{
  AffrayDocument *self = AFFRAY_DOCUMENT (object);

  g_clear_object (&self->battle);
  g_clear_object (&self->autosave);
  g_clear_object (&self->file);
  g_clear_pointer (&self->saved, affray_battle_record_free);
  g_free (self->draft_id);
  g_free (self->host_uri);
  g_free (self->etag);
  g_free (self->warning);
  g_free (self->unsaved_draft);
  g_free (self->title);

  G_OBJECT_CLASS (affray_document_parent_class)->finalize (object);
}

static void
affray_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AffrayDocument *self = AFFRAY_DOCUMENT (object);

  switch (id)
    {
    case PROP_MODIFIED:
      g_value_set_boolean (value, self->modified);
      break;
    case PROP_TITLE:
      g_value_set_string (value, self->title);
      break;
    case PROP_DRAFT_ERROR:
      g_value_set_boxed (value, affray_document_get_draft_error (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
affray_document_class_init (AffrayDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = affray_document_dispose;
  object_class->finalize = affray_document_finalize;
  object_class->get_property = affray_document_get_property;

  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", nullptr, nullptr, false, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", nullptr, nullptr, nullptr, flags);
  properties[PROP_DRAFT_ERROR] =
      g_param_spec_boxed ("draft-error", nullptr, nullptr, G_TYPE_ERROR, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
affray_document_init (AffrayDocument *)
{
}

static const AffrayBattleRecord *
get_record (AffrayDocument *self)
{
  return affray_battle_get_record (self->battle);
}

/* Move records are immutable, so undoing to the saved battle restores identical pointers. */
static bool
matches_saved_record (AffrayDocument *self)
{
  const AffrayBattleRecord *record = get_record (self);
  const AffrayBattleRecord *saved = self->saved;
  guint n_applied = affray_battle_get_n_applied (self->battle);

  return saved != nullptr && saved->move_records->len == n_applied &&
         saved->annotation == record->annotation &&
         affray_health_displays_equal (saved->health_displays, record->health_displays) &&
         g_str_equal (saved->title, record->title) &&
         g_str_equal (saved->ground_id, record->ground_id) &&
         affray_battle_record_count_shared_moves (saved, record, 0) == n_applied;
}

static char *
make_title (AffrayDocument *self)
{
  const char *title = affray_battle_get_title (self->battle);
  g_autofree char *basename = self->file != nullptr ? g_file_get_basename (self->file) : nullptr;
  g_autofree char *name = g_filename_display_name (basename != nullptr ? basename : "");

  if (g_str_has_suffix (name, AFFRAY_FILE_SUFFIX))
    name[strlen (name) - strlen (AFFRAY_FILE_SUFFIX)] = '\0';

  return affray_describe_title (title[0] != '\0' ? title : name);
}

void
affray_document_handle_change (AffrayDocument *self)
{
  g_autofree char *old_title = self->title;
  bool was_modified = self->modified;

  self->title = make_title (self);
  self->modified = !matches_saved_record (self);
  affray_autosave_schedule_write (self->autosave);

  if (g_strcmp0 (old_title, self->title) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
  if (was_modified != self->modified)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

static AffrayDraft *
take_snapshot (GObject *owner)
{
  AffrayDocument *self = AFFRAY_DOCUMENT (owner);
  AffrayHistory *history = affray_battle_get_history (self->battle);
  guint n_applied = affray_battle_get_n_applied (self->battle);
  g_autoptr (AffrayBattleState) latest = affray_history_dup_state (history, n_applied);
  AffrayDraft *draft = g_new (AffrayDraft, 1);

  *draft = (AffrayDraft){
    .record = affray_battle_record_copy (get_record (self), G_MAXUINT),
    .branches = affray_battle_dup_branches (self->battle),
    .n_undone = affray_history_get_length (history) - n_applied,
    .uri = self->file != nullptr ? g_file_get_uri (self->file) : nullptr,
    .host_uri = g_strdup (self->host_uri),
    .etag = g_strdup (self->etag),
    .modified = self->modified,
    .partly_read = self->partly_read,
    .title = g_strdup (self->title),
    .set = get_record (self)->rules.set,
    .round = affray_position_get_round (latest->position),
    .over = affray_position_get_stage (latest->position) == AFFRAY_STAGE_OVER,
  };

  return draft;
}

static void
on_draft_error (AffrayDocument *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DRAFT_ERROR]);
}

AffrayDocument *
affray_document_assemble (AffrayBattle *battle, AffrayDraftDirectory *directory, bool modified)
{
  AffrayDocument *self = g_object_new (AFFRAY_TYPE_DOCUMENT, nullptr);

  self->battle = battle;
  affray_battle_set_size_meter (battle, &affray_battle_file_size_meter);
  self->saved = modified ? nullptr : affray_battle_dup_record (battle);
  self->draft_id = g_strdup (affray_draft_directory_get_id (directory));
  self->autosave = affray_autosave_new (directory, take_snapshot, G_OBJECT (self));

  g_signal_connect_object (battle, "changed", G_CALLBACK (affray_document_handle_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->autosave, "error-changed", G_CALLBACK (on_draft_error), self);

  return self;
}

AffrayBattle *
affray_document_get_battle (AffrayDocument *self)
{
  return self->battle;
}

const char *
affray_document_get_title (AffrayDocument *self)
{
  return self->title;
}

GFile *
affray_document_get_file (AffrayDocument *self)
{
  return self->file;
}

const char *
affray_document_get_host_uri (AffrayDocument *self)
{
  return self->host_uri;
}

bool
affray_document_get_file_is_newer (AffrayDocument *self)
{
  return self->file_is_newer;
}

bool
affray_document_rebind_file (AffrayDocument *self, GFile *file)
{
  if (self->file != nullptr && g_file_equal (self->file, file))
    return true;

  g_autofree char *host_uri = affray_portal_query_host_uri (file);

  if (host_uri == nullptr || g_strcmp0 (host_uri, self->host_uri) != 0)
    return false;

  g_set_object (&self->file, file);
  affray_document_handle_change (self);

  return true;
}

const GError *
affray_document_get_draft_error (AffrayDocument *self)
{
  return affray_autosave_get_error (self->autosave);
}

const char *
affray_document_get_warning (AffrayDocument *self)
{
  return self->warning;
}

const char *
affray_document_get_unsaved_draft (AffrayDocument *self)
{
  return self->unsaved_draft;
}

bool
affray_document_get_modified (AffrayDocument *self)
{
  return self->modified;
}

bool
affray_document_flush (AffrayDocument *self, GError **error)
{
  return affray_autosave_flush (self->autosave, error);
}

bool
affray_document_close (AffrayDocument *self, GError **error)
{
  g_autoptr (AffrayDraft) draft = nullptr;

  if (self->closed)
    return true;

  draft = take_snapshot (G_OBJECT (self));
  if (affray_draft_has_unsaved_data (draft) && !affray_autosave_flush (self->autosave, error))
    return false;

  self->closed = true;
  affray_autosave_stop (self->autosave);
  if (!affray_draft_has_unsaved_data (draft))
    affray_drafts_discard (self->draft_id, nullptr);
  affray_drafts_unset_current (self->draft_id);

  return true;
}
