/* The AI player of the chase, called "runner". It knows where the ghosts are and that they do not turn back, but not
 * what kind they are. */
#ifndef CHASE_AI_H
#define CHASE_AI_H

#include "engine/agent.h"

extern const struct agent_ops chase_agent;

#endif
