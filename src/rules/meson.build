rules_lib = static_library(
  'affray-rules',
  files(
    'dice.c',
    'engagement.c',
    'fights.c',
    'formation.c',
    'lines.c',
    'open.c',
    'outcome.c',
    'position.c',
    'rule-set.c',
    'rules.c',
    'ruling.c',
    'types.c',
    'wounds.c',
  ),
  dependencies: [config_dep, glib_dep],
)

rules_dep = declare_dependency(link_with: rules_lib, dependencies: [config_dep, glib_dep])
