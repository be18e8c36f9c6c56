/* The session of the sandbox, which names the rule behind every drop. */

#pragma once

#include "session/session.h"

/* Returns: (transfer full) */
AffraySession *affray_sandbox_session_new (AffrayRuleSetId set);
