/* AffrayCoreRuleView: the picture of the core rule, animated while it is mapped. */

#pragma once

#include <gtk/gtk.h>

#define AFFRAY_TYPE_CORE_RULE_VIEW (affray_core_rule_view_get_type ())
G_DECLARE_FINAL_TYPE (AffrayCoreRuleView, affray_core_rule_view, AFFRAY, CORE_RULE_VIEW,
                      GtkDrawingArea)

/* Returns: (transfer floating) */
GtkWidget *affray_core_rule_view_new (void);
