/* The race on screen. */
#ifndef RACE_VIEW_H
#define RACE_VIEW_H

#include "game/mode.h"

extern const struct view_ops race_view;

#endif
