/* AffrayPartyCard: shows and edits one party. It must be inside an AffrayLibraryView. */

#pragma once

#include "pages/page.h"
#include "storage/library.h"

#define AFFRAY_TYPE_PARTY_CARD (affray_party_card_get_type ())
G_DECLARE_FINAL_TYPE (AffrayPartyCard, affray_party_card, AFFRAY, PARTY_CARD, AffrayPage)

/* @party: (transfer none): the current version of the party */
void affray_party_card_set_party (AffrayPartyCard *self, AffrayLibraryItem *party);
void affray_party_card_focus_entry (AffrayPartyCard *self);
