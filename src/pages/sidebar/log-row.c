#include "config.h"

#include "pages/sidebar/log-row.h"

#include "model/messages-wounds.h"
#include "model/messages.h"

#include <glib/gi18n.h>

/* Without width-chars, a label measures its minimum width by wrapping at every character, which is
 * slow. */
constexpr int LABEL_WIDTH_CHARS = 26;

typedef enum
{
  PART_ROUND,
  PART_HEADLINE,
  PART_CONSEQUENCES,
  PART_SECRET_CONSEQUENCES,
  PART_WAIVED,
  PART_SECRET,
  PART_NOTE,
  N_PARTS
} Part;

struct _AffrayLogRow
{
  GtkBox parent_instance;

  GtkWidget *label_box;       /* the branch buttons are its next siblings */
  GtkWidget *labels[N_PARTS]; /* (nullable): created on demand */

  AffrayLogEntry *entry; /* (nullable) (owned) */
};

G_DEFINE_FINAL_TYPE (AffrayLogRow, affray_log_row, GTK_TYPE_BOX)

static void
add_label (AffrayLogRow *self, Part part)
{
  static const char *const classes[N_PARTS][4] = {
    [PART_ROUND] = { "round", "heading", "dim-label" },
    [PART_CONSEQUENCES] = { "caption", "dim-label" },
    [PART_SECRET_CONSEQUENCES] = { "caption", "secret" },
    [PART_WAIVED] = { "caption-heading", "waived" },
    [PART_SECRET] = { "caption", "secret" },
    [PART_NOTE] = { "caption", "note" },
  };
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "width-chars", LABEL_WIDTH_CHARS, "max-width-chars", LABEL_WIDTH_CHARS,
                    "css-classes", classes[part], nullptr);
  GtkWidget *previous = nullptr;

  for (Part earlier = PART_HEADLINE; earlier < part; earlier++)
    if (self->labels[earlier] != nullptr)
      previous = self->labels[earlier];

  gtk_widget_insert_after (label, part == PART_ROUND ? GTK_WIDGET (self) : self->label_box,
                           previous);
  self->labels[part] = label;
}

/* @text: (nullable) */
static void
set_part_text (AffrayLogRow *self, Part part, const char *text)
{
  bool has_text = text != nullptr && *text != '\0';

  if (has_text && self->labels[part] == nullptr)
    add_label (self, part);

  if (self->labels[part] != nullptr)
    {
      gtk_label_set_label (GTK_LABEL (self->labels[part]), has_text ? text : "");
      gtk_widget_set_visible (self->labels[part], has_text);
    }
}

/* Returns: (transfer full): the branch's first move, or its annotation if it has no move */
static char *
describe_branch (AffrayHistory *history, const AffrayBranch *branch)
{
  g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, branch->fork);
  GPtrArray *move_records = branch->record->move_records;
  g_autoptr (AffrayTransition) transition =
      branch->fork < move_records->len
          ? affray_transition_new (state, move_records->pdata[branch->fork], nullptr)
          : nullptr;

  return transition != nullptr
             ? affray_text_add_direction_mark (affray_describe_headline (transition))
             : g_strdup (affray_annotation_get_text (branch->record->annotation, 0));
}

static void
append_branch_label (GtkWidget *box, const char *text, const char *const *classes)
{
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", true,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                                LABEL_WIDTH_CHARS - 4, "max-width-chars", LABEL_WIDTH_CHARS - 4,
                                "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                classes, nullptr));
}

static GtkWidget *
create_branch_button (AffrayBattle *battle, guint index)
{
  const AffrayBranch *branch = affray_battle_get_branch (battle, index);
  guint move_count = branch->record->move_records->len - branch->fork;
  g_autofree char *description = describe_branch (affray_battle_get_history (battle), branch);
  g_autofree char *title =
      move_count == 0 ? g_strdup (_ ("Restore Annotation"))
                      : g_strdup_printf (ngettext ("Restore %u Abandoned Move",
                                                   "Restore %u Abandoned Moves", move_count),
                                         move_count);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "action-target", g_variant_new_uint32 (index),
                    "action-name", "log.restore-branch", nullptr);

  append_branch_label (box, title, (const char *[]){ "caption-heading", "accent", nullptr });
  append_branch_label (box, description, (const char *[]){ "caption", "dim-label", nullptr });
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "branch");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);

  return button;
}

static void
show_branches (AffrayLogRow *self, AffrayBattle *battle, guint state_index)
{
  while (gtk_widget_get_next_sibling (self->label_box) != nullptr)
    gtk_box_remove (GTK_BOX (self), gtk_widget_get_next_sibling (self->label_box));

  for (guint i = 0; i < affray_battle_get_branch_count (battle); i++)
    if (affray_battle_get_branch (battle, i)->fork == state_index)
      gtk_box_append (GTK_BOX (self), create_branch_button (battle, i));
}

static void
show_state (AffrayLogRow *self, AffrayBattle *battle, guint state_index)
{
  AffrayHistory *history = affray_battle_get_history (battle);
  g_autoptr (AffrayTransition) transition =
      state_index > 0 ? affray_history_dup_transition (history, state_index) : nullptr;
  const AffrayAnnotation *annotation =
      transition != nullptr ? affray_history_get_move_record (history, state_index)->annotation
                            : affray_history_get_record (history)->annotation;
  g_autofree char *headline =
      transition != nullptr ? affray_text_add_direction_mark (affray_describe_headline (transition))
                            : g_strdup (_ ("The battle begins."));
  g_autofree char *consequences =
      transition != nullptr
          ? affray_text_add_direction_mark (affray_describe_consequences (transition))
          : nullptr;
  g_autofree char *secret_consequences =
      transition != nullptr
          ? affray_text_add_direction_mark (affray_describe_secret_consequences (transition))
          : nullptr;
  g_autofree char *round = nullptr;

  if (state_index == 0)
    round = g_strdup_printf (_ ("Round %u"), 1);
  else if (state_index > 1 && affray_history_get_round (history, state_index) !=
                                  affray_history_get_round (history, state_index - 1))
    round = g_strdup_printf (_ ("Round %u"), affray_history_get_round (history, state_index));

  set_part_text (self, PART_ROUND, round);
  set_part_text (self, PART_HEADLINE, headline);
  set_part_text (self, PART_CONSEQUENCES, consequences);
  set_part_text (self, PART_SECRET_CONSEQUENCES, secret_consequences);
  set_part_text (self, PART_WAIVED,
                 transition != nullptr ? affray_get_waiver_label (transition) : nullptr);
  set_part_text (self, PART_SECRET,
                 transition != nullptr && !affray_move_record_is_public (transition->move_record)
                     ? _ ("Not told to the table")
                     : nullptr);
  set_part_text (self, PART_NOTE, annotation != nullptr ? annotation->text : nullptr);
  show_branches (self, battle, state_index);
}

static void
update_content (AffrayLogRow *self)
{
  AffrayBattle *battle = affray_log_entry_get_battle (self->entry);
  guint state_index = affray_log_entry_get_index (self->entry);

  /* A list can bind an entry between the removal of its move and the list's next update. */
  if (battle != nullptr && state_index <= affray_battle_get_n_applied (battle))
    show_state (self, battle, state_index);
}

void
affray_log_row_set_entry (AffrayLogRow *self, AffrayLogEntry *entry)
{
  if (self->entry != nullptr)
    g_signal_handlers_disconnect_by_data (self->entry, self);

  g_set_object (&self->entry, entry);
  if (entry == nullptr)
    return;

  g_signal_connect_swapped (entry, "changed", G_CALLBACK (update_content), self);
  update_content (self);
}

static void
affray_log_row_dispose (GObject *object)
{
  affray_log_row_set_entry (AFFRAY_LOG_ROW (object), nullptr);

  G_OBJECT_CLASS (affray_log_row_parent_class)->dispose (object);
}

static void
affray_log_row_class_init (AffrayLogRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = affray_log_row_dispose;
}

static void
affray_log_row_init (AffrayLogRow *self)
{
  self->label_box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  gtk_widget_add_css_class (self->label_box, "entry");
  gtk_box_append (GTK_BOX (self), self->label_box);
}

GtkWidget *
affray_log_row_new (void)
{
  return g_object_new (AFFRAY_TYPE_LOG_ROW, "orientation", GTK_ORIENTATION_VERTICAL, nullptr);
}
