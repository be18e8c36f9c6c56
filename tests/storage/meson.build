foreach name : [
  'appearance-keys',
  'battle-file',
  'document',
  'drafts',
  'external-changes',
  'killed-writer',
  'library-store',
  'live-party',
  'output',
  'portrait',
  'stored-data',
]
  program = executable(
    'test-' + name,
    files('test-@0@.c'.format(name), 'helpers.c'),
    dependencies: [support_dep, storage_dep],
  )
  test(name, program, suite: 'storage', kwargs: test_kwargs)
endforeach
