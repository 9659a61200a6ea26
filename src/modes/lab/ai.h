/* The physics lab's only AI. It steps a simulation to its end, and steers the prey on a level that needs it. */
#ifndef LAB_AI_H
#define LAB_AI_H

#include "engine/agent.h"

extern const struct agent_ops lab_agent;

#endif
