app_sources = files(
  'application.c',
  'battle-actions.c',
  'learn-actions.c',
  'library-controller.c',
  'main.c',
  'open-controller.c',
  'print-actions.c',
  'renderer.c',
  'save-controller.c',
  'style.c',
  'table-controller.c',
  'window.c',
)

# Beside the program, so that it runs without being installed.
compiled_schema = custom_target(
  output: 'gschemas.compiled',
  depend_files: schema,
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.project_build_root() / 'ui' / 'desktop',
  ],
)

affray_exe = executable(
  'affray',
  [app_sources, ui_resources, icon_resources, compiled_schema],
  c_pch: '../widgets/pch/adwaita-pch.h',
  dependencies: [pages_dep, cli_dep],
  install: true,
)
