#include "config.h"

#include "model/setup.h"

#include "model/copies.h"

#include <glib/gi18n.h>

constexpr guint MAX_VERSION_COUNT = 200;

struct _AffraySetup
{
  GObject parent_instance;

  GPtrArray *versions; /* (element-type AffrayBattleRecord): oldest first */
  guint current_index;
  const AffraySizeMeter *size_meter;
};

G_DEFINE_FINAL_TYPE (AffraySetup, affray_setup, G_TYPE_OBJECT)

static guint changed_signal;

static void
affray_setup_finalize (GObject *object)
{
  g_ptr_array_unref (AFFRAY_SETUP (object)->versions);

  G_OBJECT_CLASS (affray_setup_parent_class)->finalize (object);
}

static void
affray_setup_class_init (AffraySetupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_setup_finalize;

  changed_signal = g_signal_new ("changed", AFFRAY_TYPE_SETUP, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_setup_init (AffraySetup *self)
{
  self->versions = affray_battle_record_array_new ();
}

static AffrayBattleRecord *
get_current_record (AffraySetup *self)
{
  return self->versions->pdata[self->current_index];
}

static AffrayFigureData *
get_figure_data (const AffrayBattleRecord *record, guint id)
{
  return record->figures->pdata[id];
}

/* Open engagements show both lines as one. The stored line matters after a change of rule set. */
static AffrayLocation
get_visible_line (const AffrayBattleRecord *record, AffrayLocation line)
{
  return !affray_rule_set_has_lines (affray_rule_set_get (record->rules.set)) &&
                 line == AFFRAY_LOCATION_BACK
             ? AFFRAY_LOCATION_FRONT
             : line;
}

static void
list_line (const AffrayBattleRecord *record, AffraySideId side, AffrayLocation line,
           AffrayFigureList *out)
{
  for (guint id = 0; id < record->figures->len; id++)
    if (get_figure_data (record, id)->figure_rules.side == side &&
        get_visible_line (record, get_figure_data (record, id)->line) == line)
      affray_figure_list_add (out, id);
}

static void
set_line (AffrayBattleRecord *record, guint id, AffrayLocation line)
{
  affray_figure_data_array_unshare (record->figures, id)->line = line;
}

static void
move_figure_to_index (AffrayBattleRecord *record, guint from, guint to)
{
  g_ptr_array_insert (record->figures, (int) to, g_ptr_array_steal_index (record->figures, from));
}

/* Moves figures between the lines until the front line has 1 to `front_width` of them.
 * Returns: whether it was valid already */
static bool
normalize_front_line (AffrayBattleRecord *record, AffraySideId side)
{
  AffrayFigureList front = {}, back = {};

  if (!affray_rule_set_has_lines (affray_rule_set_get (record->rules.set)))
    return true;

  list_line (record, side, AFFRAY_LOCATION_FRONT, &front);
  list_line (record, side, AFFRAY_LOCATION_BACK, &back);

  if (front.len == 0 && back.len > 0)
    {
      set_line (record, back.ids[0], AFFRAY_LOCATION_FRONT);
      return false;
    }

  for (guint i = record->rules.front_width; i < front.len; i++)
    set_line (record, front.ids[i], AFFRAY_LOCATION_BACK);

  return front.len <= record->rules.front_width;
}

static bool
has_party (const AffrayBattleRecord *record)
{
  for (guint id = 0; id < record->figures->len; id++)
    if (get_figure_data (record, id)->figure_rules.side == AFFRAY_SIDE_PARTY)
      return true;

  return false;
}

static void
normalize_record (AffrayBattleRecord *record)
{
  if (!has_party (record))
    record->party_link = (AffrayPartyLink){};
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    normalize_front_line (record, side);
  affray_copies_assign_numbers (record->figures);
}

static bool
are_versions_equal (const AffrayBattleRecord *a, const AffrayBattleRecord *b)
{
  return affray_battle_record_has_equal_setup (a, b) &&
         g_str_equal (a->party_link.party_id, b->party_link.party_id) &&
         g_str_equal (a->party_link.revision, b->party_link.revision);
}

static AffrayBattleRecord *
copy_current_record (AffraySetup *self)
{
  return affray_battle_record_copy (get_current_record (self), 0);
}

static bool
check_limits (AffraySetup *self, const AffrayBattleRecord *record, GError **error)
{
  return affray_limits_check (record->figures->len, 0, self->size_meter->measure_record (record),
                              error);
}

/* @next: (transfer full) */
static bool
commit_record (AffraySetup *self, AffrayBattleRecord *next, GError **error)
{
  g_autoptr (AffrayBattleRecord) record = next;

  /* Normalizing requires a figure count within the limit, and can lengthen names. */
  if (!affray_limits_check (record->figures->len, 0, 0, error))
    return false;
  normalize_record (record);
  if (!check_limits (self, record, error))
    return false;

  if (are_versions_equal (record, get_current_record (self)))
    return true;

  g_ptr_array_set_size (self->versions, (int) self->current_index + 1);
  if (self->versions->len == MAX_VERSION_COUNT)
    g_ptr_array_remove_index (self->versions, 0);
  self->current_index = self->versions->len;
  g_ptr_array_add (self->versions, g_steal_pointer (&record));
  g_signal_emit (self, changed_signal, 0);

  return true;
}

AffraySetup *
affray_setup_new (const AffrayBattleRecord *record, const AffraySizeMeter *size_meter)
{
  AffraySetup *self = g_object_new (AFFRAY_TYPE_SETUP, nullptr);

  self->size_meter = size_meter;
  g_ptr_array_add (self->versions, affray_battle_record_copy (record, 0));
  normalize_record (get_current_record (self));

  return self;
}

const AffrayBattleRecord *
affray_setup_get_record (AffraySetup *self)
{
  return get_current_record (self);
}

AffrayBattleRecord *
affray_setup_finish (AffraySetup *self)
{
  AffrayBattleRecord *record = copy_current_record (self);

  for (guint id = 0; id < record->figures->len; id++)
    affray_figure_data_set_id (affray_figure_data_array_unshare (record->figures, id), "");
  affray_copies_assign_numbers (record->figures);

  return record;
}

void
affray_setup_list_side (AffraySetup *self, AffraySideId side, AffrayFigureList *out)
{
  out->len = 0;
  for (AffrayLocation line = AFFRAY_LOCATION_FRONT; line <= AFFRAY_LOCATION_RESERVE; line++)
    list_line (get_current_record (self), side, line, out);
}

bool
affray_setup_set_title (AffraySetup *self, const char *title, GError **error)
{
  g_autoptr (AffrayBattleRecord) next = copy_current_record (self);

  if (g_str_equal (title, next->title))
    return true;

  affray_battle_record_set_title (next, title);
  if (!check_limits (self, next, error))
    return false;

  affray_battle_record_set_title (get_current_record (self), title);
  g_signal_emit (self, changed_signal, 0);

  return true;
}

bool
affray_setup_replace (AffraySetup *self, const AffrayBattleRecord *record, GError **error)
{
  AffrayBattleRecord *next = affray_battle_record_copy (record, 0);

  affray_battle_record_set_title (next, get_current_record (self)->title);

  return commit_record (self, next, error);
}

bool
affray_setup_add (AffraySetup *self, const GPtrArray *figure_data_array, GError **error)
{
  AffrayBattleRecord *next = copy_current_record (self);

  g_ptr_array_extend_and_steal (next->figures, affray_figure_data_array_copy (figure_data_array));

  return commit_record (self, next, error);
}

bool
affray_setup_edit (AffraySetup *self, AffrayFigureId id, AffrayFigureData *figure_data,
                   GError **error)
{
  if (!affray_limits_check_notes (figure_data, get_figure_data (get_current_record (self), id),
                                  error))
    return false;

  AffrayBattleRecord *next = copy_current_record (self);

  affray_figure_data_array_set (next->figures, id, affray_figure_data_ref (figure_data));

  return commit_record (self, next, error);
}

bool
affray_setup_match_copies (AffraySetup *self, AffrayFigureId id, GError **error)
{
  const AffrayFigureData *source = get_figure_data (get_current_record (self), id);
  AffrayBattleRecord *next = copy_current_record (self);

  for (guint i = 0; i < next->figures->len; i++)
    {
      const AffrayFigureData *old = get_figure_data (next, i);

      if (!affray_copies_have_same_kind (source, old))
        continue;

      AffrayFigureData *figure_data = affray_figure_data_copy (source);

      affray_figure_data_set_id (figure_data, old->id);
      affray_figure_data_set_name (figure_data, old->name);
      figure_data->copy = old->copy;
      figure_data->line = old->line;
      affray_figure_data_array_set (next->figures, i, figure_data);
    }

  return commit_record (self, next, error);
}

void
affray_setup_remove (AffraySetup *self, AffrayFigureId id)
{
  AffrayBattleRecord *next = copy_current_record (self);

  g_ptr_array_remove_index (next->figures, id);
  commit_record (self, next, nullptr);
}

void
affray_setup_remove_side (AffraySetup *self, AffraySideId side)
{
  AffrayBattleRecord *next = copy_current_record (self);

  for (guint id = next->figures->len; id-- > 0;)
    if (get_figure_data (next, id)->figure_rules.side == side)
      g_ptr_array_remove_index (next->figures, id);

  commit_record (self, next, nullptr);
}

bool
affray_setup_move_to_line (AffraySetup *self, AffrayFigureId id, AffrayLocation line,
                           GError **error)
{
  g_autoptr (AffrayBattleRecord) next = copy_current_record (self);
  AffraySideId side = get_figure_data (next, id)->figure_rules.side;

  set_line (next, id, line);
  move_figure_to_index (next, id, next->figures->len - 1);

  if (normalize_front_line (next, side) || line == AFFRAY_LOCATION_RESERVE)
    return commit_record (self, g_steal_pointer (&next), error);

  g_set_error_literal (
      error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
      line == AFFRAY_LOCATION_FRONT
          ? _ ("The front line is full. Drop the figure on an ally to trade places.")
          : _ ("The front line needs at least one figure."));

  return false;
}

void
affray_setup_move_to_ally (AffraySetup *self, AffrayFigureId id, AffrayFigureId ally)
{
  AffrayFigureData *mover = get_figure_data (get_current_record (self), id);
  AffrayFigureData *other = get_figure_data (get_current_record (self), ally);
  AffrayBattleRecord *next = copy_current_record (self);
  bool is_same_line = get_visible_line (next, mover->line) == get_visible_line (next, other->line);

  set_line (next, id, other->line);
  move_figure_to_index (next, id, is_same_line || id > ally ? ally : ally - 1);

  if (!normalize_front_line (next, mover->figure_rules.side))
    {
      affray_battle_record_free (next);
      next = copy_current_record (self);
      next->figures->pdata[id] = other;
      next->figures->pdata[ally] = mover;
      set_line (next, id, mover->line);
      set_line (next, ally, other->line);
    }

  commit_record (self, next, nullptr);
}

AffrayFigureId
affray_setup_find_neighbor (AffraySetup *self, AffrayFigureId id, int direction)
{
  const AffrayBattleRecord *record = get_current_record (self);
  const AffrayFigureData *figure_data = get_figure_data (record, id);
  AffrayFigureList line = {};

  list_line (record, figure_data->figure_rules.side, get_visible_line (record, figure_data->line),
             &line);
  for (guint i = 1; i < line.len; i++)
    if (line.ids[direction < 0 ? i : i - 1] == id)
      return line.ids[direction < 0 ? i - 1 : i];

  return AFFRAY_NO_FIGURE;
}

bool
affray_setup_can_undo (AffraySetup *self)
{
  return self->current_index > 0;
}

bool
affray_setup_can_redo (AffraySetup *self)
{
  return self->current_index + 1 < self->versions->len;
}

static void
select_version (AffraySetup *self, guint version_index)
{
  affray_battle_record_set_title (self->versions->pdata[version_index],
                                  get_current_record (self)->title);
  self->current_index = version_index;
  g_signal_emit (self, changed_signal, 0);
}

void
affray_setup_undo (AffraySetup *self)
{
  if (affray_setup_can_undo (self))
    select_version (self, self->current_index - 1);
}

void
affray_setup_redo (AffraySetup *self)
{
  if (affray_setup_can_redo (self))
    select_version (self, self->current_index + 1);
}
