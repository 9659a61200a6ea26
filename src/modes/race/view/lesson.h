/* The tutorial text that a lesson, a level with "teach = on", shows to the player turn by turn. */
#ifndef RACE_VIEW_LESSON_H
#define RACE_VIEW_LESSON_H

#include "modes/race/view/preview.h"

/* Returns the sentence to show while the player aims at this acceleration, or NULL if there is nothing to teach. */
const char *lesson_for(const struct level *level, const struct preview *preview, struct vec aim);

#endif
