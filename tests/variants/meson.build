foreach name : ['differences', 'lab', 'pair', 'sheet']
  test('variants-' + name, executable('test-' + name, 'test-' + name + '.c', dependencies: model_dep),
    env: test_env,
    suite: 'variants',
    timeout: 600,
  )
endforeach

test('variants-page', headless,
  args: executable('test-page', 'test-page.c', dependencies: window_test_dep),
  env: test_env,
  suite: 'variants',
  timeout: 600,
)

benchmark('lab', executable('bench-lab', 'bench-lab.c', dependencies: engine_dep), suite: 'variants')
