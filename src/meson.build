configure_file(
  output: 'config.h',
  configuration: {
    'DAL_APP_ID': '"@0@"'.format(app_id),
    'DAL_VERSION': '"@0@"'.format(meson.project_version()),
    'DAL_DATADIR': '"@0@"'.format(get_option('prefix') / get_option('datadir')),
    'DAL_LOCALEDIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
    'GETTEXT_PACKAGE': '"daldos"',
  },
)
src_inc = include_directories('.')

list_sources = find_program('../build-aux/list-sources')
engine_sources = files(run_command(list_sources, 'core', 'games', 'analysis', 'content', check: true).stdout().split())
model_sources = files(run_command(list_sources, 'model', 'scene', 'paint', check: true).stdout().split())
ui_sources = files(run_command(list_sources, 'widgets', 'pages', 'app', check: true).stdout().split())
cli_sources = files(run_command(list_sources, 'cli', check: true).stdout().split())

engine_dep = declare_dependency(
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
  link_with: static_library('engine', engine_sources,
    include_directories: src_inc,
    dependencies: [glib_dep, math_dep],
    override_options: ['optimization=3'],
  ),
)

model_deps = [engine_dep, gio_dep, pangocairo_dep, rsvg_dep]
model_dep = declare_dependency(
  dependencies: model_deps,
  link_with: static_library('model', model_sources, dependencies: model_deps),
)

foreach bundle : run_command('find', '.', '-name', '*.gresource.xml', check: true).stdout().split()
  name = fs.name(bundle).split('.')[0]
  ui_sources += gnome.compile_resources(name + '-resources', bundle,
    source_dir: fs.parent(bundle),
    c_name: 'dal_' + name.underscorify(),
  )
endforeach

# Linked whole, since nothing refers to the resources by name.
ui_deps = [model_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  dependencies: ui_deps,
  link_whole: static_library('ui', ui_sources, dependencies: ui_deps),
)

cli = executable('daldos-cli', 'cli/main.c', cli_sources, dependencies: engine_dep, install: true)
if fs.exists('app/main.c')
  app = executable('daldos', 'app/main.c', dependencies: ui_dep, install: true)
endif
