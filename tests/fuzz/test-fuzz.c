/* A quick seeded run of the fuzz targets. build-aux/fuzz does long, coverage-guided ones. */
#include "fuzz-targets.h"

#include "core/dal-random.h"

#include <string.h>

enum {
  BYTES_PER_TARGET = 3 << 20,
  MAX_RUNS = 20000
};

static void mutate(GString *text, const GPtrArray *seeds, DalRandom *random)
{
  const char *other = seeds->pdata[dal_random_below(random, seeds->len)];
  const char *piece = other + dal_random_below(random, strlen(other));
  const guint at = dal_random_below(random, text->len + 1);
  const guint span = 1 + dal_random_below(random, 12);

  switch (dal_random_below(random, 5)) {
  case 0:
    g_string_erase(text, at, MIN(span, text->len - at));
    break;
  case 1:
    g_string_insert_len(text, at, piece, MIN(span, strlen(piece)));
    break;
  case 2:
    g_string_insert_c(text, at, (char)dal_random_below(random, 256));
    break;
  case 3:
    /* Changing a digit or a peg keeps the form, and so gets past the first checks. */
    for (gsize i = at; i < text->len; i++) {
      if (g_ascii_isdigit(text->str[i]) || text->str[i] == '.') {
        text->str[i] = text->str[i] == '.' ? "lLdD"[span % 4] : (char)('0' + span % 10);
        break;
      }
    }
    break;
  default:
    g_string_overwrite_len(text, at, piece, 1);
  }
}

static int compare_text(gconstpointer one, gconstpointer other)
{
  return strcmp(*(char *const *)one, *(char *const *)other);
}

static void test_target(gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func(g_free);
  DalRandom random = dal_random_new(9, 0);
  guint accepted = 0;
  guint runs = 0;

  target->add_seeds(seeds);
  g_ptr_array_sort(seeds, compare_text);
  for (guint i = 0; i < seeds->len; i++)
    g_assert_true(target->run(seeds->pdata[i], strlen(seeds->pdata[i])));

  for (gsize bytes = 0; bytes < BYTES_PER_TARGET && runs < MAX_RUNS; runs++) {
    g_autoptr(GString) text = g_string_new(seeds->pdata[dal_random_below(&random, seeds->len)]);
    for (guint changes = 1 + dal_random_below(&random, 3); changes > 0; changes--)
      mutate(text, seeds, &random);
    accepted += target->run(text->str, text->len);
    bytes += text->len;
  }
  g_assert_cmpuint(accepted, >, 0);
  g_assert_cmpuint(accepted, <, runs);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < FUZZ_N_TARGETS; i++) {
    g_autofree char *path = g_strconcat("/fuzz/", fuzz_targets[i].name, NULL);
    g_test_add_data_func(path, &fuzz_targets[i], test_target);
  }
  return g_test_run();
}
