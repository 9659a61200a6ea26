/* The chase on screen. */
#ifndef CHASE_VIEW_H
#define CHASE_VIEW_H

#include "draw/view.h"

extern const struct view_ops chase_view;

#endif
