print_deps = [storage_dep, scene_dep, png_dep]

print_lib = static_library(
  'affray-print',
  files(
    'block.c',
    'paginator.c',
    'engagement-sheet.c',
    'export.c',
    'block-column.c',
    'paper-figures.c',
    'picture.c',
    'printout.c',
    'progress.c',
    'reference.c',
    'snapshot.c',
    'storyboard.c',
    'summary.c',
    'tasks.c',
  ),
  dependencies: print_deps,
)

print_dep = declare_dependency(link_with: print_lib, dependencies: print_deps)
