#include "print/progress.h"

constexpr double FRACTION_SCALE = 10000.0;

struct _AffrayProgress
{
  GCancellable *cancellable;
  int done; /* atomic, of SCALE */
  double start, end;
};

AffrayProgress *
affray_progress_new (void)
{
  AffrayProgress *self = g_atomic_rc_box_new0 (AffrayProgress);

  self->cancellable = g_cancellable_new ();
  self->end = 1;

  return self;
}

AffrayProgress *
affray_progress_ref (AffrayProgress *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_progress (AffrayProgress *self)
{
  g_object_unref (self->cancellable);
}

void
affray_progress_unref (AffrayProgress *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_progress);
}

double
affray_progress_get_fraction (AffrayProgress *self)
{
  return g_atomic_int_get (&self->done) / FRACTION_SCALE;
}

void
affray_progress_cancel (AffrayProgress *self)
{
  g_cancellable_cancel (self->cancellable);
}

void
affray_progress_begin_phase (AffrayProgress *self, double end)
{
  if (self == nullptr)
    return;

  self->start = affray_progress_get_fraction (self);
  self->end = end;
}

bool
affray_progress_report (AffrayProgress *self, double fraction, GError **error)
{
  if (self == nullptr)
    return true;

  g_atomic_int_set (
      &self->done,
      (int) (0.5 + FRACTION_SCALE * (self->start + fraction * (self->end - self->start))));

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
