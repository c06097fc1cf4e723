foreach name : ['scene', 'paint']
  test('board-' + name, executable('test-' + name, 'test-' + name + '.c', dependencies: model_dep),
    env: test_env,
    suite: 'board',
    timeout: 300,
  )
endforeach

test('board-widgets', headless,
  args: executable('test-widgets', 'test-widgets.c', dependencies: window_test_dep),
  env: test_env,
  suite: 'board',
  timeout: 300,
)

benchmark('board-frames', headless,
  args: executable('bench-frames', 'bench-frames.c', dependencies: window_test_dep),
  env: test_env,
  suite: 'board',
  timeout: 300,
)
