test('store', executable('test-store', 'test-store.c', dependencies: model_test_dep),
  env: test_env,
  suite: 'app',
  timeout: 300,
)

test('window', headless,
  args: executable('test-window', 'test-window.c', dependencies: window_test_dep),
  env: test_env,
  suite: 'app',
  timeout: 600,
)

# Leaks are left to the other tests: the monkey opens GTK's file chooser, whose search for cloud
# providers leaks with too short a stack to suppress.
test('monkey', headless,
  args: [
    'env', 'ASAN_OPTIONS=detect_leaks=0',
    executable('test-monkey', 'test-monkey.c', dependencies: window_test_dep),
  ],
  env: test_env,
  suite: 'app',
  timeout: 1800,
)

foreach scenario : ['pointer', 'keyboard', 'screen_reader', 'names', 'kiosk', 'tour']
  test('end-to-end-' + scenario, find_program('env'),
    args: ['DALDOS_A11Y=atspi', headless.full_path(), python.full_path(), '-B', files('end_to_end.py'), app, scenario],
    env: test_env,
    suite: 'end-to-end',
    timeout: 1200,
  )
endforeach

# The validators are looked for when the tests run, so that a build for playing does not need them.
validators = {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', 'validate', '--no-net', metainfo_file],
  'mime-type': [files('validate-mime'), mime_file],
  'help': ['yelp-check', 'validate', meson.project_source_root() / 'help/C'],
  'help-links': ['yelp-check', 'links', meson.project_source_root() / 'help/C'],
  'help-media': ['yelp-check', 'media', meson.project_source_root() / 'help/C'],
}
foreach name, command : validators
  test('validate-' + name, find_program('env'), args: command, suite: 'data', timeout: 120)
endforeach

benchmark('start', headless,
  args: [python.full_path(), files('benchmark_start.py'), app],
  suite: 'app',
  timeout: 300,
)
