#include "model/annotation.h"

AffrayAnnotation *
affray_annotation_new (const char *text)
{
  AffrayAnnotation *self = g_atomic_rc_box_new0 (AffrayAnnotation);

  self->question.about = AFFRAY_NO_FIGURE;
  affray_annotation_set_texts (self, "", text, "");

  return self;
}

AffrayAnnotation *
affray_annotation_copy (const AffrayAnnotation *self)
{
  AffrayAnnotation *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->prompt = copy->text = copy->then = nullptr;
  affray_annotation_set_texts (copy, self->prompt, self->text, self->then);

  return copy;
}

AffrayAnnotation *
affray_annotation_ref (AffrayAnnotation *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_annotation (AffrayAnnotation *self)
{
  g_free (self->prompt);
  g_free (self->text);
  g_free (self->then);
}

void
affray_annotation_unref (AffrayAnnotation *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_annotation);
}

void
affray_annotation_set_texts (AffrayAnnotation *self, const char *prompt, const char *text,
                             const char *then)
{
  /* The new strings may alias the old ones. */
  AffrayAnnotation old = *self;

  self->prompt = g_strdup (prompt);
  self->text = g_strdup (text);
  self->then = g_strdup (then);
  clear_annotation (&old);
}

bool
affray_annotation_is_blank (const AffrayAnnotation *self)
{
  return self->prompt[0] == '\0' && self->text[0] == '\0' && self->then[0] == '\0' &&
         self->step_kind == AFFRAY_LESSON_STEP_WATCH && !self->shows_left && !self->has_attempt &&
         self->mark == AFFRAY_MARK_NONE;
}

const char *
affray_annotation_get_text (const AffrayAnnotation *self, guint beat)
{
  return self == nullptr ? "" : beat == 0 ? self->text : self->then;
}
