/* The "win." actions that have no state outside the workspace. Each group has a file of its name.
 * Their shortcuts are in pages/help/shortcuts.c, and their menu items in ui/menus.ui. */

#pragma once

#include "pages/workspace.h"

/* undo, redo, reinforce, end-battle (s: losing side), edit-figure and keep-figure (i: figure) */
void affray_add_battle_actions (AffrayWorkspace *workspace);
/* learn, lesson (s: id), practice (s: rule set), why (u: move), why-refused, annotate, present */
void affray_add_learn_actions (AffrayWorkspace *workspace);
/* print, export, copy-image, copy-text, rules-reference */
void affray_add_print_actions (AffrayWorkspace *workspace);
