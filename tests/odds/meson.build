odds_support = files('odds-support.c')

foreach name, dependency : {
  'statistics': engine_dep,
  'figures': model_dep,
  'questions': model_dep,
  'trials': model_test_dep,
  'charts': [model_dep, rsvg_dep],
}
  test('odds-' + name,
    executable('test-' + name, 'test-' + name + '.c', odds_support, dependencies: dependency),
    env: test_env,
    suite: 'odds',
    timeout: 300,
  )
endforeach

test('odds-page', headless,
  args: executable('test-page', 'test-page.c', dependencies: window_test_dep),
  env: test_env,
  suite: 'odds',
  timeout: 600,
)

benchmark('odds', executable('bench-odds', 'bench-odds.c', odds_support, dependencies: model_dep),
  env: test_env,
  suite: 'odds',
  timeout: 120,
)
