foreach name : ['exhibition', 'history-faults', 'search']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [model_test_dep, rsvg_dep]),
    env: test_env,
    suite: 'history',
    timeout: 300,
  )
endforeach

foreach name : ['history-window', 'history-map']
  test(name, headless,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: window_test_dep),
    env: test_env,
    suite: 'history',
    timeout: 600,
  )
endforeach
