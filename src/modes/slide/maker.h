/* The sliding puzzle's level generator and SVG export. */
#ifndef SLIDE_MAKER_H
#define SLIDE_MAKER_H

#include "workshop/maker.h"

extern const struct maker_ops slide_maker;

#endif
