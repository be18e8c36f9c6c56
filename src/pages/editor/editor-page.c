#include "config.h"

#include "pages/editor/editor-page.h"

#include "model/messages.h"
#include "model/next-battle.h"
#include "model/party.h"
#include "pages/editor/editor-figures.h"
#include "pages/editor/editor-side.h"
#include "pages/editor/rules-form.h"
#include "pages/library/library-commands.h"
#include "pages/library/name-dialog.h"
#include "storage/party-tracker.h"
#include "widgets/board.h"
#include "widgets/triggers.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayEditorPage
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
  AdwLeaflet *leaflet;
  GtkToggleButton *board_button;
  GtkWidget *figures_page;
  GtkStack *pages;
  GtkLabel *warning_label;
  AdwBin *board_bin;
  AffrayEditorSide *party, *foes;
  AffrayRulesForm *rules;

  AffrayWorkspace *workspace; /* (not owned) */
  AffraySetup *setup;
  AffraySession *session;
};

G_DEFINE_FINAL_TYPE (AffrayEditorPage, affray_editor_page, GTK_TYPE_BOX)

static AffrayBattle *
create_battle (AffrayEditorPage *self)
{
  return affray_battle_new_for_record (affray_setup_get_record (self->setup));
}

static void
update_controls (AffrayEditorPage *self)
{
  const AffrayBattleRecord *record = affray_setup_get_record (self->setup);

  affray_rules_form_show (self->rules,
                          &(AffrayBattleSettings){ record->title, record->rules, record->initiative,
                                                   record->health_displays,
                                                   affray_battle_record_get_ground (record) });
  adw_window_title_set_subtitle (self->title, affray_rule_set_id_get_label (record->rules.set));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.undo",
                                 affray_setup_can_undo (self->setup));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.redo",
                                 affray_setup_can_redo (self->setup));
}

static void
on_setup_changed (AffrayEditorPage *self)
{
  g_autoptr (AffrayBattle) battle = create_battle (self);

  affray_session_set_battle (self->session, battle);
  update_controls (self);
}

static void
on_settings_changed (AffrayEditorPage *self, const AffrayBattleSettings *settings)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_battle_record_copy (affray_setup_get_record (self->setup), 0);
  g_autoptr (GError) error = nullptr;

  record->rules = settings->rules;
  record->initiative = settings->initiative;
  record->health_displays = settings->health_displays;
  affray_battle_record_set_ground (record, settings->ground);

  if (affray_setup_set_title (self->setup, settings->title, &error) &&
      affray_setup_replace (self->setup, record, &error))
    return;

  affray_workspace_show_toast (self->workspace, error->message);
  update_controls (self);
}

static void
on_arranged (AffrayEditorPage *self, int figure, const AffrayDropTarget *drop_target)
{
  if (drop_target->at_slot)
    gtk_widget_activate_action (GTK_WIDGET (self), "set-up.move-to-line", "(ii)", figure,
                                drop_target->line);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "set-up.move-to-ally", "(ii)", figure,
                                drop_target->target);
}

static void
focus_side (AffrayEditorPage *self, AffrayEditorSide *side)
{
  gtk_toggle_button_set_active (self->board_button, false);
  gtk_stack_set_visible_child (self->pages, self->figures_page);
  affray_editor_side_focus_entry (side);
}

static void
on_party_added (AffrayEditorPage *self)
{
  focus_side (self, self->foes);
}

static bool
check_side_has_figures (AffrayEditorPage *self, AffrayEditorSide *side, const char *error_message)
{
  if (affray_editor_side_is_empty (side))
    {
      focus_side (self, side);
      affray_editor_side_show_error (side, error_message);
      return false;
    }

  return true;
}

static bool
add_entry_text (AffrayEditorPage *self, AffrayEditorSide *side)
{
  if (affray_editor_side_add_entry_text (side))
    return true;

  focus_side (self, side);

  return false;
}

static bool
refresh_party (AffrayEditorPage *self)
{
  g_autoptr (GError) error = nullptr;

  if (affray_editor_refresh_party (self->setup, &error))
    return true;

  affray_editor_side_show_error (self->party, error->message);

  return false;
}

static void
on_party_named (GtkWidget *widget, const char *name)
{
  affray_editor_save_party (AFFRAY_EDITOR_PAGE (widget)->setup,
                            AFFRAY_EDITOR_PAGE (widget)->workspace, name);
}

static void
save_party (GtkWidget *widget, const char *, GVariant *)
{
  const AffrayLibraryItem *party = affray_library_find_party (
      affray_library_get_default (), affray_setup_get_record (AFFRAY_EDITOR_PAGE (widget)->setup));
  const AffrayNameRequest request = {
    .kind = AFFRAY_LIBRARY_PARTY,
    .heading = _ ("Save Party"),
    .body = _ ("A party comes out of one battle and into the next with its wounds and lasting "
               "conditions."),
    .initial_name = party != nullptr ? party->name : "",
    .can_replace = true,
  };

  affray_library_prompt_for_name (widget, &request, on_party_named);
}

static void
on_encounter_named (GtkWidget *widget, const char *name)
{
  affray_editor_save_encounter (AFFRAY_EDITOR_PAGE (widget)->setup,
                                AFFRAY_EDITOR_PAGE (widget)->workspace, name);
}

static void
save_encounter (GtkWidget *widget, const char *, GVariant *)
{
  const AffrayNameRequest request = {
    .kind = AFFRAY_LIBRARY_ENCOUNTER,
    .heading = _ ("Save Encounter"),
    .body = _ ("The library keeps the foes, allies, rules and ground. Your party joins when the "
               "encounter starts."),
    .initial_name = affray_setup_get_record (AFFRAY_EDITOR_PAGE (widget)->setup)->title,
    .can_replace = true,
  };

  affray_library_prompt_for_name (widget, &request, on_encounter_named);
}

static void
start_battle (GtkWidget *widget, const char *, GVariant *)
{
  g_autoptr (AffrayEditorPage) self = g_object_ref (AFFRAY_EDITOR_PAGE (widget));
  g_autoptr (AffrayBattleRecord) record = nullptr;
  g_autoptr (AffrayBattleRecord) empty_record = nullptr;
  AffrayDocument *document;

  /* A spin button commits its text when it loses the focus. */
  gtk_root_set_focus (gtk_widget_get_root (widget), nullptr);

  if (!refresh_party (self) || !add_entry_text (self, self->party) ||
      !add_entry_text (self, self->foes) ||
      !check_side_has_figures (self, self->party, _ ("The party needs at least one figure.")) ||
      !check_side_has_figures (self, self->foes, _ ("The foes need at least one figure.")))
    return;

  record = affray_setup_finish (self->setup);
  document = affray_library_start_battle (self->workspace, record);

  /* The stored set-up is the only copy on disk until the draft is written. */
  if (document == nullptr || !affray_document_flush (document, nullptr))
    return;

  /* The next set-up starts with the same rules and ground. */
  empty_record = affray_battle_record_new (record->rules.set);
  empty_record->rules = record->rules;
  affray_battle_record_set_ground_id (empty_record, record->ground_id);
  if (!affray_setup_set_title (self->setup, "", nullptr) ||
      !affray_setup_replace (self->setup, empty_record, nullptr))
    g_warn_if_reached ();
}

static void
undo_edit (GtkWidget *widget, const char *, GVariant *)
{
  affray_setup_undo (AFFRAY_EDITOR_PAGE (widget)->setup);
}

static void
redo_edit (GtkWidget *widget, const char *, GVariant *)
{
  affray_setup_redo (AFFRAY_EDITOR_PAGE (widget)->setup);
}

static void
paste_roster (GtkWidget *widget, const char *, GVariant *)
{
  AffrayEditorPage *self = AFFRAY_EDITOR_PAGE (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  AffrayEditorSide *side =
      focus != nullptr && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->party)) ? self->party
                                                                                   : self->foes;

  focus_side (self, side);
  affray_editor_side_paste_roster (side);
}

/* An entry would consume the undo keys even when it is empty, as it is after a figure is added. */
static gboolean
on_history_key (GtkWidget *widget, GVariant *, gpointer action)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (GTK_IS_TEXT (focus) && gtk_text_get_text_length (GTK_TEXT (focus)) > 0 &&
      !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus)))
    return false;

  return gtk_widget_activate_action (widget, action, nullptr);
}

/* The foes' entry gets the focus, since the party is usually a saved one. */
static gboolean
affray_editor_page_grab_focus (GtkWidget *widget)
{
  focus_side (AFFRAY_EDITOR_PAGE (widget), AFFRAY_EDITOR_PAGE (widget)->foes);

  return true;
}

/* The party can change while a battle or the library is shown. */
static void
affray_editor_page_map (GtkWidget *widget)
{
  refresh_party (AFFRAY_EDITOR_PAGE (widget));

  GTK_WIDGET_CLASS (affray_editor_page_parent_class)->map (widget);
}

/* The next refresh would otherwise replace the edits. */
static void
affray_editor_page_unmap (GtkWidget *widget)
{
  affray_library_store_member_edits (affray_library_get_default (),
                                     affray_setup_get_record (AFFRAY_EDITOR_PAGE (widget)->setup));

  GTK_WIDGET_CLASS (affray_editor_page_parent_class)->unmap (widget);
}

static void
affray_editor_page_finalize (GObject *object)
{
  AffrayEditorPage *self = AFFRAY_EDITOR_PAGE (object);

  g_object_unref (self->session);
  g_object_unref (self->setup);

  G_OBJECT_CLASS (affray_editor_page_parent_class)->finalize (object);
}

static void
affray_editor_page_class_init (AffrayEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_editor_page_finalize;
  widget_class->grab_focus = affray_editor_page_grab_focus;
  widget_class->map = affray_editor_page_map;
  widget_class->unmap = affray_editor_page_unmap;

  gtk_widget_class_install_action (widget_class, "editor.start", nullptr, start_battle);
  gtk_widget_class_install_action (widget_class, "editor.save-party", nullptr, save_party);
  gtk_widget_class_install_action (widget_class, "editor.save-encounter", nullptr, save_encounter);
  gtk_widget_class_install_action (widget_class, "editor.undo", nullptr, undo_edit);
  gtk_widget_class_install_action (widget_class, "editor.redo", nullptr, redo_edit);
  gtk_widget_class_install_action (widget_class, "editor.paste", nullptr, paste_roster);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "editor.paste",
                                       nullptr);

  g_type_ensure (AFFRAY_TYPE_EDITOR_SIDE);
  g_type_ensure (AFFRAY_TYPE_RULES_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, title);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, leaflet);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, board_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, figures_page);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, pages);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, warning_label);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, board_bin);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, party);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, foes);
  gtk_widget_class_bind_template_child (widget_class, AffrayEditorPage, rules);
  gtk_widget_class_bind_template_callback (widget_class, on_party_added);
  gtk_widget_class_bind_template_callback (widget_class, on_settings_changed);
}

static void
affray_editor_page_init (AffrayEditorPage *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  affray_widget_init_template (GTK_WIDGET (self));
  affray_leaflet_bind_toggle (self->leaflet, self->board_button);

  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  affray_keys_add (shortcuts, "<Control>z",
                   gtk_callback_action_new (on_history_key, (gpointer) "editor.undo", nullptr));
  affray_keys_add (shortcuts, "<Control><Shift>z|<Control>y",
                   gtk_callback_action_new (on_history_key, (gpointer) "editor.redo", nullptr));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

AffrayEditorPage *
affray_editor_page_new (AffrayWorkspace *workspace, AffraySetup *setup)
{
  AffrayEditorPage *self = g_object_new (AFFRAY_TYPE_EDITOR_PAGE, nullptr);
  g_autoptr (AffrayBattle) battle = nullptr;

  self->workspace = workspace;
  self->setup = g_object_ref (setup);
  g_signal_connect_object (self->setup, "changed", G_CALLBACK (on_setup_changed), self,
                           G_CONNECT_SWAPPED);

  battle = create_battle (self);
  self->session = affray_session_new (battle);
  affray_session_set_mode (self->session, AFFRAY_SESSION_MODE_ARRANGE);
  g_signal_connect_object (self->session, "arranged", G_CALLBACK (on_arranged), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "populate-menu", G_CALLBACK (affray_editor_fill_menu),
                           self->setup, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->board_bin, affray_board_new (self->session, AFFRAY_ROLE_GAME_MASTER));

  affray_editor_add_figure_actions (GTK_WIDGET (self), workspace, self->setup);
  affray_editor_side_bind (self->party, self->setup, AFFRAY_SIDE_PARTY);
  affray_editor_side_bind (self->foes, self->setup, AFFRAY_SIDE_FOES);
  update_controls (self);

  return self;
}

void
affray_editor_page_set_warning (AffrayEditorPage *self, const char *text)
{
  affray_label_show_text (self->warning_label, text);
}

void
affray_editor_page_add_roster (AffrayEditorPage *self, GFile *file)
{
  focus_side (self, self->foes);
  affray_editor_side_open_roster (self->foes, file);
}

void
affray_editor_page_copy_from_battle (AffrayEditorPage *self, AffrayBattle *battle)
{
  g_autoptr (AffrayBattleRecord) next =
      affray_battle_record_new_next_battle (battle, affray_setup_get_record (self->setup)->figures);
  const AffrayLibraryItem *party =
      affray_library_find_party (affray_library_get_default (), affray_battle_get_record (battle));
  g_autoptr (GError) error = nullptr;

  /* The live party is newer than an old battle. */
  if (party != nullptr)
    affray_party_merge_into (party->record, next, false);

  if (!affray_setup_replace (self->setup, next, &error))
    affray_editor_side_show_error (self->party, error->message);
}
