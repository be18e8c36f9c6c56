scene_deps = [model_dep, cairo_dep, pango_dep, rsvg_dep, math_dep]

scene_lib = static_library(
  'affray-scene',
  files(
    'arrow.c',
    'beat.c',
    'body-diagram.c',
    'callout.c',
    'core-rule.c',
    'fight-order.c',
    'figure-color.c',
    'geometry.c',
    'ground.c',
    'hint.c',
    'impact.c',
    'draw-art.c',
    'draw.c',
    'label-size.c',
    'layout.c',
    'mark-messages.c',
    'markers.c',
    'marks.c',
    'metrics.c',
    'paint-figure.c',
    'paint-label.c',
    'paint-table.c',
    'palette.c',
    'pdf-form.c',
    'plan.c',
    'plates.c',
    'preview.c',
    'scene.c',
    'traces.c',
    'turn-track.c',
  ),
  dependencies: scene_deps,
)

# Nothing refers to a resource by name, so the linker must be told to keep it.
art_lib = static_library('affray-art', art_resources, dependencies: gio_dep)

scene_dep = declare_dependency(link_with: scene_lib, link_whole: art_lib, dependencies: scene_deps)
