#include "config.h"

#include "pages/library/party-card.h"

#include "model/copies.h"
#include "model/party.h"
#include "pages/editor/figure-dialog.h"
#include "pages/editor/roster-dialog.h"
#include "pages/library/creature-row.h"
#include "pages/library/library-view.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayPartyCard
{
  AffrayPage parent_instance;

  GtkLabel *name, *error_label;
  GtkWidget *rest_button;
  GtkMenuButton *menu_button;
  GtkListBox *members;
  GtkEditable *entry;

  AffrayLibraryItem *party;
};

G_DEFINE_FINAL_TYPE (AffrayPartyCard, affray_party_card, AFFRAY_TYPE_PAGE)

/* @message: (nullable): for a toast that offers to undo */
static bool
save_party (AffrayPartyCard *self, const AffrayBattleRecord *record, const char *message,
            GError **error)
{
  g_autoptr (AffrayLibraryItem) item = affray_library_item_revise (self->party, record);
  g_autoptr (AffrayLibraryChange) change = affray_library_change_new (nullptr, item);

  return message != nullptr ? affray_library_commit (affray_page_get_workspace (AFFRAY_PAGE (self)),
                                                     change, message, error)
                            : affray_library_put (affray_library_get_default (), item, error);
}

static void
on_rest_clicked (AffrayPartyCard *self)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_copy (self->party->record, 0);
  g_autofree char *message =
      g_strdup_printf (_ ("“%s” has rested"), gtk_label_get_label (self->name));

  affray_party_rest (record);
  /* The button is about to become insensitive. */
  gtk_widget_grab_focus (GTK_WIDGET (self->menu_button));
  save_party (self, record, message, nullptr);
}

static bool
apply_member (GObject *owner, AffrayFigureData *figure_data, GError **error)
{
  AffrayPartyCard *self = AFFRAY_PARTY_CARD (owner);
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_copy (self->party->record, 0);

  for (guint i = 0; i < record->figures->len; i++)
    if (g_str_equal (((const AffrayFigureData *) record->figures->pdata[i])->id, figure_data->id))
      {
        if (!affray_limits_check_notes (figure_data, record->figures->pdata[i], error))
          return false;

        affray_figure_data_array_set (record->figures, i, affray_figure_data_ref (figure_data));
      }
  affray_copies_assign_numbers (record->figures);

  return save_party (self, record, nullptr, error);
}

static void
on_row_activated (AffrayPartyCard *self, GtkListBoxRow *row)
{
  const AffrayBattleRecord *record = self->party->record;

  affray_workspace_bind_dialog (
      affray_page_get_workspace (AFFRAY_PAGE (self)),
      affray_figure_dialog_present (GTK_WIDGET (self),
                                    record->figures->pdata[gtk_list_box_row_get_index (row)],
                                    record->health_displays, apply_member, G_OBJECT (self)));
}

static void
on_remove_clicked (AffrayPartyCard *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_copy (self->party->record, 0);
  g_autoptr (AffrayFigureData) member = g_ptr_array_steal_index (
      record->figures, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
  g_autofree char *message = g_strdup_printf (_ ("Deleted “%s”"), member->display_name);

  save_party (self, record, message, nullptr);
}

static bool
add_roster (GtkWidget *widget, const AffrayRoster *roster, GError **error)
{
  AffrayPartyCard *self = AFFRAY_PARTY_CARD (widget);
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_copy (self->party->record, 0);
  g_autoptr (GPtrArray) figures = affray_roster_dup_figures (roster, nullptr, G_MAXUINT);

  for (guint i = 0; i < figures->len; i++)
    ((AffrayFigureData *) figures->pdata[i])->figure_rules.side = AFFRAY_SIDE_PARTY;
  g_ptr_array_extend_and_steal (record->figures, g_steal_pointer (&figures));
  affray_copies_assign_numbers (record->figures);
  if (!save_party (self, record, nullptr, error))
    return false;

  gtk_editable_set_text (self->entry, "");

  return true;
}

static void
on_entry_activated (AffrayPartyCard *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayRoster) roster = nullptr;

  if (text[0] == '\0')
    return;

  roster = affray_roster_read_text (
      text, (AffrayRosterOptions){ .side = AFFRAY_SIDE_PARTY, .rolls_dice = true }, &error);
  if (roster != nullptr)
    affray_library_resolve_roster (roster, self->party->record->figures, nullptr);
  if (roster == nullptr ||
      !affray_roster_dialog_confirm (GTK_WIDGET (self), roster, nullptr, add_roster, &error))
    affray_label_show_text (self->error_label, error->message);
}

static void
on_entry_changed (AffrayPartyCard *self)
{
  affray_label_show_text (self->error_label, nullptr);
}

static void
affray_party_card_finalize (GObject *object)
{
  g_clear_object (&AFFRAY_PARTY_CARD (object)->party);

  G_OBJECT_CLASS (affray_party_card_parent_class)->finalize (object);
}

static void
affray_party_card_class_init (AffrayPartyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_party_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/party-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayPartyCard, name);
  gtk_widget_class_bind_template_child (widget_class, AffrayPartyCard, error_label);
  gtk_widget_class_bind_template_child (widget_class, AffrayPartyCard, rest_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayPartyCard, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayPartyCard, members);
  gtk_widget_class_bind_template_child (widget_class, AffrayPartyCard, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_rest_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
}

static void
affray_party_card_init (AffrayPartyCard *self)
{
  affray_widget_init_template (GTK_WIDGET (self));
}

/* Returns: (transfer none): a row that ends with a level bar and a button */
static GtkListBoxRow *
append_row (AffrayPartyCard *self)
{
  AffrayCreatureRow *content = g_object_new (AFFRAY_TYPE_CREATURE_ROW, nullptr);
  GtkLevelBar *bar = g_object_new (GTK_TYPE_LEVEL_BAR, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr);

  gtk_level_bar_add_offset_value (bar, GTK_LEVEL_BAR_OFFSET_LOW, 0.5);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (bar));
  g_signal_connect_swapped (
      affray_creature_row_add_button (content, "user-trash-symbolic", _ ("Delete")), "clicked",
      G_CALLBACK (on_remove_clicked), self);
  gtk_list_box_append (self->members, GTK_WIDGET (content));

  return GTK_LIST_BOX_ROW (gtk_widget_get_parent (GTK_WIDGET (content)));
}

static void
update_row (GtkListBoxRow *row, AffrayFigureData *member)
{
  GtkWidget *content = gtk_list_box_row_get_child (row);
  GtkWidget *button = gtk_widget_get_last_child (content);
  GtkWidget *bar = gtk_widget_get_prev_sibling (button);
  g_autofree char *label = g_strdup_printf (_ ("Delete “%s”"), member->display_name);

  affray_creature_row_set_figure_data (AFFRAY_CREATURE_ROW (content), member);
  gtk_widget_set_visible (bar, member->max_hit_points > 0);
  gtk_level_bar_set_value (GTK_LEVEL_BAR (bar),
                           (double) MAX (member->hit_points, 0) / MAX (member->max_hit_points, 1));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
affray_party_card_set_party (AffrayPartyCard *self, AffrayLibraryItem *party)
{
  const GPtrArray *members = party->record->figures;
  g_autofree char *name = affray_library_item_dup_display_name (party);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkListBoxRow *row;

  if (!g_set_object (&self->party, party))
    return;

  gtk_label_set_label (self->name, name);
  gtk_widget_set_sensitive (self->rest_button, affray_party_needs_rest (party->record));
  affray_library_view_fill_menu (menu, self->menu_button, party);
  if (gtk_menu_button_get_menu_model (self->menu_button) == nullptr)
    gtk_menu_button_set_menu_model (self->menu_button, G_MENU_MODEL (menu));

  /* Rows are reused, so that the focus survives an edit. */
  while ((row = gtk_list_box_get_row_at_index (self->members, (int) members->len)) != nullptr)
    gtk_list_box_remove (self->members, GTK_WIDGET (row));
  for (guint i = 0; i < members->len; i++)
    {
      row = gtk_list_box_get_row_at_index (self->members, (int) i);
      update_row (row != nullptr ? row : append_row (self), members->pdata[i]);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->members), members->len > 0);
}

void
affray_party_card_focus_entry (AffrayPartyCard *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}
