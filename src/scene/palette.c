#include "scene/palette.h"

#define RGBA(hex, alpha)                                                                           \
  { ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xff) / 255.0, ((hex) & 0xff) / 255.0, (alpha) }
#define RGB(hex) RGBA (hex, 1)
#define NONE RGBA (0, 0)

/* clang-format off */
#define SCREEN_COLORS                                                                              \
  .band_edge = NONE,                                                                               \
  .highlight = RGB (0xffd23f), .on_highlight = RGB (0x1d1a10),                                     \
  .health = { RGB (0xff6b5e), RGB (0xffb13d), RGB (0x62e08c) }, .health_track = RGB (0x15171a),    \
  .figure_brightness = 1

#define LIGHT_COLORS                                                                               \
  SCREEN_COLORS,                                                                                   \
  .text = RGB (0x1f1c26), .faint_text = RGB (0x55504a), .link = RGB (0x2c2933),                    \
  .badge = RGB (0xffffff), .shadow = RGBA (0x000000, 0.2), .spotlight = RGB (0xfff1bd),            \
  .turn = RGB (0xa06000), .on_turn = RGB (0xffffff),                                               \
  .legal = RGB (0x0f7a48), .refused = RGB (0xa8141f), .secret = RGB (0x71308c),                    \
  .chip = RGB (0x2f3d55), .on_chip = RGB (0xffffff), .selection = RGB (0x1c71d8),                  \
  .off_board = { RGB (0x77746f), RGB (0x5a5753), RGB (0xe9e7e2) },                                 \
  .sides = { { RGB (0x1c64c4), RGB (0x123f7c), RGB (0xffffff) },                                   \
             { RGB (0xbf470d), RGB (0x772a05), RGB (0xffffff) } }

#define DARK_COLORS                                                                                \
  SCREEN_COLORS,                                                                                   \
  .text = RGB (0xf8f6f0), .faint_text = RGB (0xc0c6cc), .link = RGB (0xf8f6f0),                    \
  .badge = RGB (0x14161a), .shadow = RGBA (0x000000, 0.4), .spotlight = RGB (0x4a4526),            \
  .turn = RGB (0xffd23f), .on_turn = RGB (0x1d1a10),                                               \
  .legal = RGB (0x57e389), .refused = RGB (0xffa595), .secret = RGB (0xe9b0f2),                    \
  .chip = RGB (0xb3dbff), .on_chip = RGB (0x10202f), .selection = RGB (0x78aeed),                  \
  .off_board = { RGB (0x474b50), RGB (0x6a6f75), RGB (0xb4b9be) },                                 \
  .sides = { { RGB (0x1c5fb8), RGB (0x99c1f1), RGB (0xffffff) },                                   \
             { RGB (0xb0420c), RGB (0xffbe6f), RGB (0xffffff) } }

#define SURFACE_COLORS(ground_rgb, band_rgb, plate_rgb, edge_rgb)                                  \
  .ground = RGB (ground_rgb), .band = RGB (band_rgb), .plate = RGB (plate_rgb),                    \
  .plate_edge = RGB (edge_rgb)
/* clang-format on */

static const AffrayPalette ground_palettes[AFFRAY_N_GROUNDS] = {
  [AFFRAY_GROUND_FELT] = { DARK_COLORS, SURFACE_COLORS (0x1c3d2f, 0x153024, 0x2c5242, 0x5f8875) },
  [AFFRAY_GROUND_STONE] = { DARK_COLORS, SURFACE_COLORS (0x393836, 0x2c2b2a, 0x4b4946, 0x85817a) },
  [AFFRAY_GROUND_SNOW] = { LIGHT_COLORS, SURFACE_COLORS (0xe6eff7, 0xd2e0ee, 0xffffff, 0x8fa6bd) },
  [AFFRAY_GROUND_PARCHMENT] = { LIGHT_COLORS,
                                SURFACE_COLORS (0xecdcb8, 0xe0cb9e, 0xf9f0da, 0xa58a55) },
};

static const AffrayPalette palettes[] = {
  [AFFRAY_THEME_LIGHT] = { LIGHT_COLORS, SURFACE_COLORS (0xeeece7, 0xdfdcd4, 0xffffff, 0xa8a396) },
  [AFFRAY_THEME_DARK] = { DARK_COLORS, SURFACE_COLORS (0x20252c, 0x171b20, 0x343d4b, 0x66748a) },
  [AFFRAY_THEME_LIGHT_CONTRAST] = {
    .ground = RGB (0xffffff),
    .band = RGB (0xffffff),
    .band_edge = RGB (0x000000),
    .plate = RGB (0xeeeeee),
    .plate_edge = RGB (0x000000),
    .spotlight = RGB (0xfff0b3),
    .text = RGB (0x000000),
    .faint_text = RGB (0x000000),
    .badge = RGB (0xffffff),
    .shadow = NONE,
    .turn = RGB (0x7a4a00),
    .on_turn = RGB (0xffffff),
    .legal = RGB (0x00622f),
    .refused = RGB (0xa00010),
    .secret = RGB (0x5a1a78),
    .selection = RGB (0x0b3f8f),
    .sides = {
      { RGB (0x0b3f8f), RGB (0x000000), RGB (0xffffff) },
      { RGB (0x8a2a00), RGB (0x000000), RGB (0xffffff) },
    },
    .highlight = RGB (0xffe838),
    .on_highlight = RGB (0x000000),
    .link = RGB (0x000000),
    .chip = RGB (0x000000),
    .on_chip = RGB (0xffffff),
    .health = { RGB (0xff8a7a), RGB (0xffc94d), RGB (0x6dffa3) },
    .health_track = RGB (0x000000),
    .off_board = { RGB (0xffffff), RGB (0x000000), RGB (0x000000) },
    .figure_brightness = 0.75,
  },
  [AFFRAY_THEME_DARK_CONTRAST] = {
    .ground = RGB (0x000000),
    .band = RGB (0x000000),
    .band_edge = RGB (0xffffff),
    .plate = RGB (0x262626),
    .plate_edge = RGB (0xffffff),
    .spotlight = RGB (0x3d3500),
    .text = RGB (0xffffff),
    .faint_text = RGB (0xffffff),
    .badge = RGB (0x000000),
    .shadow = NONE,
    .turn = RGB (0xffe838),
    .on_turn = RGB (0x000000),
    .legal = RGB (0x6dffa3),
    .refused = RGB (0xff9c8a),
    .secret = RGB (0xf2b3ff),
    .selection = RGB (0x99c1f1),
    .sides = {
      { RGB (0x0b4aa8), RGB (0xffffff), RGB (0xffffff) },
      { RGB (0x963000), RGB (0xffffff), RGB (0xffffff) },
    },
    .highlight = RGB (0xffe838),
    .on_highlight = RGB (0x000000),
    .link = RGB (0xffffff),
    .chip = RGB (0xffffff),
    .on_chip = RGB (0x000000),
    .health = { RGB (0xff8a7a), RGB (0xffc94d), RGB (0x6dffa3) },
    .health_track = RGB (0x000000),
    .off_board = { RGB (0x000000), RGB (0xffffff), RGB (0xffffff) },
    .figure_brightness = 0.75,
  },
  [AFFRAY_THEME_PAPER] = {
    .ground = RGB (0xffffff),
    .band = NONE,
    .band_edge = RGB (0xb8b8b8),
    .plate = RGB (0xf4f4f4),
    .plate_edge = RGB (0x555555),
    .spotlight = RGB (0xfdf6dc),
    .text = RGB (0x000000),
    .faint_text = RGB (0x555555),
    .badge = RGB (0xffffff),
    .shadow = NONE,
    .turn = RGB (0x000000),
    .on_turn = RGB (0xffffff),
    .legal = RGB (0x000000),
    .refused = RGB (0x000000),
    .secret = RGB (0x000000),
    .sides = {
      { RGB (0xffffff), RGB (0x174f9c), RGB (0x174f9c) },
      { RGB (0xfbe3d2), RGB (0x7d2c05), RGB (0x7d2c05) },
    },
    .highlight = RGB (0x000000),
    .on_highlight = RGB (0xffffff),
    .link = RGB (0x333333),
    .chip = RGB (0xe2e2e2),
    .on_chip = RGB (0x000000),
    .health = { RGB (0xa8141f), RGB (0x8a5200), RGB (0x146c3c) },
    .health_track = RGB (0xdddddd),
    .off_board = { RGB (0xffffff), RGB (0x777777), RGB (0x777777) },
    .figure_brightness = 0,
  },
};

const AffrayPalette *
affray_palette_get (AffrayTheme theme)
{
  return &palettes[theme];
}

const AffrayPalette *
affray_palette_get_for_ground (AffrayTheme theme, AffrayGround ground)
{
  bool has_grounds = theme == AFFRAY_THEME_LIGHT || theme == AFFRAY_THEME_DARK;

  return has_grounds && ground != AFFRAY_GROUND_PLAIN ? &ground_palettes[ground] : &palettes[theme];
}

AffrayColor
affray_color_from_rgb (guint32 rgb, double brightness)
{
  AffrayColor color = RGB (rgb);

  return (AffrayColor){ brightness * color.red, brightness * color.green, brightness * color.blue,
                        1 };
}
