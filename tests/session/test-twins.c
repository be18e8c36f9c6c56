/* Two battles receive the same seeded public input, and one of them secret input too. After every
 * input the table must get the same caption, signals, grabs, selection, blow, completions and
 * action states from both. `-m thorough` runs more seeds. */

#include "model/effect-commands.h"
#include "model/figure-status.h"
#include "model/messages-wounds.h"
#include "model/messages.h"
#include "session/blow.h"
#include "session/condition-entry.h"
#include "session/group-moves.h"
#include "session/session-moves.h"
#include "support/random-status.h"
#include "support/script.h"

constexpr guint SEED_COUNT = 12;
constexpr guint THOROUGH_SEED_COUNT = 200;
constexpr guint INPUT_COUNT = 200;

typedef struct
{
  AffrayBattle *battle;
  AffraySession *session;
  AffrayBlow *blow; /* of the table view */
  GRand *public_rand;
  GString *signal_log; /* the public emissions of ::state-changed */
} Twin;

static void
log_state_changed (GString *log, const AffrayAnimationRequest *request)
{
  if (request->secret)
    return;

  g_autofree char *transition = request->transition != nullptr
                                    ? affray_describe_transition (request->transition)
                                    : g_strdup ("jump");

  g_string_append_printf (log, "[%s, backwards=%d]", transition, request->backwards);
}

static Twin
create_twin (AffrayRuleSetId set, const char *party, const char *foes, guint32 seed)
{
  Twin twin = { .battle = affray_test_start (set, party, foes) };

  twin.session = affray_session_new (twin.battle);
  twin.blow = affray_blow_new (twin.session, AFFRAY_ROLE_SHARED, g_rand_new_with_seed (seed));
  twin.public_rand = g_rand_new_with_seed (seed);
  twin.signal_log = g_string_new (nullptr);
  g_signal_connect_swapped (twin.session, "state-changed", G_CALLBACK (log_state_changed),
                            twin.signal_log);

  return twin;
}

static void
clear_twin (Twin *twin)
{
  g_object_unref (twin->blow);
  g_object_unref (twin->session);
  g_object_unref (twin->battle);
  g_rand_free (twin->public_rand);
  g_string_free (twin->signal_log, true);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Twin, clear_twin)

static GActionGroup *
get_actions (const Twin *twin)
{
  return G_ACTION_GROUP (affray_session_get_actions (twin->session));
}

/* Appends the status of each figure on the board, and the amounts that are shown on it. */
static void
append_wounds (GString *text, const Twin *twin)
{
  const AffrayBattleState *state = affray_session_get_state (twin->session);
  g_autoptr (GPtrArray) effects = affray_history_list_last_effects (
      affray_battle_get_history (twin->battle), affray_battle_get_view_index (twin->battle), false);
  g_autofree char *description = affray_describe_effects (state, effects);
  g_auto (GStrv) names = affray_session_complete_condition (twin->session, "", 4);
  g_autofree char *completions = g_strjoinv (",", names);
  AffrayStrike spotlight;

  if (affray_session_find_spotlight (twin->session, &spotlight))
    g_string_append_printf (text, " %s(spotlight)",
                            affray_battle_state_get_name (state, spotlight.target));

  g_string_append_printf (text, " %s undo=%d redo=%d %s", description,
                          affray_battle_can_undo_public (twin->battle),
                          affray_battle_can_redo_public (twin->battle), completions);
  for (AffrayFigureId id = 0; (guint) id < state->figure_table->len; id++)
    {
      g_autofree char *status = affray_describe_status (
          affray_battle_state_get_figure_data (state, id), AFFRAY_DEFAULT_HEALTH_DISPLAYS, false);

      if (status != nullptr && affray_position_is_on_board (state->position, id))
        g_string_append_printf (text, " [%s]", status);
    }
}

/* Returns: (transfer full): what the table can observe. Empties the signal log. */
static char *
describe_table (Twin *twin)
{
  static const char *const action_names[] = { "advance",    "repeat", "repeat-all",
                                              "pass-stage", "ambush", "attack-type",
                                              "unaware",    "ranks",  "other-way" };
  const AffrayBattleState *state = affray_session_get_state (twin->session);
  GString *text = g_string_new (twin->signal_log->str);
  g_auto (AffrayCaptionText) caption = {};

  g_string_truncate (twin->signal_log, 0);
  affray_session_format_caption (twin->session, AFFRAY_AUDIENCE_TABLE, &caption);
  g_string_append_printf (text, " %s|%s|%u", caption.text,
                          caption.detail != nullptr ? caption.detail : "", caption.style);

  append_wounds (text, twin);

  for (guint i = 0; i < G_N_ELEMENTS (action_names); i++)
    {
      g_autoptr (GVariant) value =
          g_action_group_get_action_state (get_actions (twin), action_names[i]);

      g_string_append_printf (
          text, " %s=%d", action_names[i],
          g_action_group_get_action_enabled (get_actions (twin), action_names[i]));
      if (value != nullptr)
        g_variant_print_string (value, g_string_append_c (text, ':'), false);
    }

  for (AffrayFigureId id = 0; (guint) id < state->figure_table->len; id++)
    if (affray_position_is_on_board (state->position, id))
      g_string_append_printf (text, " %s%s", affray_battle_state_get_name (state, id),
                              affray_session_find_grab (twin->session, id) != nullptr ? "(grabbed)"
                                                                                      : "");

  const AffrayFigureList *selection =
      affray_session_get_selection (twin->session, AFFRAY_ROLE_PLAYERS);

  for (guint i = 0; i < selection->len; i++)
    g_string_append_printf (text, " %s(selected)",
                            affray_battle_state_get_name (state, selection->ids[i]));

  return g_string_free (text, false);
}

/* Returns: a random figure on the board if @on_board, else in the reserve; %AFFRAY_NO_FIGURE if
 * none
 */
static AffrayFigureId
pick_figure (const Twin *twin, GRand *rand, bool on_board)
{
  const AffrayPosition *position = affray_session_get_position (twin->session);
  AffrayFigureList figures = {};

  for (AffrayFigureId id = 0; (guint) id < affray_position_get_n_figures (position); id++)
    if (on_board
            ? affray_position_is_on_board (position, id)
            : affray_position_get_figure_state (position, id)->location == AFFRAY_LOCATION_RESERVE)
      affray_figure_list_add (&figures, id);

  return figures.len > 0 ? figures.ids[g_rand_int (rand) % figures.len] : AFFRAY_NO_FIGURE;
}

static void
add_broos (Twin *twin, guint count, AffrayLocation line)
{
  g_autoptr (GPtrArray) figure_data_array = affray_figure_data_array_new ();

  while (figure_data_array->len < count)
    {
      AffrayFigureData *figure_data = affray_figure_data_new ("Broo", AFFRAY_SIDE_FOES);

      figure_data->line = line;
      g_ptr_array_add (figure_data_array, figure_data);
    }

  g_assert_true (affray_battle_reinforce (twin->battle, figure_data_array, nullptr));
}

static bool
is_move_public (const Twin *twin, guint number)
{
  return affray_move_record_is_public (
      affray_history_get_move_record (affray_battle_get_history (twin->battle), number));
}

/* Returns: the number of the last public move up to @number, or 0 */
static guint
find_public_move (const Twin *twin, guint number)
{
  while (number > 0 && !is_move_public (twin, number))
    number--;

  return number;
}

static void
grab_figure (Twin *twin)
{
  AffrayFigureId figure = affray_position_get_actor (affray_session_get_position (twin->session));
  AffrayGrab *grab;

  if (figure == AFFRAY_NO_FIGURE || g_rand_int (twin->public_rand) % 4 == 0)
    figure = pick_figure (twin, twin->public_rand, true);

  grab = affray_session_begin_grab (twin->session, nullptr, AFFRAY_ROLE_PLAYERS, figure,
                                    AFFRAY_INTENT_DROP);
  if (grab != nullptr)
    affray_session_set_drop_target (
        twin->session, grab, (AffrayDropTarget){ pick_figure (twin, twin->public_rand, true) });
}

/* It includes the acting figure, which grab_figure() prefers, so that group drags follow. */
static void
select_at_table (Twin *twin)
{
  AffrayFigureList figures = {};

  affray_figure_list_add_unique (
      &figures, affray_position_get_actor (affray_session_get_position (twin->session)));
  affray_figure_list_add_unique (&figures, pick_figure (twin, twin->public_rand, true));
  affray_session_add_to_selection (twin->session, AFFRAY_ROLE_PLAYERS, &figures);
}

/* Logs the blow panel's texts, which a secret input cannot change while the panel is open. */
static void
enter_blow_at_table (Twin *twin)
{
  static const char *const texts[] = { "0", "30", "+3", "11-8" };
  AffrayFigureList offer;
  bool is_error;

  affray_blow_request (twin->blow, pick_figure (twin, twin->public_rand, true));
  affray_blow_set_text (twin->blow, texts[g_rand_int (twin->public_rand) % G_N_ELEMENTS (texts)]);

  g_autofree char *preview = affray_blow_describe (twin->blow, &is_error);

  g_assert_true (affray_blow_apply (twin->blow));
  affray_blow_list_offer (twin->blow, AFFRAY_BLOW_OFFER_FALL, &offer);
  g_string_append_printf (twin->signal_log, "[%s, body=%u, armor=%d, offer=%u]", preview,
                          affray_blow_get_body (twin->blow),
                          affray_blow_armor_may_apply (twin->blow), offer.len);
}

/* The secret conditions have the name "prone" too. */
static void
change_condition_at_table (Twin *twin)
{
  GRand *rand = twin->public_rand;
  AffrayFigureList figures = { 1, { pick_figure (twin, rand, true) } };

  g_assert_true (g_rand_boolean (rand)
                     ? affray_session_remove_condition (twin->session, AFFRAY_ROLE_SHARED, &figures,
                                                        "prone", nullptr)
                     : affray_session_add_condition (twin->session, AFFRAY_ROLE_SHARED, &figures,
                                                     g_rand_boolean (rand) ? "prone" : "prone 2r",
                                                     false, nullptr));
}

/* The party's hit points are public, so a member on the board gets only conditions. To make a
 * public condition secret is a public step. */
static void
apply_secret_effect (Twin *twin, AffrayFigureId id, GRand *rand)
{
  const AffrayBattleState *state = affray_session_get_state (twin->session);
  AffrayEffect effect = affray_test_random_effect (state, id, rand);
  const AffrayCondition *replaced =
      effect.kind == AFFRAY_MOVE_CONDITION
          ? affray_figure_data_find_condition (affray_battle_state_get_figure_data (state, id),
                                               effect.name)
          : nullptr;

  effect.secret |= !affray_battle_state_is_in_reserve (state, id);
  if (effect.kind == AFFRAY_MOVE_CONDITION
          ? (replaced != nullptr ? replaced->secret : !effect.remove)
          : affray_battle_state_get_figure_data (state, id)->figure_rules.side == AFFRAY_SIDE_FOES)
    g_assert_true (affray_battle_apply_effects (twin->battle, &effect, 1, nullptr));
}

static void
apply_public_input (Twin *twin)
{
  GRand *rand = twin->public_rand;
  guint done_count = affray_battle_get_n_applied (twin->battle);
  guint last_public = find_public_move (twin, done_count);

  if (affray_session_is_viewing_history (twin->session, AFFRAY_AUDIENCE_TABLE))
    {
      g_action_group_activate_action (get_actions (twin), "present", nullptr);
      return;
    }

  switch (g_rand_int (rand) % 30)
    {
    case 19:
    case 20:
      enter_blow_at_table (twin);
      break;
    case 21:
    case 22:
    case 23:
      change_condition_at_table (twin);
      break;
    case 24:
    case 25:
    case 26:
      affray_battle_undo_public (twin->battle);
      break;
    case 27:
    case 28:
      affray_battle_redo_public (twin->battle);
      break;
    case 29:
      if (affray_session_get_grab_count (twin->session) == 0)
        grab_figure (twin);
      if (affray_session_get_grab_count (twin->session) > 0)
        affray_session_drop_grab (twin->session, affray_session_get_grab (twin->session, 0));
      if (affray_session_get_ruling (twin->session, AFFRAY_ROLE_SHARED,
                                     AFFRAY_RULING_KIND_DEFAULT) != nullptr)
        g_action_group_activate_action (get_actions (twin), "waive", nullptr);
      break;
    case 0:
      g_action_group_change_action_state (get_actions (twin), "attack-type",
                                          g_variant_new_int32 (g_rand_int_range (rand, 1, 5)));
      break;
    case 1:
      g_action_group_change_action_state (get_actions (twin), "ranks",
                                          g_variant_new_uint32 (1 << 4));
      g_action_group_change_action_state (get_actions (twin), "unaware",
                                          g_variant_new_boolean (g_rand_boolean (rand)));
      break;
    case 2:
      affray_battle_set_view_index (twin->battle, done_count);
      add_broos (twin, g_rand_int_range (rand, 1, 3), AFFRAY_LOCATION_BACK);
      break;
    case 3:
      while (last_public > 0 && affray_battle_get_n_applied (twin->battle) >= last_public)
        affray_battle_undo (twin->battle);
      break;
    case 4:
      if (last_public > 0)
        affray_battle_set_view_index (twin->battle, find_public_move (twin, last_public - 1));
      break;
    case 5:
      g_action_group_activate_action (get_actions (twin),
                                      g_rand_boolean (rand) ? "repeat-all" : "pass-stage", nullptr);
      break;
    case 6:
    case 7:
    case 8:
      g_action_group_activate_action (get_actions (twin), "advance", nullptr);
      break;
    case 9:
      select_at_table (twin);
      break;
    case 10:
      g_action_group_activate_action (get_actions (twin), "repeat", nullptr);
      break;
    default:
      if (affray_session_get_grab_count (twin->session) == 0)
        grab_figure (twin);
      else
        affray_session_drop_grab (twin->session, affray_session_get_grab (twin->session, 0));
    }
}

/* Returns: (transfer none) (nullable): a grab that the caller must cancel */
static AffrayGrab *
apply_secret_input (Twin *twin, GRand *rand)
{
  guint done_count = affray_battle_get_n_applied (twin->battle);

  if (affray_session_is_viewing_history (twin->session, AFFRAY_AUDIENCE_TABLE))
    return nullptr;

  affray_battle_set_view_index (twin->battle, done_count);

  AffrayFigureId hidden = pick_figure (twin, rand, false);
  AffrayFigureId visible = pick_figure (twin, rand, true);
  AffrayMove hidden_attack = affray_move_make (AFFRAY_MOVE_ATTACK, hidden, visible);
  g_autoptr (AffrayFigureData) figure_data = affray_figure_data_copy (
      affray_battle_state_get_figure_data (affray_session_get_state (twin->session), visible));

  switch (g_rand_int (rand) % 14)
    {
    case 11:
    case 12:
      apply_secret_effect (twin, visible, rand);
      break;
    case 13:
      if (hidden != AFFRAY_NO_FIGURE)
        apply_secret_effect (twin, hidden, rand);
      break;
    case 0:
      add_broos (twin, 1, AFFRAY_LOCATION_RESERVE);
      break;
    case 1:
      g_assert_false (affray_session_request_move (twin->session, &hidden_attack));
      break;
    case 2:
      return affray_session_begin_grab (twin->session, nullptr, AFFRAY_ROLE_GAME_MASTER, hidden,
                                        AFFRAY_INTENT_DROP);
    case 3:
      affray_battle_set_view_index (twin->battle, find_public_move (twin, done_count));
      break;
    case 4:
      /* To undo a join would also end the redo of the step that placed its figure. */
      if (done_count > 0 && !is_move_public (twin, done_count) &&
          !affray_battle_can_redo_public (twin->battle))
        affray_battle_undo (twin->battle);
      break;
    case 5:
      affray_session_set_selection (twin->session, AFFRAY_ROLE_GAME_MASTER,
                                    &(AffrayFigureList){ 2, { visible, hidden } });
      break;
    case 6:
      affray_session_toggle_selected (twin->session, AFFRAY_ROLE_PLAYERS, hidden);
      affray_session_toggle_selected (twin->session, AFFRAY_ROLE_GAME_MASTER, hidden);
      break;
    default:
      affray_figure_data_set_notes (figure_data, figure_data->notes[0] == '\0' ? "Cursed" : "");
      if (figure_data->figure_rules.side == AFFRAY_SIDE_FOES)
        affray_test_randomize_status (figure_data, rand);
      g_assert_true (affray_battle_edit_figure (twin->battle, visible, figure_data, nullptr));
    }

  return nullptr;
}

static void
assert_tables_equal (Twin *plain, Twin *with_secrets)
{
  g_autofree char *expected = describe_table (plain);

  affray_test_assert_text (describe_table (with_secrets), expected);
}

static void
test_twins (gconstpointer data)
{
  AffrayRuleSetId set = GPOINTER_TO_UINT (data);

  for (guint32 seed = 0; seed < (g_test_thorough () ? THOROUGH_SEED_COUNT : SEED_COUNT); seed++)
    {
      g_auto (Twin) plain = create_twin (set, "Ann,Archer|Wizard", "Ork,Ork,Troll", seed);
      g_auto (Twin) with_secrets = create_twin (set, "Ann,Archer|Wizard|Slinger",
                                                "Ork,Ork,Troll||Ork 7,Troll,Broo,Broo", seed);
      g_autoptr (GRand) secret_rand = g_rand_new_with_seed (~seed);

      g_test_message ("seed %u", seed);

      for (guint i = 0; i < INPUT_COUNT; i++)
        {
          AffrayGrab *hidden_grab = apply_secret_input (&with_secrets, secret_rand);

          assert_tables_equal (&plain, &with_secrets);
          if (hidden_grab != nullptr)
            affray_session_cancel_grab (with_secrets.session, hidden_grab);

          apply_public_input (&plain);
          apply_public_input (&with_secrets);
          assert_tables_equal (&plain, &with_secrets);
        }

      g_assert_cmpuint (affray_battle_get_n_applied (plain.battle), >, 10);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_data_func ("/twins/lines", GUINT_TO_POINTER (AFFRAY_RULE_SET_LINES), test_twins);
  g_test_add_data_func ("/twins/open", GUINT_TO_POINTER (AFFRAY_RULE_SET_OPEN), test_twins);

  return g_test_run ();
}
