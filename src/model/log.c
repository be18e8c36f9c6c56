#include "model/log.h"

struct _AffrayLogEntry
{
  GObject parent_instance;

  AffrayBattle *battle; /* (nullable) (not owned) */
  guint index;
};

static guint entry_changed_signal;

G_DEFINE_FINAL_TYPE (AffrayLogEntry, affray_log_entry, G_TYPE_OBJECT)

static void
affray_log_entry_class_init (AffrayLogEntryClass *)
{
  entry_changed_signal = g_signal_new ("changed", AFFRAY_TYPE_LOG_ENTRY, G_SIGNAL_RUN_LAST, 0,
                                       nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_log_entry_init (AffrayLogEntry *)
{
}

guint
affray_log_entry_get_index (AffrayLogEntry *self)
{
  return self->index;
}

AffrayBattle *
affray_log_entry_get_battle (AffrayLogEntry *self)
{
  return self->battle;
}

struct _AffrayLog
{
  GObject parent_instance;

  AffrayBattle *battle;
  GPtrArray *entries;   /* (element-type AffrayLogEntry) */
  GArray *fork_indexes; /* (element-type guint): as of the last `branches-changed` */
};

static GType
affray_log_get_item_type (GListModel *)
{
  return AFFRAY_TYPE_LOG_ENTRY;
}

static guint
affray_log_get_n_items (GListModel *model)
{
  return AFFRAY_LOG (model)->entries->len;
}

static gpointer
affray_log_get_item (GListModel *model, guint index)
{
  GPtrArray *entries = AFFRAY_LOG (model)->entries;

  return index < entries->len ? g_object_ref (entries->pdata[index]) : nullptr;
}

static void
affray_log_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = affray_log_get_item_type;
  iface->get_n_items = affray_log_get_n_items;
  iface->get_item = affray_log_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AffrayLog, affray_log, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      affray_log_list_model_init))

static void
release_entry (gpointer entry)
{
  AFFRAY_LOG_ENTRY (entry)->battle = nullptr;
  g_object_unref (entry);
}

static void
replace_entries_from (AffrayLog *self, guint start)
{
  guint old_length = self->entries->len;
  guint new_length = affray_battle_get_n_applied (self->battle) + 1;

  g_ptr_array_set_size (self->entries, start);
  while (self->entries->len < new_length)
    {
      AffrayLogEntry *entry = g_object_new (AFFRAY_TYPE_LOG_ENTRY, nullptr);

      entry->battle = self->battle;
      entry->index = self->entries->len;
      g_ptr_array_add (self->entries, entry);
    }

  if (start < MAX (old_length, new_length))
    g_list_model_items_changed (G_LIST_MODEL (self), start, old_length - start, new_length - start);
}

static void
on_moved (AffrayLog *self, const AffrayStateChange *change)
{
  replace_entries_from (self, MIN (change->n_kept + 1, self->entries->len));
}

static void
emit_entry_changed (AffrayLog *self, guint index)
{
  if (index < self->entries->len)
    g_signal_emit (self->entries->pdata[index], entry_changed_signal, 0);
}

static void
on_branches_changed (AffrayLog *self)
{
  guint old_count = self->fork_indexes->len;

  for (guint i = 0; i < affray_battle_get_branch_count (self->battle); i++)
    g_array_append_val (self->fork_indexes, affray_battle_get_branch (self->battle, i)->fork);

  for (guint i = 0; i < self->fork_indexes->len; i++)
    emit_entry_changed (self, g_array_index (self->fork_indexes, guint, i));
  g_array_remove_range (self->fork_indexes, 0, old_count);

  /* Restoring a branch also replaces the annotation of the initial state. */
  emit_entry_changed (self, 0);
}

static void
affray_log_finalize (GObject *object)
{
  AffrayLog *self = AFFRAY_LOG (object);

  g_ptr_array_unref (self->entries);
  g_array_unref (self->fork_indexes);
  g_object_unref (self->battle);

  G_OBJECT_CLASS (affray_log_parent_class)->finalize (object);
}

static void
affray_log_class_init (AffrayLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_log_finalize;
}

static void
affray_log_init (AffrayLog *self)
{
  self->entries = g_ptr_array_new_with_free_func (release_entry);
  self->fork_indexes = g_array_new (false, false, sizeof (guint));
}

AffrayLog *
affray_log_new (AffrayBattle *battle)
{
  AffrayLog *self = g_object_new (AFFRAY_TYPE_LOG, nullptr);

  self->battle = g_object_ref (battle);
  g_signal_connect_object (battle, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (battle, "annotated", G_CALLBACK (emit_entry_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (battle, "branches-changed", G_CALLBACK (on_branches_changed), self,
                           G_CONNECT_SWAPPED);
  replace_entries_from (self, 0);
  on_branches_changed (self);

  return self;
}
