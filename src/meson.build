# Each layer is a library that links only the layers before it.
subdir('rules')
subdir('model')
subdir('files')
subdir('scene')
subdir('print')
subdir('cli')
subdir('board')
subdir('app')
