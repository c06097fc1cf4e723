# Without errno from sqrtf(), the optimiser's loop can be vectorised.
trainer = executable('daldos-train', 'main.c', 'daldos-learner.c', 'daldos-selfplay.c',
  dependencies: engine_dep,
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  override_options: ['optimization=3'],
)

executable('daldos-calibrate', '../calibrate/main.c', dependencies: engine_dep)
