session_lib = static_library(
  'affray-session',
  files(
    'blow-entry.c',
    'blow-options.c',
    'blow-results.c',
    'blow.c',
    'condition-entry.c',
    'drop-target.c',
    'group-moves.c',
    'note-rolls.c',
    'repeated-attack.c',
    'selection.c',
    'session-actions.c',
    'session-attack-type.c',
    'session-caption.c',
    'session-errors.c',
    'session-grabs.c',
    'session-moves.c',
    'session-presentation.c',
    'session-visibility.c',
    'session.c',
    'strikes.c',
  ),
  dependencies: scene_dep,
)

session_dep = declare_dependency(link_with: session_lib, dependencies: scene_dep)
