/* Sáhkku as the rules tell it: each soldier has a row, a point and a heading, and is walked one
 * point at a time. It does not assume that sleepers wake in order. */
#include "game-test.h"

typedef struct {
  int side; /* -1 once captured */
  int row;  /* 0 is a, 1 m and 2 b */
  int point;
  gboolean asleep;
  gboolean homeward;
} Piece;

typedef struct {
  Piece soldiers[30];
  int count;
  Piece king; /* side 2 is no one's */
  int side;
} State;

typedef struct {
  GHashTable *results;
  int most_dice;
} Harvest;

static void walk(Piece *piece)
{
  const int home = piece->side == 0 ? 0 : 2;
  const int outer_way = piece->side == 0 ? 1 : -1;
  const int point = piece->point + (piece->row == 1 ? -outer_way : outer_way);

  if (point >= 1 && point <= 15) {
    piece->point = point;
  } else if (piece->row == 1) {
    piece->row = piece->homeward ? home : 2 - home;
    piece->homeward = FALSE;
  } else {
    piece->homeward = piece->row != home;
    piece->row = 1;
  }
}

static gboolean meet(const Piece *one, const Piece *other)
{
  return one->side >= 0 && other->side >= 0 && one->row == other->row && one->point == other->point;
}

static int count_soldiers(const State *state, int side, gboolean only_asleep)
{
  int count = 0;
  for (int i = 0; i < state->count; i++)
    count += state->soldiers[i].side == side && (state->soldiers[i].asleep || !only_asleep);
  return count;
}

static Piece read_piece(const char *text, int side)
{
  const int row = text[0] == 'a' ? 0 : 1 + (text[0] == 'b');
  return (Piece){side, row, (int)g_ascii_strtoll(text + 1, NULL, 10), FALSE, !!strchr(text, 'h')};
}

static State read_state(char **parts)
{
  State state = {.side = parts[3][0] == 'd'};

  for (int side = 0; side < 2; side++) {
    g_auto(GStrv) items = g_strsplit(parts[side], ",", -1);
    for (int i = 0; i < g_ascii_strtoll(items[0], NULL, 10); i++)
      state.soldiers[state.count++] = (Piece){side, 2 * side, side ? 15 - i : 1 + i, TRUE};
    for (int i = 1; items[i]; i++)
      state.soldiers[state.count++] = read_piece(items[i], side);
  }
  state.king = read_piece(parts[2], strchr(parts[2], 'l') ? 0 : 1 + !strchr(parts[2], 'd'));
  return state;
}

static char *write_state(const State *state, int side, const char *ending)
{
  static const char *const owners[] = {"l", "d", ""};
  GString *text = g_string_new(NULL);

  for (int owner = 0; owner < 2; owner++) {
    g_string_append_printf(text, "%d", count_soldiers(state, owner, TRUE));
    Piece walker = {owner, 2 * owner, owner ? 15 : 1};
    for (int place = 0; place < 60; place++, walk(&walker)) {
      for (int i = 0; i < state->count; i++) {
        const Piece *piece = &state->soldiers[i];
        if (piece->side == owner && !piece->asleep && meet(piece, &walker) &&
            piece->homeward == walker.homeward)
          g_string_append_printf(text, ",%c%d%s", "amb"[piece->row], piece -> point,
                                 piece -> homeward ? "h" : "");
      }
    }
    g_string_append_c(text, '/');
  }
  g_string_append_printf(text, "%c%d%s:%s%s", "amb"[state->king.row], state -> king.point,
                         owners[state->king.side], owners[side], ending);
  return g_string_free(text, FALSE);
}

static gboolean land(State *state, const Piece *piece)
{
  if (piece->row < 0 || piece->row > 2 || piece->point < 1 || piece->point > 15)
    return FALSE;
  for (int i = 0; i < state->count; i++) {
    Piece *other = &state->soldiers[i];
    if (meet(piece, other) && other->asleep)
      return FALSE;
    if (meet(piece, other) && other->side != piece->side)
      other->side = -1;
  }
  if (meet(piece, &state->king))
    state->king.side = piece->side;
  return TRUE;
}

static int try_soldiers(const State *state, int die, gboolean asleep, State *next)
{
  int count = 0;

  for (int i = 0; i < state->count; i++) {
    if (state->soldiers[i].side != state->side || state->soldiers[i].asleep != asleep)
      continue;
    next[count] = *state;
    Piece *piece = &next[count].soldiers[i];
    piece->asleep = FALSE;
    for (int step = 0; step < die; step++)
      walk(piece);
    count += land(&next[count], piece);
  }
  return count;
}

static int try_die(const State *state, int die, State *next)
{
  static const int ways[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
  int count = die == 1 ? try_soldiers(state, die, TRUE, next) : 0;

  if (count > 0 && count_soldiers(state, 1 - state->side, TRUE) == 0)
    return count;
  count += try_soldiers(state, die, FALSE, next + count);
  for (int way = 0; way < 4 && state->king.side == state->side; way++) {
    next[count] = *state;
    next[count].king.row += die * ways[way][0];
    next[count].king.point += die * ways[way][1];
    count += land(&next[count], &next[count].king);
  }
  return count;
}

static void play(const State *state, const int dice[3], int played, Harvest *harvest)
{
  const gboolean won = count_soldiers(state, 1 - state->side, FALSE) == 0;
  gboolean moved = FALSE;

  for (int i = 0; i < 3 && !won; i++) {
    int rest[3] = {dice[0], dice[1], dice[2]};
    State next[20];
    const int count = dice[i] ? try_die(state, dice[i], next) : 0;
    rest[i] = 0;
    for (int j = 0; j < count; j++)
      play(&next[j], rest, played + 1, harvest);
    moved |= count > 0;
  }
  for (int i = 0; i < 3 && won; i++)
    played += dice[i] != 0;
  if (moved || played < harvest->most_dice)
    return;
  if (played > harvest->most_dice)
    g_hash_table_remove_all(harvest->results);
  harvest->most_dice = played;
  g_hash_table_add(harvest->results, write_state(state, 1 - state->side, ""));
}

GHashTable *plain_sahkku_results(const char *position, const char *throw)
{
  g_auto(GStrv) parts = g_strsplit_set(position, "/:", -1);
  const State state = read_state(parts);
  const int number = parts[3][1] ? parts[3][1] - '0' : 1;
  const int aside = number > 1 ? (int)strlen(parts[3]) - 2 : 0;
  Harvest harvest = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), 0};
  int dice[3];
  int xs = 0;

  for (int i = 0; i < 3; i++) {
    dice[i] = i < aside || throw[i] == 'X' ? 1 : throw[i] - '0';
    xs += dice[i] == 1;
  }
  if (count_soldiers(&state, state.side, TRUE) < 15 || xs == 3) {
    play(&state, dice, 0, &harvest);
  } else if (number == 3) {
    g_hash_table_add(harvest.results, write_state(&state, 1 - state.side, ""));
  } else {
    g_autofree char *ending = g_strdup_printf("%d%.*s", number + 1, xs, "XX");
    g_hash_table_add(harvest.results, write_state(&state, state.side, ending));
  }
  return harvest.results;
}
