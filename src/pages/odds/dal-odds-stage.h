/* The board of the Odds place, with the question over it and the editor under it. */
#pragma once

#include "pages/odds/dal-odds-tool.h"

#define DAL_TYPE_ODDS_STAGE (dal_odds_stage_get_type())
G_DECLARE_FINAL_TYPE(DalOddsStage, dal_odds_stage, DAL, ODDS_STAGE, GtkBox)

void dal_odds_stage_set_explorer(DalOddsStage *self, DalExplorer *explorer);

/* NULL brings the position back, as do a change to it and pointing at the board. */
void dal_odds_stage_preview(DalOddsStage *self, const DalPreview *preview);

/* A line under the board that stays until the question changes. NULL brings the usual one back. */
void dal_odds_stage_remark(DalOddsStage *self, DalTone tone, const char *text);

/* What is on show now, previews included. */
const DalScene *dal_odds_stage_get_scene(DalOddsStage *self);
char *dal_odds_stage_get_caption(DalOddsStage *self);

/* The controls under the board. Pieces can be dragged without them. */
void dal_odds_stage_show_editor(DalOddsStage *self, gboolean shown);
gboolean dal_odds_stage_shows_heat(DalOddsStage *self);
