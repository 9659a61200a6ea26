/* The lab on screen. */
#ifndef LAB_VIEW_VIEW_H
#define LAB_VIEW_VIEW_H

#include "draw/view.h"

extern const struct view_ops lab_view;

#endif
