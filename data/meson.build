foreach folder : ['art', 'endgames', 'history', 'icons', 'lessons', 'map', 'networks', 'sounds']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
