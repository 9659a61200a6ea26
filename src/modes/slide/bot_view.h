/* The JSON that tells a bot (an external program that plays) the state of a sliding puzzle and its legal moves. */
#ifndef SLIDE_BOT_VIEW_H
#define SLIDE_BOT_VIEW_H

#include "engine/bot_view.h"

extern const struct bot_view slide_bot_view;

#endif
