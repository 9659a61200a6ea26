/* The panel beside the physics lab's plot: the settings, and the readings of the *run* (the simulation on show). */
#ifndef LAB_VIEW_PANEL_H
#define LAB_VIEW_PANEL_H

#include "modes/lab/view/preview.h"

/* A setting is one of enum lab_tunable (the numbers that the player can change), or else the integrator. */
enum { SETTING_INTEGRATOR = LAB_TUNABLES, NO_SETTING };
enum { NO_CHOSEN_ROW = -1 };

/* These count only the rows of settings. */
int lab_panel_setting_count(const struct lab_rules *rules);
int lab_panel_setting_in_row(const struct lab_rules *rules, int row);

/* Draws the panel with one row of settings chosen, or with NO_CHOSEN_ROW. Returns the rows that it takes. */
int lab_panel_draw(struct canvas panel, const struct lab *lab, const struct preview *preview, int chosen_row);

/* Lists the settings and the result of each earlier run. Returns the rows that the list needs, even if the canvas has
 * fewer. */
int lab_panel_draw_earlier_runs(struct canvas canvas, const struct lab *lab, const struct preview *preview);

#endif
