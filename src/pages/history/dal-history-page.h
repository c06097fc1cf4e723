/* The History place. Its links:
 *
 *   history?view=contents|map|glossary
 *   history?page=ID[&mark=WORDS]
 *   history?event=ID, history?area=ID   the map at a piece of evidence, or at one of its views
 *   history?term=ID
 *   history?search=WORDS */
#pragma once

#include <adwaita.h>

#define DAL_TYPE_HISTORY_PAGE (dal_history_page_get_type())
G_DECLARE_FINAL_TYPE(DalHistoryPage, dal_history_page, DAL, HISTORY_PAGE, AdwBin)
