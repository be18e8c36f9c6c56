/* The instance structure and helpers that blow.c, blow-options.c and blow-results.c share. */

#pragma once

#include "session/blow.h"

struct _AffrayBlow
{
  GObject parent_instance;

  AffraySession *session;
  AffrayRole role;
  GRand *generator;

  /* What decides the targets */
  AffrayFigureList requested, selection;
  AffrayStrike chosen_strike; /* its actor is %AFFRAY_NO_FIGURE for the first unresolved strike */
  bool is_dismissed;

  /* Derived by affray_blow_update_targets() */
  GArray *strikes;  /* (element-type AffrayStrike) */
  int strike_index; /* -1 for none */
  bool follows_strikes;
  AffrayFigureList targets;

  /* The entry */
  char *text;
  char *rolled_text; /* (nullable): the sign and dice that gave @amount */
  guint amount, d20_roll;
  AffrayHitLocation location;
  bool ignore_armor, secret;
  bool halved[AFFRAY_MAX_FIGURES];

  /* The last attempt to apply it */
  GError *error; /* (nullable) */
  bool has_healed, has_missed, is_applying;
  AffrayFigureList affected;
};

void affray_blow_emit_changed (AffrayBlow *self);
/* Each returns (transfer none). */
AffrayBattleState *affray_blow_get_state (AffrayBlow *self);
const AffrayFigureData *affray_blow_get_figure_data (AffrayBlow *self, AffrayFigureId figure);
/* Armor and hit locations are secret even where the total hit points are public. */
bool affray_blow_shows_secrets (AffrayBlow *self);
/* Resets the text and its options, apart from `secret`. Emits no signal. */
void affray_blow_clear_entry (AffrayBlow *self);
/* Recomputes the strikes and the targets, and emits ::changed. */
void affray_blow_update_targets (AffrayBlow *self);
