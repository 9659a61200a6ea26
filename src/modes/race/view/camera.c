#include "modes/race/view/camera.h"

#include <math.h>

/* The cells that the car can move to must be in view. The car itself, and the road that it needs to stop, should be. */
static struct camera_target camera_target_for(const struct track *track, const struct car *car, struct vec size)
{
    struct vec next = vec_add(car->at, car->velocity), stop = next;
    int reach = track->rules.acceleration;
    stop.x += int_sign(car->velocity.x) * track_run_up(track, abs(car->velocity.x));
    stop.y += int_sign(car->velocity.y) * track_run_up(track, abs(car->velocity.y));
    struct rect choices = {next.x - reach, next.y - reach, 2 * reach + 1, 2 * reach + 1};
    struct rect with_car = rect_include(choices, car->at), all = rect_include(with_car, stop);
    return (struct camera_target){with_car.width <= size.x && with_car.height <= size.y ? with_car : choices,
                                  {all.x - 3, all.y - 3, all.width + 6, all.height + 6}};
}

struct board race_camera_aim(struct race_camera *camera, struct canvas canvas, const struct track *track,
                             const struct car *car, double phase)
{
    struct vec size = board_size(canvas);
    camera->target = camera_aim(camera->target, size, &track->grid, camera_target_for(track, car, size));
    if (!camera->has_looked)
        camera->glide_start = camera->target;
    camera->has_looked = true;
    struct vec way_back = vec_sub(camera->glide_start, camera->target);
    camera->shown =
        vec_add(camera->target, vec((int)lround(way_back.x * (1 - phase)), (int)lround(way_back.y * (1 - phase))));
    return (struct board){canvas, camera->shown};
}
