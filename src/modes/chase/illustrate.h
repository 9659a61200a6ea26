/* Draws a chase (a Pac-Man-like game) and its maze as an animated SVG picture that looks like pen on paper. */
#ifndef CHASE_ILLUSTRATE_H
#define CHASE_ILLUSTRATE_H

#include "engine/game.h"
#include "formats/svg.h"

void illustrate_chase(struct game *game, struct svg *svg);

#endif
