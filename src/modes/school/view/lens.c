#include "modes/school/view/lens.h"

static const double rotation_drift_rate = 0.05, heading_drift_rate = 0.03; /* for each tick */
static const double dolphin_bias = 0.35; /* how far the camera's centre is from the school's toward the dolphin */
static const double min_radius_with_dolphin = 16, max_unmagnified_rows = 22;

/* To show a circling school from above and a travelling school from the side, the zenith drifts toward the axis of
 * rotation and away from the mean heading. `east` is then made perpendicular to the new zenith. */
static void drift_camera(struct lens *lens, const struct school *school)
{
    struct vec3 centre = school_centre(school), mean_rotation = {0}, mean_heading = {0};
    for (const struct fish *fish = school->fish; fish < school->fish + school->fish_count; fish++) {
        mean_rotation = vec3_add_scaled(mean_rotation, 1.0 / school->fish_count,
                                        vec3_cross(vec3_unit(vec3_sub(fish->at, centre)), fish->heading));
        mean_heading = vec3_add_scaled(mean_heading, 1.0 / school->fish_count, fish->heading);
    }
    /* The pull grows with the rotation, and its sign picks the end of the axis that is nearer to the zenith. */
    double pull = copysign(vec3_dot(mean_rotation, mean_rotation), vec3_dot(mean_rotation, lens->zenith));
    struct vec3 zenith = vec3_add_scaled(lens->zenith, rotation_drift_rate * pull, mean_rotation);
    lens->zenith =
        vec3_unit(vec3_add_scaled(zenith, -heading_drift_rate * vec3_dot(mean_heading, zenith), mean_heading));
    lens->east = vec3_unit(vec3_add_scaled(lens->east, -vec3_dot(lens->east, lens->zenith), lens->zenith));
}

struct projection lens_aim(struct lens *lens, const struct school *school, struct canvas canvas)
{
    double yaw = lens->yaw * REAL_PI / LENS_STEPS_PER_HALF_TURN, tilt = lens->tilt * REAL_PI / LENS_STEPS_PER_HALF_TURN;
    if (!school->rules.dolphin_count && lens->last_drift_tick != school->tick)
        drift_camera(lens, school);
    lens->last_drift_tick = school->tick;
    struct vec3 north = vec3_cross(lens->zenith, lens->east);
    struct projection projection = {.canvas = canvas, .centre = school_centre(school)};
    projection.right = vec3_add_scaled(vec3_scale(lens->east, cos(yaw)), sin(yaw), north);
    projection.up =
        vec3_add_scaled(vec3_scale(vec3_cross(lens->zenith, projection.right), cos(tilt)), sin(tilt), lens->zenith);
    projection.toward_viewer = vec3_cross(projection.right, projection.up);
    double mean_distance = 0;
    for (int i = 0; i < school->fish_count; i++)
        mean_distance += vec3_distance(school->fish[i].at, projection.centre) / school->fish_count;
    double target_radius = 2 + 1.7 * mean_distance; /* enough for nearly every fish, with a margin */
    if (school->rules.dolphin_count) {
        struct vec3 to_dolphin = vec3_sub(school->dolphins[0].at, projection.centre);
        projection.centre = vec3_add_scaled(projection.centre, dolphin_bias, to_dolphin);
        double radius_for_school = target_radius + dolphin_bias * vec3_length(to_dolphin);
        double radius_for_dolphin = 3 + 0.7 * vec3_length(to_dolphin); /* just over 1 - dolphin_bias */
        target_radius = fmax(fmax(radius_for_school, radius_for_dolphin), min_radius_with_dolphin);
    }
    double gap = target_radius - lens->visible_radius;
    lens->visible_radius += gap * (fabs(gap) > 0.5 * target_radius ? 1 : 0.05); /* Jump a large gap, or else ease. */
    projection.visible_radius = lens->visible_radius;
    projection.dots_per_unit =
        fmax(1, fmin(dots_size(canvas).x, dots_size(canvas).y)) / (2 * projection.visible_radius);
    projection.magnification = sqrt(fmax(1, canvas.height / max_unmagnified_rows));
    return projection;
}

struct vec3 lens_project(const struct projection *projection, struct vec3 position)
{
    struct vec3 offset = vec3_sub(position, projection->centre);
    struct vec size_in_dots = dots_size(projection->canvas);
    return vec3(size_in_dots.x / 2.0 + projection->dots_per_unit * vec3_dot(offset, projection->right),
                size_in_dots.y / 2.0 - projection->dots_per_unit * vec3_dot(offset, projection->up),
                vec3_dot(offset, projection->toward_viewer) / projection->visible_radius);
}
