#include "config.h"

#include "pages/start/battle-card.h"

#include "pages/start/thumbnail.h"
#include "storage/drafts.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayBattleCard
{
  GtkFlowBoxChild parent_instance;

  GtkWidget *button;
  GtkWidget *discard;
  AffrayThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *subtitle;
};

G_DEFINE_FINAL_TYPE (AffrayBattleCard, affray_battle_card, GTK_TYPE_FLOW_BOX_CHILD)

static void
affray_battle_card_class_init (AffrayBattleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (AFFRAY_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/battle-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayBattleCard, button);
  gtk_widget_class_bind_template_child (widget_class, AffrayBattleCard, discard);
  gtk_widget_class_bind_template_child (widget_class, AffrayBattleCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, AffrayBattleCard, title);
  gtk_widget_class_bind_template_child (widget_class, AffrayBattleCard, subtitle);
}

static void
affray_battle_card_init (AffrayBattleCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static AffrayBattleCard *
create_card (const char *title, const char *subtitle)
{
  AffrayBattleCard *self = g_object_new (AFFRAY_TYPE_BATTLE_CARD, nullptr);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, subtitle, -1);

  return self;
}

GtkWidget *
affray_battle_card_new_for_example (const AffrayExample *example)
{
  AffrayBattleCard *self = create_card (_ (example->title), _ (example->summary));

  affray_thumbnail_set_source (self->thumbnail, affray_example_load, example->id);
  affray_actionable_set_action (self->button, "win.open-example", example->id);

  return GTK_WIDGET (self);
}

static char *
format_time (gint64 microseconds)
{
  g_autoptr (GDateTime) date_time = g_date_time_new_from_unix_local (microseconds / G_USEC_PER_SEC);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (g_date_time_get_year (date_time) != g_date_time_get_year (now))
    /* Translators: a date in another year, for g_date_time_format() */
    return g_date_time_format (date_time, _ ("%-d %B %Y"));
  if (g_date_time_get_day_of_year (date_time) != g_date_time_get_day_of_year (now))
    /* Translators: a date in this year, for g_date_time_format() */
    return g_date_time_format (date_time, _ ("%-d %B"));

  /* Translators: a time of today, for g_date_time_format() */
  return g_date_time_format (date_time, _ ("Today, %H:%M"));
}

GtkWidget *
affray_battle_card_new_for_draft (const AffrayDraft *draft)
{
  g_autofree char *time = format_time (draft->time);
  g_autofree char *subtitle = draft->over
                                  /* Translators: %s is when the battle was last played */
                                  ? g_strdup_printf (_ ("Over · %s"), time)
                                  /* Translators: %2$s is when the battle was last played */
                                  : g_strdup_printf (_ ("Round %1$u · %2$s"), draft->round, time);
  g_autofree char *discard = g_strdup_printf (_ ("Discard “%s”"), draft->title);
  AffrayBattleCard *self = create_card (draft->title, subtitle);

  affray_thumbnail_set_source (self->thumbnail, affray_drafts_load_record, draft->id);
  affray_actionable_set_action (self->button, "win.restore", draft->id);
  affray_actionable_set_action (self->discard, "start.discard", draft->id);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->discard), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  discard, -1);
  gtk_widget_add_css_class (GTK_WIDGET (self), "draft");
  gtk_widget_set_visible (self->discard, true);
  if (draft->over)
    gtk_widget_set_css_classes (GTK_WIDGET (self->subtitle),
                                (const char *[]){ "caption-heading", "accent", nullptr });

  return GTK_WIDGET (self);
}
