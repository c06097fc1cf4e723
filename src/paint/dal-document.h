/* Something to export or print: pages that a function draws. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum {
  DAL_FORMAT_SVG,
  DAL_FORMAT_PNG,
  DAL_FORMAT_PDF,
} DalFormat;

/* A4, in points. */
#define DAL_PAPER_WIDTH 595.28
#define DAL_PAPER_HEIGHT 841.89

/* Sizes are in points. `draw` starts on a white page, with the origin at its top left corner. */
typedef struct {
  double width;
  double height;
  guint n_pages;
  void (*draw)(cairo_t *cr, guint page, gpointer data);
  gpointer data;
} DalDocument;

/* The file's contents. SVG and PNG hold the first page only; a PNG has two pixels to the point. */
GBytes *dal_document_render(const DalDocument *document, DalFormat format);
