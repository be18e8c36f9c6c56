#include "model/figure-data.h"

#include "model/figure-status.h"
#include "model/text.h"

#include <string.h>

static void
set_text (GRefString **field, const char *text)
{
  GRefString *old = *field;

  if (old != nullptr && g_str_equal (old, text))
    return;

  *field = g_ref_string_new (text);
  g_clear_pointer (&old, g_ref_string_release);
}

AffrayFigureData *
affray_figure_data_new (const char *name, AffraySideId side)
{
  AffrayFigureData *self = g_atomic_rc_box_new0 (AffrayFigureData);

  self->figure_rules.side = side;
  set_text (&self->id, "");
  self->conditions = affray_condition_array_new ();
  self->counters = affray_counter_array_new ();
  set_text (&self->notes, "");
  set_text (&self->color_id, "");
  set_text (&self->unknown_emblem, "");
  affray_figure_data_set_name (self, name);

  return self;
}

AffrayFigureData *
affray_figure_data_copy (const AffrayFigureData *self)
{
  AffrayFigureData *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  g_ref_string_acquire (copy->id);
  g_ref_string_acquire (copy->name);
  g_ref_string_acquire (copy->display_name);
  g_array_ref (copy->conditions);
  g_array_ref (copy->counters);
  g_ref_string_acquire (copy->notes);
  g_ref_string_acquire (copy->color_id);
  g_ref_string_acquire (copy->unknown_emblem);
  if (copy->unknown_keys != nullptr)
    g_variant_ref (copy->unknown_keys);
  if (copy->portrait != nullptr)
    affray_portrait_ref (copy->portrait);

  return copy;
}

AffrayFigureData *
affray_figure_data_ref (AffrayFigureData *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_figure_data (AffrayFigureData *self)
{
  g_ref_string_release (self->id);
  g_ref_string_release (self->name);
  g_ref_string_release (self->display_name);
  g_array_unref (self->conditions);
  g_array_unref (self->counters);
  g_ref_string_release (self->notes);
  g_ref_string_release (self->color_id);
  g_ref_string_release (self->unknown_emblem);
  g_clear_pointer (&self->unknown_keys, g_variant_unref);
  g_clear_pointer (&self->portrait, affray_portrait_unref);
}

void
affray_figure_data_unref (AffrayFigureData *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_figure_data);
}

bool
affray_figure_data_equal (const AffrayFigureData *a, const AffrayFigureData *b)
{
  if (a == b)
    return true;

  return g_str_equal (a->id, b->id) && g_str_equal (a->name, b->name) && a->copy == b->copy &&
         a->figure_rules.side == b->figure_rules.side &&
         a->figure_rules.strike_rank == b->figure_rules.strike_rank &&
         a->figure_rules.max_opponents == b->figure_rules.max_opponents && a->line == b->line &&
         g_str_equal (affray_figure_data_get_emblem_id (a), affray_figure_data_get_emblem_id (b)) &&
         g_str_equal (affray_figure_data_get_portrait_id (a),
                      affray_figure_data_get_portrait_id (b)) &&
         g_str_equal (a->color_id, b->color_id) && a->size == b->size &&
         affray_figure_data_has_equal_status (a, b) &&
         (a->notes == b->notes || g_str_equal (a->notes, b->notes));
}

void
affray_figure_data_set_id (AffrayFigureData *self, const char *id)
{
  set_text (&self->id, id);
}

void
affray_figure_data_set_name (AffrayFigureData *self, const char *name)
{
  g_autofree char *display_name = nullptr;

  if (g_strcmp0 (self->name, name) == 0)
    return;

  display_name = affray_text_shorten (name, AFFRAY_MAX_DISPLAY_NAME_LENGTH);
  set_text (&self->name, name);
  set_text (&self->display_name, display_name);
  self->copy = 0;
}

void
affray_figure_data_set_notes (AffrayFigureData *self, const char *notes)
{
  set_text (&self->notes, notes);
}

void
affray_figure_data_set_emblem_id (AffrayFigureData *self, const char *id)
{
  self->emblem = affray_emblem_find (id);
  set_text (&self->unknown_emblem, self->emblem == nullptr ? id : "");
}

const char *
affray_figure_data_get_emblem_id (const AffrayFigureData *self)
{
  return self->emblem != nullptr ? self->emblem->id : self->unknown_emblem;
}

void
affray_figure_data_set_color_id (AffrayFigureData *self, const char *id)
{
  set_text (&self->color_id, id);
}

void
affray_figure_data_set_portrait (AffrayFigureData *self, AffrayPortrait *portrait)
{
  g_autoptr (AffrayPortrait) old = self->portrait;

  self->portrait = portrait != nullptr ? affray_portrait_ref (portrait) : nullptr;
}

const char *
affray_figure_data_get_portrait_id (const AffrayFigureData *self)
{
  return self->portrait != nullptr ? affray_portrait_get_id (self->portrait) : "";
}

const AffrayEmblem *
affray_figure_data_get_emblem (const AffrayFigureData *self)
{
  return self->emblem != nullptr ? self->emblem : affray_emblem_guess (self->display_name);
}

AffraySize
affray_figure_data_guess_size (const AffrayFigureData *self)
{
  return affray_emblem_is_large_creature (self->display_name) ? AFFRAY_SIZE_LARGE
                                                              : AFFRAY_SIZE_MEDIUM;
}

char *
affray_figure_data_dup_initials (const AffrayFigureData *self)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (self->display_name, nullptr, nullptr);
  guint n_words = g_strv_length (words);
  g_autoptr (GString) initials = g_string_new (nullptr);
  const char *last_word;

  if (n_words == 0)
    return g_utf8_substring (self->display_name, 0, self->display_name[0] != '\0');

  last_word = words[n_words - 1];
  g_string_append_unichar (initials, g_unichar_toupper (g_utf8_get_char (words[0])));

  if (n_words == 1 && *g_utf8_next_char (last_word) != '\0')
    g_string_append_unichar (initials, g_utf8_get_char (g_utf8_next_char (last_word)));
  else if (n_words > 1 && strlen (last_word) <= 3 &&
           strspn (last_word, "0123456789") == strlen (last_word))
    g_string_append (initials, last_word);
  else if (n_words > 1)
    g_string_append_unichar (initials, g_unichar_toupper (g_utf8_get_char (last_word)));

  return g_string_free (g_steal_pointer (&initials), false);
}

GPtrArray *
affray_figure_data_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) affray_figure_data_unref);
}

GPtrArray *
affray_figure_data_array_copy (const GPtrArray *figure_data_array)
{
  GPtrArray *copy =
      g_ptr_array_new_full (figure_data_array->len, (GDestroyNotify) affray_figure_data_unref);

  for (guint i = 0; i < figure_data_array->len; i++)
    g_ptr_array_add (copy, affray_figure_data_ref (figure_data_array->pdata[i]));

  return copy;
}

void
affray_figure_data_array_set (GPtrArray *figure_data_array, guint index,
                              AffrayFigureData *figure_data)
{
  affray_figure_data_unref (figure_data_array->pdata[index]);
  figure_data_array->pdata[index] = figure_data;
}

AffrayFigureData *
affray_figure_data_array_unshare (GPtrArray *figure_data_array, guint index)
{
  g_autoptr (AffrayFigureData) old = figure_data_array->pdata[index];

  return figure_data_array->pdata[index] = affray_figure_data_copy (old);
}
