#include "config.h"

#include "widgets/rank-button.h"

#include "model/messages.h"

#include <glib/gi18n.h>

constexpr int RANK_GRID_COLUMNS = 4;

/* The popover of the strike rank button. It is freed with that button. */
typedef struct
{
  AffraySession *session; /* (not owned) */
  GtkMenuButton *menu_button;
  GtkToggleButton *toggles[AFFRAY_MAX_STRIKE_RANK + 1]; /* by rank; 0 is the figure's own */
  GtkCheckButton *multiple_check; /* (nullable) until the popover is first shown */
} RankChooser;

static void
update_rank_chooser (RankChooser *self)
{
  AffrayRankSet ranks = affray_session_get_ranks (self->session);
  guint rank_count = __builtin_popcount (ranks);
  g_autofree char *numbers = affray_describe_rank_set (ranks);
  g_autofree char *label =
      rank_count == 0
          ? g_strdup (_ ("Strike Rank"))
          /* Translators: %s is one to four numbers, as in "3, 8". */
          : g_strdup_printf (ngettext ("Strike Rank %s", "Strike Ranks %s", rank_count), numbers);

  gtk_widget_set_sensitive (
      GTK_WIDGET (self->menu_button),
      g_action_group_get_action_enabled (
          G_ACTION_GROUP (affray_session_get_actions (self->session)), "ranks"));

  for (guint rank = 0; self->multiple_check != nullptr && rank <= AFFRAY_MAX_STRIKE_RANK; rank++)
    gtk_toggle_button_set_active (self->toggles[rank], rank > 0 ? ranks >> rank & 1 : ranks == 0);

  if (g_strcmp0 (label, gtk_menu_button_get_label (self->menu_button)) == 0)
    return;

  gtk_menu_button_set_label (self->menu_button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->menu_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
}

static void
on_rank_clicked (RankChooser *self, GtkToggleButton *toggle)
{
  guint rank = 0;

  while (self->toggles[rank] != toggle)
    rank++;

  bool adds_rank = rank > 0 && gtk_check_button_get_active (self->multiple_check);

  gtk_widget_activate_action (GTK_WIDGET (self->menu_button), "session.ranks", "u",
                              (adds_rank ? affray_session_get_ranks (self->session) : 0) ^
                                  1u << rank);
  if (!adds_rank)
    gtk_menu_button_popdown (self->menu_button);
}

static void
create_rank_grid (GtkMenuButton *menu_button, gpointer data)
{
  RankChooser *self = data;
  GtkGrid *grid;

  /* A single rank is the usual case, so each choice begins with it. */
  if (self->multiple_check != nullptr)
    {
      gtk_check_button_set_active (
          self->multiple_check, __builtin_popcount (affray_session_get_ranks (self->session)) > 1);
      return;
    }

  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, "column-homogeneous",
                       true, nullptr);

  for (int rank = 0; rank <= AFFRAY_MAX_STRIKE_RANK; rank++)
    {
      g_autofree char *number = g_strdup_printf ("%d", rank);
      GtkWidget *button =
          gtk_toggle_button_new_with_label (rank > 0 ? number : _ ("The Figure’s Own"));

      self->toggles[rank] = GTK_TOGGLE_BUTTON (button);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_rank_clicked), self);

      if (rank == 0)
        gtk_grid_attach (grid, button, 0, -1, RANK_GRID_COLUMNS, 1);
      else
        gtk_grid_attach (grid, button, (rank - 1) % RANK_GRID_COLUMNS,
                         (rank - 1) / RANK_GRID_COLUMNS, 1, 1);
    }

  self->multiple_check =
      GTK_CHECK_BUTTON (gtk_check_button_new_with_mnemonic (_ ("_Several, Up to Four")));
  gtk_grid_attach (grid, GTK_WIDGET (self->multiple_check), 0,
                   AFFRAY_MAX_STRIKE_RANK / RANK_GRID_COLUMNS, RANK_GRID_COLUMNS, 1);

  gtk_menu_button_set_popover (menu_button,
                               g_object_new (GTK_TYPE_POPOVER, "child", grid, nullptr));
  update_rank_chooser (self);
}

GtkWidget *
affray_rank_button_new (AffraySession *session)
{
  RankChooser *self = g_new0 (RankChooser, 1);
  GClosure *closure = g_cclosure_new_swap (G_CALLBACK (update_rank_chooser), self, nullptr);

  self->session = session;
  self->menu_button = g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "tooltip-text",
                                    _ ("Declare a Strike Rank for the Next Choice"), nullptr);

  gtk_menu_button_set_create_popup_func (self->menu_button, create_rank_grid, self, g_free);
  g_object_watch_closure (G_OBJECT (self->menu_button), closure);
  g_signal_connect_closure (session, "changed", closure, false);
  update_rank_chooser (self);

  return GTK_WIDGET (self->menu_button);
}
