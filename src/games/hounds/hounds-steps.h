/* A turn of Hounds and Jackals, which is one step or a pass. */
#pragma once

#include "games/hounds/hounds-board.h"

HoundsKind hounds_kind_at(const DalRules *rules, guint place);

/* The reverse of hounds_hole_at(), for a hole that the side can reach. */
guint hounds_place_of(const DalRules *rules, DalSide side, DalHole hole, HoundsKind kind);

void hounds_begin_turn(const DalRules *rules, DalPosition *position, DalThrow throw,
                       DalEvents *events);
guint hounds_list_steps(const DalRules *rules, const DalPosition *position,
                        DalStep steps[DAL_MAX_STEPS]);
void hounds_apply(const DalRules *rules, DalPosition *position, DalStep step, DalEvents *events);
DalRefusal hounds_refuse(const DalRules *rules, const DalPosition *position, DalHole from,
                         DalHole to);
void hounds_list_turns(const DalRules *rules, const DalPosition *position, DalThrow throw,
                       DalTurnList *list);
