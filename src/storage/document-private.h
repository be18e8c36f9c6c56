/* Shared by document.c, document-open.c and document-save.c. */

#pragma once

#include "storage/autosave.h"
#include "storage/document.h"

struct _AffrayDocument
{
  GObject parent_instance;

  AffrayBattle *battle;
  AffrayAutosave *autosave;
  char *draft_id;
  bool closed;

  GFile *file;
  char *host_uri; /* (nullable): of `file`, if that is a portal document */
  char *etag;
  bool partly_read;
  AffrayBattleRecord *saved; /* (nullable): the battle when it last had nothing unsaved */
  GQueue saves;              /* (element-type GTask): the first is running */

  char *warning;
  char *unsaved_draft;
  bool file_is_newer;

  /* As last notified. */
  char *title;
  bool modified;
};

/* Takes ownership of @battle and @directory. Fill in the rest, then call
 * affray_document_handle_change(). Returns: (transfer full) */
AffrayDocument *affray_document_assemble (AffrayBattle *battle, AffrayDraftDirectory *directory,
                                          bool modified);
/* Updates the properties and the draft from the fields. */
void affray_document_handle_change (AffrayDocument *self);
