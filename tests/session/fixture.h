/* Helpers that the session tests share. */

#pragma once

#include "session/session.h"
#include "support/script.h"

/* Returns: (transfer full): a session of the battle that affray_test_start() makes */
static inline AffraySession *
create_session (AffrayRuleSetId set, const char *party, const char *foes)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (set, party, foes);

  return affray_session_new (battle);
}

static inline AffrayFigureId
find_figure (AffraySession *session, const char *id)
{
  return affray_test_find (affray_session_get_battle (session), id);
}
