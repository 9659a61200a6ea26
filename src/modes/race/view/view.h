/* The race's view: draws the race, and turns keys and clicks into moves. */
#ifndef RACE_VIEW_H
#define RACE_VIEW_H

#include "draw/view.h"

extern const struct view_ops race_view;

#endif
