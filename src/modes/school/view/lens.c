#include "modes/school/view/lens.h"

#include "draw/dots.h"

/* Where nobody steers, the camera drifts round to see a mill from above and a moving school from the side. */
static void drift_camera(struct lens *lens, const struct school *school)
{
    struct vec3 centre = school_centre(school), spin = {0}, direction = {0};
    for (const struct fish *fish = school->fish; fish < school->fish + school->count; fish++) {
        spin = vec3_add_scaled(spin, 1.0 / school->count,
                               vec3_cross(vec3_unit(vec3_sub(fish->at, centre)), fish->heading));
        direction = vec3_add_scaled(direction, 1.0 / school->count, fish->heading);
    }
    struct vec3 zenith =
        vec3_add_scaled(lens->zenith, 0.05 * copysign(vec3_dot(spin, spin), vec3_dot(spin, lens->zenith)), spin);
    lens->zenith = vec3_unit(vec3_add_scaled(zenith, -0.03 * vec3_dot(direction, zenith), direction));
    lens->east = vec3_unit(vec3_add_scaled(lens->east, -vec3_dot(lens->east, lens->zenith), lens->zenith));
}

struct projection lens_aim(struct lens *lens, const struct school *school, struct canvas canvas)
{
    double yaw = lens->yaw * REAL_PI / 12, tilt = lens->tilt * REAL_PI / 12, spread = 0;
    if (!school->rules.dolphins && lens->drifted_at != school->tick)
        drift_camera(lens, school);
    lens->drifted_at = school->tick;
    struct vec3 north = vec3_cross(lens->zenith, lens->east);
    struct projection camera = {.canvas = canvas, .centre = school_centre(school)};
    camera.right = vec3_add_scaled(vec3_scale(lens->east, cos(yaw)), sin(yaw), north);
    camera.up = vec3_add_scaled(vec3_scale(vec3_cross(lens->zenith, camera.right), cos(tilt)), sin(tilt), lens->zenith);
    camera.toward = vec3_cross(camera.right, camera.up);
    for (int i = 0; i < school->count; i++)
        spread += vec3_length(vec3_sub(school->fish[i].at, camera.centre)) / school->count;
    double wanted = 2 + 1.7 * spread;
    if (school->rules.dolphins) {
        struct vec3 gap = vec3_sub(school->dolphins[0].at, camera.centre);
        camera.centre = vec3_add_scaled(camera.centre, 0.35, gap);
        wanted = fmax(fmax(wanted + 0.35 * vec3_length(gap), 3 + 0.7 * vec3_length(gap)), 16);
    }
    lens->reach += (wanted - lens->reach) * (fabs(wanted - lens->reach) > 0.5 * wanted ? 1 : 0.05);
    camera.reach = lens->reach;
    camera.scale = fmax(1, fmin(dots_size(canvas).x, dots_size(canvas).y)) / (2 * camera.reach);
    camera.magnification = sqrt(fmax(1, canvas.height / 22.0));
    return camera;
}

struct vec3 lens_project(const struct projection *camera, struct vec3 at)
{
    at = vec3_sub(at, camera->centre);
    return vec3(camera->canvas.width + camera->scale * vec3_dot(at, camera->right),
                2 * camera->canvas.height - camera->scale * vec3_dot(at, camera->up),
                vec3_dot(at, camera->toward) / camera->reach);
}
