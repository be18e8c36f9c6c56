#include "model/party.h"

#include "model/copies.h"
#include "model/figure-status.h"

static bool
is_party_side (const AffrayFigureData *figure_data)
{
  return figure_data->figure_rules.side == AFFRAY_SIDE_PARTY;
}

static bool
is_down (const AffrayFigureData *figure_data)
{
  return figure_data->max_hit_points > 0 && figure_data->hit_points <= 0;
}

/* A member gets a copy number in a battle where another figure has its name.
 * Returns: the index of @member in @figures, or -1 */
static int
find_member (const GPtrArray *figures, const AffrayFigureData *member)
{
  int copy_index = -1;

  for (guint i = 0; i < figures->len; i++)
    {
      const AffrayFigureData *figure_data = figures->pdata[i];

      if (!is_party_side (figure_data))
        continue;
      if (g_str_equal (figure_data->name, member->name))
        return (int) i;
      if (copy_index < 0 && figure_data->copy > 0 && member->copy == 0 &&
          affray_copies_have_same_kind (figure_data, member))
        copy_index = (int) i;
    }

  return copy_index;
}

/* Returns: (transfer full): the part of @figure_data that outlasts its battle, with the id, name
 *   and line of @member */
static AffrayFigureData *
convert_to_member (const AffrayFigureData *figure_data, const AffrayFigureData *member)
{
  AffrayFigureData *result = affray_figure_data_copy (figure_data);

  affray_figure_data_expire_conditions (result, G_MAXUINT);
  result->hit_count = 0;
  affray_figure_data_set_id (result, member->id);
  affray_figure_data_set_name (result, member->name);
  result->copy = member->copy;
  result->line = member->line;

  return result;
}

AffrayBattleRecord *
affray_party_extract (const AffrayBattleRecord *setup)
{
  AffrayBattleRecord *party = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);

  for (guint i = 0; i < setup->figures->len; i++)
    {
      if (!is_party_side (setup->figures->pdata[i]))
        continue;

      AffrayFigureData *member = affray_figure_data_copy (setup->figures->pdata[i]);

      /* It is in the reserve only until it has recovered. */
      if (is_down (member) && member->line == AFFRAY_LOCATION_RESERVE)
        member->line = AFFRAY_LOCATION_FRONT;
      g_ptr_array_add (party->figures, member);
    }

  return party;
}

void
affray_party_rest (AffrayBattleRecord *party)
{
  for (guint i = 0; i < party->figures->len; i++)
    affray_figure_data_reset_status (affray_figure_data_array_unshare (party->figures, i));
  party->party_link.battle_id[0] = '\0';
}

bool
affray_party_needs_rest (const AffrayBattleRecord *party)
{
  g_autoptr (AffrayBattleRecord) rested = affray_battle_record_copy (party, 0);

  affray_party_rest (rested);

  return affray_party_differs_from (party, rested->figures);
}

void
affray_party_merge_into (const AffrayBattleRecord *party, AffrayBattleRecord *setup,
                         bool add_absent)
{
  guint added_count = 0;

  for (guint i = 0; i < party->figures->len; i++)
    {
      int index = find_member (setup->figures, party->figures->pdata[i]);
      const AffrayFigureData *old = index >= 0 ? setup->figures->pdata[index] : nullptr;
      g_autoptr (AffrayFigureData) member = affray_figure_data_copy (party->figures->pdata[i]);

      affray_figure_data_set_id (member, old != nullptr ? old->id : "");
      /* The copy number stays in the name, and is never reassigned. */
      member->copy = 0;
      if (is_down (member))
        member->line = AFFRAY_LOCATION_RESERVE;
      else if (old != nullptr && !is_down (old))
        member->line = old->line;

      if (old != nullptr)
        affray_figure_data_array_set (setup->figures, index, g_steal_pointer (&member));
      else if (add_absent)
        g_ptr_array_insert (setup->figures, (int) added_count++, g_steal_pointer (&member));
    }

  setup->party_link = party->party_link;
  setup->party_link.battle_id[0] = '\0';
}

bool
affray_party_differs_from (const AffrayBattleRecord *party, const GPtrArray *figure_table)
{
  for (guint i = 0; i < party->figures->len; i++)
    {
      const AffrayFigureData *member = party->figures->pdata[i];
      int id = find_member (figure_table, member);
      g_autoptr (AffrayFigureData) other =
          id >= 0 ? convert_to_member (figure_table->pdata[id], member) : nullptr;

      if (other != nullptr && !affray_figure_data_has_equal_status (member, other))
        return true;
    }

  return false;
}

bool
affray_party_overwrite (AffrayBattleRecord *party, const GPtrArray *figure_table)
{
  bool has_member = false;

  for (guint i = 0; i < party->figures->len; i++)
    {
      const AffrayFigureData *member = party->figures->pdata[i];
      int id = find_member (figure_table, member);

      if (id < 0)
        continue;

      AffrayFigureData *updated = convert_to_member (figure_table->pdata[id], member);

      affray_figure_data_fill_missing (updated, member);
      affray_figure_data_array_set (party->figures, i, updated);
      has_member = true;
    }

  return has_member;
}

/* Returns: (transfer full) (nullable): %NULL if the status of @member is not that of @old_figure */
static AffrayFigureData *
apply_change (const AffrayFigureData *member, const AffrayFigureData *old_figure,
              const AffrayFigureData *new_figure)
{
  g_autoptr (AffrayFigureData) before = convert_to_member (old_figure, member);
  g_autoptr (AffrayFigureData) after = convert_to_member (new_figure, member);
  AffrayFigureData *result;

  if (!affray_figure_data_has_equal_status (member, before))
    return nullptr;

  /* Other attributes that were edited in the library take precedence. */
  result = affray_figure_data_copy (affray_figure_data_equal (member, before) ? after : member);
  affray_figure_data_copy_status (result, after);
  if (!g_str_equal (old_figure->name, new_figure->name))
    affray_figure_data_set_name (result, new_figure->name);

  return result;
}

bool
affray_party_apply_changes (AffrayBattleRecord *party, const GPtrArray *old_table,
                            const GPtrArray *new_table)
{
  bool is_changed = false;

  for (guint i = 0; i < party->figures->len; i++)
    {
      const AffrayFigureData *member = party->figures->pdata[i];
      int id = find_member (old_table, member);
      g_autoptr (AffrayFigureData) updated = nullptr;

      if (id >= 0 && (guint) id < new_table->len && old_table->pdata[id] != new_table->pdata[id])
        updated = apply_change (member, old_table->pdata[id], new_table->pdata[id]);

      if (updated != nullptr && !affray_figure_data_equal (member, updated))
        {
          affray_figure_data_array_set (party->figures, i, g_steal_pointer (&updated));
          is_changed = true;
        }
    }

  return is_changed;
}

AffrayBattleRecord *
affray_encounter_extract (const AffrayBattleRecord *setup, const AffrayBattleRecord *party)
{
  AffrayBattleRecord *encounter = affray_battle_record_copy (setup, 0);

  encounter->party_link = (AffrayPartyLink){};
  for (guint i = 0; party != nullptr && i < party->figures->len; i++)
    {
      int index = find_member (encounter->figures, party->figures->pdata[i]);

      if (index >= 0)
        g_ptr_array_remove_index (encounter->figures, index);
    }

  return encounter;
}

AffrayFigureData *
affray_creature_extract (const AffrayFigureData *figure_data)
{
  AffrayFigureData *creature = affray_figure_data_copy (figure_data);
  g_autofree char *name = affray_copies_dup_base_name (figure_data);

  affray_figure_data_set_id (creature, "");
  affray_figure_data_set_name (creature, name);
  affray_figure_data_reset_status (creature);
  creature->figure_rules.side = AFFRAY_SIDE_FOES;
  creature->line = AFFRAY_LOCATION_FRONT;

  return creature;
}

void
affray_figure_data_fill_missing (AffrayFigureData *figure_data, const AffrayFigureData *source)
{
  if (figure_data->portrait == nullptr && affray_figure_data_get_emblem_id (figure_data)[0] == '\0')
    {
      affray_figure_data_set_portrait (figure_data, source->portrait);
      affray_figure_data_set_emblem_id (figure_data, affray_figure_data_get_emblem_id (source));
    }
  if (figure_data->color_id[0] == '\0')
    affray_figure_data_set_color_id (figure_data, source->color_id);
  if (figure_data->notes[0] == '\0')
    affray_figure_data_set_notes (figure_data, source->notes);
}
