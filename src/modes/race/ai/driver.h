/* One AI driver. Each turn it plans a few moves ahead with A* and makes the first. */
#ifndef RACE_DRIVER_H
#define RACE_DRIVER_H

#include "modes/race/ai/skill.h"
#include "modes/race/ai/track_analysis.h"
#include "modes/race/rules/rules.h"

/* How a plan is judged. */
enum driver_method { DRIVE_BY_EYE, DRIVE_BY_ATLAS };

/* Set the first four and leave the rest zero. */
struct driver {
    struct track_analysis *analysis;
    struct skill skill;
    int seat;
    uint64_t seed;

    struct race race; /* the position being thought about */
    struct car_search *search;
    enum driver_method method;
    int methods_tried, sight, atlas_limit;
    int promise; /* a plan by eye must end better off than this, so that a driver cannot go round in circles */

    car_list plan;    /* from where the car stood when it last thought */
    int64_t searched; /* states expanded for that plan */
};

void driver_free(struct driver *driver);

/* Returns true, with the acceleration, once it has decided. Another position starts it afresh. */
bool driver_think(struct driver *driver, const struct race *race, int64_t nodes, struct vec *acceleration);

#endif
