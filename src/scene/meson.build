model_sources += files(
  'dal-danger.c',
  'dal-odds-scene.c',
  'dal-reel-scene.c',
  'dal-scene-words.c',
  'dal-scene.c',
)
