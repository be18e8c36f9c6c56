/* AffrayEffect: the parameters of a damage, heal or condition move. */

#pragma once

#include "model/figure-status.h"

typedef struct
{
  AffrayMoveKind kind; /* %AFFRAY_MOVE_DAMAGE, %AFFRAY_MOVE_HEAL or %AFFRAY_MOVE_CONDITION */
  AffrayFigureId figure;
  bool secret;

  /* Damage and heal */
  AffrayFigureId by; /* the attacker or healer, or %AFFRAY_NO_FIGURE */
  guint amount;      /* before armor; damage of 0 is a miss */
  AffrayHitLocation location;
  bool ignore_armor;

  /* Condition */
  const char *name; /* not owned, except by a move record */
  guint until;      /* the last round in which it holds, or 0 for no end */
  bool remove;
} AffrayEffect;

/* An effect with every other field at its default. */
AffrayEffect affray_effect_make (AffrayMoveKind kind, AffrayFigureId figure);

/* The arithmetic of one damage or heal move. */
typedef struct
{
  guint armor;      /* the armor that applied */
  guint net_damage; /* 0 for healing */
  AffrayHealth total_before, total_after;
  AffrayHealth part_before, part_after;   /* of the location; without one, the same as the total */
  AffrayInjury total_injury, part_injury; /* both are none for a figure without a body */
} AffrayWound;

/* A dry run of the damage or heal @self on @figure_data, for previews and descriptions. */
AffrayWound affray_effect_compute_wound (const AffrayEffect *self,
                                         const AffrayFigureData *figure_data);
/* Modifies @figure_data, which must be a new or copied instance.
 * @is_public: whether a hit counts towards `hit_count` */
void affray_effect_apply (const AffrayEffect *self, AffrayFigureData *figure_data, bool is_public);
