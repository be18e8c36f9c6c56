#include "config.h"

#include "lessons/link-question.h"

#include <glib/gi18n.h>

/* Returns the index of the link, or the length of @set. */
static guint
find_link (const AffrayLinkSet *set, AffrayFigureId a, AffrayFigureId b)
{
  guint i = 0;

  while (i < set->len && !(set->links[i].member == a && set->links[i].center == b) &&
         !(set->links[i].member == b && set->links[i].center == a))
    i++;

  return i;
}

bool
affray_link_set_contains (const AffrayLinkSet *set, AffrayFigureId a, AffrayFigureId b)
{
  return find_link (set, a, b) < set->len;
}

void
affray_link_set_toggle (AffrayLinkSet *set, AffrayFigureId a, AffrayFigureId b)
{
  guint index = find_link (set, a, b);

  if (index < set->len)
    set->links[index] = set->links[--set->len];
  else if (set->len < G_N_ELEMENTS (set->links))
    set->links[set->len++] = (AffrayLink){ .center = b, .member = a };
}

/* Adds the links of @position that @other lacks. */
static void
add_difference (AffrayLinkSet *set, const AffrayPosition *position, const AffrayPosition *other)
{
  guint link_count;
  const AffrayLink *links = affray_position_get_links (position, &link_count);

  for (const AffrayLink *link = links; link < links + link_count; link++)
    if (!affray_position_are_opponents (other, link->member, link->center))
      affray_link_set_toggle (set, link->member, link->center);
}

AffrayLinkSet
affray_link_question_get_answer (const AffrayTransition *transition)
{
  AffrayLinkSet set = {};

  add_difference (&set, transition->after->position, transition->before->position);
  add_difference (&set, transition->before->position, transition->after->position);

  return set.len < G_N_ELEMENTS (set.links) ? set : (AffrayLinkSet){};
}

char *
affray_link_question_describe_mistake (const AffrayTransition *transition,
                                       const AffrayLinkSet *answer)
{
  const AffrayBattleState *before = transition->before;
  AffrayLinkSet expected = affray_link_question_get_answer (transition);

  for (const AffrayLink *link = answer->links; link < answer->links + answer->len; link++)
    if (!affray_link_set_contains (&expected, link->member, link->center))
      return g_strdup_printf (
          affray_position_are_opponents (before->position, link->member, link->center)
              ? _ ("%1$s will still fight %2$s.")
              : _ ("%1$s will not fight %2$s."),
          affray_battle_state_get_name (before, link->member),
          affray_battle_state_get_name (before, link->center));

  for (const AffrayLink *link = expected.links; link < expected.links + expected.len; link++)
    if (!affray_link_set_contains (answer, link->member, link->center))
      return g_strdup_printf (
          affray_position_are_opponents (before->position, link->member, link->center)
              ? _ ("%s will lose an opponent, so a bar has to go.")
              : _ ("%s will gain an opponent, so a bar is missing."),
          affray_battle_state_get_name (before, link->center));

  return nullptr;
}
