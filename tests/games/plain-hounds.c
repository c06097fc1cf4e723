/* Hounds and Jackals as the rules tell it, with each piece walked one hole at a time. */
#include "game-test.h"

#include <stdlib.h>

enum {
  OFF = 99,
  STUCK = -1,
};

typedef struct {
  int places[2][5];
  int side;
  int last;
  gboolean five_lines;
  gboolean quick;
} State;

/* Whether any piece stands where the mover's route has this place. */
static gboolean is_taken(const State *state, int place)
{
  const int same_for_enemy = place > 30 ? place - 30 : place + 30;

  for (int i = 0; i < 5 && place % 30 != 0; i++)
    if (state->places[state->side][i] == place ||
        state->places[1 - state->side][i] == same_for_enemy)
      return TRUE;
  return FALSE;
}

static int follow_line(const State *state, int place)
{
  static const int two[][2] = {{6, 20}, {8, 10}, {0, 0}};
  static const int five[][2] = {{4, 14}, {6, 20}, {5, 2}, {8, 3}, {17, 7}, {0, 0}};

  for (const int(*line)[2] = state->five_lines ? five : two; (*line)[0]; line++)
    if (place == (*line)[0] || place == (*line)[0] + 30)
      return place + (*line)[1] - (*line)[0];
  return place;
}

static int move_piece(const State *state, int place, int score)
{
  if (place == OFF || (place == 0 && score != 1))
    return STUCK;
  if (place == state->last) {
    for (int i = 0; i < 5; i++)
      if (state->places[state->side][i] == 0)
        return STUCK;
    return score == 5 ? OFF : STUCK;
  }
  for (int left = score; left > 0; left--) {
    const int hole = ++place % 30;
    const gboolean marked = hole == 10 || hole == 15 || hole == 20 || hole == 25;
    if (place > state->last || (is_taken(state, place) && (marked || left == 1)))
      return STUCK;
  }
  place = follow_line(state, place);
  if (is_taken(state, place))
    return STUCK;
  return state->quick && place == state->last ? OFF : place;
}

static int compare_places(const void *one, const void *other)
{
  return *(const int *)one - *(const int *)other;
}

static char *write_state(State state, gboolean again)
{
  GString *text = g_string_new(NULL);

  for (int side = 0; side < 2; side++) {
    qsort(state.places[side], 5, sizeof(int), compare_places);
    for (int i = 0; i < 5; i++) {
      g_string_append_printf(text, state.places[side][i] == OFF ? "off" : "%d",
                             state.places[side][i]);
      g_string_append_c(text, ",,,,/,,,,:"[5 * side + i]);
    }
  }
  g_string_append_c(text, "ld"[again ? state.side : 1 - state.side]);
  return g_string_free(text, FALSE);
}

GHashTable *plain_hounds_results(const DalRules *rules, const char *position, const char *throw)
{
  g_auto(GStrv) items = g_strsplit_set(position, ",/:", -1);
  State state = {.side = items[10][0] == 'd',
                 .last = dal_rules_get(rules, "wrap") ? 60 : 30,
                 .five_lines = dal_rules_get(rules, "five-lines") != 0,
                 .quick = dal_rules_get(rules, "quick") != 0};
  for (int i = 0; i < 10; i++)
    state.places[i / 5][i % 5] =
        items[i][0] == 'o' ? OFF : (int)g_ascii_strtoll(items[i], NULL, 10);

  int score = 0;
  for (int i = 0; i < 4; i++)
    score += throw[i] == '1';
  score = score ? score : 5;

  GHashTable *results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const gboolean by_score = dal_rules_get(rules, "one-or-five") != 0;
  const gboolean lucky = by_score && (score == 1 || score == 5);
  for (int i = 0; i < 5; i++) {
    const int place = state.places[state.side][i];
    State after = state;
    after.places[state.side][i] = move_piece(&state, place, score);
    if (after.places[state.side][i] != STUCK)
      g_hash_table_add(results, write_state(after, by_score ? lucky : place == 0));
  }
  if (g_hash_table_size(results) == 0)
    g_hash_table_add(results, write_state(state, lucky));
  return results;
}
