#include "scene/layout-private.h"

#include <math.h>

static AffrayBadgeIcon
get_badge_icon (const AffrayPosition *position, AffrayFigureId id)
{
  static const AffrayBadgeIcon by_location[AFFRAY_N_LOCATIONS] = {
    [AFFRAY_LOCATION_RESERVE] = AFFRAY_BADGE_ICON_SECRET,
    [AFFRAY_LOCATION_FALLEN] = AFFRAY_BADGE_ICON_FALLEN,
    [AFFRAY_LOCATION_ESCAPED] = AFFRAY_BADGE_ICON_ESCAPED,
  };
  static const AffrayBadgeIcon by_attack_type[] = {
    [AFFRAY_ATTACK_TYPE_NONE] = AFFRAY_BADGE_ICON_HUNG_BACK,
    [AFFRAY_ATTACK_TYPE_MELEE] = AFFRAY_BADGE_ICON_MELEE,
    [AFFRAY_ATTACK_TYPE_MISSILE] = AFFRAY_BADGE_ICON_MISSILE,
    [AFFRAY_ATTACK_TYPE_SPELL] = AFFRAY_BADGE_ICON_SPELL,
    [AFFRAY_ATTACK_TYPE_AID] = AFFRAY_BADGE_ICON_AID,
  };
  const AffrayFigureState *figure_state = affray_position_get_figure_state (position, id);

  if (!affray_location_is_on_board (figure_state->location) || !figure_state->acted ||
      affray_position_get_stage (position) == AFFRAY_STAGE_OVER)
    return by_location[figure_state->location];

  return affray_position_get_rule_set (position)->has_agenda
             ? by_attack_type[figure_state->attack_type]
         : figure_state->aid_target != AFFRAY_NO_FIGURE ? AFFRAY_BADGE_ICON_AID
                                                        : AFFRAY_BADGE_ICON_ACTED;
}

/* Returns the limit that applies to figure @id: its maximum opponent count if it has chosen an
 * attack, and otherwise its gang limit. */
static guint
count_pips (const AffrayPosition *position, AffrayFigureId id)
{
  if (!affray_position_is_engaged (position, id) || affray_position_is_in_gang (position, id))
    return 0;

  return affray_position_get_figure_state (position, id)->attack_type != AFFRAY_ATTACK_TYPE_NONE
             ? affray_position_get_max_opponents (position, id)
             : affray_rules_get_gang_limit (position, id);
}

/* Whether the rules let @id, which has chosen, take on a further opponent now. */
static bool
can_add_opponent (const AffrayPosition *position, AffrayFigureId id)
{
  if (!affray_rules_accepts_choices (position) ||
      !affray_position_get_figure_state (position, id)->acted ||
      !affray_position_is_engaged (position, id) || affray_position_is_in_gang (position, id))
    return false;

  for (guint target = 0; target < affray_position_get_n_figures (position); target++)
    {
      AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, id, target);
      AffrayRefusal refusal = affray_rules_check_move (position, &move).refusal;

      if (refusal == AFFRAY_REFUSAL_NONE || refusal == AFFRAY_REFUSAL_NOT_YOUR_TURN)
        return refusal == AFFRAY_REFUSAL_NONE;
    }

  return false;
}

/* Sets whether figure @id is visible, and the parts of its appearance that need no geometry. */
static void
init_figure (AffrayScene *self, AffrayFigureId id, const AffrayFigureColor *color)
{
  const AffraySceneOptions *options = &self->options;
  const AffrayFigureState *figure_state = affray_position_get_figure_state (self->position, id);
  bool is_game_master = options->audience == AFFRAY_AUDIENCE_GAME_MASTER;
  bool is_on_board = affray_location_is_on_board (figure_state->location);
  AffrayFigureAppearance *appearance = &self->figures[id].appearance;

  appearance->is_off_board = !is_on_board && figure_state->location != AFFRAY_LOCATION_RESERVE;
  self->figures[id].visible =
      affray_audience_sees_location (options->audience, figure_state->location) &&
      !(appearance->is_off_board && options->omit_casualties);
  if (!self->figures[id].visible)
    return;

  appearance->figure_data = affray_battle_state_get_figure_data (self->state, id);
  appearance->color = color;
  appearance->shows_secret_conditions = is_game_master;
  if (appearance->figure_data->conditions->len > 0)
    appearance->round = affray_position_get_round (self->state->position);
  appearance->badge = get_badge_icon (self->position, id);

  if (!is_on_board)
    return;

  if (appearance->figure_data->max_hit_points > 0)
    {
      appearance->health_display =
          affray_health_displays_get (options->health_displays, appearance->figure_data);
      appearance->hit_points = appearance->health_display == AFFRAY_HEALTH_DISPLAY_EXACT
                                   ? AFFRAY_VISIBILITY_PUBLIC
                               : is_game_master ? AFFRAY_VISIBILITY_SECRET
                                                : AFFRAY_VISIBILITY_HIDDEN;
    }
  appearance->hit_count =
      affray_figure_data_count_shown_hits (appearance->figure_data, options->health_displays);

  if (can_add_opponent (self->position, id))
    appearance->secondary_badge = AFFRAY_BADGE_ICON_PLACE;

  if (affray_position_get_rule_set (self->position)->has_strike_ranks)
    appearance->strike_ranks = affray_position_get_strike_ranks (self->position, id);

  appearance->opponent_limit = count_pips (self->position, id);
  if (appearance->opponent_limit > 0)
    appearance->opponent_count = affray_position_count_opponents (self->position, id);
}

/* The closed eye is on the target of the shot, unless that has a secondary badge already. */
static void
add_unaware_badges (AffrayScene *self)
{
  for (guint id = 0; id < self->figure_count; id++)
    {
      const AffrayFigureState *shooter = affray_position_get_figure_state (self->position, id);

      if (shooter->shot_unaware && affray_position_is_on_board (self->position, shooter->aim) &&
          self->figures[shooter->aim].appearance.secondary_badge == AFFRAY_BADGE_ICON_NONE)
        self->figures[shooter->aim].appearance.secondary_badge = AFFRAY_BADGE_ICON_UNAWARE;
    }
}

static void
clear_plate (AffrayPlate *plate)
{
  g_array_unref (plate->connectors);
}

AffrayMark
affray_badge_icon_get_mark (AffrayBadgeIcon badge)
{
  static const AffrayMark marks[] = {
    [AFFRAY_BADGE_ICON_ACTED] = AFFRAY_MARK_ACTED,
    [AFFRAY_BADGE_ICON_MELEE] = AFFRAY_MARK_MELEE,
    [AFFRAY_BADGE_ICON_MISSILE] = AFFRAY_MARK_MISSILE,
    [AFFRAY_BADGE_ICON_SPELL] = AFFRAY_MARK_SPELL,
    [AFFRAY_BADGE_ICON_AID] = AFFRAY_MARK_AID,
    [AFFRAY_BADGE_ICON_UNAWARE] = AFFRAY_MARK_UNAWARE,
    [AFFRAY_BADGE_ICON_HUNG_BACK] = AFFRAY_MARK_HUNG_BACK,
    [AFFRAY_BADGE_ICON_SECRET] = AFFRAY_MARK_RESERVE,
    [AFFRAY_BADGE_ICON_FALLEN] = AFFRAY_MARK_FALLEN,
    [AFFRAY_BADGE_ICON_ESCAPED] = AFFRAY_MARK_ESCAPED,
    [AFFRAY_BADGE_ICON_CONDITION] = AFFRAY_MARK_CONDITION,
    [AFFRAY_BADGE_ICON_PLACE] = AFFRAY_MARK_ADD_OPPONENT,
  };

  return badge < G_N_ELEMENTS (marks) ? marks[badge] : AFFRAY_MARK_NONE;
}

/* Removes the badges, pips, numbers and turn ring in `hidden_marks`. No coordinates change. */
static void
remove_hidden_marks (AffrayScene *scene)
{
  AffrayMarkSet hidden = scene->options.hidden_marks;

  for (guint id = 0; id < scene->figure_count; id++)
    {
      AffrayFigureAppearance *appearance = &scene->figures[id].appearance;

      if (affray_mark_set_contains (hidden, affray_badge_icon_get_mark (appearance->badge)))
        appearance->badge = AFFRAY_BADGE_ICON_NONE;
      if (affray_mark_set_contains (hidden,
                                    affray_badge_icon_get_mark (appearance->secondary_badge)))
        appearance->secondary_badge = AFFRAY_BADGE_ICON_NONE;
      if (affray_mark_set_contains (hidden, AFFRAY_MARK_STRIKE_RANK))
        appearance->strike_ranks = 0;
      if (affray_mark_set_contains (hidden, AFFRAY_MARK_HIT_COUNT))
        appearance->hit_count = 0;
      if (affray_mark_set_contains (hidden, AFFRAY_MARK_PIPS))
        appearance->opponent_limit = appearance->opponent_count = 0;
      if (affray_mark_set_contains (hidden, AFFRAY_MARK_TURN))
        appearance->has_turn = scene->figures[id].is_in_turn = false;
    }

  if (affray_mark_set_contains (hidden, AFFRAY_MARK_FIGHT_NUMBER))
    for (guint i = 0; i < scene->plates->len; i++)
      g_array_index (scene->plates, AffrayPlate, i).number = 0;
}

AffrayScene *
affray_scene_new (AffrayBattleState *state, AffrayPosition *position,
                  const AffraySceneOptions *options)
{
  AffrayScene *self = g_atomic_rc_box_new0 (AffrayScene);
  g_autofree AffrayLayoutPlan *plan = nullptr;
  const AffrayFigureColor *colors[AFFRAY_MAX_FIGURES];
  AffrayMetrics metrics;
  AffrayFigureList turn;

  self->state = affray_battle_state_ref (state);
  self->position = affray_position_ref (position != nullptr ? position : state->position);
  self->options = *options;
  self->figure_count = affray_position_get_n_figures (self->position);
  self->figures = g_new0 (AffrayFigureLayout, self->figure_count);
  self->plates = g_array_new (false, false, sizeof (AffrayPlate));
  self->rows = g_array_new (false, false, sizeof (AffrayRowBackground));
  self->slots = g_array_new (false, false, sizeof (AffraySlotLayout));
  self->midlines = g_array_new (false, false, sizeof (double));
  self->breaks = g_array_new (false, false, sizeof (double));
  g_array_set_clear_func (self->plates, (GDestroyNotify) clear_plate);

  affray_figure_color_assign (state->figure_table, colors);
  for (guint id = 0; id < self->figure_count; id++)
    init_figure (self, id, colors[id]);
  add_unaware_badges (self);

  plan = affray_layout_plan_new (self);
  affray_metrics_fit (&metrics, plan, self);
  self->unit = metrics.unit;
  self->font_size = metrics.font_size;
  self->field_width = metrics.field_width;
  self->height = MAX (options->height, metrics.height);
  affray_scene_lay_out (self, plan, &metrics);

  /* If a whole fight has the turn, its plate is highlighted instead. */
  affray_position_list_turn (self->position, &turn);
  if (turn.len == 1 && !options->arranging)
    self->figures[turn.ids[0]].is_in_turn = self->figures[turn.ids[0]].appearance.has_turn = true;

  if (options->hidden_marks != 0)
    remove_hidden_marks (self);

  return self;
}

static void
clear_scene (AffrayScene *self)
{
  affray_battle_state_unref (self->state);
  affray_position_unref (self->position);
  g_free (self->figures);
  g_array_unref (self->plates);
  g_array_unref (self->rows);
  g_array_unref (self->slots);
  g_array_unref (self->midlines);
  g_array_unref (self->breaks);
}

AffrayScene *
affray_scene_ref (AffrayScene *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
affray_scene_unref (AffrayScene *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_scene);
}

const AffrayFigureLayout *
affray_scene_get_figure (const AffrayScene *self, AffrayFigureId id)
{
  return id >= 0 && (guint) id < self->figure_count && self->figures[id].visible
             ? &self->figures[id]
             : nullptr;
}

const AffraySlotLayout *
affray_scene_get_slot (const AffrayScene *self, AffraySideId side, AffrayLocation line)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      const AffraySlotLayout *slot = &g_array_index (self->slots, AffraySlotLayout, i);

      if (slot->side == side && slot->line == line)
        return slot;
    }

  return nullptr;
}

AffrayFigureId
affray_scene_find_figure (const AffrayScene *self, AffrayPoint point)
{
  AffrayFigureId nearest = AFFRAY_NO_FIGURE;
  double min_distance = 1.5; /* in radii: the hit tolerance */

  for (guint id = 0; id < self->figure_count; id++)
    {
      const AffrayFigureLayout *figure_layout = &self->figures[id];
      double distance = figure_layout->visible
                            ? affray_point_distance (point, figure_layout->center) /
                                  figure_layout->appearance.radius
                            : min_distance;

      if (distance < min_distance)
        {
          min_distance = distance;
          nearest = id;
        }
    }

  return nearest;
}

const AffraySlotLayout *
affray_scene_find_slot (const AffrayScene *self, AffrayPoint point, AffraySideId side)
{
  const AffraySlotLayout *nearest = nullptr;
  double min_distance = G_MAXDOUBLE;

  for (guint i = 0; i < self->slots->len; i++)
    {
      const AffraySlotLayout *slot = &g_array_index (self->slots, AffraySlotLayout, i);
      double distance = affray_point_distance (point, slot->center);

      if (slot->side == side && distance <= MAX (1.6 * slot->radius, 22) && distance < min_distance)
        {
          min_distance = distance;
          nearest = slot;
        }
    }

  return nearest;
}

AffrayFigureId
affray_scene_find_fight (const AffrayScene *self, AffrayPoint point, AffraySideId side)
{
  for (guint i = 0; i < self->plates->len; i++)
    {
      const AffrayPlate *plate = &g_array_index (self->plates, AffrayPlate, i);
      AffrayPoint local = { point.x - plate->origin.x, point.y - plate->origin.y };
      AffrayFigureList opponents;

      if (!affray_rect_contains (plate->halves[0], local) &&
          !affray_rect_contains (plate->halves[1], local))
        continue;

      if (self->figures[plate->lead].appearance.figure_data->figure_rules.side != side)
        return plate->lead;

      affray_position_list_opponents (self->position, plate->lead, &opponents);
      while (opponents.len > 1 &&
             fabs (self->figures[opponents.ids[opponents.len - 2]].center.x - point.x) <
                 fabs (self->figures[opponents.ids[opponents.len - 1]].center.x - point.x))
        opponents.len--;

      return opponents.len > 0 ? opponents.ids[opponents.len - 1] : AFFRAY_NO_FIGURE;
    }

  return AFFRAY_NO_FIGURE;
}

/* Inverse distance weighting over the figures that are visible in both scenes. */
AffrayPoint
affray_scene_map_point (const AffrayScene *from, const AffrayScene *to, AffrayPoint point)
{
  double zoom = (from->options.near_side == to->options.near_side ? 1 : -1) * to->unit / from->unit;
  AffrayPoint sum = { 0, 0 };
  double total = 0;

  for (guint id = 0; id < MIN (from->figure_count, to->figure_count); id++)
    {
      const AffrayFigureLayout *source = &from->figures[id], *destination = &to->figures[id];
      double weight;

      if (!source->visible || !destination->visible)
        continue;

      weight = pow (affray_point_distance (point, source->center) + 1, -4);
      sum.x += weight * (destination->center.x + zoom * (point.x - source->center.x));
      sum.y += weight * (destination->center.y + zoom * (point.y - source->center.y));
      total += weight;
    }

  return total > 0 ? (AffrayPoint){ sum.x / total, sum.y / total } : point;
}

bool
affray_row_background_equal (const AffrayRowBackground *a, const AffrayRowBackground *b)
{
  return affray_rect_equal (a->rect, b->rect) && a->label == b->label &&
         a->label_at_end == b->label_at_end && a->secret == b->secret;
}

double
affray_figure_appearance_get_health_fraction (const AffrayFigureAppearance *self)
{
  AffrayHealth health = affray_figure_data_get_health (self->figure_data, AFFRAY_HIT_LOCATION_NONE);

  if (self->health_display == AFFRAY_HEALTH_DISPLAY_BANDS)
    return (3 - affray_health_get_band (&health)) / 3.0;

  return CLAMP ((double) health.hit_points / MAX (health.max_hit_points, 1), 0, 1);
}

bool
affray_figure_appearance_equal (const AffrayFigureAppearance *a, const AffrayFigureAppearance *b)
{
  return a->figure_data == b->figure_data && a->radius == b->radius &&
         a->font_size == b->font_size && a->min_font_size == b->min_font_size &&
         a->name_width == b->name_width && a->outward == b->outward &&
         a->upside_down == b->upside_down && a->hit_points == b->hit_points &&
         a->health_display == b->health_display && a->hit_count == b->hit_count &&
         a->shows_secret_conditions == b->shows_secret_conditions && a->round == b->round &&
         a->badge == b->badge && a->secondary_badge == b->secondary_badge &&
         a->strike_ranks == b->strike_ranks && a->opponent_count == b->opponent_count &&
         a->opponent_limit == b->opponent_limit && a->color == b->color &&
         a->name_offset == b->name_offset && a->name_lines == b->name_lines &&
         a->detail_lines == b->detail_lines && a->label_beside == b->label_beside &&
         a->has_turn == b->has_turn && a->is_off_board == b->is_off_board;
}
