/* Reads the type and size of an image from its header, without running a decoder. */

#pragma once

#include <glib.h>

typedef enum
{
  AFFRAY_IMAGE_UNKNOWN,
  AFFRAY_IMAGE_PNG,
  AFFRAY_IMAGE_JPEG,
  AFFRAY_IMAGE_WEBP,
} AffrayImageType;

typedef struct
{
  AffrayImageType type;
  guint width;
  guint height;
} AffrayImageHeader;

AffrayImageHeader affray_image_header_read (GBytes *bytes);
