install_data('coast.txt', install_dir: pkgdatadir / 'map')
