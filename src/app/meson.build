ui_sources += files(
  'dal-about.c',
  'dal-application.c',
  'dal-kiosk.c',
  'dal-language.c',
  'dal-places.c',
  'dal-shortcuts.c',
  'dal-styles.c',
  'dal-toast.c',
  'dal-window.c',
  'help/dal-help-window.c',
  'help/dal-help.c',
)

ui_sources += gnome.compile_resources('app-resources', 'app.gresource.xml',
  c_name: 'dal_app',
)
