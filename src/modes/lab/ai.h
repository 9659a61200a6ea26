/* The lab's AI. It lets a scene run to its end, and flees when it has to steer the prey. */
#ifndef LAB_AI_H
#define LAB_AI_H

#include "engine/agent.h"

extern const struct agent_ops lab_agent;

#endif
