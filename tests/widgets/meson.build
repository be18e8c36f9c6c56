foreach name : ['board']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: [support_dep, widgets_dep],
  )
  test(name, with_display, args: program, suite: 'widgets', kwargs: test_kwargs)
endforeach
