/* AffrayTree: parsed YAML or JSON. It is smaller than libfyaml's own documents, and is limited
 * while it is built. Aliases are refused, not expanded. */

#pragma once

#include "import/reader.h"

typedef enum
{
  AFFRAY_NODE_SCALAR,
  AFFRAY_NODE_SEQUENCE,
  AFFRAY_NODE_MAPPING,
} AffrayNodeKind;

typedef struct _AffrayNode AffrayNode;

struct _AffrayNode
{
  AffrayNodeKind kind;
  guint row;
  const char *key;  /* empty, except in a mapping */
  const char *text; /* empty for a null or a collection */
  AffrayNode *first_child, *next;
};

typedef struct
{
  AffrayNode root; /* a sequence of the documents */
  GPtrArray *node_blocks;
  GStringChunk *strings;
} AffrayTree;

/* @text: starts in the current row
 * Returns: (transfer full) (nullable) */
AffrayTree *affray_tree_parse (AffrayRosterReader *reader, const char *text, bool is_json);
void affray_tree_free (AffrayTree *self);

/* Follows keys that are separated by dots. Case, spaces and underscores in a key do not count, and
 * a sequence on the way stands for its first item.
 * @self: (nullable)
 * Returns: (transfer none) (nullable) */
const AffrayNode *affray_node_find (const AffrayNode *self, const char *path);
/* Returns: (transfer none) (nullable): the scalar at @path, unless it is empty */
const char *affray_node_find_text (const AffrayNode *self, const char *path);

/* creatures.c: reads a creature, a list of creatures or an encounter */
bool affray_read_creatures (AffrayRosterReader *reader, const char *text, bool is_json);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayTree, affray_tree_free)
