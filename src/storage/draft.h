/* AffrayDraft: the data needed to restore a document. Its file is a battle file that includes
 * undone moves and abandoned branches. The "draft" key is on the second line, so that a listing
 * reads only the header. */

#pragma once

#include "model/battle-record.h"

#include <gio/gio.h>

/* It owns its pointers. */
typedef struct
{
  AffrayBattleRecord *record; /* (nullable): %NULL when only the summary was read */
  GPtrArray *branches; /* (nullable) (element-type AffrayBattleRecord): abandoned, oldest first */
  bool has_branches;   /* set in a summary, which has no @branches */
  guint n_undone;
  char *uri;      /* (nullable): the user's file */
  char *host_uri; /* (nullable): that file outside the sandbox; see portal.h */
  char *etag;     /* (nullable): of that file, when it was last read or written */
  bool modified;
  bool partly_read; /* that file has moves, from a refused one on, that the record lacks */

  /* The summary. */
  char *title; /* never empty */
  AffrayRuleSetId set;
  guint round;
  bool over;

  /* Known only for a draft that was read. */
  char *id;
  gint64 time;                 /* when it was written, in microseconds since 1970 */
  bool is_previous_generation; /* the newest generation was damaged, and this is the one before */
} AffrayDraft;

void affray_draft_free (AffrayDraft *self);
/* Whether it holds anything that its file does not. */
bool affray_draft_has_unsaved_data (const AffrayDraft *self);

/* Each returns (transfer full) (nullable). */
[[nodiscard]] GBytes *affray_draft_write (const AffrayDraft *self, GError **error);
[[nodiscard]] AffrayDraft *affray_draft_load (GFile *file, GError **error);
[[nodiscard]] AffrayDraft *affray_draft_load_summary (GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayDraft, affray_draft_free)
