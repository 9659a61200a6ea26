/* The one list of the modes, in menu order. */
#include "game/mode.h"

#define MODES(X) X(race) X(chase) X(cheese) X(slide) X(school) X(lab)

#define DECLARE(name) extern const struct mode name##_mode;
#define LIST(name) &name##_mode,

MODES(DECLARE)

const struct mode *const all_modes[] = {MODES(LIST) NULL};
