/* Whole turns on bitboards: the fast path, for players and statistics. */
#pragma once

#include "games/daldos/daldos-steps.h"

/* Each of 16 pegs takes the sum, or one die while any peg takes the other. */
enum {
  DALDOS_MAX_TURNS = DAL_TURN_LIST_ROOM
};

/* Values of `first_dice`, beside DALDOS_BOTH_DICE. */
enum {
  DALDOS_FIRST_DIE = 1,
  DALDOS_SECOND_DIE = 2,
};

/* Holes and board are in the mover's view. */
typedef struct {
  DaldosBoard board;
  guint8 from[2];
  guint8 to[2];
  guint8 first_dice; /* the dice that the first step spends; a second step spends the rest */
  guint8 n_steps;
} DaldosTurn;

/* Lists one turn for each distinct result, and returns their number: at least 1, the pass. */
guint daldos_generate(const DaldosRules *rules, DaldosBoard board, guint one, guint other,
                      DaldosTurn turns[DALDOS_MAX_TURNS]);

/* Writes a turn from `position` in the terms that all games share. */
static inline void daldos_turn_publish(const DaldosRules *rules, const DalPosition *position,
                                       DalThrow throw, const DaldosTurn *turn, DalTurn *out)
{
  const DalSide side = position->side;
  const guint64 captured = daldos_board_of(position).enemy & ~turn->board.enemy;
  const gboolean again = daldos_throws_again(rules, throw.dice[0], throw.dice[1]);
  const DaldosBoard next = again ? turn->board : daldos_board_flip(rules, turn->board);

  /* As daldos_position_after(), but field by field: a copy through the stack stalls the processor.
   */
  memset(out, 0, sizeof *out);
  out->result.board[0] = next.own;
  out->result.board[1] = next.enemy;
  out->result.board[2] = next.asleep;
  out->result.side = again ? side : dal_side_other(side);
  out->result.phase = daldos_has_lost(rules, turn->board.enemy) ? DAL_PHASE_OVER : DAL_PHASE_THROW;
  out->captured = side == DAL_SIDE_LIGHT ? captured : daldos_flip(rules, captured);
  out->n_steps = turn->n_steps;
  out->n_captured = (captured != 0) + ((captured & (captured - 1)) != 0);
  for (guint i = 0; i < turn->n_steps; i++)
    out->steps[i] = (DalStep){
        .from = daldos_view(rules, side, turn->from[i]),
        .to = daldos_view(rules, side, turn->to[i]),
        .dice = i == 0 ? turn->first_dice : DALDOS_BOTH_DICE ^ turn->first_dice,
    };
}

/* DalGame.list_turns */
void daldos_list_turns(const DalRules *rules, const DalPosition *position, DalThrow throw,
                       DalTurnList *list);
