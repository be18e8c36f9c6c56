/* The example battles in ui/examples/. Thread-safe. */

#pragma once

#include "model/battle-record.h"

typedef struct
{
  const char *id;
  const char *title;   /* untranslated */
  const char *summary; /* untranslated */
} AffrayExample;

/* Terminated by an element whose id is %NULL. */
extern const AffrayExample affray_examples[];

/* Returns: (transfer full) (nullable): the translated record of the example @id */
AffrayBattleRecord *affray_example_load (const char *id, GError **error);
