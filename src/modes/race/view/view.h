/* The race on screen. */
#ifndef RACE_VIEW_H
#define RACE_VIEW_H

#include "draw/view.h"

extern const struct view_ops race_view;

#endif
