/* Chooses a board's scale and what part of the grid is in view. The scale is the largest that shows the whole grid,
 * until the player zooms. The view stays still while the target is in it, and scrolls smoothly (*glides*) otherwise. */
#ifndef DRAW_CAMERA_H
#define DRAW_CAMERA_H

#include "draw/action.h"
#include "draw/board.h"

/* A zeroed camera is ready for use. */
struct camera {
    int zoom;                        /* added by the player to the scale at which the whole grid fits */
    int scale;                       /* that of the last frame */
    struct vec glide_from, glide_to; /* the board's origin at the start and the end of the glide */
    struct board board;              /* as last aimed, for finding what was clicked */
};

/* Two boxes of grid points: the camera always shows `required`, and shows `preferred` if there is room. */
struct camera_target {
    struct rect required, preferred;
};

/* Returns a target that requires one point, and prefers `margin` points on every side of it. */
struct camera_target camera_around(struct vec point, int margin);

/* The entries for ACTION_ZOOM_OUT and ACTION_ZOOM_IN, to put in a list of actions. */
#define CAMERA_ACTIONS                         \
    {ACTION_ZOOM_OUT, "zoom", "Zoom out, in"}, \
    {                                          \
        ACTION_ZOOM_IN, NULL, NULL             \
    }

/* Zooms on ACTION_ZOOM_IN or ACTION_ZOOM_OUT, and ignores any other action. */
void camera_act(struct camera *camera, enum action action);

/* Call this when a new move begins. Any change of view then glides from where the camera is now. */
void camera_begin_glide(struct camera *camera);

/* Moves the camera to show `target`, and returns the board to draw the grid on, `phase` (0 to 1) of the way through the
 * glide. The scale exceeds `max_scale` only if the player zooms in. */
struct board camera_aim(struct camera *camera, struct canvas canvas, struct vec grid_size, int max_scale,
                        struct camera_target target, double phase);

#endif
