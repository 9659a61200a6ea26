#include "draw/camera.h"

#include <math.h>

enum { EXTRA_ZOOM = 1 /* how far past its usual largest scale the player may zoom */ };

struct camera_target camera_around(struct vec at, int margin)
{
    return (struct camera_target){{at.x, at.y, 1, 1}, {at.x - margin, at.y - margin, 2 * margin + 1, 2 * margin + 1}};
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

/* One axis of the view, in points. */
struct span {
    int start, length;
};

/* Returns where the view starts on an axis along which the grid is `side` long. It recentres only when `should` leaves
 * it. One point beyond each end of the grid is in range, since the wall of an open map is drawn there. */
static int aim_axis(struct span view, int side, struct span must, struct span should)
{
    int start = int_max(should.start, -1), end = int_min(should.start + should.length, side + 1);
    if (start < view.start || end > view.start + view.length)
        view.start = (start + end - view.length) / 2;
    view.start = int_clamp(view.start, must.start + must.length - view.length, must.start);
    return int_clamp(view.start, -1, side + 1 - view.length);
}

/* The origin that shows the target. Along an axis on which the whole grid fits, the grid is centred. */
static struct vec origin_for(struct board board, struct vec size, struct camera_target target)
{
    struct vec origin = board_centred(board.canvas, size, board.scale).origin, first = board_point_at(board, vec(0, 0));
    struct vec room = vec(board.canvas.width / (2 * board.scale), board.canvas.height / board.scale);
    if (size.x > room.x)
        origin.x = board.scale - 1 -
                   2 * board.scale *
                       aim_axis((struct span){first.x, room.x}, size.x, (struct span){target.must.x, target.must.width},
                                (struct span){target.should.x, target.should.width});
    if (size.y > room.y)
        origin.y = (board.scale - 1) / 2 - board.scale * aim_axis((struct span){first.y, room.y}, size.y,
                                                                  (struct span){target.must.y, target.must.height},
                                                                  (struct span){target.should.y, target.should.height});
    return origin;
}

struct board camera_aim(struct camera *camera, struct canvas canvas, struct vec size, int most,
                        struct camera_target target, double phase)
{
    struct vec room = vec(canvas.width, canvas.height);
    int fitting = int_max(1, board_fitting_scale(room, size, most));
    int closest = board_fitting_scale(room, vec(target.must.width, target.must.height), most + EXTRA_ZOOM);
    camera->zoom = int_clamp(camera->zoom, 1 - fitting, most + EXTRA_ZOOM - fitting);
    int scale = int_max(1, int_min(fitting + camera->zoom, closest));
    camera->glide_to = origin_for((struct board){canvas, camera->glide_to, scale}, size, target);
    if (scale != camera->scale)
        camera->glide_from = camera->glide_to;
    camera->scale = scale;
    struct vec way_back = vec_sub(camera->glide_from, camera->glide_to);
    struct vec origin =
        vec_add(camera->glide_to, vec((int)lround(way_back.x * (1 - phase)), (int)lround(way_back.y * (1 - phase))));
    camera->board = (struct board){canvas, origin, scale};
    return camera->board;
}
