test('fuzz', executable('test-fuzz', 'test-fuzz.c', 'fuzz-targets.c', dependencies: engine_dep),
  env: test_env,
  suite: 'fuzz',
  timeout: 600,
)

# Needs clang: see build-aux/fuzz.
executable('libfuzzer', 'libfuzzer.c', 'fuzz-targets.c',
  dependencies: engine_dep,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
