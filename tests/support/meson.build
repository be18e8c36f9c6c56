support_lib = static_library(
  'affray-test-support',
  files('cases.c', 'describe.c', 'random-battle.c', 'random-status.c', 'script.c'),
  include_directories: '..',
  dependencies: storage_dep,
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '..',
  dependencies: storage_dep,
)

pytest = find_program('run-pytest')
with_display = find_program('with-display')
