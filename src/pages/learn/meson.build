ui_sources += files(
  'dal-course-map.c',
  'dal-learn-page.c',
  'dal-learner-button.c',
  'dal-lesson-end.c',
  'dal-lesson-parts.c',
  'dal-lesson-view.c',
  'dal-task-pictures.c',
  'dal-task-view.c',
)

ui_sources += gnome.compile_resources('learn-resources', 'learn.gresource.xml',
  c_name: 'dal_learn',
)
