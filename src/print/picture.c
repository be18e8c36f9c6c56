#include "print/picture.h"

#include "scene/arrow.h"
#include "scene/impact.h"
#include "scene/paint.h"

#include <math.h>

/* In font sizes. A longer name loses its middle on the board, but not in the text beside it. */
constexpr double MAX_NAME_WIDTH = 12.0;
constexpr double SQUEEZED_NAME_WIDTH = 5.5;
constexpr double ELLIPSIS_HEIGHT = 9.0;

void
affray_picture_metrics_add (AffrayPictureMetrics *self, const AffrayBattleState *state,
                            const AffrayPosition *position)
{
  guint n_abreast;

  if (affray_position_has_lines (position))
    affray_position_get_columns (position, &n_abreast);
  else
    n_abreast = 1 + MAX (affray_position_count_on_board (position, AFFRAY_SIDE_PARTY),
                         affray_position_count_on_board (position, AFFRAY_SIDE_FOES));

  self->n_abreast = MAX (self->n_abreast, n_abreast);
  self->name_width = MAX (self->name_width, 1);

  for (guint id = 0; id < affray_position_get_n_figures (position); id++)
    {
      const AffrayFigureData *figure_data = affray_battle_state_get_figure_data (state, id);
      g_autoptr (PangoLayout) layout = nullptr;

      if (figure_data == self->measured[id] || !affray_position_is_on_board (position, id))
        continue;

      /* The allowance is for font sizes being rounded. */
      layout = affray_draw_create_layout (figure_data->display_name, AFFRAY_MIN_NAME_SIZE,
                                          PANGO_WEIGHT_BOLD);
      self->name_width = CLAMP (1.04 * affray_draw_measure (layout).width / AFFRAY_MIN_NAME_SIZE,
                                self->name_width, MAX_NAME_WIDTH);
      self->measured[id] = figure_data;
    }
}

double
affray_picture_metrics_get_width (const AffrayPictureMetrics *self, double unit)
{
  return affray_scene_measure_rank (self->n_abreast, unit, AFFRAY_MIN_NAME_SIZE, self->name_width);
}

void
affray_picture_metrics_fit_names (AffrayPictureMetrics *self, double unit, double width)
{
  double natural = self->name_width;

  while (affray_picture_metrics_get_width (self, unit) > width)
    {
      self->name_width -= 0.25;
      if (self->name_width < SQUEEZED_NAME_WIDTH)
        {
          self->name_width = natural;
          return;
        }
    }
}

static AffrayScene *
create_scene (const AffrayPictureOptions *picture_options, AffrayBattleState *state,
              AffrayPosition *position)
{
  AffraySceneOptions options = {
    .width = picture_options->width,
    .audience = AFFRAY_AUDIENCE_TABLE,
    .health_displays = affray_history_get_record (picture_options->history)->health_displays,
    .near_side = AFFRAY_SIDE_PARTY,
    .min_font_size = AFFRAY_MIN_NAME_SIZE,
    .min_radius = picture_options->unit,
    .max_radius = picture_options->unit,
    .name_width = picture_options->name_width,
    .omit_casualties = true,
  };

  return affray_scene_new (state, position, &options);
}

/* A picture of a move highlights the figure that moves, and not the next actor. */
static void
highlight_actor (AffrayScene *scene, AffrayFigureId actor)
{
  for (guint id = 0; id < scene->figure_count; id++)
    {
      scene->figures[id].is_in_turn = (int) id == actor;
      scene->figures[id].appearance.has_turn = false;
      if (scene->figures[id].appearance.secondary_badge == AFFRAY_BADGE_ICON_PLACE)
        scene->figures[id].appearance.secondary_badge = AFFRAY_BADGE_ICON_NONE;
    }

  for (guint i = 0; i < scene->plates->len; i++)
    if (g_array_index (scene->plates, AffrayPlate, i).style == AFFRAY_PLATE_SPOTLIGHT)
      g_array_index (scene->plates, AffrayPlate, i).style = AFFRAY_PLATE_FIGHT;
}

static void
create_move_scenes (AffrayPicture *self, const AffrayPictureOptions *picture_options)
{
  AffrayTransition *transition =
      affray_history_dup_transition (picture_options->history, picture_options->number);
  const AffrayMove *move = &transition->move_record->move;
  bool leaves_board = move->kind == AFFRAY_MOVE_FALL || move->kind == AFFRAY_MOVE_ESCAPE;

  self->transition = transition;
  self->before = create_scene (picture_options, transition->before,
                               picture_options->beat > 0 ? transition->outcome.interim : nullptr);
  self->after =
      create_scene (picture_options, transition->after,
                    affray_outcome_get_position (&transition->outcome, picture_options->beat));
  self->arrows =
      affray_arrows_new_for_beat (transition, picture_options->beat, self->before, self->after);

  /* These figures are no longer on the board after the move. */
  self->scene = move->kind == AFFRAY_MOVE_RESOLVE || (leaves_board && self->arrows->len == 0)
                    ? self->before
                    : self->after;

  if (affray_move_has_figure (move) && affray_move_record_is_public (transition->move_record))
    highlight_actor (self->scene, affray_move_is_effect (move) ? transition->move_record->effect.by
                                                               : move->figure);
  if (leaves_board)
    self->scene->figures[move->figure].appearance.badge =
        move->kind == AFFRAY_MOVE_FALL ? AFFRAY_BADGE_ICON_FALLEN : AFFRAY_BADGE_ICON_ESCAPED;
}

/* Each y in the scene that the move is about, the most important first.
 * Returns: (transfer full) (element-type double) */
static GArray *
list_relevant_ys (const AffrayPicture *self)
{
  GArray *relevant_ys = g_array_new (false, false, sizeof (double));
  const AffrayMove *move = &self->transition->move_record->move;
  const GArray *steps = self->transition->outcome.steps;
  AffrayFigureList figures = {};

  if (!affray_move_has_figure (move) ||
      !affray_move_record_is_public (self->transition->move_record))
    affray_position_list_turn (self->scene->position, &figures);
  else
    affray_figure_list_add (&figures, move->figure);
  if (affray_move_has_target (move))
    affray_figure_list_add (&figures, move->target);

  for (guint i = 0; i < steps->len; i++)
    affray_figure_list_add_unique (&figures, g_array_index (steps, AffrayStep, i).figure);

  for (guint i = 0; i < figures.len; i++)
    {
      const AffrayFigureLayout *figure_layout =
          affray_scene_get_figure (self->scene, figures.ids[i]);

      if (figure_layout != nullptr)
        g_array_append_val (relevant_ys, figure_layout->center.y);
    }

  if (relevant_ys->len == 0)
    g_array_append_val (relevant_ys,
                        (double){ self->scene->midlines->len > 0
                                      ? g_array_index (self->scene->midlines, double, 0)
                                      : 0 });

  return relevant_ys;
}

static GArray *
split_picture_rows (const AffrayScene *scene)
{
  GArray *picture_rows = g_array_new (false, false, sizeof (AffrayPictureRow));
  AffrayPictureRow picture_row = {};

  for (guint i = 0; i < scene->breaks->len; i++)
    {
      picture_row.y = picture_row.top = picture_row.bottom;
      picture_row.bottom =
          i + 1 < scene->breaks->len ? g_array_index (scene->breaks, double, i) : scene->height;
      g_array_append_val (picture_rows, picture_row);
    }

  return picture_rows;
}

/* Maps a scene y to a picture y. A y in an omitted row maps into the ellipsis. */
static double
map_scene_y (const AffrayPicture *self, double y)
{
  for (guint i = 0; i < self->picture_rows->len; i++)
    {
      const AffrayPictureRow *picture_row =
          &g_array_index (self->picture_rows, AffrayPictureRow, i);

      if (y < picture_row->bottom)
        return picture_row->y +
               MAX (y - picture_row->top, picture_row->top > 0 ? -self->elision / 2 : 0);
    }

  return self->height - self->elision / 2;
}

static guint
find_picture_row (const GArray *picture_rows, double y)
{
  guint i = 0;

  while (i + 1 < picture_rows->len && y >= g_array_index (picture_rows, AffrayPictureRow, i).bottom)
    i++;

  return i;
}

/* Of a crowded board: the rows that the move is about, as far as there is room. */
static void
choose_rows (const AffrayPicture *self, const GArray *relevant_ys, double available_height,
             bool *is_row_visible)
{
  for (guint h = 0; h < relevant_ys->len; h++)
    {
      guint i = find_picture_row (self->picture_rows, g_array_index (relevant_ys, double, h));
      const AffrayPictureRow *picture_row =
          &g_array_index (self->picture_rows, AffrayPictureRow, i);

      /* The actor and its target are always shown. */
      if (!is_row_visible[i] &&
          (h < 2 || picture_row->bottom - picture_row->top <= available_height))
        {
          is_row_visible[i] = true;
          available_height -= picture_row->bottom - picture_row->top + ELLIPSIS_HEIGHT;
        }
    }
}

/* Of battle lines: the front lines, and a back line if the move is about anybody in it. */
static void
choose_lines (const AffrayPicture *self, const GArray *relevant_ys, bool *is_row_visible)
{
  const GArray *midlines = self->scene->midlines;
  guint first = find_picture_row (self->picture_rows, g_array_index (midlines, double, 0));
  guint last =
      find_picture_row (self->picture_rows, g_array_index (midlines, double, midlines->len - 1));

  for (guint h = 0; h < relevant_ys->len; h++)
    {
      guint i = find_picture_row (self->picture_rows, g_array_index (relevant_ys, double, h));

      first = i < first ? 0 : first;
      last = i > last ? self->picture_rows->len - 1 : last;
    }

  for (guint i = first; i <= last; i++)
    is_row_visible[i] = true;
}

static bool
crosses_lines (const AffrayTransition *transition)
{
  const AffrayMove *move = &transition->move_record->move;

  return move->kind == AFFRAY_MOVE_PLACE ||
         affray_outcome_find_step (&transition->outcome, AFFRAY_STEP_MOVED_UP) != nullptr;
}

static void
omit_irrelevant_rows (AffrayPicture *self, double max_height)
{
  g_autoptr (GArray) relevant_ys = list_relevant_ys (self);
  g_autofree bool *is_row_visible = g_new0 (bool, self->picture_rows->len);
  g_autoptr (GArray) all_rows = nullptr;
  AffrayPictureRow *picture_rows = (AffrayPictureRow *) self->picture_rows->data;

  if (self->height > max_height)
    {
      choose_rows (self, relevant_ys, max_height, is_row_visible);
      self->elision = ELLIPSIS_HEIGHT;
    }
  /* An annotation can refer to any figure. */
  else if (self->scene->midlines->len > 0 && self->transition->move_record->annotation == nullptr &&
           !crosses_lines (self->transition))
    choose_lines (self, relevant_ys, is_row_visible);
  else
    return;

  all_rows = self->picture_rows;
  self->picture_rows = g_array_new (false, false, sizeof (AffrayPictureRow));
  self->height = 0;
  for (guint i = 0; i < all_rows->len; i++)
    if (is_row_visible[i])
      {
        picture_rows[i].y = self->height;
        self->height += picture_rows[i].bottom - picture_rows[i].top;
        g_array_append_val (self->picture_rows, picture_rows[i]);
      }
    else if (i == 0 || is_row_visible[i - 1])
      {
        self->height += self->elision;
      }

  for (guint i = 0; i < self->arrows->len; i++)
    {
      AffrayArrow *arrow = &g_array_index (self->arrows, AffrayArrow, i);
      double bow = arrow->via.y - (arrow->from.y + arrow->to.y) / 2;

      arrow->from.y = map_scene_y (self, arrow->from.y);
      arrow->to.y = map_scene_y (self, arrow->to.y);
      arrow->via.y = (arrow->from.y + arrow->to.y) / 2 + bow;
    }
}

AffrayPicture *
affray_picture_new (const AffrayPictureOptions *picture_options)
{
  AffrayPicture *self = g_new0 (AffrayPicture, 1);

  if (picture_options->shows_move)
    {
      create_move_scenes (self, picture_options);
    }
  else
    {
      g_autoptr (AffrayBattleState) state =
          affray_history_dup_state (picture_options->history, picture_options->number);

      self->scene = self->after = create_scene (picture_options, state, nullptr);
      self->arrows = g_array_new (false, false, sizeof (AffrayArrow));
    }

  self->picture_rows = split_picture_rows (self->scene);
  self->height = self->scene->height;
  if (picture_options->shows_move && picture_options->max_height > 0)
    omit_irrelevant_rows (self, picture_options->max_height);

  return self;
}

void
affray_picture_free (AffrayPicture *self)
{
  g_clear_pointer (&self->transition, affray_transition_unref);
  g_clear_pointer (&self->before, affray_scene_unref);
  affray_scene_unref (self->after);
  g_array_unref (self->arrows);
  g_array_unref (self->picture_rows);
  g_free (self);
}

static void
paint_ellipsis (const AffrayPicture *self, cairo_t *cr, const AffrayPalette *palette, double top)
{
  for (int i = -1; i <= 1; i++)
    affray_draw_circle (
        cr, (AffrayPoint){ self->scene->options.width / 2 + 5 * i, top + ELLIPSIS_HEIGHT / 2 },
        0.9);
  affray_draw_fill_and_stroke (cr, palette->faint_text, AFFRAY_TRANSPARENT, 0, 0);
}

/* An arrow is clipped where it crosses a name. */
static void
paint_arrow (const AffrayPicture *self, cairo_t *cr, const AffrayPalette *palette,
             const AffrayArrow *arrow)
{
  AffrayRect bounds = affray_arrow_get_bounds (arrow);

  cairo_save (cr);
  cairo_rectangle (cr, bounds.x, bounds.y, bounds.width, bounds.height);

  for (guint id = 0; id < self->scene->figure_count; id++)
    {
      const AffrayFigureLayout *figure_layout = &self->scene->figures[id];
      const AffrayPictureRow *picture_row =
          &g_array_index (self->picture_rows, AffrayPictureRow,
                          find_picture_row (self->picture_rows, figure_layout->center.y));
      AffrayRect name = affray_get_name_bounds (&figure_layout->appearance);

      name.x += figure_layout->center.x;
      name.y += figure_layout->center.y + picture_row->y - picture_row->top;
      if (figure_layout->visible && figure_layout->center.y >= picture_row->top &&
          figure_layout->center.y < picture_row->bottom && name.y > bounds.y &&
          name.y + name.height < bounds.y + bounds.height &&
          fabs (name.y + name.height / 2 - arrow->to.y) > 0.6 * arrow->unit)
        cairo_rectangle (cr, name.x, name.y, name.width, name.height);
    }

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  affray_arrow_paint (arrow, cr, palette);
  cairo_restore (cr);
}

static bool
is_between (double y, double top, double bottom)
{
  return y >= top && y < bottom;
}

/* Paints the amount of a public damage or heal move, if its figure is between @top and @bottom of
 * the scene. */
static void
paint_impact (const AffrayPicture *self, cairo_t *cr, const AffrayPalette *palette, double top,
              double bottom)
{
  if (self->transition == nullptr || !affray_move_record_is_public (self->transition->move_record))
    return;

  g_autoptr (GPtrArray) move_records = g_ptr_array_new ();

  g_ptr_array_add (move_records, self->transition->move_record);

  g_autoptr (GArray) impacts = affray_impacts_new (self->scene, move_records);

  if (impacts->len > 0 &&
      is_between (g_array_index (impacts, AffrayImpact, 0).center.y, top, bottom))
    affray_impacts_paint_amounts (impacts, cr, palette);
}

void
affray_picture_paint (const AffrayPicture *self, cairo_t *cr, double top, double bottom)
{
  const AffrayPalette *palette = affray_palette_get (AFFRAY_THEME_PAPER);
  const AffrayPictureRow *picture_rows = (const AffrayPictureRow *) self->picture_rows->data;
  guint n = self->picture_rows->len;

  for (guint first = 0, last = 0; first < n; first = ++last)
    {
      double shift = picture_rows[first].y - picture_rows[first].top;

      /* Rows that follow each other are painted as one, so that their band is unbroken. */
      while (last + 1 < n && picture_rows[last + 1].top == picture_rows[last].bottom)
        last++;

      cairo_save (cr);
      cairo_translate (cr, 0, shift);
      affray_paint_scene_part (cr, palette, self->scene, MAX (picture_rows[first].top, top - shift),
                               MIN (picture_rows[last].bottom, bottom - shift));
      paint_impact (self, cr, palette, MAX (picture_rows[first].top, top - shift),
                    MIN (picture_rows[last].bottom, bottom - shift));
      cairo_restore (cr);

      if (self->elision > 0 && picture_rows[first].top > 0 &&
          is_between (picture_rows[first].y - ELLIPSIS_HEIGHT / 2, top, bottom))
        paint_ellipsis (self, cr, palette, picture_rows[first].y - ELLIPSIS_HEIGHT);
    }

  if (self->elision > 0 && picture_rows[n - 1].bottom < self->scene->height &&
      is_between (self->height - ELLIPSIS_HEIGHT / 2, top, bottom))
    paint_ellipsis (self, cr, palette, self->height - ELLIPSIS_HEIGHT);

  for (guint i = 0; i < self->arrows->len; i++)
    {
      const AffrayArrow *arrow = &g_array_index (self->arrows, AffrayArrow, i);

      if (is_between (arrow->from.y, top, bottom) && is_between (arrow->to.y, top, bottom))
        paint_arrow (self, cr, palette, arrow);
    }
}
