/* The sliding puzzle on screen. */
#ifndef SLIDE_VIEW_H
#define SLIDE_VIEW_H

#include "draw/view.h"

extern const struct view_ops slide_view;

#endif
