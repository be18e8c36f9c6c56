#include "config.h"

#include "pages/help/shortcuts.h"

#include "widgets/compat.h"

#include <glib/gi18n.h>

static const AffrayShortcut shortcuts[] = {
  { N_ ("Playing") },
  { N_ ("Go to Another Figure"), "Left Right Up Down" },
  { N_ ("Pick Up or Drop a Figure"), "Return space" },
  { N_ ("Put the Figure Back"), "Escape" },
  { N_ ("Open the Figure’s Menu"), "Menu <Shift>F10" },
  { N_ ("Attack Hand to Hand"), "1" },
  { N_ ("Shoot a Missile"), "2" },
  { N_ ("Cast a Spell"), "3" },
  { N_ ("Give Aid"), "g" },
  { N_ ("Pass or Hang Back"), "p" },
  { N_ ("Show the Core Rule"), "k" },
  { N_ ("Explain the Next Mark on the Board"), "i" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y" },

  { N_ ("Groups") },
  { N_ ("Select or Deselect the Figure"), "<Shift>space" },
  { N_ ("Select the Next Figure Too"), "<Shift>Left <Shift>Right" },
  { N_ ("Select All of This Kind"), "<Control>a" },
  { N_ ("Clear Selection"), "Escape" },

  { N_ ("Battle Lines") },
  { N_ ("Attack the Same Opponent Again"), "r" },
  { N_ ("The Rest of This Line Passes"), "<Shift>p" },

  { N_ ("Wounds and Conditions") },
  { N_ ("Type the Amount of a Blow"), "0...9 plus minus" },
  { N_ ("Damage or Heal"), "b" },
  { N_ ("Record a Miss"), "m" },
  { N_ ("Let a Figure Fall at Zero Hit Points"), "f" },
  { N_ ("Previous or Next Blow"), "Page_Up Page_Down" },
  { N_ ("Add a Condition"), "c" },

  { N_ ("Open Engagements") },
  { N_ ("Join In or Peel Off Instead"), "j" },
  { N_ ("Aim at an Unaware Target"), "u" },
  { N_ ("Choose as Last Round"), "r" },
  { N_ ("Everybody Chooses as Last Round"), "<Shift>r" },
  { N_ ("All Hang Back"), "<Shift>p" },
  { N_ ("Go On to the Next Fight"), "n" },

  { N_ ("Battles") },
  { N_ ("New Battle"), "<Control>n", "win.new-battle" },
  { N_ ("Start the New Battle"), "<Control>Return" },
  { N_ ("Library"), "<Control>l", "win.library" },
  { N_ ("Add Reinforcements"), "<Control>r", "win.reinforce" },
  { N_ ("Open a Battle"), "<Control>o", "win.open" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save As"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Close the Battle"), "<Control>w", "win.close-battle" },

  { N_ ("Showing and Printing") },
  { N_ ("Sidebar"), "F9" },
  { N_ ("Table View"), "F11", "win.table-view" },
  { N_ ("Show on the Table’s Screen"), "<Shift>F11", "win.show-on-table" },
  { N_ ("Print"), "<Control>p", "win.print" },
  { N_ ("Export"), "<Control><Shift>e", "win.export" },
  { N_ ("Copy the Board as an Image"), "<Control><Shift>c", "win.copy-image" },

  { N_ ("Lessons") },
  { N_ ("Continue"), "Page_Down" },
  { N_ ("Previous Step"), "Page_Up BackSpace" },
  { N_ ("Replay"), "F5 a" },
  { N_ ("Slow Motion"), "s" },
  { N_ ("Hint"), "h" },

  { N_ ("General") },
  { N_ ("Go Back"), "<Alt>Left", "win.back" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma", "app.preferences" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "app.shortcuts" },
  { N_ ("Help"), "F1", "app.help" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
};

void
affray_shortcuts_install (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != nullptr)
      {
        g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, " ", -1);

        gtk_application_set_accels_for_action (application, shortcuts[i].action,
                                               (const char *const *) keys);
      }
}

GtkWidget *
affray_shortcuts_dialog_new (void)
{
  return affray_compat_create_shortcuts_dialog (shortcuts, G_N_ELEMENTS (shortcuts));
}
