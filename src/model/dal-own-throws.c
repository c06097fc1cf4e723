#include "model/dal-own-throws.h"

#include "analysis/dal-odds-trials.h"
#include "model/dal-store.h"

#include <glib/gi18n.h>

enum {
  FORMAT_VERSION = 1
};

static DalStore *get_store(void)
{
  return dal_store_get("throws", FORMAT_VERSION);
}

GByteArray *dal_own_throws_load(const DalGame *game)
{
  g_autofree char *text = dal_store_get_string(get_store(), game->id, "throws", "");
  GByteArray *run = g_byte_array_new();

  if (!dal_trials_unpack(run, &game->dice, text)) {
    dal_store_keep_aside(get_store(), _("Some of the throws in it cannot be read."));
    dal_own_throws_save(game, run);
  }
  return run;
}

void dal_own_throws_save(const DalGame *game, const GByteArray *run)
{
  g_autofree char *text = dal_trials_pack(run, &game->dice);

  dal_store_set_string(get_store(), game->id, "throws", run->len > 0 ? text : NULL);
  dal_store_save(get_store());
}
