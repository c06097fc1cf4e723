/* The networks and endgame tables that come with the program. Each is loaded on first use, from any
 * thread, and kept until the program ends. */
#pragma once

#include "analysis/daldos/daldos-endgame.h"
#include "analysis/daldos/daldos-network.h"

/* The named set that plays most like these rules. */
const DalRuleSet *daldos_knowledge_nearest_set(const DalRules *rules);

/* The nearest set's network; NULL, after one warning, if its file cannot be used. */
const DaldosNetwork *daldos_knowledge_network(const DalRules *rules);

/* NULL unless pegs move exactly as in a named set and the program was built with the tables. */
const DaldosEndgame *daldos_knowledge_endgame(const DalRules *rules);
