invariants_lib = static_library('affray-test-invariants', 'invariants.c', dependencies: support_dep)

foreach name : ['dice', 'wounds', 'four-against-four', 'random-battles', 'reference-fight']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_with: invariants_lib,
    dependencies: support_dep,
  )
  test(name, program, suite: 'rules', kwargs: test_kwargs)
endforeach

test(
  'oracle',
  pytest,
  args: files('test_oracle.py'),
  depends: affray_exe,
  suite: 'rules',
  kwargs: test_kwargs,
)
