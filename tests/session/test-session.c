/* Roles, grabs, drop targets, refusals and the options of a choice. */

#include "fixture.h"
#include "session/session-moves.h"

#include <string.h>

constexpr AffrayAudience TABLE = AFFRAY_AUDIENCE_TABLE;
constexpr AffrayAudience GAME_MASTER = AFFRAY_AUDIENCE_GAME_MASTER;

static AffrayGrab *
begin_grab (AffraySession *session, AffrayRole role, const char *id)
{
  return affray_session_begin_grab (session, nullptr, role, find_figure (session, id),
                                    AFFRAY_INTENT_DROP);
}

static AffrayGrab *
hover_figure (AffraySession *session, const char *id, const char *target_id)
{
  AffrayGrab *grab = begin_grab (session, AFFRAY_ROLE_PLAYERS, id);

  affray_session_set_drop_target (session, grab,
                                  (AffrayDropTarget){ find_figure (session, target_id) });

  return grab;
}

/* Returns: the move that was played */
static AffrayMove
drop_figure (AffraySession *session, const char *id, const char *target_id)
{
  AffrayBattle *battle = affray_session_get_battle (session);
  guint done_count = affray_battle_get_n_applied (battle);

  affray_session_drop_grab (session, hover_figure (session, id, target_id));
  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, done_count + 1);

  return affray_history_get_move_record (affray_battle_get_history (battle), done_count + 1)->move;
}

static AffrayAttackType
drop_and_get_attack_type (AffraySession *session, const char *id, const char *target_id)
{
  AffrayMove move = drop_figure (session, id, target_id);

  return affray_move_get_attack_type (&move);
}

static bool
request_move (AffraySession *session, AffrayRole role, const char *words)
{
  AffrayMove move = affray_test_parse_move (affray_session_get_battle (session), words);

  return affray_session_request_move_for_role (session, role, &move);
}

static void
damage_figure (AffraySession *session, const char *id)
{
  affray_test_edit_hit_points (affray_session_get_battle (session), find_figure (session, id), 1);
}

static GActionGroup *
get_actions (AffraySession *session)
{
  return G_ACTION_GROUP (affray_session_get_actions (session));
}

static AffrayAttackType
get_displayed_attack_type (AffraySession *session)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (get_actions (session), "attack-type");

  return g_variant_get_int32 (state);
}

static AffrayCaptionStyle
get_caption_style (AffraySession *session, AffrayAudience audience)
{
  g_auto (AffrayCaptionText) caption = {};

  affray_session_format_caption (session, audience, &caption);

  return caption.style;
}

static bool
caption_contains (AffraySession *session, AffrayAudience audience, const char *expected)
{
  g_auto (AffrayCaptionText) caption = {};

  affray_session_format_caption (session, audience, &caption);

  return strstr (caption.text, expected) != nullptr ||
         (caption.detail != nullptr && strstr (caption.detail, expected) != nullptr);
}

static void
test_roles_limit_moves_and_grabs (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo", "Ork,Rat||Troll");

  g_assert_false (request_move (session, AFFRAY_ROLE_PLAYERS, "fall rat"));
  g_assert_false (request_move (session, AFFRAY_ROLE_PLAYERS, "attack ork ann waive"));
  g_assert_false (request_move (session, AFFRAY_ROLE_SHARED, "place troll"));
  g_assert_null (begin_grab (session, AFFRAY_ROLE_SHARED, "troll"));
  g_assert_null (affray_session_get_refused_move (session));

  g_assert_true (request_move (session, AFFRAY_ROLE_PLAYERS, "attack ann ork"));
  g_assert_true (request_move (session, AFFRAY_ROLE_SHARED, "fall rat"));
  g_assert_true (request_move (session, AFFRAY_ROLE_GAME_MASTER, "place troll"));
  g_assert_false (
      affray_session_can_place (session, begin_grab (session, AFFRAY_ROLE_PLAYERS, "bo")));

  affray_session_set_allow_gm_commands (session, false);
  g_assert_false (request_move (session, AFFRAY_ROLE_GAME_MASTER, "fall ork"));
}

static void
test_grab_lifetime (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy", "Ork,Rat");
  AffrayBattle *battle = affray_session_get_battle (session);
  AffrayGrab *grab = hover_figure (session, "bo", "rat");

  g_assert_null (begin_grab (session, AFFRAY_ROLE_GAME_MASTER, "bo"));
  g_assert_cmpint (grab->refused.validation.refusal, ==, AFFRAY_REFUSAL_NOT_YOUR_TURN);

  affray_test_play (battle, "attack ann ork");
  g_assert_nonnull (grab->preview);
  g_assert_true (caption_contains (session, TABLE, "Bo engages Rat"));

  damage_figure (session, "ork");
  affray_battle_undo (battle);
  g_assert_cmpuint (affray_session_get_grab_count (session), ==, 1);

  affray_test_play (battle, "fall rat");
  g_assert_cmpint (grab->drop_target.target, ==, AFFRAY_NO_FIGURE);

  affray_battle_undo (battle);
  g_assert_cmpuint (affray_session_get_grab_count (session), ==, 0);
}

static void
test_resolve_drop_targets (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_OPEN, "Ann,Bo", "Ork,Rat||Troll");

  drop_figure (session, "ann", "ork");

  g_autoptr (AffrayScene) scene =
      affray_scene_new (affray_session_get_state (session), nullptr,
                        &(AffraySceneOptions){
                            .width = 1000, .height = 700, .audience = GAME_MASTER, .slots = true });
  const AffrayGrab *grab = begin_grab (session, AFFRAY_ROLE_GAME_MASTER, "bo");
  /* The figure under the pointer, and the expected target. */
  const char *const cases[][2] = { { "rat", "rat" }, { "ann", "ork" }, { "bo" }, { "troll" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      AffrayFigureId id = find_figure (session, cases[i][0]);
      AffrayFigureId expected =
          cases[i][1] != nullptr ? find_figure (session, cases[i][1]) : AFFRAY_NO_FIGURE;

      g_assert_cmpint (
          affray_session_resolve_point (session, scene, grab, scene->figures[id].center).target, ==,
          expected);
      g_assert_cmpint (
          affray_session_resolve_target (session, scene, grab, (AffrayDropTarget){ id }).target, ==,
          expected);
    }

  grab = begin_grab (session, AFFRAY_ROLE_GAME_MASTER, "troll");
  g_assert_true (
      affray_session_resolve_point (session, scene, grab, (AffrayPoint){ 500, 200 }).at_slot);
}

static void
test_refusal_survives_secret_steps (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo", "Ork||Troll");

  g_assert_false (request_move (session, AFFRAY_ROLE_PLAYERS, "attack bo ork"));
  g_assert_false (affray_session_offers_refusal (session, AFFRAY_ROLE_PLAYERS));
  g_assert_true (affray_session_offers_refusal (session, AFFRAY_ROLE_GAME_MASTER));

  damage_figure (session, "ork");
  g_assert_cmpint (get_caption_style (session, TABLE), ==, AFFRAY_CAPTION_STYLE_REFUSED);
  g_assert_true (caption_contains (session, GAME_MASTER, "Ork loses"));
  g_assert_true (affray_session_offers_refusal (session, AFFRAY_ROLE_SHARED));
  g_assert_false (affray_session_offers_refusal (session, AFFRAY_ROLE_GAME_MASTER));

  g_assert_false (request_move (session, AFFRAY_ROLE_GAME_MASTER, "attack troll ann"));
  g_assert_true (caption_contains (session, GAME_MASTER, "Troll"));
  g_assert_false (caption_contains (session, TABLE, "Troll"));
  g_assert_cmpint (get_caption_style (session, TABLE), ==, AFFRAY_CAPTION_STYLE_REFUSED);
  g_assert_false (affray_session_offers_refusal (session, AFFRAY_ROLE_SHARED));

  /* The party's hit points are public. */
  damage_figure (session, "ann");
  g_assert_cmpint (get_caption_style (session, TABLE), ==, AFFRAY_CAPTION_STYLE_PLAIN);
}

static void
test_table_ignores_secret_history (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo", "Ork");
  AffrayBattle *battle = affray_session_get_battle (session);

  drop_figure (session, "ann", "ork");
  damage_figure (session, "ork");
  affray_battle_set_view_index (battle, 1);
  g_assert_true (caption_contains (session, GAME_MASTER, "earlier moment"));
  g_assert_false (caption_contains (session, TABLE, "earlier moment"));

  affray_battle_set_health_displays (
      battle,
      (AffrayHealthDisplays){ { AFFRAY_HEALTH_DISPLAY_EXACT, AFFRAY_HEALTH_DISPLAY_EXACT } });
  g_assert_true (caption_contains (session, TABLE, "earlier moment"));
  g_assert_false (affray_session_accepts_moves (session));
  affray_battle_set_health_displays (battle, AFFRAY_DEFAULT_HEALTH_DISPLAYS);

  drop_figure (session, "bo", "ork");
  g_assert_false (affray_battle_is_viewing_history (battle));
  g_assert_cmpuint (affray_test_get_figure_data (battle, "ork")->hit_points, ==, 9);
}

static void
count_public_animation (guint *count, const AffrayAnimationRequest *request)
{
  g_assert_true (request->secret || request->transition != nullptr);
  *count += !request->secret;
}

static void
test_commit_from_secret_history_is_animated (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo", "Ork");
  AffrayBattle *battle = affray_session_get_battle (session);
  AffrayMove attack = affray_test_parse_move (battle, "attack bo ork");
  guint animation_count = 0;

  drop_figure (session, "ann", "ork");
  damage_figure (session, "ork");
  affray_battle_set_view_index (battle, 1);
  g_signal_connect_swapped (session, "state-changed", G_CALLBACK (count_public_animation),
                            &animation_count);

  g_assert_true (affray_battle_play_moves (battle, &attack, 1, nullptr));
  g_assert_cmpuint (animation_count, ==, 1);
}

static void
test_expects_choice (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_OPEN, "Ann,Bo", "Ork,Rat");
  AffrayBattle *battle = affray_session_get_battle (session);

  g_assert_true (affray_session_expects_choice (session));
  affray_test_play (battle, "attack ann ork, attack bo rat");
  g_assert_false (affray_session_expects_choice (session));
  affray_test_play (battle, "resolve, resolve");
  g_assert_true (affray_session_expects_choice (session));
  affray_test_play (battle, "fall ork, fall rat");
  g_assert_false (affray_session_expects_choice (session));
}

static void
test_attack_type_belongs_to_figure (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_OPEN, "Ann,Warrior,Archer,Wizard", "Rat,Bat,Wolf,Boar");

  g_action_group_change_action_state (get_actions (session), "attack-type",
                                      g_variant_new_int32 (AFFRAY_ATTACK_TYPE_SPELL));
  g_assert_cmpint (drop_and_get_attack_type (session, "ann", "rat"), ==, AFFRAY_ATTACK_TYPE_SPELL);
  g_assert_cmpint (get_displayed_attack_type (session), ==, AFFRAY_ATTACK_TYPE_MELEE);
  g_assert_cmpint (drop_and_get_attack_type (session, "warrior", "bat"), ==,
                   AFFRAY_ATTACK_TYPE_MELEE);
  g_assert_cmpint (get_displayed_attack_type (session), ==, AFFRAY_ATTACK_TYPE_MISSILE);

  /* The choice bar follows a grabbed figure. */
  AffrayGrab *grab = begin_grab (session, AFFRAY_ROLE_PLAYERS, "warrior");
  g_assert_cmpint (get_displayed_attack_type (session), ==, AFFRAY_ATTACK_TYPE_MELEE);
  affray_session_cancel_grab (session, grab);
  g_assert_cmpint (get_displayed_attack_type (session), ==, AFFRAY_ATTACK_TYPE_MISSILE);

  g_assert_cmpint (drop_and_get_attack_type (session, "archer", "wolf"), ==,
                   AFFRAY_ATTACK_TYPE_MISSILE);
  g_assert_cmpint (drop_and_get_attack_type (session, "wizard", "boar"), ==,
                   AFFRAY_ATTACK_TYPE_SPELL);

  affray_test_play (affray_session_get_battle (session), "resolve, resolve, resolve, resolve");
  g_assert_cmpint (get_displayed_attack_type (session), ==, AFFRAY_ATTACK_TYPE_SPELL);

  /* A lesson assumes melee. */
  affray_session_set_caption (session, "Attack.", AFFRAY_CAPTION_STYLE_PLAIN);
  g_assert_cmpint (get_displayed_attack_type (session), ==, AFFRAY_ATTACK_TYPE_MELEE);
}

static void
test_battle_lines_ignore_emblem (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Wizard", "Ork");

  g_assert_cmpint (drop_and_get_attack_type (session, "wizard", "ork"), ==,
                   AFFRAY_ATTACK_TYPE_MELEE);
}

static void
test_options_apply_to_one_choice (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_OPEN, "Ann,Bo", "Ork,Rat");

  g_action_group_change_action_state (get_actions (session), "unaware",
                                      g_variant_new_boolean (true));
  g_action_group_change_action_state (get_actions (session), "ranks",
                                      g_variant_new_uint32 (1 << 3));
  damage_figure (session, "ork");

  AffrayMove move = drop_figure (session, "ann", "ork");
  g_assert_true (move.kind == AFFRAY_MOVE_SHOOT && move.unaware && move.rank == 3);

  move = drop_figure (session, "bo", "rat");
  g_assert_true (move.kind == AFFRAY_MOVE_ATTACK && !move.unaware && move.rank == 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/session/roles-limit-moves-and-grabs", test_roles_limit_moves_and_grabs);
  g_test_add_func ("/session/grab-lifetime", test_grab_lifetime);
  g_test_add_func ("/session/resolve-drop-targets", test_resolve_drop_targets);
  g_test_add_func ("/session/refusal-survives-secret-steps", test_refusal_survives_secret_steps);
  g_test_add_func ("/session/table-ignores-secret-history", test_table_ignores_secret_history);
  g_test_add_func ("/session/attack-type-belongs-to-figure", test_attack_type_belongs_to_figure);
  g_test_add_func ("/session/battle-lines-ignore-emblem", test_battle_lines_ignore_emblem);
  g_test_add_func ("/session/options-apply-to-one-choice", test_options_apply_to_one_choice);
  g_test_add_func ("/session/commit-from-secret-history",
                   test_commit_from_secret_history_is_animated);
  g_test_add_func ("/session/expects-choice", test_expects_choice);

  return g_test_run ();
}
