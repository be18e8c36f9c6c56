/* The state that the pages of the game master's window share: the document and its session, the
 * page stack, and messages to the user. The window observes it, and pages do not know the window.
 *
 * Properties, all read-only:
 *   document (AffrayDocument)       nullable
 *   table-session (AffraySession)   nullable: see affray_workspace_get_table_session()
 *   top-page (GtkWidget)            nullable: the page that was pushed last
 *   cover (GtkWidget)               nullable: see affray_workspace_set_cover()
 *   showing-battle (gboolean)       there is a document, and no page is pushed
 *   showing-latest-state (gboolean) the same, and the battle does not show an earlier state
 *   warning (char *)                nullable: see affray_workspace_set_warning()
 *
 * Signals, for the window:
 *   void page-removed (AffrayWorkspace *, GtkWidget *page)
 *   void toast-added (AffrayWorkspace *, AdwToast *toast)   not emitted while there is a cover */

#pragma once

#include "session/session.h"
#include "storage/document.h"

#include <adwaita.h>

/* When an action is enabled. */
typedef enum
{
  AFFRAY_ACTION_SCOPE_ALWAYS,
  AFFRAY_ACTION_SCOPE_BATTLE,       /* while `showing-battle` is true */
  AFFRAY_ACTION_SCOPE_LATEST_STATE, /* while `showing-latest-state` is true */
} AffrayActionScope;

#define AFFRAY_TYPE_WORKSPACE (affray_workspace_get_type ())
G_DECLARE_FINAL_TYPE (AffrayWorkspace, affray_workspace, AFFRAY, WORKSPACE, GObject)

/* @window: (transfer none): the parent of dialogs, and the map of "win." actions
 * Returns: (transfer full) */
AffrayWorkspace *affray_workspace_new (GtkApplicationWindow *window);
/* Returns: (transfer none) (nullable): %NULL once @self has been disposed with its window */
GtkWindow *affray_workspace_get_window (AffrayWorkspace *self);

/* Adds "win." actions whose callbacks receive @data.
 * @entries: (array zero-terminated=1) */
void affray_workspace_add_actions (AffrayWorkspace *self, AffrayActionScope scope,
                                   const GActionEntry *entries, gpointer data);
/* Returns: (transfer none): the "win." action @name */
GSimpleAction *affray_workspace_get_action (AffrayWorkspace *self, const char *name);

/* The document */

/* Each returns (transfer none) (nullable): %NULL while there is no document. The session stays the
 * same object when one document replaces another. */
AffrayDocument *affray_workspace_get_document (AffrayWorkspace *self);
AffrayBattle *affray_workspace_get_battle (AffrayWorkspace *self);
AffraySession *affray_workspace_get_session (AffrayWorkspace *self);
/* Returns: (transfer none) (nullable): the session of the topmost page that has one, else the
 *   document's */
AffraySession *affray_workspace_get_table_session (AffrayWorkspace *self);

/* Closes the current document, removes all pages and toasts, and sets @document. If closing fails,
 * it shows the error, changes nothing and returns %FALSE.
 * @document: (nullable) (transfer none): %NULL for the start page */
bool affray_workspace_set_document (AffrayWorkspace *self, AffrayDocument *document);
/* Closes @dialog when the document is replaced, which `affray FILE` can cause at any time. */
void affray_workspace_bind_dialog (AffrayWorkspace *self, GtkWidget *dialog);

/* Navigation */

/* Shows @page, which has its own header bar, above the battle or the start page.
 * @page: (transfer floating)
 * @table_session: (nullable) (transfer none): what the table shows meanwhile */
void affray_workspace_push_page (AffrayWorkspace *self, GtkWidget *page,
                                 AffraySession *table_session);
/* The action win.back calls this. */
void affray_workspace_pop_page (AffrayWorkspace *self);
/* Pops the pages above @page (nullable). Returns: whether @page is in the stack */
bool affray_workspace_return_to_page (AffrayWorkspace *self, GtkWidget *page);
/* Returns: (transfer none) (nullable) */
GtkWidget *affray_workspace_get_top_page (AffrayWorkspace *self);
bool affray_workspace_is_showing_battle (AffrayWorkspace *self);
bool affray_workspace_is_showing_latest_state (AffrayWorkspace *self);

/* Shows @cover instead of all pages, toasts and the title, which keep their state.
 * @cover: (nullable) (transfer floating) */
void affray_workspace_set_cover (AffrayWorkspace *self, GtkWidget *cover);
/* Returns: (transfer none) (nullable) */
GtkWidget *affray_workspace_get_cover (AffrayWorkspace *self);

/* Messages. Each @text and @heading is plain text. */

/* Shows a toast at once. Earlier ones are dismissed, or queued behind it if they have a button.
 * Returns: (transfer none): the toast, which can still be given a button */
AdwToast *affray_workspace_show_toast (AffrayWorkspace *self, const char *text);
/* The same. libadwaita ignores a timeout that is set once the toast is shown.
 * @seconds: 0 for no timeout */
AdwToast *affray_workspace_show_toast_with_timeout (AffrayWorkspace *self, const char *text,
                                                    guint seconds);
/* Does nothing if @toast has been dismissed already. */
void affray_workspace_dismiss_toast (AffrayWorkspace *self, AdwToast *toast);
void affray_workspace_show_error (AffrayWorkspace *self, const char *heading, const GError *error);
/* Sets the banner of the battle page, for a persistent problem.
 * @text: (nullable): %NULL hides the banner */
void affray_workspace_set_warning (AffrayWorkspace *self, const char *text);
/* Returns: (transfer none) (nullable) */
const char *affray_workspace_get_warning (AffrayWorkspace *self);
