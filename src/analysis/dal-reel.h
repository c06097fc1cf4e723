/* A short scene to play on a board. A script only says what to throw and what to try: what happens,
 * and why a move is refused, comes from the rules. */
#pragma once

#include "core/dal-game.h"

typedef enum {
  DAL_BEAT_SET_UP,
  DAL_BEAT_THROW,
  DAL_BEAT_STEP,
  DAL_BEAT_REFUSAL,
  DAL_BEAT_ROUTE, /* shows the route of `side` */
  DAL_BEAT_REMARK,
} DalBeatType;

typedef struct {
  DalBeatType type;
  DalPosition position; /* afterwards */
  DalThrow throw;
  gboolean has_throw;
  DalSide side;
  DalStep step; /* played or refused */
  DalEvents events;
  DalRefusal refusal;
  char *caption; /* translated; NULL leaves the last one standing */
} DalBeat;

typedef struct {
  DalRules rules;
  GArray *beats; /* of DalBeat */
} DalReel;

/* A script: it plays its scene under the reel's rules. */
typedef void (*DalStageFunc)(DalReel *reel);

/* Starts with the opening on the board, until the script sets up something else. */
DalReel *dal_reel_new(const DalRules *rules);
void dal_reel_free(DalReel *reel);

const DalBeat *dal_reel_get(const DalReel *reel, guint index);
const DalBeat *dal_reel_get_last(const DalReel *reel);

/* These take the game's notation. */
void dal_reel_set_up(DalReel *reel, const char *position);
void dal_reel_throw(DalReel *reel, const char *throw);

void dal_reel_place(DalReel *reel, const DalPosition *position);

/* Shows a throw that moves nothing, such as one for the start. */
DalThrow dal_reel_show_throw(DalReel *reel, DalSide side, const char *throw);

/* Plays a piece from hole to hole, in one step or several. If the rules forbid it, shows why and
 * returns FALSE. */
gboolean dal_reel_try(DalReel *reel, const char *from, const char *to);

/* Plays the first legal steps until the turn is over. */
void dal_reel_finish_turn(DalReel *reel);

void dal_reel_show_route(DalReel *reel, DalSide side);
void dal_reel_say(DalReel *reel, const char *caption);

/* Says what the reel's rules say about an option. */
void dal_reel_say_option(DalReel *reel, const char *key);

/* "Light: a dal and a three." */
char *dal_reel_describe_throw(const DalRules *rules, DalSide side, DalThrow throw);

/* What the events tell, and whose turn it is if they leave that open. */
char *dal_reel_describe_outcome(const DalRules *rules, const DalEvents *events,
                                const DalPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DalReel, dal_reel_free)
