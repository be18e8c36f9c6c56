/* The catalog of emblems. The artwork of each is icons/emblems/ID.svg. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *id;
  const char *label;    /* untranslated */
  const char *keywords; /* untranslated: the words of a name that select this emblem */
} AffrayEmblem;

/* Every returned pointer is static. */
const AffrayEmblem *affray_emblem_list (guint *n_emblems);
const char *affray_emblem_get_label (const AffrayEmblem *self);
/* Returns: (nullable) */
const AffrayEmblem *affray_emblem_find (const char *id);
/* Returns: (nullable): the emblem that matches @name, in English or the user's language */
const AffrayEmblem *affray_emblem_guess (const char *name);
/* Whether @name is that of a giant, a troll, a dragon or a similar large creature. */
bool affray_emblem_is_large_creature (const char *name);
