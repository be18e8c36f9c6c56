/* AffrayPrintout: a paginated battle, ready to draw on any Cairo surface. Lengths are in points.
 *
 * It may move between threads, but only one may use it at a time. */

#pragma once

#include "model/battle-record.h"
#include "print/progress.h"
#include "scene/scene.h"

#include <cairo.h>

#define AFFRAY_MILLIMETER (72 / 25.4)
constexpr double AFFRAY_PAPER_MARGIN = 36.0;
/* In characters. */
constexpr int AFFRAY_MAX_HEADING_LENGTH = 120;

typedef enum
{
  AFFRAY_LAYOUT_SNAPSHOT,
  AFFRAY_LAYOUT_STORYBOARD,
  AFFRAY_LAYOUT_ENGAGEMENT_SHEET,
  AFFRAY_LAYOUT_PAPER_FIGURES,
  AFFRAY_LAYOUT_RULES_REFERENCE, /* for the record's rule set; nothing else in it is read */
  AFFRAY_LAYOUT_PANEL,           /* one move as a storyboard has it, and nothing around it */
} AffrayLayout;

typedef struct
{
  double width, height;
  AffrayRect area; /* inside the margins */
} AffrayPaper;

typedef struct
{
  AffrayLayout layout;
  AffrayPaper paper;
  bool endless; /* an image: one page, cut to its contents */
  guint move;   /* the viewed state, at which a storyboard ends; 0 is the initial state */
  guint first_round, last_round; /* of a storyboard; 0 for no limit */
  bool include_reserve;          /* paper figures also has tokens for the reserve */
  /* UTF-8, or empty for none. It is inline so that the options can be copied by assignment. */
  char heading[4 * AFFRAY_MAX_HEADING_LENGTH + sizeof "…"];
} AffrayPrintOptions;

/* Stores @text on one line, ellipsized after %AFFRAY_MAX_HEADING_LENGTH characters. */
void affray_print_options_set_heading (AffrayPrintOptions *self, const char *text);
/* Returns: (transfer full): a name for the file, its metadata and the print job. It is made of
 *   the layout and the heading, and never of the battle's title. */
char *affray_print_options_dup_name (const AffrayPrintOptions *self, AffrayRuleSetId rule_set);

#define AFFRAY_PRINT_ERROR (affray_print_error_quark ())

typedef enum
{
  AFFRAY_PRINT_ERROR_RANGE, /* the battle has no such move or round */
  AFFRAY_PRINT_ERROR_SIZE,  /* the paper is too small, or an image too large */
  AFFRAY_PRINT_ERROR_FAILED,
} AffrayPrintError;

GQuark affray_print_error_quark (void);

/* A paper size with the default margins. */
AffrayPaper affray_paper_make (double width, double height);

typedef struct _AffrayPrintout AffrayPrintout;

/* @progress: (nullable)
 * @error: %AFFRAY_PRINT_ERROR, %AFFRAY_BATTLE_ERROR_REFUSED for a move up to the one shown, or
 *   %G_IO_ERROR_CANCELLED
 * Returns: (transfer full) (nullable): at least one page */
[[nodiscard]] AffrayPrintout *affray_printout_new (const AffrayBattleRecord *record,
                                                   const AffrayPrintOptions *options,
                                                   AffrayProgress *progress, GError **error);
void affray_printout_free (AffrayPrintout *self);

/* Returns: (transfer none): as affray_print_options_dup_name() */
const char *affray_printout_get_title (const AffrayPrintout *self);
guint affray_printout_get_n_pages (const AffrayPrintout *self);
AffrayRect affray_printout_get_bounds (const AffrayPrintout *self);

/* Draws a page, counted from 0, without painting a background. */
void affray_printout_draw_page (AffrayPrintout *self, cairo_t *cr, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayPrintout, affray_printout_free)
