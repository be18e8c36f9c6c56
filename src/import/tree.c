#include "config.h"

#include "import/tree.h"

#include <glib/gi18n.h>
#include <libfyaml.h>
#include <string.h>

constexpr guint MAX_DEPTH = 32;
constexpr guint MAX_NODES = 1000000;
constexpr guint NODES_PER_BLOCK = 256;
/* Until libfyaml knows whether a collection in brackets is a key, it emits no event and keeps all
 * of its tokens, at some 300 bytes each. So its input is metered between events. */
constexpr guint MAX_PENDING_TOKENS = 200000;
constexpr int MAX_PENDING_BRACKETS = 1000;
constexpr gsize READ_SIZE = 4096;

typedef struct
{
  AffrayNode *node, *last_child;
  const char *key; /* (nullable): of the value that comes next in a mapping */
} OpenCollection;

typedef struct
{
  AffrayTree *tree;
  AffrayRosterReader *reader;
  guint first_row;
  bool has_inserted_line;
  const char *input; /* what libfyaml has not read yet */
  guint pending_token_count;
  int pending_bracket_count;
  guint node_count;
  OpenCollection stack[MAX_DEPTH + 1];
  guint depth;
} TreeBuilder;

/* An escape can stand for a nul, which is dropped, or a lone surrogate, which is replaced.
 * Returns: (transfer full) */
static char *
repair_text (const char *text, gsize length)
{
  g_autoptr (GString) without_nuls = g_string_sized_new (length);

  for (gsize i = 0; i < length; i++)
    if (text[i] != '\0')
      g_string_append_c (without_nuls, text[i]);

  return g_utf8_make_valid (without_nuls->str, -1);
}

/* Returns: (transfer none): the text of a scalar @event; empty for a null */
static const char *
store_scalar (AffrayTree *tree, struct fy_event *event)
{
  struct fy_token *token = event->scalar.value;
  size_t length = 0;
  const char *text = token != nullptr ? fy_token_get_text (token, &length) : nullptr;

  if (text == nullptr || length == 0)
    return "";

  g_autofree char *valid =
      g_utf8_validate_len (text, length, nullptr) ? nullptr : repair_text (text, length);
  char *copy = valid != nullptr ? g_string_chunk_insert (tree->strings, valid)
                                : g_string_chunk_insert_len (tree->strings, text, length);
  bool is_null = fy_token_scalar_style (token) == FYSS_PLAIN &&
                 (g_str_equal (copy, "null") || g_str_equal (copy, "~"));

  return is_null ? "" : g_strstrip (copy);
}

static AffrayNode *
append_node (TreeBuilder *self, AffrayNodeKind kind, const char *text)
{
  OpenCollection *parent = &self->stack[self->depth];
  GPtrArray *blocks = self->tree->node_blocks;

  if (self->node_count % NODES_PER_BLOCK == 0)
    g_ptr_array_add (blocks, g_new (AffrayNode, NODES_PER_BLOCK));

  AffrayNode *node =
      (AffrayNode *) blocks->pdata[blocks->len - 1] + self->node_count++ % NODES_PER_BLOCK;

  *node = (AffrayNode){ kind, self->reader->row, parent->key != nullptr ? parent->key : "", text };
  *(parent->last_child != nullptr ? &parent->last_child->next : &parent->node->first_child) = node;
  parent->last_child = node;
  parent->key = nullptr;

  return node;
}

/* @line: from 0 */
static void
set_row (TreeBuilder *self, int line)
{
  self->reader->row = self->first_row + MAX (line - self->has_inserted_line, 0);
}

static bool
set_depth_error (TreeBuilder *self)
{
  return affray_reader_set_limit_error (
      self->reader, _ ("JSON or YAML can be nested at most %u levels deep."), MAX_DEPTH);
}

static bool
is_input_stalled (const TreeBuilder *self)
{
  return self->pending_token_count > MAX_PENDING_TOKENS ||
         self->pending_bracket_count > MAX_PENDING_BRACKETS;
}

static ssize_t
read_input (void *data, void *buffer, size_t size)
{
  TreeBuilder *self = data;
  gsize length = is_input_stalled (self) ? 0 : strnlen (self->input, MIN (size, READ_SIZE));

  for (const char *p = self->input; p < self->input + length; p++)
    {
      self->pending_token_count += g_ascii_ispunct (*p) && *p != '+' && *p != '/' && *p != '.';
      self->pending_bracket_count += (*p == '[' || *p == '{') - (*p == ']' || *p == '}');
    }

  memcpy (buffer, self->input, length);
  self->input += length;

  return (ssize_t) length;
}

static bool
handle_event (TreeBuilder *self, struct fy_event *event)
{
  OpenCollection *parent = &self->stack[self->depth];
  const struct fy_mark *mark = fy_event_start_mark (event);
  bool expects_key = parent->node->kind == AFFRAY_NODE_MAPPING && parent->key == nullptr;

  if (mark != nullptr && mark->line >= 0)
    set_row (self, mark->line);
  if (self->node_count == MAX_NODES)
    return affray_reader_set_limit_error (
        self->reader, _ ("JSON or YAML can have at most %u values."), MAX_NODES);

  switch (event->type)
    {
    case FYET_SCALAR:
      if (expects_key)
        parent->key = store_scalar (self->tree, event);
      else
        append_node (self, AFFRAY_NODE_SCALAR, store_scalar (self->tree, event));
      return true;

    case FYET_MAPPING_START:
    case FYET_SEQUENCE_START:
      if (expects_key)
        return affray_reader_set_error (
            self->reader,
            _ ("A key of this YAML is a list or a mapping. Put quotation marks around it."), "");
      if (self->depth == MAX_DEPTH)
        return set_depth_error (self);
      parent[1] = (OpenCollection){ append_node (
          self, event->type == FYET_MAPPING_START ? AFFRAY_NODE_MAPPING : AFFRAY_NODE_SEQUENCE,
          "") };
      self->depth++;
      return true;

    case FYET_MAPPING_END:
    case FYET_SEQUENCE_END:
      self->depth -= self->depth > 0;
      return true;

    case FYET_ALIAS:
      return affray_reader_set_error (
          self->reader,
          _ ("Affray does not expand YAML aliases, which start with “*”. Write the values out."),
          "");

    default:
      return true;
    }
}

static bool
set_syntax_error (TreeBuilder *self, struct fy_diag *diagnostics, bool is_json)
{
  void *iterator = nullptr;
  const struct fy_diag_error *error = fy_diag_errors_iterate (diagnostics, &iterator);
  g_autofree char *cause =
      g_utf8_make_valid (error != nullptr && error->msg != nullptr ? error->msg : "…", -1);

  /* libfyaml counts the lines of errors from 1. */
  if (error != nullptr && error->line > 0)
    set_row (self, error->line - 1);

  return affray_reader_set_error (
      self->reader, is_json ? _ ("This is not valid JSON: %s") : _ ("This is not valid YAML: %s"),
      cause);
}

static bool
build_tree (TreeBuilder *self, bool is_json)
{
  struct fy_diag_cfg diagnostics_config;

  fy_diag_cfg_default (&diagnostics_config);
  diagnostics_config.fp = nullptr;

  struct fy_diag *diagnostics = fy_diag_create (&diagnostics_config);

  fy_diag_set_collect_errors (diagnostics, true);

  struct fy_parse_cfg config = { .flags =
                                     FYPCF_QUIET | (is_json ? FYPCF_JSON_FORCE : FYPCF_JSON_NONE),
                                 .diag = diagnostics };
  struct fy_parser *parser = fy_parser_create (&config);
  struct fy_event *event;
  bool is_valid = true;

  fy_parser_set_input_callback (parser, self, read_input);
  while (is_valid && (event = fy_parser_parse (parser)) != nullptr)
    {
      if (!is_input_stalled (self))
        {
          self->pending_token_count = 0;
          self->pending_bracket_count = 0;
        }
      is_valid = handle_event (self, event);
      fy_parser_event_free (parser, event);
    }

  if (is_valid && is_input_stalled (self))
    is_valid =
        self->pending_bracket_count > MAX_PENDING_BRACKETS
            ? set_depth_error (self)
            : affray_reader_set_limit_error (
                  self->reader, _ ("An item of a JSON or YAML list can have at most %u tokens."),
                  MAX_PENDING_TOKENS);

  if (is_valid && (fy_parser_get_stream_error (parser) || self->depth > 0))
    is_valid = set_syntax_error (self, diagnostics, is_json);

  fy_diag_set_collect_errors (diagnostics, false);
  fy_parser_destroy (parser);
  fy_diag_unref (diagnostics);

  return is_valid;
}

AffrayTree *
affray_tree_parse (AffrayRosterReader *reader, const char *text, bool is_json)
{
  g_autoptr (AffrayTree) self = g_new0 (AffrayTree, 1);
  /* A key has one line, so a line break tells libfyaml that the outermost collection is none. */
  int bracket_end = is_json ? (int) MIN (strcspn (text, "[{") + 1, strlen (text)) : 0;
  g_autofree char *json =
      is_json ? g_strdup_printf ("%.*s\n%s", bracket_end, text, text + bracket_end) : nullptr;
  TreeBuilder builder = {
    self, reader, reader->row, is_json, is_json ? json : text, .stack[0].node = &self->root
  };

  self->root = (AffrayNode){ AFFRAY_NODE_SEQUENCE, reader->row, "", "" };
  self->node_blocks = g_ptr_array_new_with_free_func (g_free);
  self->strings = g_string_chunk_new (4096);

  return build_tree (&builder, is_json) ? g_steal_pointer (&self) : nullptr;
}

void
affray_tree_free (AffrayTree *self)
{
  g_ptr_array_unref (self->node_blocks);
  g_string_chunk_free (self->strings);
  g_free (self);
}

/* @path: lowercase; its first key is compared */
static bool
matches_key (const char *key, const char *path)
{
  if (*key == '_')
    return false;

  for (; *key != '\0'; key++)
    if (strchr ("_ -", *key) == nullptr && g_ascii_tolower (*key) != *path++)
      return false;

  return *path == '\0' || *path == '.';
}

static const AffrayNode *
skip_sequences (const AffrayNode *node)
{
  while (node != nullptr && node->kind == AFFRAY_NODE_SEQUENCE)
    node = node->first_child;

  return node;
}

const AffrayNode *
affray_node_find (const AffrayNode *self, const char *path)
{
  self = skip_sequences (self);

  for (const AffrayNode *child = self != nullptr ? self->first_child : nullptr; child != nullptr;
       child = child->next)
    if (matches_key (child->key, path))
      return strchr (path, '.') != nullptr ? affray_node_find (child, strchr (path, '.') + 1)
                                           : child;

  return nullptr;
}

const char *
affray_node_find_text (const AffrayNode *self, const char *path)
{
  const AffrayNode *node = skip_sequences (affray_node_find (self, path));

  return node != nullptr && node->text[0] != '\0' ? node->text : nullptr;
}
