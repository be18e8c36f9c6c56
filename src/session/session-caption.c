/* Formats the caption. In order of precedence: a grab's preview, the last error, the selection, a
 * lesson's text, and the description of the last move. */

#include "config.h"

#include "session/session-private.h"

#include "model/messages-wounds.h"
#include "model/messages.h"
#include "model/text.h"
#include "rules/ruling.h"
#include "session/group-moves.h"

#include <glib/gi18n.h>

constexpr guint MAX_LISTED_NAMES = 4;

static char *
format_grab_prompt (AffraySession *self, const AffrayGrab *grab)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);
  AffrayFigureList group;

  if (grab->intent == AFFRAY_INTENT_SWITCH)
    return g_strdup_printf (_ ("Choose an ally to switch places with %s."),
                            affray_battle_state_get_name (state, grab->figure));

  affray_session_list_group (self, grab->role, grab->figure, &group);

  g_autofree char *name = affray_describe_names (state, &group, MAX_LISTED_NAMES);

  if (!affray_position_is_on_board (state->position, grab->figure))
    return g_strdup_printf (
        group.len > 1 ? _ ("Choose where %s come on.") : _ ("Choose where %s comes on."), name);

  if (affray_session_get_intent_attack_type (self, grab->figure, grab->intent) ==
      AFFRAY_ATTACK_TYPE_AID)
    return g_strdup_printf (group.len > 1 ? _ ("Choose whom %s aid.") : _ ("Choose whom %s aids."),
                            name);

  return g_strdup_printf (_ ("Choose a target for %s."), name);
}

/* Returns: (transfer full) (nullable): what the action "other-way" would make of @preview */
static char *
format_other_way (const AffrayTransition *preview)
{
  const AffrayMove *move = &preview->move_record->move;

  if (!affray_move_is_engaging (move) ||
      !affray_can_choose_split (preview->before->position, move->figure, move->target))
    return nullptr;

  return g_strdup_printf (move->no_split
                              ? _ ("Press J to peel %s off instead.")
                              : _ ("Press J to join the fight against %s without splitting it."),
                          affray_battle_state_get_name (preview->before, move->target));
}

/* @moves: (element-type AffrayMove): the moves of one step, which end with that of @last */
static char *
format_headline (const GArray *moves, const AffrayTransition *last)
{
  char *headline = affray_describe_group_moves (last->after, moves);

  return headline != nullptr ? headline : affray_describe_headline (last);
}

/* The consequences of a group's last move are only a part of the whole, so they are left out. */
static char *
format_step (const GArray *moves, const AffrayTransition *last)
{
  char *text = affray_describe_group_moves (last->after, moves);

  if (text == nullptr)
    return affray_describe_transition (last);

  if (affray_outcome_find_step (&last->outcome, AFFRAY_STEP_NEW_ROUND) == nullptr)
    return text;

  return affray_text_join_sentences (
      text,
      g_strdup_printf (_ ("Round %u begins."), affray_position_get_round (last->after->position)));
}

/* @transitions: (element-type AffrayTransition) */
static char *
format_preview (const GPtrArray *transitions)
{
  g_autoptr (GArray) moves = g_array_new (false, false, sizeof (AffrayMove));

  for (guint i = 0; i < transitions->len; i++)
    g_array_append_val (moves, ((AffrayTransition *) transitions->pdata[i])->move_record->move);

  return format_step (moves, transitions->pdata[transitions->len - 1]);
}

static bool
format_grab (AffraySession *self, const AffrayGrab *grab, AffrayAudience audience,
             AffrayCaptionText *out)
{
  if (!self->presentation.previews || self->mode != AFFRAY_SESSION_MODE_MOVE ||
      !affray_session_is_grab_visible (self, grab, audience))
    return false;

  if (grab->preview != nullptr)
    *out = (AffrayCaptionText){ format_preview (grab->preview),
                                format_other_way (grab->preview->pdata[0]),
                                AFFRAY_CAPTION_STYLE_PREVIEW };
  else if (grab->refusal_message != nullptr)
    *out = (AffrayCaptionText){ g_strdup (grab->refusal_message), nullptr,
                                AFFRAY_CAPTION_STYLE_REFUSED };
  else if (self->caption == nullptr)
    *out = (AffrayCaptionText){ format_grab_prompt (self, grab) };

  return out->text != nullptr;
}

/* Prepends to @moves the public moves of the undo step that ends with move @number. */
static void
list_step_moves (AffrayHistory *history, guint number, GArray *moves)
{
  const AffrayMoveRecord *move_record;

  do
    {
      move_record = affray_history_get_move_record (history, number--);
      if (affray_move_record_is_public (move_record))
        g_array_prepend_val (moves, move_record->move);
    }
  while (number > 0 && move_record->with_previous);
}

/* @moves: (element-type AffrayMove): receives the moves of the transition's step, if it is public
 * Returns: (transfer full) (nullable) */
static AffrayTransition *
dup_last_transition (AffrayBattle *battle, AffrayAudience audience, GArray *moves)
{
  AffrayHistory *history = affray_battle_get_history (battle);

  for (guint number = affray_battle_get_view_index (battle); number > 0; number--)
    {
      const AffrayMoveRecord *move_record = affray_history_get_move_record (history, number);

      if (move_record->move.kind != AFFRAY_MOVE_NOTE &&
          (audience == AFFRAY_AUDIENCE_GAME_MASTER || affray_move_record_is_public (move_record)))
        {
          if (affray_move_record_is_public (move_record))
            list_step_moves (history, number, moves);

          return affray_history_dup_transition (history, number);
        }
    }

  return nullptr;
}

/* @transition: the last one of an undo step of effects */
static void
format_effects (AffraySession *self, AffrayAudience audience, const AffrayTransition *transition,
                AffrayCaptionText *out)
{
  g_autoptr (GPtrArray) effects = affray_history_list_last_effects (
      affray_battle_get_history (self->battle), affray_battle_get_view_index (self->battle),
      audience == AFFRAY_AUDIENCE_GAME_MASTER);

  out->text =
      affray_text_add_direction_mark (affray_describe_effects (transition->before, effects));
  if (audience == AFFRAY_AUDIENCE_GAME_MASTER && effects->len == 1)
    out->detail = affray_text_add_direction_mark (affray_describe_secret_consequences (transition));
}

static void
format_last_move (AffraySession *self, AffrayAudience audience, AffrayCaptionText *out)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);
  AffrayStage stage = affray_position_get_stage (state->position);
  g_autoptr (GArray) moves = g_array_new (false, false, sizeof (AffrayMove));
  g_autoptr (AffrayTransition) transition = dup_last_transition (self->battle, audience, moves);
  g_autofree char *last = transition != nullptr
                              ? affray_text_add_direction_mark (format_step (moves, transition))
                              : nullptr;

  if (last != nullptr && audience == AFFRAY_AUDIENCE_GAME_MASTER)
    last = affray_text_join_sentences (last, affray_describe_secret_consequences (transition));

  if (affray_session_is_viewing_history (self, audience))
    *out =
        (AffrayCaptionText){ last != nullptr ? g_steal_pointer (&last)
                                             : g_strdup (_ ("The battle begins.")),
                             g_strdup (_ ("This is an earlier moment. No later move is lost.")) };
  else if (transition != nullptr && affray_move_is_effect (&transition->move_record->move))
    format_effects (self, audience, transition, out);
  else if (stage == AFFRAY_STAGE_OVER)
    /* The last move's consequences would name the winner again. */
    *out = (AffrayCaptionText){ affray_describe_prompt (state),
                                transition != nullptr ? affray_text_add_direction_mark (
                                                            format_headline (moves, transition))
                                                      : nullptr,
                                AFFRAY_CAPTION_STYLE_PREVIEW };
  else if (last == nullptr || stage == AFFRAY_STAGE_RESOLVE)
    *out = (AffrayCaptionText){ affray_text_add_direction_mark (affray_describe_prompt (state)),
                                g_steal_pointer (&last) };
  else
    *out = (AffrayCaptionText){ g_steal_pointer (&last) };
}

static void
format_lesson (AffraySession *self, AffrayCaptionText *out)
{
  g_auto (GStrv) parts = g_strsplit (self->caption, "\n", 2);

  *out = (AffrayCaptionText){ g_strdup (parts[0] != nullptr ? parts[0] : ""),
                              parts[0] != nullptr ? g_strdup (parts[1]) : nullptr,
                              self->caption_style };
}

static bool
format_grabs (AffraySession *self, AffrayAudience audience, AffrayCaptionText *out)
{
  for (guint i = self->grabs->len; i-- > 0;)
    if (format_grab (self, self->grabs->pdata[i], audience, out))
      return true;

  return false;
}

/* Returns: (transfer full) (nullable): the headlines of the ruling that "waive" plays, unless it
 *   is the refused move alone and unchanged */
static char *
format_ruling (AffraySession *self)
{
  const GArray *moves =
      affray_session_get_ruling (self, AFFRAY_ROLE_GAME_MASTER, AFFRAY_RULING_KIND_DEFAULT);
  g_autoptr (AffrayBattleState) state =
      affray_battle_state_ref (affray_battle_get_state (self->battle));
  g_autofree char *headlines = nullptr;

  if (moves == nullptr || moves->len > AFFRAY_MAX_RULING_MOVES ||
      (moves->len == 1 && !g_array_index (moves, AffrayMove, 0).no_split))
    return nullptr;

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (AffrayTransition) transition =
          affray_transition_new_for_move (state, &g_array_index (moves, AffrayMove, i), nullptr);

      if (transition == nullptr)
        return nullptr;

      headlines = affray_text_join_sentences (headlines, affray_describe_headline (transition));
      affray_battle_state_unref (state);
      state = affray_battle_state_ref (transition->after);
    }

  /* Translators: %s is one or more sentences, such as "Ann disengages. Ann engages Ork." */
  return g_strdup_printf (_ ("If allowed: %s"), headlines);
}

static bool
format_error (AffraySession *self, AffrayAudience audience, AffrayCaptionText *out)
{
  const char *message =
      (audience == AFFRAY_AUDIENCE_GAME_MASTER ? &self->gm_error : &self->table_error)->message;

  if (message == nullptr)
    return false;

  *out = (AffrayCaptionText){ g_strdup (message), g_strdup (self->caption),
                              AFFRAY_CAPTION_STYLE_REFUSED };
  if (out->detail == nullptr && audience == AFFRAY_AUDIENCE_GAME_MASTER)
    out->detail = format_ruling (self);

  return true;
}

static bool
format_selection (AffraySession *self, AffrayAudience audience, AffrayCaptionText *out)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);
  const AffrayFigureList *selection =
      audience == AFFRAY_AUDIENCE_GAME_MASTER ? &self->gm_selection : &self->table_selection;

  if (selection->len == 0)
    return false;

  g_autofree char *names = affray_describe_names (state, selection, MAX_LISTED_NAMES);

  out->text =
      g_strdup_printf (ngettext ("%s is selected.", "%s are selected.", selection->len), names);
  if (selection->len > 1 && affray_position_is_on_board (state->position, selection->ids[0]))
    out->detail = g_strdup (_ ("Drag them onto a target, or drag an attacker onto them."));

  return true;
}

void
affray_session_show_roll (AffraySession *self, AffrayFigureId figure, const char *result)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);

  if (affray_battle_state_is_in_reserve (state, figure))
    return;

  affray_session_clear_errors (self, false);
  /* Translators: %2$s is a total, such as “7” or “23, success”. */
  self->shown_roll = g_strdup_printf (_ ("%1$s rolls %2$s."),
                                      affray_battle_state_get_name (state, figure), result);
  affray_session_emit_changed (self);
}

static bool
format_shown_roll (AffraySession *self, AffrayCaptionText *out)
{
  if (self->shown_roll == nullptr)
    return false;

  *out = (AffrayCaptionText){ g_strdup (self->shown_roll), nullptr, AFFRAY_CAPTION_STYLE_PREVIEW };

  return true;
}

void
affray_session_format_caption (AffraySession *self, AffrayAudience audience, AffrayCaptionText *out)
{
  *out = (AffrayCaptionText){};

  if (format_grabs (self, audience, out) || format_error (self, audience, out) ||
      format_selection (self, audience, out) || format_shown_roll (self, out))
    out->text = affray_text_add_direction_mark (out->text);
  else if (self->caption != nullptr)
    format_lesson (self, out);
  else
    format_last_move (self, audience, out);
}

void
affray_caption_text_clear (AffrayCaptionText *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->detail, g_free);
}
