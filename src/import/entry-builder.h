/* AffrayEntryBuilder: a roster entry while the values of its AffrayFields are parsed into it. */

#pragma once

#include "import/fields.h"

typedef struct
{
  AffrayRosterReader *reader;
  AffrayFields *fields;
  AffrayRosterEntry entry;
  GArray *hit_point_list; /* (element-type guint): the maximum of each copy, or empty */
} AffrayEntryBuilder;

/* values.c */

/* Parses every field that has a value. */
bool affray_entry_parse_values (AffrayEntryBuilder *self);
/* Applies all of the parts of @value, or none. */
bool affray_entry_parse_parts (AffrayEntryBuilder *self, const char *value, const char *separators,
                               guint max_count,
                               bool (*parse_part) (AffrayFigureData *, const char *));
/* Whether @value is the file keyword @id or the translated @label. */
bool affray_text_matches_choice (const char *value, const char *id, const char *label);
bool affray_fields_have_d20_statistics (const AffrayFields *fields);

/* values-health.c: each returns whether @value is valid */

bool affray_entry_parse_max_hit_points (AffrayEntryBuilder *self, const char *value);
bool affray_entry_parse_hit_points (AffrayEntryBuilder *self, const char *value);
bool affray_entry_parse_armor (AffrayEntryBuilder *self, const char *value);
bool affray_entry_parse_body (AffrayEntryBuilder *self, const char *value);
bool affray_entry_parse_locations (AffrayEntryBuilder *self, const char *value);
