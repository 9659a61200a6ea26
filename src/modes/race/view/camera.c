#include "modes/race/view/camera.h"

enum { MARGIN = 3 };

/* The cells that the car can move to must be in view, and the car too if there is room. The road that it needs to stop
 * should be. */
struct camera_target race_camera_target(const struct track *track, const struct racer *racer, struct canvas canvas)
{
    const struct car *car = &racer->car;
    struct vec next = vec_add(car->at, car->velocity), stop = next;
    int reach = int_max(track->rules.acceleration, slipstream_grip(track, racer));
    stop.x += int_sign(car->velocity.x) * track_run_up(track, abs(car->velocity.x));
    stop.y += int_sign(car->velocity.y) * track_run_up(track, abs(car->velocity.y));
    struct rect choices = {next.x - reach, next.y - reach, 2 * reach + 1, 2 * reach + 1};
    struct rect with_car = rect_include(choices, car->at), all = rect_include(with_car, stop);
    bool car_fits = board_fitting_scale(vec(canvas.width, canvas.height), vec(with_car.width, with_car.height), 1);
    return (struct camera_target){car_fits ? with_car : choices,
                                  {all.x - MARGIN, all.y - MARGIN, all.width + 2 * MARGIN, all.height + 2 * MARGIN}};
}
