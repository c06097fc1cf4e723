/* Hands the target that DALDOS_FUZZ names to libFuzzer, and puts its seeds in the folder `corpus`.
 */
#include "fuzz-targets.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static const FuzzTarget *target;

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
  g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < FUZZ_N_TARGETS; i++)
    if (g_strcmp0(fuzz_targets[i].name, g_getenv("DALDOS_FUZZ")) == 0)
      target = &fuzz_targets[i];
  g_assert_nonnull(target);
  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

  target->add_seeds(seeds);
  for (guint i = 0; i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf("corpus/seed-%u", i);
    g_assert_true(g_file_set_contents(path, seeds->pdata[i], -1, NULL));
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
  target->run(text->str, text->len);
  return 0;
}
