/* The chase on screen. */
#ifndef CHASE_VIEW_H
#define CHASE_VIEW_H

#include "game/mode.h"

extern const struct view_ops chase_view;

#endif
