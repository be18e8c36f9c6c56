#include "config.h"

#include "session/condition-entry.h"

#include "model/effect-commands.h"
#include "model/text.h"
#include "session/session-private.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const built_in_names[] = {
  NC_ ("condition", "Prone"),       NC_ ("condition", "Stunned"),  NC_ ("condition", "Befuddled"),
  NC_ ("condition", "Demoralized"), NC_ ("condition", "Bleeding"), NC_ ("condition", "Poisoned"),
  NC_ ("condition", "Unconscious"), NC_ ("condition", "Blinded"),  NC_ ("condition", "Frightened"),
  NC_ ("condition", "Grappled"),    NC_ ("condition", "Disarmed"), NC_ ("condition", "Invisible"),
};

void
affray_condition_entry_clear (AffrayConditionEntry *self)
{
  g_clear_pointer (&self->name, g_free);
}

/* Whether @word is the unit of a duration or an abbreviation of it, in English or translated. */
static bool
is_round_unit (const char *word)
{
  g_autofree char *folded = affray_text_fold (word);
  /* Translators: typed after a condition and a number. Any prefix of the word is accepted. */
  g_autofree char *unit = affray_text_fold (C_ ("duration", "rounds"));

  return g_str_has_prefix ("rounds", folded) || g_str_has_prefix ("rnds", folded) ||
         g_str_has_prefix (unit, folded);
}

bool
affray_condition_entry_parse (const char *text, AffrayConditionEntry *out, GError **error)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("(?:^|[\\s,(]+(?:for\\s+)?)([0-9]+)\\s*(\\p{L}+)[.)\\s]*$", G_REGEX_DEFAULT,
                   G_REGEX_MATCH_DEFAULT, nullptr);
  g_autoptr (GMatchInfo) match = nullptr;
  g_autofree char *unit = g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match)
                              ? g_match_info_fetch (match, 2)
                              : nullptr;
  guint64 round_count = 0;
  int name_length = (int) strlen (text);
  bool has_valid_duration = true;

  if (unit != nullptr && is_round_unit (unit))
    {
      g_autofree char *number = g_match_info_fetch (match, 1);

      g_match_info_fetch_pos (match, 0, &name_length, nullptr);
      has_valid_duration = g_ascii_string_to_unsigned (number, 10, 1, AFFRAY_MAX_CONDITION_ROUNDS,
                                                       &round_count, nullptr);
    }

  *out = (AffrayConditionEntry){ g_strstrip (g_strndup (text, (gsize) name_length)),
                                 (guint) round_count };

  if (!has_valid_duration)
    g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT,
                 _ ("A condition lasts from 1 to %u rounds."), AFFRAY_MAX_CONDITION_ROUNDS);
  else if (*out->name == '\0' || strchr (out->name, ',') != nullptr)
    g_set_error_literal (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                         _ ("A condition needs a name without a comma."));
  else
    return true;

  return false;
}

char *
affray_condition_entry_describe (const AffrayConditionEntry *self, guint round)
{
  g_autofree char *name = affray_text_shorten (self->name, AFFRAY_MAX_DISPLAY_NAME_LENGTH);

  if (self->round_count == 0)
    return g_strdup_printf (_ ("“%s” lasts until it is removed."), name);

  return g_strdup_printf (_ ("“%1$s” lasts until the end of round %2$u."), name,
                          round + self->round_count - 1);
}

static void
add_completion (GPtrArray *names, const char *name, const char *prefix, guint limit)
{
  if (names->len < limit && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, nullptr) &&
      g_str_match_string (prefix, name, true))
    g_ptr_array_add (names, g_strdup (name));
}

GStrv
affray_session_complete_condition (AffraySession *self, const char *prefix, guint limit)
{
  AffrayHistory *history = affray_battle_get_history (self->battle);
  const AffrayBattleState *state = affray_battle_get_state (self->battle);
  GPtrArray *names = g_ptr_array_new ();

  for (guint number = affray_battle_get_view_index (self->battle); number > 0; number--)
    {
      const AffrayMoveRecord *move_record = affray_history_get_move_record (history, number);

      if (move_record->move.kind == AFFRAY_MOVE_CONDITION &&
          affray_move_record_is_public (move_record))
        add_completion (names, move_record->effect.name, prefix, limit);
    }

  for (guint id = 0; id < state->figure_table->len; id++)
    {
      const GArray *conditions = affray_battle_state_get_figure_data (state, id)->conditions;

      for (guint i = 0; i < conditions->len && !affray_battle_state_is_in_reserve (state, id); i++)
        if (!g_array_index (conditions, AffrayCondition, i).secret)
          add_completion (names, g_array_index (conditions, AffrayCondition, i).name, prefix,
                          limit);
    }

  for (guint i = 0; i < G_N_ELEMENTS (built_in_names); i++)
    add_completion (names, g_dpgettext2 (nullptr, "condition", built_in_names[i]), prefix, limit);

  g_ptr_array_add (names, nullptr);

  return (GStrv) g_ptr_array_free (names, false);
}

/* Applies @effect to each of @figures that it concerns. */
static bool
apply_to_figures (AffraySession *self, AffrayRole role, const AffrayFigureList *figures,
                  AffrayEffect effect, GError **error)
{
  g_autoptr (GArray) effects = g_array_new (false, false, sizeof (AffrayEffect));
  bool knows_secrets = role == AFFRAY_ROLE_GAME_MASTER;

  if (!affray_session_allows_gm_commands (self, role) || !affray_session_accepts_moves (self))
    {
      g_set_error_literal (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                           _ ("Conditions cannot be changed now."));
      return false;
    }

  affray_session_show_present (self);
  effect.secret &= knows_secrets;

  for (guint i = 0; i < figures->len; i++)
    {
      const AffrayCondition *condition = affray_figure_data_find_condition (
          affray_battle_state_get_figure_data (affray_battle_get_state (self->battle),
                                               figures->ids[i]),
          effect.name);

      effect.figure = figures->ids[i];
      if (!effect.remove || (condition != nullptr && (knows_secrets || !condition->secret)))
        g_array_append_val (effects, effect);
    }

  return affray_battle_apply_effects (self->battle, (gpointer) effects->data, effects->len, error);
}

bool
affray_session_add_condition (AffraySession *self, AffrayRole role, const AffrayFigureList *figures,
                              const char *text, bool secret, GError **error)
{
  AffrayEffect effect = affray_effect_make (AFFRAY_MOVE_CONDITION, AFFRAY_NO_FIGURE);
  guint round = affray_position_get_round (affray_session_get_position (self));
  g_auto (AffrayConditionEntry) entry = {};

  if (!affray_condition_entry_parse (text, &entry, error))
    return false;

  effect.name = entry.name;
  effect.until = entry.round_count > 0 ? round + entry.round_count - 1 : 0;
  effect.secret = secret;

  return apply_to_figures (self, role, figures, effect, error);
}

bool
affray_session_remove_condition (AffraySession *self, AffrayRole role,
                                 const AffrayFigureList *figures, const char *name, GError **error)
{
  AffrayEffect effect = affray_effect_make (AFFRAY_MOVE_CONDITION, AFFRAY_NO_FIGURE);

  effect.name = name;
  effect.remove = true;

  return apply_to_figures (self, role, figures, effect, error);
}
