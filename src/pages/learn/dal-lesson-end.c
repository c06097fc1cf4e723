#include "pages/learn/dal-lesson-end.h"

#include "pages/dal-link.h"
#include "pages/learn/dal-lesson-parts.h"

#include <glib/gi18n.h>

enum {
  DOT_SIZE = 32
};

struct _DalLessonEnd {
  AdwBin parent;
  AdwBin *dots;
  GtkLabel *heading;
  GtkLabel *title;
  GtkLabel *tally;
  GtkWidget *next;
  GtkLabel *next_label;
  GtkWidget *practice;
};

G_DEFINE_FINAL_TYPE(DalLessonEnd, dal_lesson_end, ADW_TYPE_BIN)

static const char *praise(DalTally tally)
{
  if (tally.stars == tally.steps)
    return _("Every step at the first try!");
  return tally.solved == tally.steps ? _("Lesson complete") : _("That was the last step");
}

void dal_lesson_end_show(DalLessonEnd *self, const DalCourse *course, const DalLesson *lesson)
{
  const DalTally tally = dal_progress_tally(lesson);
  const DalLesson *next = dal_progress_find_next(course, lesson, NULL);
  g_autofree char *words = dal_lesson_describe_tally(tally);
  g_autofree char *practice = dal_link_build("play", "rules", lesson->practice, NULL);

  adw_bin_set_child(self->dots, dal_lesson_dots_new(lesson, -1, DOT_SIZE));
  gtk_label_set_text(self->heading, praise(tally));
  gtk_label_set_text(self->title, dal_lesson_get_title(lesson));
  gtk_label_set_text(self->tally, words);
  gtk_widget_set_visible(self->practice, lesson->practice != NULL);
  dal_lesson_set_link(self->practice, practice);
  if (next) {
    /* Translators: %s is the title of a lesson. */
    g_autofree char *label = g_strdup_printf(_("Next: %s"), dal_lesson_get_title(next));
    gtk_label_set_text(self->next_label, label);
    dal_lesson_set_target(self->next, next);
  } else {
    gtk_label_set_text(self->next_label, _("Endless practice"));
    dal_lesson_set_link(self->next, "learn?view=trainer");
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->next), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 words, -1);

  /* After a guided game, a game of one's own comes before any other lesson. */
  const gboolean plays_on =
      lesson->practice && dal_lesson_get_task(lesson, tally.steps - 1)->kind == DAL_TASK_GAME;
  dal_lesson_set_class(self->practice, "suggested-action", plays_on);
  dal_lesson_set_class(self->next, "suggested-action", !plays_on);
  gtk_widget_grab_focus(plays_on ? self->practice : self->next);
}

static void dal_lesson_end_class_init(DalLessonEndClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/learn/dal-lesson-end.ui");
  gtk_widget_class_bind_template_child(widget_class, DalLessonEnd, dots);
  gtk_widget_class_bind_template_child(widget_class, DalLessonEnd, heading);
  gtk_widget_class_bind_template_child(widget_class, DalLessonEnd, title);
  gtk_widget_class_bind_template_child(widget_class, DalLessonEnd, tally);
  gtk_widget_class_bind_template_child(widget_class, DalLessonEnd, next);
  gtk_widget_class_bind_template_child(widget_class, DalLessonEnd, next_label);
  gtk_widget_class_bind_template_child(widget_class, DalLessonEnd, practice);
}

static void dal_lesson_end_init(DalLessonEnd *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
