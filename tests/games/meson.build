games_test_lib = static_library('games-test', 'game-test.c', 'plain-hounds.c', 'plain-sahkku.c',
  dependencies: engine_dep,
)

foreach name : ['hounds-rules', 'players', 'properties', 'sahkku-rules', 'text']
  test('games-' + name,
    executable('test-games-' + name, 'test-' + name + '.c',
      link_with: games_test_lib,
      dependencies: engine_dep,
    ),
    env: test_env,
    suite: 'games',
    timeout: 900,
  )
endforeach

executable('fit-sahkku', 'fit-sahkku.c', dependencies: engine_dep, build_by_default: false)
