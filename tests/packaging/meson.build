test(
  'desktop-files',
  pytest,
  args: files('test_desktop_files.py'),
  suite: 'packaging',
  kwargs: test_kwargs,
)

test(
  'translations',
  pytest,
  args: files('test_translations.py'),
  suite: 'packaging',
  priority: -1,
  kwargs: test_kwargs,
)

test(
  'rule-sets',
  pytest,
  args: files('test_rule_sets.py'),
  suite: 'packaging',
  kwargs: test_kwargs,
)

test('layers', pytest, args: files('test_layers.py'), suite: 'packaging', kwargs: test_kwargs)
