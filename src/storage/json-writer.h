/* Writes JSON with a line layout for each container, which JsonGenerator does not support. */

#pragma once

#include <glib.h>

typedef enum
{
  AFFRAY_JSON_INLINE,
  AFFRAY_JSON_LINES, /* a member or element a line */
} AffrayJsonLayout;

/* Keep one in a `g_auto (AffrayJsonWriter) writer = { g_string_new (nullptr) }`. */
typedef struct
{
  GString *text;
  guint depth;
  guint32 in_lines; /* a bit for each open container */
  guint32 in_array;
} AffrayJsonWriter;

void affray_json_writer_clear (AffrayJsonWriter *self);

/* @key is %NULL in an array and at the top. Closing the outermost container ends the line. */
void affray_json_open_object (AffrayJsonWriter *self, const char *key, AffrayJsonLayout layout);
void affray_json_open_array (AffrayJsonWriter *self, const char *key, AffrayJsonLayout layout);
void affray_json_close (AffrayJsonWriter *self);
/* @text: (nullable): %NULL is written as null */
void affray_json_add_text (AffrayJsonWriter *self, const char *key, const char *text);
void affray_json_add_number (AffrayJsonWriter *self, const char *key, gint64 number);
void affray_json_add_boolean (AffrayJsonWriter *self, const char *key, bool value);
/* @json: a valid JSON value */
void affray_json_add_raw (AffrayJsonWriter *self, const char *key, const char *json);
/* These two add @key only if its value differs from @old_value. "" and 0 are written as null. */
void affray_json_add_changed_text (AffrayJsonWriter *self, const char *key, const char *old_value,
                                   const char *value);
void affray_json_add_changed_number (AffrayJsonWriter *self, const char *key, guint old_value,
                                     guint value);
/* Adds the key only if @value is true. */
void affray_json_add_flag (AffrayJsonWriter *self, const char *key, bool value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AffrayJsonWriter, affray_json_writer_clear)
