#include "config.h"

#include "lessons/lesson-markers.h"

#include <glib/gi18n.h>

/* As in a drop hint, the chip of a move is on its target. */
static const char *const target_labels[AFFRAY_N_STEP_KINDS] = {
  [AFFRAY_STEP_ENGAGED] = NC_ ("drop hint", "Engage"),
  [AFFRAY_STEP_GANGED_UP] = NC_ ("drop hint", "Gang up"),
  [AFFRAY_STEP_PEELED_OFF] = NC_ ("drop hint", "Peel off"),
  [AFFRAY_STEP_TANGLED] = NC_ ("drop hint", "Join in"),
  [AFFRAY_STEP_SWITCHED] = NC_ ("drop hint", "Switch"),
};

/* Translators: each "chip" is a label on a token, of at most 18 letters. */
static const char *const figure_labels[AFFRAY_N_STEP_KINDS] = {
  [AFFRAY_STEP_DISPLACED] = NC_ ("chip", "Displaced"),
  [AFFRAY_STEP_REGROUPED] = NC_ ("chip", "Skips over"),
  [AFFRAY_STEP_CLOSED_UP] = NC_ ("chip", "Closes up"),
  [AFFRAY_STEP_FREED] = NC_ ("chip", "Free"),
  [AFFRAY_STEP_MOVED_UP] = NC_ ("chip", "Moves up"),
  [AFFRAY_STEP_DISENGAGED] = NC_ ("chip", "Disengaged"),
};

const char *
affray_refusal_get_label (AffrayRefusal refusal)
{
  static const char *const labels[] = {
    [AFFRAY_REFUSAL_NOT_IN_THESE_RULES] = NC_ ("chip", "Not in these rules"),
    [AFFRAY_REFUSAL_BATTLE_OVER] = NC_ ("chip", "Too late"),
    [AFFRAY_REFUSAL_NOT_ON_BOARD] = NC_ ("chip", "Off the board"),
    [AFFRAY_REFUSAL_ALREADY_ON_BOARD] = NC_ ("chip", "Already here"),
    [AFFRAY_REFUSAL_WRONG_SIDE] = NC_ ("chip", "Wrong side"),
    [AFFRAY_REFUSAL_ENGAGED_ELSEWHERE] = NC_ ("chip", "Engaged elsewhere"),
    [AFFRAY_REFUSAL_OUT_OF_REACH] = NC_ ("chip", "Out of reach"),
    [AFFRAY_REFUSAL_BOTH_ENGAGED] = NC_ ("chip", "Both engaged"),
    [AFFRAY_REFUSAL_ROUND_UNDER_WAY] = NC_ ("chip", "Too late"),
    [AFFRAY_REFUSAL_STILL_CHOOSING] = NC_ ("chip", "Yet to choose"),
    [AFFRAY_REFUSAL_CHOOSING_IS_OVER] = NC_ ("chip", "Too late"),
    [AFFRAY_REFUSAL_ALREADY_ENGAGED] = NC_ ("chip", "Already engaged"),
    [AFFRAY_REFUSAL_WOULD_TANGLE] = NC_ ("chip", "Two against two"),
    [AFFRAY_REFUSAL_TOO_MANY_OPPONENTS] = NC_ ("chip", "Too many opponents"),
    [AFFRAY_REFUSAL_LINE_FULL] = NC_ ("chip", "Line is full"),
    [AFFRAY_REFUSAL_NOT_YOUR_TURN] = NC_ ("chip", "Out of turn"),
  };

  g_return_val_if_fail (refusal != AFFRAY_REFUSAL_NONE, nullptr);

  return g_dpgettext2 (nullptr, "chip", labels[refusal]);
}

void
affray_markers_show_beats (AffrayMarkers *self, AffrayTransition *transition, guint first_beat,
                           guint last_beat)
{
  const AffrayMove *move = &transition->move_record->move;

  self->transition = transition;
  self->beat = last_beat;

  if (transition->outcome.waived.refusal != AFFRAY_REFUSAL_NONE || (move->waive && move->no_split))
    affray_markers_add_chip (self, move->figure, C_ ("chip", "Allowed anyway"));

  for (guint i = 0; i < transition->outcome.steps->len; i++)
    {
      const AffrayStep *step = &g_array_index (transition->outcome.steps, AffrayStep, i);

      if (step->beat < first_beat || step->beat > last_beat)
        continue;

      if (target_labels[step->kind] != nullptr)
        affray_markers_add_chip (self, step->other,
                                 g_dpgettext2 (nullptr, "drop hint", target_labels[step->kind]));
      else if (figure_labels[step->kind] != nullptr)
        affray_markers_add_chip (self, step->figure,
                                 g_dpgettext2 (nullptr, "chip", figure_labels[step->kind]));
    }
}

void
affray_markers_show_move (AffrayMarkers *self, const AffrayMove *move)
{
  static const char *const labels[] = {
    [AFFRAY_MOVE_SHOOT] = NC_ ("drop hint", "Shoot"),
    [AFFRAY_MOVE_SWITCH] = NC_ ("drop hint", "Switch"),
    [AFFRAY_MOVE_AID] = NC_ ("drop hint", "Aid"),
    [AFFRAY_MOVE_PASS] = NC_ ("drop hint", "No attack"),
    [AFFRAY_MOVE_ESCAPE] = NC_ ("drop hint", "Escape"),
    [AFFRAY_MOVE_FALL] = NC_ ("drop hint", "Fall"),
    [AFFRAY_MOVE_PLACE] = NC_ ("drop hint", "Place"),
    [AFFRAY_MOVE_DISENGAGE] = NC_ ("drop hint", "Disengage"),
  };

  self->has_arrow = affray_move_has_target (move);
  self->arrow = *move;

  if (move->kind < G_N_ELEMENTS (labels) && labels[move->kind] != nullptr)
    affray_markers_add_chip (self, self->has_arrow ? move->target : move->figure,
                             move->spell ? C_ ("drop hint", "Cast")
                                         : g_dpgettext2 (nullptr, "drop hint", labels[move->kind]));
}

void
affray_markers_show_refusal (AffrayMarkers *self, const AffrayPosition *position,
                             const AffrayMove *move)
{
  AffrayValidationResult validation = affray_rules_check_move (position, move);
  bool blames_actor = validation.causing_figure == AFFRAY_NO_FIGURE ||
                      validation.refusal == AFFRAY_REFUSAL_NOT_YOUR_TURN;
  AffrayFigureList figures = {};

  if (move->kind == AFFRAY_MOVE_INITIATIVE)
    affray_position_list_line (position, move->side, AFFRAY_LOCATION_FRONT, &figures);
  else if (!blames_actor || affray_move_has_figure (move))
    affray_figure_list_add (&figures, blames_actor ? move->figure : validation.causing_figure);

  for (guint i = 0; i < figures.len; i++)
    affray_markers_add_chip (self, figures.ids[i], affray_refusal_get_label (validation.refusal));

  affray_markers_show_move (self, move);
  self->arrow_is_refused = true;
}

void
affray_markers_show_width (AffrayMarkers *self, const AffrayPosition *position)
{
  AffrayFigureList line;

  self->shows_width = true;
  affray_position_list_line (position, AFFRAY_SIDE_PARTY, AFFRAY_LOCATION_FRONT, &line);
  for (guint i = 0; i < line.len; i++)
    {
      /* Translators: a figure's place in its line, and the width of the line */
      g_autofree char *text = g_strdup_printf (C_ ("chip", "%1$u of %2$u"), i + 1,
                                               affray_position_get_rules (position)->front_width);

      affray_markers_add_chip (self, line.ids[i], text);
    }
}
