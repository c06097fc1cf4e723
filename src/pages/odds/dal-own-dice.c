#include "pages/odds/dal-own-dice.h"

#include "analysis/dal-odds-trials.h"
#include "model/dal-own-throws.h"
#include "widgets/dal-dice-view.h"

#include <glib/gi18n.h>

struct _DalOwnDice {
  GtkBox parent;
  DalDiceView *dice;
  GtkEntry *entry;
  GtkLabel *problem;
  GtkWidget *take_back;
  GtkWidget *clear;

  const DalGame *game;
  GByteArray *run;
};

G_DEFINE_FINAL_TYPE(DalOwnDice, dal_own_dice, GTK_TYPE_BOX)

static guint changed_signal;

static void show_problem(DalOwnDice *self, const char *message)
{
  gtk_label_set_text(self->problem, message ? message : "");
  gtk_widget_set_visible(GTK_WIDGET(self->problem), message != NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 message ? message : "", -1);
}

static void show_run(DalOwnDice *self)
{
  show_problem(self, NULL);
  gtk_widget_set_sensitive(self->take_back, self->run->len > 0);
  gtk_widget_set_sensitive(self->clear, self->run->len > 0);
}

static void commit(DalOwnDice *self)
{
  dal_own_throws_save(self->game, self->run);
  show_run(self);
  g_signal_emit(self, changed_signal, 0);
}

static gboolean add_throws(DalOwnDice *self, const char *text)
{
  g_autoptr(GError) error = NULL;

  if (!dal_trials_parse(self->run, self->game, text, &error)) {
    show_problem(self, error->message);
    return FALSE;
  }
  commit(self);
  return TRUE;
}

static void on_add_clicked(DalOwnDice *self)
{
  g_autofree char *text = self->game->notation->format_throw(dal_dice_view_get_throw(self->dice));
  add_throws(self, text);
}

static void on_entered(DalOwnDice *self)
{
  if (add_throws(self, gtk_editable_get_text(GTK_EDITABLE(self->entry))))
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
}

static void on_take_back_clicked(DalOwnDice *self)
{
  g_byte_array_set_size(self->run, MAX(self->run->len, 1) - 1);
  commit(self);
}

static void on_clear_confirmed(DalOwnDice *self)
{
  g_byte_array_set_size(self->run, 0);
  commit(self);
}

static void on_clear_clicked(DalOwnDice *self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _("Delete all your throws?"),
      _("The throws that you have entered for this game cannot be brought back.")));

  adw_message_dialog_add_responses(dialog, "cancel", C_("own throws", "Keep them"), "delete",
                                   C_("own throws", "Delete"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object(dialog, "response::delete", G_CALLBACK(on_clear_confirmed), self,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void dal_own_dice_finalize(GObject *object)
{
  g_clear_pointer(&DAL_OWN_DICE(object)->run, g_byte_array_unref);
  G_OBJECT_CLASS(dal_own_dice_parent_class)->finalize(object);
}

static void dal_own_dice_class_init(DalOwnDiceClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = dal_own_dice_finalize;
  changed_signal = g_signal_new("changed", DAL_TYPE_OWN_DICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  g_type_ensure(DAL_TYPE_DICE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/odds/dal-own-dice.ui");
  gtk_widget_class_bind_template_child(widget_class, DalOwnDice, dice);
  gtk_widget_class_bind_template_child(widget_class, DalOwnDice, entry);
  gtk_widget_class_bind_template_child(widget_class, DalOwnDice, problem);
  gtk_widget_class_bind_template_child(widget_class, DalOwnDice, take_back);
  gtk_widget_class_bind_template_child(widget_class, DalOwnDice, clear);
  gtk_widget_class_bind_template_callback(widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_take_back_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_clear_clicked);
}

static void dal_own_dice_init(DalOwnDice *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void dal_own_dice_set_rules(DalOwnDice *self, const DalRules *rules)
{
  const DalGame *game = rules->game;
  const DalThrow first = dal_dice_outcome(&game->dice, 3);
  const DalThrow shown = game == self->game ? dal_dice_view_get_throw(self->dice) : first;

  dal_dice_view_set_rules(self->dice, rules);
  dal_dice_view_set_throw(self->dice, shown, 0);
  if (game == self->game)
    return;

  g_autofree char *one = game->notation->format_throw(first);
  g_autofree char *other = game->notation->format_throw(dal_dice_outcome(&game->dice, 6));
  /* Translators: in an empty text field; each %s is a throw as it is typed, such as “14”. */
  g_autofree char *hint = g_strdup_printf(_("Or type them: %s %s …"), one, other);
  gtk_entry_set_placeholder_text(self->entry, hint);
  self->game = game;
  g_clear_pointer(&self->run, g_byte_array_unref);
  self->run = dal_own_throws_load(game);
  show_run(self);
}

const GByteArray *dal_own_dice_get_run(DalOwnDice *self)
{
  return self->run;
}
