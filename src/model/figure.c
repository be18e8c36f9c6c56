#include "model/battle-private.h"

struct _AffrayFigure
{
  GObject parent_instance;

  AffrayFigureId id;
  AffrayBattleState *state; /* as of the last update */
  bool has_turn;
};

typedef enum
{
  PROP_DATA = 1,
  PROP_LOCATION,
  PROP_HAS_TURN,
  PROP_STRIKE_RANK,
  N_PROPS
} Property;

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (AffrayFigure, affray_figure, G_TYPE_OBJECT)

static void
affray_figure_finalize (GObject *object)
{
  g_clear_pointer (&AFFRAY_FIGURE (object)->state, affray_battle_state_unref);

  G_OBJECT_CLASS (affray_figure_parent_class)->finalize (object);
}

static void
affray_figure_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AffrayFigure *self = AFFRAY_FIGURE (object);

  switch (id)
    {
    case PROP_DATA:
      g_value_set_pointer (value, affray_figure_get_data (self));
      break;
    case PROP_LOCATION:
      g_value_set_uint (value, affray_figure_get_location (self));
      break;
    case PROP_HAS_TURN:
      g_value_set_boolean (value, self->has_turn);
      break;
    case PROP_STRIKE_RANK:
      g_value_set_uint (value, affray_figure_get_strike_rank (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
affray_figure_class_init (AffrayFigureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = affray_figure_finalize;
  object_class->get_property = affray_figure_get_property;

  properties[PROP_DATA] = g_param_spec_pointer ("data", nullptr, nullptr, flags);
  properties[PROP_LOCATION] =
      g_param_spec_uint ("location", nullptr, nullptr, 0, AFFRAY_N_LOCATIONS - 1, 0, flags);
  properties[PROP_HAS_TURN] = g_param_spec_boolean ("has-turn", nullptr, nullptr, false, flags);
  properties[PROP_STRIKE_RANK] =
      g_param_spec_uint ("strike-rank", nullptr, nullptr, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", AFFRAY_TYPE_FIGURE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_figure_init (AffrayFigure *)
{
}

AffrayFigure *
affray_figure_new (AffrayFigureId id, AffrayBattleState *state)
{
  AffrayFigure *self = g_object_new (AFFRAY_TYPE_FIGURE, nullptr);

  self->id = id;
  self->state = affray_battle_state_ref (state);

  return self;
}

/* Whether the figure has the same opponents, with the same data, and the same freedom to choose. */
static bool
has_same_engagement (AffrayFigureId id, const AffrayBattleState *a, const AffrayBattleState *b)
{
  AffrayFigureList a_opponents, b_opponents;

  affray_position_list_opponents (a->position, id, &a_opponents);
  affray_position_list_opponents (b->position, id, &b_opponents);

  for (guint i = 0; i < MIN (a_opponents.len, b_opponents.len); i++)
    if (!affray_figure_data_equal (affray_battle_state_get_figure_data (a, a_opponents.ids[i]),
                                   affray_battle_state_get_figure_data (b, b_opponents.ids[i])))
      return false;

  return a_opponents.len == b_opponents.len && affray_rules_is_free_to_choose (a->position, id) ==
                                                   affray_rules_is_free_to_choose (b->position, id);
}

/* Whether the figure has acted in both states or in neither, and aids the same figure, under the
 * same name, or nobody. */
static bool
has_same_choice (AffrayFigureId id, const AffrayBattleState *a, const AffrayBattleState *b)
{
  const AffrayFigureState *first = affray_position_get_figure_state (a->position, id);
  const AffrayFigureState *second = affray_position_get_figure_state (b->position, id);
  AffrayFigureId target = first->aid_target;

  return first->acted == second->acted && target == second->aid_target &&
         (target == AFFRAY_NO_FIGURE || g_str_equal (affray_battle_state_get_name (a, target),
                                                     affray_battle_state_get_name (b, target)));
}

void
affray_figure_update (AffrayFigure *self, AffrayBattleState *state, bool has_turn)
{
  g_autoptr (AffrayBattleState) old_state = self->state;
  const bool differs[N_PROPS] = {
    /* A replay from a checkpoint gives equal data at another address. */
    [PROP_DATA] = !affray_figure_data_equal (affray_figure_get_data (self),
                                             affray_battle_state_get_figure_data (state, self->id)),
    [PROP_LOCATION] = affray_figure_get_location (self) !=
                      affray_position_get_location (state->position, self->id),
    [PROP_HAS_TURN] = self->has_turn != has_turn,
    [PROP_STRIKE_RANK] = affray_figure_get_strike_rank (self) !=
                         affray_position_get_strike_rank (state->position, self->id),
  };
  bool is_changed = !has_same_engagement (self->id, old_state, state) ||
                    !has_same_choice (self->id, old_state, state);

  self->state = affray_battle_state_ref (state);
  self->has_turn = has_turn;

  for (Property property = PROP_DATA; property < N_PROPS; property++)
    {
      if (differs[property])
        g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
      is_changed |= differs[property];
    }

  if (is_changed)
    g_signal_emit (self, changed_signal, 0);
}

AffrayFigureId
affray_figure_get_id (AffrayFigure *self)
{
  return self->id;
}

AffrayFigureData *
affray_figure_get_data (AffrayFigure *self)
{
  return affray_battle_state_get_figure_data (self->state, self->id);
}

AffrayLocation
affray_figure_get_location (AffrayFigure *self)
{
  return affray_position_get_location (self->state->position, self->id);
}

bool
affray_figure_has_turn (AffrayFigure *self)
{
  return self->has_turn;
}

guint
affray_figure_get_strike_rank (AffrayFigure *self)
{
  return affray_position_get_strike_rank (self->state->position, self->id);
}
