install_subdir('.', install_dir: pkgdatadir / 'lessons', exclude_files: 'meson.build', strip_directory: true)
