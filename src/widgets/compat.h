/* Calls that differ between the versions of GTK and libadwaita that Affray builds with. */

#pragma once

#include <adwaita.h>

/* Makes screen readers announce @text. Before GTK 4.14, they announce the changed name of a
 * status widget instead. */
void affray_compat_announce (GtkWidget *widget, const char *text);

/* Call it once on a new @label that can have links. GTK 4.22 otherwise creates their accessibles
 * while it registers the label with AT-SPI, registers it twice, and later crashes. */
void affray_compat_prepare_links (GtkLabel *label);

/* Device pixels per logical pixel. It is fractional only from GTK 4.12. */
double affray_compat_get_surface_scale (GdkSurface *surface);

/* Whether the window of @widget is rendered with Cairo, as opposed to the GPU. */
bool affray_compat_uses_cairo_renderer (GtkWidget *widget);

/* Keeps GTK from loading OpenGL and Vulkan. Call it before GTK starts. */
void affray_compat_disable_gpu (void);

/* Mirrors the windows in a right-to-left locale, even one that Affray has no translation for.
 * Call it once GTK has started. */
void affray_compat_follow_locale_direction (void);

/* Dialogs
 *
 * From libadwaita 1.8, a dialog is an AdwDialog inside its parent's window. Before, it is a modal
 * GtkWindow. The constructors return one for affray_dialog_present() (transfer floating). */

#define AFFRAY_HAVE_ADW_DIALOG ADW_CHECK_VERSION (1, 8, 0)

#if AFFRAY_HAVE_ADW_DIALOG
#define AffrayDialogParent AdwDialog
#define AffrayDialogParentClass AdwDialogClass
#else
#define AffrayDialogParent AdwWindow
#define AffrayDialogParentClass AdwWindowClass
#endif

/* The base class of Affray's own dialogs. A template gives the content as a <child>. Escape and the
 * action `window.close` close it. It can be unrealized and realized again while it is open.
 *
 * Properties: title, content-width, content-height, default-widget, focus-widget
 * Signals: closed (AffrayDialog *) */
#define AFFRAY_TYPE_DIALOG (affray_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (AffrayDialog, affray_dialog, AFFRAY, DIALOG, AffrayDialogParent)

struct _AffrayDialogClass
{
  AffrayDialogParentClass parent_class;
};

/* Has the properties and the `response` signal of AdwAlertDialog. The response "close" is the
 * default, and is also emitted when the dialog is dismissed.
 * @body: (nullable) */
GtkWidget *affray_alert_dialog_new (const char *heading, const char *body, const char *close_label);
/* Does nothing if @dialog already has a response with @id. */
void affray_alert_dialog_add_response (GtkWidget *dialog, const char *id, const char *label,
                                       AdwResponseAppearance appearance);
void affray_alert_dialog_update_response (GtkWidget *dialog, const char *id, const char *label,
                                          AdwResponseAppearance appearance, bool enabled);

/* A type with the properties of AdwAboutDialog. */
GType affray_compat_get_about_dialog_type (void);

/* @page: its title becomes the dialog's */
GtkWidget *affray_compat_create_preferences_dialog (AdwPreferencesPage *page);

typedef struct
{
  const char *title;  /* untranslated */
  const char *keys;   /* (nullable): space-separated accelerators; %NULL for a heading */
  const char *action; /* (nullable): %NULL if a widget has its own key binding */
} AffrayShortcut;

/* @shortcuts: (array length=count): the first is a heading */
GtkWidget *affray_compat_create_shortcuts_dialog (const AffrayShortcut *shortcuts, guint count);

/* Shows a file chooser until the user responds or the cancellable of @task is cancelled.
 * @filters: (element-type GtkFileFilter): the first is the default
 * @directory: (nullable): the initial one
 * @save_name: (nullable): the suggested name of a file to save, or %NULL to open a file
 * @task: (transfer full): returns the GFile, or %NULL */
void affray_compat_choose_file (GtkWindow *parent, const char *title, GListModel *filters,
                                GFile *directory, const char *save_name, GTask *task);

/* These bypass the table view's queue: see dialogs.h. A hidden GtkWindow can be presented too. */
void affray_compat_present_dialog (GtkWidget *dialog, GtkWindow *window);
void affray_compat_close_dialog (GtkWidget *dialog);

/* Whether a dialog is inside @window. A close request then dismisses the dialog instead. */
bool affray_compat_contains_dialog (GtkWindow *window);

/* Removes the dialogs that are inside @window at once, with no `closed` or `response` signal, and
 * inserts them at the start of @dialogs, lowest first. They can be presented again. */
void affray_compat_withdraw_dialogs (GtkWindow *window, GListStore *dialogs);
