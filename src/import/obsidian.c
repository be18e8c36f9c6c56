/* Finds the blocks of Initiative Tracker and Fantasy Statblocks in a Markdown note. */

#include "config.h"

#include "import/text.h"
#include "import/tree.h"
#include "model/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint MAX_BLOCKS = 25000;

typedef struct
{
  bool is_encounter;
  guint row;
  GString *yaml;
} Block;

typedef struct
{
  GArray *blocks;       /* (element-type Block) */
  guint other_text_row; /* of the first text outside the blocks, or 0 */
} Note;

static void
clear_block (Block *block)
{
  g_string_free (block->yaml, true);
}

static void
clear_note (Note *note)
{
  g_array_unref (note->blocks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Note, clear_note)

/* Returns: (transfer none): the body of the new block */
static GString *
add_block (Note *note, bool is_encounter, guint row)
{
  Block block = { is_encounter, row, g_string_new (nullptr) };

  g_array_append_val (note->blocks, block);

  return block.yaml;
}

/* "`encounter: 2: Brine Crab, Pan Witch`" becomes a list in YAML's flow style. */
static bool
add_inline_encounters (Note *note, const char *line, guint row)
{
  const char *marker = "`encounter:";
  bool found = false;

  for (const char *p = strstr (line, marker); p != nullptr && note->blocks->len <= MAX_BLOCKS;
       p = strstr (p, marker))
    {
      p += strlen (marker);

      int length = (int) strcspn (p, "`");

      g_string_printf (add_block (note, true, row), "creatures: [%.*s]", length, p);
      p += length;
      found = true;
    }

  return found && !(line[0] == '`' && g_str_has_suffix (line, "`"));
}

/* Returns: the rest of @text after its front matter */
static const char *
add_front_matter (Note *note, const char *text, guint *row)
{
  static AffrayPattern statblock = { "(?m)^\"?statblock\"?: *\"?true" };
  gsize length = affray_measure_front_matter (text);

  if (length == 0)
    return text;

  g_autofree char *yaml = g_strndup (text, length);

  if (affray_pattern_test (&statblock, yaml))
    g_string_append (add_block (note, false, *row), yaml);
  for (gsize i = 0; i < length; i++)
    *row += text[i] == '\n';

  return text + length;
}

static Note
parse_note (const char *text)
{
  static AffrayPattern opening_fence = {
    "^([> \\t]{0,40})(?:```+|~~~+) ?(encounter|statblock|json|ya?ml)(?:-table)?\\s*$"
  };
  Note note = { g_array_new (false, false, sizeof (Block)) };
  GString *body = nullptr;
  gsize prefix_length = 0;
  guint row = 1;

  g_array_set_clear_func (note.blocks, (GDestroyNotify) clear_block);

  for (const char *p = add_front_matter (&note, text, &row);
       *p != '\0' && note.blocks->len <= MAX_BLOCKS; row++)
    {
      gsize length = strcspn (p, "\n");
      gsize margin = strspn (p, "> \t");
      /* From GLib 2.76, g_str_has_prefix() would measure the rest of the note for each line. */
      bool is_fence = strncmp (p + margin, "```", 3) == 0 || strncmp (p + margin, "~~~", 3) == 0;

      if (body != nullptr && is_fence)
        {
          body = nullptr;
        }
      else if (body != nullptr)
        {
          /* A block in a callout has ">" before each line. */
          margin = MIN (margin, prefix_length);
          g_string_append_c (g_string_append_len (body, p + margin, length - margin), '\n');
        }
      else if (margin < length)
        {
          g_autofree char *line = g_strndup (p, length);
          g_auto (GStrv) fence = is_fence ? affray_pattern_find (&opening_fence, line) : nullptr;
          guint block_count = note.blocks->len;

          if (fence != nullptr)
            {
              body = add_block (&note, g_ascii_tolower (fence[2][0]) == 'e', row + 1);
              prefix_length = strlen (fence[1]);
            }
          else if ((add_inline_encounters (&note, line, row) || note.blocks->len == block_count) &&
                   note.other_text_row == 0 && line[0] != '#' && !g_str_equal (line, "---"))
            {
              note.other_text_row = row;
            }
        }
      p += length + (p[length] == '\n');
    }

  return note;
}

bool
affray_text_has_blocks (const char *text)
{
  if (strstr (text, "```") == nullptr && strstr (text, "~~~") == nullptr &&
      strstr (text, "`encounter:") == nullptr && !g_str_has_prefix (text, "---"))
    return false;

  g_auto (Note) note = parse_note (text);

  return note.blocks->len > 0;
}

static bool
read_block (AffrayRosterReader *reader, const Block *block)
{
  reader->row = block->row;

  return affray_read_creatures (reader, block->yaml->str, false);
}

/* A note can have one creature both in its front matter and in a block. */
static bool
read_statblocks (AffrayRosterReader *reader, const Note *note)
{
  GPtrArray *entries = reader->roster->entries;

  for (guint i = 0; i < note->blocks->len; i++)
    {
      const Block *block = &g_array_index (note->blocks, Block, i);

      if (!block->is_encounter && !read_block (reader, block))
        return false;

      if (i == 1 && block[-1].row == 1 && entries->len == 2 &&
          g_str_equal (((AffrayRosterEntry *) entries->pdata[0])->figure_data->name,
                       ((AffrayRosterEntry *) entries->pdata[1])->figure_data->name))
        g_ptr_array_remove_index (
            entries, ((AffrayRosterEntry *) entries->pdata[1])->creature_name != nullptr);
    }

  return true;
}

static AffrayFigureData *
find_statblock (const char *name, gpointer data)
{
  g_autofree char *key = affray_text_fold (name);
  AffrayFigureData *figure_data = g_hash_table_lookup (data, key);

  return figure_data != nullptr ? affray_figure_data_ref (figure_data) : nullptr;
}

/* The first encounter is the roster. The note's stat blocks give its creatures their statistics. */
static bool
read_encounter (AffrayRosterReader *reader, const Note *note, const Block *encounter)
{
  g_autoptr (AffrayRoster) statblocks = affray_roster_new ();
  g_autoptr (GHashTable) index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  AffrayRosterReader statblock_reader = {
    statblocks, { .is_bestiary = true }, reader->placement, .error = reader->error
  };

  if (!read_statblocks (&statblock_reader, note) || !read_block (reader, encounter))
    return false;

  for (guint i = 0; i < statblocks->entries->len; i++)
    {
      AffrayFigureData *figure_data =
          ((AffrayRosterEntry *) statblocks->entries->pdata[i])->figure_data;

      g_hash_table_insert (index, affray_text_fold (figure_data->name), figure_data);
    }
  affray_roster_resolve_creatures (reader->roster, find_statblock, index);

  for (const Block *block = encounter + 1;
       block < &g_array_index (note->blocks, Block, note->blocks->len); block++)
    {
      reader->row = block->row;
      if (block->is_encounter)
        affray_reader_report (reader,
                              _ ("This encounter was not used: only the first one is read."), "");
    }

  if (statblocks->entries->len > 1)
    affray_reader_report_sentence (
        reader,
        g_strdup (_ ("The note’s stat blocks were used only for the creatures in its encounter.")));

  return true;
}

bool
affray_read_blocks (AffrayRosterReader *reader, const char *text)
{
  g_auto (Note) note = parse_note (text);
  const Block *encounter = nullptr;
  bool has_statblocks = false;

  if (note.blocks->len > MAX_BLOCKS)
    return affray_reader_set_limit_error (reader, _ ("A note can have at most %u blocks."),
                                          MAX_BLOCKS);

  for (guint i = 0; i < note.blocks->len; i++)
    {
      const Block *block = &g_array_index (note.blocks, Block, i);

      has_statblocks |= !block->is_encounter;
      if (block->is_encounter && encounter == nullptr)
        encounter = block;
    }

  reader->row = note.other_text_row;
  if (note.other_text_row > 0)
    affray_reader_report (reader, _ ("The text outside the note’s code blocks was not used."), "");

  return encounter == nullptr || (has_statblocks && reader->options.is_bestiary)
             ? read_statblocks (reader, &note)
             : read_encounter (reader, &note, encounter);
}
