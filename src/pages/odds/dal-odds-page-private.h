/* Shared by the page, its actions and its layout. */
#pragma once

#include "pages/odds/dal-moves-tool.h"
#include "pages/odds/dal-odds-page.h"
#include "pages/odds/dal-odds-stage.h"
#include "widgets/dal-rules-picker.h"
#include "widgets/dal-split.h"

struct _DalOddsPage {
  AdwBin parent;
  DalSplit *split;
  DalRulesPicker *picker;
  GtkWidget *play_label;
  GtkWidget *worksheet;
  GtkWidget *export;
  DalOddsStage *stage;
  GtkWidget *tabs;
  GtkToggleButton *set_up; /* on a phone, shows the controls under the board */
  GtkStack *tools;
  GtkWidget *distance_tab;
  GtkWidget *dice_tab;
  GtkLabel *dice_label;
  DalMovesTool *moves;

  GtkRequisition size; /* as last allocated */
  guint resize_source;
  DalExplorer *explorer;
  GSimpleActionGroup *actions;
};

/* Makes `actions`, and binds keys to them. */
void dal_odds_page_add_actions(DalOddsPage *self);
void dal_odds_page_update_actions(DalOddsPage *self);

/* Calls dal_odds_page_share_room() after each change of size. */
void dal_odds_page_watch_size(DalOddsPage *self);
void dal_odds_page_share_room(DalOddsPage *self);

void dal_odds_page_show_example(DalOddsPage *self, const DalOddsExample *example);
