/* Flips and turns grids; a tile that is an arrow turns with its grid. A *mirror* is the editor's symmetry setting: it
 * repeats whatever is drawn as up to three reflections, its *images*. */
#ifndef UI_EDITOR_MIRROR_H
#define UI_EDITOR_MIRROR_H

#include "base/grid.h"

enum mirror { MIRROR_OFF, MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM, MIRROR_FOUR_WAYS, MIRROR_HALF_TURN, MIRROR_COUNT };

enum { MIRROR_MAX_IMAGES = 3 };

extern const char *const mirror_names[MIRROR_COUNT];

void mirror_flip_left_right(struct grid *grid);
void mirror_turn_clockwise(struct grid *grid);

/* Lists the images of a cell in a grid of this size, and returns how many there are. */
int mirror_images(enum mirror mirror, struct vec size, struct vec at, struct vec images[MIRROR_MAX_IMAGES]);

/* Calls `draw` once for each image, with the grid temporarily flipped, and last with the grid unflipped. So any tool
 * can be mirrored, and where a drawing overlaps its image, the drawing wins. */
void mirror_draw(enum mirror mirror, struct grid *grid,
                 void (*draw)(const void *context, struct grid *grid, bool is_image), const void *context);

#endif
