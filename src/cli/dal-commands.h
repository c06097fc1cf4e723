/* All the commands of daldos-cli. */
#pragma once

#include "cli/dal-command.h"

enum {
  DAL_DEFAULT_SEED = 1
};

extern const DalCommand dal_command_moves;
extern const DalCommand dal_command_odds;
extern const DalCommand dal_command_perft;
extern const DalCommand dal_command_best;
extern const DalCommand dal_command_match;
extern const DalCommand dal_command_replay;
extern const DalCommand dal_command_review;
extern const DalCommand dal_command_check;
extern const DalCommand dal_command_bench;
