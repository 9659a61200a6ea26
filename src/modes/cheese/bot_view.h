/* Describes the state and the legal moves of a cheese game in JSON, for a bot (an external program that plays). */
#ifndef CHEESE_BOT_VIEW_H
#define CHEESE_BOT_VIEW_H

#include "engine/bot_view.h"

extern const struct bot_view cheese_bot_view;

#endif
