foreach name : ['appearance', 'layout', 'painting', 'preview', 'traces']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: [support_dep, scene_dep],
  )
  test(name, program, suite: 'scene', kwargs: test_kwargs)
endforeach
