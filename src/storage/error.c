#include "storage/error.h"

#include "model/text.h"

constexpr int EXCERPT_LENGTH = 40;

G_DEFINE_QUARK (affray_file_error_quark, affray_file_error)

char *
affray_file_error_excerpt (const char *text)
{
  return affray_text_shorten (text, EXCERPT_LENGTH);
}
