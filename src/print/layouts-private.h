/* The layouts. Each builds block columns and adds them to the paginator. */

#pragma once

#include "print/paginator.h"
#include "print/printout.h"

typedef struct
{
  const AffrayPrintOptions *options;
  AffrayHistory *history;   /* it ends at the viewed state */
  AffrayBattleState *state; /* the last state of the history */
  const char *heading;      /* may be empty */
  AffrayPaginator *paginator;
  GPtrArray *histories;     /* (element-type AffrayHistory): keeps those that pictures refer to */
  AffrayProgress *progress; /* (nullable) */
} AffrayPrintJob;

void affray_layout_add_snapshot (AffrayPrintJob *job);
[[nodiscard]] bool affray_layout_add_storyboard (AffrayPrintJob *job, GError **error);
[[nodiscard]] bool affray_layout_add_panel (AffrayPrintJob *job, GError **error);
[[nodiscard]] bool affray_layout_add_engagement_sheet (AffrayPrintJob *job, GError **error);
void affray_layout_add_paper_figures (AffrayPrintJob *job);
void affray_layout_add_reference (AffrayPrintJob *job);
