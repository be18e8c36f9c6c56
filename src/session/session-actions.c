/* The actions that session.h lists. */

#include "session/session-private.h"

#include "model/commands.h"

AffrayMove
affray_session_get_advance_move (AffraySession *self)
{
  AffrayFigureId actor = affray_position_get_actor (affray_session_get_position (self));

  return affray_move_make (actor == AFFRAY_NO_FIGURE ? AFFRAY_MOVE_RESOLVE : AFFRAY_MOVE_PASS,
                           actor, AFFRAY_NO_FIGURE);
}

static AffrayMove
make_initiative_move (bool ambush)
{
  AffrayMove move = affray_move_make (AFFRAY_MOVE_INITIATIVE, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);

  move.side = ambush ? AFFRAY_SIDE_FOES : AFFRAY_SIDE_PARTY;

  return move;
}

/* A step of several moves does not emit ::move-requested, so it is unavailable in a lesson. */
static bool
accepts_compound_steps (AffraySession *self)
{
  return affray_session_accepts_moves (self) && self->caption == nullptr;
}

bool
affray_session_can_repeat (AffraySession *self, AffrayFigureId figure)
{
  g_autoptr (GPtrArray) move_records = nullptr;
  AffrayMove attack;

  if (figure == AFFRAY_NO_FIGURE || !accepts_compound_steps (self))
    return false;

  if (affray_session_find_repeated_attack (self, figure, &attack))
    return true;

  move_records = affray_battle_list_repeats (self->battle, figure);

  return move_records->len > 0;
}

void
affray_session_repeat_choice (AffraySession *self, AffrayFigureId figure)
{
  g_autoptr (GPtrArray) move_records = affray_battle_list_repeats (self->battle, figure);
  g_autoptr (GError) error = nullptr;
  AffrayMove attack;

  if (affray_session_find_repeated_attack (self, figure, &attack))
    {
      affray_session_request_move (self, &attack);
      return;
    }

  if (!affray_battle_commit (self->battle, move_records, &error))
    affray_session_set_secret_error (self, error->message);
}

static void
activate_advance (GSimpleAction *, GVariant *, gpointer self)
{
  AffrayMove move = affray_session_get_advance_move (self);

  affray_session_request_move (self, &move);
}

static void
activate_repeat (GSimpleAction *, GVariant *, gpointer self)
{
  affray_session_repeat_choice (self,
                                affray_position_get_actor (affray_session_get_position (self)));
}

static void
activate_repeat_all (GSimpleAction *, GVariant *, gpointer self)
{
  affray_session_repeat_choice (self, AFFRAY_NO_FIGURE);
}

static void
activate_pass_stage (GSimpleAction *, GVariant *, gpointer self)
{
  affray_session_pass_stage (self);
}

static void
play_ruling (AffraySession *self, AffrayRulingKind kind)
{
  /* Playing the moves clears the error that owns them. */
  g_autoptr (GArray) moves = g_array_ref (affray_session_get_error (self)->rulings[kind]);

  affray_session_play_moves (self, (const AffrayMove *) moves->data, moves->len);
}

static void
activate_waive (GSimpleAction *, GVariant *, gpointer self)
{
  play_ruling (self, AFFRAY_RULING_KIND_DEFAULT);
}

static void
activate_waive_alternative (GSimpleAction *, GVariant *, gpointer self)
{
  play_ruling (self, AFFRAY_RULING_KIND_ALTERNATIVE);
}

static void
activate_present (GSimpleAction *, GVariant *, gpointer self)
{
  affray_session_show_present (self);
}

static void
activate_resume_here (GSimpleAction *, GVariant *, gpointer self)
{
  affray_battle_undo_to_view_index (affray_session_get_battle (self));
}

static void
change_ambush (GSimpleAction *, GVariant *value, gpointer self)
{
  AffrayMove move = make_initiative_move (g_variant_get_boolean (value));

  if (move.side != affray_position_get_initiative (affray_session_get_position (self)))
    affray_session_request_move (self, &move);
}

static void
on_choice_options_changed (AffraySession *self)
{
  affray_session_revalidate_grabs (self, affray_session_get_position (self));
  affray_session_emit_changed (self);
}

static void
change_attack_type (GSimpleAction *, GVariant *value, gpointer data)
{
  AffraySession *self = data;

  self->selected_attack_type =
      CLAMP (g_variant_get_int32 (value), AFFRAY_ATTACK_TYPE_MELEE, AFFRAY_ATTACK_TYPE_AID);
  self->unaware = self->unaware && self->selected_attack_type != AFFRAY_ATTACK_TYPE_MELEE &&
                  self->selected_attack_type != AFFRAY_ATTACK_TYPE_AID;
  self->inverts_split = false;
  on_choice_options_changed (self);
}

static void
change_unaware (GSimpleAction *, GVariant *value, gpointer data)
{
  AffraySession *self = data;

  self->unaware = g_variant_get_boolean (value);
  if (self->unaware)
    self->selected_attack_type = CLAMP (affray_session_get_displayed_attack_type (self),
                                        AFFRAY_ATTACK_TYPE_MISSILE, AFFRAY_ATTACK_TYPE_SPELL);
  on_choice_options_changed (self);
}

static void
change_ranks (GSimpleAction *, GVariant *value, gpointer data)
{
  constexpr guint ALL_RANKS = (2u << AFFRAY_MAX_STRIKE_RANK) - 2;
  AffraySession *self = data;
  AffrayRankSet ranks = g_variant_get_uint32 (value) & ALL_RANKS;

  if ((guint) __builtin_popcount (ranks) <= AFFRAY_MAX_RANKS_PER_MOVE)
    self->ranks = ranks;
  on_choice_options_changed (self);
}

static void
activate_other_way (GSimpleAction *, GVariant *, gpointer data)
{
  AffraySession *self = data;

  self->inverts_split = !self->inverts_split;
  on_choice_options_changed (self);
}

void
affray_session_add_actions (AffraySession *self)
{
  static const GActionEntry entries[] = {
    { "advance", activate_advance },
    { "repeat", activate_repeat },
    { "repeat-all", activate_repeat_all },
    { "pass-stage", activate_pass_stage },
    { "waive", activate_waive },
    { "waive-alternative", activate_waive_alternative },
    { "other-way", activate_other_way },
    { "present", activate_present },
    { "resume-here", activate_resume_here },
    { "ambush", nullptr, nullptr, "false", change_ambush },
    { "core-rule", nullptr, nullptr, "false" },
    { "explain-turn-track" },
    { "attack-type", nullptr, "i", "1", change_attack_type },
    { "unaware", nullptr, nullptr, "false", change_unaware },
    { "ranks", nullptr, "u", "uint32 0", change_ranks },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}

/* @state: (nullable) (transfer floating) */
static void
update_action (AffraySession *self, const char *name, bool enabled, GVariant *state)
{
  GSimpleAction *action =
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));

  g_simple_action_set_enabled (action, enabled);
  if (state != nullptr)
    g_simple_action_set_state (action, state);
}

void
affray_session_update_actions (AffraySession *self)
{
  const AffrayPosition *position = affray_session_get_position (self);
  AffrayMove advance_move = affray_session_get_advance_move (self);
  AffrayMove ambush = make_initiative_move (true);
  bool accepts_moves = affray_session_accepts_moves (self);
  bool is_viewing_history =
      self->mode == AFFRAY_SESSION_MODE_MOVE && affray_battle_is_viewing_history (self->battle);
  GArray *const *rulings = affray_session_get_error (self)->rulings;
  bool can_overrule = accepts_moves && self->allow_gm_commands;
  bool can_repeat = self->allow_gm_commands &&
                    affray_session_can_repeat (self, affray_position_get_actor (position));
  bool can_attack = accepts_moves && affray_position_get_stage (position) != AFFRAY_STAGE_OVER;
  bool is_choosing = accepts_moves && affray_rules_accepts_choices (position);

  update_action (self, "advance",
                 accepts_moves && !affray_session_hides_mark (self, AFFRAY_MARK_TURN) &&
                     affray_session_is_move_legal (self, &advance_move),
                 nullptr);
  update_action (self, "repeat", can_repeat, nullptr);
  update_action (self, "repeat-all",
                 is_choosing && self->allow_gm_commands && accepts_compound_steps (self) &&
                     affray_battle_can_repeat_all (self->battle),
                 nullptr);
  update_action (self, "pass-stage",
                 advance_move.kind == AFFRAY_MOVE_PASS && self->allow_gm_commands &&
                     accepts_compound_steps (self) &&
                     affray_session_is_move_legal (self, &advance_move),
                 nullptr);
  update_action (self, "waive", can_overrule && rulings[AFFRAY_RULING_KIND_DEFAULT] != nullptr,
                 nullptr);
  update_action (self, "waive-alternative",
                 can_overrule && rulings[AFFRAY_RULING_KIND_ALTERNATIVE] != nullptr, nullptr);
  update_action (self, "other-way",
                 affray_session_get_split_offer (self) != AFFRAY_SPLIT_OFFER_NONE, nullptr);
  update_action (self, "present", is_viewing_history, nullptr);
  update_action (self, "resume-here", is_viewing_history, nullptr);
  update_action (
      self, "ambush", can_overrule && affray_session_is_move_legal (self, &ambush),
      g_variant_new_boolean (affray_position_get_initiative (position) == AFFRAY_SIDE_FOES));
  update_action (self, "attack-type", can_attack,
                 g_variant_new_int32 (can_attack ? affray_session_get_displayed_attack_type (self)
                                                 : AFFRAY_ATTACK_TYPE_NONE));
  update_action (self, "unaware", is_choosing, g_variant_new_boolean (self->unaware));
  update_action (self, "ranks", is_choosing, g_variant_new_uint32 (self->ranks));
}
