install_subdir('.', install_dir: pkgdatadir / 'art', strip_directory: true, exclude_files: 'meson.build')
