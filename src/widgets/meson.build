ui_sources += files(
  'dal-board-drag.c',
  'dal-board-layers.c',
  'dal-board.c',
  'dal-cell.c',
  'dal-chart-view.c',
  'dal-clock.c',
  'dal-dialog.c',
  'dal-dice-view.c',
  'dal-files.c',
  'dal-illustration.c',
  'dal-map-names.c',
  'dal-map-roam.c',
  'dal-map.c',
  'dal-rules-picker.c',
  'dal-sound.c',
  'dal-split.c',
  'dal-status.c',
  'dal-table-input.c',
  'dal-table-layout.c',
  'dal-table-queue.c',
  'dal-table.c',
  'dal-text-pane.c',
  'dal-texture.c',
  'dal-throw-grid.c',
  'dal-timeline.c',
  'dal-widget.c',
  'dal-wood-job.c',
  'dal-wrap-box.c',
)

subdir('icons')

ui_sources += gnome.compile_resources('board-resources', 'board.gresource.xml',
  c_name: 'dal_board',
)

ui_sources += gnome.compile_resources('chart-resources', 'chart.gresource.xml',
  c_name: 'dal_chart',
)
