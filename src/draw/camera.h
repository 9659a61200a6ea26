/* Chooses a board's scale and what part of the grid is in view. The scale is the largest that shows the whole grid,
 * until the player zooms. The view stays still for as long as it shows what it should, and glides when it has to move.
 */
#ifndef DRAW_CAMERA_H
#define DRAW_CAMERA_H

#include "draw/action.h"
#include "draw/board.h"

/* All zeros is a camera that has not yet looked. */
struct camera {
    int zoom;                        /* steps in from the scale that fits, or out if negative */
    int scale;                       /* the one last used */
    struct vec glide_from, glide_to; /* origins of the board */
    struct board board;              /* as last aimed, for finding what was clicked */
};

/* What the camera is asked to show: one box of points without fail, and another if there is room. */
struct camera_target {
    struct rect must, should;
};

/* One point, with a margin round it. */
struct camera_target camera_around(struct vec at, int margin);

/* The entries for ACTION_ZOOM_OUT and ACTION_ZOOM_IN, to put in a list of actions. */
#define CAMERA_ACTIONS                         \
    {ACTION_ZOOM_OUT, "zoom", "Zoom out, in"}, \
    {                                          \
        ACTION_ZOOM_IN, NULL, NULL             \
    }

/* Zooms, if that is what the action asks. */
void camera_act(struct camera *camera, enum action action);

/* Call it when a new move begins. Any change of view then glides from where the camera is now. */
void camera_begin_glide(struct camera *camera);

/* Returns the board to draw a grid of `size` on, `phase` of the way through the glide. Left to itself, the camera takes
 * no scale above `most`. */
struct board camera_aim(struct camera *camera, struct canvas canvas, struct vec size, int most,
                        struct camera_target target, double phase);

#endif
