#include "game-test.h"

#include "games/dal-games.h"

DalRules rules_of(const char *text)
{
  g_autoptr(GError) error = NULL;
  DalRules rules;

  dal_rules_parse(text, &rules, &error);
  g_assert_no_error(error);
  return rules;
}

Table table_new(const char *rules, const char *position)
{
  g_autoptr(GError) error = NULL;
  Table table = {.rules = rules_of(rules)};

  dal_notation_parse_position(&table.rules, position, &table.position, &error);
  g_assert_no_error(error);
  return table;
}

static DalThrow throw_of(const Table *table, const char *text)
{
  DalThrow throw;
  g_assert_true(table->rules.game->notation->parse_throw(text, &throw, NULL));
  return throw;
}

static DalHole hole_of(const Table *table, const char *text)
{
  DalHole hole = DAL_NO_HOLE;
  g_assert_true(!text || dal_notation_parse_hole(&table->rules, text, &hole, NULL));
  return hole;
}

void table_step(Table *table, const char *text)
{
  g_autoptr(GError) error = NULL;
  DalStep step;

  dal_notation_parse_step(&table->rules, &table->position, text, &step, &error);
  g_assert_no_error(error);
  table->rules.game->apply(&table->rules, &table->position, step, &table->events);
}

void table_play(Table *table, const char *turn)
{
  g_auto(GStrv) words = g_strsplit(turn, " ", -1);

  table->events.count = 0;
  table->rules.game->begin_turn(&table->rules, &table->position, throw_of(table, words[0]),
                                &table->events);
  for (guint i = 1; words[i]; i++)
    table_step(table, words[i]);
}

static const char *answer(Table *table, char *text)
{
  g_assert_cmpuint(g_strlcpy(table->text, text, sizeof table->text), <, sizeof table->text);
  g_free(text);
  return table->text;
}

static const char *answer_with_list(Table *table, GPtrArray *words)
{
  g_ptr_array_add(words, NULL);
  return answer(table, g_strjoinv(" ", (char **)words->pdata));
}

const char *table_position(Table *table)
{
  g_assert_cmpuint(table->position.phase, !=, DAL_PHASE_MOVE);
  return answer(table,
                table->rules.game->notation->format_position(&table->rules, &table->position));
}

static int compare_words(gconstpointer one, gconstpointer other)
{
  return strcmp(*(char *const *)one, *(char *const *)other);
}

const char *table_steps(Table *table)
{
  DalStep steps[DAL_MAX_STEPS];
  const guint count = table->rules.game->list_steps(&table->rules, &table->position, steps);
  g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < count; i++)
    g_ptr_array_add(words, dal_notation_format_step(&table->rules, &table->position, steps[i]));
  g_ptr_array_sort(words, compare_words);
  return answer_with_list(table, words);
}

static const char *refusal_in(Table *table, const DalPosition *position, const char *from,
                              const char *to)
{
  DalRefusal refusal;
  DalStep step;

  g_assert_false(dal_game_find_step(&table->rules, position, hole_of(table, from),
                                    hole_of(table, to), &step, &refusal));
  g_autofree char *hole = table->rules.game->notation->format_hole(&table->rules, refusal.hole);
  return answer(table, g_strdup_printf("%s %s", refusal.reason->id, hole));
}

const char *table_refusal(Table *table, const char *from, const char *to)
{
  return refusal_in(table, &table->position, from, to);
}

const char *table_refusal_with(Table *table, const char *throw, const char *from, const char *to)
{
  const DalPosition thrown =
      dal_position_with_throw(&table->rules, &table->position, throw_of(table, throw));
  return refusal_in(table, &thrown, from, to);
}

const char *table_route(Table *table, DalSide side)
{
  DalHole route[DAL_MAX_ROUTE];
  const guint count = table->rules.game->list_route(&table->rules, side, route);
  g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < count; i++)
    g_ptr_array_add(words, table->rules.game->notation->format_hole(&table->rules, route[i]));
  return answer_with_list(table, words);
}

const char *table_words(Table *table)
{
  return answer(table, dal_game_describe_events(&table->rules, &table->events));
}
