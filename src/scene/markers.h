/* AffrayMarkers: what a lesson adds to a board, and what it leaves out. */

#pragma once

#include "scene/arrow.h"

constexpr guint AFFRAY_MAX_CHIPS = 12;

/* Links in no order. The order of the two figures of a link does not matter either. */
typedef struct
{
  guint len;
  AffrayLink links[16];
} AffrayLinkSet;

/* A short label on a token, drawn like a drop hint. */
typedef struct
{
  AffrayFigureId figure;
  char text[96];
} AffrayChip;

/* All zero is no markers. It owns no memory. */
typedef struct
{
  AffrayMarkSet hidden_marks;
  AffrayMarkSet hidden_controls; /* the controls that make these marks are hidden */
  AffrayMark callout;            /* the mark to explain */
  bool shows_secrets; /* the battle is built in, so every view shows the game master's scene */

  AffrayFigureList highlights;
  guint chip_count;
  AffrayChip chips[AFFRAY_MAX_CHIPS];

  bool has_arrow; /* from the figure of @arrow to its target */
  bool arrow_is_refused;
  AffrayMove arrow;

  AffrayTransition *transition; /* (nullable): arrows show what happened in its @beat */
  guint beat;

  /* A learner's answer: each of these links is drawn, or crossed out if it exists. */
  AffrayLinkSet toggled_links;

  bool shows_left; /* a sign points to the own left of @left_side */
  AffraySideId left_side;
  bool shows_width; /* outlines stand for the unused places of the party's front line */
} AffrayMarkers;

/* Does nothing if @figure has a chip already, or if there are %AFFRAY_MAX_CHIPS. */
void affray_markers_add_chip (AffrayMarkers *self, AffrayFigureId figure, const char *text);

/* Returns: (transfer full) (element-type AffrayArrow): in the coordinates of @scene */
GArray *affray_markers_list_arrows (const AffrayMarkers *self, const AffrayScene *scene);

/* Paints what `shows_width` stands for, in the coordinates of @scene. */
void affray_paint_unused_places (const AffrayScene *scene, cairo_t *cr,
                                 const AffrayPalette *palette);
