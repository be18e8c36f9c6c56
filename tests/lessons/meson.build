foreach name : ['catalog', 'course', 'puzzles', 'lesson-runner', 'why']
  program = executable(
    'test-' + name,
    files('test-@0@.c'.format(name), 'learner.c'),
    dependencies: [support_dep, lessons_dep],
  )
  test(name, program, suite: 'lessons', kwargs: test_kwargs)
endforeach
