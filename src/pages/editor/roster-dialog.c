#include "config.h"

#include "pages/editor/roster-dialog.h"

#include "model/messages-wounds.h"
#include "model/text.h"
#include "widgets/dialogs.h"
#include "widgets/file-chooser.h"
#include "widgets/token.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

constexpr guint MAX_ROWS_PER_GROUP = 50;
/* A bestiary has thousands of entries, and its first ones show how it was read. */
constexpr guint MAX_CREATURE_ROWS = 10;
constexpr guint MAX_EXPANDED_REMARKS = 3;
constexpr guint MAX_NOTES_LENGTH = 100;
constexpr int TOKEN_SIZE = 32;

#define AFFRAY_TYPE_ROSTER_DIALOG (affray_roster_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AffrayRosterDialog, affray_roster_dialog, AFFRAY, ROSTER_DIALOG, AffrayDialog)

struct _AffrayRosterDialog
{
  AffrayDialog parent_instance;

  AdwWindowTitle *window_title;
  GtkLabel *error_label;
  GtkBox *groups;

  GtkWidget *owner; /* (owned) */
  AffrayRoster *roster;
  AffrayRosterAddFunc add;
};

G_DEFINE_FINAL_TYPE (AffrayRosterDialog, affray_roster_dialog, AFFRAY_TYPE_DIALOG)

typedef enum
{
  GROUP_PARTY,
  GROUP_FOES,
  GROUP_HIDDEN,
  GROUP_CREATURES,
  N_GROUPS
} Group;

static Group
get_group (const AffrayRoster *roster, const AffrayFigureData *figure_data)
{
  if (roster->is_bestiary)
    return GROUP_CREATURES;
  if (figure_data->line == AFFRAY_LOCATION_RESERVE)
    return GROUP_HIDDEN;

  return figure_data->figure_rules.side == AFFRAY_SIDE_PARTY ? GROUP_PARTY : GROUP_FOES;
}

/* @part: (transfer full) */
static void
append_part (GString *text, char *part)
{
  if (part[0] != '\0')
    g_string_append (affray_text_append_separator (text), part);
  g_free (part);
}

/* Returns: (transfer full): the statistics, and the start of the notes in a second line */
static char *
describe_entry (const AffrayRosterEntry *entry, Group group)
{
  const AffrayFigureData *figure_data = entry->figure_data;
  g_autofree char *notes = affray_text_shorten (figure_data->notes, MAX_NOTES_LENGTH);
  GString *text = g_string_new (nullptr);

  if (entry->dice != nullptr)
    append_part (text, g_strdup_printf (_ ("Rolled %1$u on %2$s"), entry->count, entry->dice));
  if (group == GROUP_HIDDEN && figure_data->figure_rules.side == AFFRAY_SIDE_PARTY)
    append_part (text, g_strdup (_ ("Party")));
  if (group != GROUP_CREATURES && figure_data->line == AFFRAY_LOCATION_BACK)
    append_part (text, g_strdup (_ ("Back line")));
  append_part (text, affray_format_statistics (figure_data, AFFRAY_HIT_POINTS_STYLE_FULL,
                                               figure_data->figure_rules.strike_rank));
  append_part (text, affray_format_conditions (figure_data, 0, true));

  if (notes[0] != '\0')
    {
      g_string_append (text, text->len > 0 ? "\n" : "");
      g_string_append_printf (text, _ ("Notes: %s"), notes);
    }

  return g_string_free (text, false);
}

static GtkWidget *
create_text_row (const char *title)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", false, nullptr);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);

  return row;
}

static GtkWidget *
create_entry_row (const AffrayRosterEntry *entry, Group group)
{
  const char *name = entry->figure_data->display_name;
  g_autofree char *title =
      entry->count > 1 ? g_strdup_printf ("%u × %s", entry->count, name) : g_strdup (name);
  g_autofree char *subtitle = describe_entry (entry, group);
  GtkWidget *row = create_text_row (title);
  GtkWidget *token = g_object_new (AFFRAY_TYPE_TOKEN, "width-request", TOKEN_SIZE, "height-request",
                                   TOKEN_SIZE, "valign", GTK_ALIGN_CENTER, nullptr);

  affray_token_set_figure_data (AFFRAY_TOKEN (token), entry->figure_data);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), token);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);

  return row;
}

static AdwPreferencesGroup *
append_group (AffrayRosterDialog *self, const char *title)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, nullptr);

  gtk_box_append (self->groups, group);

  return ADW_PREFERENCES_GROUP (group);
}

static void
append_entries (AffrayRosterDialog *self, Group group)
{
  static const char *const titles[N_GROUPS] = { N_ ("Party"), N_ ("Foes"),
                                                N_ ("Hidden from the Table"), N_ ("Creatures") };
  AdwPreferencesGroup *widget = nullptr;
  guint row_count = 0;
  guint omitted_count = 0;

  for (guint i = 0; i < self->roster->entries->len; i++)
    {
      const AffrayRosterEntry *entry = self->roster->entries->pdata[i];

      if (get_group (self->roster, entry->figure_data) != group)
        continue;

      if (widget == nullptr)
        widget = append_group (self, _ (titles[group]));
      if (row_count++ < (group == GROUP_CREATURES ? MAX_CREATURE_ROWS : MAX_ROWS_PER_GROUP))
        adw_preferences_group_add (widget, create_entry_row (entry, group));
      else
        omitted_count += entry->count;
    }

  if (omitted_count > 0)
    {
      g_autofree char *text =
          g_strdup_printf (ngettext ("and %u more", "and %u more", omitted_count), omitted_count);

      adw_preferences_group_add (widget, create_text_row (text));
    }
}

static void
append_remarks (AffrayRosterDialog *self)
{
  const GPtrArray *remarks = self->roster->unused;

  if (remarks->len == 0)
    return;

  AdwExpanderRow *expander =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("Not everything was used as written"),
                    "expanded", remarks->len <= MAX_EXPANDED_REMARKS, nullptr);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr);

  gtk_widget_add_css_class (icon, "warning");
  adw_expander_row_add_prefix (expander, icon);
  for (guint i = 0; i < remarks->len; i++)
    adw_expander_row_add_row (expander, create_text_row (remarks->pdata[i]));
  adw_preferences_group_add (append_group (self, ""), GTK_WIDGET (expander));
}

static void
show_roster (AffrayRosterDialog *self, GFile *file)
{
  g_autoptr (GString) subtitle = g_string_new (nullptr);
  guint count = 0;
  guint hidden_count = 0;

  for (guint i = 0; i < self->roster->entries->len; i++)
    {
      const AffrayRosterEntry *entry = self->roster->entries->pdata[i];

      count += entry->count;
      hidden_count +=
          get_group (self->roster, entry->figure_data) == GROUP_HIDDEN ? entry->count : 0;
    }

  if (hidden_count > 0)
    append_part (subtitle,
                 g_strdup_printf (ngettext ("%u hidden", "%u hidden", hidden_count), hidden_count));
  if (file != nullptr)
    append_part (subtitle, affray_file_dup_display_name (file));
  adw_window_title_set_subtitle (self->window_title, subtitle->str);

  g_autofree char *title = g_strdup_printf (
      self->roster->is_bestiary ? ngettext ("Add %u Creature", "Add %u Creatures", count)
                                : ngettext ("Add %u Figure", "Add %u Figures", count),
      count);

  g_object_set (self, "title", title, nullptr);
  append_remarks (self);
  for (Group group = 0; group < N_GROUPS; group++)
    append_entries (self, group);
}

static void
on_add_clicked (AffrayRosterDialog *self)
{
  /* Adding can close the owner, and this dialog with it. */
  g_autoptr (AffrayRosterDialog) reference = g_object_ref (self);
  g_autoptr (GError) error = nullptr;

  if (self->add (self->owner, self->roster, &error))
    affray_dialog_close (GTK_WIDGET (reference));
  else
    affray_label_show_text (self->error_label, error->message);
}

static void
affray_roster_dialog_finalize (GObject *object)
{
  AffrayRosterDialog *self = AFFRAY_ROSTER_DIALOG (object);

  g_object_unref (self->owner);
  affray_roster_unref (self->roster);

  G_OBJECT_CLASS (affray_roster_dialog_parent_class)->finalize (object);
}

static void
affray_roster_dialog_class_init (AffrayRosterDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_roster_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/roster-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayRosterDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, AffrayRosterDialog, error_label);
  gtk_widget_class_bind_template_child (widget_class, AffrayRosterDialog, groups);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
}

static void
affray_roster_dialog_init (AffrayRosterDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

bool
affray_roster_dialog_confirm (GtkWidget *owner, AffrayRoster *roster, GFile *file,
                              AffrayRosterAddFunc add, GError **error)
{
  if (file == nullptr && roster->is_short_list)
    return add (owner, roster, error);

  AffrayRosterDialog *self = g_object_new (AFFRAY_TYPE_ROSTER_DIALOG, nullptr);

  self->owner = g_object_ref (owner);
  self->roster = affray_roster_ref (roster);
  self->add = add;
  show_roster (self, file);

  g_signal_connect_object (owner, "notify::root", G_CALLBACK (affray_dialog_close), self,
                           G_CONNECT_SWAPPED);
  affray_dialog_present (GTK_WIDGET (self), owner);

  return true;
}

GtkFileFilter *
affray_roster_file_filter_new (const char *name)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (guint i = 0; affray_roster_suffixes[i] != nullptr; i++)
    gtk_file_filter_add_suffix (filter, affray_roster_suffixes[i]);

  return filter;
}
