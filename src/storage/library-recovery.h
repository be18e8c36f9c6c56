/* Reads what is intact in a damaged file of creatures. Any thread may call this. */

#pragma once

#include "model/battle-record.h"

/* Returns: (transfer full) (nullable): a record of the intact creatures; %NULL if there is none */
AffrayBattleRecord *affray_library_recover_creatures (GBytes *bytes);
