/* Translated plain-text descriptions of a battle, as whole sentences.
 * A `char *` result is (transfer full); a `const char *` result is static. */

#pragma once

#include "model/battle-state.h"

/* messages.c: transitions */

/* "Zombi peels Player 2 off Giant." */
char *affray_describe_headline (const AffrayTransition *transition);
/* The side effects, or "" if there are none: "Player 1 skips over Player 2." */
char *affray_describe_consequences (const AffrayTransition *transition);
/* Returns: (transfer none) (nullable): the log's label for a waived move. Repeat All and End Battle
 * waive turns without a refusal, so a waived turn has its own label, and none for an escape. */
const char *affray_get_waiver_label (const AffrayTransition *transition);
/* The headline followed by the consequences. */
char *affray_describe_transition (const AffrayTransition *transition);
/* The part of affray_describe_transition() that belongs to @beat. */
char *affray_describe_beat (const AffrayTransition *transition, guint beat);

/* A short label for a drop target: "Peel off", "Gang up 2 of 3". */
char *affray_describe_hint (const AffrayMove *move, const AffrayOutcome *outcome);

/* "3, 8" */
char *affray_describe_rank_set (AffrayRankSet ranks);

/* Prepends a Unicode direction mark if the first strong character of @sentence has the opposite
 * direction to the UI language. Otherwise a leading Arabic name would reverse an English sentence.
 * @sentence: (transfer full) (nullable) */
char *affray_text_add_direction_mark (char *sentence);

/* messages-groups.c: several moves */

/* "Broo 1, Broo 2 and Broo 3 escape."
 * @state: the state after @moves
 * @moves: (element-type AffrayMove)
 * Returns: (nullable): %NULL unless they are two or more of one kind, which have different figures
 *   and at most one target, or one figure and different targets */
char *affray_describe_group_moves (const AffrayBattleState *state, const GArray *moves);

/* messages-edits.c */

/* What an edit move changes, for the game master: "Ann loses 3 hit points. Arrows 12 → 11." */
char *affray_describe_edit (const AffrayFigureData *old_data, const AffrayFigureData *new_data);
/* "The front line now holds 4 figures." */
char *affray_describe_rules_change (const AffrayRules *old_rules, const AffrayRules *new_rules);

/* messages-refusals.c: refusals */

char *affray_describe_refusal (const AffrayBattleState *state, const AffrayMove *move,
                               AffrayValidationResult validation);

/* messages-position.c: battle states */

/* @title shortened to one line, or a placeholder if it is empty. */
char *affray_describe_title (const char *title);
/* "Player 1, Player 2 and Player 4". At most @limit are named; 0 names them all. */
char *affray_describe_names (const AffrayBattleState *state, const AffrayFigureList *figures,
                             guint limit);
/* A heading for the current turn, or for the end of the battle: "Zombi’s turn". */
char *affray_describe_turn (const AffrayBattleState *state);
/* The instruction for the current turn, or the result of the battle. */
char *affray_describe_prompt (const AffrayBattleState *state);
/* For a screen reader: a figure's side and line; and the same with its opponents and turn. */
char *affray_describe_location (const AffrayBattleState *state, AffrayFigureId id);
char *affray_describe_figure_state (const AffrayBattleState *state, AffrayFigureId id);
/* Returns: (transfer full): a sentence for each engagement of two or more, in the board's order */
GStrv affray_describe_engagements (const AffrayBattleState *state);

const char *affray_stage_get_label (AffrayStage stage);
const char *affray_side_id_get_label (AffraySideId side);
const char *affray_location_get_label (AffrayLocation location, AffrayRuleSetId set);

/* messages-rule-sets.c: the wording that differs between rule sets */

typedef enum
{
  AFFRAY_MESSAGE_LABEL,               /* in sentence case */
  AFFRAY_MESSAGE_TITLE,               /* in header capitalization */
  AFFRAY_MESSAGE_MNEMONIC_LABEL,      /* of its row in the rules form */
  AFFRAY_MESSAGE_SUMMARY,             /* the subtitle of that row */
  AFFRAY_MESSAGE_REFERENCE_SUMMARY,   /* the subtitle of its row in the print dialog */
  AFFRAY_MESSAGE_INTRODUCTION,        /* above its lessons */
  AFFRAY_MESSAGE_MAX_OPPONENTS_HINT,  /* what AffrayRules.max_opponents limits */
  AFFRAY_MESSAGE_PASS_LABEL,          /* of the button for AFFRAY_MOVE_PASS */
  AFFRAY_MESSAGE_PASS_MNEMONIC_LABEL, /* of the menu item for it */
  AFFRAY_MESSAGE_FOES_INITIATIVE,     /* the headline when the foes take it */

  /* Format strings that take a figure's name. */
  AFFRAY_MESSAGE_PASSED,           /* the headline of a pass */
  AFFRAY_MESSAGE_PASS_INSTRUCTION, /* asks a learner to pass */
  AFFRAY_MESSAGE_GROUP_PASSED,     /* the headline of several passes; it takes a list of names */
  AFFRAY_MESSAGE_TURN,             /* the heading of a figure's turn */
  AFFRAY_MESSAGE_PROMPT,           /* what to do in that turn */

  AFFRAY_N_RULE_SET_MESSAGES
} AffrayRuleSetMessage;

const char *affray_rule_set_id_get_message (AffrayRuleSetId set, AffrayRuleSetMessage message);
const char *affray_rule_set_id_get_label (AffrayRuleSetId set);
/* Formats @message, in the rule set of @state, with the name of figure @id. */
char *affray_describe_figure_message (const AffrayBattleState *state, AffrayRuleSetMessage message,
                                      AffrayFigureId id);
