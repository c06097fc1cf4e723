icons = get_option('datadir') / 'icons' / 'hicolor'
install_data(app_id + '.svg', install_dir: icons / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: icons / 'symbolic' / 'apps')
