play_support = files('play-support.c')

foreach name : ['record', 'play', 'play-coach', 'play-archive']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', play_support, dependencies: model_test_dep),
    env: test_env,
    depends: cli,
    suite: 'play',
    timeout: 300,
  )
endforeach

test('play-page', headless,
  args: executable('test-play-page', 'test-play-page.c', play_support, dependencies: window_test_dep),
  env: test_env,
  suite: 'play',
  timeout: 600,
)

benchmark('play-memory', headless,
  args: executable('bench-play-memory', 'bench-memory.c', play_support, dependencies: window_test_dep),
  env: test_env,
  suite: 'play',
  timeout: 3600,
)
