#include "storage/keywords.h"

#include "model/health-display.h"

const char *const affray_side_keywords[] = {
  [AFFRAY_SIDE_PARTY] = "party",
  [AFFRAY_SIDE_FOES] = "foes",
  nullptr,
};

const char *const affray_line_keywords[] = {
  [AFFRAY_LOCATION_FRONT] = "front",
  [AFFRAY_LOCATION_BACK] = "back",
  [AFFRAY_LOCATION_RESERVE] = "reserve",
  nullptr,
};

const char *const affray_board_line_keywords[] = {
  [AFFRAY_LOCATION_FRONT] = "front",
  [AFFRAY_LOCATION_BACK] = "back",
  nullptr,
};

const char *const affray_order_keywords[] = {
  [AFFRAY_ORDER_ENGAGEMENT] = "engagement",
  [AFFRAY_ORDER_STRIKE_RANK] = "strike-rank",
  nullptr,
};

const char *const affray_size_keywords[] = {
  [AFFRAY_SIZE_MEDIUM] = "medium",
  [AFFRAY_SIZE_SMALL] = "small",
  [AFFRAY_SIZE_LARGE] = "large",
  [AFFRAY_SIZE_HUGE] = "huge",
  nullptr,
};

const char *const affray_body_keywords[] = {
  [AFFRAY_BODY_NONE] = "",
  [AFFRAY_BODY_HUMANOID] = "humanoid",
  [AFFRAY_BODY_WINGED_HUMANOID] = "winged-humanoid",
  [AFFRAY_BODY_FOUR_LEGGED] = "four-legged",
  [AFFRAY_BODY_CENTAUR] = "centaur",
  [AFFRAY_BODY_SERPENT] = "serpent",
  [AFFRAY_BODY_DRAGON] = "dragon",
  nullptr,
};

const char *const affray_hit_location_keywords[] = {
  [AFFRAY_HIT_LOCATION_NONE] = "",
  [AFFRAY_HIT_LOCATION_RIGHT_LEG] = "right-leg",
  [AFFRAY_HIT_LOCATION_LEFT_LEG] = "left-leg",
  [AFFRAY_HIT_LOCATION_RIGHT_HIND_LEG] = "right-hind-leg",
  [AFFRAY_HIT_LOCATION_LEFT_HIND_LEG] = "left-hind-leg",
  [AFFRAY_HIT_LOCATION_RIGHT_FORELEG] = "right-foreleg",
  [AFFRAY_HIT_LOCATION_LEFT_FORELEG] = "left-foreleg",
  [AFFRAY_HIT_LOCATION_RIGHT_ARM] = "right-arm",
  [AFFRAY_HIT_LOCATION_LEFT_ARM] = "left-arm",
  [AFFRAY_HIT_LOCATION_RIGHT_WING] = "right-wing",
  [AFFRAY_HIT_LOCATION_LEFT_WING] = "left-wing",
  [AFFRAY_HIT_LOCATION_TAIL] = "tail",
  [AFFRAY_HIT_LOCATION_ABDOMEN] = "abdomen",
  [AFFRAY_HIT_LOCATION_CHEST] = "chest",
  [AFFRAY_HIT_LOCATION_HINDQUARTER] = "hindquarter",
  [AFFRAY_HIT_LOCATION_FOREQUARTER] = "forequarter",
  [AFFRAY_HIT_LOCATION_BODY] = "body",
  [AFFRAY_HIT_LOCATION_HEAD] = "head",
  nullptr,
};

const char *const affray_health_display_keywords[] = {
  [AFFRAY_HEALTH_DISPLAY_NONE] = "none",
  [AFFRAY_HEALTH_DISPLAY_BANDS] = "bands",
  [AFFRAY_HEALTH_DISPLAY_EXACT] = "exact",
  nullptr,
};

const char *const affray_move_keywords[] = {
  [AFFRAY_MOVE_ATTACK] = "attack",
  [AFFRAY_MOVE_SHOOT] = "shoot",
  [AFFRAY_MOVE_SWITCH] = "switch",
  [AFFRAY_MOVE_PASS] = "pass",
  [AFFRAY_MOVE_ESCAPE] = "escape",
  [AFFRAY_MOVE_FALL] = "fall",
  [AFFRAY_MOVE_PLACE] = "place",
  [AFFRAY_MOVE_INITIATIVE] = "initiative",
  [AFFRAY_MOVE_AID] = "aid",
  [AFFRAY_MOVE_DISENGAGE] = "disengage",
  [AFFRAY_MOVE_RESOLVE] = "resolve",
  [AFFRAY_MOVE_JOIN] = "join",
  [AFFRAY_MOVE_EDIT] = "edit",
  [AFFRAY_MOVE_RULES] = "rules",
  [AFFRAY_MOVE_NOTE] = "note",
  [AFFRAY_MOVE_DAMAGE] = "damage",
  [AFFRAY_MOVE_HEAL] = "heal",
  [AFFRAY_MOVE_CONDITION] = "condition",
  nullptr,
};

const char *const affray_stage_keywords[] = {
  [AFFRAY_STAGE_PARTY_FRONT] = "party-front",
  [AFFRAY_STAGE_FOES_FRONT] = "foes-front",
  [AFFRAY_STAGE_PARTY_BACK] = "party-back",
  [AFFRAY_STAGE_FOES_BACK] = "foes-back",
  [AFFRAY_STAGE_PARTY_CHOOSE] = "party-choose",
  [AFFRAY_STAGE_FOES_CHOOSE] = "foes-choose",
  [AFFRAY_STAGE_RESOLVE] = "resolve",
  [AFFRAY_STAGE_OVER] = "over",
  nullptr,
};

const char *const affray_refusal_keywords[] = {
  [AFFRAY_REFUSAL_NONE] = "none",
  [AFFRAY_REFUSAL_NOT_IN_THESE_RULES] = "not-in-these-rules",
  [AFFRAY_REFUSAL_BATTLE_OVER] = "battle-over",
  [AFFRAY_REFUSAL_NOT_ON_BOARD] = "not-on-board",
  [AFFRAY_REFUSAL_ALREADY_ON_BOARD] = "already-on-board",
  [AFFRAY_REFUSAL_WRONG_SIDE] = "wrong-side",
  [AFFRAY_REFUSAL_ENGAGED_ELSEWHERE] = "engaged-elsewhere",
  [AFFRAY_REFUSAL_OUT_OF_REACH] = "out-of-reach",
  [AFFRAY_REFUSAL_BOTH_ENGAGED] = "both-engaged",
  [AFFRAY_REFUSAL_ROUND_UNDER_WAY] = "round-under-way",
  [AFFRAY_REFUSAL_STILL_CHOOSING] = "still-choosing",
  [AFFRAY_REFUSAL_CHOOSING_IS_OVER] = "choosing-is-over",
  [AFFRAY_REFUSAL_ALREADY_ENGAGED] = "already-engaged",
  [AFFRAY_REFUSAL_WOULD_TANGLE] = "would-tangle",
  [AFFRAY_REFUSAL_TOO_MANY_OPPONENTS] = "too-many-opponents",
  [AFFRAY_REFUSAL_LINE_FULL] = "line-full",
  [AFFRAY_REFUSAL_NOT_YOUR_TURN] = "not-your-turn",
  nullptr,
};

int
affray_keyword_find (const char *const *keywords, const char *word)
{
  for (int i = 0; keywords[i] != nullptr; i++)
    if (g_str_equal (keywords[i], word))
      return i;

  return -1;
}
