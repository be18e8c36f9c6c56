/* AffrayLibraryPage: the tabs of encounters, parties and creatures, with import and export. */

#pragma once

#include "pages/page.h"

#define AFFRAY_TYPE_LIBRARY_PAGE (affray_library_page_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLibraryPage, affray_library_page, AFFRAY, LIBRARY_PAGE, AffrayPage)

/* Imports an exported library or a bestiary, according to the suffix of @file. */
void affray_library_page_import (AffrayLibraryPage *self, GFile *file);
