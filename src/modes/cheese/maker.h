/* The palette of mouse and cheese, its generator and its picture on paper. */
#ifndef CHEESE_MAKER_H
#define CHEESE_MAKER_H

#include "workshop/maker.h"

extern const struct maker_ops cheese_maker;

#endif
