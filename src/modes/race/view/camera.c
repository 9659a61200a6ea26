#include "modes/race/view/camera.h"

enum { MARGIN_CELLS = 3 };

/* The cells that the car can move to must be in view, and so must the car if there is room. The road that the car needs
 * for stopping, which is as long as its run-up from rest to the same speed, is shown if possible. */
struct camera_target race_camera_target(const struct track *track, const struct racer *racer, struct canvas canvas)
{
    const struct car *car = &racer->car;
    struct vec coasting_cell = vec_add(car->at, car->velocity), stopping_cell = coasting_cell;
    int max_acceleration = int_max(track->rules.acceleration, slipstream_grip(track, racer));
    stopping_cell.x += int_sign(car->velocity.x) * track_run_up(track, abs(car->velocity.x));
    stopping_cell.y += int_sign(car->velocity.y) * track_run_up(track, abs(car->velocity.y));
    struct rect landing_cells = {coasting_cell.x - max_acceleration, coasting_cell.y - max_acceleration,
                                 2 * max_acceleration + 1, 2 * max_acceleration + 1};
    struct rect with_car = rect_include(landing_cells, car->at), with_braking = rect_include(with_car, stopping_cell);
    bool car_fits = board_fitting_scale(vec(canvas.width, canvas.height), vec(with_car.width, with_car.height), 1) > 0;
    struct rect with_margin = {with_braking.x - MARGIN_CELLS, with_braking.y - MARGIN_CELLS,
                               with_braking.width + 2 * MARGIN_CELLS, with_braking.height + 2 * MARGIN_CELLS};
    return (struct camera_target){.required = car_fits ? with_car : landing_cells, .preferred = with_margin};
}
