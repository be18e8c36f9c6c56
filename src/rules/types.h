/* The value types of the rules: sides, figures, house rules and moves. */

#pragma once

#include <glib.h>

/* A figure's index in the battle's list of figures. */
typedef gint16 AffrayFigureId;

#define AFFRAY_NO_FIGURE ((AffrayFigureId) (-1))
#define AFFRAY_MAX_FIGURES 500
#define AFFRAY_MAX_STRIKE_RANK 12

/* A set of strike ranks: bit N is set for rank N. */
typedef guint16 AffrayRankSet;

constexpr guint AFFRAY_MAX_RANKS_PER_MOVE = 4;

typedef enum
{
  AFFRAY_SIDE_PARTY,
  AFFRAY_SIDE_FOES
} AffraySideId;

#define AFFRAY_N_SIDES 2

/* Where a figure is. Open engagements have no lines: there, both mean "on the board". */
typedef enum
{
  AFFRAY_LOCATION_FRONT,
  AFFRAY_LOCATION_BACK,
  AFFRAY_LOCATION_RESERVE,
  AFFRAY_LOCATION_FALLEN,
  AFFRAY_LOCATION_ESCAPED,
} AffrayLocation;

#define AFFRAY_N_LOCATIONS 5

typedef enum
{
  AFFRAY_RULE_SET_LINES,
  AFFRAY_RULE_SET_OPEN,
} AffrayRuleSetId;

#define AFFRAY_N_RULE_SETS 2

/* The rule set of a new battle, and of a record that only holds figures. */
constexpr AffrayRuleSetId AFFRAY_DEFAULT_RULE_SET = AFFRAY_RULE_SET_LINES;

typedef enum
{
  AFFRAY_ORDER_ENGAGEMENT,
  AFFRAY_ORDER_STRIKE_RANK
} AffrayOrder;

/* A rule set and its house rules. */
typedef struct
{
  AffrayRuleSetId set;
  guint max_opponents;
  guint front_width; /* battle lines only */
  bool strict_turns;
  AffrayOrder order; /* open engagements only */
} AffrayRules;

/* The attributes of a figure that the rules read. */
typedef struct
{
  AffraySideId side;
  guint strike_rank;   /* 0 for none */
  guint max_opponents; /* 0 for the rule set's */
} AffrayFigureRules;

typedef enum
{
  AFFRAY_STAGE_PARTY_FRONT,
  AFFRAY_STAGE_FOES_FRONT,
  AFFRAY_STAGE_PARTY_BACK,
  AFFRAY_STAGE_FOES_BACK,
  AFFRAY_STAGE_PARTY_CHOOSE,
  AFFRAY_STAGE_FOES_CHOOSE,
  AFFRAY_STAGE_RESOLVE,
  AFFRAY_STAGE_OVER,
} AffrayStage;

#define AFFRAY_MAX_STAGES 4

typedef enum
{
  AFFRAY_ATTACK_TYPE_NONE,
  AFFRAY_ATTACK_TYPE_MELEE,
  AFFRAY_ATTACK_TYPE_MISSILE,
  AFFRAY_ATTACK_TYPE_SPELL,
  AFFRAY_ATTACK_TYPE_AID, /* never the type of a link */
} AffrayAttackType;

typedef enum
{
  AFFRAY_MOVE_ATTACK,
  AFFRAY_MOVE_SHOOT,
  AFFRAY_MOVE_SWITCH,
  AFFRAY_MOVE_PASS,
  AFFRAY_MOVE_ESCAPE,
  AFFRAY_MOVE_FALL,
  AFFRAY_MOVE_PLACE,
  AFFRAY_MOVE_INITIATIVE,
  AFFRAY_MOVE_AID,
  AFFRAY_MOVE_DISENGAGE,
  AFFRAY_MOVE_RESOLVE,
  /* The rest are the same in every rule set, and are never refused. */
  AFFRAY_MOVE_JOIN,  /* a new figure enters the reserve; its id is the next unused one */
  AFFRAY_MOVE_EDIT,  /* a figure's data changes; its side cannot */
  AFFRAY_MOVE_RULES, /* the house rules change; the set cannot */
  AFFRAY_MOVE_NOTE,  /* changes nothing; it only carries an annotation */
  /* Effects. They change a figure's hit points or conditions, and never the position. */
  AFFRAY_MOVE_DAMAGE,
  AFFRAY_MOVE_HEAL,
  AFFRAY_MOVE_CONDITION,
} AffrayMoveKind;

/* A move. Fields that its kind does not use are ignored. */
typedef struct
{
  AffrayMoveKind kind;
  AffrayFigureId figure;
  AffrayFigureId target; /* attack, shoot, switch, aid */
  bool waive;
  bool spell;    /* shoot: by spell, not by missile */
  bool unaware;  /* shoot, in open engagements */
  bool no_split; /* engaging moves, in open engagements: add a link and remove none */
  guint rank;    /* attack, shoot and aid, in open engagements: the lowest, or 0 for none */
  AffrayRankSet later_ranks;      /* any further ranks, all above @rank */
  AffrayLocation line;            /* place: front or back */
  AffraySideId side;              /* initiative */
  AffrayFigureRules figure_rules; /* join, edit */
  AffrayRules rules;              /* rules */
} AffrayMove;

typedef enum
{
  AFFRAY_REFUSAL_NONE,
  AFFRAY_REFUSAL_NOT_IN_THESE_RULES,
  AFFRAY_REFUSAL_BATTLE_OVER,
  AFFRAY_REFUSAL_NOT_ON_BOARD,
  AFFRAY_REFUSAL_ALREADY_ON_BOARD,
  AFFRAY_REFUSAL_WRONG_SIDE,
  AFFRAY_REFUSAL_ENGAGED_ELSEWHERE,
  AFFRAY_REFUSAL_OUT_OF_REACH,
  AFFRAY_REFUSAL_BOTH_ENGAGED,
  AFFRAY_REFUSAL_ROUND_UNDER_WAY,
  AFFRAY_REFUSAL_STILL_CHOOSING,
  AFFRAY_REFUSAL_CHOOSING_IS_OVER,
  AFFRAY_REFUSAL_ALREADY_ENGAGED,
  AFFRAY_REFUSAL_WOULD_TANGLE,
  AFFRAY_REFUSAL_TOO_MANY_OPPONENTS,
  AFFRAY_REFUSAL_LINE_FULL,
  AFFRAY_REFUSAL_NOT_YOUR_TURN,
} AffrayRefusal;

/* The refusal of a move, and the figure that causes it, if any: the one that is at its maximum,
 * off the board, out of reach or yet to act. */
typedef struct
{
  AffrayRefusal refusal;
  AffrayFigureId causing_figure;
} AffrayValidationResult;

static inline AffraySideId
affray_side_id_get_opposite (AffraySideId side)
{
  return side == AFFRAY_SIDE_PARTY ? AFFRAY_SIDE_FOES : AFFRAY_SIDE_PARTY;
}

static inline bool
affray_location_is_on_board (AffrayLocation location)
{
  return location == AFFRAY_LOCATION_FRONT || location == AFFRAY_LOCATION_BACK;
}

AffrayRules affray_rules_get_defaults (AffrayRuleSetId set);
bool affray_rules_equal (const AffrayRules *a, const AffrayRules *b);

/* A move with every other field at its default. */
AffrayMove affray_move_make (AffrayMoveKind kind, AffrayFigureId figure, AffrayFigureId target);
bool affray_move_has_figure (const AffrayMove *move);
bool affray_move_has_target (const AffrayMove *move);
/* Whether @move is a damage, heal or condition move. */
bool affray_move_is_effect (const AffrayMove *move);
/* Whether @move is an attack, or a shot at a target that is aware of it. */
bool affray_move_is_engaging (const AffrayMove *move);
/* Returns: %AFFRAY_ATTACK_TYPE_NONE for any move but attack, shoot and aid */
AffrayAttackType affray_move_get_attack_type (const AffrayMove *move);

/* Whether setting @move->waive overrides @refusal. */
bool affray_move_can_waive (const AffrayMove *move, AffrayRefusal refusal);
