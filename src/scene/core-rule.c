#include "config.h"

#include "scene/core-rule.h"

#include "scene/arrow.h"
#include "scene/paint.h"

#include <glib/gi18n.h>

constexpr guint N_PANELS = 3;

/* A cell is a heading above a scene, and a panel is two cells. */
constexpr double CELL_WIDTH = 360;
constexpr double CELL_HEIGHT = 250;
constexpr double HEADING_HEIGHT = 50;
constexpr double HEADING_FONT_SIZE = 23;
constexpr double PANEL_MARGIN = 6;
constexpr double TOKEN_RADIUS = 30;
constexpr double NAME_FONT_SIZE = 16;
/* In the units of the bounds. */
constexpr double MIN_NAME_FONT_SIZE = 7;

/* The share of the animation in which the attacker approaches its target. */
constexpr double APPROACH_SHARE = 0.5;

/* Panel N has the first N + 2 figures. */
enum
{
  KNIGHT,
  ORK,
  DWARF,
  WOLF,
};

static const struct
{
  const char *name, *emblem;
  AffraySideId side;
} figures[] = {
  [KNIGHT] = { N_ ("Knight"), "helm", AFFRAY_SIDE_PARTY },
  [ORK] = { N_ ("Ork"), "ork", AFFRAY_SIDE_FOES },
  [DWARF] = { N_ ("Dwarf"), "hammer", AFFRAY_SIDE_PARTY },
  [WOLF] = { N_ ("Wolf"), "wolf", AFFRAY_SIDE_FOES },
};

static const struct
{
  const char *target, *result;
} headings[N_PANELS] = {
  /* Translators: a figure is dropped on this, in the picture of the core rule. Keep it short. */
  { N_ ("On a free figure"), NC_ ("drop hint", "Engage") },
  { N_ ("On a lone fighter"), NC_ ("drop hint", "Gang up") },
  { N_ ("On one of a gang"), NC_ ("drop hint", "Peel off") },
};

struct _AffrayCoreRule
{
  AffrayScene *before[N_PANELS], *after[N_PANELS];
};

/* Replaces @state by the state after the attack. */
static void
play_attack (AffrayBattleState **state, AffrayFigureId figure, AffrayFigureId target)
{
  AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, figure, target);
  g_autoptr (AffrayTransition) transition = affray_transition_new_for_move (*state, &move, nullptr);

  affray_battle_state_unref (*state);
  *state = affray_battle_state_ref (transition->after);
}

/* Returns: (transfer full): the state before the Knight's attack in @panel */
static AffrayBattleState *
create_state (guint panel)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);
  AffrayBattleState *state;

  record->rules.strict_turns = false;
  for (guint id = 0; id < panel + 2; id++)
    {
      AffrayFigureData *figure_data =
          affray_figure_data_new (_ (figures[id].name), figures[id].side);

      figure_data->emblem = affray_emblem_find (figures[id].emblem);
      g_ptr_array_add (record->figures, figure_data);
    }

  state = affray_battle_state_new (record);
  if (panel > 1)
    play_attack (&state, WOLF, DWARF);
  if (panel > 0)
    play_attack (&state, ORK, DWARF);

  return state;
}

AffrayCoreRule *
affray_core_rule_new (void)
{
  static const AffraySceneOptions options = {
    .width = CELL_WIDTH,
    .height = CELL_HEIGHT - HEADING_HEIGHT,
    .min_font_size = NAME_FONT_SIZE,
    .max_radius = TOKEN_RADIUS,
    .hidden_marks = G_MAXUINT32,
  };
  AffrayCoreRule *self = g_new (AffrayCoreRule, 1);

  for (guint panel = 0; panel < N_PANELS; panel++)
    {
      g_autoptr (AffrayBattleState) state = create_state (panel);

      self->before[panel] = affray_scene_new (state, nullptr, &options);
      play_attack (&state, KNIGHT, ORK);
      self->after[panel] = affray_scene_new (state, nullptr, &options);
    }

  return self;
}

void
affray_core_rule_free (AffrayCoreRule *self)
{
  for (guint panel = 0; panel < N_PANELS; panel++)
    {
      affray_scene_unref (self->before[panel]);
      affray_scene_unref (self->after[panel]);
    }

  g_free (self);
}

static AffrayPoint
interpolate_point (AffrayPoint from, AffrayPoint to, double fraction)
{
  double t = CLAMP (fraction, 0, 1);

  return affray_point_move_toward (from, to,
                                   t * t * (3 - 2 * t) * affray_point_distance (from, to));
}

static void
paint_plates (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene, double alpha)
{
  if (alpha <= 0)
    return;

  /* A group would be a bitmap in a PDF. */
  if (alpha < 1)
    cairo_push_group (cr);

  for (guint i = 0; i < scene->plates->len; i++)
    affray_paint_plate_in_scene (cr, palette, &g_array_index (scene->plates, AffrayPlate, i));

  if (alpha < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, alpha);
    }
}

static void
paint_frame (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *before,
             const AffrayScene *after, double progress, bool has_names)
{
  double settling = (progress - APPROACH_SHARE) / (1 - APPROACH_SHARE);
  AffrayPoint contact = affray_point_move_toward (before->figures[ORK].center,
                                                  before->figures[KNIGHT].center, before->unit);

  paint_plates (cr, palette, before, 1 - 3 * settling);
  paint_plates (cr, palette, after, 3 * settling - 2);

  /* The attacker is painted last. */
  for (guint id = before->figure_count; id-- > 0;)
    {
      const AffrayFigureAppearance *appearance =
          &(settling > 0.5 ? after : before)->figures[id].appearance;
      AffrayPoint center = before->figures[id].center;

      if (id == KNIGHT)
        center = interpolate_point (center, contact, progress / APPROACH_SHARE);
      center = interpolate_point (center, after->figures[id].center, settling);

      cairo_save (cr);
      cairo_translate (cr, center.x, center.y);
      affray_paint_token (cr, palette, appearance);
      if (has_names)
        affray_paint_label (cr, palette, appearance);
      cairo_restore (cr);
    }
}

/* Paints the heading of a cell at the origin, and moves the origin to the cell's scene. */
static void
paint_heading (cairo_t *cr, const AffrayPalette *palette, const char *text, bool is_result)
{
  g_autoptr (PangoLayout) layout =
      affray_draw_fit_line (text, HEADING_FONT_SIZE, 0.6 * HEADING_FONT_SIZE, 0.8 * CELL_WIDTH);
  AffrayPoint center = { CELL_WIDTH / 2, 0.62 * HEADING_HEIGHT };
  double width = affray_draw_measure (layout).width + 1.4 * HEADING_FONT_SIZE;
  double height = 1.6 * HEADING_FONT_SIZE;

  if (is_result)
    {
      affray_draw_rounded_rect (
          cr, (AffrayRect){ center.x - width / 2, center.y - height / 2, width, height },
          height / 2);
      affray_draw_fill_and_stroke (cr, palette->text, AFFRAY_TRANSPARENT, 0, 0);
    }

  affray_draw_show_centered (cr, layout, center, is_result ? palette->badge : palette->text);
  cairo_translate (cr, 0, HEADING_HEIGHT - PANEL_MARGIN);
}

/* @offset: of the second cell */
static void
paint_panel (const AffrayCoreRule *self, cairo_t *cr, const AffrayPalette *palette, guint panel,
             AffrayPoint offset, double progress, bool has_names)
{
  const AffrayScene *before = self->before[panel];
  AffrayArrow arrow = affray_arrow_between (AFFRAY_ARROW_ACTION, &before->figures[KNIGHT],
                                            &before->figures[ORK], before->unit);

  affray_draw_rounded_rect (
      cr,
      affray_rect_grow ((AffrayRect){ 0, 0, CELL_WIDTH + offset.x, CELL_HEIGHT + offset.y },
                        -PANEL_MARGIN),
      2 * PANEL_MARGIN);
  affray_draw_fill_and_stroke (cr, palette->ground, palette->plate_edge, 1, 0);

  cairo_save (cr);
  paint_heading (cr, palette, _ (headings[panel].target), false);
  paint_frame (cr, palette, before, before, 0, has_names);
  affray_arrow_paint (&arrow, cr, palette);
  cairo_restore (cr);

  cairo_save (cr);
  cairo_translate (cr, offset.x, offset.y);
  paint_heading (cr, palette, g_dpgettext2 (nullptr, "drop hint", headings[panel].result), true);
  paint_frame (cr, palette, before, self->after[panel], progress, has_names);
  cairo_restore (cr);
}

typedef struct
{
  AffrayPoint result_offset; /* from the first cell of a panel to the second */
  AffrayPoint panel_offset;  /* from one panel to the next */
  double width, height;
} Arrangement;

static double
get_scale (const Arrangement *arrangement, AffrayRect bounds)
{
  return MIN (bounds.width / arrangement->width, bounds.height / arrangement->height);
}

void
affray_core_rule_paint (const AffrayCoreRule *self, cairo_t *cr, const AffrayPalette *palette,
                        AffrayRect bounds, double progress)
{
  static const Arrangement arrangements[] = {
    { { 0, CELL_HEIGHT }, { CELL_WIDTH, 0 }, N_PANELS * CELL_WIDTH, 2 * CELL_HEIGHT },
    { { CELL_WIDTH, 0 }, { 0, CELL_HEIGHT }, 2 * CELL_WIDTH, N_PANELS * CELL_HEIGHT },
    { { CELL_WIDTH, 0 }, { 2 * CELL_WIDTH, 0 }, 2 * N_PANELS * CELL_WIDTH, CELL_HEIGHT },
  };
  const Arrangement *best = arrangements;
  double scale;

  for (guint i = 1; i < G_N_ELEMENTS (arrangements); i++)
    if (get_scale (&arrangements[i], bounds) > get_scale (best, bounds))
      best = &arrangements[i];
  scale = get_scale (best, bounds);

  cairo_save (cr);
  cairo_translate (cr, bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -best->width / 2, -best->height / 2);

  for (guint panel = 0; panel < N_PANELS; panel++)
    {
      paint_panel (self, cr, palette, panel, best->result_offset, progress,
                   scale * NAME_FONT_SIZE >= MIN_NAME_FONT_SIZE);
      cairo_translate (cr, best->panel_offset.x, best->panel_offset.y);
    }

  cairo_restore (cr);
}

const char *
affray_core_rule_get_description (void)
{
  return _ ("Attack a free figure, and you engage it. Attack a lone fighter, and you gang up on "
            "it. Attack one of a gang, and you peel it off.");
}
