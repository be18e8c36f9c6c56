/* AffrayBlock: one drawable element of a page. It holds no Pango or Cairo object, so one thread can
 * lay out a page and another draw it. */

#pragma once

#include "print/picture.h"

#include <pango/pango.h>

typedef enum
{
  AFFRAY_STYLE_TITLE,
  AFFRAY_STYLE_SUBTITLE,
  AFFRAY_STYLE_HEADING,
  AFFRAY_STYLE_STRONG,
  AFFRAY_STYLE_BODY,
  AFFRAY_STYLE_FAINT,
  AFFRAY_STYLE_SMALL,
} AffrayStyle;

typedef enum
{
  AFFRAY_BLOCK_TEXT,  /* one line */
  AFFRAY_BLOCK_TAG,   /* a panel's number, white on black */
  AFFRAY_BLOCK_RULE,  /* its rectangle, in black */
  AFFRAY_BLOCK_GUIDE, /* the same in gray, to write on */
  AFFRAY_BLOCK_FRAME,
  AFFRAY_BLOCK_PICTURE,
  AFFRAY_BLOCK_BOX,  /* a gray outline, to write in */
  AFFRAY_BLOCK_BODY, /* the hit locations of a figure */
  AFFRAY_BLOCK_CORE_RULE,
  AFFRAY_BLOCK_TOKEN,
  AFFRAY_BLOCK_CUT_OUT, /* a token with its name on it */
} AffrayBlockKind;

typedef struct
{
  AffrayBlockKind kind;
  AffrayRect rect;
  double skipped; /* how much of a picture is on earlier pages */
  union
  {
    struct
    {
      char *string; /* (owned) */
      AffrayStyle style;
      bool at_end; /* it is set against the right edge */
      bool right_to_left;
    } text; /* also of a tag */
    AffrayPictureOptions picture_options;
    const AffrayFigureData *figure_data; /* (not owned): the printout's history has it */
  };
} AffrayBlock;

/* Returns: (transfer full) (element-type AffrayBlock): an empty array that owns its blocks */
GArray *affray_block_array_new (void);
void affray_block_paint (const AffrayBlock *self, cairo_t *cr);

/* The height of an %AFFRAY_BLOCK_BODY, which is 0 if @figure_data has no body. */
double affray_block_measure_body (const AffrayFigureData *figure_data);

/* The distance between baselines. */
double affray_style_get_leading (AffrayStyle style);
/* Returns: (transfer full) */
PangoLayout *affray_style_create_layout (AffrayStyle style, const char *text);
