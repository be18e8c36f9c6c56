#include "config.h"

#include "model/messages.h"
#include "model/text.h"
#include "print/layouts-private.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr double FOOTER_HEIGHT = 18.0;
constexpr double IMAGE_MARGIN = 14.0;
#define MIN_AREA (80 * AFFRAY_MILLIMETER)

struct _AffrayPrintout
{
  AffrayPaper paper;
  double scale; /* of the contents; less than 1 only for a reference that would overflow */
  char *title;
  char *footer;         /* (nullable) */
  GPtrArray *histories; /* (element-type AffrayHistory) */
  GPtrArray *pages;     /* (element-type GArray<AffrayBlock>) */
};

G_DEFINE_QUARK (affray - print - error - quark, affray_print_error)

AffrayPaper
affray_paper_make (double width, double height)
{
  double margin = AFFRAY_PAPER_MARGIN;

  return (
      AffrayPaper){ width, height, { margin, margin, width - 2 * margin, height - 2 * margin } };
}

void
affray_print_options_set_heading (AffrayPrintOptions *self, const char *text)
{
  g_autofree char *heading = affray_text_shorten (text, AFFRAY_MAX_HEADING_LENGTH);

  g_strlcpy (self->heading, g_strstrip (heading), sizeof self->heading);
}

/* Whether the printout is for the game master only. No other depends on a secret, such as the
 * battle's title. */
static bool
has_secrets (const AffrayPrintOptions *self)
{
  return self->layout == AFFRAY_LAYOUT_ENGAGEMENT_SHEET ||
         (self->layout == AFFRAY_LAYOUT_PAPER_FIGURES && self->include_reserve);
}

static const char *
get_layout_label (AffrayLayout layout, AffrayRuleSetId rule_set)
{
  switch (layout)
    {
    case AFFRAY_LAYOUT_STORYBOARD:
    case AFFRAY_LAYOUT_PANEL:
      return _ ("Storyboard");
    case AFFRAY_LAYOUT_ENGAGEMENT_SHEET:
      return _ ("Engagement Sheet");
    case AFFRAY_LAYOUT_PAPER_FIGURES:
      return _ ("Paper Figures");
    case AFFRAY_LAYOUT_RULES_REFERENCE:
      return affray_rule_set_id_get_label (rule_set);
    case AFFRAY_LAYOUT_SNAPSHOT:
    default:
      return _ ("Snapshot");
    }
}

/* Returns: (transfer full): @first and @second, with @separator unless either is empty */
static char *
join_parts (const char *first, const char *separator, const char *second)
{
  return g_strconcat (first, *first != '\0' && *second != '\0' ? separator : "", second, nullptr);
}

char *
affray_print_options_dup_name (const AffrayPrintOptions *self, AffrayRuleSetId rule_set)
{
  g_autofree char *name =
      join_parts (get_layout_label (self->layout, rule_set), " - ", self->heading);

  if (has_secrets (self))
    /* Translators: a file name; %s is a layout, such as "Engagement Sheet" */
    return g_strdup_printf (_ ("Game Master Only - %s"), name);

  return g_steal_pointer (&name);
}

static bool
check_options (const AffrayBattleRecord *record, const AffrayPrintOptions *options, GError **error)
{
  guint n_moves = record->move_records->len;

  if (options->move > n_moves)
    g_set_error (error, AFFRAY_PRINT_ERROR, AFFRAY_PRINT_ERROR_RANGE,
                 ngettext ("There is no move %1$u: the battle has %2$u move.",
                           "There is no move %1$u: the battle has %2$u moves.", n_moves),
                 options->move, n_moves);
  else if (MIN (options->paper.area.width, options->paper.area.height) < MIN_AREA)
    g_set_error (error, AFFRAY_PRINT_ERROR, AFFRAY_PRINT_ERROR_SIZE,
                 _ ("The paper is too small. It needs 80 mm each way inside its margins."));
  else
    return true;

  return false;
}

/* Returns: (transfer full): the text at the top of the first page, which may be empty */
static char *
format_heading (const AffrayBattleRecord *record, const AffrayPrintOptions *options)
{
  if (options->layout == AFFRAY_LAYOUT_RULES_REFERENCE)
    return join_parts (options->heading, " · ", affray_rule_set_id_get_label (record->rules.set));

  if (options->layout == AFFRAY_LAYOUT_ENGAGEMENT_SHEET && options->heading[0] == '\0')
    return affray_describe_title (record->title);

  return g_strdup (options->heading);
}

static char *
format_footer (const AffrayPrintOptions *options, const char *heading)
{
  if (options->endless || options->layout == AFFRAY_LAYOUT_PANEL ||
      options->layout == AFFRAY_LAYOUT_RULES_REFERENCE)
    return nullptr;

  return join_parts (has_secrets (options) ? _ ("For the game master only") : "", " · ", heading);
}

static bool
add_layout (AffrayPrintJob *job, GError **error)
{
  switch (job->options->layout)
    {
    case AFFRAY_LAYOUT_STORYBOARD:
      return affray_layout_add_storyboard (job, error);
    case AFFRAY_LAYOUT_PANEL:
      return affray_layout_add_panel (job, error);
    case AFFRAY_LAYOUT_ENGAGEMENT_SHEET:
      return affray_layout_add_engagement_sheet (job, error);
    case AFFRAY_LAYOUT_PAPER_FIGURES:
      affray_layout_add_paper_figures (job);
      return true;
    case AFFRAY_LAYOUT_RULES_REFERENCE:
      affray_layout_add_reference (job);
      return true;
    case AFFRAY_LAYOUT_SNAPSHOT:
    default:
      affray_layout_add_snapshot (job);
      return true;
    }
}

static bool
paginate_job (AffrayPrintout *self, AffrayPrintJob *job, GError **error)
{
  AffrayRect area = job->options->paper.area;
  double height = area.height - (self->footer != nullptr ? FOOTER_HEIGHT : 0);
  g_autoptr (AffrayPaginator) paginator = affray_paginator_new (
      area.width / self->scale, job->options->endless ? G_MAXINT : height / self->scale);

  job->paginator = paginator;
  if (!add_layout (job, error))
    return false;

  g_clear_pointer (&self->pages, g_ptr_array_unref);
  self->pages = g_ptr_array_ref (paginator->pages);

  if (job->options->endless)
    self->paper = (AffrayPaper){ ceil (paginator->right + 2 * IMAGE_MARGIN),
                                 ceil (paginator->y + 2 * IMAGE_MARGIN),
                                 { IMAGE_MARGIN, IMAGE_MARGIN, paginator->right, paginator->y } };

  return true;
}

AffrayPrintout *
affray_printout_new (const AffrayBattleRecord *record, const AffrayPrintOptions *options,
                     AffrayProgress *progress, GError **error)
{
  bool is_reference = options->layout == AFFRAY_LAYOUT_RULES_REFERENCE;
  g_autoptr (AffrayPrintout) self = nullptr;
  g_autoptr (AffrayBattleRecord) truncated_record = nullptr;
  g_autoptr (AffrayBattleState) state = nullptr;
  g_autofree char *heading = format_heading (record, options);
  AffrayHistory *history;
  AffrayPrintJob job;

  if (!check_options (record, options, error))
    return nullptr;

  self = g_new0 (AffrayPrintout, 1);
  self->paper = options->paper;
  self->scale = 1;
  self->title = affray_print_options_dup_name (options, record->rules.set);
  self->footer = format_footer (options, heading);
  self->histories = g_ptr_array_new_with_free_func ((GDestroyNotify) affray_history_free);

  truncated_record = affray_battle_record_copy (record, is_reference ? 0 : options->move);
  history = affray_history_new (truncated_record, error);
  g_ptr_array_add (self->histories, history);
  if (affray_history_get_length (history) < truncated_record->move_records->len)
    return nullptr;

  state = affray_history_dup_state (history, truncated_record->move_records->len);
  job = (AffrayPrintJob){ options, history, state, heading, nullptr, self->histories, progress };

  while (paginate_job (self, &job, error))
    {
      if (!is_reference || self->pages->len == 1)
        return affray_progress_report (progress, 1, error) ? g_steal_pointer (&self) : nullptr;

      /* A reference is scaled to one page, even on small paper or with long translations. */
      self->scale *= 0.96;
    }

  return nullptr;
}

void
affray_printout_free (AffrayPrintout *self)
{
  g_free (self->title);
  g_free (self->footer);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
  g_ptr_array_unref (self->histories);
  g_free (self);
}

const char *
affray_printout_get_title (const AffrayPrintout *self)
{
  return self->title;
}

guint
affray_printout_get_n_pages (const AffrayPrintout *self)
{
  return self->pages->len;
}

AffrayRect
affray_printout_get_bounds (const AffrayPrintout *self)
{
  return (AffrayRect){ 0, 0, self->paper.width, self->paper.height };
}

static void
draw_footer (const AffrayPrintout *self, cairo_t *cr, guint index)
{
  AffrayRect area = self->paper.area;
  double height = affray_style_get_leading (AFFRAY_STYLE_SMALL);
  g_autofree char *number = g_strdup_printf (_ ("Page %1$u of %2$u"), index + 1, self->pages->len);
  AffrayBlock block = {
    .kind = AFFRAY_BLOCK_TEXT,
    .rect = { 0, area.height - height, area.width - 90, height },
    .text = { self->footer, AFFRAY_STYLE_SMALL },
  };

  affray_block_paint (&block, cr);

  block.rect.width = area.width;
  block.text.string = number;
  block.text.at_end = true;
  if (self->pages->len > 1)
    affray_block_paint (&block, cr);
}

void
affray_printout_draw_page (AffrayPrintout *self, cairo_t *cr, guint index)
{
  const GArray *blocks;

  g_return_if_fail (index < self->pages->len);

  blocks = self->pages->pdata[index];
  cairo_save (cr);
  cairo_translate (cr, self->paper.area.x, self->paper.area.y);

  cairo_save (cr);
  cairo_scale (cr, self->scale, self->scale);
  for (guint i = 0; i < blocks->len; i++)
    affray_block_paint (&g_array_index (blocks, AffrayBlock, i), cr);
  cairo_restore (cr);

  if (self->footer != nullptr)
    draw_footer (self, cr, index);
  cairo_restore (cr);
}
