/* Points and rectangles. */

#pragma once

#include <glib.h>

typedef struct
{
  double x, y;
} AffrayPoint;

typedef struct
{
  double x, y, width, height;
} AffrayRect;

bool affray_point_equal (AffrayPoint a, AffrayPoint b);
bool affray_rect_equal (AffrayRect a, AffrayRect b);
double affray_point_distance (AffrayPoint a, AffrayPoint b);
/* The point at @distance from @from, on the line toward @to. */
AffrayPoint affray_point_move_toward (AffrayPoint from, AffrayPoint to, double distance);
bool affray_rect_contains (AffrayRect rect, AffrayPoint point);
AffrayPoint affray_rect_get_center (AffrayRect rect);
double affray_rect_get_overlap_area (AffrayRect a, AffrayRect b);
/* Ignores an operand whose width is 0. */
AffrayRect affray_rect_union (AffrayRect a, AffrayRect b);
AffrayRect affray_rect_translate (AffrayRect rect, AffrayPoint offset);
AffrayRect affray_rect_around (AffrayPoint center, double radius);
/* Expands @rect by @margin on every side, and then to whole pixels. */
AffrayRect affray_rect_grow (AffrayRect rect, double margin);
