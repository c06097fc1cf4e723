#include "pages/variants/dal-same-dice-view.h"

#include "core/dal-format.h"
#include "pages/dal-shell.h"
#include "pages/variants/dal-moves-view.h"
#include "pages/variants/dal-referee.h"
#include "pages/variants/dal-rule-card.h"
#include "widgets/dal-status.h"

#include <glib/gi18n.h>

enum {
  REST = 650,          /* milliseconds after a throw, and after a move */
  MOST_SKIPPED = 2000, /* throws at one go, for games that neither part nor end */
};

struct _DalSameDiceView {
  DalVariantsView parent;
  DalTwinBoards *boards;
  GtkLabel *headline;
  DalStatus *status;
  GtkButton *watch;
  GtkWidget *study;
  DalRuleCard *card;
  DalReferee *referee;
  guint64 seed;
  guint throws;
  gboolean is_watching;
  guint timer;
};

G_DEFINE_FINAL_TYPE(DalSameDiceView, dal_same_dice_view, DAL_TYPE_VARIANTS_VIEW)

static const DalTwin *get_twin(DalSameDiceView *self)
{
  return dal_referee_get_twin(self->referee);
}

static gboolean has_stopped(const DalTwin *twin)
{
  return twin->state == DAL_TWIN_PARTED || dal_twin_is_over(twin);
}

static gboolean is_between_turns(const DalTwin *twin)
{
  return twin->state == DAL_TWIN_READY || twin->state == DAL_TWIN_AGREED;
}

static char *make_headline(const DalSameDiceView *self, const DalTwin *twin)
{
  g_autofree char *number = dal_format_number(self->throws, 0);

  if (self->throws == 0)
    return g_strdup(_("Same dice, two games"));
  if (twin->state == DAL_TWIN_PARTED)
    /* Translators: %s is the number of a throw. */
    return g_strdup_printf(_("The games part at throw %s"), number);
  /* Translators: %s is the number of a throw. */
  return g_strdup_printf(C_("counter", "Throw %s"), number);
}

static const char *describe_state(const DalSameDiceView *self, const DalTwin *twin)
{
  if (twin->state == DAL_TWIN_PARTED)
    return _("Up to here they were one and the same game.");
  if (dal_twin_is_over(twin))
    return _("With these dice, the whole game went the same way under both sets.");
  if (self->throws == 0)
    return _(
        "Both boards get the same throws and make the same moves, for as long as the rules let them. Watch, or throw and move yourself.");
  if (self->is_watching || is_between_turns(twin))
    return _("So far the two games are the same.");
  return _("Make a move on either board. The other follows if it can.");
}

static void update(DalSameDiceView *self)
{
  const DalTwin *twin = get_twin(self);
  GtkWidget *widget = GTK_WIDGET(self);
  g_autofree char *headline = make_headline(self, twin);

  self->is_watching &= !has_stopped(twin);
  gtk_label_set_text(self->headline, headline);
  if (g_strcmp0(describe_state(self, twin), dal_status_get_text(self->status)) != 0)
    dal_status_set_text(self->status, describe_state(self, twin));
  gtk_button_set_label(self->watch, self->is_watching ? C_("stop for a while", "Pause")
                                                      : C_("let the computer play", "Watch"));
  gtk_widget_action_set_enabled(widget, "dice.throw",
                                is_between_turns(twin) && !has_stopped(twin) && !self->is_watching);
  gtk_widget_action_set_enabled(widget, "dice.skip", !has_stopped(twin));
  gtk_widget_set_visible(self->study, twin->state == DAL_TWIN_PARTED);
  dal_rule_card_set_option(self->card, twin->start.rules, twin->option);
  dal_referee_set_active(self->referee, !self->is_watching);
}

static void stop_watching(DalSameDiceView *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  self->is_watching = FALSE;
  update(self);
}

static void restart(DalSameDiceView *self, guint64 seed)
{
  const DalRules *rules = dal_matchup_get_rules(dal_variants_view_get_matchup(self));
  DalPair pair;
  DalTwin twin;

  g_clear_handle_id(&self->timer, g_source_remove);
  self->is_watching = FALSE;
  self->seed = seed;
  self->throws = 0;
  dal_pair_init(&pair, &rules[0], &rules[1]);
  dal_twin_init(&twin, &pair);
  dal_referee_set_twin(self->referee, &twin, FALSE);
}

static void throw_next(DalSameDiceView *self, DalTwin *twin)
{
  dal_twin_carry_on(twin);
  dal_twin_throw(twin, dal_parting_throw(twin->start.rules->game, self->seed, self->throws++));
}

/* The computer's turn for the throw on show. It takes back what the user has half played. */
static DalTwinTurn choose(const DalSameDiceView *self, DalTwin *twin)
{
  DalRandom lots = dal_random_new(~self->seed, self->throws);

  dal_twin_throw(twin, twin->throw);
  return dal_parting_choose(&twin->start, twin->throw, &lots);
}

static void schedule(DalSameDiceView *self);

static void on_rested(gpointer data)
{
  DalSameDiceView *self = data;
  DalTwin twin = *get_twin(self);

  self->timer = 0;
  if (is_between_turns(&twin)) {
    throw_next(self, &twin);
    dal_referee_set_twin(self->referee, &twin, TRUE);
  } else {
    const DalTwinTurn choice = choose(self, &twin);
    dal_referee_set_twin(self->referee, &twin, FALSE);
    dal_referee_play(self->referee, &choice);
  }
  schedule(self);
}

static void schedule(DalSameDiceView *self)
{
  if (self->is_watching && !self->timer && !dal_twin_boards_are_busy(self->boards))
    self->timer = g_timeout_add_once(REST, on_rested, self);
}

static void watch(GtkWidget *widget, const char *action, GVariant *parameter)
{
  DalSameDiceView *self = DAL_SAME_DICE_VIEW(widget);

  if (self->is_watching) {
    stop_watching(self);
    return;
  }
  if (has_stopped(get_twin(self)))
    restart(self, dal_variants_new_seed());
  self->is_watching = TRUE;
  on_rested(self);
}

static void throw_once(GtkWidget *widget, const char *action, GVariant *parameter)
{
  on_rested(DAL_SAME_DICE_VIEW(widget));
}

static void skip_to(DalSameDiceView *self, guint last)
{
  DalTwin twin = *get_twin(self);

  stop_watching(self);
  while (!has_stopped(&twin) && (self->throws < last || !is_between_turns(&twin))) {
    if (is_between_turns(&twin)) {
      throw_next(self, &twin);
    } else {
      const DalTwinTurn choice = choose(self, &twin);
      dal_twin_play(&twin, &choice);
    }
  }
  dal_referee_set_twin(self->referee, &twin, FALSE);
}

static void skip(GtkWidget *widget, const char *action, GVariant *parameter)
{
  DalSameDiceView *self = DAL_SAME_DICE_VIEW(widget);
  skip_to(self, self->throws + MOST_SKIPPED);
}

static void renew(GtkWidget *widget, const char *action, GVariant *parameter)
{
  restart(DAL_SAME_DICE_VIEW(widget), dal_variants_new_seed());
}

static void study(GtkWidget *widget, const char *action, GVariant *parameter)
{
  const DalTwin *twin = get_twin(DAL_SAME_DICE_VIEW(widget));
  g_autofree char *link = dal_moves_view_link_to(&twin->start, twin->throw);
  dal_shell_open(widget, link);
}

static void attach(DalVariantsView *view, DalMatchup *matchup)
{
  dal_twin_boards_bind(DAL_SAME_DICE_VIEW(view)->boards, matchup);
}

static void reset(DalVariantsView *view, const DalRules rules[2])
{
  restart(DAL_SAME_DICE_VIEW(view), DAL_SAME_DICE_VIEW(view)->seed);
}

static gboolean open_link(DalVariantsView *view, const DalLink *link, GError **error)
{
  DalSameDiceView *self = DAL_SAME_DICE_VIEW(view);
  guint64 seed = self->seed;
  guint64 throws = 0;

  if (!dal_variants_read_number(link, "seed", 0, G_MAXUINT64, &seed, error) ||
      !dal_variants_read_number(link, "throws", 0, MOST_SKIPPED, &throws, error))
    return FALSE;
  if (dal_link_get(link, "seed") || throws > 0) {
    restart(self, seed);
    skip_to(self, (guint)throws);
  }
  return TRUE;
}

static char *build_link(DalVariantsView *view)
{
  const DalSameDiceView *self = DAL_SAME_DICE_VIEW(view);
  g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, self->seed);
  g_autofree char *throws = g_strdup_printf("%u", MIN(self->throws, MOST_SKIPPED));

  return dal_link_build("variants", "seed", seed, "throws", throws, NULL);
}

static void dal_same_dice_view_dispose(GObject *object)
{
  DalSameDiceView *self = DAL_SAME_DICE_VIEW(object);

  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_object(&self->referee);
  G_OBJECT_CLASS(dal_same_dice_view_parent_class)->dispose(object);
}

static void dal_same_dice_view_class_init(DalSameDiceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  DalVariantsViewClass *view_class = DAL_VARIANTS_VIEW_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dal_same_dice_view_dispose;
  view_class->attach = attach;
  view_class->reset = reset;
  view_class->open = open_link;
  view_class->build_link = build_link;

  g_type_ensure(DAL_TYPE_TWIN_BOARDS);
  g_type_ensure(DAL_TYPE_STATUS);
  g_type_ensure(DAL_TYPE_RULE_CARD);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/variants/dal-same-dice-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DalSameDiceView, boards);
  gtk_widget_class_bind_template_child(widget_class, DalSameDiceView, headline);
  gtk_widget_class_bind_template_child(widget_class, DalSameDiceView, status);
  gtk_widget_class_bind_template_child(widget_class, DalSameDiceView, watch);
  gtk_widget_class_bind_template_child(widget_class, DalSameDiceView, study);
  gtk_widget_class_bind_template_child(widget_class, DalSameDiceView, card);
  gtk_widget_class_install_action(widget_class, "dice.watch", NULL, watch);
  gtk_widget_class_install_action(widget_class, "dice.throw", NULL, throw_once);
  gtk_widget_class_install_action(widget_class, "dice.skip", NULL, skip);
  gtk_widget_class_install_action(widget_class, "dice.renew", NULL, renew);
  gtk_widget_class_install_action(widget_class, "dice.study", NULL, study);
}

static void dal_same_dice_view_init(DalSameDiceView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->seed = dal_variants_new_seed();
  self->referee = dal_referee_new(self->boards);
  g_signal_connect_swapped(self->referee, "changed", G_CALLBACK(update), self);
  g_signal_connect_swapped(self->referee, "idle", G_CALLBACK(schedule), self);
  g_signal_connect(self, "unmap", G_CALLBACK(stop_watching), NULL);
}
