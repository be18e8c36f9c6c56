#include "config.h"

#include "pages/sidebar/copy-group.h"

#include "model/copies.h"
#include "model/messages.h"
#include "pages/sidebar/figure-row.h"

#include <glib/gi18n.h>

constexpr guint MIN_COPY_COUNT = 3;

struct _AffrayCopyGroup
{
  GObject parent_instance;

  GPtrArray *figures; /* (element-type AffrayFigure) */
  AffrayRuleSetId rule_set;
  bool is_expanded;
};

G_DEFINE_FINAL_TYPE (AffrayCopyGroup, affray_copy_group, G_TYPE_OBJECT)

static guint changed_signal;

static void
affray_copy_group_finalize (GObject *object)
{
  g_ptr_array_unref (AFFRAY_COPY_GROUP (object)->figures);

  G_OBJECT_CLASS (affray_copy_group_parent_class)->finalize (object);
}

static void
affray_copy_group_class_init (AffrayCopyGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_copy_group_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_copy_group_init (AffrayCopyGroup *self)
{
  self->figures = g_ptr_array_new_with_free_func (g_object_unref);
}

/* Returns: (transfer none): the group for the kind and the location of @figure */
static AffrayCopyGroup *
ensure_group (GHashTable *groups, AffrayFigure *figure)
{
  const AffrayFigureData *figure_data = affray_figure_get_data (figure);
  g_autofree char *kind = affray_copies_dup_base_name (figure_data);
  g_autofree char *key =
      g_strdup_printf ("%d %d %s", figure_data->figure_rules.side,
                       MAX (affray_figure_get_location (figure), AFFRAY_LOCATION_BACK), kind);
  AffrayCopyGroup *self = g_hash_table_lookup (groups, key);

  if (self == nullptr)
    g_hash_table_insert (groups, g_steal_pointer (&key),
                         self = g_object_new (AFFRAY_TYPE_COPY_GROUP, nullptr));

  return self;
}

void
affray_copy_group_append_items (GHashTable *groups, AffrayBattle *battle,
                                const AffrayFigureList *figures, GPtrArray *items)
{
  g_autofree AffrayCopyGroup **figure_groups = g_new (AffrayCopyGroup *, figures->len);

  for (guint i = 0; i < figures->len; i++)
    {
      figure_groups[i] = ensure_group (groups, affray_battle_get_figure (battle, figures->ids[i]));
      g_ptr_array_set_size (figure_groups[i]->figures, 0);
    }

  for (guint i = 0; i < figures->len; i++)
    g_ptr_array_add (figure_groups[i]->figures,
                     g_object_ref (affray_battle_get_figure (battle, figures->ids[i])));

  for (guint i = 0; i < figures->len; i++)
    {
      AffrayCopyGroup *self = figure_groups[i];
      AffrayFigure *figure = affray_battle_get_figure (battle, figures->ids[i]);

      if (self->figures->len < MIN_COPY_COUNT)
        {
          g_ptr_array_add (items, figure);
        }
      else if (self->figures->pdata[0] == figure)
        {
          self->rule_set =
              affray_position_get_rules (affray_battle_get_state (battle)->position)->set;
          g_signal_emit (self, changed_signal, 0);
          g_ptr_array_add (items, self);
          if (self->is_expanded)
            g_ptr_array_extend (items, self->figures, nullptr, nullptr);
        }
    }
}

void
affray_copy_group_toggle_expanded (AffrayCopyGroup *self)
{
  self->is_expanded = !self->is_expanded;
}

static char *
format_details (AffrayCopyGroup *self)
{
  AffrayLocation location = affray_figure_get_location (self->figures->pdata[0]);
  guint wounded_count = 0;

  if (!affray_location_is_on_board (location))
    return g_strdup (affray_location_get_label (location, self->rule_set));

  for (guint i = 0; i < self->figures->len; i++)
    {
      const AffrayFigureData *figure_data = affray_figure_get_data (self->figures->pdata[i]);

      wounded_count += figure_data->hit_points < (int) figure_data->max_hit_points;
    }

  return wounded_count > 0
             ? g_strdup_printf (ngettext ("%u wounded", "%u wounded", wounded_count), wounded_count)
             : g_strdup (_ ("On the board"));
}

static void
update_row (AffrayCopyGroup *self, AffrayFigureRow *row)
{
  AffrayFigure *first = self->figures->pdata[0];
  g_autofree char *kind = affray_copies_dup_base_name (affray_figure_get_data (first));
  g_autofree char *title = g_strdup_printf ("%s × %u", kind, self->figures->len);
  g_autofree char *details = format_details (self);

  affray_figure_row_set_content (row, &(AffrayFigureRowContent){
                                          .figure_data = affray_figure_get_data (first),
                                          .location = affray_figure_get_location (first),
                                          .omit_text = true,
                                          .title = title,
                                          .details = details,
                                      });
  gtk_image_set_from_icon_name (GTK_IMAGE (affray_figure_row_get_control (row)),
                                self->is_expanded ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (row))),
                               GTK_ACCESSIBLE_STATE_EXPANDED, self->is_expanded, -1);
}

void
affray_copy_group_bind_item (AffrayCopyGroup *self, GtkListItem *item)
{
  AffrayFigureRow *row = affray_figure_row_new (
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr));

  gtk_widget_add_css_class (GTK_WIDGET (row), "copy-group");
  gtk_list_item_set_child (item, GTK_WIDGET (row));
  gtk_list_item_set_activatable (item, true);
  g_signal_connect_object (self, "changed", G_CALLBACK (update_row), row, G_CONNECT_DEFAULT);
  update_row (self, row);
}
