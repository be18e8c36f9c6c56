/* AffrayFigureDialog: edits an AffrayFigureData, on the set-up page or during a battle. */

#pragma once

#include "model/health-display.h"
#include "widgets/dialogs.h"

#include <adwaita.h>

#define AFFRAY_TYPE_FIGURE_DIALOG (affray_figure_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AffrayFigureDialog, affray_figure_dialog, AFFRAY, FIGURE_DIALOG, AffrayDialog)

/* Receives the edited @figure_data, whose id is unchanged. After a failure the dialog stays open.
 */
typedef bool (*AffrayFigureDataFunc) (GObject *owner, AffrayFigureData *figure_data,
                                      GError **error);

/* @widget: any widget of the parent window
 * @health_displays: what the table sees of the hit points
 * @owner: (transfer none): the dialog holds a reference on it
 * Returns: (transfer none): the dialog */
GtkWidget *affray_figure_dialog_present (GtkWidget *widget, AffrayFigureData *figure_data,
                                         AffrayHealthDisplays health_displays,
                                         AffrayFigureDataFunc apply_func, GObject *owner);
