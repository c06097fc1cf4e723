#include "analysis/dal-odds-question.h"

#include "core/dal-error.h"
#include "core/dal-format.h"
#include "core/dal-notation.h"
#include "games/dal-games.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LONGEST_TEXT = 1000
};

DalQuestion dal_question_new(const DalRules *rules, const DalPosition *position)
{
  return (DalQuestion){*rules, *position, dal_odds_kit_for(rules->game)->topics, DAL_NO_HOLE};
}

DalQuestion dal_question_from_example(const DalOddsExample *example)
{
  g_autoptr(GError) error = NULL;
  DalRules rules = dal_rules_default();
  DalPosition position = {0};
  DalHole chosen = DAL_NO_HOLE;

  if (!dal_rules_parse(example->rules, &rules, &error) ||
      !dal_notation_parse_position(&rules, example->position, &position, &error) ||
      (example->chosen && !dal_notation_parse_hole(&rules, example->chosen, &chosen, &error)))
    g_error("The example %s is broken: %s", example->id, error->message);

  DalQuestion question = dal_question_new(&rules, &position);
  question.chosen = chosen;
  if (example->topic)
    question.topic = dal_odds_kit_find_topic(dal_question_kit(&question), example->topic);
  return question;
}

DalQuestion dal_question_from_distance(const DalDistanceCase *staged)
{
  DalQuestion question = dal_question_new(&staged->rules, &staged->position);
  question.chosen = staged->target;
  return question;
}

gboolean dal_question_equal(const DalQuestion *one, const DalQuestion *other)
{
  return one->rules.set == other->rules.set && dal_rules_equal(&one->rules, &other->rules) &&
         dal_position_equal(&one->position, &other->position) && one->topic == other->topic &&
         one->chosen == other->chosen;
}

DalHoleSet dal_question_subjects(const DalQuestion *question)
{
  const DalRules *rules = &question->rules;
  const DalSide thrower = question->position.side;

  if (question->topic->list_subjects)
    return question->topic->list_subjects(rules, &question->position);
  return ~rules->game->off_board &
         dal_game_occupied(rules, &question->position,
                           question->topic->about_thrower ? thrower : dal_side_other(thrower));
}

DalHole dal_question_subject(const DalQuestion *question)
{
  return dal_question_subjects(question) & dal_hole_set(question->chosen) ? question->chosen
                                                                          : DAL_NO_HOLE;
}

DalHoleSet dal_question_targets(const DalQuestion *question)
{
  const DalHole subject = dal_question_subject(question);
  return subject == DAL_NO_HOLE ? dal_question_subjects(question) : dal_hole_set(subject);
}

void dal_question_compute(const DalQuestion *question, DalOdds *odds)
{
  if (question->topic->find)
    dal_odds_compute_with(&question->rules, &question->position, question->topic->find, odds);
  else
    dal_odds_compute(&question->rules, &question->position, odds);
}

guint64 dal_question_outcomes(const DalQuestion *question, const DalOdds *odds)
{
  return dal_odds_outcomes(odds, dal_question_subject(question));
}

guint64 dal_question_answer(const DalQuestion *question)
{
  DalOdds odds;
  dal_question_compute(question, &odds);
  return dal_question_outcomes(question, &odds);
}

double dal_question_over_turn(const DalQuestion *question)
{
  const DalRules *rules = &question->rules;

  if (question->topic->over_turn)
    return question->topic->over_turn(rules, &question->position);
  if (question->topic->find || !dal_odds_may_throw_again(rules, &question->position))
    return NAN;
  return dal_odds_over_turn(rules, &question->position, dal_question_targets(question));
}

char *dal_question_name_hole(const DalQuestion *question, DalHole hole)
{
  const DalGame *game = question->rules.game;
  const DalOddsKit *kit = dal_question_kit(question);

  if (game->off_board & dal_hole_set(hole))
    return game->words->describe_hole(&question->rules, hole);
  if (!kit->name_hole)
    return game->notation->format_hole(&question->rules, hole);

  g_autofree char *name = kit->name_hole(&question->rules, hole);
  /* Translators: %s is a hole’s number. This goes into questions such as “Is the piece on %s
   * blocked?” */
  return g_strdup_printf(C_("odds question", "hole %s"), name);
}

char *dal_question_describe(const DalQuestion *question)
{
  const DalHole subject = dal_question_subject(question);
  if (subject == DAL_NO_HOLE || !question->topic->of_chosen)
    return g_strdup(_(question->topic->of_any[question->position.side]));
  if (question->topic->of_waiting && question->rules.game->off_board & dal_hole_set(subject))
    return g_strdup(_(question->topic->of_waiting));

  g_autofree char *name = dal_question_name_hole(question, subject);
  return g_strdup_printf(_(question->topic->of_chosen), name);
}

char *dal_question_format_chance(guint count, guint total)
{
  g_autofree char *share = dal_format_count(count, total);
  g_autofree char *percent = dal_format_percent((double)count / total, 2);
  return g_strdup_printf("%s · %s", share, percent);
}

char *dal_question_format(const DalQuestion *question)
{
  const DalRules *rules = &question->rules;
  g_autofree char *name = dal_rules_format(rules);
  g_autofree char *position = rules->game->notation->format_position(rules, &question->position);
  return g_strdup_printf("%s %s", name, position);
}

/* Without the spaces, quotes and invisible marks that come along from mail and word processors. */
static GStrv split_words(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GString) plain = g_string_new(NULL);

  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    if (g_unichar_isspace(letter) || g_utf8_strchr("\"'`“”‘’«»", -1, letter)) {
      if (plain->len > 0 && plain->str[plain->len - 1] != ' ')
        g_string_append_c(plain, ' ');
    } else if (letter == 0x2026) {
      g_string_append(plain, "...");
    } else if (g_unichar_type(letter) != G_UNICODE_FORMAT) {
      g_string_append_unichar(plain, letter);
    }
  }
  return g_strsplit(g_strchomp(plain->str), " ", 2);
}

/* Tries each value of each option that is a number, such as the size of the board. */
static gboolean fit_numbers(DalRules *rules, const char *text, DalPosition *position)
{
  for (guint i = 0; i < rules->game->n_options; i++) {
    const DalOption *option = &rules->game->options[i];
    DalRules trial = *rules;
    for (guint value = option->min; !dal_option_is_switch(option) && value <= option->max;
         value++) {
      trial.values[i] = value;
      if (dal_notation_parse_position(&trial, text, position, NULL)) {
        *rules = trial;
        return TRUE;
      }
    }
  }
  return FALSE;
}

static gboolean fit_rules(DalRules *rules, const char *text, DalPosition *position)
{
  if (fit_numbers(rules, text, position))
    return TRUE;
  for (guint i = 0; i < dal_games_count(); i++) {
    *rules = dal_rules_new(dal_games_get(i), dal_games_get(i)->sets);
    if (dal_notation_parse_position(rules, text, position, NULL) ||
        fit_numbers(rules, text, position))
      return TRUE;
  }
  return FALSE;
}

gboolean dal_question_parse(const char *text, const DalRules *rules, DalQuestion *question,
                            GError **error)
{
  if (strlen(text) > LONGEST_TEXT)
    return dal_fail(error, _("That text is far too long to be a position."));

  g_auto(GStrv) words = split_words(text);
  DalRules found = *rules;
  DalPosition position;
  if (!words[0])
    return dal_fail(error, _("Type or paste a position first."));
  if (words[1]) {
    if (!dal_rules_parse(words[0], &found, error) ||
        !dal_notation_parse_position(&found, words[1], &position, error))
      return FALSE;
  } else if (!dal_notation_parse_position(&found, words[0], &position, error)) {
    if (!fit_rules(&found, words[0], &position))
      return FALSE;
    g_clear_error(error);
  }
  *question = dal_question_new(&found, &position);
  return TRUE;
}

/* The hole of the same name on another board, or DAL_NO_HOLE. */
static DalHole carry_hole(const DalRules *from, DalHole hole, const DalRules *to)
{
  if (hole == DAL_NO_HOLE)
    return hole;

  g_autofree char *name = from->game->notation->format_hole(from, hole);
  DalHole carried = DAL_NO_HOLE;
  return dal_notation_parse_hole(to, name, &carried, NULL) ? carried : DAL_NO_HOLE;
}

static gboolean carry_over(DalQuestion *question, const DalRules *rules)
{
  DalPiece pieces[DAL_MAX_PIECES];
  const guint count = rules->game->list_pieces(&question->rules, &question->position, pieces);
  guint kept = 0;

  for (guint i = 0; i < count; i++) {
    pieces[kept] = pieces[i];
    pieces[kept].hole = carry_hole(&question->rules, pieces[i].hole, rules);
    kept += pieces[kept].hole != DAL_NO_HOLE;
  }
  if (kept == 0 || !rules->game->compose(rules, pieces, kept, question->position.side,
                                         &question->position, NULL))
    return FALSE;
  question->chosen = carry_hole(&question->rules, question->chosen, rules);
  question->rules = *rules;
  return TRUE;
}

gboolean dal_question_change_rules(DalQuestion *question, const DalRules *rules)
{
  if (rules->game == question->rules.game && carry_over(question, rules))
    return TRUE;

  const DalOddsKit *kit = dal_odds_kit_for(rules->game);
  for (guint i = 0; i < kit->n_examples; i++) {
    *question = dal_question_from_example(&kit->examples[i]);
    if (carry_over(question, rules))
      return FALSE;
  }

  DalPosition opening;
  rules->game->start(rules, DAL_SIDE_LIGHT, &opening);
  *question = dal_question_new(rules, &opening);
  return FALSE;
}
