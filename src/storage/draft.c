#include "storage/draft.h"

#include "storage/battle-file-private.h"
#include "storage/input.h"
#include "storage/json-parse.h"
#include "storage/keywords.h"

#include <string.h>

constexpr int HEADER_SIZE = 16384;

/* Each of these fits in a battle file: the battle, its branches, one more branch for undone
 * annotations, and the summary. */
constexpr guint MAX_PART_COUNT = AFFRAY_MAX_BRANCHES + 3;

void
affray_draft_free (AffrayDraft *self)
{
  g_clear_pointer (&self->record, affray_battle_record_free);
  g_clear_pointer (&self->branches, g_ptr_array_unref);
  g_free (self->uri);
  g_free (self->host_uri);
  g_free (self->etag);
  g_free (self->title);
  g_free (self->id);
  g_free (self);
}

static bool
has_branches (const AffrayDraft *self)
{
  return self->has_branches || (self->branches != nullptr && self->branches->len > 0);
}

bool
affray_draft_has_unsaved_data (const AffrayDraft *self)
{
  return self->modified || self->n_undone > 0 || has_branches (self);
}

static AffrayDraft *
read_draft (GBytes *bytes, bool with_record, GError **error)
{
  GError *cause = nullptr;
  g_autoptr (JsonObject) root = affray_json_parse_container (bytes, MAX_PART_COUNT, &cause);
  g_autoptr (AffrayDraft) self = g_new0 (AffrayDraft, 1);
  AffrayJsonFields top = { root, &cause };
  AffrayJsonFields fields =
      affray_json_fields_get_object (&top, affray_json_fields_require (&top, AFFRAY_DRAFT_KEY));

  self->title = g_strdup (
      affray_json_fields_get_text (&fields, affray_json_fields_require (&fields, "title"), ""));
  self->set = affray_json_fields_get_keyword (&fields, "set", affray_rule_set_list_keywords (), 0);
  self->round = affray_json_fields_get_number (&fields, "round", 1, G_MAXINT, 1);
  self->over = affray_json_fields_get_boolean (&fields, "over", false);
  self->uri = g_strdup (affray_json_fields_get_text (&fields, "file", nullptr));
  self->host_uri = g_strdup (affray_json_fields_get_text (&fields, "host-file", nullptr));
  self->etag = g_strdup (affray_json_fields_get_text (&fields, "etag", nullptr));
  self->n_undone = affray_json_fields_get_number (&fields, "undone", 0, AFFRAY_MAX_MOVES, 0);
  self->has_branches = affray_json_fields_get_boolean (&fields, "has-branches", false);
  self->branches = affray_battle_record_array_new ();
  self->modified = affray_json_fields_get_boolean (&fields, "modified", true);
  self->partly_read = affray_json_fields_get_boolean (&fields, "partly-read", false);

  if (with_record && cause == nullptr)
    self->record = affray_battle_file_read_keys (root, self->branches, &cause);
  if (cause == nullptr)
    return g_steal_pointer (&self);

  g_propagate_error (error, cause);

  return nullptr;
}

GBytes *
affray_draft_write (const AffrayDraft *self, GError **error)
{
  AffrayJsonWriter writer = { g_string_new (nullptr) };

  affray_json_open_object (&writer, nullptr, AFFRAY_JSON_LINES);
  affray_json_open_object (&writer, AFFRAY_DRAFT_KEY, AFFRAY_JSON_INLINE);
  affray_json_add_text (&writer, "title", self->title);
  affray_json_add_text (&writer, "set", affray_rule_set_get (self->set)->keyword);
  affray_json_add_number (&writer, "round", self->round);
  affray_json_add_flag (&writer, "over", self->over);
  if (self->uri != nullptr)
    affray_json_add_text (&writer, "file", self->uri);
  if (self->host_uri != nullptr)
    affray_json_add_text (&writer, "host-file", self->host_uri);
  if (self->etag != nullptr)
    affray_json_add_text (&writer, "etag", self->etag);
  affray_json_add_number (&writer, "undone", self->n_undone);
  affray_json_add_flag (&writer, "has-branches", has_branches (self));
  affray_json_add_boolean (&writer, "modified", self->modified);
  affray_json_add_flag (&writer, "partly-read", self->partly_read);
  affray_json_close (&writer);
  affray_battle_file_write_keys (self->record, self->branches, &writer);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (writer.text);
  /* A readable generation is about to be replaced. */
  g_autoptr (AffrayDraft) reread = read_draft (bytes, true, error);

  return reread != nullptr ? g_steal_pointer (&bytes) : nullptr;
}

AffrayDraft *
affray_draft_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes =
      affray_input_read_file (file, MAX_PART_COUNT * AFFRAY_MAX_FILE_SIZE, nullptr, nullptr, error);

  return bytes != nullptr ? read_draft (bytes, true, error) : nullptr;
}

AffrayDraft *
affray_draft_load_summary (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, nullptr, error);
  g_autofree char *header = g_malloc0 (HEADER_SIZE + 1);
  g_autoptr (GBytes) bytes = nullptr;
  char *end;

  if (stream == nullptr || !g_input_stream_read_all (G_INPUT_STREAM (stream), header, HEADER_SIZE,
                                                     nullptr, nullptr, error))
    return nullptr;

  /* Replacing the comma after "draft" with a brace makes the header a complete JSON object. */
  end = strstr (header, "},\n");
  if (end != nullptr)
    memcpy (end, "}}", sizeof "}}");
  bytes = g_bytes_new_static (header, strlen (header));

  return read_draft (bytes, false, error);
}
