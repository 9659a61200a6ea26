/* The fish that the player has chosen to look at: the neighbours in its *zones*, the three nested shells in which other
 * fish repel, align and attract it, and the *pulls*, the vectors that decide where it turns. */
#ifndef SCHOOL_VIEW_FOCUS_H
#define SCHOOL_VIEW_FOCUS_H

#include "modes/school/pulls.h"

struct focus {
    const struct fish *fish;
    struct zones zones; /* with no blind angle while the fish is alarmed */
    struct pulls pulls;
    int neighbour_counts[ZONE_KINDS];
};

struct focus focus_on(const struct school *school, const struct fish *fish);

/* Returns the outer radius of one of the three zones. */
double focus_zone_radius(const struct focus *focus, enum zone zone);
enum role focus_zone_role(enum zone zone); /* the colour in which a zone is drawn */

#endif
