foreach name : ['import', 'limits', 'replay', 'roster_limits', 'workbooks']
  script = files('test_@0@.py'.format(name))
  test(name, pytest, args: script, depends: affray_exe, suite: 'cli', kwargs: test_kwargs)
endforeach
