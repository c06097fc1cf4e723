translations = i18n.gettext('daldos',
  preset: 'glib',
  args: ['--add-comments=Translators', '--flag=dal_fail:2:c-format'],
  data_dirs: '../data',
)
