#include "config.h"

#include "pages/learn/learn-card.h"

#include "lessons/practice.h"
#include "model/history.h"
#include "pages/learn/learn-progress.h"
#include "pages/settings.h"
#include "scene/paint.h"
#include "widgets/board.h"
#include "widgets/widget-utils.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A cover is laid out as a board of this size, and then cropped to its figures. */
constexpr int COVER_WIDTH = 900;
constexpr int COVER_HEIGHT = 420;
constexpr int COVER_MARGIN = 8;
constexpr int MAX_COVER_UNIT = 21;

struct _AffrayLearnCard
{
  GtkButton parent_instance;

  GtkDrawingArea *cover;
  GtkWidget *icon;
  GtkWidget *done;
  GtkLabel *title;
  GtkLabel *detail;

  const AffrayLesson *lesson; /* (nullable): %NULL for practice or the sandbox */
  bool is_sandbox;
  AffrayRuleSetId set;
  AffrayScene *scene; /* (nullable): the lesson's cover */
};

G_DEFINE_FINAL_TYPE (AffrayLearnCard, affray_learn_card, GTK_TYPE_BUTTON)

static AffrayRect
get_token_rect (const AffrayFigureLayout *figure_layout)
{
  return affray_rect_around (figure_layout->center, 1.2 * figure_layout->appearance.radius);
}

static bool
is_on_cover (AffrayLearnCard *self, AffrayFigureId id)
{
  AffrayLocation location = affray_position_get_location (self->scene->position, id);

  return location == AFFRAY_LOCATION_FRONT ||
         (location == AFFRAY_LOCATION_BACK && self->lesson->covers_back);
}

/* Names would be too small to read, so a cover has only the tokens and their plates. */
static void
draw_cover (GtkDrawingArea *, cairo_t *cr, int width, int height, gpointer data)
{
  AffrayLearnCard *self = data;
  const AffrayScene *scene = self->scene;
  const AffrayPalette *palette = affray_board_get_desktop_palette ();
  AffrayRect crop = get_token_rect (&scene->figures[0]);
  double scale;

  for (guint i = 0; i < scene->figure_count; i++)
    if (is_on_cover (self, (AffrayFigureId) i))
      crop = affray_rect_union (crop, get_token_rect (&scene->figures[i]));

  for (guint i = 0; i < scene->plates->len; i++)
    crop = affray_rect_union (
        crop, affray_plate_get_scene_bounds (&g_array_index (scene->plates, AffrayPlate, i)));

  scale = MIN ((width - 2 * COVER_MARGIN) / crop.width, (height - 2 * COVER_MARGIN) / crop.height);
  scale = MIN (scale, MAX_COVER_UNIT / scene->unit);

  affray_draw_set_color (cr, palette->ground);
  cairo_paint (cr);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -crop.x - crop.width / 2, -crop.y - crop.height / 2);

  for (guint i = 0; i < scene->plates->len; i++)
    affray_paint_plate_in_scene (cr, palette, &g_array_index (scene->plates, AffrayPlate, i));

  for (guint i = 0; i < scene->figure_count; i++)
    if (is_on_cover (self, (AffrayFigureId) i))
      {
        cairo_save (cr);
        cairo_translate (cr, scene->figures[i].center.x, scene->figures[i].center.y);
        affray_paint_token (cr, palette, &scene->figures[i].appearance);
        cairo_restore (cr);
      }
}

static char *
describe_practice (AffrayRuleSetId set)
{
  guint solved_count = affray_learning_count_puzzles (set);

  if (solved_count == 0)
    return g_strdup (_ ("Endless puzzles that grow harder"));

  return g_strdup_printf (
      ngettext ("Level %1$u, %2$u puzzle solved", "Level %1$u, %2$u puzzles solved", solved_count),
      affray_practice_get_level (solved_count), solved_count);
}

static void
update_progress (AffrayLearnCard *self)
{
  bool done = self->lesson != nullptr && affray_learning_is_done (self->lesson);
  g_autofree char *detail =
      self->lesson != nullptr ? g_strdup (affray_lesson_get_summary (self->lesson))
      : self->is_sandbox      ? g_strdup (_ ("Move either side, and see each rule named"))
                              : describe_practice (self->set);

  gtk_label_set_label (self->detail, detail);
  gtk_widget_set_visible (self->done, done);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_label (self->title),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, done ? _ ("Completed") : detail, -1);
}

static void
affray_learn_card_finalize (GObject *object)
{
  g_clear_pointer (&AFFRAY_LEARN_CARD (object)->scene, affray_scene_unref);

  G_OBJECT_CLASS (affray_learn_card_parent_class)->finalize (object);
}

static void
affray_learn_card_class_init (AffrayLearnCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_learn_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/learn-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayLearnCard, cover);
  gtk_widget_class_bind_template_child (widget_class, AffrayLearnCard, icon);
  gtk_widget_class_bind_template_child (widget_class, AffrayLearnCard, done);
  gtk_widget_class_bind_template_child (widget_class, AffrayLearnCard, title);
  gtk_widget_class_bind_template_child (widget_class, AffrayLearnCard, detail);
}

static void
affray_learn_card_init (AffrayLearnCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (affray_settings_get (), "changed", G_CALLBACK (update_progress), self,
                           G_CONNECT_SWAPPED);
}

static GtkWidget *
init_card (AffrayLearnCard *self, const char *title, const char *action, const char *target)
{
  gtk_label_set_label (self->title, title);
  affray_actionable_set_action (GTK_WIDGET (self), action, target);
  update_progress (self);

  return GTK_WIDGET (self);
}

GtkWidget *
affray_learn_card_new_for_lesson (const AffrayLesson *lesson)
{
  AffrayLearnCard *self = g_object_new (AFFRAY_TYPE_LEARN_CARD, nullptr);
  g_autoptr (AffrayBattleRecord) record = affray_lesson_load (lesson);
  g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);
  g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, lesson->cover);

  self->lesson = lesson;
  self->scene = affray_scene_new (
      state, nullptr,
      &(AffraySceneOptions){ COVER_WIDTH, COVER_HEIGHT, .hidden_marks = G_MAXUINT32 });
  gtk_drawing_area_set_draw_func (self->cover, draw_cover, self, nullptr);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self->cover, G_CONNECT_SWAPPED);

  return init_card (self, record->title, "win.lesson", lesson->id);
}

GtkWidget *
affray_learn_card_new_for_practice (AffrayRuleSetId set)
{
  AffrayLearnCard *self = g_object_new (AFFRAY_TYPE_LEARN_CARD, nullptr);

  self->set = set;
  gtk_widget_set_visible (self->icon, true);

  return init_card (self, _ ("Practice"), "win.practice", affray_rule_set_get (set)->keyword);
}

GtkWidget *
affray_learn_card_new_for_sandbox (AffrayRuleSetId set)
{
  AffrayLearnCard *self = g_object_new (AFFRAY_TYPE_LEARN_CARD, nullptr);

  self->is_sandbox = true;
  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), "affray-melee-symbolic");
  gtk_widget_set_visible (self->icon, true);

  return init_card (self, _ ("Sandbox"), "win.sandbox", affray_rule_set_get (set)->keyword);
}
