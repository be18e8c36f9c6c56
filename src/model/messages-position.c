/* Describes battle states. */

#include "config.h"

#include "model/messages.h"

#include "model/text.h"
#include "rules/fights.h"

#include <glib/gi18n.h>

constexpr int MAX_TITLE_LENGTH = 120;

char *
affray_describe_title (const char *title)
{
  return affray_text_shorten (title[0] != '\0' ? title : _ ("Untitled Battle"), MAX_TITLE_LENGTH);
}

char *
affray_describe_names (const AffrayBattleState *state, const AffrayFigureList *figures, guint limit)
{
  bool lists_all = limit == 0 || figures->len <= limit;
  guint n_listed = lists_all ? figures->len - 1 : MAX (limit - 1, 1);
  guint n_others = figures->len - n_listed;
  g_autoptr (GString) listed = nullptr;

  if (figures->len <= 1)
    return g_strdup (figures->len == 1 ? affray_battle_state_get_name (state, figures->ids[0])
                                       : "");

  listed = g_string_new (affray_battle_state_get_name (state, figures->ids[0]));
  for (guint i = 1; i < n_listed; i++)
    {
      /* Translators: this goes between the names in a list. */
      g_string_append (listed, C_ ("list of names", ", "));
      g_string_append (listed, affray_battle_state_get_name (state, figures->ids[i]));
    }

  if (lists_all)
    /* Translators: one or more names, and the last name of the list. */
    return g_strdup_printf (_ ("%1$s and %2$s"), listed->str,
                            affray_battle_state_get_name (state, figures->ids[n_listed]));

  return g_strdup_printf (ngettext ("%1$s and %2$u other", "%1$s and %2$u others", n_others),
                          listed->str, n_others);
}

char *
affray_describe_turn (const AffrayBattleState *state)
{
  const AffrayPosition *position = state->position;
  AffrayFigureId id = affray_position_get_actor (position);
  guint fight_count = affray_position_count_fights_to_resolve (position);
  AffrayFigureList turn;

  if (affray_position_get_stage (position) == AFFRAY_STAGE_OVER)
    return g_strdup (_ ("The battle is over"));

  if (id != AFFRAY_NO_FIGURE)
    return affray_describe_figure_message (state, AFFRAY_MESSAGE_TURN, id);

  affray_position_list_turn (position, &turn);
  if (turn.len == 0)
    return g_strdup (_ ("The fight is over"));

  if (turn.len > 1)
    return g_strdup_printf (ngettext ("%u fight to resolve", "%u fights to resolve", fight_count),
                            fight_count);

  id = turn.ids[0];
  const char *name = affray_battle_state_get_name (state, id);

  if (affray_position_get_rules (position)->order != AFFRAY_ORDER_STRIKE_RANK)
    return g_strdup_printf (_ ("%s has no opponent"), name);

  if (affray_position_is_moving (position))
    return g_strdup_printf (_ ("%s may move"), name);

  if (affray_position_get_strike_rank (position, id) == 0)
    return g_strdup_printf (_ ("%s strikes"), name);

  return g_strdup_printf (_ ("Strike rank %1$u: %2$s"),
                          affray_position_get_turn_rank (position, id), name);
}

static char *
describe_resolve_prompt (const AffrayBattleState *state)
{
  AffrayFigureList turn;
  g_autofree char *names = nullptr;

  affray_position_list_turn (state->position, &turn);
  if (turn.len == 0)
    return g_strdup (_ ("Nobody is left in this fight."));

  names = affray_describe_names (state, &turn, 6);
  if (affray_position_is_moving (state->position))
    return g_strdup_printf (_ ("%s is not engaged, and may move before anyone strikes."), names);

  return g_strdup_printf (ngettext ("%s acts now.", "%s act now, in that order.", turn.len), names);
}

char *
affray_describe_prompt (const AffrayBattleState *state)
{
  const AffrayPosition *position = state->position;
  AffrayFigureId actor = affray_position_get_actor (position);

  if (affray_position_get_stage (position) == AFFRAY_STAGE_OVER)
    {
      if (affray_position_count_on_board (position, AFFRAY_SIDE_PARTY) > 0)
        return g_strdup (_ ("The party holds the field."));
      if (affray_position_count_on_board (position, AFFRAY_SIDE_FOES) > 0)
        return g_strdup (_ ("The foes hold the field."));
      return g_strdup (_ ("Nobody is left on the field."));
    }

  if (actor == AFFRAY_NO_FIGURE)
    return describe_resolve_prompt (state);

  return affray_describe_figure_message (state, AFFRAY_MESSAGE_PROMPT, actor);
}

char *
affray_describe_location (const AffrayBattleState *state, AffrayFigureId id)
{
  const AffrayFigureState *figure_state = affray_position_get_figure_state (state->position, id);

  /* Translators: a side and a place: "Party, Front line." */
  return g_strdup_printf (
      _ ("%1$s, %2$s."), affray_side_id_get_label (figure_state->figure_rules.side),
      affray_location_get_label (figure_state->location,
                                 affray_position_get_rules (state->position)->set));
}

char *
affray_describe_figure_state (const AffrayBattleState *state, AffrayFigureId id)
{
  const AffrayPosition *position = state->position;
  const AffrayFigureState *figure_state = affray_position_get_figure_state (position, id);
  g_autofree char *location = affray_describe_location (state, id);
  GString *text = g_string_new (location);
  AffrayFigureList list;

  if (!affray_location_is_on_board (figure_state->location))
    return g_string_free (text, false);

  g_string_append_c (text, ' ');
  affray_position_list_opponents (position, id, &list);
  if (list.len > 0)
    {
      g_autofree char *names = affray_describe_names (state, &list, 8);

      g_string_append_printf (text, _ ("Engaged with %s."), names);
    }
  else
    {
      g_string_append (text, affray_rules_is_free_to_choose (position, id) ? _ ("Free to choose.")
                                                                           : _ ("Not engaged."));
    }

  if (figure_state->aid_target != AFFRAY_NO_FIGURE && figure_state->aid_target != id)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("Aids %s."),
                              affray_battle_state_get_name (state, figure_state->aid_target));
    }

  affray_position_list_turn (position, &list);
  if (affray_figure_list_contains (&list, id))
    g_string_append_printf (text, " %s", _ ("Has the turn."));
  else if (figure_state->acted)
    g_string_append_printf (text, " %s",
                            affray_battle_state_has_acted (state, id) ? _ ("Has acted.")
                                                                      : _ ("Has chosen."));

  return g_string_free (text, false);
}

static char *
describe_fight (const AffrayBattleState *state, const AffrayFigureList *party,
                const AffrayFigureList *foes)
{
  g_autofree char *party_names = affray_describe_names (state, party, 0);
  g_autofree char *foe_names = affray_describe_names (state, foes, 0);

  return g_strdup_printf (ngettext ("%1$s fights %2$s.", "%1$s fight %2$s.", party->len),
                          party_names, foe_names);
}

/* Returns: one sentence for each figure in @party, which together name every link */
static char *
describe_tangled_fight (const AffrayBattleState *state, const AffrayFigureList *party)
{
  char *text = g_strdup ("");

  for (guint i = 0; i < party->len; i++)
    {
      AffrayFigureList figure = { 1, { party->ids[i] } }, opponents;

      affray_position_list_opponents (state->position, party->ids[i], &opponents);
      text = affray_text_join_sentences (text, describe_fight (state, &figure, &opponents));
    }

  return text;
}

GStrv
affray_describe_engagements (const AffrayBattleState *state)
{
  GPtrArray *sentences = g_ptr_array_new ();
  AffrayFights fights;

  affray_position_list_engagements (state->position, &fights);

  for (guint i = 0; i < fights.len; i++)
    {
      AffrayFigureList party, foes;

      affray_fights_list_side (&fights, i, state->position, AFFRAY_SIDE_PARTY, &party);
      affray_fights_list_side (&fights, i, state->position, AFFRAY_SIDE_FOES, &foes);
      if (party.len == 0 || foes.len == 0)
        continue;

      g_ptr_array_add (sentences, party.len > 1 && foes.len > 1
                                      ? describe_tangled_fight (state, &party)
                                      : describe_fight (state, &party, &foes));
    }

  g_ptr_array_add (sentences, nullptr);

  return (GStrv) g_ptr_array_free (sentences, false);
}

const char *
affray_stage_get_label (AffrayStage stage)
{
  static const char *const labels[] = {
    [AFFRAY_STAGE_PARTY_FRONT] = N_ ("Party front"),
    [AFFRAY_STAGE_FOES_FRONT] = N_ ("Foes’ front"),
    [AFFRAY_STAGE_PARTY_BACK] = N_ ("Party back"),
    [AFFRAY_STAGE_FOES_BACK] = N_ ("Foes’ back"),
    [AFFRAY_STAGE_PARTY_CHOOSE] = N_ ("Party chooses"),
    [AFFRAY_STAGE_FOES_CHOOSE] = N_ ("Foes choose"),
    [AFFRAY_STAGE_RESOLVE] = N_ ("Resolve"),
    [AFFRAY_STAGE_OVER] = N_ ("Over"),
  };

  return _ (labels[stage]);
}

const char *
affray_side_id_get_label (AffraySideId side)
{
  return side == AFFRAY_SIDE_PARTY ? _ ("Party") : _ ("Foes");
}

const char *
affray_location_get_label (AffrayLocation location, AffrayRuleSetId set)
{
  static const char *const labels[] = {
    [AFFRAY_LOCATION_FRONT] = N_ ("Front line"), [AFFRAY_LOCATION_BACK] = N_ ("Back line"),
    [AFFRAY_LOCATION_RESERVE] = N_ ("Reserve"),  [AFFRAY_LOCATION_FALLEN] = N_ ("Fallen"),
    [AFFRAY_LOCATION_ESCAPED] = N_ ("Escaped"),
  };

  return !affray_rule_set_has_lines (affray_rule_set_get (set)) &&
                 affray_location_is_on_board (location)
             ? _ ("On the board")
             : _ (labels[location]);
}
