/* The panel beside the sea: what the school is doing, and either the state of the hunt or the fishes' rules. */
#ifndef SCHOOL_VIEW_PANEL_H
#define SCHOOL_VIEW_PANEL_H

#include "modes/school/rules.h"

enum { NO_PRESET = -1 };

/* What a player has chosen last. A spectator chooses nothing. */
struct panel_choice {
    bool is_playing;
    int tunable_index, preset_index; /* the latter may be NO_PRESET */
};

int school_panel_tunable_count(const struct school_rules *rules);

void school_panel_draw(struct canvas panel, const struct school *school, struct panel_choice choice);

#endif
