/* A figure's label, painted around the center of its token: the name nearest to the token, then
 * hit points and condition chips, then the pips. */

#include "scene/layout-private.h"
#include "scene/paint.h"

#include "model/messages-wounds.h"

#include <math.h>

constexpr guint MAX_PIPS = 6;
constexpr guint MAX_ITEMS = 16;
/* In font sizes of the detail text. */
constexpr double CHIP_PADDING = 0.42;
constexpr double ITEM_GAP = 0.25;
constexpr double ICON_WIDTH = 1.1;
constexpr double MIN_CHIP_WIDTH = 3.2;

typedef enum
{
  ITEM_HEALTH,
  ITEM_CHIP,
  ITEM_ENDING_CHIP, /* a condition in its last round */
  ITEM_SECRET_CHIP,
} DetailKind;

typedef struct
{
  PangoLayout *layout;
  DetailKind kind;
  double width;
  guint line;
} DetailItem;

typedef struct
{
  DetailItem items[MAX_ITEMS + 2];
  guint length;
} DetailList;

static double
get_line_height (const AffrayFigureAppearance *appearance)
{
  return AFFRAY_LINE_HEIGHT * appearance->font_size;
}

static double
get_detail_size (const AffrayFigureAppearance *appearance)
{
  return MAX (0.82 * appearance->font_size, appearance->min_font_size);
}

static double
get_pip_height (const AffrayFigureAppearance *appearance)
{
  return appearance->opponent_limit > 0
             ? MIN (0.6 * appearance->font_size, 0.36 * appearance->radius)
             : 0;
}

/* The space for @n_lines lines, as the figure's reader sees it. */
static AffrayRect
get_text_rect (const AffrayFigureAppearance *appearance, guint n_lines, double extra_height)
{
  double height = n_lines * get_line_height (appearance) + extra_height;
  double start = AFFRAY_LABEL_START * appearance->radius;

  if (appearance->label_beside)
    return (AffrayRect){ AFFRAY_SIDE_LABEL_START * appearance->radius, -height / 2,
                         appearance->name_width, height };

  return (AffrayRect){ -appearance->name_width / 2,
                       appearance->outward > 0 || appearance->upside_down ? start : -start - height,
                       appearance->name_width, height };
}

static AffrayRect
rotate_to_scene (const AffrayFigureAppearance *appearance, AffrayRect rect)
{
  return appearance->upside_down
             ? (AffrayRect){ -rect.x - rect.width, -rect.y - rect.height, rect.width, rect.height }
             : rect;
}

static double
align_text (const AffrayFigureAppearance *appearance, double width)
{
  return appearance->label_beside ? AFFRAY_SIDE_LABEL_START * appearance->radius : -width / 2;
}

/* Breaks a name that is too wide for one line at its last space or hyphen that fits.
 * @lines: (out) (transfer full)
 * Returns: the number of @lines */
static guint
create_name_lines (const AffrayFigureAppearance *appearance, PangoLayout *lines[2])
{
  const char *name = appearance->figure_data->display_name + appearance->name_offset,
             *tail = nullptr;
  double size = appearance->min_font_size;

  lines[0] = affray_draw_fit_line (name, appearance->font_size, size, appearance->name_width);
  if (appearance->name_lines < 2 || !pango_layout_is_ellipsized (lines[0]))
    return 1;

  for (const char *p = strpbrk (name, " -"); p != nullptr; p = strpbrk (p + 1, " -"))
    {
      g_autofree char *head = g_strndup (name, p - name + (*p == '-'));
      g_autoptr (PangoLayout) layout =
          affray_draw_fit_line (head, size, size, appearance->name_width);

      if (tail != nullptr && pango_layout_is_ellipsized (layout))
        break;

      g_set_object (&lines[0], layout);
      tail = p + 1;
    }

  if (tail == nullptr)
    return 1;

  lines[1] = affray_draw_fit_line (tail, size, size, appearance->name_width);

  return 2;
}

static double
measure_detail_line (const DetailList *list, guint line, double size)
{
  double width = 0;

  for (guint i = 0; i < list->length; i++)
    if (list->items[i].line == line)
      width += list->items[i].width + ITEM_GAP * size;

  return width;
}

static void
append_item (DetailList *list, const char *text, DetailKind kind, double size, double padding,
             double max_width, guint line)
{
  PangoLayout *layout = affray_draw_fit_line (text, size, 0.8 * size, max_width - padding);
  bool has_countdown = strstr (text, " · ") != nullptr;

  if (pango_layout_is_ellipsized (layout))
    pango_layout_set_ellipsize (layout,
                                has_countdown ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);

  list->items[list->length++] =
      (DetailItem){ layout, kind, affray_draw_measure (layout).width + padding, line };
}

/* Flows the items into the detail lines. Conditions that do not fit are counted in a "+2" chip. */
static void
list_details (const AffrayFigureAppearance *appearance, DetailList *list)
{
  const AffrayCondition *conditions[MAX_ITEMS + 1];
  guint n_conditions = affray_label_list_conditions (appearance, conditions, MAX_ITEMS + 1),
        line = 0;
  g_autofree char *health = affray_label_dup_health_text (appearance);
  double size = get_detail_size (appearance);

  if (health != nullptr)
    append_item (list, health, ITEM_HEALTH, size,
                 appearance->hit_points == AFFRAY_VISIBILITY_SECRET ? ICON_WIDTH * size : 0,
                 appearance->name_width, 0);

  for (guint i = 0; i < n_conditions; i++)
    {
      DetailKind kind = conditions[i]->secret                       ? ITEM_SECRET_CHIP
                        : conditions[i]->until == appearance->round ? ITEM_ENDING_CHIP
                                                                    : ITEM_CHIP;
      g_autofree char *label = affray_format_condition (conditions[i], appearance->round);
      g_autoptr (PangoLayout) layout = affray_draw_create_layout (label, size, PANGO_WEIGHT_BOLD);
      double padding = (2 * CHIP_PADDING + (conditions[i]->secret ? ICON_WIDTH : 0)) * size;
      double width = affray_draw_measure (layout).width + padding;
      double available = appearance->name_width - measure_detail_line (list, line, size);
      double counter_width;

      if (width > available && available < appearance->name_width &&
          line + 1 < appearance->detail_lines)
        {
          line++;
          available = appearance->name_width;
        }

      counter_width = line + 1 == appearance->detail_lines && i + 1 < n_conditions ? 2.3 * size : 0;
      if (i == MAX_ITEMS || available - counter_width < MIN (width, MIN_CHIP_WIDTH * size))
        {
          g_autofree char *text = g_strdup_printf ("+%u", n_conditions - i);

          if (available >= 1.5 * size)
            append_item (list, text, ITEM_CHIP, size, 0.5 * size, available, line);
          return;
        }

      append_item (list, label, kind, size, padding, available - counter_width, line);
    }
}

static bool
is_secret_item (const AffrayFigureAppearance *appearance, const DetailItem *item)
{
  return item->kind == ITEM_HEALTH ? appearance->hit_points == AFFRAY_VISIBILITY_SECRET
                                   : item->kind == ITEM_SECRET_CHIP;
}

static void
paint_item (cairo_t *cr, const AffrayPalette *palette, const AffrayFigureAppearance *appearance,
            const DetailItem *item, double x, double y)
{
  double size = get_detail_size (appearance);
  AffrayPoint center = { x + item->width / 2, y };
  bool is_secret = is_secret_item (appearance, item);
  AffrayColor color = is_secret ? palette->secret : palette->faint_text;

  if (item->kind != ITEM_HEALTH)
    {
      bool is_ending = item->kind == ITEM_ENDING_CHIP && palette->figure_brightness > 0;

      affray_draw_rounded_rect (cr, (AffrayRect){ x, y - 0.62 * size, item->width, 1.26 * size },
                                size);
      affray_draw_fill_and_stroke (cr,
                                   is_secret   ? palette->secret
                                   : is_ending ? palette->health[1]
                                               : palette->chip,
                                   AFFRAY_TRANSPARENT, 0, 0);
      color = is_secret ? palette->badge : is_ending ? palette->on_highlight : palette->on_chip;
      x += CHIP_PADDING * size;
    }
  else if (!is_secret && affray_figure_appearance_get_health_fraction (appearance) <= 1.0 / 3)
    {
      color = palette->refused;
    }

  if (is_secret)
    {
      center.x += ICON_WIDTH * size / 2;
      cairo_save (cr);
      cairo_translate (cr, x + 0.45 * size, y);
      affray_draw_badge_icon (cr, AFFRAY_BADGE_ICON_SECRET, 0.45 * size, color);
      cairo_restore (cr);
    }

  affray_draw_show_centered (cr, item->layout, center, color);
}

/* Returns the left edge of the item at @index. */
static double
get_item_x (const AffrayFigureAppearance *appearance, const DetailList *list, guint index)
{
  guint line = list->items[index].line;
  double size = get_detail_size (appearance);
  double x = align_text (appearance, measure_detail_line (list, line, size) - ITEM_GAP * size);

  for (guint i = 0; i < index; i++)
    if (list->items[i].line == line)
      x += list->items[i].width + ITEM_GAP * size;

  return x;
}

static void
paint_name (cairo_t *cr, const AffrayPalette *palette, const AffrayFigureAppearance *appearance,
            PangoLayout *const *lines, guint n_lines, double top)
{
  double height = get_line_height (appearance), width = 0;
  double padding = (appearance->label_beside ? 0.25 : 0.4) * appearance->font_size;

  for (guint i = 0; i < n_lines; i++)
    width = MAX (width, affray_draw_measure (lines[i]).width);

  if (appearance->has_turn)
    {
      affray_draw_rounded_rect (cr,
                                (AffrayRect){ align_text (appearance, width) - padding, top,
                                              width + 2 * padding, n_lines * height },
                                0.4 * height);
      affray_draw_fill_and_stroke (cr, palette->highlight, AFFRAY_TRANSPARENT, 0, 0);
    }

  for (guint i = 0; i < n_lines; i++)
    {
      double line_width = affray_draw_measure (lines[i]).width;

      affray_draw_show_centered (
          cr, lines[i],
          (AffrayPoint){ align_text (appearance, line_width) + line_width / 2,
                         top + (i + 0.5) * height },
          appearance->has_turn       ? palette->on_highlight
          : appearance->is_off_board ? palette->faint_text
                                     : palette->text);
    }
}

static void
paint_pips (cairo_t *cr, const AffrayPalette *palette, const AffrayFigureAppearance *appearance,
            double y)
{
  guint n_pips = MAX (appearance->opponent_limit, appearance->opponent_count);
  double height = get_pip_height (appearance), radius = 0.32 * height;

  if (n_pips > MAX_PIPS)
    {
      g_autofree char *text =
          g_strdup_printf ("%u/%u", appearance->opponent_count, appearance->opponent_limit);
      g_autoptr (PangoLayout) layout =
          affray_draw_fit_line (text, height, height, appearance->name_width);

      affray_draw_show_centered (cr, layout, (AffrayPoint){ 0, y }, palette->faint_text);
      return;
    }

  for (guint i = 0; i < n_pips; i++)
    {
      AffrayColor color = i < appearance->opponent_limit ? palette->faint_text : palette->refused;

      affray_draw_circle (cr, (AffrayPoint){ (i - (n_pips - 1) / 2.0) * 3.1 * radius, y }, radius);
      affray_draw_fill_and_stroke (cr, i < appearance->opponent_count ? color : AFFRAY_TRANSPARENT,
                                   color, 0.4 * radius, 0);
    }
}

/* The lines of a label, as its reader sees them. */
typedef struct
{
  PangoLayout *names[2];
  guint name_count;
  DetailList details;
  double name_top;
  double detail_y,
      detail_step; /* the middle of the first line, and the offset of each further one */
  double pip_y;
} LabelLayout;

static void
clear_label_layout (LabelLayout *self)
{
  for (guint i = 0; i < self->name_count; i++)
    g_object_unref (self->names[i]);
  for (guint i = 0; i < self->details.length; i++)
    g_object_unref (self->details.items[i].layout);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabelLayout, clear_label_layout)

static void
lay_out_label (const AffrayFigureAppearance *appearance, LabelLayout *out)
{
  const DetailList *details = &out->details;
  double height = get_line_height (appearance), start;
  guint detail_line_count;
  AffrayRect rect;
  int direction;

  out->name_count = create_name_lines (appearance, out->names);
  if (appearance->detail_lines > 0)
    list_details (appearance, &out->details);

  detail_line_count = details->length > 0 ? details->items[details->length - 1].line + 1 : 0;
  rect = get_text_rect (appearance, out->name_count + detail_line_count, 0);
  direction = rect.y < 0 && !appearance->label_beside ? -1 : 1;
  start = direction > 0 ? rect.y : rect.y + rect.height;

  out->name_top = direction > 0 ? start : start - out->name_count * height;
  out->detail_step = direction * height;
  out->detail_y = start + (out->name_count + 0.5) * out->detail_step;
  out->pip_y = start + direction * (rect.height + 0.55 * get_pip_height (appearance));
}

void
affray_paint_label (cairo_t *cr, const AffrayPalette *palette,
                    const AffrayFigureAppearance *appearance)
{
  g_auto (LabelLayout) label = {};

  if (appearance->name_lines == 0)
    return;

  lay_out_label (appearance, &label);
  cairo_save (cr);
  if (appearance->upside_down)
    cairo_scale (cr, -1, -1);

  paint_name (cr, palette, appearance, label.names, label.name_count, label.name_top);
  for (guint i = 0; i < label.details.length; i++)
    {
      const DetailItem *item = &label.details.items[i];

      paint_item (cr, palette, appearance, item, get_item_x (appearance, &label.details, i),
                  label.detail_y + item->line * label.detail_step);
    }
  if (appearance->opponent_limit > 0)
    paint_pips (cr, palette, appearance, label.pip_y);
  cairo_restore (cr);
}

AffrayLabelParts
affray_get_label_parts (const AffrayFigureAppearance *appearance)
{
  double height = get_line_height (appearance), pip_height = get_pip_height (appearance);
  double pip_width =
      pip_height * MIN (MAX (appearance->opponent_limit, appearance->opponent_count), MAX_PIPS);
  g_auto (LabelLayout) label = {};
  AffrayLabelParts parts = {};
  double name_width;

  if (appearance->name_lines == 0)
    return parts;

  lay_out_label (appearance, &label);
  name_width = affray_draw_measure (label.names[0]).width;
  parts.name = rotate_to_scene (appearance,
                                (AffrayRect){ align_text (appearance, name_width), label.name_top,
                                              name_width, label.name_count * height });
  parts.pips =
      rotate_to_scene (appearance, (AffrayRect){ -pip_width / 2, label.pip_y - pip_height / 2,
                                                 pip_width, pip_height });

  for (guint i = 0; i < label.details.length; i++)
    {
      const DetailItem *item = &label.details.items[i];
      AffrayRect *part = item->kind == ITEM_HEALTH ? &parts.hit_points : &parts.conditions;
      AffrayRect rect = { get_item_x (appearance, &label.details, i),
                          label.detail_y + item->line * label.detail_step - height / 2, item->width,
                          height };

      *part = affray_rect_union (*part, rotate_to_scene (appearance, rect));
      rect.width = (ICON_WIDTH + CHIP_PADDING) * get_detail_size (appearance);
      if (parts.secret_icon.width == 0 && is_secret_item (appearance, item))
        parts.secret_icon = rotate_to_scene (appearance, rect);
    }

  return parts;
}

AffrayRect
affray_get_label_bounds (const AffrayFigureAppearance *appearance)
{
  AffrayRect rect = get_text_rect (appearance, appearance->name_lines + appearance->detail_lines,
                                   get_pip_height (appearance));
  double padding = appearance->has_turn ? 0.4 * appearance->font_size : 0;

  rect.x -= padding;
  rect.width += 2 * padding;

  return affray_rect_grow (rotate_to_scene (appearance, rect), 0.1 * appearance->font_size + 1);
}

AffrayRect
affray_get_name_bounds (const AffrayFigureAppearance *appearance)
{
  return rotate_to_scene (
      appearance, get_text_rect (appearance, appearance->name_lines + appearance->detail_lines, 0));
}
