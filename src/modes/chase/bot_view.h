/* Describes the state and the legal moves of a chase in JSON, for a bot (an external program that plays). */
#ifndef CHASE_BOT_VIEW_H
#define CHASE_BOT_VIEW_H

#include "engine/bot_view.h"

extern const struct bot_view chase_bot_view;

#endif
