foreach name : ['blow', 'entries', 'monkey', 'moves', 'selection', 'session', 'twins']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: [support_dep, session_dep],
  )
  test(name, program, suite: 'session', kwargs: test_kwargs)
endforeach
