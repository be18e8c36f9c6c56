# xgettext cannot read battle files, so POTFILES names this copy of the lessons' text instead.
custom_target(
  output: 'lesson-strings.c',
  command: find_program('../build-aux/lesson-strings'),
  capture: true,
  build_by_default: true,
  depend_files: run_command('find', '../src/lessons/battles', '-type', 'f', check: true).stdout().split(),
)

xgettext_args = [
  '--add-comments=Translators',
  '--add-location=file',
  '--copyright-holder=The Affray contributors',
  '--directory=' + meson.project_build_root(),
  '--from-code=UTF-8',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
]

i18n.gettext(meson.project_name(), args: xgettext_args)
