/* The battles of tests/cases. */

#pragma once

#include "model/battle-record.h"

/* @name: as in "lines-giant-outset"
 * Returns: (transfer full) */
AffrayBattleRecord *affray_test_load_case (const char *name);
