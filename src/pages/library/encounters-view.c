/* The tab with a card for each encounter. Activating a card starts its battle. */

#include "config.h"

#include "pages/library/library-view.h"
#include "pages/settings.h"
#include "pages/start/thumbnail.h"
#include "widgets/triggers.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

#define AFFRAY_TYPE_ENCOUNTER_CARD (affray_encounter_card_get_type ())
G_DECLARE_FINAL_TYPE (AffrayEncounterCard, affray_encounter_card, AFFRAY, ENCOUNTER_CARD, GtkBox)

struct _AffrayEncounterCard
{
  GtkBox parent_instance;

  AffrayThumbnail *thumbnail;
  GtkLabel *title, *subtitle;
  GtkMenuButton *menu_button;

  AffrayLibraryItem *encounter; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (AffrayEncounterCard, affray_encounter_card, GTK_TYPE_BOX)

static void
update_thumbnail (AffrayEncounterCard *self)
{
  if (self->encounter == nullptr || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (AffraySetup) setup = affray_library_build_setup (self->encounter, nullptr);

  affray_thumbnail_set_record (self->thumbnail, setup != nullptr ? affray_setup_get_record (setup)
                                                                 : self->encounter->record);
}

static void
affray_encounter_card_finalize (GObject *object)
{
  g_clear_object (&AFFRAY_ENCOUNTER_CARD (object)->encounter);

  G_OBJECT_CLASS (affray_encounter_card_parent_class)->finalize (object);
}

static void
affray_encounter_card_class_init (AffrayEncounterCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_encounter_card_finalize;

  g_type_ensure (AFFRAY_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/encounter-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayEncounterCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, AffrayEncounterCard, title);
  gtk_widget_class_bind_template_child (widget_class, AffrayEncounterCard, subtitle);
  gtk_widget_class_bind_template_child (widget_class, AffrayEncounterCard, menu_button);
}

static void
affray_encounter_card_init (AffrayEncounterCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The party can change while another tab or page is shown. */
  g_signal_connect (self, "map", G_CALLBACK (update_thumbnail), nullptr);
  g_signal_connect_object (affray_settings_get (), "changed::current-party",
                           G_CALLBACK (update_thumbnail), self, G_CONNECT_SWAPPED);
}

struct _AffrayEncountersView
{
  AffrayLibraryView parent_instance;

  GtkEditable *search_entry;
  GtkMenuButton *party_button;
  GtkLabel *party_label;
  GtkGridView *grid;
  GtkWidget *no_results;
};

G_DEFINE_FINAL_TYPE (AffrayEncountersView, affray_encounters_view, AFFRAY_TYPE_LIBRARY_VIEW)

static void
on_card_setup (GtkListItemFactory *, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, g_object_new (AFFRAY_TYPE_ENCOUNTER_CARD, nullptr));
}

/* Menus are created on demand, since the grid has many cards. */
static void
create_card_menu (GtkMenuButton *button, gpointer menu)
{
  gtk_menu_button_set_menu_model (button, menu);
}

static void
on_card_bind (GtkListItemFactory *, GtkListItem *list_item)
{
  AffrayEncounterCard *card = AFFRAY_ENCOUNTER_CARD (gtk_list_item_get_child (list_item));
  AffrayLibraryItem *item = gtk_list_item_get_item (list_item);
  g_autofree char *name = affray_library_item_dup_display_name (item);
  g_autofree char *figures = affray_library_item_describe_figures (item);
  GMenu *menu = g_menu_new ();

  g_set_object (&card->encounter, item);
  update_thumbnail (card);
  gtk_label_set_label (card->title, name);
  gtk_label_set_label (card->subtitle, figures);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (card))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, figures, -1);

  affray_menu_add (menu, _ ("_Edit"), "win.edit-encounter", g_variant_new_string (item->key));
  affray_library_view_fill_menu (menu, card->menu_button, item);
  gtk_menu_button_set_create_popup_func (card->menu_button, create_card_menu, menu, g_object_unref);
}

static bool
has_both_sides (AffraySetup *setup)
{
  AffrayFigureList party, foes;

  affray_setup_list_side (setup, AFFRAY_SIDE_PARTY, &party);
  affray_setup_list_side (setup, AFFRAY_SIDE_FOES, &foes);

  return party.len > 0 && foes.len > 0;
}

static void
on_activate (AffrayEncountersView *self, guint index)
{
  AffrayWorkspace *workspace = affray_page_get_workspace (AFFRAY_PAGE (self));
  g_autoptr (AffrayLibraryItem) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_grid_view_get_model (self->grid)), index);
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffraySetup) setup = affray_library_build_setup (item, &error);

  if (setup == nullptr)
    {
      affray_workspace_show_toast (workspace, error->message);
    }
  else if (has_both_sides (setup))
    {
      g_autoptr (AffrayBattleRecord) record = affray_setup_finish (setup);

      affray_library_start_battle (workspace, record);
    }
  else
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-encounter", "s", item->key);
    }
}

static void
on_search_activated (AffrayEncountersView *self)
{
  /* The entry emits this signal after a delay, which may not have elapsed. */
  g_signal_emit_by_name (self->search_entry, "search-changed");
  if (g_list_model_get_n_items (G_LIST_MODEL (gtk_grid_view_get_model (self->grid))) == 1)
    on_activate (self, 0);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_search_started (GtkWidget *entry)
{
  gtk_widget_grab_focus (entry);
  gtk_editable_set_position (GTK_EDITABLE (entry), -1);
}

static void
create_party_menu (GtkMenuButton *button, gpointer)
{
  const GPtrArray *parties =
      affray_library_get_items (affray_library_get_default (), AFFRAY_LIBRARY_PARTY);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_settings_set_string (affray_settings_get (), "current-party",
                         affray_library_get_current_party ()->key);
  for (guint i = 0; i < parties->len; i++)
    {
      const AffrayLibraryItem *party = parties->pdata[i];
      g_autofree char *name = affray_library_item_dup_display_name (party);
      g_autoptr (GString) label = g_string_new (name);

      g_string_replace (label, "_", "__", 0);
      affray_menu_add (menu, label->str, "settings.current-party",
                       g_variant_new_string (party->key));
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
update_party_button (AffrayEncountersView *self)
{
  const AffrayLibraryItem *party =
      affray_library_is_loaded (affray_library_get_default (), AFFRAY_LIBRARY_PARTY)
          ? affray_library_get_current_party ()
          : nullptr;
  g_autofree char *name = party != nullptr ? affray_library_item_dup_display_name (party) : nullptr;
  /* Translators: %s is the name of the party that an encounter starts with. */
  g_autofree char *label = party != nullptr ? g_strdup_printf (_ ("With %s"), name) : nullptr;

  gtk_widget_set_visible (GTK_WIDGET (self->party_button), party != nullptr);
  gtk_label_set_label (self->party_label, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->party_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label != nullptr ? label : "", -1);
}

static gboolean
affray_encounters_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *grid = GTK_WIDGET (AFFRAY_ENCOUNTERS_VIEW (widget)->grid);

  return gtk_widget_is_visible (grid) && gtk_widget_get_first_child (grid) != nullptr &&
         gtk_widget_grab_focus (gtk_widget_get_first_child (grid));
}

/* The page is usually shown before the encounters have loaded. */
static void
on_status_changed (AffrayEncountersView *self, AffrayLibrary *library)
{
  if (!affray_library_is_loaded (library, AFFRAY_LIBRARY_ENCOUNTER))
    return;

  g_signal_handlers_disconnect_by_func (library, on_status_changed, self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
affray_encounters_view_class_init (AffrayEncountersViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  AFFRAY_LIBRARY_VIEW_CLASS (klass)->kind = AFFRAY_LIBRARY_ENCOUNTER;
  widget_class->grab_focus = affray_encounters_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/encounters-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayEncountersView, search_entry);
  gtk_widget_class_bind_template_child (widget_class, AffrayEncountersView, party_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayEncountersView, party_label);
  gtk_widget_class_bind_template_child (widget_class, AffrayEncountersView, grid);
  gtk_widget_class_bind_template_child (widget_class, AffrayEncountersView, no_results);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_card_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_card_bind);
}

static void
affray_encounters_view_init (AffrayEncountersView *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (affray_settings_get (), "current-party");
  g_autoptr (GtkNoSelection) model = nullptr;

  affray_widget_init_template (GTK_WIDGET (self));

  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search_entry),
                                           GTK_WIDGET (self));
  g_signal_connect (self->search_entry, "search-started", G_CALLBACK (on_search_started), nullptr);
  g_signal_connect_swapped (self->search_entry, "activate", G_CALLBACK (on_search_activated), self);

  model = gtk_no_selection_new (affray_library_view_filter_items (
      affray_library_view_bind (AFFRAY_LIBRARY_VIEW (self)), self->search_entry, self->no_results));
  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (model));

  if (!affray_library_is_loaded (affray_library_get_default (), AFFRAY_LIBRARY_ENCOUNTER))
    g_signal_connect_object (affray_library_get_default (), "status-changed",
                             G_CALLBACK (on_status_changed), self, G_CONNECT_SWAPPED);

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (self->party_button, create_party_menu, nullptr, nullptr);
  g_signal_connect_object (action, "notify::state", G_CALLBACK (update_party_button), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (
      affray_library_get_model (affray_library_get_default (), AFFRAY_LIBRARY_PARTY),
      "items-changed", G_CALLBACK (update_party_button), self, G_CONNECT_SWAPPED);
  update_party_button (self);
}
