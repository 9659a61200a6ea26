/* What the screens that wait for a network race share: a drawing of the players' seats and the track, and the choice of
 * the next track. A `track` here is a game that is used only for its level. */
#ifndef UI_FRIENDS_LOBBY_H
#define UI_FRIENDS_LOBBY_H

#include "draw/canvas.h"
#include "profile/library.h"

/* Draws the list of seats beside a picture of the track. `free_seat_count` seats still await a guest. */
void lobby_draw(struct canvas canvas, const struct game *track, const struct setup *seats, int free_seat_count);

/* Opens the built-in track after `track` (`step` is 1) or before it (-1), skipping the lessons. If `track` is NULL or
 * not built in, it opens the first track. */
struct game *lobby_step_track(const struct game *track, int step, const struct reading_options *reading,
                              struct error *error);

#endif
