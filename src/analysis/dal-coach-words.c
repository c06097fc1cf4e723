/* The coach's sentences. Each is said only when the counted facts bear it out. */
#include "analysis/dal-coach.h"

#include "core/dal-format.h"

#include <glib/gi18n.h>
#include <math.h>

G_GNUC_PRINTF(2, 3) static void say(GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c(text, ' ');
  va_start(arguments, format);
  g_string_append_vprintf(text, format, arguments);
  va_end(arguments);
}

char *dal_coach_format_chance(double chance)
{
  const gboolean is_certain = chance <= 0 || chance >= 1;
  return dal_format_percent(is_certain ? chance : CLAMP(chance, 0.01, 0.99), 0);
}

int dal_coach_count_points(double chance)
{
  const int points = (int)lround(100 * chance);
  return chance <= 0 || chance >= 1 ? points : CLAMP(points, 1, 99);
}

int dal_coach_count_loss(const DalVerdict *verdict)
{
  const int least = verdict->played.chance > 0 ? 1 : 0;
  const int most = MAX(dal_coach_count_points(verdict->hint.best.chance) - least, 0);
  return CLAMP((int)lround(100 * verdict->loss), 0, most);
}

const char *dal_grade_label(DalGrade grade)
{
  static const char *const labels[] = {
      NC_("grade of a turn", "No choice"), NC_("grade of a turn", "Best"),
      NC_("grade of a turn", "Good"),      NC_("grade of a turn", "Doubtful"),
      NC_("grade of a turn", "Mistake"),   NC_("grade of a turn", "Big mistake"),
  };
  return g_dpgettext2(NULL, "grade of a turn", labels[grade]);
}

static void say_deeds(GString *text, const DalCoaching *coaching, const DalTurnFacts *facts)
{
  if (facts->captures > 0 && coaching && coaching->describe_captures) {
    g_autofree char *sentence = coaching->describe_captures(facts->captures);
    say(text, "%s", sentence);
  } else if (facts->captures > 0) {
    /* Translators: “it” is the best turn (træk, trekk), here and in the coach's other sentences. */
    say(text, ngettext("It takes %u piece.", "It takes %u pieces.", facts->captures),
        facts->captures);
  }
  if (facts->wakes > 0 && coaching && coaching->describe_wakes) {
    g_autofree char *sentence = coaching->describe_wakes(facts->wakes);
    say(text, "%s", sentence);
  } else if (facts->wakes > 0) {
    say(text, ngettext("It wakes %u piece.", "It wakes %u pieces.", facts->wakes), facts->wakes);
  }
  if (facts->claims > 0)
    /* Translators: in Sáhkku, the king. */
    say(text, "%s", _("It wins a piece over to your side."));
  if (facts->borne_off > 0)
    say(text, "%s", _("It brings a piece to the end of its race."));
  if (facts->slides_ahead)
    say(text, "%s", _("It lands on a line that carries the piece ahead."));
}

static void say_odds(GString *text, const DalHint *hint, int outcomes)
{
  const DalTurnFacts *facts = &hint->best.facts;

  if (facts->risk >= 0 && facts->risk < hint->risk_before)
    /* Translators: the risk is how many of the enemy's throws can capture: “from 10 of 16 to 3”. */
    say(text, _("It cuts your risk of capture from %d of %d throws to %d."), hint->risk_before,
        outcomes, facts->risk);
  else if (facts->risk > 0)
    say(text, _("It leaves you open to capture by %d of %d throws."), facts->risk, outcomes);
  else if (facts->risk == 0 && (facts->captures > 0 || facts->threat > 0))
    say(text, "%s", _("The enemy’s next throw cannot capture."));

  if (facts->threat > MAX(hint->threat_before, 0))
    say(text, _("It takes aim: as things then stand, %d of your %d throws could capture."),
        facts->threat, outcomes);
}

static void say_broken_habit(GString *text, const DalHint *hint, int outcomes)
{
  const DalTurnFacts *best = &hint->best.facts;
  const DalTurnFacts *usual = &hint->usual.facts;

  if (hint->broken == DAL_HABIT_CAPTURE) {
    say(text, "%s", _("It breaks the first habit: capture when you can."));
    if (best->risk >= 0 && usual->risk > best->risk)
      say(text, _("The capture would leave you open to %d of %d throws."), usual->risk, outcomes);
  } else {
    say(text, "%s", _("It breaks the second habit: stay out of reach."));
    if (best->risk >= 0 && usual->risk > best->risk)
      say(text, _("Yet the turn that hides best would leave you open to %d of %d throws."),
          usual->risk, outcomes);
    else if (hint->sure_replies > 0)
      say(text, _("But if the enemy captures, at least %u of your %d throws can strike back."),
          hint->sure_replies, outcomes);
  }
}

static void say_chances(GString *text, const DalHint *hint)
{
  g_autofree char *best = dal_coach_format_chance(hint->best.chance);
  g_autofree char *usual = dal_coach_format_chance(hint->usual.chance);

  if (hint->broken && hint->usual.chance < hint->best.chance && !g_str_equal(best, usual)) {
    /* Translators: both %s are percentages. */
    say(text, _("Your chance of winning is then about %s, against %s if you keep to the habits."),
        best, usual);
    return;
  }
  /* Translators: %s is a percentage. */
  say(text, _("Your chance of winning is then about %s."), best);
  if (hint->broken)
    say(text, "%s", _("Keeping to the habits is about as good here."));
  else if (hint->is_close)
    say(text, "%s", _("Another turn is about as good."));
}

char *dal_coach_explain(const DalRules *rules, const DalHint *hint)
{
  const int outcomes = (int)dal_dice_count_outcomes(&rules->game->dice);

  if (hint->best.turn.n_steps == 0)
    return g_strdup(_("This throw allows no move."));
  if (hint->best.facts.wins)
    return g_strdup(_("It wins the game."));

  GString *text = g_string_new(hint->n_turns == 1 ? _("There is no other choice.") : "");
  say_deeds(text, dal_strategy_for(rules->game)->coaching, &hint->best.facts);
  say_odds(text, hint, outcomes);
  if (hint->broken)
    say_broken_habit(text, hint, outcomes);
  if (!isnan(hint->best.chance))
    say_chances(text, hint);
  else if (text->len == 0)
    say(text, "%s", _("It is what the computer’s strongest level would play."));
  return g_string_free(text, FALSE);
}

/* Returns whether there was a difference to name. */
static gboolean say_differences(GString *text, const DalTurnFacts *played, const DalTurnFacts *best,
                                int outcomes)
{
  const gsize before = text->len;

  if (best->captures > played->captures)
    say(text, "%s",
        played->captures ? _("The best turn captures more.") : _("A capture was missed."));
  if (best->risk >= 0 && played->risk > best->risk)
    say(text, _("After this turn %d of %d enemy throws can capture; after the best turn, %d."),
        played->risk, outcomes, best->risk);
  if (text->len > before)
    return TRUE;

  if (best->threat > MAX(played->threat, 0))
    say(text, _("The best turn takes better aim: %d of %d throws could capture next, against %d."),
        best->threat, outcomes, MAX(played->threat, 0));
  else if (best->wakes > played->wakes)
    say(text, "%s", _("The best turn makes use of the chance to wake."));
  else if (best->wakes < played->wakes)
    say(text, "%s", _("The best turn is in less of a hurry to wake."));
  return text->len > before;
}

char *dal_coach_explain_verdict(const DalRules *rules, const DalVerdict *verdict)
{
  const DalRatedTurn *best = &verdict->hint.best;

  if (verdict->grade == DAL_GRADE_FORCED)
    return g_strdup(best->turn.n_steps ? _("There is no other choice.")
                                       : _("This throw allows no move."));
  if (verdict->grade == DAL_GRADE_BEST)
    return g_strdup(_("The coach finds no better turn."));
  if (verdict->grade == DAL_GRADE_GOOD)
    return g_strdup(_("The coach would have chosen differently, but sees no real mistake."));

  GString *text = g_string_new(NULL);
  if (best->facts.wins)
    say(text, "%s", _("Another turn wins the game at once."));
  else if (!say_differences(text, &verdict->played.facts, &best->facts,
                            (int)dal_dice_count_outcomes(&rules->game->dice)))
    say(text, "%s", _("The best turn gains nothing at once, but stands better for what follows."));

  if (verdict->hint.broken == DAL_HABIT_CAPTURE)
    say(text, "%s", _("The best turn breaks the habit of capturing when you can."));
  else if (verdict->hint.broken == DAL_HABIT_HIDE)
    say(text, "%s", _("The best turn breaks the habit of staying out of reach."));
  if (verdict->loss > 0) {
    g_autofree char *could = dal_coach_format_chance(best->chance);
    /* Not rounded by itself, so that the two figures differ by the loss that is shown. */
    g_autofree char *left = dal_coach_format_chance(
        (dal_coach_count_points(best->chance) - dal_coach_count_loss(verdict)) / 100.0);
    /* Translators: both %s are percentages. */
    say(text, _("The chance of winning is about %s, and could have been %s."), left, could);
  }
  return g_string_free(text, FALSE);
}
