#include "model/copies.h"

#include "model/text.h"

#include <string.h>

#define MAX_ID_LENGTH 24
#define MAX_TYPED_NUMBER 99999

/* The figures of one name. */
typedef struct
{
  guint highest; /* the last number that is taken */
  guint n_on_board;
  guint n_in_reserve;
} NameGroup;

/* Splits "Broo 2" into its base, which is returned, and its number, which is 0 for plain "Broo". */
static char *
split_name (const char *name, guint *number)
{
  const char *space = strrchr (name, ' ');
  guint64 value = 0;

  if (space == nullptr ||
      !g_ascii_string_to_unsigned (space + 1, 10, 1, MAX_TYPED_NUMBER, &value, nullptr))
    space = name + strlen (name);

  *number = value;

  return g_strndup (name, space - name);
}

char *
affray_copies_dup_base_name (const AffrayFigureData *figure_data)
{
  guint number;

  return figure_data->copy > 0 ? split_name (figure_data->name, &number)
                               : g_strdup (figure_data->name);
}

static NameGroup *
get_name_group (GHashTable *name_groups, const char *base)
{
  if (!g_hash_table_contains (name_groups, base))
    g_hash_table_insert (name_groups, g_strdup (base), g_new0 (NameGroup, 1));

  return g_hash_table_lookup (name_groups, base);
}

static void
reserve_number (GHashTable *name_groups, const char *name, bool plain_counts)
{
  guint number;
  g_autofree char *base = split_name (name, &number);
  NameGroup *name_group = get_name_group (name_groups, base);

  name_group->highest = MAX (name_group->highest, MAX (number, plain_counts ? 1u : 0u));
}

/* @number: 0 for the plain name @base */
static void
set_copy_number (GPtrArray *figure_data_array, guint index, const char *base, guint number)
{
  g_autofree char *name = number == 0 ? g_strdup (base) : g_strdup_printf ("%s %u", base, number);
  AffrayFigureData *changed;

  if (g_str_equal (name, ((const AffrayFigureData *) figure_data_array->pdata[index])->name))
    return;

  changed = affray_figure_data_array_unshare (figure_data_array, index);
  affray_figure_data_set_name (changed, name);
  changed->copy = number;
}

static void
assign_next_number (GPtrArray *figure_data_array, guint index, const char *base,
                    GHashTable *name_groups)
{
  NameGroup *name_group = get_name_group (name_groups, base);
  /* A lone figure on the board keeps its plain name, since a "1" would reveal the reserve. */
  bool is_alone =
      name_group->highest == 0 &&
      (name_group->n_on_board > 0 ? name_group->n_on_board : name_group->n_in_reserve) == 1;

  name_group->highest++;
  set_copy_number (figure_data_array, index, base, is_alone ? 0 : name_group->highest);
}

/* Numbers the figure data that are in the reserve if @in_reserve, else the others. Numbers that the
 * user typed in this group are skipped. */
static void
number_group (GPtrArray *figure_data_array, bool in_reserve, GHashTable *name_groups)
{
  for (guint i = 0; i < figure_data_array->len; i++)
    {
      const AffrayFigureData *figure_data = figure_data_array->pdata[i];

      if ((figure_data->line == AFFRAY_LOCATION_RESERVE) == in_reserve && figure_data->copy == 0)
        reserve_number (name_groups, figure_data->name, false);
    }

  for (guint i = 0; i < figure_data_array->len; i++)
    {
      const AffrayFigureData *figure_data = figure_data_array->pdata[i];
      g_autofree char *base = affray_copies_dup_base_name (figure_data);

      if ((figure_data->line == AFFRAY_LOCATION_RESERVE) == in_reserve)
        assign_next_number (figure_data_array, i, base, name_groups);
    }
}

static void
assign_id (GPtrArray *figure_data_array, guint index, GHashTable *ids)
{
  const AffrayFigureData *figure_data = figure_data_array->pdata[index];
  g_autofree char *ascii = g_str_to_ascii (figure_data->display_name, "C");
  g_autoptr (GString) id = g_string_new (nullptr);
  gsize length;

  for (const char *p = ascii; *p != '\0' && id->len < MAX_ID_LENGTH; p++)
    if (g_ascii_isalnum (*p))
      g_string_append_c (id, g_ascii_tolower (*p));

  if (id->len == 0)
    g_string_assign (id, "figure");

  length = id->len;
  for (guint n = 2; g_hash_table_contains (ids, id->str); n++)
    g_string_append_printf (g_string_truncate (id, length), "-%u", n);

  affray_figure_data_set_id (affray_figure_data_array_unshare (figure_data_array, index), id->str);
  g_hash_table_add (ids, g_strdup (id->str));
}

void
affray_copies_number_newcomers (GPtrArray *new_figures, const GPtrArray *figure_table)
{
  g_autoptr (GHashTable) name_groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  g_autofree bool *needs_id = g_new0 (bool, new_figures->len);

  for (guint i = 0; i < figure_table->len; i++)
    {
      const AffrayFigureData *figure_data = figure_table->pdata[i];

      reserve_number (name_groups, figure_data->name, true);
      g_hash_table_add (ids, g_strdup (figure_data->id));
    }

  for (guint i = 0; i < new_figures->len; i++)
    {
      const AffrayFigureData *figure_data = new_figures->pdata[i];
      g_autofree char *base = affray_copies_dup_base_name (figure_data);
      NameGroup *name_group = get_name_group (name_groups, base);

      if (figure_data->line == AFFRAY_LOCATION_RESERVE)
        name_group->n_in_reserve++;
      else
        name_group->n_on_board++;

      needs_id[i] =
          figure_data->id[0] == '\0' || !g_hash_table_add (ids, g_strdup (figure_data->id));
    }

  number_group (new_figures, false, name_groups);
  number_group (new_figures, true, name_groups);

  for (guint i = 0; i < new_figures->len; i++)
    if (needs_id[i])
      assign_id (new_figures, i, ids);
}

void
affray_copies_assign_numbers (GPtrArray *figures)
{
  g_autoptr (GPtrArray) no_figures = affray_figure_data_array_new ();

  affray_copies_number_newcomers (figures, no_figures);
}

gboolean
affray_copies_have_same_kind (const AffrayFigureData *a, const AffrayFigureData *b)
{
  g_autofree char *base_a = affray_copies_dup_base_name (a);
  g_autofree char *base_b = affray_copies_dup_base_name (b);

  return a->figure_rules.side == b->figure_rules.side && g_str_equal (base_a, base_b);
}

bool
affray_copies_differ_only_in_number (const AffrayFigureData *a, const AffrayFigureData *b)
{
  guint number;
  g_autofree char *base_a = split_name (a->name, &number);
  g_autofree char *base_b = split_name (b->name, &number);

  return a->figure_rules.side == b->figure_rules.side && g_str_equal (base_a, base_b);
}

static bool
has_only_name (const AffrayFigureData *figure_data)
{
  g_autoptr (AffrayFigureData) name_only =
      affray_figure_data_new (figure_data->name, figure_data->figure_rules.side);

  name_only->line = figure_data->line;
  if (figure_data->size == affray_figure_data_guess_size (figure_data))
    name_only->size = figure_data->size;

  return affray_figure_data_equal (figure_data, name_only);
}

void
affray_copies_inherit_data (GPtrArray *new_figures, const GPtrArray *figure_table)
{
  for (guint i = 0; i < new_figures->len; i++)
    {
      AffrayFigureData *name_only = new_figures->pdata[i];
      AffrayFigureData *figure_data;
      guint match_index;

      if (!has_only_name (name_only) ||
          !g_ptr_array_find_with_equal_func ((GPtrArray *) figure_table, name_only,
                                             (GEqualFunc) affray_copies_have_same_kind,
                                             &match_index))
        continue;

      figure_data = affray_figure_data_copy (figure_table->pdata[match_index]);
      affray_figure_data_set_id (figure_data, "");
      affray_figure_data_set_name (figure_data, name_only->name);
      affray_figure_data_reset_status (figure_data);
      figure_data->line = name_only->line;
      affray_figure_data_array_set (new_figures, i, figure_data);
    }
}

/* Gives the lowest free number to each figure named @base in the reserve, other than @revealed,
 * whose provisional number is at most @highest. */
static void
renumber_reserve (const AffrayBattleState *state, const AffrayFigureList *revealed,
                  const char *base, guint highest, GPtrArray *figure_data_array)
{
  g_autoptr (GHashTable) used_numbers = g_hash_table_new (nullptr, nullptr);
  AffrayFigureList conflicts = {};
  guint next_number = highest;

  for (AffrayFigureId id = 0; (guint) id < figure_data_array->len; id++)
    {
      const AffrayFigureData *figure_data = figure_data_array->pdata[id];
      guint number;
      g_autofree char *other_base = split_name (figure_data->name, &number);

      if (!affray_battle_state_is_in_reserve (state, id) ||
          affray_figure_list_contains (revealed, id) || !g_str_equal (base, other_base))
        continue;

      if (number > highest)
        g_hash_table_add (used_numbers, GUINT_TO_POINTER (number));
      else if (figure_data->copy > 0 || number == 0)
        affray_figure_list_add (&conflicts, id);
    }

  for (guint i = 0; i < conflicts.len; i++)
    {
      do
        next_number++;
      while (g_hash_table_contains (used_numbers, GUINT_TO_POINTER (next_number)));

      set_copy_number (figure_data_array, conflicts.ids[i], base, next_number);
    }
}

void
affray_copies_prepare_to_reveal (const AffrayBattleState *state, const AffrayFigureList *figures,
                                 GPtrArray *move_records)
{
  g_autoptr (GHashTable) name_groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) public_names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) figure_data_array = affray_figure_data_array_copy (state->figure_table);
  g_autoptr (GPtrArray) bases = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter iter;
  const char *base;
  const NameGroup *name_group;

  for (AffrayFigureId id = 0; (guint) id < figure_data_array->len; id++)
    if (!affray_battle_state_is_in_reserve (state, id))
      {
        reserve_number (name_groups, affray_battle_state_get_figure_data (state, id)->name, true);
        g_hash_table_add (public_names, affray_battle_state_get_figure_data (state, id)->name);
      }

  for (guint i = 0; i < figures->len; i++)
    {
      const AffrayFigureData *figure_data =
          affray_battle_state_get_figure_data (state, figures->ids[i]);
      guint number;

      /* A typed number is kept unless a public figure has the same name. */
      g_ptr_array_add (bases, g_hash_table_contains (public_names, figure_data->name)
                                  ? split_name (figure_data->name, &number)
                                  : affray_copies_dup_base_name (figure_data));
      get_name_group (name_groups, bases->pdata[i])->n_on_board++;
      if (figure_data->copy == 0)
        reserve_number (name_groups, figure_data->name, false);
    }

  for (guint i = 0; i < figures->len; i++)
    assign_next_number (figure_data_array, figures->ids[i], bases->pdata[i], name_groups);

  g_hash_table_iter_init (&iter, name_groups);
  while (g_hash_table_iter_next (&iter, (gpointer *) &base, (gpointer *) &name_group))
    if (name_group->n_on_board > 0)
      renumber_reserve (state, figures, base, name_group->highest, figure_data_array);

  for (AffrayFigureId id = 0; (guint) id < figure_data_array->len; id++)
    if (figure_data_array->pdata[id] != state->figure_table->pdata[id])
      g_ptr_array_add (move_records, affray_move_record_new_for_figure_data (
                                         AFFRAY_MOVE_EDIT, id, figure_data_array->pdata[id]));
}

AffrayFigureId
affray_copies_find_off_board (const AffrayBattleState *state, const char *name)
{
  g_autofree char *folded_query = affray_text_fold (name);
  AffrayFigureId copy = AFFRAY_NO_FIGURE;

  for (AffrayFigureId id = 0; (guint) id < state->figure_table->len && *folded_query != '\0'; id++)
    {
      const AffrayFigureData *figure_data = affray_battle_state_get_figure_data (state, id);
      g_autofree char *base = affray_copies_dup_base_name (figure_data);
      g_autofree char *folded_name = affray_text_fold (figure_data->name);
      g_autofree char *folded_base = affray_text_fold (base);

      if (!affray_position_is_on_board (state->position, id) &&
          g_str_equal (folded_query, folded_name))
        return id;
      if (copy == AFFRAY_NO_FIGURE && affray_battle_state_is_in_reserve (state, id) &&
          g_str_equal (folded_query, folded_base))
        copy = id;
    }

  return copy;
}
