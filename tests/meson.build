# Each layer's folder lists its own tests, and every test speaks TAP. A test in C is
#   test(NAME, executable(..., dependencies: [support_dep, ...]), suite: LAYER, kwargs: test_kwargs)
# and one in Python is
#   test(NAME, pytest, args: files('test_NAME.py'), suite: LAYER, kwargs: test_kwargs)

test_home = meson.current_build_dir() / 'home'

test_env = environment(
  {
    'AFFRAY': affray_exe.full_path(),
    'AFFRAY_ID': application_id,
    'AFFRAY_XGETTEXT_ARGS': '\n'.join(xgettext_args),
    'G_DEBUG': 'fatal-warnings,gc-friendly',
    'G_SLICE': 'always-malloc',
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'XDG_CACHE_HOME': test_home / 'cache',
    'XDG_CONFIG_HOME': test_home / 'config',
    'XDG_DATA_HOME': test_home / 'data',
    'XDG_STATE_HOME': test_home / 'state',
  },
)

# The time limit only catches a hang, so it allows for sanitizers on a busy machine.
test_kwargs = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

subdir('support')

subdir('rules')
subdir('model')
subdir('storage')
subdir('import')
subdir('lessons')
subdir('cli')
subdir('scene')
subdir('session')
subdir('print')
subdir('widgets')
subdir('pages')
subdir('bench')
subdir('fuzz')
subdir('packaging')
subdir('e2e')
