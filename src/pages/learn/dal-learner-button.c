#include "pages/learn/dal-learner-button.h"

#include <glib/gi18n.h>

enum {
  NAME_CHARS = 18
};

struct _DalLearnerButton {
  AdwBin parent;
  GtkMenuButton *button;
  GtkLabel *label;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE(DalLearnerButton, dal_learner_button, ADW_TYPE_BIN)

static guint changed_signal;

static const char *show_name(const char *name)
{
  /* Translators: the learner who is there before any have been added by name. */
  return *name ? name : C_("learner", "Guest");
}

static GMenuModel *build_menu(void)
{
  g_auto(GStrv) names = dal_progress_list_learners();
  g_autoptr(GMenu) learners = g_menu_new();
  g_autoptr(GMenu) commands = g_menu_new();
  GMenu *menu = g_menu_new();

  for (guint i = 0; names[i]; i++) {
    /* A menu would take a single underscore for a mnemonic. */
    g_autoptr(GString) label = g_string_new(show_name(names[i]));
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "learner.choose", "s", names[i]);
    g_menu_append_item(learners, item);
  }
  g_menu_append(commands, _("Add a learner…"), "learner.add");
  g_menu_append(commands, _("Start afresh…"), "learner.afresh");
  g_menu_append(commands, _("Remove this learner…"), "learner.remove");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(learners));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(commands));
  return G_MENU_MODEL(menu);
}

static GSimpleAction *get_action(DalLearnerButton *self, const char *name)
{
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
}

void dal_learner_button_refresh(DalLearnerButton *self)
{
  g_autofree char *name = dal_progress_get_learner();
  /* Translators: %s is a name. */
  g_autofree char *spoken = g_strdup_printf(_("Learner: %s"), show_name(name));

  gtk_label_set_text(self->label, show_name(name));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), spoken);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 spoken, -1);
  g_simple_action_set_state(get_action(self, "choose"), g_variant_new_string(name));
  g_simple_action_set_enabled(get_action(self, "remove"), *name != '\0');
}

static void on_choose(GSimpleAction *action, GVariant *name, gpointer self)
{
  dal_progress_set_learner(g_variant_get_string(name, NULL));
  g_signal_emit(self, changed_signal, 0);
}

static AdwMessageDialog *new_question(DalLearnerButton *self, const char *heading, const char *body,
                                      const char *verb)
{
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, heading, body));

  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "yes", verb, NULL);
  adw_message_dialog_set_close_response(dialog, "cancel");
  gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
  return dialog;
}

static void on_name_changed(AdwMessageDialog *dialog, GtkEditable *entry)
{
  g_autoptr(GError) error = NULL;
  const char *name = gtk_editable_get_text(entry);

  adw_message_dialog_set_response_enabled(dialog, "yes", dal_progress_check_name(name, &error));
  adw_message_dialog_set_body(dialog, error && *name ? error->message
                                                     : _("Each learner has their own progress."));
}

static void on_added(DalLearnerButton *self, const char *response, AdwMessageDialog *dialog)
{
  GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
  if (dal_progress_add_learner(gtk_editable_get_text(entry), NULL))
    g_signal_emit(self, changed_signal, 0);
}

static void on_add(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  AdwMessageDialog *dialog = new_question(self, _("Add a learner"), NULL, C_("learner", "Add"));
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", C_("learner", "Name"),
                                  "activates-default", TRUE, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 C_("learner", "Name"), -1);
  adw_message_dialog_set_extra_child(dialog, entry);
  adw_message_dialog_set_default_response(dialog, "yes");
  adw_message_dialog_set_response_appearance(dialog, "yes", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object(entry, "changed", G_CALLBACK(on_name_changed), dialog, G_CONNECT_SWAPPED);
  g_signal_connect_object(dialog, "response::yes", G_CALLBACK(on_added), self, G_CONNECT_SWAPPED);
  on_name_changed(dialog, GTK_EDITABLE(entry));
  gtk_window_present(GTK_WINDOW(dialog));
  gtk_widget_grab_focus(entry);
}

static void on_afresh_confirmed(DalLearnerButton *self)
{
  dal_progress_start_afresh();
  g_signal_emit(self, changed_signal, 0);
}

static void on_remove_confirmed(DalLearnerButton *self)
{
  dal_progress_remove_learner();
  g_signal_emit(self, changed_signal, 0);
}

static void confirm(DalLearnerButton *self, const char *heading, const char *verb, GCallback done)
{
  g_autofree char *name = dal_progress_get_learner();
  /* Translators: %s is a name. */
  g_autofree char *body =
      g_strdup_printf(_("All the steps and stars of “%s” will be forgotten."), show_name(name));
  AdwMessageDialog *dialog = new_question(self, heading, body, verb);

  adw_message_dialog_set_response_appearance(dialog, "yes", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object(dialog, "response::yes", done, self, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_afresh(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  confirm(self, _("Start afresh?"), _("Start afresh"), G_CALLBACK(on_afresh_confirmed));
}

static void on_remove(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  confirm(self, _("Remove this learner?"), C_("learner", "Remove"),
          G_CALLBACK(on_remove_confirmed));
}

static void on_popup(GtkMenuButton *button, gpointer data)
{
  g_autoptr(GMenuModel) menu = build_menu();
  gtk_menu_button_set_menu_model(button, menu);
}

static void dal_learner_button_finalize(GObject *object)
{
  g_object_unref(DAL_LEARNER_BUTTON(object)->actions);
  G_OBJECT_CLASS(dal_learner_button_parent_class)->finalize(object);
}

static void dal_learner_button_class_init(DalLearnerButtonClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = dal_learner_button_finalize;
  changed_signal = g_signal_new("changed", DAL_TYPE_LEARNER_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void dal_learner_button_init(DalLearnerButton *self)
{
  static const GActionEntry entries[] = {
      {"choose", on_choose, "s", "''"},
      {"add", on_add},
      {"afresh", on_afresh},
      {"remove", on_remove},
  };
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "learner", G_ACTION_GROUP(self->actions));
  self->label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                             NAME_CHARS, NULL);
  gtk_box_append(box, gtk_image_new_from_icon_name("learn-learner-symbolic"));
  gtk_box_append(box, GTK_WIDGET(self->label));
  self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", box, "always-show-arrow", TRUE, NULL);
  gtk_menu_button_set_create_popup_func(self->button, on_popup, NULL, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}
