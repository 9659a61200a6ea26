/* The school on screen. */
#ifndef SCHOOL_VIEW_H
#define SCHOOL_VIEW_H

#include "game/mode.h"

extern const struct view_ops school_view;

#endif
