/* The screen for a race with people at other terminals. It is pushed over the host's or the guest's waiting screen,
 * which owns the `room` or the `guest`. */
#ifndef UI_FRIENDS_SHARED_SCREEN_H
#define UI_FRIENDS_SHARED_SCREEN_H

#include "seats/guest.h"
#include "ui/app.h"

/* Each screen takes ownership of the game. */
struct screen *shared_screen_for_host(struct room *room, struct game *game, const struct setup *setup,
                                      const char *replay_path);
struct screen *shared_screen_for_guest(struct guest *guest, struct game *game, const char *replay_path);

#endif
