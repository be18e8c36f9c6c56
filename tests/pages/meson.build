foreach name : ['sidebar', 'workspace']
  program = executable(
    'test-' + name,
    ['test-@0@.c'.format(name), ui_resources],
    dependencies: [support_dep, pages_dep],
  )
  test(name, with_display, args: program, suite: 'pages', kwargs: test_kwargs)
endforeach
