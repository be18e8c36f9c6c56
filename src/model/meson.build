model_deps = [rules_dep, gio_dep, pixbuf_dep]

model_lib = static_library(
  'affray-model',
  files(
    'appearance.c',
    'battle-branches.c',
    'battle-limits.c',
    'battle-notes.c',
    'battle-public.c',
    'battle.c',
    'commands.c',
    'copies.c',
    'diagram.c',
    'emblem.c',
    'figure.c',
    'history.c',
    'line.c',
    'log.c',
    'battle-state.c',
    'messages-position.c',
    'messages-refusals.c',
    'messages-rule-sets.c',
    'messages.c',
    'next-battle.c',
    'annotation.c',
    'portrait.c',
    'battle-record.c',
    'setup.c',
    'figure-data.c',
    'side.c',
    'text.c',
    'turn-order.c',
  ),
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
