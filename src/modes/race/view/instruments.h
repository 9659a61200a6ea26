/* The pad and the standings. */
#ifndef RACE_INSTRUMENTS_H
#define RACE_INSTRUMENTS_H

#include "modes/race/view/commentary.h"
#include "modes/race/view/preview.h"

/* The choices again, small, with the speed before and after. Without a preview it shows only the car's speed. */
void instruments_pad(struct canvas canvas, const struct track *track, const struct racer *racer,
                     const struct preview *preview, struct vec aim);

/* The acceleration under a cell of the pad. */
struct vec instruments_pad_choice(const struct track *track, struct vec cell);

void instruments_standings(struct canvas canvas, const struct scene *scene, struct distances *distances, int mover);

#endif
