/* The one sentence under the track. */
#ifndef RACE_SENTENCE_H
#define RACE_SENTENCE_H

#include "modes/race/view/commentary.h"
#include "modes/race/view/preview.h"

/* For a person choosing a move: what it does, or the lesson of the moment. Returns the sentence's colour. */
enum role sentence_on_choice(const struct scene *scene, struct distances *distances, const struct preview *preview,
                             struct vec aim, struct text *text);

/* At any other time: what has just happened, or the latest incident. */
enum role sentence_on_race(const struct scene *scene, struct commentary *commentary, struct text *text);

#endif
