/* The AI player. It knows where the ghosts are and that they do not turn back, but not what kind they are. */
#ifndef CHASE_RUNNER_H
#define CHASE_RUNNER_H

#include "game/mode.h"

extern const struct agent_ops chase_agent;

#endif
