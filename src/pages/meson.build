ui_sources += files(
  'dal-link.c',
  'dal-place.c',
  'dal-shell.c',
)

subdir('history')
subdir('learn')
subdir('odds')
subdir('play')
subdir('variants')
