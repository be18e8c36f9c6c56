#include "config.h"

#include "pages/sidebar/figures-page.h"

#include "model/messages.h"
#include "pages/sidebar/copy-group.h"
#include "pages/sidebar/figure-card.h"
#include "widgets/children.h"
#include "widgets/compat.h"
#include "widgets/list-pane.h"

#include <glib/gi18n.h>
#include <string.h>

/* A side with more figures than this has its copies grouped. */
constexpr guint MAX_UNGROUPED_FIGURES = 8;

struct _AffrayFiguresPage
{
  GtkBox parent_instance;

  AffrayListPane *list;
  GtkWidget *rolls; /* the last two, to compare an attack with its parry */

  AffrayBattle *battle; /* (owned) */
  /* Its items are figures, copy groups, and headings, which are GtkStringObjects. */
  GListStore *items;
  GtkStringObject *side_headings[AFFRAY_N_SIDES], *fight_heading, *resolving_heading;
  GHashTable *groups; /* see affray_copy_group_append_items() */

  AffrayStrike chosen_strike; /* its actor is %AFFRAY_NO_FIGURE unless the blow has several */
  AffrayFigureList fight;     /* the figures at the top of the list */
  bool is_resolving;          /* no other figures are listed */
  AffrayFigureId actor;
  AffrayCardState card_states[AFFRAY_MAX_FIGURES];

  GPtrArray *bound_items;  /* (element-type GtkListItem) (not owned): those that show a figure */
  GPtrArray *figure_table; /* (nullable) (owned): the one that `colors` was computed from */
  const AffrayFigureColor *colors[AFFRAY_MAX_FIGURES];
};

G_DEFINE_FINAL_TYPE (AffrayFiguresPage, affray_figures_page, GTK_TYPE_BOX)

static GtkWidget *
create_heading (void)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_HEADING, nullptr);

  gtk_widget_add_css_class (label, "heading");

  return label;
}

/* Gives the card of @item the values that depend on the battle rather than on its figure. */
static void
configure_card (AffrayFiguresPage *self, GtkListItem *item)
{
  AffrayFigure *figure = gtk_list_item_get_item (item);
  AffrayFigureId id = affray_figure_get_id (figure);

  gtk_list_item_set_activatable (item, !affray_battle_is_viewing_history (self->battle));
  affray_figure_card_bind (AFFRAY_FIGURE_CARD (gtk_list_item_get_child (item)), self->battle,
                           figure, self->colors[id], self->is_resolving, self->card_states[id]);
}

/* A figure's color depends on the other figures. */
static void
configure_cards (AffrayFiguresPage *self)
{
  GPtrArray *figure_table = affray_battle_get_state (self->battle)->figure_table;

  if (figure_table != self->figure_table)
    {
      g_clear_pointer (&self->figure_table, g_ptr_array_unref);
      self->figure_table = g_ptr_array_ref (figure_table);
      affray_figure_color_assign (figure_table, self->colors);
    }

  for (guint i = 0; i < self->bound_items->len; i++)
    configure_card (self, self->bound_items->pdata[i]);
}

static void
toggle_card (GtkWidget *widget, const char *, GVariant *figure)
{
  AffrayFiguresPage *self = AFFRAY_FIGURES_PAGE (widget);
  AffrayCardState *state = &self->card_states[g_variant_get_int32 (figure)];

  *state = *state == AFFRAY_CARD_STATE_OPEN ? AFFRAY_CARD_STATE_CLOSED : AFFRAY_CARD_STATE_OPEN;
  configure_cards (self);
}

static void
bind_heading (GtkListItem *item, const char *text)
{
  if (!GTK_IS_LABEL (gtk_list_item_get_child (item)))
    gtk_list_item_set_child (item, create_heading ());

  gtk_list_item_set_activatable (item, false);
  gtk_label_set_label (GTK_LABEL (gtk_list_item_get_child (item)), text);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_parent (gtk_list_item_get_child (item))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, text, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
}

static void
bind_figure (AffrayFiguresPage *self, GtkListItem *item)
{
  if (!AFFRAY_IS_FIGURE_CARD (gtk_list_item_get_child (item)))
    gtk_list_item_set_child (item, g_object_new (AFFRAY_TYPE_FIGURE_CARD, nullptr));

  g_ptr_array_add (self->bound_items, item);
  configure_card (self, item);
}

static void
on_bind (AffrayFiguresPage *self, GtkListItem *item)
{
  GObject *object = gtk_list_item_get_item (item);

  if (AFFRAY_IS_FIGURE (object))
    bind_figure (self, item);
  else if (AFFRAY_IS_COPY_GROUP (object))
    affray_copy_group_bind_item (AFFRAY_COPY_GROUP (object), item);
  else
    bind_heading (item, gtk_string_object_get_string (GTK_STRING_OBJECT (object)));
}

static void
on_unbind (AffrayFiguresPage *self, GtkListItem *item)
{
  if (g_ptr_array_remove_fast (self->bound_items, item))
    affray_figure_card_unbind (AFFRAY_FIGURE_CARD (gtk_list_item_get_child (item)));
}

/* Lists the figures of @side that are not in the current fight, in the order of their lines. */
static void
list_side (AffrayFiguresPage *self, AffraySideId side, AffrayFigureList *out)
{
  const AffrayPosition *position = affray_battle_get_state (self->battle)->position;
  bool has_lines = affray_position_has_lines (position);
  AffrayFigureList line;

  out->len = 0;
  for (AffrayLocation location = has_lines ? AFFRAY_LOCATION_FRONT : AFFRAY_LOCATION_BACK;
       location < AFFRAY_N_LOCATIONS; location++)
    {
      if (!has_lines && location == AFFRAY_LOCATION_BACK)
        affray_position_list_player_order (position, &line);
      else
        affray_position_list_line (position, side, location, &line);

      for (guint i = 0; i < line.len; i++)
        if (affray_position_get_side (position, line.ids[i]) == side &&
            !affray_figure_list_contains (&self->fight, line.ids[i]))
          affray_figure_list_add (out, line.ids[i]);
    }
}

static void
append_section (AffrayFiguresPage *self, GtkStringObject *heading, const AffrayFigureList *figures,
                bool may_group, GPtrArray *items)
{
  if (figures->len > 0)
    g_ptr_array_add (items, heading);

  if (may_group && figures->len > MAX_UNGROUPED_FIGURES)
    affray_copy_group_append_items (self->groups, self->battle, figures, items);
  else
    for (guint i = 0; i < figures->len; i++)
      g_ptr_array_add (items, affray_battle_get_figure (self->battle, figures->ids[i]));
}

static void
update_items (AffrayFiguresPage *self)
{
  static const AffraySideId sides[] = { AFFRAY_SIDE_FOES, AFFRAY_SIDE_PARTY };
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  AffrayFigureList figures;

  append_section (self, self->is_resolving ? self->resolving_heading : self->fight_heading,
                  &self->fight, false, items);
  for (guint i = 0; !self->is_resolving && i < G_N_ELEMENTS (sides); i++)
    {
      list_side (self, sides[i], &figures);
      append_section (self, self->side_headings[sides[i]], &figures, true, items);
    }

  /* The list pane rebinds only the rows that differ. */
  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       items->pdata, items->len);
}

static void
on_activate (AffrayFiguresPage *self, GObject *item)
{
  if (AFFRAY_IS_FIGURE (item))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-figure", "i",
                                  affray_figure_get_id (AFFRAY_FIGURE (item)));
    }
  else if (AFFRAY_IS_COPY_GROUP (item))
    {
      affray_copy_group_toggle_expanded (AFFRAY_COPY_GROUP (item));
      update_items (self);
    }
}

static bool
has_statistics (const AffrayBattleState *state, const AffrayFigureList *figures)
{
  for (guint i = 0; i < figures->len; i++)
    if (affray_figure_data_has_statistics (
            affray_battle_state_get_figure_data (state, figures->ids[i])))
      return true;

  return false;
}

static void
clear_rolls (AffrayFiguresPage *self)
{
  affray_widget_unparent_children (self->rolls);
  gtk_widget_set_visible (self->rolls, false);
}

static void
update_fight (AffrayFiguresPage *self)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);
  GtkWidget *flap = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_FLAP);
  AffrayFigureList fight;
  AffrayFigureId actor =
      affray_battle_list_current_fight (self->battle, &self->chosen_strike, &fight);

  self->is_resolving = affray_position_get_stage (state->position) == AFFRAY_STAGE_RESOLVE;
  if (!self->is_resolving && !has_statistics (state, &fight))
    fight.len = 0;

  /* The defender's notes have its parry. They go above the actor's tall card, to stay in view. */
  bool has_actor_card =
      actor != AFFRAY_NO_FIGURE && has_statistics (state, &(AffrayFigureList){ 1, { actor } });
  bool has_defender_card =
      has_actor_card && fight.len > 1 &&
      *affray_battle_state_get_figure_data (state, fight.ids[1])->notes != '\0';

  if (has_defender_card)
    {
      fight.ids[0] = fight.ids[1];
      fight.ids[1] = actor;
    }

  if (actor != self->actor || !affray_figure_list_equal (&fight, &self->fight))
    {
      /* The keys that advance the fight act on the board, which is the flap's content. */
      if (flap != nullptr && fight.len + self->fight.len > 0 &&
          gtk_widget_get_focus_child (GTK_WIDGET (self)) != nullptr)
        gtk_widget_grab_focus (adw_flap_get_content (ADW_FLAP (flap)));

      self->fight = fight;
      self->actor = actor;
      clear_rolls (self);
      if (fight.len > 0)
        affray_list_pane_scroll_to_start (self->list);

      memset (self->card_states, 0, sizeof self->card_states);
      if (has_actor_card)
        self->card_states[actor] = AFFRAY_CARD_STATE_OPEN;
      if (has_defender_card)
        self->card_states[fight.ids[0]] = AFFRAY_CARD_STATE_BRIEF;
    }

  update_items (self);
  configure_cards (self);
}

static void
on_moved (AffrayFiguresPage *self, const AffrayStateChange *change)
{
  if (change->transition == nullptr || change->backwards)
    clear_rolls (self);

  update_fight (self);
}

static void
on_blow_changed (AffrayFiguresPage *self, AffrayBlow *blow)
{
  AffrayStrike strike = affray_blow_count_strikes (blow, nullptr) > 1
                            ? *affray_blow_get_strike (blow)
                            : (AffrayStrike){ AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE };
  bool has_changed =
      strike.actor != self->chosen_strike.actor || strike.target != self->chosen_strike.target;

  self->chosen_strike = strike;
  if (has_changed)
    update_fight (self);
}

/* @parameter: the figure, "55%" or "2D6", and the result of affray_note_roll_describe_total() */
static void
add_roll (GtkWidget *widget, const char *, GVariant *parameter)
{
  AffrayFiguresPage *self = AFFRAY_FIGURES_PAGE (widget);
  const AffrayBattleState *state = affray_battle_get_state (self->battle);
  GtkWidget *first_row = gtk_widget_get_first_child (self->rolls);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, nullptr);
  const char *expression, *result;
  int figure;

  g_variant_get (parameter, "(i&s&s)", &figure, &expression, &result);

  g_autofree char *markup = g_markup_printf_escaped (
      "%s %s → <b>%s</b>", affray_battle_state_get_name (state, figure), expression, result);
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", true, "xalign", 0.0, "hexpand",
                    true, "ellipsize", PANGO_ELLIPSIZE_START, "max-width-chars", 1,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, nullptr);

  gtk_box_append (row, GTK_WIDGET (label));
  if (!affray_battle_state_is_in_reserve (state, figure))
    /* Translators: a button that tells the table the result of a roll. */
    gtk_box_append (row,
                    g_object_new (GTK_TYPE_BUTTON, "label", C_ ("roll", "Show"), "focus-on-click",
                                  false, "action-target", g_variant_new ("(is)", figure, result),
                                  "action-name", "wounds.show-roll", nullptr));

  if (first_row != gtk_widget_get_last_child (self->rolls))
    gtk_box_remove (GTK_BOX (self->rolls), first_row);
  gtk_box_append (GTK_BOX (self->rolls), GTK_WIDGET (row));
  gtk_widget_set_visible (self->rolls, true);
  affray_compat_announce (GTK_WIDGET (label), gtk_label_get_text (label));
}

static void
affray_figures_page_finalize (GObject *object)
{
  AffrayFiguresPage *self = AFFRAY_FIGURES_PAGE (object);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    g_object_unref (self->side_headings[side]);
  g_object_unref (self->fight_heading);
  g_object_unref (self->resolving_heading);
  g_object_unref (self->items);
  g_hash_table_unref (self->groups);
  g_ptr_array_unref (self->bound_items);
  g_ptr_array_unref (self->figure_table);
  g_object_unref (self->battle);

  G_OBJECT_CLASS (affray_figures_page_parent_class)->finalize (object);
}

static void
affray_figures_page_class_init (AffrayFiguresPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_figures_page_finalize;

  gtk_widget_class_install_action (widget_class, "figures.add-roll", "(iss)", add_roll);
  gtk_widget_class_install_action (widget_class, "figures.toggle-card", "i", toggle_card);
}

static void
affray_figures_page_init (AffrayFiguresPage *self)
{
  self->actor = self->chosen_strike.actor = AFFRAY_NO_FIGURE;
  self->bound_items = g_ptr_array_new ();
  self->items = g_list_store_new (G_TYPE_OBJECT);
  self->groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->fight_heading = gtk_string_object_new (_ ("Current Fight"));
  self->resolving_heading = gtk_string_object_new (_ ("Now Resolving"));
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    self->side_headings[side] = gtk_string_object_new (affray_side_id_get_label (side));

  self->list = affray_list_pane_new (G_LIST_MODEL (self->items), _ ("Figures"), false);
  g_signal_connect_object (affray_list_pane_get_factory (self->list), "bind", G_CALLBACK (on_bind),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (affray_list_pane_get_factory (self->list), "unbind",
                           G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_activate), self);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "figures");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));

  self->rolls = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (self->rolls, "roll-list");
  gtk_box_append (GTK_BOX (self), self->rolls);
}

GtkWidget *
affray_figures_page_new (AffrayBattle *battle, AffrayBlow *blow)
{
  AffrayFiguresPage *self =
      g_object_new (AFFRAY_TYPE_FIGURES_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, nullptr);

  self->battle = g_object_ref (battle);
  g_signal_connect_object (battle, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (battle, "notify::viewing-history", G_CALLBACK (configure_cards), self,
                           G_CONNECT_SWAPPED);
  on_moved (self, &(AffrayStateChange){});

  if (blow != nullptr)
    {
      g_signal_connect_object (blow, "changed", G_CALLBACK (on_blow_changed), self,
                               G_CONNECT_SWAPPED);
      on_blow_changed (self, blow);
    }

  return GTK_WIDGET (self);
}
