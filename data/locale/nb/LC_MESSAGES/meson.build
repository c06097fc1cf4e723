# Kept out of the system's locale folder, where it would clash with libadwaita's own.
custom_target('libadwaita-nb',
  input: meson.project_source_root() / 'po/libadwaita/nb.po',
  output: 'libadwaita.mo',
  command: [find_program('msgfmt'), '--check-format', '-o', '@OUTPUT@', '@INPUT@'],
  install: true,
  install_dir: pkgdatadir / 'locale/nb/LC_MESSAGES',
)
