ui_sources += files(
  'dal-claim.c',
  'dal-exhibit-board.c',
  'dal-exhibit-die.c',
  'dal-history-article.c',
  'dal-history-atlas.c',
  'dal-history-blocks.c',
  'dal-history-contents.c',
  'dal-history-finds.c',
  'dal-history-glossary.c',
  'dal-history-page.c',
  'dal-history-parts.c',
  'dal-history-sheet.c',
)

ui_sources += gnome.compile_resources('history-resources', 'history.gresource.xml',
  c_name: 'dal_history',
)
