#include "config.h"

#include "pages/editor/editor-side.h"

#include "model/copies.h"
#include "pages/editor/editor-figures.h"
#include "pages/editor/roster-dialog.h"
#include "pages/library/completion.h"
#include "pages/library/library-commands.h"
#include "pages/library/library-picker.h"
#include "pages/settings.h"
#include "widgets/file-chooser.h"
#include "widgets/widget-utils.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _AffrayEditorSide
{
  GtkBox parent_instance;

  GtkLabel *heading, *count_label, *hint, *error_label;
  GtkToggleButton *library_button;
  GtkWidget *save_button, *menu_button, *entry, *figures_page, *library_page;
  AffrayLibraryPicker *picker;
  AffrayCompletion *completion;

  AffraySetup *setup;
  AffraySideId side;
  GListStore *figures; /* the model of the list in `figures_page` */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (AffrayEditorSide, affray_editor_side, GTK_TYPE_BOX)

static guint item_added_signal;

void
affray_editor_side_show_error (AffrayEditorSide *self, const char *text)
{
  affray_label_show_text (self->error_label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != nullptr ? text : "", -1);
}

bool
affray_editor_side_is_empty (AffrayEditorSide *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->figures)) == 0;
}

void
affray_editor_side_focus_entry (AffrayEditorSide *self)
{
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}

static const AffrayLibraryItem *
find_party (AffrayEditorSide *self)
{
  return affray_library_find_party (affray_library_get_default (),
                                    affray_setup_get_record (self->setup));
}

/* "5", or "5 · The Ford Watch" for a live party. */
static char *
format_count (AffrayEditorSide *self, guint figure_count)
{
  const AffrayLibraryItem *party = self->side == AFFRAY_SIDE_PARTY ? find_party (self) : nullptr;
  g_autofree char *name = party != nullptr ? affray_library_item_dup_display_name (party) : nullptr;

  return name != nullptr ? g_strdup_printf ("%u · %s", figure_count, name)
                         : g_strdup_printf ("%u", figure_count);
}

static void
update_visibility (AffrayEditorSide *self)
{
  guint figure_count = g_list_model_get_n_items (G_LIST_MODEL (self->figures));
  bool has_items = gtk_widget_get_visible (GTK_WIDGET (self->picker));
  bool show_library =
      figure_count == 0 || (has_items && gtk_toggle_button_get_active (self->library_button));
  g_autofree char *count_text = format_count (self, figure_count);

  gtk_label_set_label (self->count_label, figure_count > 0 ? count_text : "");
  gtk_widget_set_visible (self->library_page, show_library);
  gtk_widget_set_visible (self->figures_page, !show_library);
  gtk_widget_set_visible (GTK_WIDGET (self->library_button), has_items && figure_count > 0);
  gtk_widget_set_visible (self->save_button, figure_count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "side.clear", figure_count > 0);
}

static void
on_setup_changed (AffrayEditorSide *self)
{
  affray_editor_list_update_model (self->figures, self->setup, self->side);
  affray_editor_side_show_error (self, nullptr);
  gtk_toggle_button_set_active (self->library_button, false);
  update_visibility (self);
}

static AffrayRosterOptions
get_roster_options (AffrayEditorSide *self)
{
  return (AffrayRosterOptions){ .side = self->side, .rolls_dice = true };
}

static bool
add_roster (GtkWidget *widget, const AffrayRoster *roster, GError **error)
{
  AffrayEditorSide *self = AFFRAY_EDITOR_SIDE (widget);
  const AffrayBattleRecord *record = affray_setup_get_record (self->setup);
  g_autoptr (GPtrArray) figures =
      affray_roster_dup_figures (roster, record->figures, record->rules.front_width);

  affray_copies_inherit_data (figures, record->figures);

  return affray_setup_add (self->setup, figures, error) &&
         (roster->title == nullptr || affray_setup_get_record (self->setup)->title[0] != '\0' ||
          affray_setup_set_title (self->setup, roster->title, error));
}

/* @roster: (nullable): %NULL after an error
 * @file: (nullable) */
static bool
confirm_roster (AffrayEditorSide *self, AffrayRoster *roster, GFile *file, GError **error)
{
  if (roster == nullptr)
    return false;

  affray_library_resolve_roster (roster, affray_setup_get_record (self->setup)->figures,
                                 find_party (self));

  return affray_roster_dialog_confirm (GTK_WIDGET (self), roster, file, add_roster, error);
}

static bool
add_text (AffrayEditorSide *self, const char *text)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayRoster) roster =
      affray_roster_read_text (text, get_roster_options (self), &error);

  if (confirm_roster (self, roster, nullptr, &error))
    return true;

  affray_editor_side_show_error (self, error->message);

  return false;
}

bool
affray_editor_side_add_entry_text (AffrayEditorSide *self)
{
  g_autofree char *text = nullptr;

  affray_completion_accept (self->completion);
  text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  if (text[0] != '\0' && !add_text (self, text))
    return false;

  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");

  return true;
}

static void
on_add (AffrayEditorSide *self)
{
  affray_editor_side_add_entry_text (self);
  affray_editor_side_focus_entry (self);
}

static void
on_entry_changed (AffrayEditorSide *self)
{
  affray_editor_side_show_error (self, nullptr);
}

/* Inserted text that has a line break or a tab is parsed as a roster, and not put in the entry. */
static void
on_insert_text (AffrayEditorSide *self, const char *inserted, int length, int *,
                GtkEditable *editable)
{
  g_autofree char *text = length < 0 ? g_strdup (inserted) : g_strndup (inserted, length);

  if (strpbrk (text, "\n\r\t") == nullptr)
    return;

  g_signal_stop_emission_by_name (editable, "insert-text");
  add_text (self, text);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = nullptr;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (text != nullptr)
    add_text (data, text);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    affray_editor_side_show_error (data, _ ("There is no text to paste."));
}

void
affray_editor_side_paste_roster (AffrayEditorSide *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->cancellable,
                                 on_pasted, self);
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayRoster) roster = affray_roster_load_finish (result, &error);
  g_autofree char *path = g_file_get_parse_name (G_FILE (file));
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *text = nullptr;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      confirm_roster (data, roster, G_FILE (file), &error))
    return;

  text = g_strdup_printf (_ ("Nothing was added from “%1$s”. %2$s"), name, error->message);
  affray_editor_side_show_error (data, text);
}

void
affray_editor_side_open_roster (AffrayEditorSide *self, GFile *file)
{
  affray_roster_load_async (file, get_roster_options (self), self->cancellable, on_loaded, self);
}

static void
open_roster (GtkWidget *widget, const char *, GVariant *)
{
  GtkFileFilter *filter = affray_roster_file_filter_new (_ ("Rosters"));

  affray_file_chooser_open (widget, _ ("Open Roster"), filter,
                            (AffrayFileFunc) affray_editor_side_open_roster, widget);
}

static void
paste_roster (GtkWidget *widget, const char *, GVariant *)
{
  affray_editor_side_paste_roster (AFFRAY_EDITOR_SIDE (widget));
}

static void
clear_side (GtkWidget *widget, const char *, GVariant *)
{
  AffrayEditorSide *self = AFFRAY_EDITOR_SIDE (widget);

  affray_editor_clear_side (self->setup, self->side);
}

static void
on_item_picked (AffrayEditorSide *self, const AffrayLibraryItem *item)
{
  g_autoptr (GError) error = nullptr;

  affray_editor_side_focus_entry (self);
  if (affray_editor_add_library_item (self->setup, item, &error))
    g_signal_emit (self, item_added_signal, 0);
  else
    affray_editor_side_show_error (self, error->message);
}

static void
affray_editor_side_dispose (GObject *object)
{
  AffrayEditorSide *self = AFFRAY_EDITOR_SIDE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->setup);
  g_clear_object (&self->figures);

  G_OBJECT_CLASS (affray_editor_side_parent_class)->dispose (object);
}

static void
affray_editor_side_class_init (AffrayEditorSideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_editor_side_dispose;

  item_added_signal = g_signal_new ("item-added", AFFRAY_TYPE_EDITOR_SIDE, G_SIGNAL_RUN_LAST, 0,
                                    nullptr, nullptr, nullptr, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "side.open", nullptr, open_roster);
  gtk_widget_class_install_action (widget_class, "side.paste", nullptr, paste_roster);
  gtk_widget_class_install_action (widget_class, "side.clear", nullptr, clear_side);

  g_type_ensure (AFFRAY_TYPE_LIBRARY_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor-side.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, heading);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, count_label);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, hint);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, error_label);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, library_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, save_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, entry);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, figures_page);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, library_page);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorSide, picker);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_item_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_visibility);
}

static void
affray_editor_side_init (AffrayEditorSide *self)
{
  self->cancellable = g_cancellable_new ();
  self->figures = g_list_store_new (G_TYPE_OBJECT);

  affray_widget_init_template (GTK_WIDGET (self));
  self->completion = affray_completion_attach (GTK_ENTRY (self->entry));
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)), "insert-text",
                            G_CALLBACK (on_insert_text), self);
}

static void
set_side_labels (AffrayEditorSide *self)
{
  bool is_party = self->side == AFFRAY_SIDE_PARTY;

  gtk_label_set_label (self->heading, is_party ? _ ("_Party") : _ ("F_oes"));
  gtk_label_set_label (
      self->hint,
      is_party
          ? _ ("Type each hero, such as “Vasana 12hp SR 5”, or paste a list. A saved party keeps "
               "its wounds from battle to battle.")
          : _ ("Type a name or a count and a name, or paste a list or cells from a spreadsheet."));
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry),
                                  is_party ? _ ("Add a name") : _ ("Add foes, such as “3 Broo”"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->library_button),
                               is_party ? _ ("Saved Parties") : _ ("Saved Encounters"));
  gtk_widget_set_tooltip_text (self->save_button,
                               is_party ? _ ("Save Party") : _ ("Save Encounter"));
  gtk_widget_set_tooltip_text (self->menu_button, is_party ? _ ("Party Menu") : _ ("Foes Menu"));
  affray_widget_label_icon_buttons (GTK_WIDGET (self));
}

void
affray_editor_side_bind (AffrayEditorSide *self, AffraySetup *setup, AffraySideId side)
{
  bool is_party = side == AFFRAY_SIDE_PARTY;
  AffrayListPane *list = affray_editor_list_new (self->figures, is_party ? _ ("The party’s figures")
                                                                         : _ ("The foes’ figures"));

  adw_bin_set_child (ADW_BIN (self->figures_page), GTK_WIDGET (list));
  self->setup = g_object_ref (setup);
  self->side = side;

  set_side_labels (self);
  /* Reading a change back would move the cursor. */
  g_settings_bind (affray_settings_get (), is_party ? "party-entry-text" : "foes-entry-text",
                   gtk_entry_get_buffer (GTK_ENTRY (self->entry)), "text",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
  affray_editor_list_update_model (self->figures, setup, side);
  affray_library_picker_set_side (self->picker, side);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->save_button),
                                  is_party ? "editor.save-party" : "editor.save-encounter");
  g_signal_connect_object (setup, "changed", G_CALLBACK (on_setup_changed), self,
                           G_CONNECT_SWAPPED);
  update_visibility (self);
}
