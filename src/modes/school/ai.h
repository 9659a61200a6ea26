/* The AI dolphin. It pursues one fish at a time, and sprints when it is close and well rested. */
#ifndef SCHOOL_AI_H
#define SCHOOL_AI_H

#include "engine/agent.h"

extern const struct agent_ops school_agent;

#endif
