/* Helpers shared by the storage tests. */

#pragma once

#include "storage/document-private.h"

#define assert_contains(text, part)                                                                \
  g_assert_cmpstr (strstr ((text), (part)) != nullptr ? (part) : (text), ==, (part))

/* Adds a test that has an empty home directory. %G_TEST_OPTION_ISOLATE_DIRS would do, if it did not
 * leak in a way that the leak checker cannot be told to ignore. */
void affray_test_add_at_home (const char *path, GTestFunc test);

/* A callback whose data is an AsyncResult ** to fill, for affray_test_await(). */
void affray_test_keep_result (GObject *source, GAsyncResult *result, gpointer slot);
/* Returns: (transfer none): *@slot, once it is filled */
GAsyncResult *affray_test_await (GAsyncResult **slot);

/* Returns: (transfer full): the contents of a file in the tests' source directory */
GBytes *affray_test_load (const char *path);
/* Returns: (transfer full): a copy of a battle of tests/cases, in the test's own home directory */
GFile *affray_test_copy_case (const char *name);
/* Returns: (transfer full): the record's file, as text */
char *affray_test_write (const AffrayBattleRecord *record);

/* Returns: (transfer full) */
AffrayDocument *affray_test_open (GFile *file);
/* Plays random legal moves, each as a step of its own. */
void affray_test_play (AffrayDocument *document, guint n_moves);
guint affray_test_count_moves (AffrayDocument *document);

/* While it is full, no file of this process can grow past a few bytes. */
void affray_test_set_disk_full (bool full);
