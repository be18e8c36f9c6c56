/* Library operations that several pages share. They use affray_library_get_default(). */

#pragma once

#include "import/roster.h"
#include "model/setup.h"
#include "pages/workspace.h"
#include "storage/library.h"

/* Applies @change and shows a toast, which offers to undo a removal, a replacement or an import.
 * @message: plain text
 * @error: (nullable): %NULL shows any error in a toast */
bool affray_library_commit (AffrayWorkspace *workspace, const AffrayLibraryChange *change,
                            const char *message, GError **error);
/* Commits @item, and says whether it was saved or has replaced another. */
bool affray_library_save_item (AffrayWorkspace *workspace, AffrayLibraryItem *item);
void affray_library_delete_item (AffrayWorkspace *workspace, AffrayLibraryItem *item);
/* Saves @figure_data as a creature. */
void affray_library_keep_figure (AffrayWorkspace *workspace, const AffrayFigureData *figure_data);

/* Returns: (transfer none) (nullable): the party that encounters start with */
AffrayLibraryItem *affray_library_get_current_party (void);

/* Returns: (transfer full) (nullable): @encounter with the current party */
[[nodiscard]] AffraySetup *affray_library_build_setup (const AffrayLibraryItem *encounter,
                                                       GError **error);

/* Makes @record the workspace's battle, and makes its party follow it.
 * Returns: (transfer none) (nullable): the new document */
AffrayDocument *affray_library_start_battle (AffrayWorkspace *workspace,
                                             AffrayBattleRecord *record);

/* Gives statistics to the entries of @roster that have only a name: those of a member of @party, or
 * of a creature. A creature inherits the data of its copy in @existing, if any.
 * @existing: (element-type AffrayFigureData)
 * @party: (nullable) */
void affray_library_resolve_roster (AffrayRoster *roster, const GPtrArray *existing,
                                    const AffrayLibraryItem *party);

/* Each returns (transfer full). */

/* Its name on one line, or a placeholder. */
char *affray_library_item_dup_display_name (const AffrayLibraryItem *item);
/* "3 Broo, Cave Troll", for a party or an encounter. */
char *affray_library_item_describe_figures (const AffrayLibraryItem *item);
