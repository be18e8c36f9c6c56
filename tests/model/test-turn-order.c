#include "model/turn-order.h"
#include "support/script.h"

/* Done turns are in parentheses and current ones in brackets; "+" joins the figures of one fight.
 */
static char *
format_turns (AffrayBattle *battle)
{
  static const char *const brackets[][2] = { { "(", ")" }, { "[", "]" }, { "", "" } };
  g_autoptr (GArray) turns = affray_history_list_turns (affray_battle_get_history (battle),
                                                        affray_battle_get_view_index (battle));
  GString *text = g_string_new (nullptr);

  for (guint i = 0; i < turns->len; i++)
    {
      const AffrayTurn *turn = &g_array_index (turns, AffrayTurn, i);

      g_string_append_printf (
          text, "%s%s%s%s",
          i == 0              ? ""
          : turn->starts_item ? " "
                              : "+",
          brackets[turn->state][0],
          affray_battle_state_get_name (affray_battle_get_state (battle), turn->figure),
          brackets[turn->state][1]);
    }

  return g_string_free (text, false);
}

static void
test_battle_lines (void)
{
  g_autoptr (AffrayBattle) battle =
      affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo|Cy", "Ork,Imp||Dragon");

  affray_test_assert_text (format_turns (battle), "[Ann] Bo Ork Imp Cy");
  affray_test_play (battle, "pass imp waive, attack ann ork");
  affray_test_assert_text (format_turns (battle), "(Imp) (Ann) [Bo] Ork Cy");
  affray_test_play (battle, "fall imp");
  affray_test_assert_text (format_turns (battle), "(Ann) [Bo] Ork Cy");
  affray_test_play (battle, "pass bo, pass ork, pass cy");
  affray_test_assert_text (format_turns (battle), "[Bo] Ann Ork Cy");
  affray_test_play (battle, "fall ork");
  affray_test_assert_text (format_turns (battle), "");
}

static void
test_open_engagements (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_OPEN, "Ann,Bo", "Ork,Imp");

  affray_test_play (battle, "attack ann ork 7");
  affray_test_assert_text (format_turns (battle), "(Ann) [Bo] Imp");
  affray_test_play (battle, "pass bo, attack imp bo 3");
  affray_test_assert_text (format_turns (battle), "[Ann]+[Ork] Imp+Bo");
  affray_test_play (battle, "resolve");
  affray_test_assert_text (format_turns (battle), "(Ann)+(Ork) [Imp]+[Bo]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/turn-order/battle-lines", test_battle_lines);
  g_test_add_func ("/turn-order/open-engagements", test_open_engagements);

  return g_test_run ();
}
