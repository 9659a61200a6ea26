/* The closed forms. */
#ifndef LAB_EXACT_H
#define LAB_EXACT_H

#include "modes/lab/rules.h"

/* Where the leader of a scene is, on any path but the keys. */
struct body exact_leader(const struct lab_rules *rules, double time);

/* Where a body should be. False if there is no closed form. */
bool exact_position(const struct lab_rules *rules, int body, double time, struct vec3 *at);

/* When Achilles gets to where the tortoise was at the end of the stage before. Stage 0 is the start. */
double exact_zeno_time(const struct lab_rules *rules, int stage);

#endif
