/* Sentences about a side are in the past tense, which in English suits both “Light” and “The
 * women”. */
#include "model/dal-play-words.h"

#include <glib/gi18n.h>

static const char *name_side(const DalRecord *record, DalSide side)
{
  return _(record->rules.game->words->sides[side]);
}

/* Takes the sentence over; it may be NULL or empty. */
static void append_sentence(GString *text, char *sentence)
{
  if (sentence && *sentence)
    g_string_append_printf(text, "%s%s", text->len ? " " : "", sentence);
  g_free(sentence);
}

char *dal_play_name_seat(const DalRecord *record, DalSide side)
{
  const DalSide viewer = dal_play_find_viewer(record);

  if (record->seats[side].name)
    return g_strdup(record->seats[side].name);
  if (viewer == DAL_SIDE_NONE)
    return g_strdup(name_side(record, side));
  return g_strdup(side == viewer ? C_("player", "You") : C_("player", "Computer"));
}

const char *dal_play_name_level(const DalPlayer *player)
{
  return player->label ? _(player->label) : player->id;
}

char *dal_play_describe_winner(const DalRecord *record, DalResult result)
{
  const DalSide viewer = dal_play_find_viewer(record);

  if (result.winner == DAL_SIDE_NONE)
    return g_strdup(_("The game is drawn"));
  if (viewer != DAL_SIDE_NONE)
    return g_strdup(result.winner == viewer ? _("You won!") : _("The computer won"));
  g_autofree char *name = dal_play_name_seat(record, result.winner);
  /* Translators: %s is a player's name or a side. */
  return g_strdup_printf(_("%s won!"), name);
}

char *dal_play_describe_stage(DalPlay *play)
{
  const DalRecord *record = dal_play_get_record(play);
  const DalSide side = dal_play_get_side(play);
  const gboolean yours = side == dal_play_find_viewer(record);
  g_autofree char *name = dal_play_name_seat(record, side);

  switch (dal_play_get_stage(play)) {
  case DAL_STAGE_THROW:
    /* Translators: %s is a player's name or a side. */
    return yours ? g_strdup(_("Your throw")) : g_strdup_printf(_("%s to throw"), name);
  case DAL_STAGE_ENTER:
    if (record->seats[side].computer)
      return g_strdup(_("Throw for the computer, and enter the result"));
    return yours ? g_strdup(_("Throw, and enter the result"))
                 /* Translators: %s is a player's name or a side. */
                 : g_strdup_printf(_("%s: throw, and enter the result"), name);
  case DAL_STAGE_MOVE:
    /* Translators: %s is a player's name or a side. */
    return yours ? g_strdup(_("Your move")) : g_strdup_printf(_("%s to move"), name);
  case DAL_STAGE_COMPUTER:
    return g_strdup(_("The computer’s turn"));
  case DAL_STAGE_HELD:
    return g_strdup(_("The tutor is looking at that move"));
  default:
    return dal_play_describe_winner(record, dal_record_result(record));
  }
}

static char *describe_throw(const DalRecord *record, DalSide side, DalThrow throw)
{
  g_autofree char *dice = record->rules.game->words->describe_throw(throw);
  if (side == dal_play_find_viewer(record))
    /* Translators: %s is a throw, such as “a dal and a three”. */
    return g_strdup_printf(_("You threw %s."), dice);
  /* Translators: a side, and a throw such as “a dal and a three”. */
  return g_strdup_printf(_("%s threw %s."), name_side(record, side), dice);
}

char *dal_play_describe_origin(const DalRecord *record, const DalPosition *position, DalStep step)
{
  const DalRules *rules = &record->rules;
  DalPiece pieces[DAL_MAX_PIECES];
  const guint count = rules->game->list_pieces(rules, position, pieces);
  g_autofree char *hole = rules->game->words->describe_hole(rules, step.from);
  DalPiece *mover = NULL;
  guint groups = 0;

  for (guint i = 0; i < count; i++) {
    if (pieces[i].hole != step.from || pieces[i].side != position->side)
      continue;
    groups++;
    if (pieces[i].kind == step.kind)
      mover = &pieces[i];
  }
  if (groups < 2 || !mover)
    return g_steal_pointer(&hole);
  mover->count = 1;
  g_autofree char *piece =
      rules->game->words->describe_piece(rules, mover, dal_play_find_viewer(record));
  return g_strdup_printf("%s (%s)", hole, piece);
}

static char *describe_step(const DalRecord *record, const DalPosition *position, DalStep step,
                           gboolean is_first)
{
  const DalSide side = position->side;
  g_autofree char *from = dal_play_describe_origin(record, position, step);
  g_autofree char *to = record->rules.game->words->describe_hole(&record->rules, step.to);

  if (!is_first)
    /* Translators: a turn's next move, between two holes such as “middle row 4”. */
    return g_strdup_printf(_("Then from %s to %s."), from, to);
  if (side == dal_play_find_viewer(record))
    /* Translators: two holes, such as “middle row 4”. */
    return g_strdup_printf(_("You moved from %s to %s."), from, to);
  /* Translators: a side, and two holes such as “middle row 4”. */
  return g_strdup_printf(_("%s moved from %s to %s."), name_side(record, side), from, to);
}

/* Tells the steps from `first` on, and what the throw itself did if `with_throw` is set. */
static char *describe_part(const DalRecord *record, guint index, gboolean with_throw, guint first)
{
  const DalRules *rules = &record->rules;
  const DalRecordTurn *turn = dal_record_turn(record, index);
  GString *text = g_string_new(NULL);
  DalPosition position = turn->before;
  DalEvents events = {0};

  rules->game->begin_turn(rules, &position, turn->throw, &events);
  if (with_throw) {
    append_sentence(text, describe_throw(record, turn->before.side, turn->throw));
    append_sentence(text, dal_game_describe_events(rules, &events));
  }
  for (guint i = 0; i < turn->n_steps; i++) {
    const DalPosition before = position;
    events.count = 0;
    rules->game->apply(rules, &position, turn->steps[i], &events);
    if (i < first)
      continue;
    append_sentence(text, describe_step(record, &before, turn->steps[i], i == first));
    append_sentence(text, dal_game_describe_events(rules, &events));
  }
  return g_string_free(text, FALSE);
}

char *dal_play_describe_turn(const DalRecord *record, guint index)
{
  return describe_part(record, index, TRUE, 0);
}

static char *describe_opening_throw(const DalRecord *record, const DalPlayed *played)
{
  GString *text = g_string_new(NULL);

  append_sentence(text, describe_throw(record, played->side, played->throw));
  /* Translators: %u is the sum of the dice. */
  append_sentence(text, g_strdup_printf(_("That makes %u."), dal_throw_total(played->throw)));
  if (played->opening == DAL_OPENING_TIED)
    append_sentence(text, g_strdup(_("It is a tie, so both throw again.")));
  if (played->opening == DAL_OPENING_SETTLED)
    /* Translators: %s is a side. */
    append_sentence(text, g_strdup_printf(_("%s threw higher and will start."),
                                          name_side(record, record->start.side)));
  return g_string_free(text, FALSE);
}

char *dal_play_describe_played(DalPlay *play, const DalPlayed *played)
{
  const DalRecord *record = dal_play_get_record(play);
  if (played->type == DAL_PLAYED_OPENING)
    return describe_opening_throw(record, played);

  const guint index = dal_record_count_turns(record) - 1;
  const DalRecordTurn *turn = dal_record_turn(record, index);
  if (played->type == DAL_PLAYED_THROW)
    return dal_play_describe_turn(record, index);
  if (!record->seats[played->side].computer)
    return describe_part(record, index, FALSE, turn->n_steps - 1);
  return turn->after.phase == DAL_PHASE_MOVE ? NULL : describe_part(record, index, FALSE, 0);
}

static char *describe_beginning(DalPlay *play)
{
  const DalRecord *record = dal_play_get_record(play);
  const DalSide viewer = dal_play_find_viewer(record);
  const char *first = name_side(record, record->start.side);
  GString *text = g_string_new(NULL);

  if (viewer != DAL_SIDE_NONE)
    /* Translators: %s is a side, such as “Light”. */
    g_string_printf(text, _("Your side: %s."), name_side(record, viewer));
  if (dal_play_is_opening(play))
    append_sentence(text, g_strdup(_("Both sides throw, and the higher total starts.")));
  else if (record->rules.game->starts_by_lot && dal_record_starts_at_opening(record))
    /* Translators: %s is a side. */
    append_sentence(text, g_strdup_printf(_("%s won the lot and will start."), first));
  else
    /* Translators: %s is a side. */
    append_sentence(text, g_strdup_printf(_("%s will start."), first));
  return g_string_free(text, FALSE);
}

char *dal_play_describe_situation(DalPlay *play)
{
  const DalRecord *record = dal_play_get_record(play);
  const DalResult result = dal_record_result(record);
  const guint n_turns = dal_record_count_turns(record);

  if (result.ending == DAL_ENDING_DRAWN)
    return g_strdup(_("Both sides agreed on a draw."));
  if (result.ending == DAL_ENDING_RESIGNED &&
      dal_side_other(result.winner) == dal_play_find_viewer(record))
    return g_strdup(_("You resigned."));
  if (result.ending == DAL_ENDING_RESIGNED)
    /* Translators: %s is a side. */
    return g_strdup_printf(_("%s resigned."), name_side(record, dal_side_other(result.winner)));
  return n_turns ? dal_play_describe_turn(record, n_turns - 1) : describe_beginning(play);
}
