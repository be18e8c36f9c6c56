widgets_deps = [session_dep, storage_dep, gtk_dep, adwaita_dep]

widgets_lib = static_library(
  'affray-widgets',
  files(
    'bar.c',
    'board-animation.c',
    'board-button.c',
    'board-figures.c',
    'board-focus.c',
    'board-input.c',
    'board-menu.c',
    'board-overlays.c',
    'board-selection.c',
    'board-view.c',
    'board.c',
    'cached-area.c',
    'caption-bar.c',
    'caption.c',
    'children.c',
    'choice-bar.c',
    'compat.c',
    'dialogs.c',
    'figure-widget.c',
    'file-chooser.c',
    'list-pane.c',
    'raster.c',
    'sprite.c',
    'status-bar.c',
    'token.c',
    'touch-tracker.c',
    'triggers.c',
    'turn-track.c',
    'widget-utils.c',
  ),
  dependencies: widgets_deps,
)

widgets_dep = declare_dependency(link_with: widgets_lib, dependencies: widgets_deps)
