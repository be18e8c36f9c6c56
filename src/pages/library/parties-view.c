/* The tab with a card for each party. */

#include "config.h"

#include "pages/library/library-view.h"
#include "pages/library/name-dialog.h"
#include "pages/library/party-card.h"

#include <glib/gi18n.h>

struct _AffrayPartiesView
{
  AffrayLibraryView parent_instance;

  GtkBox *box;

  GListModel *parties; /* (not owned) */
  GHashTable *cards;   /* (element-type utf8 AffrayPartyCard): the children of `box`, by key */
};

G_DEFINE_FINAL_TYPE (AffrayPartiesView, affray_parties_view, AFFRAY_TYPE_LIBRARY_VIEW)

static gboolean
remove_obsolete_card (gpointer key, gpointer card, gpointer box)
{
  if (affray_library_find_by_key (affray_library_get_default (), AFFRAY_LIBRARY_PARTY, key) !=
      nullptr)
    return false;

  gtk_box_remove (box, card);

  return true;
}

/* A card outlives the versions of its party, so that its entry keeps the focus. */
static void
update_cards (AffrayPartiesView *self)
{
  GtkWidget *previous = nullptr;

  g_hash_table_foreach_remove (self->cards, remove_obsolete_card, self->box);

  for (guint i = 0; i < g_list_model_get_n_items (self->parties); i++)
    {
      g_autoptr (AffrayLibraryItem) party = g_list_model_get_item (self->parties, i);
      GtkWidget *card = g_hash_table_lookup (self->cards, party->key);

      if (card == nullptr)
        {
          card = g_object_new (AFFRAY_TYPE_PARTY_CARD, "workspace",
                               affray_page_get_workspace (AFFRAY_PAGE (self)), nullptr);
          g_hash_table_insert (self->cards, g_strdup (party->key), card);
          gtk_box_append (self->box, card);
        }

      gtk_box_reorder_child_after (self->box, card, previous);
      affray_party_card_set_party (AFFRAY_PARTY_CARD (card), party);
      previous = card;
    }
}

static void
on_named (GtkWidget *widget, const char *name)
{
  AffrayPartiesView *self = AFFRAY_PARTIES_VIEW (widget);
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);
  g_autoptr (AffrayLibraryItem) party = nullptr;

  affray_battle_record_set_title (record, name);
  party = affray_library_item_new (AFFRAY_LIBRARY_PARTY, nullptr, record);
  if (affray_library_save_item (affray_page_get_workspace (AFFRAY_PAGE (self)), party))
    affray_party_card_focus_entry (g_hash_table_lookup (self->cards, party->key));
}

static void
create_party (GtkWidget *widget, const char *, GVariant *)
{
  affray_library_prompt_for_name (
      widget, &(AffrayNameRequest){ AFFRAY_LIBRARY_PARTY, _ ("New Party"), .initial_name = "" },
      on_named);
}

static void
affray_parties_view_constructed (GObject *object)
{
  AffrayPartiesView *self = AFFRAY_PARTIES_VIEW (object);

  G_OBJECT_CLASS (affray_parties_view_parent_class)->constructed (object);

  self->parties = affray_library_view_bind (AFFRAY_LIBRARY_VIEW (self));
  g_signal_connect_object (self->parties, "items-changed", G_CALLBACK (update_cards), self,
                           G_CONNECT_SWAPPED);
  update_cards (self);
}

static void
affray_parties_view_finalize (GObject *object)
{
  g_hash_table_unref (AFFRAY_PARTIES_VIEW (object)->cards);

  G_OBJECT_CLASS (affray_parties_view_parent_class)->finalize (object);
}

static void
affray_parties_view_class_init (AffrayPartiesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = affray_parties_view_constructed;
  G_OBJECT_CLASS (klass)->finalize = affray_parties_view_finalize;
  AFFRAY_LIBRARY_VIEW_CLASS (klass)->kind = AFFRAY_LIBRARY_PARTY;

  gtk_widget_class_install_action (widget_class, "parties.new", nullptr, create_party);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/parties-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayPartiesView, box);
}

static void
affray_parties_view_init (AffrayPartiesView *self)
{
  self->cards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  gtk_widget_init_template (GTK_WIDGET (self));
}
