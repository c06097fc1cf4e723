test('store', executable('test-store', 'test-store.c', dependencies: model_test_dep),
  env: test_env,
  suite: 'app',
  timeout: 300,
)
