/* How the rule sets of Daldøs differ. Each moment must tell under any mix of the other options. */
#include "analysis/daldos/daldos-variety.h"

#include "games/daldos/daldos-game.h"

#include <glib/gi18n.h>

static void stage_jumping(DalReel *reel)
{
  daldos_set_up(reel, "..l", "L.L.", "d", 'l');
  dal_reel_throw(reel, "32");
  if (dal_reel_try(reel, "m1", "m4"))
    dal_reel_say_option(reel, "jump-own");
}

static char *describe_jumping(const DalRules *rules)
{
  return g_strdup(rules->values[DALDOS_OPTION_JUMP_OWN] ? _("Allowed") : _("Not allowed"));
}

static void stage_double_dal(DalReel *reel)
{
  dal_reel_throw(reel, "11");
  dal_reel_finish_turn(reel);
  dal_reel_throw(reel, "14");
  dal_reel_finish_turn(reel);
  dal_reel_say_option(reel, "extra-throw");
}

static char *describe_double_dal(const DalRules *rules)
{
  return g_strdup(rules->values[DALDOS_OPTION_EXTRA_THROW] ? _("Yes, the side throws again")
                                                           : _("No, the turn passes"));
}

static void stage_start(DalReel *reel)
{
  DalPosition opening;

  dal_reel_say_option(reel, "opening-throw");
  if (reel->rules.values[DALDOS_OPTION_OPENING_THROW]) {
    const guint light = dal_throw_total(dal_reel_show_throw(reel, DAL_SIDE_LIGHT, "23"));
    const guint dark = dal_throw_total(dal_reel_show_throw(reel, DAL_SIDE_DARK, "34"));
    daldos_game.start(&reel->rules, light > dark ? DAL_SIDE_LIGHT : DAL_SIDE_DARK, &opening);
    dal_reel_place(reel, &opening);
  }
  dal_reel_throw(reel, "13");
  dal_reel_finish_turn(reel);
  dal_reel_say_option(reel, "opening-throw");
}

static char *describe_start(const DalRules *rules)
{
  return g_strdup(rules->values[DALDOS_OPTION_OPENING_THROW] ? _("Yes, the higher throw starts")
                                                             : _("No, the players choose"));
}

static void stage_order(DalReel *reel)
{
  daldos_set_up(reel, ".l.l", "L.", "d", 'l');
  dal_reel_throw(reel, "12");
  if (dal_reel_try(reel, "a4", "a3"))
    dal_reel_say_option(reel, "wake-in-order");
}

static char *describe_order(const DalRules *rules)
{
  return g_strdup(rules->values[DALDOS_OPTION_WAKE_IN_ORDER] ? _("Yes, from the stern")
                                                             : _("No, any peg with room may wake"));
}

static void stage_both_dice(DalReel *reel)
{
  daldos_set_up(reel, ".l", "L.D.D.", "..d", 'l');
  dal_reel_throw(reel, "22");
  dal_reel_try(reel, "m1", "m5");
  dal_reel_say_option(reel, "stepwise");
}

static char *describe_both_dice(const DalRules *rules)
{
  return g_strdup(rules->values[DALDOS_OPTION_STEPWISE] ? _("Yes, the peg lands after each die")
                                                        : _("No, the peg leaps the sum"));
}

static void stage_enemy_row(DalReel *reel)
{
  daldos_set_up(reel, ".l", ".", "dddLd", 'l');
  dal_reel_throw(reel, "12");
  dal_reel_try(reel, "b4", "b1");
  daldos_set_up(reel, ".l", "D.", "d.Ld", 'd');
  dal_reel_throw(reel, "12");
  dal_reel_try(reel, "b4", "b3");
}

static char *describe_enemy_row(const DalRules *rules)
{
  const gboolean safe = rules->values[DALDOS_OPTION_WAKE_IN_ORDER];

  if (rules->values[DALDOS_OPTION_STEPWISE])
    return g_strdup(
        safe
            ? _("A peg can capture with each die. Of the sleepers, only the next to wake can strike back.")
            : _("A peg can capture with each die. Any sleeper whose way is free can wake and strike back."));
  return g_strdup(
      safe
          ? _("A peg captures once a turn. Of the sleepers, only the next to wake can strike back.")
          : _("A peg captures once a turn. Any sleeper whose way is free can wake and strike back."));
}

static void stage_draw(DalReel *reel)
{
  daldos_set_up(reel, "..DD.", ".", "..LL.", 'l');
  dal_reel_throw(reel, "23");
  dal_reel_finish_turn(reel);
  if (reel->rules.values[DALDOS_OPTION_DRAW]) {
    dal_reel_say(reel, _("Dark offers a draw, and light accepts. Nobody wins."));
    return;
  }
  dal_reel_say_option(reel, "draw");
  dal_reel_throw(reel, "12");
  dal_reel_finish_turn(reel);
  dal_reel_say_option(reel, "draw");
}

static char *describe_draw(const DalRules *rules)
{
  return g_strdup(rules->values[DALDOS_OPTION_DRAW] ? _("Allowed") : _("Not allowed"));
}

static char *describe_board(const DalRules *rules)
{
  const guint pegs = rules->values[DALDOS_OPTION_PEGS];

  if (rules->set->look == DALDOS_LOOK_DANISH)
    return g_strdup_printf(ngettext("%u peg; the dal is an A", "%u pegs; the dal is an A", pegs),
                           pegs);
  return g_strdup_printf(
      ngettext("%u peg; the dal is a cross", "%u pegs; the dal is a cross", pegs), pegs);
}

static void stage_board(DalReel *reel)
{
  g_autofree char *words = describe_board(&reel->rules);

  dal_reel_show_route(reel, DAL_SIDE_LIGHT);
  dal_reel_throw(reel, "14");
  dal_reel_try(reel, "a1", "m5");
  dal_reel_say(reel, words);
}

static void stage_quick(DalReel *reel)
{
  daldos_set_up(reel, "..l", "L...D.", "..D.", 'l');
  dal_reel_throw(reel, "22");
  dal_reel_try(reel, "m1", "m5");
}

static char *describe_quick(const DalRules *rules)
{
  return g_strdup(rules->values[DALDOS_OPTION_QUICK] ? _("Yes, a side with one peg left has lost")
                                                     : _("No, play goes on to the last peg"));
}

const DalDifference daldos_differences[DALDOS_N_DIFFERENCES] = {
    {"jump-own",
     N_("Jumping your own pegs"),
     N_("May a peg pass one of its own side? Where it may not, your pegs get in each other’s way, and the one in front must move first."),
     N_("Two present-day web accounts allow it. Sørensen (1973), Østergaard and Gaston (2001) and the rules from Jæren (Næsheim 2001) do not."),
     DAL_CERTAINTY_RECONSTRUCTED,
     N_("The two published sets agree, but both rest on one report from 1927, and we know them at second hand."),
     {"modern", "thisted"},
     stage_jumping,
     describe_jumping},
    {"extra-throw",
     N_("Extra throw for a double dal"),
     N_("When both dice show a dal, most sets let the same side throw again, even if it could not move."),
     N_("Sørensen (1973), Østergaard and Gaston (2001), the rules from Jæren and the open rules give the extra throw. The modern house rules do not."),
     DAL_CERTAINTY_RECONSTRUCTED,
     N_("Four of the five sets agree, but they are not independent witnesses."),
     {"modern", "open"},
     stage_double_dal,
     describe_double_dal},
    {"opening-throw",
     N_("Throwing for the start"),
     N_("Either the players choose, or both throw and the higher total starts. The lab can tell you what starting is worth."),
     N_("Sørensen (1973), Østergaard and Gaston (2001), the rules from Jæren and the open rules throw for the start. The modern house rules let the players choose."),
     DAL_CERTAINTY_RECONSTRUCTED,
     N_("Four of the five sets agree, but they are not independent witnesses."),
     {"modern", "thisted"},
     stage_start,
     describe_start},
    {"wake-in-order",
     N_("Waking in order"),
     N_("Must the pegs wake one by one from the stern? Without jumping, it only matters once a capture has left a gap among the sleepers."),
     N_("Østergaard and Gaston (2001) wake the pegs in order. The other sets let any sleeper with room wake."),
     DAL_CERTAINTY_RECONSTRUCTED,
     N_("Only one of the two published sets has this rule, and we know both at second hand."),
     {"thisted", "ostergaard-gaston"},
     stage_order,
     describe_order},
    {"stepwise",
     N_("One die at a time"),
     N_("A peg that takes both dice either leaps the sum, or lands after each die. If it lands twice it can capture twice, but it needs room halfway."),
     N_("Østergaard and Gaston (2001) and the rules from Jæren play one die at a time. Sørensen (1973) and the two web accounts use the sum."),
     DAL_CERTAINTY_OUR_READING,
     N_("This is how we read the summaries that we have seen. For Jæren the evidence is weak."),
     {"thisted", "ostergaard-gaston"},
     stage_both_dice,
     describe_both_dice},
    {"enemy-row",
     N_("Captures and safety in the enemy’s row"),
     N_("How many sleepers can a raiding peg take in one turn, and which of them can wake and strike back?"),
     N_("Østergaard and Gaston (2001) let it take as many as the dice allow, and call it safe except in front of an awake peg or the next to be woken."),
     DAL_CERTAINTY_OUR_READING,
     N_("In our reading, both follow from playing one die at a time and waking in order. So this row has no switch of its own."),
     {"thisted", "ostergaard-gaston"},
     stage_enemy_row,
     describe_enemy_row},
    {"draw",
     N_("Agreed draw"),
     N_("With few pegs left, the sides can chase each other for a long time. One set lets the players call it a draw."),
     N_("Sørensen (1973) allows a draw. The other sets play to the end."),
     DAL_CERTAINTY_RECONSTRUCTED,
     N_("Only one of the two published sets has this rule, and we know both at second hand."),
     {"ostergaard-gaston", "thisted"},
     stage_draw,
     describe_draw},
    {"pegs",
     N_("Pegs a side, and dice marks"),
     N_("Danish boards have 16 pegs a side, and the dal is marked with an A. Norwegian boards have 12, and the dal is a cross."),
     N_("Næsheim, Østergaard and Gaston, and Michaelsen (all 2001) describe the boards and dice."),
     DAL_CERTAINTY_ATTESTED,
     N_("Old sets survive. The open rules give no board size, so 16 pegs is our reading there."),
     {"jaeren", "thisted"},
     stage_board,
     describe_board},
    {"quick",
     N_("Quick game"),
     N_("Hunting down the last peg takes time. In the quick game, a side with only one peg left has lost."),
     N_("A short present-day web account offers it. It is off in all five sets, and can be switched on in any of them."),
     DAL_CERTAINTY_RECONSTRUCTED,
     N_("We know of no older source for it."),
     {"open", "open,quick=yes"},
     stage_quick,
     describe_quick},
};
