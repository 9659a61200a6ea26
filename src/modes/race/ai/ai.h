/* The race's agent keeps a driver for each AI seat, and a perfect one for hints. They share one track analysis. */
#ifndef RACE_AI_AI_H
#define RACE_AI_AI_H

#include "modes/race/ai/driver.h"

extern const struct agent_ops race_agent;

/* The driver that last thought for a seat, or NULL. */
const struct driver *race_agent_driver(const void *agent, int seat);

#endif
