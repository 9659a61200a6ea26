/* The chase's palette, its generator and its picture on paper. */
#ifndef CHASE_MAKER_H
#define CHASE_MAKER_H

#include "workshop/maker.h"

extern const struct maker_ops chase_maker;

#endif
