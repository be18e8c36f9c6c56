/* The options with which a page or a lesson configures the session's views. */

#include "session/session-private.h"

static void
emit_presentation_changed (AffraySession *self)
{
  affray_session_update_actions (self);
  affray_session_emit_signal (self, AFFRAY_SESSION_SIGNAL_PRESENTATION_CHANGED);
  affray_session_emit_signal (self, AFFRAY_SESSION_SIGNAL_CHANGED);
}

AffraySessionMode
affray_session_get_mode (AffraySession *self)
{
  return self->mode;
}

void
affray_session_set_mode (AffraySession *self, AffraySessionMode mode)
{
  if (self->mode == mode)
    return;

  self->mode = mode;
  affray_session_revalidate_selections (self, nullptr);
  affray_session_clear_errors (self, false);
  affray_session_revalidate_grabs (self, nullptr);
  emit_presentation_changed (self);
}

void
affray_session_set_allow_gm_commands (AffraySession *self, bool allowed)
{
  self->allow_gm_commands = allowed;
  emit_presentation_changed (self);
}

void
affray_session_set_controls (AffraySession *self, GMenuModel *controls)
{
  if (g_set_object (&self->controls, controls))
    emit_presentation_changed (self);
}

GMenuModel *
affray_session_get_controls (AffraySession *self)
{
  return self->controls;
}

void
affray_session_set_caption (AffraySession *self, const char *text, AffrayCaptionStyle style)
{
  char *copy = g_strdup (text);

  g_free (self->caption);
  self->caption = copy;
  self->caption_style = style;

  affray_session_clear_errors (self, false);
  affray_session_emit_changed (self);
}

void
affray_session_set_is_lesson (AffraySession *self, bool is_lesson)
{
  self->presentation.is_lesson = is_lesson;
  emit_presentation_changed (self);
}

void
affray_session_set_previews (AffraySession *self, bool previews)
{
  self->presentation.previews = previews;
  affray_session_emit_signal (self, AFFRAY_SESSION_SIGNAL_CHANGED);
}

void
affray_session_set_markers (AffraySession *self, const AffrayMarkers *markers)
{
  g_autoptr (AffrayTransition) previous = self->presentation.markers.transition;

  self->presentation.markers = *markers;
  if (markers->transition != nullptr)
    affray_transition_ref (markers->transition);

  emit_presentation_changed (self);
}

bool
affray_session_hides_mark (AffraySession *self, AffrayMark mark)
{
  return affray_mark_set_contains (self->presentation.markers.hidden_marks, mark);
}

void
affray_session_set_speed (AffraySession *self, double speed)
{
  g_return_if_fail (speed > 0);

  self->presentation.speed = speed;
}

const AffrayPresentation *
affray_session_get_presentation (AffraySession *self)
{
  return &self->presentation;
}
