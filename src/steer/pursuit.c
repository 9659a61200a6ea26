#include "steer/pursuit.h"

/* A course can be a closed loop, so there has to be an end to looking. */
enum { LONGEST_COURSE = 2 * GRID_MAX_SIDE };

bool pursuit_follow_course(const struct paths *paths, struct mover *mover)
{
    if (mover->heading == NO_HEADING || paths_step(paths, &mover->at, mover->heading))
        return mover->heading != NO_HEADING;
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

/* Prey that is coming straight at the hunter is simply met, as Reynolds also has it. */
static struct vec predict(struct paths *paths, struct vec hunter, int speed, struct mover prey)
{
    int distance = int_min(paths_distance(paths, hunter, prey.at), LONGEST_COURSE);
    int lead = int_min((distance * 100 + speed / 2) / speed, LONGEST_COURSE);
    struct mover ahead = prey;
    for (int step = 0; step < lead && pursuit_follow_course(paths, &ahead); step++)
        if (vec_equal(ahead.at, hunter))
            return prey.at;
    return ahead.at;
}

/* If the prey is first everywhere, the end of its course is the best place to be. */
static struct vec intercept(struct paths *paths, struct vec hunter, int speed, struct mover prey)
{
    int horizon = int_min(3 * int_min(paths_distance(paths, hunter, prey.at), LONGEST_COURSE), LONGEST_COURSE);
    for (int step = 1; step <= horizon && pursuit_follow_course(paths, &prey); step++)
        if (paths_distance(paths, prey.at, hunter) <= step * speed / 100)
            break;
    return prey.at;
}

struct vec pursuit_target(struct paths *paths, enum pursuit pursuit, struct vec hunter, int speed, struct mover prey)
{
    if (pursuit == PURSUIT_PURE)
        return prey.at;
    return (pursuit == PURSUIT_PREDICTIVE ? predict : intercept)(paths, hunter, speed, prey);
}
