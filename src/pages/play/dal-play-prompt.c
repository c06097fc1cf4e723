#include "pages/play/dal-play-prompt.h"

#include "analysis/dal-review.h"
#include "model/dal-play-words.h"
#include "widgets/dal-status.h"
#include "widgets/dal-text-pane.h"
#include "widgets/dal-widget.h"
#include "widgets/dal-wrap-box.h"

#include <glib/gi18n.h>

struct _DalPlayPrompt {
  GtkBox parent;
  DalTextPane *text;
  DalStatus *headline;
  DalStatus *status;
  GtkWidget *history_buttons;
  GtkWidget *hint_button;
  GtkWidget *play_on_button;
  GtkWidget *take_back_button;
  GtkWidget *review_button;
  GtkWidget *again_button;
  GtkWidget *throw_button;
  GtkLabel *throw_button_label;
};

G_DEFINE_FINAL_TYPE(DalPlayPrompt, dal_play_prompt, GTK_TYPE_BOX)

static char *make_headline(DalPlay *play, const DalVerdict *verdict)
{
  if (!verdict)
    return dal_play_describe_stage(play);
  return g_strdup(verdict->grade == DAL_GRADE_BLUNDER ? _("That was a big mistake")
                                                      : _("There was a better move"));
}

void dal_play_prompt_show(DalPlayPrompt *self, DalPlay *play, DalPlayCoach *coach)
{
  const DalRecord *record = dal_play_get_record(play);
  const DalVerdict *verdict = dal_play_coach_get_verdict(coach);
  const gboolean over = dal_play_get_stage(play) == DAL_STAGE_OVER;
  g_autofree char *headline = make_headline(play, verdict);

  if (g_strcmp0(headline, dal_status_get_text(self->headline)) != 0)
    dal_status_set_text(self->headline, headline);
  dal_widget_set_class(self, "over", over);
  gtk_label_set_text(self->throw_button_label,
                     record->real_dice ? _("Use this throw") : C_("button", "Throw"));
  gtk_widget_set_visible(self->history_buttons, !verdict);
  gtk_widget_set_visible(self->hint_button, !verdict && !over);
  gtk_widget_set_visible(self->throw_button, !verdict && !over);
  gtk_widget_set_visible(self->play_on_button, verdict != NULL);
  gtk_widget_set_visible(self->take_back_button, verdict != NULL);
  gtk_widget_set_visible(self->review_button, over && dal_review_is_possible(&record->rules));
  gtk_widget_set_visible(self->again_button, over);
}

void dal_play_prompt_say(DalPlayPrompt *self, DalTone tone, const char *text)
{
  dal_status_say(self->status, tone, text);
  dal_text_pane_reveal(self->text, FALSE);
}

void dal_play_prompt_keep_lines(DalPlayPrompt *self, int lines)
{
  g_object_set(self->status, "lines", lines, NULL);
}

static void dal_play_prompt_class_init(DalPlayPromptClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  g_type_ensure(DAL_TYPE_WRAP_BOX);
  g_type_ensure(DAL_TYPE_STATUS);
  g_type_ensure(DAL_TYPE_TEXT_PANE);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/play/dal-play-prompt.ui");
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, text);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, headline);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, status);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, history_buttons);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, hint_button);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, play_on_button);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, take_back_button);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, review_button);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, again_button);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, throw_button);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPrompt, throw_button_label);
}

static void dal_play_prompt_init(DalPlayPrompt *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
