/* Medals for finishing a level. Gold takes *par*, the fewest moves known. Silver allows 10% more (at least one move
 * more), and bronze 25% more (at least three). */
#ifndef PROFILE_MEDAL_H
#define PROFILE_MEDAL_H

#include "draw/role.h"
#include "profile/records.h"

enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD };

/* No medal is earned with a hint, an undo or a crash, with a par of 0 (none), or in a *contest*: a game in which the
 * players could help or hinder each other. */
enum medal medal_for(const struct record *record, int par);

/* Gold, silver or bronze for places 1, 2 or 3 of a cup or a season. This relies on the values of enum medal. */
static inline enum medal medal_for_place(int place)
{
    return place >= 1 && place <= MEDAL_GOLD ? (enum medal)(MEDAL_GOLD + 1 - place) : MEDAL_NONE;
}

const char *medal_name(enum medal medal);
/* The badge of a finished level, two columns wide: a star and the medal's letter, or a tick for no medal. */
const char *medal_badge(enum medal medal);
enum role medal_role(enum medal medal); /* the colour role to draw the medal in */

/* Returns the best record on a level, or NULL: by medal, and then by score if the mode keeps scores or else by moves.
 */
const struct record *medal_best_record(const record_list *records, const struct mode *mode, const struct level *level);

/* Appends a line that says which medal a person's game has earned, and how many moves the next medal takes. */
void medal_describe(const struct game *game, struct text *text);

#endif
