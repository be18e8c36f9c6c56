# It is not sanitized, because it is also preloaded into Python.
preload = shared_module(
  'preload',
  files('inspector.c', 'true-extents.c'),
  dependencies: gtk_dep,
  override_options: 'b_sanitize=none',
)
e2e_env = test_env
e2e_env.set('AFFRAY_PRELOAD', preload.full_path())

# Each test_*.py is a test, so that the files run in parallel. They are slow, so they start first.
found = run_command('find', meson.current_source_dir(), '-name', 'test_*.py', check: true)

foreach path : found.stdout().strip().split('\n')
  if path != ''
    name = import('fs').stem(path).substring(5)
    test(name, pytest, args: path, suite: 'e2e', priority: 1, kwargs: test_kwargs + {'env': e2e_env})
  endif
endforeach
