/* A scrolling column of blocks. Its measure grows with the size of the text. */
#pragma once

#include <adwaita.h>

#define DAL_TYPE_HISTORY_SHEET (dal_history_sheet_get_type())
G_DECLARE_FINAL_TYPE(DalHistorySheet, dal_history_sheet, DAL, HISTORY_SHEET, AdwBin)

typedef enum {
  DAL_MEASURE_TEXT,
  DAL_MEASURE_FIGURE,
  DAL_MEASURE_GALLERY,
  DAL_MEASURE_OPENING, /* a figure, but as narrow as the text in a low window */
} DalMeasure;

DalHistorySheet *dal_history_sheet_new(void);
void dal_history_sheet_append(DalHistorySheet *self, GtkWidget *block, DalMeasure measure);

/* Scrolls to a widget in it, once that has been laid out. */
void dal_history_sheet_reveal(DalHistorySheet *self, GtkWidget *widget);
