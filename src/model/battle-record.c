#include "model/battle-record.h"

AffrayMoveRecord *
affray_move_record_new (const AffrayMove *move)
{
  AffrayMoveRecord *self = g_atomic_rc_box_new0 (AffrayMoveRecord);

  self->move = *move;

  return self;
}

AffrayMoveRecord *
affray_move_record_new_for_figure_data (AffrayMoveKind kind, AffrayFigureId figure,
                                        AffrayFigureData *figure_data)
{
  AffrayMove move = affray_move_make (kind, figure, AFFRAY_NO_FIGURE);
  AffrayMoveRecord *self = affray_move_record_new (&move);

  self->move.figure_rules = figure_data->figure_rules;
  self->figure_data = affray_figure_data_ref (figure_data);

  return self;
}

AffrayMoveRecord *
affray_move_record_new_for_effect (const AffrayEffect *effect)
{
  AffrayMove move = affray_move_make (effect->kind, effect->figure, AFFRAY_NO_FIGURE);
  AffrayMoveRecord *self = affray_move_record_new (&move);

  self->effect = *effect;
  self->effect.name =
      effect->kind == AFFRAY_MOVE_CONDITION ? g_ref_string_new (effect->name) : nullptr;

  return self;
}

AffrayMoveRecord *
affray_move_record_copy (const AffrayMoveRecord *self)
{
  AffrayMoveRecord *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  if (copy->figure_data != nullptr)
    affray_figure_data_ref (copy->figure_data);
  if (copy->effect.name != nullptr)
    g_ref_string_acquire ((GRefString *) copy->effect.name);
  if (copy->annotation != nullptr)
    affray_annotation_ref (copy->annotation);
  if (copy->unknown_keys != nullptr)
    g_variant_ref (copy->unknown_keys);

  return copy;
}

AffrayMoveRecord *
affray_move_record_ref (AffrayMoveRecord *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_move_record (AffrayMoveRecord *self)
{
  if (self->effect.name != nullptr)
    g_ref_string_release ((GRefString *) self->effect.name);
  g_clear_pointer (&self->figure_data, affray_figure_data_unref);
  g_clear_pointer (&self->unknown_keys, g_variant_unref);
  g_clear_pointer (&self->annotation, affray_annotation_unref);
}

void
affray_move_record_unref (AffrayMoveRecord *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_move_record);
}

GPtrArray *
affray_move_record_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) affray_move_record_unref);
}

void
affray_move_record_update_figure_table (const AffrayMoveRecord *self, GPtrArray *figure_table)
{
  AffrayFigureId id = self->move.figure;

  if (affray_move_is_effect (&self->move))
    {
      affray_effect_apply (&self->effect, affray_figure_data_array_unshare (figure_table, id),
                           affray_move_record_is_public (self));
    }
  else if (self->move.kind == AFFRAY_MOVE_EDIT)
    {
      g_autoptr (AffrayFigureData) current = figure_table->pdata[id];

      figure_table->pdata[id] = affray_figure_data_copy (self->figure_data);
      affray_figure_data_merge_unedited (figure_table->pdata[id], current);
    }
}

bool
affray_move_record_is_public (const AffrayMoveRecord *self)
{
  return self->figure_data == nullptr && !self->effect.secret && !self->affects_reserve;
}

AffrayBattleRecord *
affray_battle_record_new (AffrayRuleSetId set)
{
  AffrayBattleRecord *self = g_new0 (AffrayBattleRecord, 1);

  self->title = g_strdup ("");
  self->ground_id = g_strdup ("");
  self->rules = affray_rules_get_defaults (set);
  self->health_displays = AFFRAY_DEFAULT_HEALTH_DISPLAYS;
  self->figures = affray_figure_data_array_new ();
  self->move_records = affray_move_record_array_new ();

  return self;
}

AffrayBattleRecord *
affray_battle_record_copy (const AffrayBattleRecord *self, guint n_moves)
{
  AffrayBattleRecord *copy = g_memdup2 (self, sizeof *self);

  copy->title = g_strdup (self->title);
  copy->ground_id = g_strdup (self->ground_id);
  copy->figures = affray_figure_data_array_copy (self->figures);
  copy->move_records = affray_move_record_array_new ();
  if (copy->annotation != nullptr)
    affray_annotation_ref (copy->annotation);
  if (copy->unknown_keys != nullptr)
    g_variant_ref (copy->unknown_keys);
  if (copy->unknown_rule_keys != nullptr)
    g_variant_ref (copy->unknown_rule_keys);

  for (guint i = 0; i < MIN (n_moves, self->move_records->len); i++)
    g_ptr_array_add (copy->move_records, affray_move_record_ref (self->move_records->pdata[i]));

  return copy;
}

void
affray_battle_record_free (AffrayBattleRecord *self)
{
  g_free (self->title);
  g_free (self->ground_id);
  g_clear_pointer (&self->annotation, affray_annotation_unref);
  g_clear_pointer (&self->unknown_keys, g_variant_unref);
  g_clear_pointer (&self->unknown_rule_keys, g_variant_unref);
  g_ptr_array_unref (self->figures);
  g_ptr_array_unref (self->move_records);
  g_free (self);
}

bool
affray_battle_record_has_equal_setup (const AffrayBattleRecord *a, const AffrayBattleRecord *b)
{
  if (!affray_rules_equal (&a->rules, &b->rules) || a->initiative != b->initiative ||
      !affray_health_displays_equal (a->health_displays, b->health_displays) ||
      !g_str_equal (a->ground_id, b->ground_id) || a->figures->len != b->figures->len)
    return false;

  for (guint id = 0; id < a->figures->len; id++)
    if (!affray_figure_data_equal (a->figures->pdata[id], b->figures->pdata[id]))
      return false;

  return true;
}

void
affray_battle_record_set_title (AffrayBattleRecord *self, const char *title)
{
  g_autofree char *old = self->title;

  self->title = g_strdup (title);
}

void
affray_battle_record_set_ground_id (AffrayBattleRecord *self, const char *id)
{
  g_autofree char *old = self->ground_id;

  self->ground_id = g_strdup (id);
}

void
affray_battle_record_set_ground (AffrayBattleRecord *self, AffrayGround ground)
{
  if (ground != affray_battle_record_get_ground (self))
    affray_battle_record_set_ground_id (self, affray_ground_get_id (ground));
}

AffrayGround
affray_battle_record_get_ground (const AffrayBattleRecord *self)
{
  return affray_ground_from_id (self->ground_id);
}

/* @figure_data: (nullable) */
static void
decode_portrait (const AffrayFigureData *figure_data, GHashTable *decoded_ids)
{
  if (figure_data != nullptr && figure_data->portrait != nullptr &&
      g_hash_table_size (decoded_ids) < AFFRAY_MAX_CACHED_PORTRAITS &&
      g_hash_table_add (decoded_ids, (gpointer) affray_portrait_get_id (figure_data->portrait)))
    affray_portrait_preload (figure_data->portrait);
}

void
affray_battle_record_decode_portraits (const AffrayBattleRecord *self)
{
  g_autoptr (GHashTable) decoded_ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->figures->len; i++)
    decode_portrait (self->figures->pdata[i], decoded_ids);
  for (guint i = 0; i < self->move_records->len; i++)
    decode_portrait (((const AffrayMoveRecord *) self->move_records->pdata[i])->figure_data,
                     decoded_ids);
}

GPtrArray *
affray_battle_record_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) affray_battle_record_free);
}

void
affray_battle_record_set_annotation (AffrayBattleRecord *self, AffrayAnnotation *annotation)
{
  g_autoptr (AffrayAnnotation) old = self->annotation;

  self->annotation = annotation != nullptr ? affray_annotation_ref (annotation) : nullptr;
}

guint
affray_battle_record_count_shared_moves (const AffrayBattleRecord *a, const AffrayBattleRecord *b,
                                         guint known_count)
{
  guint count = known_count;

  if (a->annotation != b->annotation)
    return 0;

  while (count < MIN (a->move_records->len, b->move_records->len) &&
         a->move_records->pdata[count] == b->move_records->pdata[count])
    count++;

  return count;
}
