/* The words on the race screen: a sentence under the track, and the news over it. */
#ifndef RACE_VIEW_CAPTION_H
#define RACE_VIEW_CAPTION_H

#include "modes/race/view/frame.h"

/* On a person's turn the caption says what the aimed move does, or gives a tutorial level's advice. At other times it
 * says what has just happened. */
void draw_caption(struct canvas canvas, const struct frame *frame);

/* Draws the latest news as a banner along the top of the track, or along the bottom if the race is at the top. */
void draw_news(struct board board, const struct frame *frame);

#endif
