/* The view of mouse and cheese: draws the game on the terminal, and turns key presses into commands. */
#ifndef CHEESE_VIEW_H
#define CHEESE_VIEW_H

#include "draw/view.h"

extern const struct view_ops cheese_view;

#endif
