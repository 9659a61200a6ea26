/* What a bot is told of a race. */
#ifndef RACE_BOT_VIEW_H
#define RACE_BOT_VIEW_H

#include "engine/bot_view.h"

extern const struct bot_view race_bot_view;

#endif
