/* The end of a lesson: how each step went, and where to go on. */
#pragma once

#include "model/dal-progress.h"

#include <adwaita.h>

#define DAL_TYPE_LESSON_END (dal_lesson_end_get_type())
G_DECLARE_FINAL_TYPE(DalLessonEnd, dal_lesson_end, DAL, LESSON_END, AdwBin)

void dal_lesson_end_show(DalLessonEnd *self, const DalCourse *course, const DalLesson *lesson);
