#include "pages/learn/dal-course-map.h"

#include "pages/learn/dal-learner-button.h"
#include "pages/learn/dal-lesson-parts.h"
#include "widgets/dal-board.h"

#include <glib/gi18n.h>

enum {
  DOT_SIZE = 14,
  CARD_CHARS = 24,
  SPACING = 12,
};

struct _DalCourseMap {
  AdwBin parent;
  DalLearnerButton *learner;
  GtkLabel *offer_heading;
  GtkLabel *offer_title;
  GtkLabel *offer_summary;
  GtkButton *offer_button;
  DalBoard *board;
  GtkProgressBar *bar;
  GtkLabel *tally;
  AdwBin *chapters;
};

G_DEFINE_FINAL_TYPE(DalCourseMap, dal_course_map, ADW_TYPE_BIN)

static GtkWidget *add_label(GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "yalign", 0.0F, "wrap", TRUE,
                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", CARD_CHARS, NULL);
  gtk_widget_add_css_class(label, style);
  gtk_box_append(GTK_BOX(box), label);
  return label;
}

static GtkWidget *build_number(DalTally tally, guint number, gboolean is_offered)
{
  g_autofree char *text = g_strdup_printf("%u", number);
  const gboolean is_finished = tally.solved == tally.steps;
  GtkWidget *sign =
      is_finished ? gtk_image_new_from_icon_name("object-select-symbolic") : gtk_label_new(text);

  gtk_widget_set_valign(sign, GTK_ALIGN_START);
  gtk_widget_add_css_class(sign, "learn-number");
  if (is_finished || is_offered)
    gtk_widget_add_css_class(sign, is_finished ? "finished" : "offered");
  return sign;
}

static GtkWidget *build_card(const DalLesson *lesson, guint number, gboolean is_offered)
{
  const DalTally tally = dal_progress_tally(lesson);
  g_autofree char *words = dal_lesson_describe_tally(tally);
  g_autofree char *description = g_strjoin(" ", dal_lesson_get_summary(lesson), words, NULL);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *card = g_object_new(GTK_TYPE_BUTTON, "child", row, "name", lesson->id, NULL);

  gtk_widget_set_hexpand(texts, TRUE);
  add_label(texts, dal_lesson_get_title(lesson), "heading");
  gtk_widget_set_vexpand(add_label(texts, dal_lesson_get_summary(lesson), "body"), TRUE);
  gtk_box_append(GTK_BOX(texts), dal_lesson_dots_new(lesson, -1, DOT_SIZE));
  gtk_box_append(GTK_BOX(row), build_number(tally, number, is_offered));
  gtk_box_append(GTK_BOX(row), texts);
  gtk_widget_set_vexpand(card, FALSE);
  gtk_widget_add_css_class(card, "card");
  gtk_widget_add_css_class(card, "learn-lesson");
  if (is_offered)
    gtk_widget_add_css_class(card, "offered");
  gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 dal_lesson_get_title(lesson), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
  dal_lesson_set_target(card, lesson);
  return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL);
}

static void add_heading(GtkWidget *box, const char *text)
{
  gtk_widget_set_margin_top(add_label(box, text, "title-3"), SPACING);
}

static void add_chapter(GtkWidget *box, const DalChapter *chapter, const DalLesson *offer)
{
  GtkWidget *cards = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "homogeneous", TRUE, "max-children-per-line", 3, "row-spacing",
                                  SPACING, "column-spacing", SPACING, NULL);

  gtk_widget_add_css_class(cards, "learn-flow");
  for (guint i = 0; i < chapter->lessons->len; i++) {
    const DalLesson *lesson = g_ptr_array_index(chapter->lessons, i);
    gtk_flow_box_append(GTK_FLOW_BOX(cards), build_card(lesson, i + 1, lesson == offer));
  }
  add_heading(box, _(chapter->title));
  gtk_box_append(GTK_BOX(box), cards);
}

static void add_broken(GtkWidget *box, const DalBrokenLesson *broken)
{
  g_autofree char *path = g_filename_display_name(broken->path);
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);

  gtk_widget_add_css_class(card, "card");
  gtk_widget_add_css_class(card, "learn-card");
  add_label(card, path, "heading");
  gtk_label_set_selectable(GTK_LABEL(add_label(card, broken->message, "body")), TRUE);
  gtk_box_append(GTK_BOX(box), card);
}

static void show_offer(DalCourseMap *self, const DalLesson *offer)
{
  gtk_widget_set_visible(GTK_WIDGET(self->board), offer != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->offer_button), offer != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->offer_heading), offer != NULL);
  if (!offer) {
    gtk_label_set_text(self->offer_title, _("You have finished the course"));
    gtk_label_set_text(self->offer_summary,
                       _("Any lesson can be taken again, and the exercises never run out."));
    return;
  }

  const DalTally tally = dal_progress_tally(offer);
  const DalTask *task = dal_lesson_get_task(offer, tally.next);
  g_autofree DalScene *scene = g_new(DalScene, 1);
  dal_scene_init(scene, &task->rules, &task->position);
  dal_board_set_scene(self->board, scene);
  gtk_label_set_text(self->offer_title, dal_lesson_get_title(offer));
  gtk_label_set_text(self->offer_summary, dal_lesson_get_summary(offer));
  gtk_button_set_label(self->offer_button, tally.solved ? C_("lesson button", "Continue")
                                                        : C_("lesson button", "Start"));
  dal_lesson_set_target(self->offer_button, offer);
  gtk_widget_grab_focus(GTK_WIDGET(self->offer_button));
}

void dal_course_map_show(DalCourseMap *self, const DalCourse *course)
{
  const DalLesson *offer = dal_progress_find_offer(course);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
  DalTally total = {0};

  for (guint i = 0; i < course->chapters->len; i++) {
    const DalChapter *chapter = g_ptr_array_index(course->chapters, i);
    const DalTally tally = dal_progress_tally_chapter(chapter);
    total = (DalTally){total.steps + tally.steps, total.solved + tally.solved,
                       total.stars + tally.stars};
    add_chapter(box, chapter, offer);
  }
  if (course->broken->len)
    add_heading(box, _("Lesson files that cannot be used"));
  for (guint i = 0; i < course->broken->len; i++)
    add_broken(box, g_ptr_array_index(course->broken, i));
  adw_bin_set_child(self->chapters, box);

  g_autofree char *words = dal_lesson_describe_tally(total);
  gtk_label_set_text(self->tally, words);
  gtk_progress_bar_set_fraction(self->bar, (double)total.solved / MAX(total.steps, 1));
  dal_learner_button_refresh(self->learner);
  show_offer(self, offer);
}

static void on_learner_changed(DalCourseMap *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "win.open", "s", "learn?view=map");
}

static void dal_course_map_class_init(DalCourseMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(DAL_TYPE_BOARD);
  g_type_ensure(DAL_TYPE_LEARNER_BUTTON);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/learn/dal-course-map.ui");
  gtk_widget_class_bind_template_child(widget_class, DalCourseMap, learner);
  gtk_widget_class_bind_template_child(widget_class, DalCourseMap, offer_heading);
  gtk_widget_class_bind_template_child(widget_class, DalCourseMap, offer_title);
  gtk_widget_class_bind_template_child(widget_class, DalCourseMap, offer_summary);
  gtk_widget_class_bind_template_child(widget_class, DalCourseMap, offer_button);
  gtk_widget_class_bind_template_child(widget_class, DalCourseMap, board);
  gtk_widget_class_bind_template_child(widget_class, DalCourseMap, bar);
  gtk_widget_class_bind_template_child(widget_class, DalCourseMap, tally);
  gtk_widget_class_bind_template_child(widget_class, DalCourseMap, chapters);
  gtk_widget_class_bind_template_callback(widget_class, on_learner_changed);
}

static void dal_course_map_init(DalCourseMap *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  dal_board_set_interactive(self->board, FALSE);
  dal_board_set_stance(self->board, DAL_PAINT_LYING);
}
