/* The keywords that represent enum values in files. Each table is indexed by its enum and ends with
 * %NULL. They are part of the format, and are never translated. */

#pragma once

#include <glib.h>

extern const char *const affray_side_keywords[];
extern const char *const affray_line_keywords[];       /* where a figure can start */
extern const char *const affray_board_line_keywords[]; /* where it can be placed */
extern const char *const affray_order_keywords[];
extern const char *const affray_size_keywords[];
extern const char *const affray_body_keywords[];         /* "" for no body */
extern const char *const affray_hit_location_keywords[]; /* "" for no location */
extern const char *const affray_health_display_keywords[];
extern const char *const affray_move_keywords[];
extern const char *const affray_stage_keywords[];
extern const char *const affray_refusal_keywords[];

/* Returns: the index of @word, or -1 */
int affray_keyword_find (const char *const *keywords, const char *word);
