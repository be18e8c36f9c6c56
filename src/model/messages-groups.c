/* Describes several moves of one kind in one sentence. */

#include "config.h"

#include "model/messages.h"

#include <glib/gi18n.h>

constexpr guint MAX_LISTED_NAMES = 4;

/* Returns: (nullable): a format string for the names of two or more figures */
static const char *
get_untargeted_format (const AffrayPosition *position, AffrayMoveKind kind)
{
  switch (kind)
    {
    case AFFRAY_MOVE_PASS:
      return affray_rule_set_id_get_message (affray_position_get_rules (position)->set,
                                             AFFRAY_MESSAGE_GROUP_PASSED);
    case AFFRAY_MOVE_ESCAPE:
      /* Translators: here and in the next three, %s is a list of two or more names. */
      return _ ("%s escape.");
    case AFFRAY_MOVE_FALL:
      return _ ("%s fall.");
    case AFFRAY_MOVE_DISENGAGE:
      return _ ("%s disengage.");
    case AFFRAY_MOVE_PLACE:
      return _ ("%s take their places.");
    default:
      return nullptr;
    }
}

/* Returns: a format string for the names of the actors and of the targets */
static const char *
get_targeted_format (AffrayAttackType attack_type, bool has_one_actor)
{
  switch (attack_type)
    {
    case AFFRAY_ATTACK_TYPE_MISSILE:
      return has_one_actor ? _ ("%1$s shoots at %2$s.") : _ ("%1$s shoot at %2$s.");
    case AFFRAY_ATTACK_TYPE_SPELL:
      return has_one_actor ? _ ("%1$s casts a spell at %2$s.") : _ ("%1$s cast spells at %2$s.");
    case AFFRAY_ATTACK_TYPE_AID:
      return has_one_actor ? _ ("%1$s aids %2$s.") : _ ("%1$s aid %2$s.");
    default:
      return has_one_actor ? _ ("%1$s attacks %2$s.") : _ ("%1$s attack %2$s.");
    }
}

static bool
is_attack (const AffrayMove *move)
{
  return move->kind == AFFRAY_MOVE_ATTACK || move->kind == AFFRAY_MOVE_SHOOT;
}

char *
affray_describe_group_moves (const AffrayBattleState *state, const GArray *moves)
{
  const AffrayMove *first = (const AffrayMove *) moves->data;
  AffrayFigureList actors = {}, targets = {};

  if (moves->len < 2 || !affray_move_has_figure (first))
    return nullptr;

  AffrayAttackType attack_type = affray_move_get_attack_type (first);

  for (const AffrayMove *move = first; move < first + moves->len; move++)
    {
      if (move->kind != first->kind && !(is_attack (move) && is_attack (first)))
        return nullptr;

      if (affray_move_get_attack_type (move) != attack_type)
        attack_type = AFFRAY_ATTACK_TYPE_MELEE;
      affray_figure_list_add_unique (&actors, move->figure);
      if (affray_move_has_target (move))
        affray_figure_list_add_unique (&targets, move->target);
    }

  const char *format = attack_type != AFFRAY_ATTACK_TYPE_NONE
                           ? get_targeted_format (attack_type, actors.len == 1)
                           : get_untargeted_format (state->position, first->kind);

  if (format == nullptr || (actors.len > 1) == (targets.len > 1))
    return nullptr;

  g_autofree char *actor_names = affray_describe_names (state, &actors, MAX_LISTED_NAMES);
  g_autofree char *target_names = affray_describe_names (state, &targets, MAX_LISTED_NAMES);

  return g_strdup_printf (format, actor_names, target_names);
}
