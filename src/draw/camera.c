#include "draw/camera.h"

#include <math.h>

enum { EXTRA_ZOOM_STEPS = 1 /* how far past `max_scale` the player may zoom */ };

struct camera_target camera_around(struct vec point, int margin)
{
    return (struct camera_target){.required = {point.x, point.y, 1, 1},
                                  .preferred = {point.x - margin, point.y - margin, 2 * margin + 1, 2 * margin + 1}};
}

void camera_act(struct camera *camera, enum action action)
{
    if (action == ACTION_ZOOM_IN)
        camera->zoom++;
    if (action == ACTION_ZOOM_OUT)
        camera->zoom--;
}

void camera_begin_glide(struct camera *camera)
{
    camera->glide_from = camera->board.origin;
}

/* A box's extent along one axis, in points. */
struct span {
    int start, length;
};

static struct span x_span(struct rect box)
{
    return (struct span){box.x, box.width};
}

static struct span y_span(struct rect box)
{
    return (struct span){box.y, box.height};
}

/* Returns where the view should start on one axis. The view is recentred only when part of `preferred` is outside it.
 * The view may extend one point beyond each end of the grid, since the wall of an open map is drawn there. */
static int view_start(struct span view, int grid_length, struct span required, struct span preferred)
{
    int start = int_max(preferred.start, -1), end = int_min(preferred.start + preferred.length, grid_length + 1);
    if (start < view.start || end > view.start + view.length)
        view.start = (start + end - view.length) / 2;
    view.start = int_clamp(view.start, required.start + required.length - view.length, required.start);
    return int_clamp(view.start, -1, grid_length + 1 - view.length);
}

/* Returns the board's origin, moved if need be to show the target. The grid is centred on an axis where it fits. */
static struct vec origin_for(struct board board, struct vec grid_size, struct camera_target target)
{
    struct vec origin = board_centred(board.canvas, grid_size, board.scale).origin;
    struct vec point_size = board_point_size(board.scale), inset = board_anchor_inset(board.scale);
    struct vec top_left = board_point_at(board, vec(0, 0));
    struct rect view = {top_left.x, top_left.y, board.canvas.width / point_size.x, board.canvas.height / point_size.y};
    if (grid_size.x > view.width)
        origin.x = inset.x - point_size.x * view_start(x_span(view), grid_size.x, x_span(target.required),
                                                       x_span(target.preferred));
    if (grid_size.y > view.height)
        origin.y = inset.y - point_size.y * view_start(y_span(view), grid_size.y, y_span(target.required),
                                                       y_span(target.preferred));
    return origin;
}

struct board camera_aim(struct camera *camera, struct canvas canvas, struct vec grid_size, int max_scale,
                        struct camera_target target, double phase)
{
    struct vec canvas_size = vec(canvas.width, canvas.height);
    int fitting_scale = int_max(1, board_fitting_scale(canvas_size, grid_size, max_scale));
    int max_scale_for_target = board_fitting_scale(canvas_size, vec(target.required.width, target.required.height),
                                                   max_scale + EXTRA_ZOOM_STEPS);
    int zoomed_scale = int_clamp(fitting_scale + camera->zoom, 1, max_scale + EXTRA_ZOOM_STEPS);
    camera->zoom = zoomed_scale - fitting_scale; /* Zooming past a limit is forgotten. */
    int scale = int_max(1, int_min(zoomed_scale, max_scale_for_target));
    camera->glide_to = origin_for((struct board){canvas, camera->glide_to, scale}, grid_size, target);
    if (scale != camera->scale) /* A change of scale jumps, with no glide. */
        camera->glide_from = camera->glide_to;
    camera->scale = scale;
    struct vec to_glide_start = vec_sub(camera->glide_from, camera->glide_to);
    struct vec origin = vec_add(camera->glide_to, vec((int)lround(to_glide_start.x * (1 - phase)),
                                                      (int)lround(to_glide_start.y * (1 - phase))));
    camera->board = (struct board){canvas, origin, scale};
    return camera->board;
}
