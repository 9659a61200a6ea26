/* The school on screen. */
#ifndef SCHOOL_VIEW_VIEW_H
#define SCHOOL_VIEW_VIEW_H

#include "draw/view.h"

extern const struct view_ops school_view;

#endif
