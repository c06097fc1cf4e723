/* The lab's results in words and as a table. `names` are the two sets' names, as plain text. */
#pragma once

#include "analysis/dal-lab-figures.h"

/* Translated: a heading, and a sentence about what is measured. */
const char *dal_measure_get_title(DalMeasure figure, const DalGame *game);
char *dal_measure_explain(DalMeasure figure, const DalGame *game);

gboolean dal_measure_is_share(DalMeasure figure);

/* "59.3 (59.0 to 59.6)", with the 95% interval. */
char *dal_lab_format_estimate(const DalLabResult *result, guint set, DalMeasure figure);

/* What the run shows, one plain sentence to a string. */
GStrv dal_lab_summarise(const DalLabResult *result, const char *const names[2]);

/* Never translated; docs/variants.md gives the columns. */
GString *dal_lab_to_csv(const DalLabResult *result, const char *const names[2]);
