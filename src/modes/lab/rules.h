/* The rules of the lab, which simulates a physics *scene* a step at a time and compares it with the exact answer.
 * A *run* is one simulation. Its *settings* are the integrator and the *tunables*, the numbers a player can change. */
#ifndef LAB_RULES_H
#define LAB_RULES_H

#include "modes/lab/trail.h"

/* A command's argument is a direction for STEER and DASH, a tunable's index and a sign for TUNE, and a sign (as y)
 * for INTEGRATOR. Changing a tunable or the integrator starts the scene again, and CLEAR forgets the earlier runs. */
enum lab_command_kind { LAB_STEP, LAB_STEER, LAB_TUNE, LAB_INTEGRATOR, LAB_END, LAB_DASH, LAB_CLEAR };

enum { LAB_EARLIER_RUNS = 3, ZENO_STAGES = 6 };

struct lab {
    struct run run;
    struct trail trail;
    struct lab_rules earlier[LAB_EARLIER_RUNS]; /* the settings of the runs before this one, the latest first */
    int earlier_count;
    int tick_count; /* the commands played, over all runs */
    bool has_ended;
};

extern const struct rules_ops lab_rules_ops;

/* Returns how many stages are over, up to ZENO_STAGES. In each stage, Achilles runs to where the tortoise was. */
int lab_zeno_stages_done(const struct run *run);

#endif
