/* Precompiled, since parsing it takes longer than compiling most files. The lint builds without. */

#include <adwaita.h>
