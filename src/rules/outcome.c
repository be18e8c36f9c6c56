#include "rules/rule-set-private.h"

void
affray_outcome_clear (AffrayOutcome *self)
{
  g_clear_pointer (&self->position, affray_position_unref);
  g_clear_pointer (&self->interim, affray_position_unref);
  g_clear_pointer (&self->steps, g_array_unref);
}

guint
affray_outcome_get_n_beats (const AffrayOutcome *self)
{
  return self->interim != nullptr ? 2 : 1;
}

AffrayPosition *
affray_outcome_get_position (const AffrayOutcome *self, guint beat)
{
  return beat == 0 && self->interim != nullptr ? self->interim : self->position;
}

const AffrayStep *
affray_outcome_find_step (const AffrayOutcome *self, AffrayStepKind kind)
{
  for (guint i = 0; i < self->steps->len; i++)
    if (g_array_index (self->steps, AffrayStep, i).kind == kind)
      return &g_array_index (self->steps, AffrayStep, i);

  return nullptr;
}

void
affray_outcome_list_figures (const AffrayOutcome *self, AffrayStepKind kind, AffrayFigureList *out)
{
  out->len = 0;

  for (guint i = 0; i < self->steps->len; i++)
    if (g_array_index (self->steps, AffrayStep, i).kind == kind)
      affray_figure_list_add (out, g_array_index (self->steps, AffrayStep, i).figure);
}

AffrayStep *
affray_outcome_add_step (AffrayOutcome *self, AffrayStepKind kind, AffrayFigureId figure,
                         AffrayFigureId other)
{
  AffrayStep step = { kind, self->interim != nullptr, figure, other, AFFRAY_NO_FIGURE };

  g_array_append_val (self->steps, step);

  return &g_array_index (self->steps, AffrayStep, self->steps->len - 1);
}

void
affray_outcome_begin_second_beat (AffrayOutcome *self)
{
  if (self->interim == nullptr && self->steps->len > 0)
    self->interim = affray_position_copy (self->position, 0);
}
