#include "config.h"

#include "model/messages-wounds.h"

#include "model/messages.h"
#include "model/text.h"

#include <glib/gi18n.h>

constexpr guint MAX_CONDITION_LENGTH = 40;
constexpr guint MAX_LISTED_CONDITIONS = 32;
constexpr guint MAX_LISTED_NAMES = 4;
constexpr guint MAX_SENTENCES = 4;

static const struct
{
  const char *label, *short_label, *phrase;
} location_labels[AFFRAY_N_HIT_LOCATIONS] = {
  [AFFRAY_HIT_LOCATION_RIGHT_LEG] = { NC_ ("hit location", "Right leg"),
                                      NC_ ("short hit location", "R. leg"),
                                      NC_ ("where a blow lands", "in the right leg") },
  [AFFRAY_HIT_LOCATION_LEFT_LEG] = { NC_ ("hit location", "Left leg"),
                                     NC_ ("short hit location", "L. leg"),
                                     NC_ ("where a blow lands", "in the left leg") },
  [AFFRAY_HIT_LOCATION_RIGHT_HIND_LEG] = { NC_ ("hit location", "Right hind leg"),
                                           NC_ ("short hit location", "R. hind leg"),
                                           NC_ ("where a blow lands", "in the right hind leg") },
  [AFFRAY_HIT_LOCATION_LEFT_HIND_LEG] = { NC_ ("hit location", "Left hind leg"),
                                          NC_ ("short hit location", "L. hind leg"),
                                          NC_ ("where a blow lands", "in the left hind leg") },
  [AFFRAY_HIT_LOCATION_RIGHT_FORELEG] = { NC_ ("hit location", "Right foreleg"),
                                          NC_ ("short hit location", "R. foreleg"),
                                          NC_ ("where a blow lands", "in the right foreleg") },
  [AFFRAY_HIT_LOCATION_LEFT_FORELEG] = { NC_ ("hit location", "Left foreleg"),
                                         NC_ ("short hit location", "L. foreleg"),
                                         NC_ ("where a blow lands", "in the left foreleg") },
  [AFFRAY_HIT_LOCATION_RIGHT_ARM] = { NC_ ("hit location", "Right arm"),
                                      NC_ ("short hit location", "R. arm"),
                                      NC_ ("where a blow lands", "in the right arm") },
  [AFFRAY_HIT_LOCATION_LEFT_ARM] = { NC_ ("hit location", "Left arm"),
                                     NC_ ("short hit location", "L. arm"),
                                     NC_ ("where a blow lands", "in the left arm") },
  [AFFRAY_HIT_LOCATION_RIGHT_WING] = { NC_ ("hit location", "Right wing"),
                                       NC_ ("short hit location", "R. wing"),
                                       NC_ ("where a blow lands", "in the right wing") },
  [AFFRAY_HIT_LOCATION_LEFT_WING] = { NC_ ("hit location", "Left wing"),
                                      NC_ ("short hit location", "L. wing"),
                                      NC_ ("where a blow lands", "in the left wing") },
  [AFFRAY_HIT_LOCATION_TAIL] = { NC_ ("hit location", "Tail"), NC_ ("short hit location", "Tail"),
                                 NC_ ("where a blow lands", "in the tail") },
  [AFFRAY_HIT_LOCATION_ABDOMEN] = { NC_ ("hit location", "Abdomen"),
                                    NC_ ("short hit location", "Abdomen"),
                                    NC_ ("where a blow lands", "in the abdomen") },
  [AFFRAY_HIT_LOCATION_CHEST] = { NC_ ("hit location", "Chest"),
                                  NC_ ("short hit location", "Chest"),
                                  NC_ ("where a blow lands", "in the chest") },
  [AFFRAY_HIT_LOCATION_HINDQUARTER] = { NC_ ("hit location", "Hindquarter"),
                                        NC_ ("short hit location", "Hindquarter"),
                                        NC_ ("where a blow lands", "in the hindquarter") },
  [AFFRAY_HIT_LOCATION_FOREQUARTER] = { NC_ ("hit location", "Forequarter"),
                                        NC_ ("short hit location", "Forequarter"),
                                        NC_ ("where a blow lands", "in the forequarter") },
  [AFFRAY_HIT_LOCATION_BODY] = { NC_ ("hit location", "Body"), NC_ ("short hit location", "Body"),
                                 NC_ ("where a blow lands", "in the body") },
  [AFFRAY_HIT_LOCATION_HEAD] = { NC_ ("hit location", "Head"), NC_ ("short hit location", "Head"),
                                 NC_ ("where a blow lands", "in the head") },
};

/* @message: (nullable) */
static const char *
translate_message (const char *context, const char *message)
{
  return message != nullptr ? g_dpgettext2 (nullptr, context, message) : "";
}

const char *
affray_body_get_label (AffrayBody body)
{
  static const char *const labels[AFFRAY_N_BODIES] = {
    [AFFRAY_BODY_NONE] = NC_ ("body", "No hit locations"),
    [AFFRAY_BODY_HUMANOID] = NC_ ("body", "Humanoid"),
    [AFFRAY_BODY_WINGED_HUMANOID] = NC_ ("body", "Winged humanoid"),
    [AFFRAY_BODY_FOUR_LEGGED] = NC_ ("body", "Four-legged"),
    [AFFRAY_BODY_CENTAUR] = NC_ ("body", "Centaur"),
    [AFFRAY_BODY_SERPENT] = NC_ ("body", "Serpent"),
    [AFFRAY_BODY_DRAGON] = NC_ ("body", "Dragon"),
  };

  return translate_message ("body", labels[body]);
}

const char *
affray_hit_location_get_label (AffrayHitLocation location)
{
  return translate_message ("hit location", location_labels[location].label);
}

const char *
affray_hit_location_get_short_label (AffrayHitLocation location)
{
  return translate_message ("short hit location", location_labels[location].short_label);
}

static const char *
get_injury_label (AffrayInjury injury)
{
  static const char *const labels[] = {
    [AFFRAY_INJURY_USELESS] = NC_ ("injury", "useless"),
    [AFFRAY_INJURY_SHOCK] = NC_ ("injury", "useless, in shock"),
    [AFFRAY_INJURY_SEVERED] = NC_ ("injury", "severed"),
    [AFFRAY_INJURY_UNCONSCIOUS] = NC_ ("injury", "unconscious"),
    [AFFRAY_INJURY_DOWN_DYING] = NC_ ("injury", "down, dying"),
    [AFFRAY_INJURY_UNCONSCIOUS_DYING] = NC_ ("injury", "unconscious, dying"),
    [AFFRAY_INJURY_UNCONSCIOUS_BLEEDING] = NC_ ("injury", "unconscious, bleeding"),
    [AFFRAY_INJURY_UNCONSCIOUS_DYING_BLEEDING] = NC_ ("injury", "unconscious, dying, bleeding"),
    [AFFRAY_INJURY_DEAD] = NC_ ("injury", "dead"),
  };

  return translate_message ("injury", labels[injury]);
}

const char *
affray_health_band_get_label (AffrayHealthBand band)
{
  static const char *const labels[] = {
    [AFFRAY_HEALTH_BAND_UNHURT] = NC_ ("health", "Unhurt"),
    [AFFRAY_HEALTH_BAND_WOUNDED] = NC_ ("health", "Wounded"),
    [AFFRAY_HEALTH_BAND_BADLY_WOUNDED] = NC_ ("health", "Badly wounded"),
  };

  return translate_message ("health", labels[band]);
}

char *
affray_format_hit_points (int hit_points)
{
  return g_strdup_printf ("%s%d", hit_points < 0 ? "−" : "", ABS (hit_points));
}

char *
affray_format_health (const AffrayHealth *health)
{
  g_autofree char *hit_points = affray_format_hit_points (health->hit_points);

  return g_strdup_printf ("%s/%u", hit_points, health->max_hit_points);
}

char *
affray_format_statistics (const AffrayFigureData *figure_data, AffrayHitPointsStyle style,
                          guint strike_rank)
{
  AffrayHealth health = affray_figure_data_get_health (figure_data, AFFRAY_HIT_LOCATION_NONE);
  g_autofree char *hit_points =
      style == AFFRAY_HIT_POINTS_STYLE_SHORT && health.hit_points == (int) health.max_hit_points
          ? affray_format_hit_points (health.hit_points)
          : affray_format_health (&health);
  GString *text = g_string_new (nullptr);

  if (style != AFFRAY_HIT_POINTS_STYLE_OMITTED && health.max_hit_points > 0)
    /* Translators: hit points, as in “12 HP” or “7/12 HP”. */
    g_string_append_printf (text, _ ("%s HP"), hit_points);
  if (figure_data->armor > 0)
    g_string_append_printf (affray_text_append_separator (text), _ ("Armour %u"),
                            figure_data->armor);
  if (strike_rank > 0)
    /* Translators: short for “strike rank”. */
    g_string_append_printf (affray_text_append_separator (text), _ ("SR %u"), strike_rank);

  return g_string_free (text, false);
}

char *
affray_format_condition (const AffrayCondition *condition, guint round)
{
  g_autofree char *name = affray_text_shorten (condition->name, MAX_CONDITION_LENGTH);

  if (condition->until == 0)
    return g_steal_pointer (&name);

  return g_strdup_printf ("%s · %u", name, affray_condition_count_rounds_left (condition, round));
}

char *
affray_format_conditions (const AffrayFigureData *figure_data, guint round, bool with_secret)
{
  GString *text = g_string_new (nullptr);

  for (guint i = 0, count = 0; i < figure_data->conditions->len && count <= MAX_LISTED_CONDITIONS;
       i++)
    {
      const AffrayCondition *condition =
          &g_array_index (figure_data->conditions, AffrayCondition, i);

      if (condition->secret && !with_secret)
        continue;

      g_autofree char *item = affray_format_condition (condition, round);

      g_string_append (text, count > 0 ? ", " : "");
      g_string_append (text, count++ < MAX_LISTED_CONDITIONS ? item : "…");
    }

  return g_string_free (text, false);
}

/* In these functions, @target holds the names of @count figures. */

char *
affray_describe_condition_change (const char *name, bool is_removal, const char *target,
                                  guint count)
{
  g_autofree char *short_name = affray_text_shorten (name, MAX_CONDITION_LENGTH);

  if (is_removal)
    /* Translators: the name of a condition, then the names of one or more figures. */
    return g_strdup_printf (_ ("“%1$s” ends for %2$s."), short_name, target);

  /* Translators: the names of figures, then the name of a condition. */
  return g_strdup_printf (ngettext ("%1$s gains “%2$s”.", "%1$s gain “%2$s”.", count), target,
                          short_name);
}

static char *
describe_condition_effect (const AffrayEffect *effect, const char *target, guint count, guint round)
{
  if (effect->remove || effect->until < round)
    return affray_describe_condition_change (effect->name, effect->remove || effect->until > 0,
                                             target, count);

  guint round_count = effect->until - round + 1;
  g_autofree char *name = affray_text_shorten (effect->name, MAX_CONDITION_LENGTH);
  g_autofree char *duration =
      g_strdup_printf (ngettext ("for %u round", "for %u rounds", round_count), round_count);

  /* Translators: %3$s is a phrase such as "for 2 rounds". */
  return g_strdup_printf (ngettext ("%1$s gains “%2$s” %3$s.", "%1$s gain “%2$s” %3$s.", count),
                          target, name, duration);
}

/* @actor: (nullable) */
static char *
describe_damage (const AffrayEffect *effect, const char *actor, const char *target, guint count)
{
  const char *phrase =
      translate_message ("where a blow lands", location_labels[effect->location].phrase);

  if (effect->amount == 0)
    return actor != nullptr ? g_strdup_printf (_ ("%1$s misses %2$s."), actor, target)
                            : g_strdup_printf (_ ("The blow misses %s."), target);

  if (effect->location == AFFRAY_HIT_LOCATION_NONE)
    return actor != nullptr
               ? g_strdup_printf (_ ("%1$s hits %2$s for %3$u."), actor, target, effect->amount)
               : g_strdup_printf (
                     ngettext ("%1$s is hit for %2$u.", "%1$s are hit for %2$u.", count), target,
                     effect->amount);

  if (actor == nullptr)
    /* Translators: %2$s is a phrase such as "in the left leg". */
    return g_strdup_printf (
        ngettext ("%1$s is hit %2$s for %3$u.", "%1$s are hit %2$s for %3$u.", count), target,
        phrase, effect->amount);

  /* Translators: %3$s is a phrase such as "in the left leg". */
  return g_strdup_printf (_ ("%1$s hits %2$s %3$s for %4$u."), actor, target, phrase,
                          effect->amount);
}

/* @actor: (nullable) */
static char *
describe_healing (const AffrayEffect *effect, const char *actor, const char *target, guint count)
{
  const char *phrase =
      translate_message ("where a blow lands", location_labels[effect->location].phrase);

  if (effect->location == AFFRAY_HIT_LOCATION_NONE)
    return actor != nullptr
               ? g_strdup_printf (_ ("%1$s heals %2$s for %3$u."), actor, target, effect->amount)
               : g_strdup_printf (
                     ngettext ("%1$s is healed for %2$u.", "%1$s are healed for %2$u.", count),
                     target, effect->amount);

  if (actor == nullptr)
    /* Translators: %2$s is a phrase such as "in the left leg". */
    return g_strdup_printf (
        ngettext ("%1$s is healed %2$s for %3$u.", "%1$s are healed %2$s for %3$u.", count), target,
        phrase, effect->amount);

  /* Translators: %3$s is a phrase such as "in the left leg". */
  return g_strdup_printf (_ ("%1$s heals %2$s %3$s for %4$u."), actor, target, phrase,
                          effect->amount);
}

static char *
describe_effect_on_figures (const AffrayBattleState *state, const AffrayEffect *effect,
                            const AffrayFigureList *figures)
{
  g_autofree char *target = affray_describe_names (state, figures, MAX_LISTED_NAMES);
  /* A figure in reserve is a secret. */
  const char *actor = effect->by != AFFRAY_NO_FIGURE && effect->by != effect->figure &&
                              !affray_battle_state_is_in_reserve (state, effect->by)
                          ? affray_battle_state_get_name (state, effect->by)
                          : nullptr;

  if (effect->kind == AFFRAY_MOVE_CONDITION)
    return describe_condition_effect (effect, target, figures->len,
                                      affray_position_get_round (state->position));

  return effect->kind == AFFRAY_MOVE_DAMAGE
             ? describe_damage (effect, actor, target, figures->len)
             : describe_healing (effect, actor, target, figures->len);
}

char *
affray_describe_effect (const AffrayBattleState *state, const AffrayEffect *effect)
{
  return describe_effect_on_figures (state, effect, &(AffrayFigureList){ 1, { effect->figure } });
}

static const AffrayEffect *
get_effect (const GPtrArray *move_records, guint index)
{
  return &((const AffrayMoveRecord *) move_records->pdata[index])->effect;
}

/* Whether the descriptions of @a and @b differ only in their figure. */
static bool
have_same_description (const AffrayEffect *a, const AffrayEffect *b)
{
  return a->kind == b->kind && a->by == b->by && a->amount == b->amount &&
         a->location == b->location && g_strcmp0 (a->name, b->name) == 0 && a->until == b->until &&
         a->remove == b->remove;
}

char *
affray_describe_effects (const AffrayBattleState *state, const GPtrArray *move_records)
{
  g_autofree bool *is_described = g_new0 (bool, move_records->len);
  char *text = g_strdup ("");

  for (guint i = 0, sentence_count = 0; i < move_records->len; i++)
    {
      AffrayFigureList figures = {};

      if (is_described[i])
        continue;
      if (sentence_count++ == MAX_SENTENCES)
        return affray_text_join_sentences (text, g_strdup ("…"));

      for (guint j = i; j < move_records->len; j++)
        if (have_same_description (get_effect (move_records, i), get_effect (move_records, j)))
          {
            is_described[j] = true;
            affray_figure_list_add_unique (&figures, get_effect (move_records, j)->figure);
          }

      text = affray_text_join_sentences (
          text, describe_effect_on_figures (state, get_effect (move_records, i), &figures));
    }

  return text;
}

char *
affray_describe_expiry (const AffrayTransition *transition, bool secret)
{
  const AffrayBattleState *before = transition->before;
  guint round = affray_position_get_round (transition->after->position);
  g_autoptr (GPtrArray) removals = affray_move_record_array_new ();

  for (guint id = 0;
       round != affray_position_get_round (before->position) && id < before->figure_table->len;
       id++)
    {
      const GArray *conditions = affray_battle_state_get_figure_data (before, id)->conditions;

      for (guint i = 0; i < conditions->len; i++)
        {
          const AffrayCondition *condition = &g_array_index (conditions, AffrayCondition, i);
          AffrayEffect removal = affray_effect_make (AFFRAY_MOVE_CONDITION, id);

          removal.name = condition->name;
          removal.remove = true;
          if (condition->until > 0 && condition->until < round &&
              secret == (condition->secret || affray_battle_state_is_in_reserve (before, id)))
            g_ptr_array_add (removals, affray_move_record_new_for_effect (&removal));
        }
    }

  return affray_describe_effects (before, removals);
}

char *
affray_describe_secret_consequences (const AffrayTransition *transition)
{
  const AffrayMove *move = &transition->move_record->move;

  if (move->kind == AFFRAY_MOVE_DAMAGE || move->kind == AFFRAY_MOVE_HEAL)
    return affray_describe_wound (
        affray_battle_state_get_figure_data (transition->before, move->figure),
        &transition->move_record->effect);

  return affray_describe_expiry (transition, true);
}

char *
affray_describe_conditions (const AffrayFigureData *figure_data, bool secret)
{
  g_autoptr (GString) list = g_string_new (nullptr);

  for (guint i = 0, count = 0; i < figure_data->conditions->len && count < MAX_LISTED_CONDITIONS;
       i++)
    {
      const AffrayCondition *condition =
          &g_array_index (figure_data->conditions, AffrayCondition, i);

      if (condition->secret != secret)
        continue;

      g_autofree char *name = affray_text_shorten (condition->name, MAX_CONDITION_LENGTH);

      g_string_append (list, count++ > 0 ? ", " : "");
      if (condition->until > 0)
        /* Translators: %1$s is the name of a condition. */
        g_string_append_printf (list, _ ("%1$s until the end of round %2$u"), name,
                                condition->until);
      else
        g_string_append (list, name);
    }

  return list->len > 0
             ? g_strdup_printf (secret ? _ ("Secret conditions: %s.") : _ ("Conditions: %s."),
                                list->str)
             : nullptr;
}

char *
affray_describe_status (const AffrayFigureData *figure_data, AffrayHealthDisplays displays,
                        bool with_secret)
{
  AffrayHealth health = affray_figure_data_get_health (figure_data, AFFRAY_HIT_LOCATION_NONE);
  AffrayHealthDisplay display = affray_health_displays_get (displays, figure_data);
  guint hit_count = affray_figure_data_count_shown_hits (figure_data, displays);
  g_autofree char *text = nullptr;

  if (health.max_hit_points > 0 && (with_secret || display == AFFRAY_HEALTH_DISPLAY_EXACT))
    text =
        g_strdup_printf (_ ("Hit points: %1$d of %2$u."), health.hit_points, health.max_hit_points);
  else if (health.max_hit_points > 0 && display == AFFRAY_HEALTH_DISPLAY_BANDS)
    text =
        g_strconcat (affray_health_band_get_label (affray_health_get_band (&health)), ".", nullptr);

  if (hit_count > 0)
    text = affray_text_join_sentences (
        text, g_strdup_printf (ngettext ("Has taken %u hit.", "Has taken %u hits.", hit_count),
                               hit_count));

  text = affray_text_join_sentences (text, affray_describe_conditions (figure_data, false));
  if (with_secret)
    text = affray_text_join_sentences (text, affray_describe_conditions (figure_data, true));

  return text[0] != '\0' ? g_steal_pointer (&text) : nullptr;
}

static char *
describe_change (const char *label, const AffrayHealth *before, const AffrayHealth *after,
                 AffrayInjury injury)
{
  g_autofree char *old_value = affray_format_hit_points (before->hit_points);
  g_autofree char *new_value = affray_format_hit_points (after->hit_points);

  if (injury != AFFRAY_INJURY_NONE)
    /* Translators: as in "Left leg 5 → −1: useless." */
    return g_strdup_printf (_ ("%1$s %2$s → %3$s: %4$s."), label, old_value, new_value,
                            get_injury_label (injury));

  return g_strdup_printf ("%s %s → %s.", label, old_value, new_value);
}

char *
affray_describe_wound (const AffrayFigureData *figure_data, const AffrayEffect *effect)
{
  AffrayWound wound = affray_effect_compute_wound (effect, figure_data);
  bool is_damage = effect->kind == AFFRAY_MOVE_DAMAGE;
  char *text;

  if (effect->amount == 0)
    return g_strdup ("");
  if (is_damage && wound.net_damage == 0)
    return g_strdup_printf (_ ("Armour %u stops it."), wound.armor);

  text = wound.armor > 0 ? g_strdup_printf (_ ("%1$u − %2$u armour = %3$u."), effect->amount,
                                            wound.armor, wound.net_damage)
                         : g_strdup ("");
  if (figure_data->max_hit_points == 0)
    return text;

  if (affray_body_find_part (figure_data->body, effect->location) != nullptr)
    text = affray_text_join_sentences (
        text, describe_change (affray_hit_location_get_label (effect->location), &wound.part_before,
                               &wound.part_after, wound.part_injury));

  return affray_text_join_sentences (text,
                                     describe_change (_ ("Hit points"), &wound.total_before,
                                                      &wound.total_after, wound.total_injury));
}
