foreach name : ['cases', 'roster']
  program = executable(
    'test-' + name,
    files('test-@0@.c'.format(name), 'describe-roster.c'),
    dependencies: [support_dep, import_dep],
  )
  test(name, program, suite: 'import', kwargs: test_kwargs)
endforeach
