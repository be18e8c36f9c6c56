#include "scene/geometry.h"

#include <math.h>

bool
affray_point_equal (AffrayPoint a, AffrayPoint b)
{
  return a.x == b.x && a.y == b.y;
}

bool
affray_rect_equal (AffrayRect a, AffrayRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

double
affray_point_distance (AffrayPoint a, AffrayPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

bool
affray_rect_contains (AffrayRect rect, AffrayPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
         point.y < rect.y + rect.height;
}

AffrayPoint
affray_rect_get_center (AffrayRect rect)
{
  return (AffrayPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

double
affray_rect_get_overlap_area (AffrayRect a, AffrayRect b)
{
  return MAX (MIN (a.x + a.width, b.x + b.width) - MAX (a.x, b.x), 0) *
         MAX (MIN (a.y + a.height, b.y + b.height) - MAX (a.y, b.y), 0);
}

AffrayRect
affray_rect_union (AffrayRect a, AffrayRect b)
{
  double x = MIN (a.x, b.x);
  double y = MIN (a.y, b.y);

  if (a.width == 0 || b.width == 0)
    return a.width == 0 ? b : a;

  return (AffrayRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                       MAX (a.y + a.height, b.y + b.height) - y };
}

AffrayRect
affray_rect_around (AffrayPoint center, double radius)
{
  return (AffrayRect){ center.x - radius, center.y - radius, 2 * radius, 2 * radius };
}

AffrayRect
affray_rect_grow (AffrayRect rect, double margin)
{
  return (AffrayRect){ floor (rect.x - margin), floor (rect.y - margin),
                       ceil (rect.width + 2 * margin) + 1, ceil (rect.height + 2 * margin) + 1 };
}

AffrayPoint
affray_point_move_toward (AffrayPoint from, AffrayPoint to, double distance)
{
  double t = distance / MAX (affray_point_distance (from, to), 1);

  return (AffrayPoint){ from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t };
}

AffrayRect
affray_rect_translate (AffrayRect rect, AffrayPoint offset)
{
  return (AffrayRect){ rect.x + offset.x, rect.y + offset.y, rect.width, rect.height };
}
