#include "paint/dal-document.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

enum {
  PIXELS_PER_POINT = 2
};

static cairo_status_t append_bytes(void *array, const unsigned char *bytes, unsigned int length)
{
  g_byte_array_append(array, bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *create_surface(const DalDocument *document, DalFormat format,
                                       GByteArray *out)
{
  if (format == DAL_FORMAT_PDF)
    return cairo_pdf_surface_create_for_stream(append_bytes, out, document->width,
                                               document->height);
  if (format == DAL_FORMAT_SVG)
    return cairo_svg_surface_create_for_stream(append_bytes, out, document->width,
                                               document->height);

  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)floor(document->width * PIXELS_PER_POINT),
                                 (int)floor(document->height * PIXELS_PER_POINT));
  cairo_surface_set_device_scale(surface, PIXELS_PER_POINT, PIXELS_PER_POINT);
  return surface;
}

GBytes *dal_document_render(const DalDocument *document, DalFormat format)
{
  GByteArray *out = g_byte_array_new();
  cairo_surface_t *surface = create_surface(document, format, out);

  for (guint page = 0; page < (format == DAL_FORMAT_PDF ? document->n_pages : 1); page++) {
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    document->draw(cr, page, document->data);
    g_warn_if_fail(cairo_status(cr) == CAIRO_STATUS_SUCCESS);
    if (format == DAL_FORMAT_PDF)
      cairo_show_page(cr);
    cairo_destroy(cr);
  }
  if (format == DAL_FORMAT_PNG)
    cairo_surface_write_to_png_stream(surface, append_bytes, out);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
  return g_byte_array_free_to_bytes(out);
}
