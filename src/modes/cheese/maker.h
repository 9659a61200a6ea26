/* What the workshop needs of mouse and cheese: the editor's palette, the generator and the SVG export. */
#ifndef CHEESE_MAKER_H
#define CHEESE_MAKER_H

#include "workshop/maker.h"

extern const struct maker_ops cheese_maker;

#endif
