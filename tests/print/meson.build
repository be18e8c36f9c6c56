test(
  'printout',
  executable('test-printout', files('test-printout.c'), dependencies: [support_dep, print_dep]),
  suite: 'print',
  kwargs: test_kwargs,
)

test(
  'portrait-decoding',
  executable(
    'test-portrait-decoding',
    files('test-portrait-decoding.c'),
    dependencies: [support_dep, print_dep, storage_dep],
    link_args: '-Wl,--wrap=gdk_pixbuf_new_from_stream',
  ),
  suite: 'print',
  kwargs: test_kwargs,
)

# It is slow, so it starts first.
test('export', pytest, args: files('test_export.py'), suite: 'print', priority: 1, kwargs: test_kwargs)
