foreach name : ['lesson-format', 'course', 'exercises', 'progress']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: model_test_dep),
    env: test_env,
    depends: cli,
    suite: 'learn',
    timeout: 600,
  )
endforeach

test('learn-page', headless,
  args: executable('test-learn-page', 'test-learn-page.c', dependencies: window_test_dep),
  env: test_env,
  suite: 'learn',
  timeout: 900,
)
