/* The panel beside the track: the pad of moves with the speed, and the standings. */
#ifndef RACE_VIEW_PANEL_H
#define RACE_VIEW_PANEL_H

#include "draw/view.h"
#include "modes/race/solver/distance.h"
#include "modes/race/view/preview.h"

/* The choices again, small, with the speed before and after. Without a preview it shows only the car's speed. */
void panel_pad(struct canvas canvas, const struct track *track, const struct racer *racer,
               const struct preview *preview, struct vec aim);

/* The acceleration under a cell of the pad. */
struct vec panel_pad_choice(const struct track *track, struct vec cell);

void panel_standings(struct canvas canvas, const struct scene *scene, struct distances *distances, int mover);

#endif
