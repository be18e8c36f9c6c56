#include "config.h"

#include "import/entry-builder.h"

#include <glib/gi18n.h>

static void
truncate_notes (AffrayRosterReader *reader, GString *notes, const char *name)
{
  if (notes->len <= AFFRAY_MAX_NOTES_LENGTH ||
      g_utf8_strlen (notes->str, -1) <= AFFRAY_MAX_NOTES_LENGTH)
    return;

  g_string_truncate (notes, g_utf8_offset_to_pointer (notes->str, AFFRAY_MAX_NOTES_LENGTH - 1) -
                                notes->str);
  g_string_append (notes, "…");
  affray_reader_report (reader, _ ("The notes of “%s” were too long, and their end was not used."),
                        name);
}

static bool
add_entries (AffrayEntryBuilder *self)
{
  AffrayFields *fields = self->fields;
  AffrayFigureData *figure_data = self->entry.figure_data;
  const char *notes = fields->values[AFFRAY_FIELD_NOTES];

  if (notes != nullptr && affray_text_says_hidden (notes) && !self->reader->options.is_bestiary &&
      fields->placement.line != AFFRAY_LOCATION_RESERVE)
    affray_reader_report (
        self->reader,
        _ ("The note “%s” does not hide the figure. Put it in the reserve to do that."), notes);
  if (notes != nullptr && fields->other_notes->len > 0)
    g_string_prepend_c (fields->other_notes, '\n');
  if (notes != nullptr)
    g_string_prepend (fields->other_notes, notes);
  if (self->reader->options.is_bestiary)
    truncate_notes (self->reader, fields->other_notes, figure_data->name);
  affray_figure_data_set_notes (figure_data, fields->other_notes->str);

  figure_data->figure_rules.side = fields->placement.side;
  figure_data->line = fields->placement.line;
  self->entry.has_line = fields->placement.has_line;
  if (figure_data->max_hit_points == 0)
    self->entry.creature_name =
        fields->creature_name != nullptr ? fields->creature_name : figure_data->name;
  if (fields->values[AFFRAY_FIELD_HIT_POINTS] == nullptr)
    figure_data->hit_points = (int) figure_data->max_hit_points;

  if (self->hit_point_list->len == 0)
    return affray_reader_add_entry (self->reader, &self->entry);

  for (guint i = 0; i < self->hit_point_list->len; i++)
    {
      g_autoptr (AffrayFigureData) copy = affray_figure_data_copy (figure_data);

      copy->max_hit_points = g_array_index (self->hit_point_list, guint, i);
      copy->hit_points = (int) copy->max_hit_points;
      if (!affray_reader_add_entry (
              self->reader, &(AffrayRosterEntry){ copy, 1, .has_line = self->entry.has_line }))
        return false;
    }

  return true;
}

bool
affray_fields_add_to_roster (AffrayFields *self, AffrayRosterReader *reader)
{
  g_autoptr (GArray) hit_point_list = g_array_new (false, false, sizeof (guint));
  AffrayFigureData *figure_data =
      affray_figure_data_new (self->values[AFFRAY_FIELD_NAME], self->placement.side);
  AffrayEntryBuilder builder = { reader, self, { figure_data, .count = 1 }, hit_point_list };
  guint current_row = reader->row;

  figure_data->size = affray_figure_data_guess_size (figure_data);
  reader->row = self->row;

  bool is_valid = affray_entry_parse_values (&builder) && add_entries (&builder);

  reader->row = current_row;
  affray_figure_data_unref (builder.entry.figure_data);

  return is_valid;
}
