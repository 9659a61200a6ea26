/* The chase's support for making levels: the editor's palette, warnings, the generator and the SVG export. */
#ifndef CHASE_MAKER_H
#define CHASE_MAKER_H

#include "workshop/maker.h"

extern const struct maker_ops chase_maker;

#endif
