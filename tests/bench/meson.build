# Built only on request, by ./dev bench.
executable('generate', 'generate.c', dependencies: support_dep, build_by_default: false)
