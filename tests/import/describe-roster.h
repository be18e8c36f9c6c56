#pragma once

#include "import/roster.h"

/* Returns: (transfer full): a line for each entry, with only what is not a default, as in
 *   "3 × Broo | party | reserve | hp 9/12", and then the title and each remark */
char *describe_roster (const AffrayRoster *roster);
/* Returns: (transfer full): the description of what @bytes read as, or "error: " and the message */
char *describe_reading (GBytes *bytes, AffrayRosterOptions options);
