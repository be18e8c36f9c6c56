#include "storage/image-header.h"

#include <string.h>

#define MATCHES_AT(data, offset, text) (memcmp ((data) + (offset), (text), sizeof (text) - 1) == 0)
/* Enough for the header of a PNG or WebP image, and no more than the smallest image has. */
constexpr int MIN_SIZE = 30;

static guint
get_big_endian (const guint8 *data, guint byte_count)
{
  guint value = 0;

  for (guint i = 0; i < byte_count; i++)
    value = value << 8 | data[i];

  return value;
}

static guint
get_little_endian (const guint8 *data, guint byte_count)
{
  return GUINT32_SWAP_LE_BE (get_big_endian (data, byte_count) << (32 - 8 * byte_count));
}

static AffrayImageHeader
read_jpeg (const guint8 *data, gsize size)
{
  /* Each segment is 0xff, perhaps repeated, then a marker and a length. */
  for (gsize offset = 2; offset + 9 <= size && data[offset] == 0xff;)
    {
      guint8 marker = data[offset + 1];

      if (marker >= 0xc0 && marker <= 0xc2)
        return (AffrayImageHeader){ AFFRAY_IMAGE_JPEG, get_big_endian (data + offset + 7, 2),
                                    get_big_endian (data + offset + 5, 2) };
      if (marker != 0xc4 && marker != 0xdb && marker != 0xdd && marker < 0xe0)
        break;

      offset += marker == 0xff ? 1 : 2 + get_big_endian (data + offset + 2, 2);
    }

  return (AffrayImageHeader){};
}

static AffrayImageHeader
read_webp (const guint8 *data)
{
  guint packed = get_little_endian (data + 21, 4);

  if (MATCHES_AT (data, 12, "VP8X"))
    return (AffrayImageHeader){ AFFRAY_IMAGE_WEBP, get_little_endian (data + 24, 3) + 1,
                                get_little_endian (data + 27, 3) + 1 };
  if (MATCHES_AT (data, 12, "VP8L"))
    return (AffrayImageHeader){ AFFRAY_IMAGE_WEBP, (packed & 0x3fff) + 1,
                                (packed >> 14 & 0x3fff) + 1 };
  if (MATCHES_AT (data, 12, "VP8 "))
    return (AffrayImageHeader){ AFFRAY_IMAGE_WEBP, get_little_endian (data + 26, 2) & 0x3fff,
                                get_little_endian (data + 28, 2) & 0x3fff };

  return (AffrayImageHeader){};
}

AffrayImageHeader
affray_image_header_read (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  AffrayImageHeader header = {};

  if (size < MIN_SIZE)
    return header;

  if (MATCHES_AT (data, 0, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"))
    header = (AffrayImageHeader){ AFFRAY_IMAGE_PNG, get_big_endian (data + 16, 4),
                                  get_big_endian (data + 20, 4) };
  else if (MATCHES_AT (data, 0, "\xff\xd8"))
    header = read_jpeg (data, size);
  else if (MATCHES_AT (data, 0, "RIFF") && MATCHES_AT (data, 8, "WEBP"))
    header = read_webp (data);

  return header.width > 0 && header.height > 0 ? header : (AffrayImageHeader){};
}
