#include "config.h"

#include "lessons/rulebook.h"

#include <glib/gi18n.h>

constexpr guint N_REFUSALS = AFFRAY_REFUSAL_NOT_YOUR_TURN + 1;

/* A %NULL field falls back to the same field in the default rule set's table. */
typedef struct
{
  const char *lesson_id;
  const char *text;
} RuleEntry;

static const RuleEntry lines_steps[AFFRAY_N_STEP_KINDS] = {
  [AFFRAY_STEP_ENGAGED] = { "engaging",
                            N_ ("A free attacker steps opposite its target, and the two are "
                                "engaged.") },
  [AFFRAY_STEP_GANGED_UP] = { "ganging-up",
                              N_ ("Whoever attacks a figure that fights alone joins the gang "
                                  "against it.") },
  [AFFRAY_STEP_PEELED_OFF] = { "peeling-off",
                               N_ ("One of a gang that is attacked leaves the gang to fight its "
                                   "attacker.") },
  [AFFRAY_STEP_DISPLACED] = { "engaging", N_ ("Whoever stood opposite the target makes way, to the "
                                              "attacker’s left, with all its gang.") },
  [AFFRAY_STEP_REGROUPED] = { "peeling-off", N_ ("The rest of the gang skips over the target, "
                                                 "toward the attacker’s left, to stay together.") },
  [AFFRAY_STEP_CLOSED_UP] = { "falls", N_ ("A gang closes any gap, toward its opponent.") },
  [AFFRAY_STEP_FREED] = { "falls", N_ ("A figure with no opponent left is free where it stands.") },
  [AFFRAY_STEP_MOVED_UP] = { "falls", N_ ("When a front line is empty, its back line moves up.") },
  [AFFRAY_STEP_STRUCK] = { "engaging", N_ ("An engaged figure strikes one of its opponents, and "
                                           "nobody moves.") },
  [AFFRAY_STEP_SHOT] = { "back-line", N_ ("A shot moves nobody and engages nobody.") },
  [AFFRAY_STEP_SWITCHED] = { "back-line",
                             N_ ("Allies that switch trade places, and any fight with them.") },
  [AFFRAY_STEP_PASSED] = { "turn-order", N_ ("Passing uses the turn too.") },
  [AFFRAY_STEP_ESCAPED] = { "back-line",
                            N_ ("A figure that escapes leaves the board and its fight.") },
  [AFFRAY_STEP_FELL] = { "falls", N_ ("A figure can fall at any time, which uses nobody’s turn.") },
  [AFFRAY_STEP_PLACED] = { "width",
                           N_ ("A figure that is placed arrives free, and uses nobody’s turn.") },
  [AFFRAY_STEP_INITIATIVE] = { "forming-up",
                               N_ ("The side with the initiative goes first in every round.") },
  [AFFRAY_STEP_NEW_ROUND] = { "turn-order",
                              N_ ("When everyone has acted, a new round begins, and the fights "
                                  "carry over.") },
  [AFFRAY_STEP_BATTLE_OVER] = { "falls",
                                N_ ("A battle lasts while both sides have someone on the board.") },
  [AFFRAY_STEP_AIDED] = { "aid", N_ ("Aid uses the turn, from either line, and moves nobody.") },
  [AFFRAY_STEP_DISENGAGED] = { "aid", N_ ("The game master can take a figure out of its fight at "
                                          "any time, which uses nobody’s turn.") },
};

static const RuleEntry lines_refusals[N_REFUSALS] = {
  [AFFRAY_REFUSAL_NOT_IN_THESE_RULES] = { nullptr,
                                          N_ ("Only battle lines have places to switch, and only "
                                              "open engagements have fights to resolve.") },
  [AFFRAY_REFUSAL_BATTLE_OVER] = { "falls", N_ ("Placing a figure on the empty side resumes it.") },
  [AFFRAY_REFUSAL_NOT_ON_BOARD] = { "falls", N_ ("A figure off the board can neither act nor be a "
                                                 "target until it is placed.") },
  [AFFRAY_REFUSAL_WRONG_SIDE] = { "aid", N_ ("Attacks and shots are for enemies, and aid is "
                                             "for allies.") },
  [AFFRAY_REFUSAL_ENGAGED_ELSEWHERE] = { "engaging", N_ ("An engaged figure may aim only at its "
                                                         "own opponents, and aid only itself, "
                                                         "until the game master disengages it.") },
  [AFFRAY_REFUSAL_OUT_OF_REACH] = { "back-line",
                                    N_ ("Hand-to-hand fighting is between the front lines only.") },
  [AFFRAY_REFUSAL_BOTH_ENGAGED] = { "back-line",
                                    N_ ("One of the two must be free, to cover the other.") },
  [AFFRAY_REFUSAL_ROUND_UNDER_WAY] = { "turn-order",
                                       N_ ("Wait for the next round to change who goes first.") },
  [AFFRAY_REFUSAL_TOO_MANY_OPPONENTS] = { "limit", N_ ("Only so many can get at one figure.") },
  [AFFRAY_REFUSAL_LINE_FULL] = { "width",
                                 N_ ("Its width is a house rule, usually six. The back line always "
                                     "has room.") },
  [AFFRAY_REFUSAL_NOT_YOUR_TURN] = { "turn-order",
                                     N_ ("The front lines act first and then the back lines, each "
                                         "from its own left.") },
};

static const RuleEntry open_steps[AFFRAY_N_STEP_KINDS] = {
  [AFFRAY_STEP_ENGAGED] = { "splitting",
                            N_ ("Choosing a free target engages it, and it gets no choice of its "
                                "own.") },
  [AFFRAY_STEP_GANGED_UP] = { "missiles" },
  [AFFRAY_STEP_PEELED_OFF] = { "missiles" },
  [AFFRAY_STEP_SHOT] = { "missiles",
                         N_ ("A target that is unaware of a shot is not engaged by it.") },
  [AFFRAY_STEP_PASSED] = { "choosing",
                           N_ ("A figure that hangs back has chosen, but can still be engaged.") },
  [AFFRAY_STEP_PLACED] = { "ambush" },
  [AFFRAY_STEP_INITIATIVE] = { "ambush" },
  [AFFRAY_STEP_RESOLVED] = { "resolving",
                             N_ ("Play goes fight by fight in player order, or by strike rank if "
                                 "the house rules say so.") },
  [AFFRAY_STEP_NEW_ROUND] = { "resolving",
                              N_ ("After the last fight a new round begins, and everybody is free "
                                  "again.") },
  [AFFRAY_STEP_AIDED] = { "support",
                          N_ ("Aiding is a figure’s choice for the round, and engages nobody.") },
  [AFFRAY_STEP_DISENGAGED] = { "two-against-two",
                               N_ ("A figure that is disengaged loses its opponents, and "
                                   "chooses again unless resolving has begun.") },
  [AFFRAY_STEP_TANGLED] = { "two-against-two",
                            N_ ("A fight that is not split can be several against several, "
                                "and everyone keeps their opponents.") },
};

static const RuleEntry open_refusals[N_REFUSALS] = {
  [AFFRAY_REFUSAL_ALREADY_ON_BOARD] = { "ambush",
                                        N_ ("Only a figure in reserve, fallen or escaped can be "
                                            "placed.") },
  [AFFRAY_REFUSAL_STILL_CHOOSING] = { "resolving",
                                      N_ ("Any choice can still change the fights, so all choices "
                                          "come first.") },
  [AFFRAY_REFUSAL_CHOOSING_IS_OVER] = { "resolving",
                                        N_ ("Once the dice are rolling, the fights are fixed for "
                                            "the round, unless the game master allows a late "
                                            "attack.") },
  [AFFRAY_REFUSAL_ALREADY_ENGAGED] = { "support",
                                       N_ ("An engaged figure stays in its fight for the round. "
                                           "The blows come later, when the fight is resolved.") },
  [AFFRAY_REFUSAL_WOULD_TANGLE] = { "two-against-two",
                                    N_ ("A melee is one figure against one or several. "
                                        "Only supporting fire or the game master makes "
                                        "it several against several.") },
  [AFFRAY_REFUSAL_TOO_MANY_OPPONENTS] = { "ambush", N_ ("The game master may allow it anyway.") },
  [AFFRAY_REFUSAL_NOT_YOUR_TURN] = { "choosing",
                                     N_ ("The side with the initiative chooses first, from left to "
                                         "right. "
                                         "Then those left free on the other side choose.") },
};

static const struct
{
  const RuleEntry *steps;
  const RuleEntry *refusals;
} rulebooks[] = {
  [AFFRAY_RULE_SET_LINES] = { lines_steps, lines_refusals },
  [AFFRAY_RULE_SET_OPEN] = { open_steps, open_refusals },
};

static_assert (G_N_ELEMENTS (rulebooks) == AFFRAY_N_RULE_SETS);

static AffrayRule
resolve_entry (const RuleEntry *entry, const RuleEntry *fallback)
{
  const char *text = entry->text != nullptr ? entry->text : fallback->text;
  const char *lesson_id = entry->lesson_id != nullptr ? entry->lesson_id : fallback->lesson_id;

  return (AffrayRule){ text != nullptr ? _ (text) : nullptr,
                       lesson_id != nullptr ? affray_lesson_find (lesson_id) : nullptr };
}

AffrayRule
affray_rulebook_get_step_rule (AffrayRuleSetId set, AffrayStepKind kind)
{
  return resolve_entry (&rulebooks[set].steps[kind],
                        &rulebooks[AFFRAY_DEFAULT_RULE_SET].steps[kind]);
}

AffrayRule
affray_rulebook_get_move_rule (const AffrayOutcome *outcome)
{
  if (outcome->steps->len == 0)
    return (AffrayRule){};

  return affray_rulebook_get_step_rule (affray_position_get_rules (outcome->position)->set,
                                        g_array_index (outcome->steps, AffrayStep, 0).kind);
}

AffrayRule
affray_rulebook_get_refusal_rule (AffrayRuleSetId set, AffrayRefusal refusal)
{
  return resolve_entry (&rulebooks[set].refusals[refusal],
                        &rulebooks[AFFRAY_DEFAULT_RULE_SET].refusals[refusal]);
}
