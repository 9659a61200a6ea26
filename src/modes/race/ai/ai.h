/* The race's AI agent. It keeps a driver for each AI seat, and a perfect driver for hints. Most drivers share one track
 * analysis; those that vary their route share a second, and hints may need a third. */
#ifndef RACE_AI_AI_H
#define RACE_AI_AI_H

#include "modes/race/ai/driver.h"

extern const struct agent_ops race_agent;

/* The driver that last planned a move for a seat, or NULL. */
const struct driver *race_agent_driver(const void *agent, int seat);

#endif
