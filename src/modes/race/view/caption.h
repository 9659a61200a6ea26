/* The caption: one sentence under the track that says what a move would do, or what has just happened. */
#ifndef RACE_VIEW_CAPTION_H
#define RACE_VIEW_CAPTION_H

#include "draw/view.h"
#include "modes/race/view/history.h"
#include "modes/race/view/preview.h"

/* For a person choosing a move: what it does, or the lesson of the moment. Returns the sentence's colour. */
enum role caption_on_choice(const struct scene *scene, struct distances *distances, const struct preview *preview,
                            struct vec aim, struct text *text);

/* At any other time: what has just happened, or the latest overtake or crash. */
enum role caption_on_race(const struct scene *scene, const struct history *history, struct text *text);

#endif
