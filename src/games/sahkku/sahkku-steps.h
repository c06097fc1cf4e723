/* A sáhkku turn, one step at a time or all at once. */
#pragma once

#include "games/sahkku/sahkku-board.h"

/* The dice among `unused` that are worth trying: no blank, and only the first of each value. */
guint sahkku_distinct_dice(DalThrow throw, guint unused);

void sahkku_begin_turn(const DalRules *rules, DalPosition *position, DalThrow throw,
                       DalEvents *events);
guint sahkku_list_steps(const DalRules *rules, const DalPosition *position,
                        DalStep steps[DAL_MAX_STEPS]);
void sahkku_apply(const DalRules *rules, DalPosition *position, DalStep step, DalEvents *events);
DalRefusal sahkku_refuse(const DalRules *rules, const DalPosition *position, DalHole from,
                         DalHole to);
void sahkku_list_turns(const DalRules *rules, const DalPosition *position, DalThrow throw,
                       DalTurnList *list);
