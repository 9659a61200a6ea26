/* The cheese mode's support for making levels: the editor's palette, warnings, the generator and the SVG export. */
#ifndef CHEESE_MAKER_H
#define CHEESE_MAKER_H

#include "workshop/maker.h"

extern const struct maker_ops cheese_maker;

#endif
