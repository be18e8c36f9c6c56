/* What each mark means. */

#include "config.h"

#include "scene/marks.h"

#include "model/text.h"

#include <glib/gi18n.h>

static const char *const descriptions[AFFRAY_N_MARKS] = {
  [AFFRAY_MARK_LINK] = N_ ("A bar joins two who fight each other. A plate holds one whole fight."),
  [AFFRAY_MARK_TURN] = N_ ("Gold shows whose turn it is."),
  [AFFRAY_MARK_TURN_TRACK] = N_ ("The strip above the board is the order of play, from left to "
                                 "right. Faded figures have had their turn."),
  [AFFRAY_MARK_ACTED] = N_ ("A tick: this figure has had its turn in this round."),
  [AFFRAY_MARK_BACK_LINE] = N_ ("A back line. Only shots and spells reach into it or out of it."),
  [AFFRAY_MARK_FREE_ROW] =
      N_ ("These figures are free, and have yet to choose. Each side chooses from left to right."),
  [AFFRAY_MARK_RESERVE] = N_ ("The reserve: figures that are not on the board yet. In a battle, "
                              "only the game master sees them."),
  [AFFRAY_MARK_PIPS] = N_ ("Each filled dot is an opponent. Each empty dot is room for one more."),
  [AFFRAY_MARK_MELEE] = N_ ("Swords: this figure chose to attack hand to hand."),
  [AFFRAY_MARK_MISSILE] = N_ ("This badge and a dashed bar: an attack by missile."),
  [AFFRAY_MARK_SPELL] = N_ ("This badge and a dotted bar: an attack by spell."),
  [AFFRAY_MARK_SHOT] = N_ ("A dashed arrow: a shot or a spell that engages nobody."),
  [AFFRAY_MARK_AID] = N_ ("This badge and a green arrow: aid, such as healing. It engages nobody."),
  [AFFRAY_MARK_UNAWARE] =
      N_ ("A closed eye: this figure is unaware of a shot at it, so the shot does not engage it."),
  [AFFRAY_MARK_HUNG_BACK] =
      N_ ("Pause: this figure hangs back, and attacks nobody. The pause button "
          "makes the rest of a side hang back."),
  [AFFRAY_MARK_ADD_OPPONENT] =
      N_ ("A plus: this figure may take on another opponent, until someone else chooses."),
  [AFFRAY_MARK_FIGHT_NUMBER] =
      N_ ("The number in a circle belongs to the fight. Number 1 is played first."),
  [AFFRAY_MARK_CURRENT_FIGHT] = N_ ("The gold plate is the fight to play now, with the dice."),
  [AFFRAY_MARK_RESOLVED] = N_ ("A tick on a plate: this fight is done for the round."),
  [AFFRAY_MARK_STRIKE_RANK] = N_ ("The number in a square is the figure’s strike rank. The lower "
                                  "it is, the sooner the figure strikes."),
  [AFFRAY_MARK_PREVIOUS_LINK] =
      N_ ("A faint line: these two fought in the last round. It binds neither of them."),
  [AFFRAY_MARK_FALLEN] = N_ ("This figure has fallen, and is off the board."),
  [AFFRAY_MARK_ESCAPED] = N_ ("This figure has escaped, and is off the board."),
  [AFFRAY_MARK_HIT_POINTS] =
      N_ ("The hit points that are left. The ring around the token empties with them."),
  [AFFRAY_MARK_IMPACT] = N_ ("The last blow or healing, as it was rolled: before any armour."),
  [AFFRAY_MARK_HIT_COUNT] =
      N_ ("A drop of blood counts the hits on a figure whose hit points the table does not see."),
  [AFFRAY_MARK_CONDITION] = N_ ("A condition, with the rounds that it still lasts if it has an "
                                "end. It is a reminder, and moves nobody."),
  [AFFRAY_MARK_SECRET] = N_ ("A crossed-out eye: only the game master sees this."),
};

/* Returns: (nullable): a static second sentence, which depends on the position */
static const char *
get_detail (AffrayMark mark, const AffrayPosition *position, AffrayFigureId figure)
{
  if (mark == AFFRAY_MARK_TURN_TRACK &&
      affray_position_get_rules (position)->order == AFFRAY_ORDER_STRIKE_RANK &&
      affray_position_get_stage (position) == AFFRAY_STAGE_RESOLVE)
    return _ ("Its numbers are the strike ranks.");

  if (mark != AFFRAY_MARK_PIPS || figure == AFFRAY_NO_FIGURE)
    return nullptr;

  if (affray_position_count_opponents (position, figure) >
      affray_position_get_max_opponents (position, figure))
    return _ ("A red dot is beyond the limit.");

  return affray_rules_get_gang_limit (position, figure) == 0
             ? _ ("Here the limit binds only its own choices: any number may gang up on it.")
             : nullptr;
}

char *
affray_mark_describe (AffrayMark mark, const AffrayPosition *position, AffrayFigureId figure)
{
  g_return_val_if_fail (mark > AFFRAY_MARK_NONE && mark < AFFRAY_N_MARKS, nullptr);

  return affray_text_join_sentences (g_strdup (_ (descriptions[mark])),
                                     g_strdup (get_detail (mark, position, figure)));
}
