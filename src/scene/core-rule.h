/* AffrayCoreRule: the picture of engaging, ganging up and peeling off, side by side. Each of its
 * panels is a small battle that the rules play, before and after one attack. */

#pragma once

#include "scene/draw.h"

typedef struct _AffrayCoreRule AffrayCoreRule;

/* Returns: (transfer full) */
AffrayCoreRule *affray_core_rule_new (void);
void affray_core_rule_free (AffrayCoreRule *self);

/* Paints it as large as fits in @bounds, centered. The shape of @bounds decides how its cells
 * are arranged, and names that would be too small to read are left out.
 * @progress: of the attack in each result, from 0 (before) to 1 (after) */
void affray_core_rule_paint (const AffrayCoreRule *self, cairo_t *cr, const AffrayPalette *palette,
                             AffrayRect bounds, double progress);

/* Returns: static: the rule in words */
const char *affray_core_rule_get_description (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayCoreRule, affray_core_rule_free)
