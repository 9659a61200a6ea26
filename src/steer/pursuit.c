#include "steer/pursuit.h"

/* The prey's course can be a closed loop, so it is followed for a limited number of steps. */
enum { MAX_COURSE_STEPS = 2 * GRID_MAX_SIDE };

/* Takes one step of the course that a mover is expected to keep: straight on, or round a corner that leaves no
 * choice. Returns false where it would have to choose or turn back. */
static bool follow_course(const struct paths *paths, struct mover *mover)
{
    if (mover->heading == NO_HEADING)
        return false;
    if (paths_step(paths, &mover->at, mover->heading))
        return true;
    struct mover turned = *mover;
    int exit_count = 0;
    for (int heading = 0; heading < COMPASS_POINTS; heading += paths_heading_increment(paths)) {
        struct vec next = mover->at;
        if (heading != paths_opposite(mover->heading) && paths_step(paths, &next, heading)) {
            turned = (struct mover){next, heading};
            exit_count++;
        }
    }
    if (exit_count == 1)
        *mover = turned;
    return exit_count == 1;
}

/* Reynolds' pursuit: the hunter aims as far along the prey's course as the prey goes while the hunter covers the
 * present gap. If that course runs into the hunter, it aims at the prey itself. */
static struct vec predict(struct paths *paths, struct vec hunter, int speed_percent, struct mover prey)
{
    int distance = int_min(paths_distance(paths, hunter, prey.at), MAX_COURSE_STEPS);
    int rounded_prey_steps = (distance * 100 + speed_percent / 2) / speed_percent;
    int lead_steps = int_min(rounded_prey_steps, MAX_COURSE_STEPS);
    struct mover ahead = prey;
    for (int step = 0; step < lead_steps && follow_course(paths, &ahead); step++)
        if (vec_equal(ahead.at, hunter))
            return prey.at;
    return ahead.at;
}

/* Interception: the hunter aims at the first cell of the prey's course that it can reach no later than the prey. If
 * there is none, it aims at the end of the course, which is followed for at most three times the present gap. */
static struct vec intercept(struct paths *paths, struct vec hunter, int speed_percent, struct mover prey)
{
    int gap = paths_distance(paths, hunter, prey.at);
    int max_steps = int_min(3 * int_min(gap, MAX_COURSE_STEPS), MAX_COURSE_STEPS);
    struct mover ahead = prey;
    for (int step = 1; step <= max_steps && follow_course(paths, &ahead); step++) {
        /* Two lower bounds on the distance spare most of the searches: the distance with no walls, and the present gap
         * less one for each step that the prey has taken. */
        int hunter_steps = step * speed_percent / 100;
        int min_distance = int_max(gap - step, paths_distance_ignoring_walls(paths, ahead.at, hunter));
        if (min_distance <= hunter_steps && paths_distance(paths, ahead.at, hunter) <= hunter_steps)
            break;
    }
    return ahead.at;
}

struct vec pursuit_target(struct paths *paths, enum pursuit pursuit, struct vec hunter, int speed_percent,
                          struct mover prey)
{
    if (pursuit == PURSUIT_PURE)
        return prey.at;
    if (pursuit == PURSUIT_PREDICTIVE)
        return predict(paths, hunter, speed_percent, prey);
    return intercept(paths, hunter, speed_percent, prey);
}
