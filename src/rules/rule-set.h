/* AffrayRuleSet: the static descriptor of one rule set.
 *
 * Code outside this layer reads these fields and never compares an AffrayRuleSetId. Layers that
 * own prose keep tables by id, which docs/architecture.md lists. Descriptors are immutable. */

#pragma once

#include "rules/types.h"

/* How figures are arranged on the board. */
typedef enum
{
  AFFRAY_BOARD_LAYOUT_LINES,  /* each side has a front line, in columns, and a back line */
  AFFRAY_BOARD_LAYOUT_GROUPS, /* one group per engagement; both lines mean "on the board" */
} AffrayBoardLayout;

/* Flags for the fields of AffrayRules that only some rule sets read. */
typedef enum
{
  AFFRAY_RULE_OPTION_FRONT_WIDTH = 1 << 0,
  AFFRAY_RULE_OPTION_ORDER = 1 << 1,
} AffrayRuleOptions;

typedef struct _AffrayRuleSetFuncs AffrayRuleSetFuncs;

typedef struct
{
  AffrayRuleSetId id;
  const char *keyword; /* its name in files, actions and settings keys; never translated */
  AffrayRules defaults;
  AffrayRuleOptions options;
  AffrayBoardLayout layout;

  /* Figures first choose targets, and the fights are then resolved from an agenda. If false, each
   * move takes effect in its figure's turn. */
  bool has_agenda;
  bool has_strike_ranks;   /* reads AffrayFigureRules.strike_rank and AffrayMove.rank */
  bool has_unaware_shots;  /* reads AffrayMove.unaware */
  bool has_tangled_fights; /* reads AffrayMove.no_split */

  guint moves;      /* a bit for each AffrayMoveKind; see affray_rules_has_move() */
  guint turn_moves; /* the subset that is refused once the battle is over */

  /* The stages of a round, indexed by the side that has the initiative. */
  AffrayStage stages[AFFRAY_N_SIDES][AFFRAY_MAX_STAGES];

  const AffrayRuleSetFuncs *funcs; /* private to this layer */
} AffrayRuleSet;

/* @id: less than AFFRAY_N_RULE_SETS */
const AffrayRuleSet *affray_rule_set_get (AffrayRuleSetId id);

/* Returns: (transfer none): every keyword, indexed by id and terminated by %NULL */
const char *const *affray_rule_set_list_keywords (void);

static inline bool
affray_rule_set_has_lines (const AffrayRuleSet *self)
{
  return self->layout == AFFRAY_BOARD_LAYOUT_LINES;
}
