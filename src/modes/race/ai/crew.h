/* The race's agent: a driver for each AI seat, sharing one briefing, and a perfect one for hints. */
#ifndef RACE_CREW_H
#define RACE_CREW_H

#include "modes/race/ai/driver.h"

extern const struct agent_ops race_agent;

/* The driver that last thought for a seat, or NULL. */
const struct driver *crew_driver(const void *agent, int seat);

#endif
