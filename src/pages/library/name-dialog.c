#include "config.h"

#include "pages/library/name-dialog.h"

#include "widgets/dialogs.h"

#include <glib/gi18n.h>

/* The state of a name dialog, which owns it. */
typedef struct
{
  GtkWidget *dialog, *owner; /* (not owned) */
  AffrayLibraryKind kind;
  bool can_replace;
  AffrayNameFunc func;
  char *name;
} NamePrompt;

static void
free_name_prompt (NamePrompt *prompt)
{
  g_free (prompt->name);
  g_free (prompt);
}

static void
on_name_changed (GtkEditable *entry, NamePrompt *prompt)
{
  bool is_in_use, replaces;

  g_free (prompt->name);
  prompt->name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  is_in_use = affray_library_find_by_name (affray_library_get_default (), prompt->kind,
                                           prompt->name) != nullptr;
  replaces = is_in_use && prompt->can_replace;

  affray_alert_dialog_update_response (prompt->dialog, "yes",
                                       replaces ? _ ("_Replace") : _ ("_Save"),
                                       replaces ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED,
                                       prompt->name[0] != '\0' && (replaces || !is_in_use));
}

static void
on_name_confirmed (NamePrompt *prompt)
{
  prompt->func (prompt->owner, prompt->name);
}

void
affray_library_prompt_for_name (GtkWidget *owner, const AffrayNameRequest *request,
                                AffrayNameFunc func)
{
  GtkWidget *dialog = affray_question_dialog_new (owner, request->heading, request->body,
                                                  _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Name"), "text",
                                   request->initial_name, "activates-default", true, nullptr);
  NamePrompt *prompt = g_new (NamePrompt, 1);

  *prompt = (NamePrompt){ dialog, owner, request->kind, request->can_replace, func };
  g_object_set_data_full (G_OBJECT (dialog), "prompt", prompt, (GDestroyNotify) free_name_prompt);
  g_object_set (dialog, "extra-child", entry, "default-response", "yes", nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  g_signal_connect_swapped (dialog, "response::yes", G_CALLBACK (on_name_confirmed), prompt);
  g_signal_connect (entry, "changed", G_CALLBACK (on_name_changed), prompt);
  on_name_changed (GTK_EDITABLE (entry), prompt);

  affray_dialog_present (dialog, owner);
  gtk_widget_grab_focus (entry);
}
