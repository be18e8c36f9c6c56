#include "pages/editor/editor-figures.h"

#include "pages/editor/figure-dialog.h"
#include "pages/library/library-commands.h"

typedef struct
{
  GtkWidget *widget;          /* (not owned) */
  AffrayWorkspace *workspace; /* (not owned) */
  AffraySetup *setup;         /* (not owned) */
} Context;

/* Returns: (transfer none) (nullable): %NULL if figure @id was removed after its menu was created
 */
static AffrayFigureData *
find_figure_data (const Context *context, int id)
{
  const GPtrArray *figures = affray_setup_get_record (context->setup)->figures;

  return (guint) id < figures->len ? figures->pdata[id] : nullptr;
}

static void
show_error (const Context *context, const GError *error)
{
  affray_workspace_show_toast (context->workspace, error->message);
}

static bool
apply_figure_data (GObject *owner, AffrayFigureData *figure_data, GError **error)
{
  const GPtrArray *figures = affray_setup_get_record (AFFRAY_SETUP (owner))->figures;

  for (guint id = 0; id < figures->len; id++)
    if (g_str_equal (((const AffrayFigureData *) figures->pdata[id])->id, figure_data->id))
      return affray_setup_edit (AFFRAY_SETUP (owner), id, figure_data, error);

  g_return_val_if_reached (true);
}

static void
edit_figure (GSimpleAction *, GVariant *id, gpointer data)
{
  const Context *context = data;
  AffrayFigureData *figure_data = find_figure_data (context, g_variant_get_int32 (id));

  if (figure_data != nullptr)
    affray_figure_dialog_present (context->widget, figure_data,
                                  affray_setup_get_record (context->setup)->health_displays,
                                  apply_figure_data, G_OBJECT (context->setup));
}

static void
copy_figure (GSimpleAction *, GVariant *id, gpointer data)
{
  const Context *context = data;
  AffrayFigureData *figure_data = find_figure_data (context, g_variant_get_int32 (id));
  g_autoptr (GPtrArray) figure_data_array = affray_figure_data_array_new ();
  g_autoptr (GError) error = nullptr;

  if (figure_data == nullptr)
    return;

  g_ptr_array_add (figure_data_array, affray_figure_data_ref (figure_data));
  if (!affray_setup_add (context->setup, figure_data_array, &error))
    show_error (context, error);
}

static void
keep_figure (GSimpleAction *, GVariant *id, gpointer data)
{
  const Context *context = data;
  const AffrayFigureData *figure_data = find_figure_data (context, g_variant_get_int32 (id));

  if (figure_data != nullptr)
    affray_library_keep_figure (context->workspace, figure_data);
}

static void
match_copies (GSimpleAction *, GVariant *parameter, gpointer data)
{
  const Context *context = data;
  int id = g_variant_get_int32 (parameter);
  g_autoptr (GError) error = nullptr;

  if (find_figure_data (context, id) != nullptr &&
      !affray_setup_match_copies (context->setup, id, &error))
    show_error (context, error);
}

static void
remove_figure (GSimpleAction *, GVariant *parameter, gpointer data)
{
  const Context *context = data;
  int id = g_variant_get_int32 (parameter);

  if (find_figure_data (context, id) != nullptr)
    affray_setup_remove (context->setup, id);
}

static void
move_to_line (GSimpleAction *, GVariant *parameter, gpointer data)
{
  const Context *context = data;
  g_autoptr (GError) error = nullptr;
  int id, line;

  g_variant_get (parameter, "(ii)", &id, &line);
  if (find_figure_data (context, id) != nullptr && (guint) line <= AFFRAY_LOCATION_RESERVE &&
      !affray_setup_move_to_line (context->setup, id, line, &error))
    show_error (context, error);
}

static void
move_to_ally (GSimpleAction *, GVariant *parameter, gpointer data)
{
  const Context *context = data;
  const AffrayFigureData *figure_data, *ally_data;
  int id, ally;

  g_variant_get (parameter, "(ii)", &id, &ally);
  figure_data = find_figure_data (context, id);
  ally_data = find_figure_data (context, ally);
  if (figure_data != nullptr && ally_data != nullptr &&
      figure_data->figure_rules.side == ally_data->figure_rules.side)
    affray_setup_move_to_ally (context->setup, id, ally);
}

void
affray_editor_add_figure_actions (GtkWidget *widget, AffrayWorkspace *workspace, AffraySetup *setup)
{
  static const GActionEntry entries[] = {
    { "copy", copy_figure, "i" },
    { "edit", edit_figure, "i" },
    { "keep", keep_figure, "i" },
    { "match-copies", match_copies, "i" },
    { "move-to-ally", move_to_ally, "(ii)" },
    { "move-to-line", move_to_line, "(ii)" },
    { "remove", remove_figure, "i" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  Context *context = g_new (Context, 1);

  *context = (Context){ widget, workspace, setup };
  g_object_set_data_full (G_OBJECT (actions), "context", context, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries),
                                   context);
  gtk_widget_insert_action_group (widget, "set-up", G_ACTION_GROUP (actions));
}
