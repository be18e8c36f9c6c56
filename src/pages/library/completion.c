#include "config.h"

#include "pages/library/completion.h"

#include "pages/library/creature-row.h"
#include "storage/library.h"
#include "widgets/compat.h"

#include <glib/gi18n.h>

constexpr guint MAX_MATCH_COUNT = 6;
constexpr glong MIN_QUERY_LENGTH = 2;

struct _AffrayCompletion
{
  GtkPopover parent_instance;

  GtkEntry *entry; /* (not owned) */
  GtkListBox *list;

  GPtrArray *matches; /* (element-type AffrayLibraryItem): by row */
  gsize name_offset;  /* of the part of the entry's text that a match replaces, in bytes */
};

G_DEFINE_FINAL_TYPE (AffrayCompletion, affray_completion, GTK_TYPE_POPOVER)

static void
dismiss_popover (AffrayCompletion *self)
{
  gtk_list_box_unselect_all (self->list);
  gtk_popover_popdown (GTK_POPOVER (self));
}

static const char *
skip_spaces (const char *text)
{
  return text + strspn (text, " ");
}

/* Returns: the start of the last figure in @text */
static const char *
find_last_entry (const char *text)
{
  const char *start = text;

  for (const char *const *separator = (const char *const[]){ ",", ";", " and ", nullptr };
       *separator != nullptr; separator++)
    {
      const char *match = g_strrstr (start, *separator);

      if (match != nullptr)
        start = match + strlen (*separator);
    }

  return skip_spaces (start);
}

static void
find_matches (AffrayCompletion *self, const char *text, const char *name)
{
  g_ptr_array_unref (self->matches);
  self->matches =
      affray_library_complete (affray_library_get_default (), name,
                               g_utf8_strlen (name, -1) >= MIN_QUERY_LENGTH ? MAX_MATCH_COUNT : 0);
  self->name_offset = name - text;
}

static void
show_matches (AffrayCompletion *self)
{
  for (guint i = 0; i < MAX_MATCH_COUNT; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) i);

      if (row == nullptr)
        {
          gtk_list_box_append (self->list, g_object_new (AFFRAY_TYPE_CREATURE_ROW, nullptr));
          row = gtk_list_box_get_row_at_index (self->list, (int) i);
        }

      gtk_widget_set_visible (GTK_WIDGET (row), i < self->matches->len);
      if (i < self->matches->len)
        affray_creature_row_set_figure_data (
            AFFRAY_CREATURE_ROW (gtk_list_box_row_get_child (row)),
            AFFRAY_LIBRARY_ITEM (self->matches->pdata[i])->creature);
    }

  gtk_widget_set_size_request (GTK_WIDGET (self->list),
                               gtk_widget_get_width (GTK_WIDGET (self->entry)), -1);
  gtk_popover_popup (GTK_POPOVER (self));
  /* An entry does not lay out the popovers of other classes. */
  gtk_popover_present (GTK_POPOVER (self));
}

static void
select_match (AffrayCompletion *self, int index)
{
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, index));
  affray_compat_announce (
      GTK_WIDGET (self->entry),
      AFFRAY_LIBRARY_ITEM (self->matches->pdata[index])->creature->display_name);
}

static void
update_matches (AffrayCompletion *self)
{
  GtkWidget *text_widget = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)));
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  const char *start = find_last_entry (text);
  const char *second_word = skip_spaces (start + strcspn (start, " "));
  bool has_count = g_ascii_isdigit (start[0]) && second_word[0] != '\0';

  if (!gtk_widget_is_focus (text_widget) || !gtk_widget_get_mapped (text_widget))
    {
      dismiss_popover (self);
      return;
    }

  find_matches (self, text, has_count ? second_word : start);
  /* The first word can be a count in words. */
  if (self->matches->len == 0 && !has_count)
    find_matches (self, text, second_word);

  /* A finished name needs no list. */
  if (self->matches->len == 0 ||
      (self->matches->len == 1 &&
       g_str_equal (AFFRAY_LIBRARY_ITEM (self->matches->pdata[0])->name, text + self->name_offset)))
    {
      dismiss_popover (self);
      return;
    }

  show_matches (self);
  gtk_list_box_unselect_all (self->list);
}

void
affray_completion_accept (AffrayCompletion *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row != nullptr)
    {
      const AffrayLibraryItem *item = self->matches->pdata[gtk_list_box_row_get_index (row)];
      g_autofree char *prefix =
          g_strndup (gtk_editable_get_text (GTK_EDITABLE (self->entry)), self->name_offset);
      g_autofree char *text = g_strconcat (prefix, item->name, nullptr);

      gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
      gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
    }

  dismiss_popover (self);
}

static void
on_row_activated (AffrayCompletion *self)
{
  g_autoptr (GtkEntry) entry = g_object_ref (self->entry);

  affray_completion_accept (self);
  g_signal_emit_by_name (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "activate");
}

static gboolean
on_key_pressed (AffrayCompletion *self, guint keyval, guint, GdkModifierType state)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int count = (int) self->matches->len;
  int index = row != nullptr ? gtk_list_box_row_get_index (row) : -1;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)) ||
      (state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down)
    select_match (self, (index + 1) % count);
  else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up)
    select_match (self, (MAX (index, 0) + count - 1) % count);
  else if (keyval == GDK_KEY_Tab)
    {
      select_match (self, MAX (index, 0));
      affray_completion_accept (self);
    }
  else if (keyval == GDK_KEY_Escape)
    dismiss_popover (self);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
affray_completion_finalize (GObject *object)
{
  g_ptr_array_unref (AFFRAY_COMPLETION (object)->matches);

  G_OBJECT_CLASS (affray_completion_parent_class)->finalize (object);
}

static void
affray_completion_class_init (AffrayCompletionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_completion_finalize;
}

static void
affray_completion_init (AffrayCompletion *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, nullptr);
  GtkWidget *hint = gtk_label_new (_ ("Press Tab to complete"));

  self->matches = affray_library_item_array_new ();
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Creatures"), -1);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  gtk_widget_set_css_classes (hint, (const char *[]){ "caption", "dim-label", nullptr });
  gtk_box_append (box, GTK_WIDGET (self->list));
  gtk_box_append (box, hint);
  gtk_popover_set_child (GTK_POPOVER (self), GTK_WIDGET (box));
  gtk_widget_add_css_class (GTK_WIDGET (self), "completion");
}

AffrayCompletion *
affray_completion_attach (GtkEntry *entry)
{
  AffrayCompletion *self =
      g_object_new (AFFRAY_TYPE_COMPLETION, "autohide", false, "has-arrow", false, "can-focus",
                    false, "halign", GTK_ALIGN_START, nullptr);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GListModel *creatures =
      affray_library_get_model (affray_library_get_default (), AFFRAY_LIBRARY_CREATURE);

  self->entry = entry;
  gtk_widget_set_parent (GTK_WIDGET (self), GTK_WIDGET (entry));
  g_signal_connect_object (entry, "destroy", G_CALLBACK (gtk_widget_unparent), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (entry, "changed", G_CALLBACK (update_matches), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (entry, "unmap", G_CALLBACK (dismiss_popover), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (creatures, "items-changed", G_CALLBACK (update_matches), self,
                           G_CONNECT_SWAPPED);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (entry), keys);
  /* The selection stays, for a button that takes the focus and then reads the entry. */
  g_signal_connect_object (focus, "leave", G_CALLBACK (gtk_popover_popdown), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (entry), focus);

  return self;
}
