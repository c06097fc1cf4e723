# The weights are committed. `train` in this folder makes them anew.
install_data(
  'jaeren.network',
  'modern.network',
  'open.network',
  'ostergaard-gaston.network',
  'thisted.network',
  install_dir: pkgdatadir / 'networks',
)
