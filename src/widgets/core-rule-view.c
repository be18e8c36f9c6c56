#include "config.h"

#include "widgets/core-rule-view.h"

#include "scene/core-rule.h"
#include "widgets/board.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A cycle holds the result, and then plays the attack again. */
constexpr guint HOLD_DURATION_MS = 2400;
constexpr guint ATTACK_DURATION_MS = 1800;

struct _AffrayCoreRuleView
{
  GtkDrawingArea parent_instance;

  AffrayCoreRule *picture;
  AdwAnimation *animation; /* its value is the progress of the attack */
  guint hold_timeout_id;
};

G_DEFINE_FINAL_TYPE (AffrayCoreRuleView, affray_core_rule_view, GTK_TYPE_DRAWING_AREA)

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer)
{
  AffrayCoreRuleView *self = AFFRAY_CORE_RULE_VIEW (area);

  affray_core_rule_paint (self->picture, cr, affray_board_get_desktop_palette (),
                          (AffrayRect){ 0, 0, width, height },
                          adw_animation_get_value (self->animation));
}

static void
on_progress_changed (double, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
play_attack (gpointer data)
{
  AffrayCoreRuleView *self = data;

  self->hold_timeout_id = 0;
  adw_animation_play (self->animation);
}

static void
hold_result (AffrayCoreRuleView *self)
{
  g_clear_handle_id (&self->hold_timeout_id, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && adw_get_enable_animations (GTK_WIDGET (self)))
    self->hold_timeout_id = g_timeout_add_once (HOLD_DURATION_MS, play_attack, self);
}

static void
affray_core_rule_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (affray_core_rule_view_parent_class)->map (widget);

  adw_animation_play (AFFRAY_CORE_RULE_VIEW (widget)->animation);
}

static void
affray_core_rule_view_dispose (GObject *object)
{
  AffrayCoreRuleView *self = AFFRAY_CORE_RULE_VIEW (object);

  g_clear_object (&self->animation);
  g_clear_handle_id (&self->hold_timeout_id, g_source_remove);
  g_clear_pointer (&self->picture, affray_core_rule_free);

  G_OBJECT_CLASS (affray_core_rule_view_parent_class)->dispose (object);
}

static void
affray_core_rule_view_class_init (AffrayCoreRuleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_core_rule_view_dispose;
  widget_class->map = affray_core_rule_view_map;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
affray_core_rule_view_init (AffrayCoreRuleView *self)
{
  self->picture = affray_core_rule_new ();
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, ATTACK_DURATION_MS,
      adw_callback_animation_target_new (on_progress_changed, self, nullptr));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (hold_result), self);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_picture, nullptr, nullptr);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  affray_core_rule_get_description (), -1);
}

GtkWidget *
affray_core_rule_view_new (void)
{
  return g_object_new (AFFRAY_TYPE_CORE_RULE_VIEW, nullptr);
}
