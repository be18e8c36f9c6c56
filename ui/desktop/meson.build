# AppStream takes screenshots only from the web, so they are commented out until they are there.
images_url = get_option('images_url')

desktop_config = {
  'APPLICATION_ID': application_id,
  'APPLICATION_PATH': '/' + application_id.replace('.', '/') + '/',
  'DEVELOPER_ID': developer_id,
  'HOMEPAGE_URL': homepage_url,
  'IMAGES_URL': images_url,
  'MANUALDIR': get_option('prefix') / manual_dir,
  'SCREENSHOTS_END': images_url == '' ? '-->' : '',
  'SCREENSHOTS_START': images_url == '' ? '<!--' : '',
  'VERSION': meson.project_version(),
}

schema = configure_file(
  input: 'affray.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: desktop_config,
  install_dir: schema_dir,
)

configure_file(
  input: 'affray.1.in',
  output: 'affray.1',
  configuration: desktop_config,
  install_dir: get_option('mandir') / 'man1',
)

# Each is configured, then translated. Gettext knows the kind of a file by its name.
foreach entry : [
  ['affray.desktop.in', '.desktop', 'desktop', 'applications'],
  ['affray.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['affray.mime.xml.in', '.xml', 'xml', 'mime/packages'],
]
  i18n.merge_file(
    input: configure_file(input: entry[0], output: entry[0], configuration: desktop_config),
    output: application_id + entry[1],
    type: entry[2],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / entry[3],
  )
endforeach
