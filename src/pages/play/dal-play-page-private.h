/* What the files of the Play page share: its layout, its actions and its links. */
#pragma once

#include "pages/dal-link.h"
#include "pages/play/dal-play-chance-bar.h"
#include "pages/play/dal-play-games.h"
#include "pages/play/dal-play-moves.h"
#include "pages/play/dal-play-page.h"
#include "pages/play/dal-play-prompt.h"
#include "pages/play/dal-play-seat.h"
#include "pages/play/dal-play-table.h"
#include "pages/play/dal-play-tally.h"
#include "pages/play/review/dal-review-view.h"
#include "widgets/dal-split.h"

struct _DalPlayPage {
  AdwBin parent;

  DalPlay *play;
  DalPlayCoach *coach;
  GSimpleActionGroup *actions;
  DalRecord *offered;    /* the game that waits for leave to replace the one in progress */
  char *reviewed_id;     /* of the finished game under review; NULL for the one on the board */
  DalReviewView *review; /* NULL until it is first needed */
  gboolean coach_waits;  /* it has something to say once the board has caught up */
  guint focus_source;

  GMenuModel *menu;
  GtkStack *views;
  DalSplit *split;
  DalPlaySeat *light_seat;
  DalPlaySeat *dark_seat;
  GtkWidget *toolbar;
  GtkToggleButton *pane_button;
  GtkWidget *pane_button_label;
  DalPlayChanceBar *chance_bar;
  DalPlayTable *table;
  DalPlayPrompt *prompt;
  GtkWidget *pane;
  gboolean was_advising;
  GtkLabel *game_label;
  GtkLabel *rules_label;
  GtkWidget *new_button;
  GtkWidget *tab_buttons;
  GtkStack *tabs;
  DalPlayMoves *moves;
  DalPlayTally *tally;
  GtkWidget *danger_row;
  GtkWidget *numbers_row;
  GtkWidget *tutor_row;
  GtkWidget *chance_row;
  DalPlayGames *games;
  AdwBin *review_bin;
};

/* dal-play-page.c. Both take the record over; the second asks first if a game would be lost. */
void dal_play_page_load(DalPlayPage *self, DalRecord *record);
void dal_play_page_offer(DalPlayPage *self, DalRecord *record);

void dal_play_page_show_board(DalPlayPage *self);
void dal_play_page_show_games(DalPlayPage *self);
void dal_play_page_show_review(DalPlayPage *self, const DalRecord *record, const char *id);
gboolean dal_play_page_show_finished(DalPlayPage *self, const char *id, GError **error);
gboolean dal_play_page_is_showing(DalPlayPage *self, const char *view);

/* dal-play-actions.c */
void dal_play_page_add_actions(DalPlayPage *self);
void dal_play_page_update_actions(DalPlayPage *self);
void dal_play_page_ask_for_setup(DalPlayPage *self, const DalPlaySetup *setup);

/* dal-play-links.c */
gboolean dal_play_page_open_link(DalPlayPage *self, const DalLink *link, GError **error);
char *dal_play_page_make_link(DalPlayPage *self);

/* dal-play-pane.c */
void dal_play_page_add_tabs(DalPlayPage *self);
void dal_play_page_show_tab(DalPlayPage *self, const char *name);
void dal_play_page_update_pane(DalPlayPage *self);
void dal_play_page_make_room_for_advice(DalPlayPage *self);
