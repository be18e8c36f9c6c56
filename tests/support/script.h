/* Battles and moves in a few words, for tests that spell out a situation. */

#pragma once

#include "model/commands.h"

/* @party, @foes: the front line, the back line and the reserve, as in "Ann,Bo|Cy|Di". A figure's id
 *   is its name in lower case, with its number if it is a copy: "broo2".
 * Returns: (transfer full) */
AffrayBattleRecord *affray_test_set_up (AffrayRuleSetId set, const char *party, const char *foes);
AffrayBattle *affray_test_start (AffrayRuleSetId set, const char *party, const char *foes);

/* @words: the kind of move and the ids of its figures, and then any of back, foes, spell, unaware,
 *   waive and a strike rank: "shoot ann broo2 spell 3" */
AffrayMove affray_test_parse_move (AffrayBattle *battle, const char *words);
/* Plays moves that have to be legal, with ", " between them. */
void affray_test_play (AffrayBattle *battle, const char *moves);

/* Subtracts @amount from the hit points of figure @id by an edit, which is a secret move. */
void affray_test_edit_hit_points (AffrayBattle *battle, AffrayFigureId id, int amount);

AffrayFigureId affray_test_find (AffrayBattle *battle, const char *id);
/* Returns: (transfer none): the figure data at the viewed state */
AffrayFigureData *affray_test_get_figure_data (AffrayBattle *battle, const char *id);
/* Returns: (transfer full): the transition that led to the latest state */
AffrayTransition *affray_test_dup_last_event (AffrayBattle *battle);

/* Compares text, and frees @actual. */
#define affray_test_assert_text(actual, expected)                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_text = (actual);                                                       \
    g_assert_cmpstr (actual_text, ==, (expected));                                                 \
  }                                                                                                \
  G_STMT_END
