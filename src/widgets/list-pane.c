#include "widgets/list-pane.h"

/* The most rows that one update instantiates. It fills a window that is 1080 pixels tall. */
constexpr guint BATCH_ROW_COUNT = 32;
/* GtkListView instantiates no further rows for a model that is longer than this. */
constexpr guint MAX_INSTANTIATED_ROW_COUNT = 210;

/* Object data of a row widget: its GtkListItem. */
static const char LIST_ITEM_KEY[] = "affray-list-item";

struct _AffrayListPane
{
  AdwBin parent_instance;

  GtkWidget *view;
  GListModel *model;
  GListStore *items;             /* the copy of `model` that the view shows */
  GtkSingleSelection *selection; /* (nullable) (not owned) */
  GObject *selected_item;        /* (nullable) */

  bool is_updating;
  bool scrolls_to_start; /* after the next update */
  guint update_id;
  gulong layout_handler_id; /* on the frame clock, while a scroll is pending */
};

static guint activate_signal;

G_DEFINE_FINAL_TYPE (AffrayListPane, affray_list_pane, ADW_TYPE_BIN)

static guint
get_item_count (AffrayListPane *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->items));
}

/* @row: (nullable) */
static guint
get_row_index (GtkWidget *row)
{
  GtkListItem *item = row != nullptr ? g_object_get_data (G_OBJECT (row), LIST_ITEM_KEY) : nullptr;

  return item != nullptr ? gtk_list_item_get_position (item) : GTK_INVALID_LIST_POSITION;
}

static guint
get_selected_index (AffrayListPane *self)
{
  return self->selection != nullptr ? gtk_single_selection_get_selected (self->selection)
                                    : GTK_INVALID_LIST_POSITION;
}

/* Returns: (transfer none) (nullable) */
static GtkWidget *
find_row (AffrayListPane *self, guint index)
{
  GtkWidget *row = gtk_widget_get_first_child (self->view);

  while (row != nullptr && get_row_index (row) != index)
    row = gtk_widget_get_next_sibling (row);

  return row;
}

static void
scroll_to_index (AffrayListPane *self, guint index)
{
  if (index < get_item_count (self))
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", index);
}

/* gtk_list_view_scroll_to() does this from GTK 4.12. */
static bool
focus_row (AffrayListPane *self, guint index)
{
  GtkWidget *row;

  if (index >= get_item_count (self))
    return false;

  if (find_row (self, index) == nullptr)
    scroll_to_index (self, index);
  row = find_row (self, index);

  return row != nullptr && gtk_widget_grab_focus (row);
}

static void
cancel_scroll (AffrayListPane *self)
{
  if (self->layout_handler_id != 0)
    g_clear_signal_handler (&self->layout_handler_id,
                            gtk_widget_get_frame_clock (GTK_WIDGET (self)));
}

static void
on_layout (AffrayListPane *self)
{
  cancel_scroll (self);
  scroll_to_index (self, get_selected_index (self));
}

/* A new row has no height until the layout phase, so the scroll follows that, in the same frame. */
static void
queue_scroll_to_selection (AffrayListPane *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  cancel_scroll (self);
  self->layout_handler_id = g_signal_connect_object (clock, "layout", G_CALLBACK (on_layout), self,
                                                     G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

/* A selected row that is in view stays there when the pane shrinks. */
static void
on_page_size_changed (AffrayListPane *self)
{
  GtkWidget *row = find_row (self, get_selected_index (self));

  if (row != nullptr && gtk_widget_get_mapped (row))
    queue_scroll_to_selection (self);
}

static bool
is_same_item (AffrayListPane *self, guint items_index, guint model_index)
{
  g_autoptr (GObject) a = g_list_model_get_item (G_LIST_MODEL (self->items), items_index);
  g_autoptr (GObject) b = g_list_model_get_item (self->model, model_index);

  return a == b;
}

/* Copies the differing range in one splice, in which GtkListView keeps the rows of moved items.
 * Returns: whether `items` now equals `model` */
static bool
copy_items (AffrayListPane *self)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint start = 0;
  guint old_end = get_item_count (self);
  guint new_end = g_list_model_get_n_items (self->model);
  guint added_count, first_added;

  while (start < MIN (old_end, new_end) && is_same_item (self, start, start))
    start++;
  while (start < MIN (old_end, new_end) && is_same_item (self, old_end - 1, new_end - 1))
    {
      old_end--;
      new_end--;
    }

  added_count = new_end - start;
  if (get_item_count (self) < MAX_INSTANTIATED_ROW_COUNT)
    added_count = MIN (added_count, old_end - start + BATCH_ROW_COUNT);

  /* A selectable pane fills from the end, where its selection usually is. */
  first_added = self->selection != nullptr ? new_end - added_count : start;
  for (guint i = 0; i < added_count; i++)
    g_ptr_array_add (added, g_list_model_get_item (self->model, first_added + i));

  if (old_end > start || added_count > 0)
    g_list_store_splice (self->items, start, old_end - start, added->pdata, added_count);

  return added_count == new_end - start;
}

static void
apply_selection (AffrayListPane *self)
{
  guint index = GTK_INVALID_LIST_POSITION;

  if (self->selected_item == nullptr ||
      !g_list_store_find (self->items, self->selected_item, &index))
    return;

  gtk_single_selection_set_selected (self->selection, index);
  queue_scroll_to_selection (self);
}

static gboolean
update_items (gpointer user_data)
{
  AffrayListPane *self = user_data;
  guint focus_index = get_row_index (gtk_widget_get_focus_child (self->view));
  guint new_focus_index;

  self->is_updating = true;
  self->update_id = copy_items (self) ? 0 : g_idle_add (update_items, self);
  apply_selection (self);
  self->is_updating = false;

  if (self->scrolls_to_start)
    scroll_to_index (self, 0);
  self->scrolls_to_start = false;

  if (focus_index == GTK_INVALID_LIST_POSITION || get_item_count (self) == 0)
    return G_SOURCE_REMOVE;

  /* The arrow keys move from the focused row, so the focus follows the selection. */
  new_focus_index = get_row_index (gtk_widget_get_focus_child (self->view));
  if (get_selected_index (self) != GTK_INVALID_LIST_POSITION)
    {
      if (new_focus_index != get_selected_index (self))
        focus_row (self, get_selected_index (self));
    }
  else if (new_focus_index == GTK_INVALID_LIST_POSITION)
    focus_row (self, MIN (focus_index, get_item_count (self) - 1));

  return G_SOURCE_REMOVE;
}

/* The priority puts the update before further input, which would act on outdated rows. */
static void
queue_update (AffrayListPane *self)
{
  g_clear_handle_id (&self->update_id, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->update_id = g_idle_add_full (G_PRIORITY_HIGH, update_items, self, nullptr);
}

static void
activate_index (AffrayListPane *self, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->items), index);

  if (item != nullptr)
    g_signal_emit (self, activate_signal, 0, item);
}

static void
on_selected_changed (AffrayListPane *self)
{
  if (!self->is_updating)
    activate_index (self, get_selected_index (self));
}

static void
on_bind (GtkListItemFactory *, GtkListItem *item)
{
  g_object_set_data_full (G_OBJECT (gtk_widget_get_parent (gtk_list_item_get_child (item))),
                          LIST_ITEM_KEY, g_object_ref (item), g_object_unref);
}

/* GtkListView binds Space to toggling the selection, and consumes Left and Right. */
static gboolean
on_key_pressed (AffrayListPane *self, guint keyval, guint, GdkModifierType state)
{
  GtkWidget *row = gtk_widget_get_focus_child (self->view);
  GtkRoot *root = gtk_widget_get_root (self->view);
  bool is_left = keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left;

  if (row == nullptr || (state & gtk_accelerator_get_default_mod_mask ()) != 0 ||
      gtk_widget_get_native (gtk_root_get_focus (root)) != GTK_NATIVE (root))
    return GDK_EVENT_PROPAGATE;

  if (is_left || keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
    g_signal_emit_by_name (root, "move-focus", is_left ? GTK_DIR_LEFT : GTK_DIR_RIGHT);
  else if (gtk_widget_is_focus (row) && (keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space))
    activate_index (self, get_row_index (row));
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static gboolean
affray_list_pane_grab_focus (GtkWidget *widget)
{
  AffrayListPane *self = AFFRAY_LIST_PANE (widget);
  GtkWidget *first_visible_row = gtk_widget_get_first_child (self->view);

  while (first_visible_row != nullptr && !gtk_widget_get_child_visible (first_visible_row))
    first_visible_row = gtk_widget_get_next_sibling (first_visible_row);

  return focus_row (self, get_selected_index (self)) ||
         focus_row (self, get_row_index (first_visible_row));
}

/* GtkListView:tab-behavior does this from GTK 4.12. */
static gboolean
affray_list_pane_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *row = gtk_widget_get_focus_child (AFFRAY_LIST_PANE (widget)->view);
  bool is_backward = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_LEFT;

  if (row == nullptr)
    return affray_list_pane_grab_focus (widget);

  if (is_backward && gtk_widget_is_focus (row))
    return false;

  /* A row outside the viewport is unmapped until the next allocation, and GTK moves the focus only
   * into mapped widgets. */
  gtk_widget_set_child_visible (row, true);
  gtk_widget_queue_allocate (gtk_widget_get_parent (row));

  return gtk_widget_child_focus (gtk_widget_get_first_child (row), direction) ||
         (is_backward && gtk_widget_grab_focus (row));
}

static void
affray_list_pane_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (affray_list_pane_parent_class)->map (widget);

  /* The first frame must not show the outdated rows. */
  update_items (widget);
}

static void
affray_list_pane_unmap (GtkWidget *widget)
{
  AffrayListPane *self = AFFRAY_LIST_PANE (widget);

  g_clear_handle_id (&self->update_id, g_source_remove);
  cancel_scroll (self);

  GTK_WIDGET_CLASS (affray_list_pane_parent_class)->unmap (widget);
}

static void
affray_list_pane_finalize (GObject *object)
{
  AffrayListPane *self = AFFRAY_LIST_PANE (object);

  g_object_unref (self->model);
  g_object_unref (self->items);
  g_clear_object (&self->selected_item);

  G_OBJECT_CLASS (affray_list_pane_parent_class)->finalize (object);
}

static void
affray_list_pane_class_init (AffrayListPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_list_pane_finalize;
  widget_class->map = affray_list_pane_map;
  widget_class->unmap = affray_list_pane_unmap;
  widget_class->focus = affray_list_pane_focus;
  widget_class->grab_focus = affray_list_pane_grab_focus;

  activate_signal = g_signal_new ("activate", AFFRAY_TYPE_LIST_PANE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_OBJECT);
}

static void
affray_list_pane_init (AffrayListPane *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->items = g_list_store_new (G_TYPE_OBJECT);
  self->view = gtk_list_view_new (nullptr, gtk_signal_list_item_factory_new ());
  g_signal_connect_after (affray_list_pane_get_factory (self), "bind", G_CALLBACK (on_bind),
                          nullptr);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (activate_index), self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

AffrayListPane *
affray_list_pane_new (GListModel *model, const char *label, bool is_selectable)
{
  AffrayListPane *self = g_object_new (AFFRAY_TYPE_LIST_PANE, "vexpand", true, nullptr);
  g_autoptr (GtkSelectionModel) selection =
      is_selectable ? g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", false, "model",
                                    self->items, nullptr)
                    : g_object_new (GTK_TYPE_NO_SELECTION, "model", self->items, nullptr);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  /* With single-click-activate, hovering would move a selection. */
  g_object_set (self->view, "model", selection, "single-click-activate", !is_selectable, nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  /* An overlay scrollbar would animate for two seconds after each scroll to the selection. */
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "overlay-scrolling",
                                                   !is_selectable, "child", self->view, nullptr));

  if (is_selectable)
    {
      self->selection = GTK_SINGLE_SELECTION (selection);
      g_signal_connect_object (selection, "notify::selected", G_CALLBACK (on_selected_changed),
                               self, G_CONNECT_SWAPPED);
      g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)),
                               "notify::page-size", G_CALLBACK (on_page_size_changed), self,
                               G_CONNECT_SWAPPED);
    }

  return self;
}

GtkListItemFactory *
affray_list_pane_get_factory (AffrayListPane *self)
{
  return gtk_list_view_get_factory (GTK_LIST_VIEW (self->view));
}

void
affray_list_pane_select_item (AffrayListPane *self, GObject *item)
{
  g_return_if_fail (self->selection != nullptr);

  g_set_object (&self->selected_item, item);
  queue_update (self);
}

void
affray_list_pane_scroll_to_start (AffrayListPane *self)
{
  self->scrolls_to_start = true;
  queue_update (self);
}
