/* The view of a chase: draws the game on the terminal, and turns key presses into commands. */
#ifndef CHASE_VIEW_H
#define CHASE_VIEW_H

#include "draw/view.h"

extern const struct view_ops chase_view;

#endif
