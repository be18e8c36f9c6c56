# Built only on request, by ./run, since they need clang's libFuzzer.
foreach reader : ['battle', 'dice', 'roster', 'workbook']
  executable(
    'fuzz-' + reader,
    files('fuzz-@0@.c'.format(reader)),
    dependencies: import_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
