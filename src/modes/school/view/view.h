/* The screen of the school of fish: its keys and its layout. A level is a *hunt*, in which the player steers a dolphin,
 * or a *sandbox*, in which the player changes the *tunables*: the numbers that govern the fish. */
#ifndef SCHOOL_VIEW_VIEW_H
#define SCHOOL_VIEW_VIEW_H

#include "draw/view.h"

extern const struct view_ops school_view;

#endif
