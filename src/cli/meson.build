cli_deps = [import_dep, print_dep, dependency('gio-unix-2.0')]

cli_lib = static_library(
  'affray-cli',
  files('cli.c', 'command.c', 'export.c', 'import.c', 'position-json.c', 'replay.c'),
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
