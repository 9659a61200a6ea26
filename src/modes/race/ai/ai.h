/* The race's agent: a driver for each AI seat, sharing one briefing, and a perfect one for hints. */
#ifndef RACE_AI_AI_H
#define RACE_AI_AI_H

#include "modes/race/ai/driver.h"

extern const struct agent_ops race_agent;

/* The driver that last thought for a seat, or NULL. */
const struct driver *race_agent_driver(const void *agent, int seat);

#endif
