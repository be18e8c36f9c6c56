#include "config.h"

#include "print/export.h"

#include "cli/command.h"
#include "model/history.h"
#include "storage/output.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define N_LAYOUTS (AFFRAY_LAYOUT_PANEL + 1)

typedef struct
{
  char *output, *move, *rounds, *paper, *heading;
  gboolean landscape, include_reserve;
  gboolean layouts[N_LAYOUTS];
} Request;

static void
request_clear (Request *self)
{
  g_free (self->output);
  g_free (self->move);
  g_free (self->rounds);
  g_free (self->paper);
  g_free (self->heading);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static bool
parse_number (const char *text, guint minimum, guint *number)
{
  guint64 value = 0;
  bool parsed = g_ascii_string_to_unsigned (text, 10, minimum, G_MAXINT, &value, nullptr);

  *number = value;

  return parsed;
}

/* "2", "2-4" or "2-" */
static bool
parse_rounds (const char *text, AffrayPrintOptions *options)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", 2);

  if (ends[0] == nullptr || !parse_number (ends[0], 1, &options->first_round))
    return false;

  return g_strcmp0 (ends[1], "") == 0 || parse_number (ends[1] != nullptr ? ends[1] : ends[0],
                                                       options->first_round, &options->last_round);
}

static const char *
get_default_paper (void)
{
#ifdef __GLIBC__
  /* nl_langinfo() returns this item as an integer, in millimeters, cast to a pointer. */
  union
  {
    const char *string;
    guint number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.number == 216)
    return "letter";
#endif

  return "a4";
}

static bool
parse_paper (const Request *request, AffrayPaper *paper)
{
  const char *name = request->paper != nullptr ? request->paper : get_default_paper ();
  bool letter = g_ascii_strcasecmp (name, "letter") == 0;
  double width = letter ? 612 : 210 * AFFRAY_MILLIMETER;
  double height = letter ? 792 : 297 * AFFRAY_MILLIMETER;

  *paper =
      request->landscape ? affray_paper_make (height, width) : affray_paper_make (width, height);

  return letter || g_ascii_strcasecmp (name, "a4") == 0;
}

/* Appends ".pdf" to an output path that has no suffix, unless it is "-" or names a directory or
 * another existing file. */
static void
add_default_suffix (Request *request)
{
  const char *path = request->output;

  if (path != nullptr && *path != '\0' && !affray_format_is_specified (path) &&
      !g_str_equal (path, "-") && !g_str_has_suffix (path, G_DIR_SEPARATOR_S) &&
      !g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_autofree char *stem = request->output;

      request->output = g_strconcat (stem, ".pdf", nullptr);
    }
}

static bool
parse_request (const Request *request, AffrayPrintOptions *options, AffrayFormat *format)
{
  g_autoptr (GError) error = nullptr;
  guint n_layouts = 0;

  for (AffrayLayout layout = 0; layout < N_LAYOUTS; layout++)
    if (request->layouts[layout])
      {
        options->layout = layout;
        n_layouts++;
      }

  options->include_reserve = request->include_reserve;
  if (request->heading != nullptr)
    affray_print_options_set_heading (options, request->heading);

  if (request->output == nullptr)
    affray_command_print_error (nullptr, _ ("Name the file to write with --output."));
  else if (n_layouts > 1)
    affray_command_print_error (nullptr, _ ("Choose only one layout."));
  else if (request->move != nullptr && !parse_number (request->move, 0, &options->move))
    affray_command_print_error (
        nullptr, _ ("--move must be a move’s number, or 0 for the outset, not “%s”."),
        request->move);
  else if (request->rounds != nullptr && options->layout != AFFRAY_LAYOUT_STORYBOARD)
    affray_command_print_error (nullptr, _ ("--rounds needs --storyboard."));
  else if (request->rounds != nullptr && !parse_rounds (request->rounds, options))
    affray_command_print_error (nullptr, _ ("--rounds must be like 2, 2-4 or 2-, not “%s”."),
                                request->rounds);
  else if (request->include_reserve && options->layout != AFFRAY_LAYOUT_PAPER_FIGURES)
    affray_command_print_error (nullptr, _ ("--include-reserve needs --paper-figures."));
  else if (!parse_paper (request, &options->paper))
    /* Translators: leave "a4" and "letter" as they are */
    affray_command_print_error (nullptr, _ ("--paper must be a4 or letter, not “%s”."),
                                request->paper);
  else if (!affray_format_choose (request->output, options->layout, format, &error))
    affray_command_print_error (request->output, "%s", error->message);
  else
    return true;

  return false;
}

static AffrayExit
write_export (const char *path, const Request *request)
{
  AffrayPrintOptions options = {};
  AffrayFormat format;
  g_autoptr (AffrayBattleRecord) record =
      parse_request (request, &options, &format) ? affray_command_read_battle (path) : nullptr;
  g_autoptr (GBytes) contents = nullptr;
  g_autoptr (GFile) file = nullptr;
  g_autoptr (GError) error = nullptr;

  if (record == nullptr)
    return AFFRAY_EXIT_ERROR;

  if (request->move == nullptr)
    options.move = record->move_records->len;

  contents = affray_export_to_bytes (record, &options, format, nullptr, &error);
  if (contents == nullptr)
    {
      affray_command_print_error (path, "%s", error->message);
      return error->domain == AFFRAY_BATTLE_ERROR ? AFFRAY_EXIT_REFUSED : AFFRAY_EXIT_ERROR;
    }

  file = g_vfs_get_file_for_path (g_vfs_get_local (), request->output);
  if (!affray_output_replace (file, contents, nullptr, nullptr, &error))
    {
      affray_command_print_error (request->output, "%s", error->message);
      return AFFRAY_EXIT_ERROR;
    }

  return AFFRAY_EXIT_SUCCESS;
}

AffrayExit
affray_command_run_export (const AffrayCommand *self, char **arguments)
{
  g_auto (Request) request = {};
  gboolean *layouts = request.layouts;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request.output,
      N_ ("The file to write: PDF, or SVG or PNG for a snapshot or a panel"), N_ ("OUT") },
    { "move", 0, 0, G_OPTION_ARG_STRING, &request.move,
      N_ ("Show the battle after this move; 0 is the outset (default: the last)"), "N" },
    { "snapshot", 0, 0, G_OPTION_ARG_NONE, &layouts[AFFRAY_LAYOUT_SNAPSHOT],
      N_ ("The board and who fights whom (the default)") },
    { "storyboard", 0, 0, G_OPTION_ARG_NONE, &layouts[AFFRAY_LAYOUT_STORYBOARD],
      N_ ("Every move as a captioned panel") },
    { "panel", 0, 0, G_OPTION_ARG_NONE, &layouts[AFFRAY_LAYOUT_PANEL],
      N_ ("One move of the storyboard by itself") },
    { "engagement-sheet", 0, 0, G_OPTION_ARG_NONE, &layouts[AFFRAY_LAYOUT_ENGAGEMENT_SHEET],
      N_ ("A card for each fight, with the game master’s secrets") },
    { "paper-figures", 0, 0, G_OPTION_ARG_NONE, &layouts[AFFRAY_LAYOUT_PAPER_FIGURES],
      N_ ("Tokens to cut out, at true size") },
    { "rules-reference", 0, 0, G_OPTION_ARG_NONE, &layouts[AFFRAY_LAYOUT_RULES_REFERENCE],
      N_ ("The battle’s rule set on one page") },
    { "rounds", 0, 0, G_OPTION_ARG_STRING, &request.rounds,
      N_ ("The rounds of a storyboard, such as 2, 2-4 or 2-"), N_ ("RANGE") },
    { "include-reserve", 0, 0, G_OPTION_ARG_NONE, &request.include_reserve,
      N_ ("Add paper figures for the reserve, for the game master only") },
    { "heading", 0, 0, G_OPTION_ARG_STRING, &request.heading,
      N_ ("The text at the top of the first page (default: none)"), N_ ("TEXT") },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &request.paper,
      N_ ("The size of the paper (default: the locale’s)"), "a4|letter" },
    { "landscape", 0, 0, G_OPTION_ARG_NONE, &request.landscape, N_ ("Turn the paper on its side") },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *path = affray_command_parse (self, arguments, options);

  add_default_suffix (&request);

  return path != nullptr ? write_export (path, &request) : AFFRAY_EXIT_ERROR;
}
