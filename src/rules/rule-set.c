/* The registry of rule sets. */

#include "rules/rule-set-private.h"

static const AffrayRuleSet *const rule_sets[] = {
  [AFFRAY_RULE_SET_LINES] = &affray_rule_set_lines,
  [AFFRAY_RULE_SET_OPEN] = &affray_rule_set_open,
};

static_assert (G_N_ELEMENTS (rule_sets) == AFFRAY_N_RULE_SETS);

const AffrayRuleSet *
affray_rule_set_get (AffrayRuleSetId id)
{
  g_assert ((guint) id < AFFRAY_N_RULE_SETS);

  return rule_sets[id];
}

const char *const *
affray_rule_set_list_keywords (void)
{
  static const char *keywords[AFFRAY_N_RULE_SETS + 1];
  static gsize initialized;

  if (g_once_init_enter (&initialized))
    {
      for (guint id = 0; id < AFFRAY_N_RULE_SETS; id++)
        keywords[id] = rule_sets[id]->keyword;
      g_once_init_leave (&initialized, 1);
    }

  return keywords;
}

AffrayRules
affray_rules_get_defaults (AffrayRuleSetId set)
{
  return affray_rule_set_get (set)->defaults;
}
