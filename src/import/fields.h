/* AffrayFields: the text that a row, a line, a stat block or an object gives for one entry. Every
 * reader collects these, so values have the same grammar in all kinds of input. */

#pragma once

#include "import/keywords.h"
#include "import/reader.h"

typedef struct
{
  char *values[AFFRAY_N_FIELDS]; /* (nullable) */
  GString *other_notes;          /* what has no field of its own */
  char *creature_name;           /* (nullable): the kind, if it differs from the name */
  AffrayPlacement placement;
  guint row;
  bool armor_is_ambiguous; /* its label could also mean an armor class */
  bool infers_count;       /* from a list of hit points */
  bool infers_body;        /* from the names of the hit locations */
} AffrayFields;

/* Returns: (transfer full): empty fields, with the row and placement of @reader */
AffrayFields *affray_fields_new (const AffrayRosterReader *reader);
void affray_fields_free (AffrayFields *self);

/* Stores @value. It goes into the notes, after @label, if it has no field or that field is set.
 * @keyword: (nullable): what @label means */
void affray_fields_set (AffrayFields *self, const AffrayKeyword *keyword, const char *label,
                        const char *value);
/* Replaces the value of @field. */
void affray_fields_replace (AffrayFields *self, AffrayField field, const char *value);
void affray_fields_append_note (AffrayFields *self, const char *line);
/* Applies @text if it is a side, a line, a size or a word such as "hidden". */
bool affray_fields_apply_flag (AffrayFields *self, const char *text);
/* Whether affray_fields_apply_flag() would apply @text. */
bool affray_text_is_flag (const char *text);
/* "hidden", "hidden in the reeds" or "arrives round 3", but not "hidden dagger". */
bool affray_text_says_hidden (const char *text);
/* Whether @value stands for no value, as "-" and "n/a" do. */
bool affray_text_is_blank (const char *value);

/* Parses the values, and adds the entry to the roster. @self must have a name. */
bool affray_fields_add_to_roster (AffrayFields *self, AffrayRosterReader *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayFields, affray_fields_free)
