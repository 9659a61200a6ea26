/* The camera (*lens*) that looks at the school of fish, and how it maps three dimensions onto the canvas. A *cell* is
 * one character of the canvas, and a *dot* is one of the small pixels within a cell (dots.h). */
#ifndef SCHOOL_VIEW_LENS_H
#define SCHOOL_VIEW_LENS_H

#include "draw/dots.h"
#include "modes/school/rules.h"

enum { LENS_STEPS_PER_HALF_TURN = 12 };

/* What the camera keeps from one frame to the next. */
struct lens {
    int yaw, tilt;            /* in steps; see LENS_STEPS_PER_HALF_TURN */
    struct vec3 east, zenith; /* the unit vectors that point right and up on the screen when yaw and tilt are 0 */
    int last_drift_tick;      /* when `east` and `zenith` last moved */
    double visible_radius;    /* the distance shown from the middle to the edge, eased from frame to frame */
};

#define LENS_AT_START ((struct lens){.east = {1, 0, 0}, .zenith = {0, 0, 1}})

/* How the camera sees the sea in one frame. */
struct projection {
    struct canvas canvas;
    struct vec3 centre, right, up, toward_viewer; /* the point looked at, and three unit vectors */
    double visible_radius, dots_per_unit;
    double magnification; /* animals are drawn larger in a larger window */
};

/* Advances the lens by one frame, so as to keep the school and the player's dolphin in view. */
struct projection lens_aim(struct lens *lens, const struct school *school, struct canvas canvas);

/* Projects a point orthographically. The result's x and y are in dots, and its z runs from -1 (far) to 1 (near). */
struct vec3 lens_project(const struct projection *projection, struct vec3 position);

static inline struct vec cell_of_dot(struct vec3 dot)
{
    return vec((int)floor(dot.x / DOTS_PER_COLUMN), (int)floor(dot.y / DOTS_PER_ROW));
}

static inline struct vec3 middle_dot_of_cell(struct vec cell)
{
    return vec3(DOTS_PER_COLUMN * (cell.x + 0.5), DOTS_PER_ROW * (cell.y + 0.5), 0);
}

static inline void put_at_dot(struct canvas canvas, struct vec3 dot, uint32_t glyph, struct style style)
{
    canvas_put(canvas, cell_of_dot(dot).x, cell_of_dot(dot).y, glyph, style);
}

#endif
