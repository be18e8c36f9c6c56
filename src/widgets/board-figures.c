/* Keeps one AffrayFigureWidget for each figure in the lines that the board's audience sees. A
 * figure in any other line has no widget, so a screen reader cannot find it either. */

#include "widgets/board-private.h"

static bool
is_visible (AffrayBoard *self, AffrayFigureId id)
{
  const AffrayPosition *position = affray_battle_get_state (self->battle)->position;

  return (guint) id < affray_position_get_n_figures (position) &&
         affray_audience_sees_location (affray_board_get_audience (self),
                                        affray_position_get_location (position, id));
}

static void
remove_widget (AffrayBoard *self, AffrayFigureWidget *widget)
{
  bool had_focus = gtk_widget_is_focus (GTK_WIDGET (widget));

  affray_figure_widget_remove (widget, 2 * affray_board_get_beat_duration (self));
  if (had_focus)
    affray_board_focus_turn (GTK_WIDGET (self));
}

static void
on_items_changed (AffrayBoard *self, guint index, guint removed_count, guint added_count,
                  GListModel *line)
{
  /* A figure that only changes lines keeps its widget. */
  for (AffrayFigureId id = 0; removed_count > 0 && id < AFFRAY_MAX_FIGURES; id++)
    if (self->figures[id] != nullptr && !is_visible (self, id))
      remove_widget (self, g_steal_pointer (&self->figures[id]));

  for (guint i = index; i < index + added_count; i++)
    {
      g_autoptr (AffrayFigure) figure = g_list_model_get_item (line, i);
      AffrayFigureId id = affray_figure_get_id (figure);

      if (self->figures[id] == nullptr && is_visible (self, id))
        {
          self->figures[id] = affray_figure_widget_new (GTK_WIDGET (self));
          affray_figure_widget_set_figure (self->figures[id], figure);
        }
    }
}

void
affray_board_unbind_battle (AffrayBoard *self)
{
  for (AffraySideId side = 0; self->battle != nullptr && side < AFFRAY_N_SIDES; side++)
    for (AffrayLocation location = 0; location < AFFRAY_N_LOCATIONS; location++)
      g_signal_handlers_disconnect_by_data (affray_battle_get_line (self->battle, side, location),
                                            self);

  g_clear_object (&self->battle);
}

void
affray_board_bind_battle (AffrayBoard *self)
{
  AffrayBattle *battle = affray_session_get_battle (self->session);
  const AffrayBattleState *state = affray_battle_get_state (battle);
  AffrayFigureWidget *figures[AFFRAY_MAX_FIGURES] = {};
  g_autoptr (GPtrArray) obsolete = g_ptr_array_new ();

  affray_board_unbind_battle (self);
  self->battle = g_object_ref (battle);

  /* Widgets are matched by the id in the file, so they animate from one battle to the next. */
  for (AffrayFigureId old_id = 0; old_id < AFFRAY_MAX_FIGURES; old_id++)
    if (self->figures[old_id] != nullptr)
      {
        AffrayFigureId id = affray_battle_state_find_figure (
            state, affray_figure_widget_get_file_id (self->figures[old_id]));

        if (id != AFFRAY_NO_FIGURE && is_visible (self, id))
          figures[id] = self->figures[old_id];
        else
          g_ptr_array_add (obsolete, self->figures[old_id]);
      }

  memcpy (self->figures, figures, sizeof figures);
  for (AffrayFigureId id = 0; id < AFFRAY_MAX_FIGURES; id++)
    if (figures[id] != nullptr)
      affray_figure_widget_set_figure (figures[id], affray_battle_get_figure (battle, id));

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (AffrayLocation location = 0; location < AFFRAY_N_LOCATIONS; location++)
      {
        GListModel *line = affray_battle_get_line (self->battle, side, location);

        g_signal_connect_swapped (line, "items-changed", G_CALLBACK (on_items_changed), self);
        on_items_changed (self, 0, 0, g_list_model_get_n_items (line), line);
      }

  for (guint i = 0; i < obsolete->len; i++)
    remove_widget (self, obsolete->pdata[i]);
}
