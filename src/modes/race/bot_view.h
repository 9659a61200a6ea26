/* Describes a race in JSON for a bot, which is an external program that drives a car. */
#ifndef RACE_BOT_VIEW_H
#define RACE_BOT_VIEW_H

#include "engine/bot_view.h"

extern const struct bot_view race_bot_view;

#endif
