/* AffrayScene: the geometry and appearance of one battle state in a rectangle. It is immutable
 * and atomically reference-counted. scene/paint.h draws it. */

#pragma once

#include "model/battle-state.h"
#include "model/mark.h"
#include "scene/figure-color.h"
#include "scene/geometry.h"

/* No pixel of a scene for %AFFRAY_AUDIENCE_TABLE depends on secret data. */
typedef enum
{
  AFFRAY_AUDIENCE_TABLE,
  AFFRAY_AUDIENCE_GAME_MASTER
} AffrayAudience;

typedef struct
{
  double width, height;
  AffrayAudience audience;
  AffrayHealthDisplays health_displays;
  AffraySideId near_side; /* the side at the bottom edge */
  bool flat;              /* the far side's figures face the top edge */
  bool slots;             /* include the drop slots for placing figures */
  bool arranging;         /* set-up mode: always shows the reserve, and no turn */
  bool omit_casualties;   /* leave out the fallen and the escaped */
  double min_font_size;   /* preferred lower bound of the name font size */
  double min_radius;      /* if not 0, a scene that does not fit grows taller instead of smaller */
  double max_radius;      /* if not 0, tokens are no larger than this */
  double name_width;      /* if not 0, the fixed width of each name, in font sizes */
  AffrayMarkSet hidden_marks; /* left out of the scene, with no effect on its layout */
} AffraySceneOptions;

/* Identifies an icon in icons/marks/. */
typedef enum
{
  AFFRAY_BADGE_ICON_NONE,
  AFFRAY_BADGE_ICON_ACTED,
  AFFRAY_BADGE_ICON_MELEE,
  AFFRAY_BADGE_ICON_MISSILE,
  AFFRAY_BADGE_ICON_SPELL,
  AFFRAY_BADGE_ICON_AID,
  AFFRAY_BADGE_ICON_UNAWARE,
  AFFRAY_BADGE_ICON_HUNG_BACK,
  AFFRAY_BADGE_ICON_SECRET,
  AFFRAY_BADGE_ICON_FALLEN,
  AFFRAY_BADGE_ICON_ESCAPED,
  AFFRAY_BADGE_ICON_CONDITION,
  AFFRAY_BADGE_ICON_PLACE,
} AffrayBadgeIcon;

AffrayMark affray_badge_icon_get_mark (AffrayBadgeIcon badge);

typedef enum
{
  AFFRAY_VISIBILITY_HIDDEN,
  AFFRAY_VISIBILITY_PUBLIC,
  AFFRAY_VISIBILITY_SECRET
} AffrayVisibility;

/* The input of the figure painters. It does not depend on the figure's coordinates. */
typedef struct
{
  const AffrayFigureData *figure_data; /* (not owned): valid as long as the scene's state */
  double radius;
  double font_size;
  double min_font_size; /* lower bound when a long name is shrunk */
  double name_width;
  int outward; /* 1 if its name is below it, -1 if above */
  bool upside_down;
  AffrayVisibility hit_points; /* of the numbers */
  AffrayHealthDisplay
      health_display; /* what the ring shows, which is the same for every audience */
  guint hit_count;    /* at its bottom right, unless it is 0 */
  bool shows_secret_conditions;
  guint round; /* that its timed conditions count down from, or 0 if it has no condition */
  AffrayBadgeIcon badge; /* at its top right */
  AffrayBadgeIcon
      secondary_badge; /* at its top left; %AFFRAY_BADGE_ICON_PLACE if it may add an opponent */
  AffrayRankSet strike_ranks;
  guint opponent_count;           /* filled pips: the opponent count */
  guint opponent_limit;           /* total pips: the opponent limit, or 0 for no pips */
  const AffrayFigureColor *color; /* (nullable): %NULL for the default of figure_data */
  guint name_offset;              /* the byte length of the prefix that is dropped from its name */
  guint name_lines;               /* 0 if it is too small to have a label */
  guint detail_lines;             /* for its hit points and conditions */
  bool label_beside; /* its label is to its right, as its reader sees it, and not outward */
  bool has_turn;     /* its name is highlighted */
  bool is_off_board; /* it has fallen or escaped, and is drawn in gray */
} AffrayFigureAppearance;

typedef struct
{
  bool visible;
  bool is_in_turn;
  AffrayPoint center;
  double midline; /* the y where its rank meets the enemy's, or 0 outside the ranks */
  double lane;    /* the y of the empty strip beyond its label, for arrows */
  AffrayFigureAppearance appearance;
} AffrayFigureLayout;

typedef enum
{
  AFFRAY_PLATE_FIGHT,
  AFFRAY_PLATE_HUNG_BACK,
  AFFRAY_PLATE_SPOTLIGHT,
  AFFRAY_PLATE_DONE,
  AFFRAY_PLATE_OVERPASS, /* only connectors that cross other plates; ordered last */
} AffrayPlateStyle;

/* A line from a gang member to the gang's center figure. */
typedef struct
{
  AffrayPoint from, to;
  AffrayAttackType attack_type;
  AffraySideId side; /* the member's */
  bool is_tangled;
} AffrayConnector;

/* The background of a fight. A fight that is split has one plate for each part. */
typedef struct
{
  AffrayFigureId lead;  /* the fight's center figure */
  AffrayPoint origin;   /* on the midline; other coordinates are relative to it */
  AffrayRect halves[2]; /* above and below the midline; either may be empty */
  AffrayPlateStyle style;
  guint number; /* or 0 */
  double unit;
  GArray *connectors; /* (element-type AffrayConnector) */
} AffrayPlate;

/* The background of a back line, the figures yet to choose, the casualties or the reserve. */
typedef struct
{
  AffrayRect rect;
  const char *label; /* (nullable): static */
  bool label_at_end;
  bool secret;
} AffrayRowBackground;

/* A drop target that places a figure of @side in @line. */
typedef struct
{
  AffraySideId side;
  AffrayLocation line;
  AffrayPoint center;
  double radius;
} AffraySlotLayout;

typedef struct
{
  AffrayBattleState *state;
  AffrayPosition *position; /* the state's, or the requested interim position */
  AffraySceneOptions options;

  double unit; /* the radius of an ordinary token in the front line */
  double font_size;
  double field_width; /* the options' width, less the casualties at the right edge */
  double height;      /* more than the options' only with a min_radius */

  guint figure_count;
  AffrayFigureLayout *figures; /* by figure id */
  GArray *plates;              /* (element-type AffrayPlate) */
  GArray *rows;                /* (element-type AffrayRowBackground) */
  GArray *slots;               /* (element-type AffraySlotLayout) */
  GArray *midlines;            /* (element-type double) */
  GArray *breaks;              /* (element-type double): each y at which a page can end, in order */
} AffrayScene;

/* @position: (nullable): an interim position to show instead of the position of @state
 * Returns: (transfer full) */
AffrayScene *affray_scene_new (AffrayBattleState *state, AffrayPosition *position,
                               const AffraySceneOptions *options);
AffrayScene *affray_scene_ref (AffrayScene *self);
void affray_scene_unref (AffrayScene *self);

/* Returns the width that a scene without slots needs for one rank of @n_figures. */
double affray_scene_measure_rank (guint n_figures, double radius, double min_font_size,
                                  double name_width);

/* Whether a scene for @audience shows the figures in @location. */
static inline bool
affray_audience_sees_location (AffrayAudience audience, AffrayLocation location)
{
  return audience == AFFRAY_AUDIENCE_GAME_MASTER || location != AFFRAY_LOCATION_RESERVE;
}

/* Returns: (transfer none) (nullable): %NULL for a figure that the scene does not show */
const AffrayFigureLayout *affray_scene_get_figure (const AffrayScene *self, AffrayFigureId id);
/* Returns: (transfer none) (nullable) */
const AffraySlotLayout *affray_scene_get_slot (const AffrayScene *self, AffraySideId side,
                                               AffrayLocation line);

/* Hit tests. Each returns %AFFRAY_NO_FIGURE or %NULL if there is no match at @point. */
AffrayFigureId affray_scene_find_figure (const AffrayScene *self, AffrayPoint point);
const AffraySlotLayout *affray_scene_find_slot (const AffrayScene *self, AffrayPoint point,
                                                AffraySideId side);
/* Returns the attack target for a figure of @side that is dropped on a plate at @point. */
AffrayFigureId affray_scene_find_fight (const AffrayScene *self, AffrayPoint point,
                                        AffraySideId side);

/* Maps @point from the coordinates of @from to those of @to, relative to the nearby figures. */
AffrayPoint affray_scene_map_point (const AffrayScene *from, const AffrayScene *to,
                                    AffrayPoint point);

/* How much of the hit point ring is filled, from 0 to 1. With bands, it depends only on the band.
 */
double affray_figure_appearance_get_health_fraction (const AffrayFigureAppearance *self);
bool affray_figure_appearance_equal (const AffrayFigureAppearance *a,
                                     const AffrayFigureAppearance *b);
/* Compares everything except the origins. */
bool affray_plate_equal (const AffrayPlate *a, const AffrayPlate *b);
/* Whether @a and @b have the same lead, style and number of connectors. */
bool affray_plate_is_similar (const AffrayPlate *a, const AffrayPlate *b);
bool affray_row_background_equal (const AffrayRowBackground *a, const AffrayRowBackground *b);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayScene, affray_scene_unref)
