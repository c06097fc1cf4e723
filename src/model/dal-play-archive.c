#include "model/dal-play-archive.h"

#include "games/dal-record-file.h"
#include "model/dal-play-setup.h"
#include "model/dal-store.h"

enum {
  FORMAT_VERSION = 1,
  ID_LENGTH = 16,
};

/* Two stores, since the first is written at every move and the second only grows. */
static DalStore *current_store(void)
{
  return dal_store_get("game", FORMAT_VERSION);
}

static DalStore *finished_store(void)
{
  return dal_store_get("finished-games", FORMAT_VERSION);
}

static void keep(const char *key, const DalRecord *record)
{
  g_autofree char *text = record ? dal_record_format(record) : NULL;
  g_autofree char *kept = dal_store_get_string(current_store(), "current", key, NULL);

  if (g_strcmp0(text, kept) == 0)
    return;
  dal_store_set_string(current_store(), "current", key, text);
  dal_store_save(current_store());
}

void dal_play_archive_keep_current(const DalRecord *record)
{
  keep("record", record);
}

void dal_play_archive_keep_undone(const DalRecord *undone)
{
  keep("undone", undone);
}

DalRecord *dal_play_archive_load_undone(void)
{
  g_autofree char *text = dal_store_get_string(current_store(), "current", "undone", NULL);
  return text ? dal_record_parse(text, -1, NULL) : NULL;
}

DalRecord *dal_play_archive_load_current(void)
{
  g_autofree char *text = dal_store_get_string(current_store(), "current", "record", NULL);
  g_autoptr(GError) error = NULL;
  DalRecord *record = text ? dal_record_parse(text, -1, &error) : NULL;

  if (error)
    dal_store_keep_aside(current_store(), error->message);
  return record;
}

void dal_play_archive_add(const DalRecord *record)
{
  DalStore *store = finished_store();
  const DalResult result = dal_record_result(record);
  g_autofree char *text = dal_record_format(record);
  g_autofree char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

  id[ID_LENGTH] = '\0';
  dal_store_set_string(store, id, "record", text);
  dal_store_set_int(store, id, "ending", result.ending);
  dal_store_set_int(store, id, "winner", result.winner);
  dal_store_set_int(store, id, "throws", dal_record_count_turns(record));
  dal_store_save(store);
}

void dal_play_archive_remove(const char *id)
{
  dal_store_remove_group(finished_store(), id);
  dal_store_save(finished_store());
}

DalRecord *dal_play_archive_load(const char *id, GError **error)
{
  g_autofree char *text = dal_store_get_string(finished_store(), id, "record", "");
  return dal_record_parse(text, -1, error);
}

static void finished_game_free(gpointer data)
{
  DalFinishedGame *game = data;
  g_free(game->id);
  dal_record_free(game->head);
  g_free(game);
}

/* NULL for a game that this release cannot read, which stays in the store for one that can. */
static DalFinishedGame *read_finished_game(DalStore *store, const char *id)
{
  g_autofree char *text = dal_store_get_string(store, id, "record", "");
  const gint64 ending = dal_store_get_int(store, id, "ending", -1);
  const gint64 winner = dal_store_get_int(store, id, "winner", -1);
  const gint64 throws = dal_store_get_int(store, id, "throws", 0);
  const char *gap = strstr(text, "\n\n");

  if (ending <= DAL_ENDING_NONE || ending > DAL_ENDING_DRAWN || winner < 0 ||
      winner > DAL_SIDE_NONE)
    return NULL;
  DalRecord *head = dal_record_parse(text, gap ? gap - text : -1, NULL);
  if (!head)
    return NULL;
  DalFinishedGame *game = g_new(DalFinishedGame, 1);
  *game = (DalFinishedGame){
      g_strdup(id), head, {(DalEnding)ending, (DalSide)winner}, CLAMP(throws, 0, G_MAXUINT16)};
  return game;
}

GPtrArray *dal_play_archive_list(void)
{
  g_auto(GStrv) ids = dal_store_list_groups(finished_store());
  GPtrArray *games = g_ptr_array_new_with_free_func(finished_game_free);

  for (guint i = g_strv_length(ids); i-- > 0;) {
    DalFinishedGame *game = read_finished_game(finished_store(), ids[i]);
    if (game)
      g_ptr_array_add(games, game);
  }
  return games;
}

static DalScore *find_score(GArray *scores, const DalGame *game, const char *computer)
{
  for (guint i = 0; i < scores->len; i++) {
    DalScore *score = &g_array_index(scores, DalScore, i);
    if (score->game == game && g_strcmp0(score->computer, computer) == 0)
      return score;
  }
  const DalScore score = {game, computer};
  g_array_append_val(scores, score);
  return &g_array_index(scores, DalScore, scores->len - 1);
}

GArray *dal_play_archive_score(const GPtrArray *games)
{
  GArray *scores = g_array_new(FALSE, FALSE, sizeof(DalScore));

  for (guint i = 0; i < games->len; i++) {
    const DalFinishedGame *game = games->pdata[i];
    const DalSide side =
        dal_play_find_viewer(game->head) == DAL_SIDE_DARK ? DAL_SIDE_DARK : DAL_SIDE_LIGHT;
    if (game->head->seats[side].computer)
      continue;

    DalScore *score = find_score(scores, game->head->rules.game,
                                 game->head->seats[dal_side_other(side)].computer);
    score->games++;
    score->wins += game->result.winner == side;
    score->draws += game->result.ending == DAL_ENDING_DRAWN;
    score->throws += game->throws;
  }
  return scores;
}
