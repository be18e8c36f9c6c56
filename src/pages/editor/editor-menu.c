#include "config.h"

#include "pages/editor/editor-figures.h"

#include "model/copies.h"
#include "widgets/triggers.h"

#include <glib/gi18n.h>

static AffrayFigureData *
get_figure_data (AffraySetup *setup, int figure)
{
  return affray_setup_get_record (setup)->figures->pdata[figure];
}

static void
append_moves (GMenu *menu, AffraySetup *setup, int figure)
{
  AffrayLocation line = get_figure_data (setup, figure)->line;
  bool has_lines =
      affray_rule_set_has_lines (affray_rule_set_get (affray_setup_get_record (setup)->rules.set));
  int previous_id = affray_setup_find_neighbor (setup, figure, -1);
  int next_id = affray_setup_find_neighbor (setup, figure, 1);

  if (previous_id != AFFRAY_NO_FIGURE)
    affray_menu_add (menu, _ ("Move Ear_lier"), "set-up.move-to-ally",
                     g_variant_new ("(ii)", figure, previous_id));
  if (next_id != AFFRAY_NO_FIGURE)
    affray_menu_add (menu, _ ("Move La_ter"), "set-up.move-to-ally",
                     g_variant_new ("(ii)", figure, next_id));
  if (has_lines ? line != AFFRAY_LOCATION_FRONT : line == AFFRAY_LOCATION_RESERVE)
    affray_menu_add (menu, has_lines ? _ ("Move to _Front Line") : _ ("Move to _Board"),
                     "set-up.move-to-line", g_variant_new ("(ii)", figure, AFFRAY_LOCATION_FRONT));
  if (has_lines && line != AFFRAY_LOCATION_BACK)
    affray_menu_add (menu, _ ("Move to _Back Line"), "set-up.move-to-line",
                     g_variant_new ("(ii)", figure, AFFRAY_LOCATION_BACK));
  if (line != AFFRAY_LOCATION_RESERVE)
    affray_menu_add (menu, _ ("Move to Reser_ve"), "set-up.move-to-line",
                     g_variant_new ("(ii)", figure, AFFRAY_LOCATION_RESERVE));
}

static bool
has_copies (AffraySetup *setup, int figure)
{
  for (int id = 0; id < (int) affray_setup_get_record (setup)->figures->len; id++)
    if (id != figure &&
        affray_copies_have_same_kind (get_figure_data (setup, id), get_figure_data (setup, figure)))
      return true;

  return false;
}

void
affray_editor_fill_menu (AffraySetup *setup, int figure, GMenu *menu)
{
  g_autoptr (GMenu) edit_section = g_menu_new ();
  g_autoptr (GMenu) move_section = g_menu_new ();
  g_autoptr (GMenu) remove_section = g_menu_new ();

  affray_menu_add (edit_section, _ ("_Edit Figure…"), "set-up.edit", g_variant_new_int32 (figure));
  affray_menu_add (edit_section, _ ("_Add a Copy"), "set-up.copy", g_variant_new_int32 (figure));
  if (has_copies (setup, figure))
    affray_menu_add (edit_section, _ ("_Make Copies Alike"), "set-up.match-copies",
                     g_variant_new_int32 (figure));
  affray_menu_add (edit_section, _ ("_Keep in Library"), "set-up.keep",
                   g_variant_new_int32 (figure));
  append_moves (move_section, setup, figure);
  affray_menu_add (remove_section, _ ("_Remove"), "set-up.remove", g_variant_new_int32 (figure));

  g_menu_append_section (menu, nullptr, G_MENU_MODEL (edit_section));
  g_menu_append_section (menu, nullptr, G_MENU_MODEL (move_section));
  g_menu_append_section (menu, nullptr, G_MENU_MODEL (remove_section));
}
