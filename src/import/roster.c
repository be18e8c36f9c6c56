#include "config.h"

#include "import/reader.h"
#include "model/figure-status.h"
#include "model/text.h"
#include "storage/input.h"

#include <glib/gi18n.h>
#include <string.h>

const char *const affray_roster_suffixes[] = {
  "csv", "tsv", "txt", "md", "markdown", "xlsx", "ods", "json", "yaml", "yml", nullptr,
};

/* Returns: (transfer full): the text, with "\n" for each kind of line break */
static char *
normalize_line_breaks (const char *text, gsize length)
{
  GString *normalized = g_string_sized_new (length);

  for (gsize i = 0; i < length; i++)
    if (text[i] != '\r')
      g_string_append_c (normalized, text[i]);
    else if (i + 1 == length || text[i + 1] != '\n')
      g_string_append_c (normalized, '\n');

  return g_string_free (normalized, false);
}

static bool
starts_with_signature (GBytes *bytes, const char *signature)
{
  return g_bytes_get_size (bytes) >= strlen (signature) &&
         memcmp (g_bytes_get_data (bytes, nullptr), signature, strlen (signature)) == 0;
}

static bool
read_bytes (AffrayRosterReader *reader, GBytes *bytes)
{
  if (starts_with_signature (bytes, "PK\3\4"))
    return affray_read_workbook (reader, bytes);
  if (starts_with_signature (bytes, "\xd0\xcf\x11\xe0"))
    return affray_reader_refuse_input (reader,
                                       _ ("This is an old .xls workbook, or one with a password. "
                                          "Save it as .xlsx or .ods, with no password."));
  if (starts_with_signature (bytes, "%PDF-"))
    return affray_reader_refuse_input (reader,
                                       _ ("Affray does not read HTML, XML, RTF or PDF. Open the "
                                          "document, and copy and paste its list or table."));

  gsize length;
  const char *start = affray_input_get_text (bytes, &length);
  const char *end;
  bool is_valid = g_utf8_validate_len (start, length, &end);
  g_autofree char *text = normalize_line_breaks (start, end - start);

  if (is_valid)
    return affray_read_text (reader, text);

  for (const char *p = text; *p != '\0'; p++)
    reader->row += *p == '\n';

  return affray_reader_set_error (
      reader,
      _ ("This is not UTF-8 text. If it came from a spreadsheet, open the .xlsx or .ods workbook "
         "itself. Otherwise save it as UTF-8, or copy and paste it."),
      "");
}

static void
free_entry (AffrayRosterEntry *entry)
{
  affray_figure_data_unref (entry->figure_data);
  g_free (entry->dice);
  g_free (entry->creature_name);
  g_free (entry);
}

AffrayRoster *
affray_roster_new (void)
{
  AffrayRoster *self = g_atomic_rc_box_new0 (AffrayRoster);

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) free_entry);
  self->unused = g_ptr_array_new_with_free_func (g_free);

  return self;
}

AffrayRoster *
affray_roster_read (GBytes *bytes, AffrayRosterOptions options, GError **error)
{
  g_autoptr (AffrayRoster) self = affray_roster_new ();
  AffrayRosterReader reader = { self, options, .placement.side = options.side, .row = 1,
                                .error = error };

  self->is_bestiary = options.is_bestiary;
  if (!affray_input_check_size (g_bytes_get_size (bytes), AFFRAY_MAX_ROSTER_SIZE, error) ||
      !read_bytes (&reader, bytes))
    return nullptr;

  if (self->entries->len == 0)
    {
      g_autofree char *message = affray_text_join_sentences (
          g_strdup (_ ("The roster lists no figures.")),
          self->unused->len > 0 ? g_strdup (self->unused->pdata[0]) : nullptr);

      affray_reader_refuse_input (&reader, message);
      return nullptr;
    }

  guint unlisted_count = reader.unused_count - self->unused->len;

  if (unlisted_count > 0)
    g_ptr_array_add (self->unused,
                     g_strdup_printf (ngettext ("There is %u more such remark.",
                                                "There are %u more such remarks.", unlisted_count),
                                      unlisted_count));

  return g_steal_pointer (&self);
}

AffrayRoster *
affray_roster_read_text (const char *text, AffrayRosterOptions options, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return affray_roster_read (bytes, options, error);
}

static void
load_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  AffrayRosterOptions *options = data;
  g_autoptr (GFile) directory = g_file_is_native (file) ? g_file_get_parent (file) : nullptr;
  GError *error = nullptr;
  g_autoptr (GBytes) bytes =
      affray_input_read_file (file, AFFRAY_MAX_ROSTER_SIZE, nullptr, cancellable, &error);

  options->directory = directory;

  AffrayRoster *self = bytes != nullptr ? affray_roster_read (bytes, *options, &error) : nullptr;

  if (self != nullptr)
    g_task_return_pointer (task, self, (GDestroyNotify) affray_roster_unref);
  else
    g_task_return_error (task, error);
}

void
affray_roster_load_async (GFile *file, AffrayRosterOptions options, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, data);

  g_task_set_source_tag (task, affray_roster_load_async);
  g_task_set_task_data (task, g_memdup2 (&options, sizeof options), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

AffrayRoster *
affray_roster_load_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, affray_roster_load_async), nullptr);

  return g_task_propagate_pointer (G_TASK (result), error);
}

AffrayRoster *
affray_roster_ref (AffrayRoster *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_roster (AffrayRoster *self)
{
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->unused);
  g_free (self->title);
}

void
affray_roster_unref (AffrayRoster *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_roster);
}

/* Returns: (transfer full) (nullable): the creature called @name, or else its singular */
static AffrayFigureData *
look_up_creature (const char *name, AffrayCreatureLookupFunc lookup, gpointer data)
{
  /* Pairs of a plural ending and a singular one. */
  static const char *const endings[][2] = {
    { "", "" }, { "s", "" }, { "es", "" }, { "ies", "y" }, { "ves", "f" }, { "men", "man" },
  };
  AffrayFigureData *creature = nullptr;

  for (guint i = 0; i < G_N_ELEMENTS (endings) && creature == nullptr; i++)
    if (g_str_has_suffix (name, endings[i][0]))
      {
        g_autofree char *singular = g_strdup_printf (
            "%.*s%s", (int) (strlen (name) - strlen (endings[i][0])), name, endings[i][1]);

        creature = lookup (singular, data);
      }

  return creature;
}

/* Returns: (transfer full): @creature, with whatever @stated gives */
static AffrayFigureData *
merge_figure_data (const AffrayFigureData *creature, const AffrayFigureData *stated)
{
  AffrayFigureData *merged = affray_figure_data_copy (creature);
  g_autofree char *notes = g_strconcat (
      stated->notes, stated->notes[0] != '\0' && creature->notes[0] != '\0' ? "\n" : "",
      creature->notes, nullptr);

  affray_figure_data_set_id (merged, "");
  affray_figure_data_set_notes (merged, notes);
  merged->line = stated->line;
  merged->figure_rules.side = stated->figure_rules.side;
  if (stated->figure_rules.strike_rank != 0)
    merged->figure_rules.strike_rank = stated->figure_rules.strike_rank;
  if (stated->figure_rules.max_opponents != 0)
    merged->figure_rules.max_opponents = stated->figure_rules.max_opponents;
  if (stated->armor != 0)
    merged->armor = stated->armor;
  if (stated->size != affray_figure_data_guess_size (stated))
    merged->size = stated->size;
  if (stated->emblem != nullptr)
    affray_figure_data_set_emblem_id (merged, stated->emblem->id);
  if (stated->color_id[0] != '\0')
    affray_figure_data_set_color_id (merged, stated->color_id);

  for (guint i = 0; i < stated->conditions->len; i++)
    {
      const AffrayCondition *condition = &g_array_index (stated->conditions, AffrayCondition, i);

      affray_figure_data_add_condition (merged, condition->name, 0, condition->secret);
    }

  for (guint i = 0; i < stated->counters->len; i++)
    {
      const AffrayCounter *counter = &g_array_index (stated->counters, AffrayCounter, i);

      if (merged->counters->len < AFFRAY_MAX_COUNTERS)
        affray_figure_data_set_counter (merged, counter->name, (int) counter->value,
                                        counter->maximum);
    }

  return merged;
}

void
affray_roster_resolve_creatures (AffrayRoster *self, AffrayCreatureLookupFunc lookup, gpointer data)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      AffrayRosterEntry *entry = self->entries->pdata[i];
      g_autoptr (AffrayFigureData) creature =
          entry->creature_name != nullptr ? look_up_creature (entry->creature_name, lookup, data)
                                          : nullptr;

      if (creature == nullptr)
        continue;

      g_autoptr (AffrayFigureData) stated = entry->figure_data;

      entry->figure_data = merge_figure_data (creature, stated);
      if (!g_str_equal (stated->name, entry->creature_name))
        affray_figure_data_set_name (entry->figure_data, stated->name);
      if (entry->figure_data->max_hit_points > 0)
        g_clear_pointer (&entry->creature_name, g_free);
    }
}

GPtrArray *
affray_roster_dup_figures (const AffrayRoster *self, const GPtrArray *present, guint front_width)
{
  GPtrArray *figures = affray_figure_data_array_new ();
  guint front_counts[AFFRAY_N_SIDES] = {};

  for (guint i = 0; present != nullptr && i < present->len; i++)
    {
      const AffrayFigureData *figure_data = present->pdata[i];

      front_counts[figure_data->figure_rules.side] += figure_data->line == AFFRAY_LOCATION_FRONT;
    }

  for (guint i = 0; i < self->entries->len; i++)
    {
      const AffrayRosterEntry *entry = self->entries->pdata[i];

      if (entry->has_line && entry->figure_data->line == AFFRAY_LOCATION_FRONT)
        front_counts[entry->figure_data->figure_rules.side] += entry->count;
    }

  for (guint i = 0; i < self->entries->len; i++)
    {
      const AffrayRosterEntry *entry = self->entries->pdata[i];

      for (guint copy = 0; copy < entry->count; copy++)
        {
          AffrayFigureData *figure_data = affray_figure_data_copy (entry->figure_data);

          if (!entry->has_line && front_counts[figure_data->figure_rules.side]++ >= front_width)
            figure_data->line = AFFRAY_LOCATION_BACK;
          g_ptr_array_add (figures, figure_data);
        }
    }

  return figures;
}
