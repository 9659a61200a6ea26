/* What a bot is told of a cheese level. */
#ifndef CHEESE_BOT_VIEW_H
#define CHEESE_BOT_VIEW_H

#include "engine/bot_view.h"

extern const struct bot_view cheese_bot_view;

#endif
