/* Printing, exporting and copying. Copies are made for the table audience. */

#include "config.h"

#include "app/actions.h"
#include "pages/printing/print-dialog.h"
#include "print/summary.h"
#include "print/tasks.h"

#include <glib/gi18n.h>

/* Returns: (transfer full): the record with the document's title, for the engagement sheet */
static AffrayBattleRecord *
dup_titled_record (AffrayWorkspace *workspace)
{
  AffrayBattleRecord *record = affray_battle_dup_record (affray_workspace_get_battle (workspace));

  affray_battle_record_set_title (
      record, affray_document_get_title (affray_workspace_get_document (workspace)));

  return record;
}

static void
activate_print (GSimpleAction *, GVariant *, gpointer workspace)
{
  affray_print_dialog_present (workspace, AFFRAY_PRINT_PURPOSE_PRINT,
                               dup_titled_record (workspace));
}

static void
activate_export (GSimpleAction *, GVariant *, gpointer workspace)
{
  affray_print_dialog_present (workspace, AFFRAY_PRINT_PURPOSE_EXPORT,
                               dup_titled_record (workspace));
}

static void
activate_rules_reference (GSimpleAction *, GVariant *, gpointer workspace)
{
  AffrayBattle *battle = affray_workspace_get_battle (workspace);
  AffrayRuleSetId set =
      battle != nullptr
          ? affray_position_get_rules (affray_battle_get_state (battle)->position)->set
          : AFFRAY_DEFAULT_RULE_SET;

  affray_print_dialog_present (workspace, AFFRAY_PRINT_PURPOSE_REFERENCE,
                               affray_battle_record_new (set));
}

static void
on_image_rendered (GObject *source, GAsyncResult *result, gpointer)
{
  AffrayWorkspace *workspace = AFFRAY_WORKSPACE (source);
  GtkWidget *window = GTK_WIDGET (affray_workspace_get_window (workspace));
  g_autoptr (GError) error = nullptr;
  g_autoptr (GBytes) png = affray_export_finish (result, &error);
  g_autoptr (GdkContentProvider) content = nullptr;

  if (window == nullptr || !gtk_widget_get_mapped (window))
    return;

  if (png == nullptr)
    {
      affray_workspace_show_error (workspace, _ ("Could Not Copy the Board"), error);
      return;
    }

  content = gdk_content_provider_new_for_bytes ("image/png", png);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), content);
  affray_workspace_show_toast (workspace, _ ("Board copied as an image"));
}

static void
activate_copy_image (GSimpleAction *, GVariant *, gpointer workspace)
{
  AffrayBattle *battle = affray_workspace_get_battle (workspace);
  g_autoptr (AffrayBattleRecord) record = affray_battle_dup_record (battle);
  AffrayPrintOptions options = {
    .layout = AFFRAY_LAYOUT_SNAPSHOT,
    .paper = affray_paper_make (210 * AFFRAY_MILLIMETER, 297 * AFFRAY_MILLIMETER),
    .move = affray_battle_get_view_index (battle),
  };

  affray_export_async (record, &options, AFFRAY_FORMAT_PNG, nullptr, nullptr, workspace,
                       on_image_rendered, nullptr);
}

static void
activate_copy_text (GSimpleAction *, GVariant *, gpointer workspace)
{
  g_autofree char *text =
      affray_summary_dup_text (affray_battle_get_state (affray_workspace_get_battle (workspace)));

  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
  affray_workspace_show_toast (workspace, _ ("Board copied as text"));
}

void
affray_add_print_actions (AffrayWorkspace *workspace)
{
  static const GActionEntry battle_actions[] = {
    { "print", activate_print },
    { "export", activate_export },
    { "copy-image", activate_copy_image },
    { "copy-text", activate_copy_text },
    {},
  };
  static const GActionEntry actions[] = { { "rules-reference", activate_rules_reference }, {} };

  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_BATTLE, battle_actions, workspace);
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_ALWAYS, actions, workspace);
}
