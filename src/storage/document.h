/* AffrayDocument: binds an AffrayBattle to its GFile, which changes only on save, and to its
 * autosave draft. Use it on the main thread only.
 *
 * The newest document is the current one (see drafts.h) until it is closed. On quit, flush or
 * unreference it; close it when the user closes the battle.
 *
 * Properties, all read-only: modified, title, draft-error (GError). */

#pragma once

#include "model/battle.h"
#include "storage/error.h"

#define AFFRAY_TYPE_DOCUMENT (affray_document_get_type ())
G_DECLARE_FINAL_TYPE (AffrayDocument, affray_document, AFFRAY, DOCUMENT, GObject)

/* Each of these returns (transfer full), and %NULL on an error. */

/* Creates a document for a battle that the user has set up. It starts as modified. */
AffrayDocument *affray_document_new (const AffrayBattleRecord *record);
/* Creates a document for a bundled battle. It starts as unmodified. */
AffrayDocument *affray_document_new_example (const AffrayBattleRecord *record);
/* Restores a draft with its undo history and its file. If the file has changed externally, the
 * document has a warning, and the file replaces a draft that has no unsaved data.
 * @error: %G_IO_ERROR_BUSY while another document, in any process, has locked the draft */
[[nodiscard]] AffrayDocument *affray_document_restore (const char *draft_id, GError **error);

typedef enum
{
  /* Restore the file's unsaved draft, if there is one and the file has not changed since. The
   * document then starts as modified. */
  AFFRAY_OPEN_WITH_CHANGES,
  AFFRAY_OPEN_AS_SAVED,
} AffrayOpenMode;

void affray_document_open_async (GFile *file, AffrayOpenMode mode, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
void affray_document_restore_async (const char *draft_id, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data);
/* Finishes an open or a restore.
 * Returns: (transfer full) (nullable) */
[[nodiscard]] AffrayDocument *affray_document_open_finish (GAsyncResult *result, GError **error);

/* These return (transfer none). */
AffrayBattle *affray_document_get_battle (AffrayDocument *self);
/* The battle's title, else its file's name, else "Untitled Battle"; one short line. */
const char *affray_document_get_title (AffrayDocument *self);
/* Returns: (nullable) */
GFile *affray_document_get_file (AffrayDocument *self);
/* Returns: (nullable): the URI of the document's file outside the sandbox; see portal.h */
const char *affray_document_get_host_uri (AffrayDocument *self);
/* Returns: (nullable): why the last draft write failed. It is retried until it succeeds. */
const GError *affray_document_get_draft_error (AffrayDocument *self);
/* Returns: (nullable): a message to show after opening: the battle stops at a refused move, a
 * damaged draft was replaced by its previous generation, or the draft's file has changed */
const char *affray_document_get_warning (AffrayDocument *self);
/* Returns: (nullable): the id of a draft with unsaved changes to the file, which opening did not
 * restore */
const char *affray_document_get_unsaved_draft (AffrayDocument *self);

bool affray_document_get_modified (AffrayDocument *self);
/* Whether the file had been changed elsewhere when these unsaved changes were restored. */
bool affray_document_get_file_is_newer (AffrayDocument *self);

/* If @file is the document's file, under any URI of the portal, the document switches to that URI.
 * Returns: whether it is */
bool affray_document_rebind_file (AffrayDocument *self, GFile *file);

typedef enum
{
  AFFRAY_SAVE_CHECKED, /* fail with %AFFRAY_FILE_ERROR_CHANGED or _PARTLY_READ, if need be */
  AFFRAY_SAVE_FORCE,   /* the user has confirmed overwriting */
} AffraySaveMode;

/* Saves the battle as it is at the call, to the file that the document must have. Saves run one
 * after another, and any failure leaves the previous copy intact. Wait for them before quitting. */
void affray_document_save_async (AffrayDocument *self, AffraySaveMode mode,
                                 GAsyncReadyCallback callback, gpointer data);
/* Overwrites @file, as confirmed in a file chooser. On success it becomes the document's file. */
void affray_document_save_as_async (AffrayDocument *self, GFile *file, GAsyncReadyCallback callback,
                                    gpointer data);
/* Finishes a save or a save-as. */
[[nodiscard]] bool affray_document_save_finish (AffrayDocument *self, GAsyncResult *result,
                                                GError **error);

/* Writes the draft synchronously. */
[[nodiscard]] bool affray_document_flush (AffrayDocument *self, GError **error);
/* Keeps the draft if it has unsaved data, and otherwise deletes it. Later changes are not
 * autosaved. On failure, the document stays open. */
bool affray_document_close (AffrayDocument *self, GError **error);
