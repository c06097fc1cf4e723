/* The whole course with the learner’s progress, and the lesson that is offered next. */
#pragma once

#include "model/dal-progress.h"

#include <adwaita.h>

#define DAL_TYPE_COURSE_MAP (dal_course_map_get_type())
G_DECLARE_FINAL_TYPE(DalCourseMap, dal_course_map, DAL, COURSE_MAP, AdwBin)

void dal_course_map_show(DalCourseMap *self, const DalCourse *course);

/* Offers a button back to where the learner came from; none if `link` is NULL. */
void dal_course_map_set_way_back(DalCourseMap *self, const char *label, const char *link);
