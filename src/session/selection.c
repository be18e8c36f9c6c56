#include "session/selection.h"

#include "model/copies.h"
#include "session/session-private.h"

#include <string.h>

static AffrayFigureList *
get_selection (AffraySession *self, AffrayRole role)
{
  return role == AFFRAY_ROLE_GAME_MASTER ? &self->gm_selection : &self->table_selection;
}

/* Both lines count as one location, the board. */
static AffrayLocation
get_area (const AffrayPosition *position, AffrayFigureId figure)
{
  return affray_position_is_on_board (position, figure)
             ? AFFRAY_LOCATION_FRONT
             : affray_position_get_location (position, figure);
}

const AffrayFigureList *
affray_session_get_selection (AffraySession *self, AffrayRole role)
{
  return get_selection (self, role);
}

bool
affray_session_is_selected (AffraySession *self, AffrayRole role, AffrayFigureId figure)
{
  return affray_figure_list_contains (get_selection (self, role), figure);
}

bool
affray_session_can_select (AffraySession *self)
{
  /* A lesson, which has a caption, judges one move at a time. */
  return affray_session_accepts_moves (self) && self->caption == nullptr;
}

static bool
can_select_figure (AffraySession *self, AffrayRole role, AffrayFigureId figure)
{
  const AffrayPosition *position = affray_session_get_position (self);

  return affray_session_can_select (self) &&
         (guint) figure < affray_position_get_n_figures (position) &&
         (affray_position_is_on_board (position, figure) ||
          affray_session_get_audience (self, role) == AFFRAY_AUDIENCE_GAME_MASTER);
}

void
affray_session_set_selection (AffraySession *self, AffrayRole role, const AffrayFigureList *figures)
{
  AffrayFigureList *selection = get_selection (self, role);
  AffrayFigureList accepted = {};

  for (guint i = 0; i < figures->len; i++)
    if (can_select_figure (self, role, figures->ids[i]))
      affray_figure_list_add_unique (&accepted, figures->ids[i]);

  if (affray_figure_list_equal (&accepted, selection))
    return;

  *selection = accepted;
  affray_session_clear_errors (self, role == AFFRAY_ROLE_GAME_MASTER);
  affray_session_revalidate_grabs (self, affray_session_get_position (self));
  affray_session_emit_changed (self);
}

void
affray_session_add_to_selection (AffraySession *self, AffrayRole role,
                                 const AffrayFigureList *figures)
{
  AffrayFigureList combined = *get_selection (self, role);

  affray_figure_list_add_all_unique (&combined, figures);

  affray_session_set_selection (self, role, &combined);
}

void
affray_session_toggle_selected (AffraySession *self, AffrayRole role, AffrayFigureId figure)
{
  AffrayFigureList figures = *get_selection (self, role);

  if (affray_figure_list_contains (&figures, figure))
    affray_figure_list_remove (&figures, figure);
  else
    affray_figure_list_add_unique (&figures, figure);

  affray_session_set_selection (self, role, &figures);
}

bool
affray_session_clear_selection (AffraySession *self, AffrayRole role)
{
  bool had_figures = get_selection (self, role)->len > 0;

  affray_session_set_selection (self, role, &(AffrayFigureList){});

  return had_figures;
}

void
affray_session_list_copies (AffraySession *self, AffrayFigureId figure, AffrayFigureList *out)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);

  out->len = 0;
  for (guint id = 0; id < state->figure_table->len; id++)
    if (get_area (state->position, id) == get_area (state->position, figure) &&
        affray_copies_differ_only_in_number (affray_battle_state_get_figure_data (state, id),
                                             affray_battle_state_get_figure_data (state, figure)))
      affray_figure_list_add (out, id);
}

static void
revalidate_selection (AffraySession *self, AffrayRole role, const AffrayPosition *before)
{
  const AffrayPosition *position = affray_session_get_position (self);
  AffrayFigureList *selection = get_selection (self, role);
  guint kept_count = 0;

  for (guint i = 0; before != nullptr && i < selection->len; i++)
    if (can_select_figure (self, role, selection->ids[i]) &&
        get_area (before, selection->ids[i]) == get_area (position, selection->ids[i]))
      selection->ids[kept_count++] = selection->ids[i];

  selection->len = kept_count;
}

void
affray_session_revalidate_selections (AffraySession *self, const AffrayPosition *before)
{
  revalidate_selection (self, AFFRAY_ROLE_GAME_MASTER, before);
  revalidate_selection (self, AFFRAY_ROLE_PLAYERS, before);
}

static void
clear_if_used (AffrayFigureList *selection, const AffrayMove *move)
{
  if ((affray_move_has_figure (move) && affray_figure_list_contains (selection, move->figure)) ||
      (affray_move_has_target (move) && affray_figure_list_contains (selection, move->target)))
    selection->len = 0;
}

void
affray_session_clear_used_selections (AffraySession *self, const AffrayMove *moves,
                                      guint move_count)
{
  for (guint i = 0; i < move_count; i++)
    {
      clear_if_used (&self->gm_selection, &moves[i]);
      clear_if_used (&self->table_selection, &moves[i]);
    }
}
