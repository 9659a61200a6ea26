/* The camera of the race: it shows the road ahead of a car, and glides to each new place as the car moves. */
#ifndef RACE_VIEW_CAMERA_H
#define RACE_VIEW_CAMERA_H

#include "draw/board.h"
#include "modes/race/rules/move.h"

/* Each corner is the grid point at the top left of the board. All zeros is a camera that has not yet looked. */
struct race_camera {
    struct vec target;      /* where it is gliding to */
    struct vec glide_start; /* set this to `shown` when a new move begins */
    struct vec shown;
    bool has_looked;
};

/* Returns the board to draw on, `phase` of the way through the glide. */
struct board race_camera_aim(struct race_camera *camera, struct canvas canvas, const struct track *track,
                             const struct car *car, double phase);

#endif
