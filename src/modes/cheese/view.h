/* Mouse and cheese on screen. */
#ifndef CHEESE_VIEW_H
#define CHEESE_VIEW_H

#include "draw/view.h"

extern const struct view_ops cheese_view;

#endif
