/* Whole turns on bitboards: the fast path, for players and statistics. */
#pragma once

#include "games/daldos/daldos-board.h"

/* Each of 16 pegs takes the sum, or one die while any peg takes the other. */
enum {
  DALDOS_MAX_TURNS = DAL_TURN_LIST_ROOM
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

/* DalGame.list_turns */
void daldos_list_turns(const DalRules *rules, const DalPosition *position, DalThrow throw,
                       DalTurnList *list);
