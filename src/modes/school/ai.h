/* The AI dolphin that hunts a school of fish. It pursues one fish at a time, and sprints when close and well rested. */
#ifndef SCHOOL_AI_H
#define SCHOOL_AI_H

#include "engine/agent.h"

extern const struct agent_ops school_agent;

#endif
