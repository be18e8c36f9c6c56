/* Reads and writes an annotation's keys, in a move or at the top level. The two that
 * refer to figures, "about" and "try", are read and written with the moves. */

#pragma once

#include "model/annotation.h"
#include "storage/json-fields.h"
#include "storage/json-writer.h"

/* Returns: (transfer full) (nullable): the annotation, if the object has one */
AffrayAnnotation *affray_annotation_read_json (const AffrayJsonFields *fields);
/* @annotation: (nullable) */
void affray_annotation_write_json (const AffrayAnnotation *annotation, AffrayJsonWriter *writer);
