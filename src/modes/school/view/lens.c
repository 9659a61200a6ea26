#include "modes/school/view/lens.h"

#include "draw/dots.h"

/* On a level without dolphins, the camera drifts so as to see a mill from above and a moving school from the side. The
 * zenith is nudged toward the axis of rotation, and away from the mean heading. */
static void drift_camera(struct lens *lens, const struct school *school)
{
    struct vec3 centre = school_centre(school), mean_rotation = {0}, mean_heading = {0};
    for (const struct fish *fish = school->fish; fish < school->fish + school->fish_count; fish++) {
        mean_rotation = vec3_add_scaled(mean_rotation, 1.0 / school->fish_count,
                                        vec3_cross(vec3_unit(vec3_sub(fish->at, centre)), fish->heading));
        mean_heading = vec3_add_scaled(mean_heading, 1.0 / school->fish_count, fish->heading);
    }
    struct vec3 zenith = vec3_add_scaled(
        lens->zenith, 0.05 * copysign(vec3_dot(mean_rotation, mean_rotation), vec3_dot(mean_rotation, lens->zenith)),
        mean_rotation);
    lens->zenith = vec3_unit(vec3_add_scaled(zenith, -0.03 * vec3_dot(mean_heading, zenith), mean_heading));
    lens->east = vec3_unit(vec3_add_scaled(lens->east, -vec3_dot(lens->east, lens->zenith), lens->zenith));
}

struct projection lens_aim(struct lens *lens, const struct school *school, struct canvas canvas)
{
    double yaw = lens->yaw * REAL_PI / LENS_STEPS_PER_HALF_TURN, tilt = lens->tilt * REAL_PI / LENS_STEPS_PER_HALF_TURN;
    double mean_distance = 0;
    if (!school->rules.dolphin_count && lens->last_drift_tick != school->tick)
        drift_camera(lens, school);
    lens->last_drift_tick = school->tick;
    struct vec3 north = vec3_cross(lens->zenith, lens->east);
    struct projection camera = {.canvas = canvas, .centre = school_centre(school)};
    camera.right = vec3_add_scaled(vec3_scale(lens->east, cos(yaw)), sin(yaw), north);
    camera.up = vec3_add_scaled(vec3_scale(vec3_cross(lens->zenith, camera.right), cos(tilt)), sin(tilt), lens->zenith);
    camera.toward_viewer = vec3_cross(camera.right, camera.up);
    for (int i = 0; i < school->fish_count; i++)
        mean_distance += vec3_length(vec3_sub(school->fish[i].at, camera.centre)) / school->fish_count;
    double target_radius = 2 + 1.7 * mean_distance;
    if (school->rules.dolphin_count) {
        struct vec3 to_dolphin = vec3_sub(school->dolphins[0].at, camera.centre);
        camera.centre = vec3_add_scaled(camera.centre, 0.35, to_dolphin);
        target_radius =
            fmax(fmax(target_radius + 0.35 * vec3_length(to_dolphin), 3 + 0.7 * vec3_length(to_dolphin)), 16);
    }
    /* The zoom covers 5% of the difference in each frame, or all of it if the difference is over half the target. */
    lens->visible_radius += (target_radius - lens->visible_radius) *
                            (fabs(target_radius - lens->visible_radius) > 0.5 * target_radius ? 1 : 0.05);
    camera.visible_radius = lens->visible_radius;
    camera.dots_per_unit = fmax(1, fmin(dots_size(canvas).x, dots_size(canvas).y)) / (2 * camera.visible_radius);
    camera.magnification = sqrt(fmax(1, canvas.height / 22.0));
    return camera;
}

struct vec3 lens_project(const struct projection *camera, struct vec3 position)
{
    position = vec3_sub(position, camera->centre);
    return vec3(camera->canvas.width + camera->dots_per_unit * vec3_dot(position, camera->right),
                2 * camera->canvas.height - camera->dots_per_unit * vec3_dot(position, camera->up),
                vec3_dot(position, camera->toward_viewer) / camera->visible_radius);
}
