import_deps = [storage_dep, archive_dep, fyaml_dep]

import_lib = static_library(
  'affray-import',
  files(
    'creature-keys.c',
    'creatures.c',
    'details.c',
    'detect.c',
    'entry-builder.c',
    'fields.c',
    'foundry-items.c',
    'grid.c',
    'keywords.c',
    'lines.c',
    'list-entries.c',
    'list-headings.c',
    'list-stat-block.c',
    'list.c',
    'numbers.c',
    'obsidian.c',
    'ods.c',
    'phrase-line.c',
    'phrase.c',
    'reader.c',
    'roster.c',
    'statistic.c',
    'table.c',
    'text.c',
    'tree.c',
    'values-health.c',
    'values.c',
    'workbook.c',
    'xlsx.c',
  ),
  dependencies: import_deps,
)

import_dep = declare_dependency(link_with: import_lib, dependencies: import_deps)
