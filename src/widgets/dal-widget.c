#include "widgets/dal-widget.h"

void dal_widget_set_class(gpointer widget, const char *name, gboolean is_set)
{
  (is_set ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

double dal_widget_get_text_scale(void)
{
  int dpi = 0; /* in 1024ths */

  g_object_get(gtk_settings_get_default(), "gtk-xft-dpi", &dpi, NULL);
  return MAX(1.0, dpi / (96.0 * 1024));
}

static GdkSurface *get_surface(GtkWidget *widget)
{
  return gtk_native_get_surface(gtk_widget_get_native(widget));
}

GtkRequisition dal_widget_get_window_size(gpointer widget)
{
  if (!gtk_widget_get_realized(widget))
    return (GtkRequisition){0};
  return (GtkRequisition){gdk_surface_get_width(get_surface(widget)),
                          gdk_surface_get_height(get_surface(widget))};
}

static void on_map(GtkWidget *widget, DalWidgetFit fit)
{
  g_signal_connect_swapped(get_surface(widget), "notify::width", G_CALLBACK(fit), widget);
  g_signal_connect_swapped(get_surface(widget), "notify::height", G_CALLBACK(fit), widget);
  fit(widget);
}

static void on_unmap(GtkWidget *widget, DalWidgetFit fit)
{
  g_signal_handlers_disconnect_by_func(get_surface(widget), fit, widget);
}

void dal_widget_follow_window(gpointer widget, DalWidgetFit fit)
{
  g_signal_connect(widget, "map", G_CALLBACK(on_map), fit);
  g_signal_connect(widget, "unmap", G_CALLBACK(on_unmap), fit);
}
