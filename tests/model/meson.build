foreach name : ['battle', 'branches', 'commands', 'effects', 'limits', 'messages', 'setup', 'figure-data', 'turn-order', 'views']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'model', kwargs: test_kwargs)
endforeach
