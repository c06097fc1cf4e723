/* The lab's figures as charts. */
#pragma once

#include "analysis/dal-lab-report.h"
#include "paint/dal-chart.h"

/* `names` are the two sets' names. Works on a run that has only begun. */
DalChart *dal_lab_chart_new(const DalLabResult *result, const char *const names[2],
                            DalMeasure figure);
