test('store', executable('test-store', 'test-store.c', dependencies: model_test_dep),
  env: test_env,
  suite: 'app',
  timeout: 300,
)

foreach name : ['monkey', 'window']
  test(name, headless,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: window_test_dep),
    env: test_env,
    suite: 'app',
    timeout: 1800,
  )
endforeach
