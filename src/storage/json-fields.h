/* Typed access to the keys of one JSON object, with errors that name the location.
 *
 * Only the first error is kept, and a getter that fails returns its fallback. So a caller can read
 * a whole object and then check once. */

#pragma once

#include "storage/error.h"

#include <json-glib/json-glib.h>

typedef enum
{
  AFFRAY_ERROR_LOCATION_TOP,
  AFFRAY_ERROR_LOCATION_FIGURE,
  AFFRAY_ERROR_LOCATION_MOVE,
} AffrayErrorLocation;

/* It owns nothing. */
typedef struct
{
  JsonObject *object; /* (nullable): reads as an empty one */
  GError **error;     /* not %NULL */
  AffrayErrorLocation location;
  guint number;         /* of the figure or move, from 1 */
  bool null_clears;     /* null reads as empty text, or as zero */
  GPtrArray *read_keys; /* (nullable) (element-type utf8): collects the keys that are looked up */
  /* (nullable): keys that only a later format than the file's defines. They read as absent. */
  const char *const *reserved_keys;
  const char *parent_key; /* (nullable): errors name it before their key, as in "head.hp" */
} AffrayJsonFields;

static inline bool
affray_json_fields_is_reserved (const AffrayJsonFields *self, const char *key)
{
  return self->reserved_keys != nullptr && g_strv_contains (self->reserved_keys, key);
}

static inline bool
affray_json_fields_is_valid (const AffrayJsonFields *self)
{
  return *self->error == nullptr;
}

/* @key: (nullable) */
void affray_json_fields_set_error (const AffrayJsonFields *self, const char *key,
                                   const char *format, ...) G_GNUC_PRINTF (3, 4);

bool affray_json_fields_has (const AffrayJsonFields *self, const char *key);
/* Fails if the key is absent.
 * Returns: @key */
const char *affray_json_fields_require (const AffrayJsonFields *self, const char *key);

/* Each returns @fallback for an absent key. What they return belongs to the object. */
const char *affray_json_fields_get_text (const AffrayJsonFields *self, const char *key,
                                         const char *fallback);
bool affray_json_fields_get_boolean (const AffrayJsonFields *self, const char *key, bool fallback);
/* A @max of %G_MAXINT stands for no maximum: anything higher reads as that. */
guint affray_json_fields_get_number (const AffrayJsonFields *self, const char *key, guint min,
                                     guint max, guint fallback);
int affray_json_fields_get_integer (const AffrayJsonFields *self, const char *key, int min, int max,
                                    int fallback);
/* Reads a list of 1 to @max_length strictly ascending integers from @min to @max, which is
 * below 32. A single integer counts as a list of one. Returns: a mask with bit N set for each value
 * N, or 0 if @key is absent or invalid */
guint32 affray_json_fields_get_number_set (const AffrayJsonFields *self, const char *key, guint min,
                                           guint max, guint max_length);
/* Returns: an index into @keywords */
guint affray_json_fields_get_keyword (const AffrayJsonFields *self, const char *key,
                                      const char *const *keywords, guint fallback);
/* Returns: (nullable) */
JsonArray *affray_json_fields_get_array (const AffrayJsonFields *self, const char *key);
/* Returns: (transfer container) (element-type utf8): the keys in file order */
GList *affray_json_fields_list_keys (const AffrayJsonFields *self);
AffrayJsonFields affray_json_fields_get_object (const AffrayJsonFields *self, const char *key);
AffrayJsonFields affray_json_fields_get_element (const AffrayJsonFields *self, JsonArray *array,
                                                 guint index, AffrayErrorLocation location);
