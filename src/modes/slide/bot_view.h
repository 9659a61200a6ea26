/* What a bot is told of a sliding puzzle. */
#ifndef SLIDE_BOT_VIEW_H
#define SLIDE_BOT_VIEW_H

#include "engine/bot_view.h"

extern const struct bot_view slide_bot_view;

#endif
