/* The arrays of conditions and counters are shared between copies of a figure's data, so every
 * change builds a new array. */

#include "model/figure-status.h"

static void
replace_array (GArray **field, GArray *array)
{
  g_array_unref (*field);
  *field = array;
}

AffrayBody
affray_figure_data_get_body (const AffrayFigureData *self)
{
  return self->max_hit_points > 0 ? self->body : AFFRAY_BODY_NONE;
}

void
affray_figure_data_set_body (AffrayFigureData *self, AffrayBody body)
{
  for (guint i = 0; body != self->body && i < AFFRAY_N_HIT_LOCATIONS; i++)
    self->locations[i] = (AffrayLocationData){};

  self->body = body;
}

AffrayHealth
affray_figure_data_get_health (const AffrayFigureData *self, AffrayHitLocation location)
{
  const AffrayBodyPart *part = affray_body_find_part (affray_figure_data_get_body (self), location);
  const AffrayLocationData *data = &self->locations[location];
  guint maximum;

  if (part == nullptr)
    return (AffrayHealth){ self->hit_points, self->max_hit_points, self->armor };

  maximum = data->max_hit_points > 0
                ? data->max_hit_points
                : affray_body_part_get_max_hit_points (part, self->max_hit_points);

  return (AffrayHealth){ MAX ((int) maximum - (int) data->damage, -AFFRAY_MAX_HIT_POINTS), maximum,
                         data->has_armor ? data->armor : self->armor };
}

void
affray_figure_data_set_hit_points (AffrayFigureData *self, AffrayHitLocation location,
                                   int hit_points)
{
  int maximum = (int) affray_figure_data_get_health (self, location).max_hit_points;

  hit_points = maximum > 0 ? CLAMP (hit_points, -AFFRAY_MAX_HIT_POINTS, maximum) : 0;
  if (location == AFFRAY_HIT_LOCATION_NONE)
    self->hit_points = hit_points;
  else
    self->locations[location].damage = maximum - hit_points;
}

static const AffrayCondition *
get_condition (const AffrayFigureData *self, guint index)
{
  return &g_array_index (self->conditions, AffrayCondition, index);
}

static void
clear_condition (AffrayCondition *condition)
{
  g_ref_string_release (condition->name);
}

GArray *
affray_condition_array_new (void)
{
  GArray *conditions = g_array_new (false, false, sizeof (AffrayCondition));

  g_array_set_clear_func (conditions, (GDestroyNotify) clear_condition);

  return conditions;
}

static void
append_condition (GArray *conditions, const AffrayCondition *condition)
{
  g_ref_string_acquire (condition->name);
  g_array_append_vals (conditions, condition, 1);
}

guint
affray_condition_count_rounds_left (const AffrayCondition *self, guint round)
{
  return self->until >= round ? self->until - round + 1 : 0;
}

const AffrayCondition *
affray_figure_data_find_condition (const AffrayFigureData *self, const char *name)
{
  for (guint i = 0; i < self->conditions->len; i++)
    if (g_str_equal (get_condition (self, i)->name, name))
      return get_condition (self, i);

  return nullptr;
}

/* Gives @self a new array, without the conditions that match any of the criteria.
 * @name: (nullable)
 * @round: matches those that end before it */
static void
remove_conditions (AffrayFigureData *self, const char *name, guint round, bool matches_secret)
{
  GArray *kept = affray_condition_array_new ();

  for (guint i = 0; i < self->conditions->len; i++)
    {
      const AffrayCondition *condition = get_condition (self, i);

      if (g_strcmp0 (condition->name, name) != 0 && !(matches_secret && condition->secret) &&
          (condition->until == 0 || condition->until >= round))
        append_condition (kept, condition);
    }

  replace_array (&self->conditions, kept);
}

void
affray_figure_data_add_condition (AffrayFigureData *self, const char *name, guint until,
                                  bool secret)
{
  AffrayCondition condition = { g_ref_string_new (name), until, secret };

  remove_conditions (self, condition.name, 0, false);
  g_array_append_val (self->conditions, condition);
}

void
affray_figure_data_remove_condition (AffrayFigureData *self, const char *name)
{
  remove_conditions (self, name, 0, false);
}

void
affray_figure_data_expire_conditions (AffrayFigureData *self, guint round)
{
  remove_conditions (self, nullptr, round, false);
}

void
affray_figure_data_remove_secret_conditions (AffrayFigureData *self)
{
  remove_conditions (self, nullptr, 0, true);
}

static bool
is_in_group (const AffrayCondition *condition, bool secret)
{
  return condition->until == 0 && condition->secret == secret;
}

char *
affray_figure_data_dup_conditions (const AffrayFigureData *self, bool secret)
{
  GString *text = g_string_new (nullptr);

  for (guint i = 0; i < self->conditions->len; i++)
    if (is_in_group (get_condition (self, i), secret))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                              get_condition (self, i)->name);

  return g_string_free (text, false);
}

/* New public conditions go first and new secret ones last, so that neither reorders the others. */
static void
set_condition_group (AffrayFigureData *self, const char *text, bool secret)
{
  g_autofree char *old_text = affray_figure_data_dup_conditions (self, secret);

  if (g_str_equal (old_text, text))
    return;

  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) group = g_array_new (false, false, sizeof (AffrayCondition));
  GArray *conditions = affray_condition_array_new ();

  /* A secret group cannot take over a name from the public group. */
  for (guint i = 0; secret && i < self->conditions->len; i++)
    if (is_in_group (get_condition (self, i), false))
      g_hash_table_add (names, get_condition (self, i)->name);

  for (char **part = parts; *part != nullptr; part++)
    if (g_strstrip (*part)[0] != '\0' && g_hash_table_add (names, *part))
      g_array_append_vals (group, &(AffrayCondition){ g_ref_string_new (*part), 0, secret }, 1);

  for (guint i = 0; i < self->conditions->len; i++)
    {
      const AffrayCondition *condition = get_condition (self, i);

      if ((secret && is_in_group (condition, false)) ||
          (!is_in_group (condition, secret) && !g_hash_table_contains (names, condition->name)))
        append_condition (conditions, condition);
    }

  g_array_insert_vals (conditions, secret ? conditions->len : 0, group->data, group->len);
  replace_array (&self->conditions, conditions);
}

void
affray_figure_data_set_conditions (AffrayFigureData *self, const char *text)
{
  set_condition_group (self, text, false);
}

void
affray_figure_data_set_secret_conditions (AffrayFigureData *self, const char *text)
{
  set_condition_group (self, text, true);
}

static const AffrayCounter *
get_counter (const AffrayFigureData *self, guint index)
{
  return &g_array_index (self->counters, AffrayCounter, index);
}

static void
clear_counter (AffrayCounter *counter)
{
  g_ref_string_release (counter->name);
}

GArray *
affray_counter_array_new (void)
{
  GArray *counters = g_array_new (false, false, sizeof (AffrayCounter));

  g_array_set_clear_func (counters, (GDestroyNotify) clear_counter);

  return counters;
}

const AffrayCounter *
affray_figure_data_find_counter (const AffrayFigureData *self, const char *name)
{
  for (guint i = 0; i < self->counters->len; i++)
    if (g_str_equal (get_counter (self, i)->name, name))
      return get_counter (self, i);

  return nullptr;
}

void
affray_figure_data_set_counter (AffrayFigureData *self, const char *name, int value, guint maximum)
{
  const AffrayCounter *old_counter = affray_figure_data_find_counter (self, name);
  guint index = old_counter != nullptr ? old_counter - get_counter (self, 0) : self->counters->len;
  GArray *counters = affray_counter_array_new ();
  AffrayCounter counter = { g_ref_string_new (name), 0, MIN (maximum, AFFRAY_MAX_COUNTER_VALUE) };

  counter.value =
      MIN ((guint) MAX (value, 0), maximum > 0 ? counter.maximum : AFFRAY_MAX_COUNTER_VALUE);
  for (guint i = 0; i < self->counters->len; i++)
    if (i != index)
      {
        g_ref_string_acquire (get_counter (self, i)->name);
        g_array_append_vals (counters, get_counter (self, i), 1);
      }

  g_array_insert_val (counters, index, counter);
  replace_array (&self->counters, counters);
}

void
affray_figure_data_clear_counters (AffrayFigureData *self)
{
  replace_array (&self->counters, affray_counter_array_new ());
}

void
affray_figure_data_reset_status (AffrayFigureData *self)
{
  self->hit_points = (int) self->max_hit_points;
  self->hit_count = 0;
  for (guint i = 0; i < AFFRAY_N_HIT_LOCATIONS; i++)
    self->locations[i].damage = 0;

  replace_array (&self->conditions, affray_condition_array_new ());
  for (guint i = 0; i < self->counters->len; i++)
    {
      AffrayCounter counter = *get_counter (self, i);

      if (counter.maximum > 0)
        affray_figure_data_set_counter (self, counter.name, (int) counter.maximum, counter.maximum);
    }
}

static bool
has_equal_conditions (const AffrayFigureData *a, const AffrayFigureData *b)
{
  if (a->conditions->len != b->conditions->len)
    return false;

  for (guint i = 0; a->conditions != b->conditions && i < a->conditions->len; i++)
    {
      const AffrayCondition *first = get_condition (a, i), *second = get_condition (b, i);

      if (!g_str_equal (first->name, second->name) || first->until != second->until ||
          first->secret != second->secret)
        return false;
    }

  return true;
}

bool
affray_figure_data_has_equal_counters (const AffrayFigureData *a, const AffrayFigureData *b)
{
  if (a->counters->len != b->counters->len)
    return false;

  for (guint i = 0; i < a->counters->len; i++)
    {
      const AffrayCounter *first = get_counter (a, i), *second = get_counter (b, i);

      if (!g_str_equal (first->name, second->name) || first->value != second->value ||
          first->maximum != second->maximum)
        return false;
    }

  return true;
}

bool
affray_figure_data_has_equal_locations (const AffrayFigureData *a, const AffrayFigureData *b)
{
  for (guint i = 0; i < AFFRAY_N_HIT_LOCATIONS; i++)
    {
      const AffrayLocationData *first = &a->locations[i], *second = &b->locations[i];

      if (first->max_hit_points != second->max_hit_points || first->damage != second->damage ||
          first->has_armor != second->has_armor ||
          (first->has_armor && first->armor != second->armor))
        return false;
    }

  return true;
}

bool
affray_figure_data_has_equal_status (const AffrayFigureData *a, const AffrayFigureData *b)
{
  return a->max_hit_points == b->max_hit_points && a->hit_points == b->hit_points &&
         a->armor == b->armor && a->body == b->body && a->hit_count == b->hit_count &&
         affray_figure_data_has_equal_locations (a, b) && has_equal_conditions (a, b) &&
         affray_figure_data_has_equal_counters (a, b);
}

void
affray_figure_data_copy_status (AffrayFigureData *self, const AffrayFigureData *source)
{
  self->max_hit_points = source->max_hit_points;
  self->hit_points = source->hit_points;
  self->armor = source->armor;
  self->body = source->body;
  self->hit_count = source->hit_count;
  memcpy (self->locations, source->locations, sizeof self->locations);
  replace_array (&self->conditions, g_array_ref (source->conditions));
  replace_array (&self->counters, g_array_ref (source->counters));
}

/* Applies to the conditions of @new_base the changes that @self has made to those of @old_base. */
static void
rebase_conditions (AffrayFigureData *self, const AffrayFigureData *old_base,
                   const AffrayFigureData *new_base)
{
  g_autoptr (AffrayFigureData) edited = affray_figure_data_copy (self);

  replace_array (&self->conditions, g_array_ref (new_base->conditions));
  for (int secret = false; secret <= true && edited->conditions != old_base->conditions; secret++)
    {
      g_autofree char *old_text = affray_figure_data_dup_conditions (old_base, secret);
      g_autofree char *text = affray_figure_data_dup_conditions (edited, secret);

      if (!g_str_equal (old_text, text))
        set_condition_group (self, text, secret);
    }
}

void
affray_figure_data_merge_unedited (AffrayFigureData *self, const AffrayFigureData *current)
{
  self->hit_count = current->hit_count;
  rebase_conditions (self, current, current);
}

void
affray_figure_data_rebase_status (AffrayFigureData *self, const AffrayFigureData *old_base,
                                  const AffrayFigureData *new_base)
{
  if (self->hit_points == old_base->hit_points && new_base->max_hit_points > 0)
    affray_figure_data_set_hit_points (self, AFFRAY_HIT_LOCATION_NONE, new_base->hit_points);

  for (guint i = 0; self->body == new_base->body && i < AFFRAY_N_HIT_LOCATIONS; i++)
    if (self->locations[i].damage == old_base->locations[i].damage)
      self->locations[i].damage = new_base->locations[i].damage;

  self->hit_count = new_base->hit_count;
  rebase_conditions (self, old_base, new_base);
}

bool
affray_figure_data_is_incapacitated (const AffrayFigureData *self)
{
  for (AffrayHitLocation location = 0; location < AFFRAY_N_HIT_LOCATIONS; location++)
    {
      AffrayHealth health = affray_figure_data_get_health (self, location);

      if (health.max_hit_points > 0 && health.hit_points <= 0 &&
          !affray_hit_location_is_limb (location))
        return true;
    }

  return false;
}
