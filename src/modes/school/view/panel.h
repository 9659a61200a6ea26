/* The side panel of the fish school: plots of how the fish swim, and the state of the hunt or the rules to tune. */
#ifndef SCHOOL_VIEW_PANEL_H
#define SCHOOL_VIEW_PANEL_H

#include "modes/school/rules.h"

enum { NO_PRESET = -1 };

/* What the player last chose, as indexes into school_tunables and school_presets. */
struct panel_choice {
    bool is_playing;                 /* false for a spectator, who chooses nothing */
    int tunable_index, preset_index; /* the latter may be NO_PRESET */
};

/* How many of school_tunables the panel lists. The last few, the weights, matter only with a dolphin to flee from. */
int school_panel_tunable_count(const struct school_rules *rules);

void school_panel_draw(struct canvas panel, const struct school *school, struct panel_choice choice);

#endif
