test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'DALDOS_CLI': cli.full_path(),
})

foreach suite : ['support', 'engine', 'games', 'expert', 'board', 'learn', 'play', 'odds', 'variants', 'history', 'app', 'fuzz']
  if fs.exists(suite / 'meson.build')
    subdir(suite)
  endif
endforeach
