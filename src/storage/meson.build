storage_deps = [model_dep, json_dep, rsvg_dep, cairo_dep]

storage_lib = static_library(
  'affray-storage',
  files(
    'autosave.c',
    'bands.c',
    'battle-file-read.c',
    'battle-file-write.c',
    'document-open.c',
    'document-save.c',
    'document.c',
    'draft-directory.c',
    'draft.c',
    'drafts.c',
    'error.c',
    'figure-json.c',
    'json-fields.c',
    'image-header.c',
    'input.c',
    'json-parse.c',
    'json-writer.c',
    'keywords.c',
    'annotation-json.c',
    'output.c',
    'portal.c',
    'portrait-import.c',
    'portrait-json.c',
    'setup-store.c',
    'unknown-keys.c',
  ),
  dependencies: storage_deps,
)

storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_deps)
