/* Selects the attack type (melee, missile, spell or aid) of a figure's next move. */

#include "session/session-private.h"

#include <string.h>

static AffrayAttackType
get_emblem_attack_type (const AffrayEmblem *emblem)
{
  static const struct
  {
    const char *emblem_id;
    AffrayAttackType attack_type;
  } ranged[] = {
    { "bow", AFFRAY_ATTACK_TYPE_MISSILE },
    { "sling", AFFRAY_ATTACK_TYPE_MISSILE },
    { "wizard", AFFRAY_ATTACK_TYPE_SPELL },
  };

  for (guint i = 0; emblem != nullptr && i < G_N_ELEMENTS (ranged); i++)
    if (g_str_equal (emblem->id, ranged[i].emblem_id))
      return ranged[i].attack_type;

  return AFFRAY_ATTACK_TYPE_MELEE;
}

void
affray_session_update_last_attack_types (AffraySession *self)
{
  AffrayHistory *history = affray_battle_get_history (self->battle);

  memset (self->last_attack_types, 0, sizeof self->last_attack_types);

  for (guint number = 1; number <= affray_battle_get_view_index (self->battle); number++)
    {
      const AffrayMove *move = &affray_history_get_move_record (history, number)->move;

      /* Aid is no default, because it would refuse every drop on an enemy. */
      if (move->kind == AFFRAY_MOVE_ATTACK || move->kind == AFFRAY_MOVE_SHOOT)
        self->last_attack_types[move->figure] = affray_move_get_attack_type (move);
    }
}

bool
affray_session_infers_attack_type (AffraySession *self)
{
  /* A lesson selects melee between its steps, and its texts rely on the inference. */
  return self->selected_attack_type == AFFRAY_ATTACK_TYPE_NONE ||
         (self->selected_attack_type == AFFRAY_ATTACK_TYPE_MELEE && self->caption != nullptr);
}

static AffrayAttackType
get_figure_attack_type (AffraySession *self, AffrayFigureId figure)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);

  if (!affray_session_infers_attack_type (self))
    return self->selected_attack_type;

  if (figure == AFFRAY_NO_FIGURE)
    return AFFRAY_ATTACK_TYPE_MELEE;

  if (affray_position_has_lines (state->position))
    return affray_position_get_location (state->position, figure) == AFFRAY_LOCATION_BACK
               ? AFFRAY_ATTACK_TYPE_MISSILE
               : AFFRAY_ATTACK_TYPE_MELEE;

  /* A lesson's text says when to select a missile or a spell, and assumes melee otherwise. */
  if (self->caption != nullptr)
    return AFFRAY_ATTACK_TYPE_MELEE;

  if (self->last_attack_types[figure] != AFFRAY_ATTACK_TYPE_NONE)
    return self->last_attack_types[figure];

  return get_emblem_attack_type (
      affray_figure_data_get_emblem (affray_battle_state_get_figure_data (state, figure)));
}

AffrayAttackType
affray_session_get_displayed_attack_type (AffraySession *self)
{
  /* The table sees the choice bar, so a hidden figure's grab does not count. */
  const AffrayGrab *grab = affray_session_get_last_public_grab (self);

  /* A shot may be inferred from the target. */
  if (grab != nullptr && grab->preview != nullptr)
    {
      const AffrayMove *move = &((AffrayTransition *) grab->preview->pdata[0])->move_record->move;

      if (move->kind == AFFRAY_MOVE_SHOOT)
        return affray_move_get_attack_type (move);
    }

  return grab != nullptr ? affray_session_get_intent_attack_type (self, grab->figure, grab->intent)
                         : get_figure_attack_type (self, affray_position_get_actor (
                                                             affray_session_get_position (self)));
}

AffrayAttackType
affray_session_get_intent_attack_type (AffraySession *self, AffrayFigureId figure,
                                       AffrayIntent intent)
{
  switch (intent)
    {
    case AFFRAY_INTENT_ATTACK:
    case AFFRAY_INTENT_SWITCH:
      return AFFRAY_ATTACK_TYPE_MELEE;
    case AFFRAY_INTENT_SHOOT:
      return AFFRAY_ATTACK_TYPE_MISSILE;
    case AFFRAY_INTENT_CAST:
      return AFFRAY_ATTACK_TYPE_SPELL;
    case AFFRAY_INTENT_AID:
      return AFFRAY_ATTACK_TYPE_AID;
    default:
      return get_figure_attack_type (self, figure);
    }
}
