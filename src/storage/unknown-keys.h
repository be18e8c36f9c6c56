/* Reads and writes the keys of a JSON object that this version does not interpret.
 * AffrayBattleRecord describes their representation. */

#pragma once

#include "storage/json-fields.h"
#include "storage/json-writer.h"

/* Returns: (transfer none) (nullable): the value of AffrayJsonFields.reserved_keys for an object at
 *   @location in a file of version @format */
const char *const *affray_unknown_keys_get_reserved (guint format, AffrayErrorLocation location);

/* Call it after every known key has been looked up. A reserved key gets the prefix "x-", so that it
 * stays unknown when it is saved in the current format.
 * Returns: (transfer full) (nullable): the members that are not in @fields->read_keys */
GVariant *affray_unknown_keys_read (const AffrayJsonFields *fields);
/* @keys: (nullable) */
void affray_unknown_keys_write (GVariant *keys, AffrayJsonWriter *writer);
