/* The one error domain for input that cannot be used. */
#pragma once

#include <glib.h>

#define DAL_ERROR (dal_error_quark())

typedef enum {
  DAL_ERROR_INVALID,   /* malformed text, or a value out of range */
  DAL_ERROR_ILLEGAL,   /* well formed, but against the rules */
  DAL_ERROR_TOO_LARGE, /* refused without being read */
  DAL_ERROR_TOO_NEW,   /* written by a later release */
} DalError;

GQuark dal_error_quark(void);

/* Sets a DAL_ERROR_INVALID and returns FALSE, so that a parser can `return dal_fail(…)`. */
gboolean dal_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A user's text made fit to quote in a message: short, valid UTF-8 and on one line. */
char *dal_excerpt(const char *text);
