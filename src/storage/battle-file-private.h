/* Reads and writes the battle keys of files that extend the format, such as drafts. */

#pragma once

#include "storage/battle-file.h"
#include "storage/json-fields.h"
#include "storage/json-writer.h"

#define AFFRAY_DRAFT_KEY "draft"
#define AFFRAY_BRANCHES_KEY "draft-branches"

/* @branches: (nullable) (element-type AffrayBattleRecord): receives a draft's abandoned branches
 * @error: (not nullable)
 * Returns: (transfer full) (nullable) */
AffrayBattleRecord *affray_battle_file_read_keys (JsonObject *root, GPtrArray *branches,
                                                  GError **error);

/* Adds the keys of @record to the open object of @writer, and closes it. Nothing is validated.
 * @branches: (nullable) (element-type AffrayBattleRecord) */
void affray_battle_file_write_keys (const AffrayBattleRecord *record, const GPtrArray *branches,
                                    AffrayJsonWriter *writer);
