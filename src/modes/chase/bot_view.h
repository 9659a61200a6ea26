/* What a bot is told of a chase. */
#ifndef CHASE_BOT_VIEW_H
#define CHASE_BOT_VIEW_H

#include "engine/bot_view.h"

extern const struct bot_view chase_bot_view;

#endif
