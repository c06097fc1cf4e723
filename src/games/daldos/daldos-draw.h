/* Random play without listing the turns. */
#pragma once

#include "games/daldos/daldos-turns.h"

/* One of the distinct results of a throw, each as likely as the next. */
void daldos_draw_turn(const DalRules *rules, const DalPosition *position, DalThrow throw,
                      DalRandom *random, DalTurn *turn);
