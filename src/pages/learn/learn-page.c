#include "config.h"

#include "pages/learn/learn-page.h"

#include "model/messages.h"
#include "pages/learn/learn-card.h"
#include "pages/learn/learn-progress.h"
#include "pages/settings.h"
#include "widgets/core-rule-view.h"
#include "widgets/dialogs.h"
#include "widgets/widget-utils.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _AffrayLearnPage
{
  GtkBox parent_instance;

  GtkButton *start;
  GtkLabel *count;
  GtkWidget *reset;

  GtkWidget *last_clicked; /* gets the focus when the page is shown again */
};

G_DEFINE_FINAL_TYPE (AffrayLearnPage, affray_learn_page, GTK_TYPE_BOX)

static void
update_progress (AffrayLearnPage *self)
{
  guint lesson_count, completed_count = 0;
  const AffrayLesson *lessons = affray_lesson_list (&lesson_count);
  guint next_index = 0;
  bool has_solved_puzzles = false;
  g_autofree char *count = nullptr;

  for (guint i = lesson_count; i-- > 0;)
    if (affray_learning_is_done (&lessons[i]))
      completed_count++;
    else
      next_index = i;

  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    has_solved_puzzles |= affray_learning_count_puzzles (set) > 0;

  count = g_strdup_printf (
      ngettext ("%1$u of %2$u lesson completed", "%1$u of %2$u lessons completed", lesson_count),
      completed_count, lesson_count);
  gtk_label_set_label (self->count, count);
  gtk_widget_set_visible (GTK_WIDGET (self->count), completed_count > 0);
  gtk_widget_set_visible (self->reset, completed_count > 0 || has_solved_puzzles);

  gtk_button_set_label (self->start, completed_count == 0             ? _ ("Start Learning")
                                     : completed_count < lesson_count ? _ ("Continue Learning")
                                                                      : _ ("Start Again"));
  affray_actionable_set_action (GTK_WIDGET (self->start), "win.lesson", lessons[next_index].id);
}

static void
on_button_clicked (AffrayLearnPage *self, GtkWidget *button)
{
  self->last_clicked = button;
}

static void
append_label (GtkBox *section, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", true, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, nullptr);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (section, label);
}

/* Returns: (transfer none): the box for the cards of the section that @lesson begins */
static GtkFlowBox *
add_section (AffrayLearnPage *self, const AffrayLesson *lesson)
{
  GtkBox *section = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkFlowBox *cards =
      g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", true, "selection-mode", GTK_SELECTION_NONE,
                    "min-children-per-line", 2, "max-children-per-line", 5, "row-spacing", 12,
                    "column-spacing", 12, "margin-top", 8, nullptr);
  bool is_conclusion = lesson->chapter == AFFRAY_CHAPTER_CONCLUSION;

  affray_flow_box_enable_arrow_keys (cards);
  append_label (section,
                is_conclusion ? _ ("Both Rule Sets")
                              : affray_rule_set_id_get_message (lesson->set, AFFRAY_MESSAGE_TITLE),
                "title-2");
  append_label (section,
                is_conclusion
                    ? _ ("What they share, and where they differ.")
                    : affray_rule_set_id_get_message (lesson->set, AFFRAY_MESSAGE_INTRODUCTION),
                "dim-label");
  gtk_box_append (section, GTK_WIDGET (cards));
  gtk_widget_insert_before (GTK_WIDGET (section), gtk_widget_get_parent (self->reset), self->reset);

  return cards;
}

static void
add_card (AffrayLearnPage *self, GtkFlowBox *cards, GtkWidget *card)
{
  g_signal_connect_swapped (card, "clicked", G_CALLBACK (on_button_clicked), self);

  /* Only the card is focusable, not its GtkFlowBoxChild. */
  gtk_flow_box_append (
      cards, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", false, nullptr));
}

static void
confirm_reset (GtkWidget *widget, const char *, GVariant *)
{
  GtkWidget *dialog = affray_question_dialog_new (
      widget, _ ("Reset Progress?"), _ ("Completed lessons and solved puzzles will be forgotten."),
      _ ("_Reset"), ADW_RESPONSE_DESTRUCTIVE);

  g_signal_connect (dialog, "response::yes", G_CALLBACK (affray_learning_reset), nullptr);
  affray_dialog_present (dialog, widget);
}

static gboolean
affray_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (AFFRAY_LEARN_PAGE (widget)->last_clicked);
}

static void
affray_learn_page_class_init (AffrayLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = affray_learn_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "page.reset", nullptr, confirm_reset);

  g_type_ensure (AFFRAY_TYPE_CORE_RULE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayLearnPage, start);
  gtk_widget_class_bind_template_child (widget_class, AffrayLearnPage, count);
  gtk_widget_class_bind_template_child (widget_class, AffrayLearnPage, reset);
}

static void
affray_learn_page_init (AffrayLearnPage *self)
{
  guint lesson_count;
  const AffrayLesson *lessons = affray_lesson_list (&lesson_count);
  GtkFlowBox *cards = nullptr;

  affray_widget_init_template (GTK_WIDGET (self));
  self->last_clicked = GTK_WIDGET (self->start);
  g_signal_connect_swapped (self->start, "clicked", G_CALLBACK (on_button_clicked), self);

  /* The introduction leads into the first rule set, and shares its section. */
  for (const AffrayLesson *lesson = lessons; lesson < lessons + lesson_count; lesson++)
    {
      if (cards == nullptr)
        cards = add_section (self, lesson);
      add_card (self, cards, affray_learn_card_new_for_lesson (lesson));

      if (lesson->chapter == AFFRAY_CHAPTER_RULE_SET && affray_lesson_get_next (lesson) == nullptr)
        {
          add_card (self, cards, affray_learn_card_new_for_sandbox (lesson->set));
          add_card (self, cards, affray_learn_card_new_for_practice (lesson->set));
          cards = nullptr;
        }
    }

  g_signal_connect_object (affray_settings_get (), "changed", G_CALLBACK (update_progress), self,
                           G_CONNECT_SWAPPED);
  update_progress (self);
}

GtkWidget *
affray_learn_page_new (void)
{
  return g_object_new (AFFRAY_TYPE_LEARN_PAGE, nullptr);
}
