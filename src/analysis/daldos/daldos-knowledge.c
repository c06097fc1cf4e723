#include "analysis/daldos/daldos-knowledge.h"

#include "core/dal-paths.h"

/* How much a step in each option changes good play. */
static const guint8 option_weights[DALDOS_N_OPTIONS] = {
    [DALDOS_OPTION_PEGS] = 1,        [DALDOS_OPTION_JUMP_OWN] = 16,
    [DALDOS_OPTION_EXTRA_THROW] = 2, [DALDOS_OPTION_WAKE_IN_ORDER] = 5,
    [DALDOS_OPTION_STEPWISE] = 12,   [DALDOS_OPTION_QUICK] = 1,
};

static guint find_nearest(const DalRules *rules, guint *distance)
{
  guint nearest = 0;

  *distance = G_MAXUINT;
  for (guint set = 0; set < DALDOS_N_SETS; set++) {
    guint sum = 0;
    for (guint i = 0; i < DALDOS_N_OPTIONS; i++)
      sum += option_weights[i] * ABS(rules->values[i] - daldos_sets[set].values[i]);
    if (sum < *distance) {
      *distance = sum;
      nearest = set;
    }
  }
  return nearest;
}

const DalRuleSet *daldos_knowledge_nearest_set(const DalRules *rules)
{
  guint distance;
  return &daldos_sets[find_nearest(rules, &distance)];
}

static char *find_file(const char *folder, guint set, const char *extension)
{
  g_autofree char *name = g_strconcat(folder, "/", daldos_sets[set].id, extension, NULL);
  return dal_paths_data(name);
}

const DaldosNetwork *daldos_knowledge_network(const DalRules *rules)
{
  static DaldosNetwork *networks[DALDOS_N_SETS];
  static gsize tried[DALDOS_N_SETS];
  guint distance;
  const guint set = find_nearest(rules, &distance);

  if (g_once_init_enter(&tried[set])) {
    g_autofree char *path = find_file("networks", set, ".network");
    g_autoptr(GError) error = NULL;
    networks[set] = daldos_network_load(path, &error);
    if (error)
      g_warning("%s The computer will play weakly and only guess the chances.", error->message);
    g_once_init_leave(&tried[set], 1);
  }
  return networks[set];
}

const DaldosEndgame *daldos_knowledge_endgame(const DalRules *rules)
{
  static DaldosEndgame *endgames[DALDOS_N_SETS];
  static gsize tried[DALDOS_N_SETS];
  guint distance;
  const guint set = find_nearest(rules, &distance);

  if (distance > 0)
    return NULL;
  if (g_once_init_enter(&tried[set])) {
    const DaldosRules unpacked = daldos_rules_unpack(rules);
    g_autofree char *path = find_file("endgames", set, ".endgame");
    g_autoptr(GError) error = NULL;
    endgames[set] = daldos_endgame_load(&unpacked, path, &error);
    if (error && !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
      g_warning("%s The network will judge the endgames.", error->message);
    g_once_init_leave(&tried[set], 1);
  }
  return endgames[set];
}
