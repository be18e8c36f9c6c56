/* Shows the session's grabs and a lesson's markers: rings, drop hints, slots, arrows and the inset.
 * They are recomputed whenever the session emits ::changed. */

#include "config.h"

#include "widgets/board-private.h"

#include "model/messages.h"
#include "scene/hint.h"
#include "scene/preview.h"
#include "session/group-moves.h"
#include "session/strikes.h"

#include <glib/gi18n.h>

/* The share of the pointer's movement that a docked token follows. */
constexpr double DOCK_SLACK = 0.25;

typedef struct
{
  AffrayFigureMarks figures[AFFRAY_MAX_FIGURES];
  AffrayRing slots[AFFRAY_N_SIDES][AFFRAY_N_SLOT_LINES];
  bool shows_slots[AFFRAY_N_SIDES];
} Marks;

typedef struct
{
  AffraySlotLayout slot;
  AffrayRing ring;
} SlotContent;

static void
add_overlay (AffrayBoard *self, AffrayRect bounds, AffrayPaintFunc paint, gpointer data,
             GDestroyNotify free_data)
{
  AffraySprite *sprite =
      affray_sprite_new (GTK_WIDGET (self), AFFRAY_LAYER_OVERLAYS, (AffrayPoint){});

  affray_sprite_set_content (sprite, (AffraySpriteContent){ bounds, affray_board_get_palette (self),
                                                            paint, data, free_data });
  g_ptr_array_add (self->overlays, sprite);
}

static void
add_arrow (AffrayBoard *self, AffrayArrow arrow)
{
  add_overlay (self, affray_arrow_get_bounds (&arrow), (AffrayPaintFunc) affray_arrow_paint,
               g_memdup2 (&arrow, sizeof arrow), g_free);
}

/* Returns: (transfer none) (nullable): the grab at @index, if this board shows its figure */
static const AffrayGrab *
get_visible_grab (AffrayBoard *self, guint index)
{
  const AffrayGrab *grab = affray_session_get_grab (self->session, index);

  return affray_session_is_grab_visible (self->session, grab, affray_board_get_audience (self)) &&
                 affray_scene_get_figure (self->scene, grab->figure) != nullptr
             ? grab
             : nullptr;
}

/* The figure that @grab is over, if this board shows it. */
static AffrayFigureId
get_target_figure (AffrayBoard *self, const AffrayGrab *grab)
{
  return affray_scene_get_figure (self->scene, grab->drop_target.target) != nullptr
             ? grab->drop_target.target
             : AFFRAY_NO_FIGURE;
}

static AffrayRing
get_target_ring (AffrayBoard *self, const AffrayGrab *grab)
{
  return affray_session_get_presentation (self->session)->previews &&
                 !affray_session_can_drop (self->session, grab, grab->drop_target)
             ? AFFRAY_RING_REFUSED
             : AFFRAY_RING_CHOSEN;
}

static void
add_preview (AffrayBoard *self, const AffrayGrab *grab)
{
  AffrayFigureId target = grab->preview_target.target;
  AffrayFigureLayout actor = self->scene->figures[grab->figure];
  AffrayPreview *preview;

  if (affray_scene_get_figure (self->scene, target) == nullptr)
    return;

  if (grab->dragged)
    actor.center = affray_scene_get_dock (self->scene, grab->figure, target);

  if (grab->preview == nullptr)
    {
      if (grab->refused.validation.refusal != AFFRAY_REFUSAL_NONE)
        add_arrow (self, affray_arrow_between (AFFRAY_ARROW_REFUSED, &actor,
                                               &self->scene->figures[target], self->scene->unit));
      return;
    }

  preview =
      grab->preview->len > 1
          ? affray_preview_new_for_group (self->scene, grab->preview, grab->figure, actor.center)
          : affray_preview_new (self->scene, grab->preview->pdata[0], actor.center);
  add_overlay (self, affray_arrows_get_bounds (preview->arrows),
               (AffrayPaintFunc) affray_arrows_paint, g_array_ref (preview->arrows),
               (GDestroyNotify) g_array_unref);

  if (preview->result != nullptr)
    add_overlay (self, preview->inset, (AffrayPaintFunc) affray_preview_paint_inset, preview,
                 (GDestroyNotify) affray_preview_free);
  else
    affray_preview_free (preview);
}

static void
mark_target (AffrayBoard *self, const AffrayGrab *grab, AffrayFigureId id,
             const AffrayFigureList *affected, Marks *marks)
{
  AffrayDropTarget target = affray_session_resolve_target (self->session, self->scene, grab,
                                                           (AffrayDropTarget){ .target = id });
  AffrayFigureMarks *figure = &marks->figures[id];
  bool is_target = id == grab->drop_target.target;
  AffrayDropHint hint = target.target != AFFRAY_NO_FIGURE
                            ? affray_session_get_drop_hint (self->session, grab, target.target)
                            : (AffrayDropHint){};

  figure->is_dimmed = !hint.is_legal && !is_target && !affray_figure_list_contains (affected, id);
  /* A drop on an ally that stands for its fight has its hint on the opponent. */
  if (!hint.is_legal || target.target != id ||
      (!is_target && !affray_hint_fits (&self->scene->figures[id].appearance)))
    return;

  figure->hint = hint.text;
  figure->hint_is_secondary = !is_target && hint.is_switch;
}

static void
mark_slots (AffrayBoard *self, const AffrayGrab *grab, Marks *marks)
{
  AffraySideId side = self->scene->figures[grab->figure].appearance.figure_data->figure_rules.side;

  marks->shows_slots[side] = true;

  for (AffrayLocation line = 0; line < AFFRAY_N_SLOT_LINES; line++)
    if (grab->drop_target.at_slot && grab->drop_target.line == line)
      marks->slots[side][line] = get_target_ring (self, grab);
    else if (affray_scene_get_slot (self->scene, side, line) != nullptr &&
             affray_session_can_drop (self->session, grab,
                                      (AffrayDropTarget){ AFFRAY_NO_FIGURE, true, line }))
      marks->slots[side][line] = AFFRAY_RING_LEGAL;
}

static void
mark_grab (AffrayBoard *self, const AffrayGrab *grab, Marks *marks)
{
  bool previews = affray_session_get_presentation (self->session)->previews;
  AffrayFigureId target = get_target_figure (self, grab);
  AffrayFigureList affected = {}, group;

  affray_session_list_group (self->session, grab->role, grab->figure, &group);
  if (grab->preview != nullptr)
    affray_preview_list_figures (grab->preview->pdata[0], &affected);

  /* A figure that is off the board has no targets but slots. */
  if (previews && (self->scene->options.arranging ||
                   affray_position_is_on_board (self->scene->position, grab->figure)))
    for (guint id = 0; id < self->scene->figure_count; id++)
      if (self->scene->figures[id].visible &&
          affray_session_find_grab (self->session, id) == nullptr &&
          !affray_figure_list_contains (&group, id))
        mark_target (self, grab, id, &affected, marks);

  /* Another view shows the group, but not the selection that it came from. */
  for (guint i = 0; group.len > 1 && i < group.len; i++)
    if (!marks->figures[group.ids[i]].is_selected)
      marks->figures[group.ids[i]].ring = AFFRAY_RING_CHOSEN;

  if (!grab->dragged)
    marks->figures[grab->figure].ring = AFFRAY_RING_CHOSEN;

  if (target != AFFRAY_NO_FIGURE)
    marks->figures[target].ring = get_target_ring (self, grab);

  if (grab->owner == self && affray_session_can_place (self->session, grab))
    mark_slots (self, grab, marks);
}

static const AffrayMarkers *
get_markers (AffrayBoard *self)
{
  return &affray_session_get_presentation (self->session)->markers;
}

/* Most markers describe the final scene, and would get in the way of a grab's hints. */
static bool
is_at_rest (AffrayBoard *self)
{
  return self->keyframe_timeout_id == 0 && affray_session_get_grab_count (self->session) == 0;
}

static void
add_lesson_overlays (AffrayBoard *self)
{
  const AffrayMarkers *markers = get_markers (self);
  bool shows_arrows =
      markers->transition != nullptr ? is_at_rest (self) : self->keyframe_timeout_id == 0;
  g_autoptr (GArray) arrows =
      shows_arrows ? affray_markers_list_arrows (markers, self->scene) : nullptr;

  for (guint i = 0; arrows != nullptr && i < arrows->len; i++)
    add_arrow (self, g_array_index (arrows, AffrayArrow, i));

  if (markers->shows_left)
    {
      AffrayLeftSign sign = affray_left_sign_make (self->scene, markers->left_side);

      add_overlay (self, sign.bounds, (AffrayPaintFunc) affray_left_sign_paint,
                   g_memdup2 (&sign, sizeof sign), g_free);
    }

  if (markers->shows_width && is_at_rest (self))
    add_overlay (self, (AffrayRect){ 0, 0, self->scene->field_width, self->scene->height },
                 (AffrayPaintFunc) affray_paint_unused_places, affray_scene_ref (self->scene),
                 (GDestroyNotify) affray_scene_unref);

  affray_board_show_callout (self, markers->callout != AFFRAY_MARK_NONE && is_at_rest (self)
                                       ? affray_callout_new_for_mark (
                                             self->scene, affray_battle_get_history (self->battle),
                                             affray_battle_get_view_index (self->battle),
                                             markers->callout)
                                       : nullptr);
}

static void
paint_slot (gconstpointer data, cairo_t *cr, const AffrayPalette *palette)
{
  const SlotContent *content = data;

  affray_paint_slot (cr, palette, &content->slot, content->ring);
}

static void
update_slot (AffrayBoard *self, AffraySideId side, AffrayLocation line, const Marks *marks)
{
  const AffraySlotLayout *slot =
      marks->shows_slots[side] ? affray_scene_get_slot (self->scene, side, line) : nullptr;
  AffrayBoardButton *button = self->slots[side][line];
  const SlotContent *old = affray_sprite_get_content (AFFRAY_SPRITE (button))->data;
  bool was_visible = gtk_widget_get_visible (GTK_WIDGET (button));
  g_autofree char *label = nullptr;

  gtk_widget_set_visible (GTK_WIDGET (button), slot != nullptr);
  if (slot == nullptr || (was_visible && old->ring == marks->slots[side][line] &&
                          affray_point_equal (old->slot.center, slot->center)))
    return;

  /* Translators: a side and a place: "Party: Front line" */
  label = g_strdup_printf (
      _ ("%1$s: %2$s"), affray_side_id_get_label (side),
      affray_location_get_label (line, affray_position_get_rules (self->scene->position)->set));
  affray_board_button_set_text (button, label, _ ("Places the held figure here."));
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), _ ("Places the held figure here."));
  affray_sprite_set_content (
      AFFRAY_SPRITE (button),
      (AffraySpriteContent){
          affray_rect_around (slot->center, MAX (slot->radius + 1, AFFRAY_MIN_TARGET_SIZE / 2)),
          affray_board_get_palette (self), paint_slot,
          g_memdup2 (&(SlotContent){ *slot, marks->slots[side][line] }, sizeof (SlotContent)),
          g_free });
}

static void
update_drag (AffrayBoard *self, const AffrayGrab *grab)
{
  const AffrayScene *source = AFFRAY_BOARD (grab->owner)->scene;
  AffrayFigureId target = get_target_figure (self, grab);
  AffrayPoint point;

  if (source == nullptr || self->figures[grab->figure] == nullptr)
    return;

  point = source == self->scene ? grab->point
                                : affray_scene_map_point (source, self->scene, grab->point);

  if (target != AFFRAY_NO_FIGURE)
    {
      AffrayPoint dock = affray_scene_get_dock (self->scene, grab->figure, target);
      AffrayPoint center = self->scene->figures[target].center;

      point = (AffrayPoint){ dock.x + DOCK_SLACK * (point.x - center.x),
                             dock.y + DOCK_SLACK * (point.y - center.y) };
    }

  affray_figure_widget_drag (self->figures[grab->figure], point, target);
}

void
affray_board_update_drags (AffrayBoard *self)
{
  if (self->scene == nullptr)
    return;

  for (guint i = 0; i < affray_session_get_grab_count (self->session); i++)
    {
      const AffrayGrab *grab = get_visible_grab (self, i);

      if (grab != nullptr && grab->dragged)
        update_drag (self, grab);
    }
}

static void
update_figure (AffrayBoard *self, AffrayFigureId id, AffrayFigureMarks marks)
{
  const AffrayGrab *grab = affray_session_find_grab (self->session, id);

  affray_figure_widget_set_marks (self->figures[id], marks);
  if (grab == nullptr || !grab->dragged)
    affray_figure_widget_end_drag (self->figures[id], affray_board_get_beat_duration (self));
}

/* Keeps the turn ring on the attacker until the blow is recorded, or a figure is picked up. */
static void
mark_spotlight (AffrayBoard *self, Marks *marks)
{
  AffrayFigureId actor = affray_position_get_actor (self->scene->position);
  AffrayStrike strike;

  for (guint i = 0; i < affray_session_get_grab_count (self->session); i++)
    if (get_visible_grab (self, i) != nullptr)
      return;

  if (!affray_session_find_spotlight (self->session, &strike))
    return;

  marks->figures[strike.actor].ring = AFFRAY_RING_TURN;
  marks->figures[strike.target].ring = AFFRAY_RING_STRUCK;
  if (actor != AFFRAY_NO_FIGURE)
    marks->figures[actor].omit_turn_ring = true;
}

/* The scene is out of date until this board has handled Session::state-changed. */
static bool
has_current_scene (AffrayBoard *self)
{
  return self->scene != nullptr && self->scene->state == affray_session_get_state (self->session);
}

void
affray_board_update_marks (AffrayBoard *self)
{
  const AffrayMarkers *markers = get_markers (self);
  const AffrayFigureList *selection = affray_session_get_selection (self->session, self->role);
  Marks marks = {};

  if (!has_current_scene (self))
    return;

  for (guint i = 0; i < selection->len; i++)
    marks.figures[selection->ids[i]].is_selected = true;

  mark_spotlight (self, &marks);
  for (guint i = 0; i < markers->highlights.len; i++)
    marks.figures[markers->highlights.ids[i]].ring = AFFRAY_RING_CHOSEN;

  for (guint i = 0; is_at_rest (self) && i < markers->chip_count; i++)
    marks.figures[markers->chips[i].figure].hint = markers->chips[i].text;

  for (guint i = 0; i < affray_session_get_grab_count (self->session); i++)
    if (get_visible_grab (self, i) != nullptr)
      mark_grab (self, get_visible_grab (self, i), &marks);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (AffrayLocation line = 0; line < AFFRAY_N_SLOT_LINES; line++)
      update_slot (self, side, line, &marks);

  for (guint id = 0; id < self->scene->figure_count; id++)
    if (self->figures[id] != nullptr)
      update_figure (self, id, marks.figures[id]);

  affray_board_update_drags (self);
}

void
affray_board_update_overlays (AffrayBoard *self)
{
  if (!has_current_scene (self))
    return;

  g_ptr_array_set_size (self->overlays, 0);
  add_lesson_overlays (self);

  for (guint i = 0; i < affray_session_get_grab_count (self->session); i++)
    if (get_visible_grab (self, i) != nullptr &&
        affray_session_get_presentation (self->session)->previews)
      add_preview (self, get_visible_grab (self, i));

  affray_board_update_marks (self);
}

void
affray_board_init_overlays (AffrayBoard *self)
{
  self->overlays = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (AffrayLocation line = 0; line < AFFRAY_N_SLOT_LINES; line++)
      {
        AffrayBoardButton *slot =
            g_object_new (AFFRAY_TYPE_BOARD_BUTTON, "visible", false, nullptr);

        affray_board_button_set_target (slot, (AffrayDropTarget){ AFFRAY_NO_FIGURE, true, line });
        affray_sprite_stack (AFFRAY_SPRITE (slot), GTK_WIDGET (self), AFFRAY_LAYER_SLOTS, 0);
        self->slots[side][line] = slot;
      }
}
