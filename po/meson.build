foreach language : ['da', 'nb']
  custom_target(language + '.mo',
    output: language + '.stamp',
    build_by_default: true,
    input: run_command('find', '.', '-name', language + '.po', check: true).stdout().split(),
    command: ['sh', '-c', 'mkdir -p "$1" && folder=$1 && shift && msgcat --use-first "$@" | msgfmt -o "$folder/daldos.mo" - && touch "$0"',
              '@OUTPUT@', meson.current_build_dir() / language / 'LC_MESSAGES', '@INPUT@'],
  )
endforeach
