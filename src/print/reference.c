/* A rule set on one page. Its pictures are small battles that the rules play, so they cannot be
 * wrong. */

#include "config.h"

#include "print/layouts-private.h"

#include <glib/gi18n.h>

constexpr double COLUMN_WIDTH = 160.0;
/* A landscape page has room for only two rows. */
constexpr double LANDSCAPE_COLUMN_WIDTH = 132.0;
/* Of the core rule's picture, whose cells are in one row on a landscape page. */
constexpr double CORE_RULE_HEIGHT = 222.0;
constexpr double LANDSCAPE_CORE_RULE_HEIGHT = 90.0;
constexpr int MAX_EXAMPLE_MOVES = 3;

/* The examples' figures. The foes are listed from their own left, which is the page's right. */
enum
{
  KNIGHT,
  DWARF,
  ARCHER,
  ORK,
  GIANT,
  WOLF,
  BROO_1,
  BROO_2,
  BROO_3,
  N_ACTORS
};

static const struct
{
  const char *name;
  const char *emblem;
} actors[N_ACTORS] = {
  /* Translators: the figures in the rules' pictures need short names */
  [KNIGHT] = { N_ ("Knight"), "helm" }, [DWARF] = { N_ ("Dwarf"), "hammer" },
  [ARCHER] = { N_ ("Archer"), "bow" },  [ORK] = { N_ ("Ork"), "ork" },
  [GIANT] = { N_ ("Giant"), "giant" },  [WOLF] = { N_ ("Wolf"), "wolf" },
  [BROO_1] = { N_ ("Broo 1"), "broo" }, [BROO_2] = { N_ ("Broo 2"), "broo" },
  [BROO_3] = { N_ ("Broo 3"), "broo" },
};

#define WITH(actor) (1u << (actor))
#define ATTACK(from, to) { AFFRAY_MOVE_ATTACK, (from), (to) }

typedef struct
{
  const char *heading, *text;
  guint figure_mask; /* WITH() bits of the figures in its picture, or 0 for no picture */
  guint n_moves;
  AffrayMove
      moves[MAX_EXAMPLE_MOVES]; /* the last is shown, or the initial state if there are none */
  guint beat;
} ReferenceSection;

#define LINES_FIGURES (WITH (KNIGHT) | WITH (DWARF) | WITH (ARCHER) | WITH (ORK) | WITH (GIANT))
#define GANG_FIGURES (WITH (KNIGHT) | WITH (DWARF) | WITH (GIANT) | WITH (WOLF))
#define OPEN_FIGURES (WITH (KNIGHT) | WITH (ARCHER) | WITH (BROO_1) | WITH (BROO_2) | WITH (BROO_3))
#define LONE_FIGURES (OPEN_FIGURES & ~WITH (ARCHER))
#define SMALL_FIGURES (WITH (KNIGHT) | WITH (ARCHER) | WITH (BROO_1) | WITH (BROO_2))

static const ReferenceSection lines_rules[] = {
  { N_ ("Engage"),
    N_ ("Attack a free enemy, and you move to stand opposite it. An ally who stood there is "
        "displaced to your left. While engaged, you may strike only your own opponents."),
    LINES_FIGURES,
    1,
    { ATTACK (KNIGHT, ORK) } },
  { N_ ("Gang up"),
    N_ ("Attack an enemy who fights alone, and you join the gang against it, which shifts to your "
        "left. At most three may gang up on one figure: the pips count them."),
    LINES_FIGURES,
    2,
    { ATTACK (KNIGHT, GIANT), ATTACK (DWARF, GIANT) } },
  { N_ ("Peel off…"),
    N_ ("Attack one of a gang, and it leaves the gang to fight you instead. If its old opponent "
        "stood opposite it, that figure is displaced to your left."),
    GANG_FIGURES,
    3,
    { ATTACK (KNIGHT, GIANT), ATTACK (DWARF, GIANT), ATTACK (WOLF, DWARF) } },
  { N_ ("…and regroup"),
    N_ ("The rest of the gang skips over your target to stay on its opponent. So a fight is always "
        "one against one or several, and never two against two."),
    GANG_FIGURES,
    3,
    { ATTACK (KNIGHT, GIANT), ATTACK (DWARF, GIANT), ATTACK (WOLF, DWARF) },
    .beat = 1 },
  { N_ ("Form up"),
    N_ ("The side with the initiative sets out its front line, and the other lines up opposite. "
        "Left and right are always a side’s own, so the foes’ left is your right."),
    LINES_FIGURES },
  { N_ ("Fall"),
    N_ ("A figure that falls, escapes or is disengaged leaves its fight. A gang closes up, and "
        "anyone without an opponent is free†. When a front line is empty, the back line moves "
        "up.") },
  { N_ ("Turn order"),
    N_ ("The front line with the initiative acts first, then the other front line, then the back "
        "lines in the same order. Each line acts from its own left to its own right. Nobody has "
        "two turns in a round†, and engagements carry over to the next.") },
  { N_ ("On your turn"),
    N_ ("Attack, shoot, aid, switch, escape or pass. To attack, you and your target must both be "
        "in a "
        "front line†. A free figure may shoot at any enemy from either line, and an engaged one "
        "only at its opponents; a shot moves and engages nobody†.") },
  { N_ ("Switch or aid"), N_ ("Two allies, not both engaged, trade places and fights, which uses "
                              "only the turn of the one who acts†. Aid heals or helps an ally from "
                              "either line, but an engaged figure may aid only itself†.") },
};

static const ReferenceSection open_rules[] = {
  { N_ ("Choose"),
    N_ ("Each round splits the battle into separate fights. In player order, each of the party "
        "picks an enemy to engage, or joins an ally against one."),
    LONE_FIGURES,
    1,
    { ATTACK (KNIGHT, BROO_1) } },
  { N_ ("Take on several"),
    N_ ("You may go on to engage more enemies, up to four. Any number may gang up on one figure, "
        "but a melee is one against one or several."),
    LONE_FIGURES,
    2,
    { ATTACK (KNIGHT, BROO_1), ATTACK (KNIGHT, BROO_2) } },
  { N_ ("Shoot"),
    N_ ("A missile or a spell engages a target that knows it is being aimed at. One that is "
        "unaware stays free."),
    OPEN_FIGURES,
    3,
    { ATTACK (KNIGHT, BROO_1), ATTACK (KNIGHT, BROO_2), { AFFRAY_MOVE_SHOOT, ARCHER, BROO_3 } } },
  { N_ ("Hang back or aid"),
    N_ ("You may engage nobody, or heal or help an ally. But every foe that is left free then "
        "chooses, and may well choose you."),
    SMALL_FIGURES,
    2,
    { ATTACK (KNIGHT, BROO_1), { AFFRAY_MOVE_PASS, ARCHER } } },
  { N_ ("Peel off"),
    N_ ("Attack one of a gang, and it leaves the gang to fight you instead†. A missile or a spell "
        "joins the fight as it is†."),
    SMALL_FIGURES,
    3,
    { ATTACK (KNIGHT, BROO_1), ATTACK (KNIGHT, BROO_2), ATTACK (ARCHER, BROO_2) } },
  { N_ ("Resolve"),
    N_ ("Play out one whole fight at a time, in player order. Within a fight, the lowest strike "
        "rank acts first†.") },
  { N_ ("A new round"), N_ ("When every fight is resolved, all engagements end and everybody "
                            "chooses afresh. A figure that falls or escapes leaves the board at "
                            "once, and its opponents wait for the new round†.") },
  { N_ ("Ambush and rulings"),
    N_ ("When the foes have the initiative, they choose first, and then those whom they leave "
        "free†. The game master may allow two against two, a changed choice or a late attack†.") },
  { N_ ("Strike-rank order"),
    N_ ("As in RuneQuest, each unengaged figure moves first. Then everybody who fights acts by "
        "strike rank, across all the fights, and may declare up to four. Ties go by player "
        "order†.") },
};

static const struct
{
  const ReferenceSection *rules;
  guint n_rules;
  const char *attribution;
} references[] = {
  [AFFRAY_RULE_SET_LINES] = { lines_rules, G_N_ELEMENTS (lines_rules),
                              N_ ("After the melee example of Pocket-Size Fantasy. Affray is not "
                                  "affiliated with "
                                  "that game or its makers.") },
  [AFFRAY_RULE_SET_OPEN] = { open_rules, G_N_ELEMENTS (open_rules),
                             N_ ("After the Rivers of Sartar house rules for RuneQuest: "
                                 "Roleplaying in Glorantha. "
                                 "Affray is not affiliated with either, or with their makers.") },
};

static_assert (G_N_ELEMENTS (references) == AFFRAY_N_RULE_SETS);

/* Returns: (transfer full) */
static AffrayHistory *
play_example (const ReferenceSection *rule, AffrayRuleSetId set)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (set);
  AffrayFigureId ids[N_ACTORS] = {};

  record->rules.strict_turns = false;

  for (guint i = 0; i < N_ACTORS; i++)
    if (rule->figure_mask & WITH (i))
      {
        AffrayFigureData *figure_data = affray_figure_data_new (
            _ (actors[i].name), i < ORK ? AFFRAY_SIDE_PARTY : AFFRAY_SIDE_FOES);

        figure_data->emblem = affray_emblem_find (actors[i].emblem);
        ids[i] = record->figures->len;
        g_ptr_array_add (record->figures, figure_data);
      }

  for (guint i = 0; i < rule->n_moves; i++)
    {
      AffrayMove move = affray_move_make (rule->moves[i].kind, ids[rule->moves[i].figure],
                                          ids[rule->moves[i].target]);

      g_ptr_array_add (record->move_records, affray_move_record_new (&move));
    }

  return affray_history_new (record, nullptr);
}

static void
add_example (AffrayPrintJob *job, AffrayBlockColumn *block_column, const ReferenceSection *rule,
             AffrayRuleSetId set)
{
  AffrayPictureOptions picture_options = { play_example (rule, set), rule->n_moves,
                                           rule->n_moves > 0,        rule->beat,
                                           block_column->width,      AFFRAY_PANEL_UNIT };
  g_autoptr (AffrayBattleState) initial_state =
      affray_history_dup_state (picture_options.history, 0);
  g_autoptr (AffrayPicture) picture = nullptr;
  AffrayPictureMetrics metrics = {};

  g_ptr_array_add (job->histories, picture_options.history);
  affray_picture_metrics_add (&metrics, initial_state, initial_state->position);
  picture_options.name_width = metrics.name_width;
  picture = affray_picture_new (&picture_options);
  affray_block_column_add_picture (block_column, &picture_options, picture);
}

static void
add_core_rule (AffrayPaginator *paginator, double height)
{
  AffrayBlockColumn *block_column =
      affray_block_column_new (affray_paginator_set_columns (paginator, paginator->width, 6));

  affray_block_column_put_shape (block_column, AFFRAY_BLOCK_CORE_RULE,
                                 (AffrayRect){ 0, 0, block_column->width, height });
  affray_block_column_add_space (block_column, height);
  affray_paginator_add (paginator, block_column);
}

void
affray_layout_add_reference (AffrayPrintJob *job)
{
  AffrayRuleSetId set = affray_position_get_rules (job->state->position)->set;
  const ReferenceSection *rules = references[set].rules;
  bool is_landscape = job->paginator->width > job->paginator->height;
  AffrayBlockColumn *block_column;
  double width;

  affray_paginator_add_title (job->paginator, job->heading,
                              _ ("Round tokens are the party, and eight-sided ones the foes"),
                              _ ("Rules reference"));
  add_core_rule (job->paginator, is_landscape ? LANDSCAPE_CORE_RULE_HEIGHT : CORE_RULE_HEIGHT);
  width = affray_paginator_set_columns (job->paginator,
                                        is_landscape ? LANDSCAPE_COLUMN_WIDTH : COLUMN_WIDTH, 10);

  for (guint i = 0; i < references[set].n_rules; i++)
    {
      block_column = affray_block_column_new (width);
      affray_block_column_add_text (block_column, AFFRAY_STYLE_HEADING, _ (rules[i].heading));
      affray_block_column_put_shape (block_column, AFFRAY_BLOCK_RULE,
                                     (AffrayRect){ 0, 1, width, 0.5 });
      affray_block_column_add_space (block_column, 5);
      affray_block_column_add_text (block_column, AFFRAY_STYLE_BODY, _ (rules[i].text));
      /* The page has room for the pictures of the first row. */
      if (rules[i].figure_mask != 0 && i < job->paginator->n_columns)
        {
          block_column->height += 6;
          block_column->anchor_y = block_column->height;
          add_example (job, block_column, &rules[i], set);
        }
      affray_paginator_add (job->paginator, block_column);
    }

  block_column = affray_block_column_new (
      affray_paginator_set_columns (job->paginator, job->paginator->width, 0));
  affray_block_column_add_text (
      block_column, AFFRAY_STYLE_SMALL,
      _ ("† A ruling of Affray’s, where the published rules are silent. The "
         "numbers are the defaults, which house rules can change."));
  affray_block_column_add_text (block_column, AFFRAY_STYLE_SMALL, _ (references[set].attribution));
  affray_paginator_add (job->paginator, block_column);
}
