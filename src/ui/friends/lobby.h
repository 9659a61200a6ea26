/* What the screens for playing with friends share: the picture of a room, and the choice of its track. */
#ifndef UI_FRIENDS_LOBBY_H
#define UI_FRIENDS_LOBBY_H

#include "draw/canvas.h"
#include "profile/library.h"

/* `free_seats` are those still waiting for a guest. */
void lobby_draw(struct canvas canvas, const struct game *track, const struct setup *seats, int free_seats);

/* Opens the built-in track after this one, or with a step of -1 the one before, passing over the lessons. After NULL,
 * or a level of one's own, comes the first. */
struct game *lobby_step_track(const struct game *track, int step, const struct reading_options *reading,
                              struct error *error);

#endif
