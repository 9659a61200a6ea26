/* Draws a cheese level, and a game on it, as an SVG picture that looks like pen on paper. */
#ifndef CHEESE_ILLUSTRATE_H
#define CHEESE_ILLUSTRATE_H

#include "engine/game.h"
#include "formats/svg.h"

void illustrate_cheese(struct game *game, struct svg *svg);

#endif
