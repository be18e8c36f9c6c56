project(
  'affray',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['buildtype=debugoptimized', 'c_std=gnu2x', 'warning_level=2'],
)

# Whoever publishes the app changes this, and the Flatpak manifest's id and name to match.
application_id = 'io.github.affray_board.Affray'
# As on Flathub, io.github.OWNER.NAME implies this address. An id has _ where OWNER has -.
id_parts = application_id.split('.')
homepage_url = 'https://@0@.com/@1@/@2@'.format(id_parts[1], id_parts[2].replace('_', '-'), id_parts[-1])
developer_id = '.'.join(id_parts[0], id_parts[1], id_parts[2])

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# The sources are C23, which Meson 1.0 spells gnu2x. Clang is for the fuzzers and the lint.
minimum_version = {'gcc': '16', 'clang': '22'}.get(cc.get_id(), '')
if minimum_version == '' or cc.version().version_compare('<' + minimum_version)
  error(
    'Affray needs GCC 16 or later, but the C compiler is @0@ @1@. See docs/installing.md.'.format(
      cc.get_id(),
      cc.version(),
    ),
  )
endif

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
pixbuf_dep = dependency('gdk-pixbuf-2.0')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
cairo_dep = dependency('cairo')
png_dep = dependency('libpng', version: '>= 1.6.22')
pango_dep = dependency('pangocairo')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.54')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
md4c_dep = dependency('md4c', version: '>= 0.4.8')
archive_dep = dependency('libarchive', version: '>= 3.6')
fyaml_dep = dependency('libfyaml', version: '>= 0.7.12')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DG_LOG_DOMAIN="Affray"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat-security',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

manual_dir = get_option('datadir') / 'affray' / 'manual'
schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('MANUALDIR', get_option('prefix') / manual_dir)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('RESOURCE_PATH', '/affray')
config.set_quoted('SCHEMADIR', get_option('prefix') / schema_dir)
configure_file(output: 'config.h', configuration: config)

config_dep = declare_dependency(include_directories: include_directories('.', 'src'))

subdir('po')
subdir('icons')
subdir('ui')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

install_subdir('docs', install_dir: manual_dir, strip_directory: true)
# Help reads the pages through this link until they are installed.
run_command('ln', '-sfn', meson.project_source_root() / 'docs', meson.project_build_root(), check: true)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
