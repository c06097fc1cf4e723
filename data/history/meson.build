install_subdir('.', install_dir: pkgdatadir / 'history', strip_directory: true, exclude_files: 'meson.build')
