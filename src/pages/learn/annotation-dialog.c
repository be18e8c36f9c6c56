#include "config.h"

#include "pages/learn/annotation-dialog.h"

#include "lessons/lesson-runner.h"
#include "lessons/question.h"
#include "model/messages.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayAnnotationDialog
{
  AffrayDialog parent_instance;

  AdwWindowTitle *title;
  GtkLabel *error;
  GtkWidget *step_kind_group, *then_group;
  GtkLabel *text_heading, *then_heading;
  AdwComboRow *step_kind, *question;
  GtkEditable *prompt;
  GtkTextView *text, *then;

  AffrayWorkspace *workspace; /* (not owned) */
  AffrayBattle *battle;
  guint initial_view_index; /* restored on close; %G_MAXUINT for the latest state */
  guint number;
  GArray
      *step_kinds; /* (element-type AffrayLessonStepKind): indexed like the items of `step_kind` */
  GArray *questions; /* (element-type AffrayQuestion) (nullable): indexed like `question` */
  bool loading;
  bool modified; /* the widgets have changes that are not stored */
};

G_DEFINE_FINAL_TYPE (AffrayAnnotationDialog, affray_annotation_dialog, AFFRAY_TYPE_DIALOG)

/* Returns: (transfer full): a copy of the current annotation, or a blank one */
static AffrayAnnotation *
dup_annotation (AffrayAnnotationDialog *self)
{
  AffrayHistory *history = affray_battle_get_history (self->battle);
  const AffrayAnnotation *annotation =
      self->number > 0 ? affray_history_get_move_record (history, self->number)->annotation
                       : affray_history_get_record (history)->annotation;

  return annotation != nullptr ? affray_annotation_copy (annotation) : affray_annotation_new ("");
}

static char *
dup_text (GtkTextView *view)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, nullptr);

  return g_strstrip (text);
}

static void
update_rows (AffrayAnnotationDialog *self, AffrayLessonStepKind step_kind)
{
  guint applied_count = affray_battle_get_n_applied (self->battle);

  gtk_widget_set_visible (GTK_WIDGET (self->question), step_kind == AFFRAY_LESSON_STEP_PREDICT);
  gtk_widget_set_visible (GTK_WIDGET (self->prompt), step_kind == AFFRAY_LESSON_STEP_PREDICT ||
                                                         step_kind == AFFRAY_LESSON_STEP_DO);
  gtk_widget_set_visible (GTK_WIDGET (self->error), false);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.previous", self->number > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.next", self->number < applied_count);
}

static AffrayLessonStepKind
get_selected_step_kind (AffrayAnnotationDialog *self)
{
  return g_array_index (self->step_kinds, AffrayLessonStepKind,
                        adw_combo_row_get_selected (self->step_kind));
}

static void
on_edited (AffrayAnnotationDialog *self)
{
  if (self->loading)
    return;

  self->modified = true;
  update_rows (self, get_selected_step_kind (self));
}

/* Stores any changes as one step to undo. If they exceed a limit, shows the error. */
[[nodiscard]] static bool
store_annotation (AffrayAnnotationDialog *self)
{
  g_autoptr (AffrayAnnotation) annotation = nullptr;
  g_autofree char *text = nullptr;
  g_autofree char *then = nullptr;
  g_autoptr (GError) error = nullptr;

  if (!self->modified)
    return true;

  annotation = dup_annotation (self);
  text = dup_text (self->text);
  then = dup_text (self->then);
  affray_annotation_set_texts (annotation, gtk_editable_get_text (self->prompt), text, then);
  annotation->step_kind = get_selected_step_kind (self);
  if (annotation->step_kind == AFFRAY_LESSON_STEP_PREDICT)
    annotation->question = g_array_index (self->questions, AffrayQuestion,
                                          adw_combo_row_get_selected (self->question));

  self->modified = !affray_battle_annotate (
      self->battle, self->number, affray_annotation_is_blank (annotation) ? nullptr : annotation,
      &error);
  if (self->modified)
    gtk_label_set_label (self->error, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->error), self->modified);

  return !self->modified;
}

static void
load_questions (AffrayAnnotationDialog *self, const AffrayTransition *transition,
                const AffrayAnnotation *annotation)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (nullptr);
  guint selected = 0;

  g_clear_pointer (&self->questions, g_array_unref);
  self->questions = affray_question_suggest (transition);

  for (guint i = 0; i < self->questions->len; i++)
    {
      AffrayQuestion question = g_array_index (self->questions, AffrayQuestion, i);

      gtk_string_list_take (labels, affray_question_ask (question, transition));
      if (question.kind == annotation->question.kind &&
          question.about == annotation->question.about)
        selected = i;
    }

  adw_combo_row_set_model (self->question, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (self->question, selected);
}

/* @transition: (nullable) */
static AffrayLessonStepKind
load_step_kinds (AffrayAnnotationDialog *self, const AffrayTransition *transition,
                 const AffrayAnnotation *annotation)
{
  const char *names[] = {
    [AFFRAY_LESSON_STEP_WATCH] = _ ("Watch the Move"),
    [AFFRAY_LESSON_STEP_DO] = _ ("Make the Move"),
    [AFFRAY_LESSON_STEP_PREDICT] = _ ("Predict the Result"),
    [AFFRAY_LESSON_STEP_SKIP] = _ ("Skip the Move"),
  };
  g_autoptr (GtkStringList) labels = gtk_string_list_new (nullptr);
  guint selected = 0;

  g_array_set_size (self->step_kinds, 0);

  for (AffrayLessonStepKind step_kind = 0; step_kind < G_N_ELEMENTS (names); step_kind++)
    {
      if ((step_kind == AFFRAY_LESSON_STEP_DO &&
           (transition == nullptr || !affray_transition_is_performable (transition))) ||
          (step_kind == AFFRAY_LESSON_STEP_PREDICT &&
           (transition == nullptr || self->questions->len == 0)))
        continue;

      if (step_kind == annotation->step_kind)
        selected = self->step_kinds->len;
      g_array_append_val (self->step_kinds, step_kind);
      gtk_string_list_append (labels, names[step_kind]);
    }

  adw_combo_row_set_model (self->step_kind, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (self->step_kind, selected);

  return g_array_index (self->step_kinds, AffrayLessonStepKind, selected);
}

static void
load_text (GtkTextView *view, GtkLabel *heading, const char *text,
           const AffrayTransition *transition, guint beat)
{
  g_autofree char *description =
      transition == nullptr ? g_strdup (_ ("The battle begins."))
      : transition->move_record->move.kind == AFFRAY_MOVE_NOTE
          ? g_strdup (_ ("Nothing moves."))
          : affray_text_add_direction_mark (affray_describe_beat (transition, beat));

  gtk_label_set_label (heading, description);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text, -1);
}

static void
load_move (AffrayAnnotationDialog *self, guint number)
{
  g_autoptr (AffrayTransition) transition =
      number > 0 ? affray_history_dup_transition (affray_battle_get_history (self->battle), number)
                 : nullptr;
  g_autofree char *subtitle = number > 0
                                  ? g_strdup_printf (_ ("Move %1$u of %2$u"), number,
                                                     affray_battle_get_n_applied (self->battle))
                                  : g_strdup (_ ("The outset"));
  g_autoptr (AffrayAnnotation) annotation = nullptr;

  self->loading = true;
  self->modified = false;
  self->number = number;
  annotation = dup_annotation (self);
  affray_battle_set_view_index (self->battle, number);

  adw_window_title_set_subtitle (self->title, subtitle);
  load_text (self->text, self->text_heading, annotation->text, transition, 0);
  load_text (self->then, self->then_heading, annotation->then, transition, 1);
  gtk_editable_set_text (self->prompt, annotation->prompt);
  gtk_widget_set_visible (self->then_group,
                          transition != nullptr && transition->outcome.interim != nullptr);
  gtk_widget_set_visible (self->step_kind_group, transition != nullptr);

  if (transition != nullptr)
    load_questions (self, transition, annotation);
  update_rows (self, load_step_kinds (self, transition, annotation));

  self->loading = false;
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

static void
change_move (GtkWidget *widget, const char *name, GVariant *)
{
  AffrayAnnotationDialog *self = AFFRAY_ANNOTATION_DIALOG (widget);
  guint number = g_str_equal (name, "dialog.next") ? self->number + 1 : self->number - 1;

  if (store_annotation (self))
    load_move (self, MIN (number, affray_battle_get_n_applied (self->battle)));
}

static void
save_and_close (GtkWidget *widget, const char *, GVariant *)
{
  if (store_annotation (AFFRAY_ANNOTATION_DIALOG (widget)))
    affray_dialog_close (GTK_WIDGET (widget));
}

static void
save_and_present (GtkWidget *widget, const char *, GVariant *)
{
  GSimpleAction *action =
      affray_workspace_get_action (AFFRAY_ANNOTATION_DIALOG (widget)->workspace, "present");

  if (!store_annotation (AFFRAY_ANNOTATION_DIALOG (widget)))
    return;

  affray_dialog_close (GTK_WIDGET (widget));
  g_action_activate (G_ACTION (action), nullptr);
}

/* Moves can still be made at the table. Changes that are not stored stay with their move. */
static void
on_moved (AffrayAnnotationDialog *self)
{
  if (self->modified && self->number <= affray_battle_get_n_applied (self->battle))
    return;

  if (!self->loading && affray_battle_get_view_index (self->battle) != self->number)
    load_move (self, affray_battle_get_view_index (self->battle));
}

static void
on_closed (AffrayAnnotationDialog *self)
{
  self->loading = true;
  affray_battle_set_view_index (
      self->battle, MIN (self->initial_view_index, affray_battle_get_n_applied (self->battle)));
}

static void
affray_annotation_dialog_dispose (GObject *object)
{
  AFFRAY_ANNOTATION_DIALOG (object)->loading = true;

  G_OBJECT_CLASS (affray_annotation_dialog_parent_class)->dispose (object);
}

static void
affray_annotation_dialog_finalize (GObject *object)
{
  AffrayAnnotationDialog *self = AFFRAY_ANNOTATION_DIALOG (object);

  g_object_unref (self->battle);
  g_array_unref (self->step_kinds);
  g_clear_pointer (&self->questions, g_array_unref);

  G_OBJECT_CLASS (affray_annotation_dialog_parent_class)->finalize (object);
}

static void
affray_annotation_dialog_class_init (AffrayAnnotationDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_annotation_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = affray_annotation_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "dialog.previous", nullptr, change_move);
  gtk_widget_class_install_action (widget_class, "dialog.next", nullptr, change_move);
  gtk_widget_class_install_action (widget_class, "dialog.present", nullptr, save_and_present);
  gtk_widget_class_install_action (widget_class, "dialog.save", nullptr, save_and_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "dialog.previous",
                                       nullptr);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_ALT_MASK, "dialog.next",
                                       nullptr);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/annotation-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, title);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, error);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, step_kind_group);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, then_group);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, text_heading);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, then_heading);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, step_kind);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, question);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, prompt);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, text);
  gtk_widget_class_bind_template_child (widget_class, AffrayAnnotationDialog, then);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
affray_annotation_dialog_init (AffrayAnnotationDialog *self)
{
  self->loading = true;
  self->step_kinds = g_array_new (false, false, sizeof (AffrayLessonStepKind));
  affray_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "closed", G_CALLBACK (on_closed), nullptr);
}

void
affray_annotation_dialog_present (AffrayWorkspace *workspace)
{
  AffrayAnnotationDialog *self = g_object_new (AFFRAY_TYPE_ANNOTATION_DIALOG, nullptr);

  self->workspace = workspace;
  self->battle = g_object_ref (affray_workspace_get_battle (workspace));
  load_move (self, affray_battle_get_view_index (self->battle));
  self->initial_view_index =
      affray_battle_is_viewing_history (self->battle) ? self->number : G_MAXUINT;
  g_signal_connect_object (self->battle, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);

  affray_workspace_bind_dialog (workspace, GTK_WIDGET (self));
  affray_dialog_present (GTK_WIDGET (self), GTK_WIDGET (affray_workspace_get_window (workspace)));
}
