/* Names the rule behind a step that sahkku_list_steps() does not offer. */
#include "games/sahkku/sahkku-steps.h"

#include <glib/gi18n.h>

/* From KING_LINE on, a later reason means that the step came closer to being legal. */
typedef enum {
  GAME_OVER,
  THROW_FIRST,
  EMPTY_POINT,
  ENEMY_PIECE,
  NOT_ENTERED,
  KING_NOT_YOURS,
  BLANKS,
  KING_LINE,
  WRONG_WAY,
  WRONG_DISTANCE,
  NO_SUM,
  NEEDS_X,
  NOT_FOREMOST,
  ON_SLEEPER,
  MUST_WAKE,
  ALL_DICE,
} Reason;

static const DalReason reasons[] = {
    [GAME_OVER] = {"game-over", N_("The game is over.")},
    [THROW_FIRST] = {"throw-first", N_("Throw the dice first.")},
    [EMPTY_POINT] = {"empty-hole", N_("That point is empty, so choose one of your pieces.")},
    [ENEMY_PIECE] = {"enemy-piece", N_("That piece belongs to the other side.")},
    /* Translators: X is the mark on a sáhkku die that counts one. */
    [NOT_ENTERED] = {"not-entered", N_("You need three X before any of your soldiers can move.")},
    [KING_NOT_YOURS] = {"king-not-yours",
                        N_("The king is not yours. Land a soldier on his point to win him.")},
    [BLANKS] = {"blanks", N_("A blank is no step."), .rule = N_("A blank is no step.")},
    [KING_LINE] = {"king-line", N_("The king moves in a straight line, along or across the rows.")},
    [WRONG_WAY] = {"wrong-way", N_("Soldiers only move forwards along their route.")},
    [WRONG_DISTANCE] = {"wrong-distance", N_("None of the dice takes that piece to that point.")},
    [NO_SUM] = {"no-sum", N_("Each die is a step of its own, so play them one at a time.")},
    [NEEDS_X] = {"needs-x", N_("That soldier is asleep, and wakes only by one step with an X."),
                 .rule = N_("A sleeping soldier needs an X to wake.")},
    [NOT_FOREMOST] = {"not-foremost", N_("Only the foremost sleeper has room to wake.")},
    [ON_SLEEPER] = {"on-sleeper", N_("Nothing may land on a sleeping soldier."),
                    .rule = N_("Nothing may land on a sleeping soldier.")},
    [MUST_WAKE] = {"must-wake",
                   N_("The other side has no sleepers left, so your X must wake a soldier.")},
    [ALL_DICE] = {"all-dice",
                  N_("That would leave a die unused, and you must play as many dice as you can.")},
};

typedef struct {
  Reason reason;
  DalHole culprit;
} Verdict;

static Verdict closer(Verdict one, Verdict other)
{
  return other.reason > one.reason ? other : one;
}

static DalHoleSet reach(const DalPiece *piece, guint distance)
{
  if (piece->kind == SAHKKU_KIND_KING)
    return sahkku_king_reach(piece->hole, distance);
  const guint place = sahkku_place_of(piece->side, piece->hole, piece->kind);
  return dal_hole_set(sahkku_hole_at(piece->side, sahkku_place_ahead(place, distance)));
}

static DalHole foremost_sleeper(const SahkkuBoard *board, DalSide side)
{
  return sahkku_hole_at(side, board->n_asleep[side] - 1);
}

static Verdict judge_landing(const SahkkuBoard *board, const DalPiece *piece, guint die, DalHole to)
{
  if (piece->asleep && die != SAHKKU_X)
    return (Verdict){NEEDS_X, piece->hole};
  if (sahkku_board_sleepers(board) & dal_hole_set(to))
    return piece->asleep ? (Verdict){NOT_FOREMOST, foremost_sleeper(board, piece->side)}
                         : (Verdict){ON_SLEEPER, to};
  if (!piece->asleep && die == SAHKKU_X && sahkku_board_must_wake(board, piece->side))
    return (Verdict){MUST_WAKE, foremost_sleeper(board, piece->side)};
  return (Verdict){ALL_DICE, to};
}

/* No single die leads to `to`. `sums` has a bit for each total that the dice can make. */
static Verdict judge_direction(const DalPiece *piece, guint sums, DalHole to)
{
  if (to == DAL_NO_HOLE)
    return (Verdict){BLANKS, piece->hole};
  for (guint distance = 1; distance < SAHKKU_ROW_LENGTH; distance++)
    if (reach(piece, distance) & dal_hole_set(to))
      return (Verdict){sums >> distance & 1 ? NO_SUM : WRONG_DISTANCE, to};
  return (Verdict){piece->kind == SAHKKU_KIND_KING ? KING_LINE : WRONG_WAY, to};
}

static Verdict judge_piece(const DalPosition *position, const DalPiece *piece, DalHole to)
{
  const SahkkuBoard board = sahkku_board_of(position);
  Verdict best = {BLANKS, piece->hole};
  guint sums = 1;

  for (guint i = 0; i < SAHKKU_N_DICE; i++) {
    const guint die = position->throw.dice[i];
    if (!(position->unused >> i & 1) || die == SAHKKU_BLANK)
      continue;
    sums |= sums << die;
    DalHoleSet landings = reach(piece, die) & (to == DAL_NO_HOLE ? G_MAXUINT64 : dal_hole_set(to));
    while (landings)
      best = closer(best, judge_landing(&board, piece, die, dal_hole_set_pop(&landings)));
  }
  return closer(best, judge_direction(piece, sums, to));
}

static gboolean shows_three_x(DalThrow throw)
{
  return throw.dice[0] == SAHKKU_X && throw.dice[1] == SAHKKU_X && throw.dice[2] == SAHKKU_X;
}

static Verdict judge(const DalRules *rules, const DalPosition *position, DalHole from, DalHole to)
{
  if (position->phase != DAL_PHASE_MOVE)
    return (Verdict){position->phase == DAL_PHASE_OVER ? GAME_OVER : THROW_FIRST, from};

  const SahkkuBoard board = sahkku_board_of(position);
  DalPiece pieces[DAL_MAX_PIECES];
  const guint count = rules->game->list_pieces(rules, position, pieces);
  Verdict best = {EMPTY_POINT, from};

  for (guint i = 0; i < count; i++) {
    if (pieces[i].hole != from)
      continue;
    if (pieces[i].side != position->side)
      best = closer(
          best, (Verdict){pieces[i].kind == SAHKKU_KIND_KING ? KING_NOT_YOURS : ENEMY_PIECE, from});
    else if (!sahkku_board_has_entered(&board, position->side) && !shows_three_x(position->throw))
      return (Verdict){NOT_ENTERED, from};
    else
      best = closer(best, judge_piece(position, &pieces[i], to));
  }
  return best;
}

DalRefusal sahkku_refuse(const DalRules *rules, const DalPosition *position, DalHole from,
                         DalHole to)
{
  const Verdict verdict = judge(rules, position, from, to);
  return (DalRefusal){&reasons[verdict.reason], verdict.culprit};
}
