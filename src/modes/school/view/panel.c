#include "modes/school/view/panel.h"

#include <stdio.h>
#include <string.h>

#include "draw/dots.h"
#include "modes/school/shape.h"

enum { MIN_PLOT_ROWS = 3, MIN_MAP_ROWS = 7, SPRINT_GAUGE_WIDTH = 12, VALUE_COLUMNS = 5, PANEL_ROWS_PER_PLOT_ROW = 9 };
/* The orientation_width at which the fish circle in a ring, which is called a mill or a torus. */
enum { MILL_ORIENTATION_WIDTH = 1 };

static const enum role polarization_role = ROLE_PLAYER_ORANGE, rotation_role = ROLE_PLAYER_PINK;
static const double edge_inset = 0.01; /* in dots; keeps a value at the end of its range on the plot */

int school_panel_tunable_count(const struct school_rules *rules)
{
    return rules->dolphin_count ? SCHOOL_TUNABLE_COUNT : SCHOOL_TUNABLE_COUNT - SCHOOL_WEIGHT_COUNT;
}

/* Each of the functions that draw a part of the panel from row `y` returns the row after it. */

static int draw_plot(struct canvas panel, int y, const char *label, double value, const float *history, enum role role)
{
    int rows = int_max(MIN_PLOT_ROWS, panel.height / PANEL_ROWS_PER_PLOT_ROW);
    canvas_printf(panel, 0, y, pen_bold(role), "%-*s%.2f", panel.width - VALUE_COLUMNS, label, value);
    struct canvas plot = canvas_part(panel, (struct rect){0, y + 1, panel.width, rows});
    canvas_fill(plot, ' ', pen_on(ROLE_TEXT, ROLE_PAPER));
    double x_scale = (dots_size(plot).x - 1.0) / (SCHOOL_HISTORY_LENGTH - 1), y_scale = dots_size(plot).y - edge_inset;
    for (int i = 1; i < SCHOOL_HISTORY_LENGTH; i++)
        if (history[i - 1] > 0) /* A sample of 0 has not been recorded yet. */
            dots_line(plot, (i - 1) * x_scale, y_scale * (1 - history[i - 1]), i * x_scale, y_scale * (1 - history[i]),
                      role, '*');
    return y + rows + 1;
}

static int draw_order_parameters(struct canvas panel, int y, const struct school *school)
{
    int x = canvas_text(panel, 0, y, pen(ROLE_DIM), "now ");
    canvas_text(panel, x, y, pen_bold(ROLE_ACCENT), shape_name(school));
    y = draw_plot(panel, y + 1, "polarization p", school->polarization, school->history[HISTORY_POLARIZATION],
                  polarization_role);
    return draw_plot(panel, y, "rotation m", school->rotation, school->history[HISTORY_ROTATION], rotation_role) + 1;
}

static int draw_hunt(struct canvas panel, int y, const struct school *school)
{
    const struct school_rules *rules = &school->rules;
    canvas_printf(panel, 0, y, pen_bold(ROLE_TEXT), "caught  %d of %d", school->caught_count, rules->quota);
    if (rules->time_limit > 0)
        canvas_printf(panel, 0, y + 1, pen(ROLE_TEXT), "time    %.0f s",
                      fmax(0, rules->time_limit - school->tick * rules->dt) / rules->tempo);
    int x = canvas_text(panel, 0, y + 2, pen(ROLE_TEXT), "sprint  ");
    for (int i = 0; i < SPRINT_GAUGE_WIDTH; i++) {
        bool is_filled = i * rules->max_sprint_seconds < SPRINT_GAUGE_WIDTH * school->sprint_seconds_remaining;
        canvas_put(panel, x + i, y + 2, is_filled ? U'█' : U'░', pen(school->is_sprinting ? ROLE_PRIZE : ROLE_GOOD));
    }
    return y + 4;
}

static int draw_tunables(struct canvas panel, int y, const struct school *school, struct panel_choice choice)
{
    for (int i = 0; i < school_panel_tunable_count(&school->rules); i++) {
        char value[16];
        snprintf(value, sizeof value, "%.3g", tunable_value(&school_tunables[i], &school->rules));
        tunable_draw(panel, y++, &school_tunables[i], value, choice.is_playing && i == choice.tunable_index);
    }
    return y + 1;
}

/* Advice that does not fit is left out entirely. */
static int draw_advice(struct canvas panel, int y, const struct school_rules *rules, int preset)
{
    struct text advice = {0};
    if (school_is_hunt(rules))
        text_add(&advice, "Arrows steer. Enter starts or stops a sprint. Depth is handled for you.");
    else if (preset != NO_PRESET && rules->orientation_width == school_presets[preset].orientation_width)
        text_printf(&advice, "In time, orientation %g tends to make a %s school.", rules->orientation_width,
                    school_presets[preset].name);
    else if (rules->orientation_width == MILL_ORIENTATION_WIDTH)
        text_add(&advice, "Widen orientation, and see the mill break.");
    else
        text_add(&advice, "Try orientation 1, and wait for the mill.");
    struct canvas measuring_canvas = canvas_part(panel, (struct rect){0, 0, panel.width, 0}); /* has no rows */
    int end_row = canvas_paragraph(measuring_canvas, y, pen(ROLE_DIM), text_string(&advice));
    if (end_row <= panel.height)
        canvas_paragraph(panel, y, pen(ROLE_DIM), text_string(&advice));
    text_free(&advice);
    return end_row + 1;
}

enum corner { BOTTOM_LEFT, TOP_LEFT, BOTTOM_RIGHT };

static void draw_shape_region(struct canvas map, enum corner corner, const char *name)
{
    bool is_right = corner == BOTTOM_RIGHT, is_top = corner == TOP_LEFT;
    int width = (int)lround(SHAPE_LOW_THRESHOLD * map.width), height = (int)lround(SHAPE_LOW_THRESHOLD * map.height);
    struct rect area = {is_right ? map.width - width : 0, is_top ? 0 : map.height - height, width, height};
    canvas_fill(canvas_part(map, area), ' ', pen_on(ROLE_TEXT, ROLE_GRID_LINE));
    canvas_text(map, int_min(area.x + 1, map.width - (int)strlen(name)), area.y + (is_top ? height - 1 : 0),
                pen(ROLE_TEXT), name);
}

static bool is_part_of_label(const struct cell *cell)
{
    return cell->glyph >= 'a' && cell->glyph <= 'z';
}

/* Plots polarization across and rotation up, with the school's recent history and the region of each named shape. */
static void draw_map_of_shapes(struct canvas panel, int y, const struct school *school)
{
    int rows = int_min(panel.height - y - 1, panel.width / 2);
    if (rows < MIN_MAP_ROWS)
        return;
    struct canvas map = canvas_part(panel, (struct rect){2, y, panel.width - 2, rows});
    canvas_fill(map, ' ', pen_on(ROLE_TEXT, ROLE_PAPER));
    canvas_text(panel, 0, y, pen(ROLE_DIM), "1");
    canvas_text(panel, 0, y + rows / 2, pen_bold(rotation_role), "m");
    canvas_text(panel, 0, y + rows, pen(ROLE_DIM), "0");
    canvas_text_centred(panel, y + rows, pen_bold(polarization_role), "p");
    canvas_text_right(panel, y + rows, pen(ROLE_DIM), "1");
    draw_shape_region(map, BOTTOM_LEFT, "swarm");
    draw_shape_region(map, TOP_LEFT, "torus");
    draw_shape_region(map, BOTTOM_RIGHT, "parallel");

    double x_scale = dots_size(map).x - edge_inset, y_scale = dots_size(map).y - edge_inset;
    for (int i = 0; i < SCHOOL_HISTORY_LENGTH; i++) {
        double dot_x = x_scale * school->history[HISTORY_POLARIZATION][i];
        double dot_y = y_scale * (1 - school->history[HISTORY_ROTATION][i]);
        const struct cell *cell = canvas_cell(map, (int)dot_x / DOTS_PER_COLUMN, (int)dot_y / DOTS_PER_ROW);
        bool is_recorded = dot_x > 0;
        if (is_recorded && cell && !is_part_of_label(cell))
            dots_plot(map, dot_x, dot_y, ROLE_ACCENT, '.');
    }
    struct vec marker = vec((int)(x_scale * school->polarization) / DOTS_PER_COLUMN,
                            (int)(y_scale * (1 - school->rotation)) / DOTS_PER_ROW);
    const struct cell *cell_under_marker = canvas_cell(map, marker.x, marker.y);
    if (cell_under_marker && is_part_of_label(cell_under_marker))
        canvas_put(map, marker.x, marker.y, cell_under_marker->glyph, pen_badge(ROLE_ACCENT));
    else
        canvas_put(map, marker.x, marker.y, U'●', pen_bold(ROLE_ACCENT));
}

void school_panel_draw(struct canvas panel, const struct school *school, struct panel_choice choice)
{
    int y = school_is_hunt(&school->rules) ? draw_hunt(panel, 0, school) : 0;
    y = draw_order_parameters(panel, y, school);
    if (!school_is_hunt(&school->rules))
        y = draw_tunables(panel, y, school, choice);
    if (choice.is_playing)
        y = draw_advice(panel, y, &school->rules, choice.preset_index);
    draw_map_of_shapes(panel, y, school);
}
