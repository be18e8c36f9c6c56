art_resources = gnome.compile_resources('art-resources', 'art.gresource.xml', c_name: 'affray_art')

icon_resources = gnome.compile_resources(
  'icon-resources',
  'symbolic.gresource.xml',
  c_name: 'affray_icons',
)

# The program carries its own icon too, so that it has one without being installed.
icon_resources += gnome.compile_resources(
  'app-icon-resources',
  configure_file(
    input: 'app.gresource.xml.in',
    output: 'app.gresource.xml',
    configuration: {'APPLICATION_ID': application_id},
  ),
  c_name: 'affray_app_icon',
)

install_data(
  'app.svg',
  'app-symbolic.svg',
  rename: [
    'scalable' / 'apps' / application_id + '.svg',
    'symbolic' / 'apps' / application_id + '-symbolic.svg',
  ],
  install_dir: get_option('datadir') / 'icons' / 'hicolor',
)
