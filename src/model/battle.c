#include "model/battle-private.h"
#include "model/list-store.h"

typedef enum
{
  PROP_GROUND = 1,
  PROP_HEALTH_DISPLAYS,
  PROP_VIEWING_HISTORY,
  N_PROPS
} Property;
enum
{
  MOVED,
  CHANGED,
  ANNOTATED,
  BRANCHES_CHANGED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (AffrayBattle, affray_battle, G_TYPE_OBJECT)

static void
affray_battle_finalize (GObject *object)
{
  AffrayBattle *self = AFFRAY_BATTLE (object);

  g_clear_pointer (&self->history, affray_history_free);
  g_clear_pointer (&self->state, affray_battle_state_unref);
  g_ptr_array_unref (self->figures);
  g_ptr_array_unref (self->branches);
  g_ptr_array_unref (self->annotation_undo_stack);
  g_ptr_array_unref (self->annotation_redo_stack);
  g_ptr_array_unref (self->public_redo_stack);
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (AffrayLocation location = 0; location < AFFRAY_N_LOCATIONS; location++)
      g_object_unref (self->lines[side][location]);

  G_OBJECT_CLASS (affray_battle_parent_class)->finalize (object);
}

static void
affray_battle_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AffrayBattle *self = AFFRAY_BATTLE (object);

  switch (id)
    {
    case PROP_GROUND:
      g_value_set_uint (value, affray_battle_get_ground (self));
      break;
    case PROP_HEALTH_DISPLAYS:
      g_value_set_pointer (value, &affray_battle_get_full_record (self)->health_displays);
      break;
    case PROP_VIEWING_HISTORY:
      g_value_set_boolean (value, affray_battle_is_viewing_history (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
affray_battle_class_init (AffrayBattleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = affray_battle_finalize;
  object_class->get_property = affray_battle_get_property;

  properties[PROP_GROUND] = g_param_spec_uint ("ground", nullptr, nullptr, 0, AFFRAY_N_GROUNDS - 1,
                                               AFFRAY_GROUND_PLAIN, flags);
  properties[PROP_HEALTH_DISPLAYS] =
      g_param_spec_pointer ("health-displays", nullptr, nullptr, flags);
  properties[PROP_VIEWING_HISTORY] =
      g_param_spec_boolean ("viewing-history", nullptr, nullptr, false, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MOVED] = g_signal_new ("moved", AFFRAY_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[CHANGED] = g_signal_new ("changed", AFFRAY_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                   nullptr, nullptr, G_TYPE_NONE, 0);
  signals[ANNOTATED] = g_signal_new ("annotated", AFFRAY_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                     nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[BRANCHES_CHANGED] =
      g_signal_new ("branches-changed", AFFRAY_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                    nullptr, G_TYPE_NONE, 0);
}

static void
affray_battle_init (AffrayBattle *self)
{
  self->figures = g_ptr_array_new_with_free_func (g_object_unref);
  self->branches = g_ptr_array_new_with_free_func ((GDestroyNotify) affray_branch_free);
  self->annotation_undo_stack =
      g_ptr_array_new_with_free_func ((GDestroyNotify) affray_annotation_edit_free);
  self->annotation_redo_stack =
      g_ptr_array_new_with_free_func ((GDestroyNotify) affray_annotation_edit_free);
  self->public_redo_stack =
      g_ptr_array_new_with_free_func ((GDestroyNotify) affray_public_undo_group_free);
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (AffrayLocation location = 0; location < AFFRAY_N_LOCATIONS; location++)
      self->lines[side][location] = g_list_store_new (AFFRAY_TYPE_FIGURE);
}

static void
update_line (AffrayBattle *self, AffraySideId side, AffrayLocation location)
{
  gpointer figures[AFFRAY_MAX_FIGURES];
  AffrayFigureList line;

  affray_position_list_line (self->state->position, side, location, &line);
  for (guint i = 0; i < line.len; i++)
    figures[i] = self->figures->pdata[line.ids[i]];
  affray_list_store_assign (self->lines[side][location], figures, line.len);
}

static void
update_views (AffrayBattle *self)
{
  bool has_turn[AFFRAY_MAX_FIGURES] = {};
  AffrayFigureList turn;

  affray_position_list_turn (self->state->position, &turn);
  for (guint i = 0; i < turn.len; i++)
    has_turn[turn.ids[i]] = true;

  for (guint id = 0; id < self->state->figure_table->len; id++)
    {
      if (id == self->figures->len)
        g_ptr_array_add (self->figures, affray_figure_new (id, self->state));
      affray_figure_update (self->figures->pdata[id], self->state, has_turn[id]);
    }

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (AffrayLocation location = 0; location < AFFRAY_N_LOCATIONS; location++)
      update_line (self, side, location);
}

void
affray_battle_set_cursor (AffrayBattle *self, guint view_index, guint n_applied,
                          const AffrayStateChange *change)
{
  bool was_viewing_history = affray_battle_is_viewing_history (self);

  self->view_index = view_index;
  self->n_applied = n_applied;
  affray_battle_state_unref (self->state);
  self->state = affray_history_dup_state (self->history, view_index);

  update_views (self);
  if (was_viewing_history != affray_battle_is_viewing_history (self))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEWING_HISTORY]);
  g_signal_emit (self, signals[MOVED], 0, change);
}

void
affray_battle_emit_changed (AffrayBattle *self)
{
  if (self->branches_changed)
    {
      self->branches_changed = false;
      g_signal_emit (self, signals[BRANCHES_CHANGED], 0);
    }

  g_signal_emit (self, signals[CHANGED], 0);
}

AffrayBattle *
affray_battle_new (AffrayHistory *history, guint n_undone)
{
  AffrayBattle *self = g_object_new (AFFRAY_TYPE_BATTLE, nullptr);
  guint length = affray_history_get_length (history);

  self->history = history;
  self->n_applied = self->view_index = length - MIN (n_undone, length);
  self->state = affray_history_dup_state (history, self->view_index);
  update_views (self);

  return self;
}

AffrayBattle *
affray_battle_new_for_record (const AffrayBattleRecord *record)
{
  return affray_battle_new (affray_history_new (record, nullptr), 0);
}

AffrayHistory *
affray_battle_get_history (AffrayBattle *self)
{
  return self->history;
}

const AffrayBattleRecord *
affray_battle_get_record (AffrayBattle *self)
{
  return affray_history_get_record (self->history);
}

AffrayBattleState *
affray_battle_get_state (AffrayBattle *self)
{
  return self->state;
}

GListModel *
affray_battle_get_line (AffrayBattle *self, AffraySideId side, AffrayLocation location)
{
  return G_LIST_MODEL (self->lines[side][location]);
}

AffrayFigure *
affray_battle_get_figure (AffrayBattle *self, AffrayFigureId id)
{
  g_return_val_if_fail (id >= 0 && (guint) id < self->state->figure_table->len, nullptr);

  return self->figures->pdata[id];
}

const char *
affray_battle_get_title (AffrayBattle *self)
{
  return affray_battle_get_full_record (self)->title;
}

AffrayBattleState *
affray_battle_dup_latest_state (AffrayBattle *self)
{
  return affray_history_dup_state (self->history, self->n_applied);
}

AffrayBattleRecord *
affray_battle_dup_record (AffrayBattle *self)
{
  return affray_battle_record_copy (affray_battle_get_full_record (self), self->n_applied);
}

static void
notify_saved_property (AffrayBattle *self, Property property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
  affray_battle_emit_changed (self);
}

bool
affray_battle_set_title (AffrayBattle *self, const char *title, GError **error)
{
  AffrayBattleRecord retitled = *affray_battle_get_full_record (self);

  if (g_str_equal (title, retitled.title))
    return true;

  retitled.title = (char *) title;
  if (!affray_battle_check_size (self, &retitled, error))
    return false;

  affray_battle_record_set_title (affray_battle_get_full_record (self), title);
  affray_battle_emit_changed (self);

  return true;
}

AffrayGround
affray_battle_get_ground (AffrayBattle *self)
{
  return affray_battle_record_get_ground (affray_battle_get_full_record (self));
}

bool
affray_battle_set_ground (AffrayBattle *self, AffrayGround ground, GError **error)
{
  AffrayBattleRecord changed = *affray_battle_get_full_record (self);

  if (ground == affray_battle_get_ground (self))
    return true;

  changed.ground_id = (char *) affray_ground_get_id (ground);
  if (!affray_battle_check_size (self, &changed, error))
    return false;

  affray_battle_record_set_ground (affray_battle_get_full_record (self), ground);
  notify_saved_property (self, PROP_GROUND);

  return true;
}

AffrayHealthDisplays
affray_battle_get_health_displays (AffrayBattle *self)
{
  return affray_battle_get_full_record (self)->health_displays;
}

void
affray_battle_set_health_displays (AffrayBattle *self, AffrayHealthDisplays displays)
{
  if (affray_health_displays_equal (affray_battle_get_full_record (self)->health_displays,
                                    displays))
    return;

  affray_battle_get_full_record (self)->health_displays = displays;
  notify_saved_property (self, PROP_HEALTH_DISPLAYS);
}
