/* The sliding puzzle's generator, and its picture on paper. */
#ifndef SLIDE_MAKER_H
#define SLIDE_MAKER_H

#include "workshop/maker.h"

extern const struct maker_ops slide_maker;

#endif
