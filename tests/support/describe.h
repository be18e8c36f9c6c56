/* Positions as text, so that tests can compare them and show how they differ. */

#pragma once

#include "rules/position.h"

/* Returns: (transfer full): all that can be seen of a position from outside the rules */
char *affray_test_describe (const AffrayPosition *position);

void affray_test_assert_same (const AffrayPosition *actual, const AffrayPosition *expected);
