#include "pages/history/dal-claim.h"

#include "content/dal-history-format.h"
#include "pages/history/dal-history-parts.h"

#include <glib/gi18n.h>

typedef struct {
  DalExhibition *exhibition;
  const DalXml *claim;
  GtkImage *arrow;
} Citation;

static void free_citation(gpointer data)
{
  Citation *citation = data;
  dal_exhibition_unref(citation->exhibition);
  g_free(citation);
}

GtkWidget *dal_claim_new_icon(DalStanding standing)
{
  const char *id = dal_standing_get_id(standing);
  g_autofree char *name = g_strdup_printf("claim-%s-symbolic", id);
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", name, "css-classes",
                      (const char *[]){"standing", id, NULL}, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *new_byline(DalStanding standing, const char *text, const char *style)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(box), dal_claim_new_icon(standing));
  gtk_box_append(GTK_BOX(box), dal_history_label_new(text, style));
  return box;
}

static GtkWidget *new_frame(DalStanding standing)
{
  GtkWidget *box = dal_history_column_new(2, "claim");
  gtk_widget_add_css_class(box, dal_standing_get_id(standing));
  return box;
}

GtkWidget *dal_claim_new_sample(DalStanding standing)
{
  GtkWidget *box = new_frame(standing);
  gtk_box_append(GTK_BOX(box), new_byline(standing, dal_standing_get_label(standing), "heading"));
  gtk_box_append(GTK_BOX(box), dal_history_text_new(dal_standing_explain(standing), NULL));
  return box;
}

GtkWidget *dal_claim_new_reference(const DalXml *source)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *number =
      g_object_new(GTK_TYPE_LABEL, "label", dal_xml_get(source, "id"), "width-chars", 2, "valign",
                   GTK_ALIGN_START, "css-classes", (const char *[]){"source-number", NULL}, NULL);
  GtkWidget *column = dal_history_column_new(2, NULL);

  gtk_box_append(GTK_BOX(column), dal_history_text_new(dal_source_get_reference(source), NULL));
  gtk_box_append(
      GTK_BOX(column),
      dal_history_label_new(dal_xml_translate(dal_xml_find(source, "note")), "history-caption"));
  gtk_widget_set_hexpand(column, TRUE);
  gtk_box_append(GTK_BOX(row), number);
  gtk_box_append(GTK_BOX(row), column);
  return row;
}

static GtkWidget *new_references(const Citation *citation)
{
  const DalStanding standing = dal_standing_parse(dal_xml_get(citation->claim, "standing"));
  g_auto(GStrv) ids = dal_history_list_split(citation->claim, "sources");
  GtkWidget *column = dal_history_column_new(12, "citation");
  GtkWidget *byline = new_byline(standing, dal_standing_explain(standing), NULL);

  gtk_widget_set_hexpand(gtk_widget_get_last_child(byline), TRUE);
  gtk_widget_set_hexpand(column, FALSE);
  gtk_box_append(GTK_BOX(column), byline);
  for (char **id = ids; *id; id++)
    gtk_box_append(GTK_BOX(column),
                   dal_claim_new_reference(dal_exhibition_find_source(citation->exhibition, *id)));
  /* Cards that stand side by side must stay so when a citation opens in one. */
  dal_history_narrow_labels(column, 12);
  return column;
}

/* The references unfold below the claim, which so stays in view, on a page of any width. */
static void on_clicked(GtkWidget *button, const Citation *citation)
{
  GtkBox *frame = GTK_BOX(gtk_widget_get_parent(button));
  GtkWidget *references = gtk_widget_get_next_sibling(button);
  const gboolean opens = references == NULL;

  if (opens)
    gtk_box_append(frame, new_references(citation));
  else
    gtk_box_remove(frame, references);
  gtk_image_set_from_icon_name(citation->arrow, opens ? "pan-up-symbolic" : "pan-down-symbolic");
  gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_EXPANDED, opens, -1);
}

static char *format_byline(const DalExhibition *exhibition, const DalXml *claim,
                           DalStanding standing)
{
  g_auto(GStrv) ids = dal_history_list_split(claim, "sources");
  GString *text = g_string_new(dal_standing_get_label(standing));

  for (guint i = 0; ids[i]; i++)
    g_string_append_printf(text, i ? "; %s" : " · %s",
                           dal_source_get_name(dal_exhibition_find_source(exhibition, ids[i])));
  return g_string_free(text, FALSE);
}

GtkWidget *dal_claim_new(DalExhibition *exhibition, const DalXml *claim)
{
  const DalStanding standing = dal_standing_parse(dal_xml_get(claim, "standing"));
  g_autofree char *byline = format_byline(exhibition, claim, standing);
  GtkWidget *box = new_frame(standing);
  GtkWidget *content = new_byline(standing, byline, NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "halign", GTK_ALIGN_START,
                   "tooltip-text", _("Show the full references"), NULL);
  Citation *citation = g_new(Citation, 1);

  *citation = (Citation){dal_exhibition_ref(exhibition), claim,
                         g_object_new(GTK_TYPE_IMAGE, "icon-name", "pan-down-symbolic",
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL)};
  gtk_box_append(GTK_BOX(content), GTK_WIDGET(citation->arrow));
  g_object_set_data_full(G_OBJECT(button), "citation", citation, free_citation);
  g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), citation);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, byline, -1);
  gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_box_append(GTK_BOX(box), dal_history_text_new(dal_xml_translate(claim), "history-body"));
  gtk_box_append(GTK_BOX(box), button);
  return box;
}
