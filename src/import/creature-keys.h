/* Maps the keys of one creature in JSON or YAML to AffrayFields, whichever program wrote them. */

#pragma once

#include "import/fields.h"
#include "import/tree.h"

/* @unused_keys: (element-type utf8): the first few keys that had no meaning, each once
 * Returns: (transfer full) */
AffrayFields *affray_node_collect_fields (const AffrayNode *node, AffrayRosterReader *reader,
                                          GPtrArray *unused_keys);
void affray_record_unused_key (GPtrArray *unused_keys, const AffrayNode *node);
void affray_report_unused_keys (AffrayRosterReader *reader, const GPtrArray *unused_keys);

/* foundry-items.c */

/* Foundry's RuneQuest system keeps hit locations and armor among an actor's @items. */
void affray_fields_apply_foundry_items (const AffrayNode *items, AffrayFields *fields);
