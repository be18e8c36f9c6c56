ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'affray_ui')

subdir('desktop')
