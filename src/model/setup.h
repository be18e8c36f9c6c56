/* AffraySetup: an editable AffrayBattleRecord without moves, with its own undo history.
 *
 * Its copies are always numbered, it is always within the limits of a battle file, and in battle
 * lines each side that has a figure on the board has a front line of one to `front_width` figures.
 *
 * Signal: changed (AffraySetup *) */

#pragma once

#include "model/battle-limits.h"
#include "rules/position.h"

#include <glib-object.h>

#define AFFRAY_TYPE_SETUP (affray_setup_get_type ())
G_DECLARE_FINAL_TYPE (AffraySetup, affray_setup, AFFRAY, SETUP, GObject)

/* @record: (transfer none): its moves are ignored
 * @size_meter: (transfer none): static
 * Returns: (transfer full) */
AffraySetup *affray_setup_new (const AffrayBattleRecord *record, const AffraySizeMeter *size_meter);

/* Returns: (transfer none): valid until the next change. A figure's id is its index in it. */
const AffrayBattleRecord *affray_setup_get_record (AffraySetup *self);
/* Returns: (transfer full): the record to play, whose ids match the final names */
AffrayBattleRecord *affray_setup_finish (AffraySetup *self);
/* A side's figures in marching order: its front line, its back line, then its reserve. */
void affray_setup_list_side (AffraySetup *self, AffraySideId side, AffrayFigureList *out);

/* The title is not part of the history. */
[[nodiscard]] bool affray_setup_set_title (AffraySetup *self, const char *title, GError **error);

/* Each function below that edits is one undo step, unless it changes nothing. Arguments are
 * (transfer none).
 * @error: %AFFRAY_BATTLE_ERROR, whose message is a sentence for the user */

/* Takes everything but the title and the moves from @record. */
[[nodiscard]] bool affray_setup_replace (AffraySetup *self, const AffrayBattleRecord *record,
                                         GError **error);

/* @figure_data_array: (element-type AffrayFigureData) */
[[nodiscard]] bool affray_setup_add (AffraySetup *self, const GPtrArray *figure_data_array,
                                     GError **error);
[[nodiscard]] bool affray_setup_edit (AffraySetup *self, AffrayFigureId id,
                                      AffrayFigureData *figure_data, GError **error);
/* Copies the data of figure @id to its other copies, which keep their names, lines and indexes. */
[[nodiscard]] bool affray_setup_match_copies (AffraySetup *self, AffrayFigureId id, GError **error);
void affray_setup_remove (AffraySetup *self, AffrayFigureId id);
void affray_setup_remove_side (AffraySetup *self, AffraySideId side);

/* Moves figure @id to the end of @line. */
[[nodiscard]] bool affray_setup_move_to_line (AffraySetup *self, AffrayFigureId id,
                                              AffrayLocation line, GError **error);
/* Moves figure @id to the line and index of @ally, and shifts the others. If that would overfill or
 * empty the front line, it swaps the two instead. */
void affray_setup_move_to_ally (AffraySetup *self, AffrayFigureId id, AffrayFigureId ally);
/* @direction: -1 for the figure before @id in its line, or 1 for the figure after it
 * Returns: %AFFRAY_NO_FIGURE if there is none */
AffrayFigureId affray_setup_find_neighbor (AffraySetup *self, AffrayFigureId id, int direction);

bool affray_setup_can_undo (AffraySetup *self);
bool affray_setup_can_redo (AffraySetup *self);
void affray_setup_undo (AffraySetup *self);
void affray_setup_redo (AffraySetup *self);
