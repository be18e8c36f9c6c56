/* Seeded random input from every role. After each input the battle must survive its file, its party
 * must match it, and nothing for the table may name a secret. `-m thorough` runs more seeds. */

#include "model/diagram.h"
#include "model/effect-commands.h"
#include "model/messages-wounds.h"
#include "model/party.h"
#include "session/blow.h"
#include "session/condition-entry.h"
#include "session/group-moves.h"
#include "session/session-moves.h"
#include "storage/battle-file.h"
#include "storage/figure-json.h"
#include "support/random-status.h"
#include "support/script.h"

#include <string.h>

constexpr guint SEED_COUNT = 6;
constexpr guint THOROUGH_SEED_COUNT = 200;
constexpr guint INPUT_COUNT = 400;
constexpr guint SAVE_INTERVAL = 8;
constexpr guint ROLE_COUNT = AFFRAY_ROLE_PLAYERS + 1;

typedef struct
{
  GRand *rand;
  AffrayBattle *battle;
  AffraySession *session;
  AffrayBlow *blows[ROLE_COUNT];
  AffrayRole role; /* of the current input */

  AffrayBattleRecord *party;
  AffrayBattleState *party_state; /* the state that @party has followed up to */
} Monkey;

#define PICK_ELEMENT(self, array) (array)[g_rand_int ((self)->rand) % G_N_ELEMENTS (array)]

static guint
pick_number (Monkey *self, guint limit)
{
  return g_rand_int (self->rand) % limit;
}

static const AffrayBattleState *
get_state (Monkey *self)
{
  return affray_battle_get_state (self->battle);
}

static AffrayFigureId
pick_figure (Monkey *self)
{
  return (AffrayFigureId) pick_number (self, get_state (self)->figure_table->len);
}

static void
drag_figure (Monkey *self)
{
  AffrayFigureId actor = affray_position_get_actor (get_state (self)->position);
  AffrayFigureId target = pick_figure (self);
  AffrayGrab *grab = affray_session_begin_grab (
      self->session, nullptr, self->role,
      actor != AFFRAY_NO_FIGURE && pick_number (self, 3) > 0 ? actor : pick_figure (self),
      pick_number (self, 2) > 0 ? AFFRAY_INTENT_DROP : pick_number (self, AFFRAY_INTENT_AID + 1));

  if (grab == nullptr)
    return;

  if (affray_session_can_place (self->session, grab) && pick_number (self, 6) == 0)
    affray_session_set_drop_target (
        self->session, grab, (AffrayDropTarget){ AFFRAY_NO_FIGURE, true, AFFRAY_LOCATION_BACK });
  else if (affray_position_is_on_board (get_state (self)->position, target))
    affray_session_set_drop_target (self->session, grab, (AffrayDropTarget){ target });
}

static void
drop_grab (Monkey *self)
{
  if (affray_session_get_grab_count (self->session) == 0)
    drag_figure (self);
  if (affray_session_get_grab_count (self->session) > 0)
    affray_session_drop_grab (self->session, affray_session_get_grab (self->session, 0));
}

static void
activate_action (Monkey *self)
{
  static const char *const names[] = { "advance", "advance",           "repeat",     "repeat-all",
                                       "waive",   "waive-alternative", "pass-stage", "waive",
                                       "unaware", "other-way",         "ambush",     "present",
                                       "present", "resume-here" };
  GActionGroup *actions = G_ACTION_GROUP (affray_session_get_actions (self->session));

  if (pick_number (self, 8) == 0)
    g_action_group_activate_action (
        actions, "attack-type",
        g_variant_new_int32 ((int) pick_number (self, AFFRAY_ATTACK_TYPE_AID + 1)));
  else
    g_action_group_activate_action (actions, PICK_ELEMENT (self, names), nullptr);
}

static void
change_selection (Monkey *self)
{
  AffrayFigureList copies;

  affray_session_list_copies (self->session, pick_figure (self), &copies);
  if (pick_number (self, 2) == 0)
    affray_session_set_selection (self->session, self->role, &copies);
  else
    affray_session_toggle_selected (self->session, self->role, pick_figure (self));
}

static void
move_group (Monkey *self)
{
  static const AffrayMoveKind kinds[] = { AFFRAY_MOVE_PASS,  AFFRAY_MOVE_ESCAPE,
                                          AFFRAY_MOVE_FALL,  AFFRAY_MOVE_DISENGAGE,
                                          AFFRAY_MOVE_PLACE, AFFRAY_MOVE_PLACE };
  AffrayMove move =
      affray_move_make (PICK_ELEMENT (self, kinds), pick_figure (self), AFFRAY_NO_FIGURE);

  if (pick_number (self, 30) == 0)
    affray_session_end_battle (self->session, pick_number (self, AFFRAY_N_SIDES));
  else
    affray_session_request_group_move (self->session, self->role, &move);
}

static void
enter_blow (Monkey *self)
{
  static const char *const texts[] = { "7",    "+3", "2d6+1", "9 ll",   "4 d20",
                                       "3 12", "0",  "1.5",   "+2 head" };
  AffrayBlow *blow = self->blows[self->role];

  if (pick_number (self, 2) == 0)
    affray_blow_request (blow, pick_figure (self));
  affray_blow_step_strike (blow, (int) pick_number (self, 2));
  affray_blow_set_secret (blow, pick_number (self, 3) == 0);
  affray_blow_set_halved (blow, pick_figure (self), true);
  affray_blow_set_text (blow, PICK_ELEMENT (self, texts));

  switch (pick_number (self, 8))
    {
    case 0:
      break;
    case 1:
      affray_blow_dismiss (blow);
      break;
    case 2:
      affray_blow_accept_offer (blow, pick_number (self, AFFRAY_BLOW_OFFER_BRING_BACK + 1));
      break;
    default:
      affray_blow_apply (blow);
    }
}

/* Only "Cursed" is always secret. */
static void
change_condition (Monkey *self)
{
  static const char *const texts[] = { "Prone", "Prone 2r", "Befuddled 1r", "Cursed", "Cursed 2r" };
  const char *text = PICK_ELEMENT (self, texts);
  bool is_curse = g_str_has_prefix (text, "Cursed");
  AffrayFigureList figures;

  affray_blow_list_command_figures (self->blows[self->role], pick_figure (self), &figures);
  if (pick_number (self, 3) == 0)
    (void) affray_session_remove_condition (self->session, self->role, &figures, text, nullptr);
  else if (!is_curse || self->role == AFFRAY_ROLE_GAME_MASTER)
    (void) affray_session_add_condition (self->session, self->role, &figures, text,
                                         is_curse || pick_number (self, 3) == 0, nullptr);
}

static void
edit_figure (Monkey *self)
{
  affray_battle_set_view_index (self->battle, affray_battle_get_n_applied (self->battle));

  AffrayFigureId id = pick_figure (self);
  g_autoptr (AffrayFigureData) figure_data =
      affray_figure_data_copy (affray_battle_state_get_figure_data (get_state (self), id));

  affray_test_randomize_status (figure_data, self->rand);
  g_assert_true (g_rand_boolean (self->rand)
                     ? affray_battle_edit_figure (self->battle, id, figure_data, nullptr)
                     : affray_battle_set_counter (self->battle, id, "MP", 3, nullptr));
}

static void
add_reinforcement (Monkey *self)
{
  g_autoptr (GPtrArray) reinforcements = affray_figure_data_array_new ();
  AffrayFigureData *figure_data = affray_figure_data_new ("Broo", AFFRAY_SIDE_FOES);

  figure_data->line = g_rand_boolean (self->rand) ? AFFRAY_LOCATION_BACK : AFFRAY_LOCATION_RESERVE;
  affray_test_randomize_status (figure_data, self->rand);
  g_ptr_array_add (reinforcements, figure_data);
  if (pick_number (self, 3) == 0)
    g_assert_true (affray_battle_reinforce (self->battle, reinforcements, nullptr));
}

static void
change_history (Monkey *self)
{
  static void (*const commands[]) (AffrayBattle *) = { affray_battle_undo, affray_battle_redo,
                                                       affray_battle_undo_public,
                                                       affray_battle_redo_public };
  guint branch_count = affray_battle_get_branch_count (self->battle);
  guint move_count = affray_battle_get_n_applied (self->battle);

  if (pick_number (self, 20) == 0)
    affray_battle_set_view_index (self->battle, move_count - MIN (move_count, 3));
  else if (branch_count > 0 && pick_number (self, 20) == 0)
    g_assert_true (affray_battle_restore_branch (self->battle, branch_count - 1, nullptr));
  else
    PICK_ELEMENT (self, commands) (self->battle);
}

/* Returns: (transfer full): the position, and the figures as a file would hold them */
static char *
describe_state (const AffrayBattleState *state)
{
  g_autofree char *diagram = affray_diagram_format (state, state->position);
  g_auto (AffrayJsonWriter) writer = { g_string_new (diagram) };

  for (guint id = 0; id < state->figure_table->len; id++)
    {
      const AffrayFigureData *figure_data = state->figure_table->pdata[id];
      g_autofree char *conditions = affray_format_conditions (figure_data, 1, true);

      g_string_append_printf (writer.text, "%s, %u hits, %s ", figure_data->name,
                              figure_data->hit_count, conditions);
      affray_json_open_object (&writer, nullptr, AFFRAY_JSON_INLINE);
      affray_figure_data_write_json (figure_data, nullptr, &writer);
      affray_json_close (&writer);
    }

  return g_strdup (writer.text->str);
}

static void
assert_file_replays_equally (Monkey *self)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayBattleRecord) record = affray_battle_dup_record (self->battle);
  g_autoptr (GBytes) bytes = affray_battle_file_write (record, &error);

  g_assert_no_error (error);

  g_autoptr (AffrayBattleRecord) loaded = affray_battle_file_read (bytes, nullptr);
  g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (loaded);
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (self->battle);
  g_autofree char *expected = describe_state (state);

  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, record->move_records->len);
  for (guint i = 0; i < record->move_records->len; i++)
    g_assert_cmpint (affray_move_record_is_public (loaded->move_records->pdata[i]), ==,
                     affray_move_record_is_public (record->move_records->pdata[i]));
  affray_test_assert_text (describe_state (affray_battle_get_state (battle)), expected);
}

static void
assert_party_follows (Monkey *self)
{
  g_autoptr (AffrayBattleState) old_state = self->party_state;

  self->party_state = affray_battle_dup_latest_state (self->battle);
  affray_party_apply_changes (self->party, old_state->figure_table,
                              self->party_state->figure_table);
  g_assert_false (affray_party_differs_from (self->party, self->party_state->figure_table));
}

/* @text: (nullable) */
static void
assert_text_is_public (Monkey *self, const char *text)
{
  const AffrayBattleState *state = get_state (self);
  AffrayFigureId spy = affray_battle_state_find_figure (state, "spy");

  if (text != nullptr &&
      (strstr (text, "Cursed") != nullptr || strstr (text, "armour") != nullptr ||
       (strstr (text, "Spy") != nullptr && affray_battle_state_is_in_reserve (state, spy))))
    g_error ("The table's text has a secret: %s", text);
}

static void
assert_views_are_valid (Monkey *self)
{
  g_auto (GStrv) completions = affray_session_complete_condition (self->session, "Cu", 1);

  assert_text_is_public (self, completions[0]);
  for (AffrayRole role = 0; role < ROLE_COUNT; role++)
    {
      bool is_error;
      g_autofree char *preview = affray_blow_describe (self->blows[role], &is_error);
      g_auto (AffrayCaptionText) caption = {};

      affray_session_format_caption (self->session, affray_role_get_audience (role), &caption);
      g_assert_nonnull (caption.text);
      if (role == AFFRAY_ROLE_GAME_MASTER)
        continue;

      assert_text_is_public (self, preview);
      assert_text_is_public (self, caption.text);
      assert_text_is_public (self, caption.detail);
    }
}

static void
run_monkey (AffrayRuleSetId set, guint32 seed)
{
  static void (*const inputs[]) (Monkey *) = {
    drag_figure,     drop_grab,       drop_grab,        drop_grab,
    activate_action, activate_action, change_selection, move_group,
    enter_blow,      enter_blow,      change_condition, change_condition,
    edit_figure,     change_history,  change_history,   add_reinforcement,
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (AffrayBattleRecord) record =
      affray_test_set_up (set, "Ann,Bo|Wizard|Spy", "Ork,Ork,Troll|Archer|Ork,Broo,Broo");
  Monkey self = { rand };

  for (guint id = 0; id < record->figures->len; id++)
    affray_test_randomize_status (affray_figure_data_array_unshare (record->figures, id), rand);
  self.battle = affray_battle_new_for_record (record);
  self.session = affray_session_new (self.battle);
  self.party = affray_party_extract (record);
  self.party_state = affray_battle_dup_latest_state (self.battle);
  for (AffrayRole role = 0; role < ROLE_COUNT; role++)
    self.blows[role] = affray_blow_new (self.session, role, g_rand_new_with_seed (seed));

  for (guint i = 1; i <= INPUT_COUNT; i++)
    {
      self.role = g_rand_boolean (rand) ? AFFRAY_ROLE_GAME_MASTER : pick_number (&self, ROLE_COUNT);
      PICK_ELEMENT (&self, inputs) (&self);
      assert_views_are_valid (&self);
      assert_party_follows (&self);
      if (i % SAVE_INTERVAL == 0)
        assert_file_replays_equally (&self);
    }

  g_assert_cmpuint (affray_battle_get_n_applied (self.battle), >, 10);
  for (AffrayRole role = 0; role < ROLE_COUNT; role++)
    g_assert_finalize_object (self.blows[role]);
  affray_battle_state_unref (self.party_state);
  affray_battle_record_free (self.party);
  g_assert_finalize_object (self.session);
  g_assert_finalize_object (self.battle);
}

static void
test_monkey (gconstpointer set)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? THOROUGH_SEED_COUNT : SEED_COUNT); seed++)
    {
      g_test_message ("seed %u", seed);
      run_monkey (GPOINTER_TO_UINT (set), seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_data_func ("/monkey/lines", GUINT_TO_POINTER (AFFRAY_RULE_SET_LINES), test_monkey);
  g_test_add_data_func ("/monkey/open", GUINT_TO_POINTER (AFFRAY_RULE_SET_OPEN), test_monkey);

  return g_test_run ();
}
