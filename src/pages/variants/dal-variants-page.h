/* The Variants place: two rule sets, and several views of how they differ. */
#pragma once

#include <adwaita.h>

#define DAL_TYPE_VARIANTS_PAGE (dal_variants_page_get_type())
G_DECLARE_FINAL_TYPE(DalVariantsPage, dal_variants_page, DAL, VARIANTS_PAGE, AdwBin)
