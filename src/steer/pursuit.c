#include "steer/pursuit.h"

/* A course can be a closed loop, so there has to be an end to looking. */
enum { LONGEST_COURSE = 2 * GRID_MAX_SIDE };

/* Takes one step of the course that a mover is expected to keep: straight on, or round a corner that leaves no
 * choice. Returns false where it would have to choose or turn back. */
static bool follow_course(const struct paths *paths, struct mover *mover)
{
    if (mover->heading == NO_HEADING)
        return false;
    if (paths_step(paths, &mover->at, mover->heading))
        return true;
    struct mover turned = *mover;
    int ways = 0;
    for (int heading = 0; heading < COMPASS_POINTS; heading += paths_stride(paths)) {
        struct vec at = mover->at;
        if (heading != paths_opposite(mover->heading) && paths_step(paths, &at, heading)) {
            turned = (struct mover){at, heading};
            ways++;
        }
    }
    if (ways == 1)
        *mover = turned;
    return ways == 1;
}

/* Reynolds' pursuit: the hunter aims as far along the prey's course as the prey goes while the hunter covers the
 * present gap. If that course runs into the hunter, it aims at the prey itself. */
static struct vec predict(struct paths *paths, struct vec hunter, int speed, struct mover prey)
{
    int distance = int_min(paths_distance(paths, hunter, prey.at), LONGEST_COURSE);
    int lead = int_min((distance * 100 + speed / 2) / speed, LONGEST_COURSE);
    struct mover ahead = prey;
    for (int step = 0; step < lead && follow_course(paths, &ahead); step++)
        if (vec_equal(ahead.at, hunter))
            return prey.at;
    return ahead.at;
}

/* Interception: the hunter aims at the first cell of the prey's course that it can reach no later than the prey. If
 * there is none, it aims at the end of the course, which is followed for at most three times the present gap. */
static struct vec intercept(struct paths *paths, struct vec hunter, int speed, struct mover prey)
{
    int gap = paths_distance(paths, hunter, prey.at);
    int horizon = int_min(3 * int_min(gap, LONGEST_COURSE), LONGEST_COURSE);
    for (int step = 1; step <= horizon && follow_course(paths, &prey); step++) {
        /* Two lower bounds spare most of the searches. One is that a step of the prey's closes the gap by at most one.
         */
        int reach = step * speed / 100, at_least = int_max(gap - step, paths_open_distance(paths, prey.at, hunter));
        if (at_least <= reach && paths_distance(paths, prey.at, hunter) <= reach)
            break;
    }
    return prey.at;
}

struct vec pursuit_target(struct paths *paths, enum pursuit pursuit, struct vec hunter, int speed, struct mover prey)
{
    if (pursuit == PURSUIT_PURE)
        return prey.at;
    if (pursuit == PURSUIT_PREDICTIVE)
        return predict(paths, hunter, speed, prey);
    return intercept(paths, hunter, speed, prey);
}
