/* Portable vector arithmetic for the few loops that need it. */
#pragma once

#include <glib.h>

enum {
  DAL_LANES = 8
};

/* The compiler maps these onto whatever registers the processor has. They may alias plain floats
 * and need no special alignment. */
typedef float DalFloats
    __attribute__((vector_size(DAL_LANES * sizeof(float)), aligned(sizeof(float)), may_alias));
typedef gint32 DalLaneMask __attribute__((vector_size(DAL_LANES * sizeof(gint32))));

/* Builds a static function twice, with all that it calls, and picks one when the program loads.
 * Fused multiply-add is left out on purpose: it rounds differently, and a seed should give the same
 * games on old and new processors. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define DAL_TUNED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define DAL_TUNED
#endif
