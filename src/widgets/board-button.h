/* AffrayBoardButton: a sprite of the board that stands for a drop target. It is a drag source, a
 * focus stop and an accessible button, and forwards its input to its parent, the board.
 *
 * Actions: button.activate, menu.popup. */

#pragma once

#include "session/session.h"
#include "widgets/sprite.h"

/* The minimum diameter of a touch target, in logical pixels. */
constexpr double AFFRAY_MIN_TARGET_SIZE = 44;

#define AFFRAY_TYPE_BOARD_BUTTON (affray_board_button_get_type ())
G_DECLARE_DERIVABLE_TYPE (AffrayBoardButton, affray_board_button, AFFRAY, BOARD_BUTTON,
                          AffraySprite)

struct _AffrayBoardButtonClass
{
  AffraySpriteClass parent_class;
};

AffrayDropTarget affray_board_button_get_target (AffrayBoardButton *self);
void affray_board_button_set_target (AffrayBoardButton *self, AffrayDropTarget target);
/* Updates the accessible label and description, if they differ. */
void affray_board_button_set_text (AffrayBoardButton *self, const char *label,
                                   const char *description);
