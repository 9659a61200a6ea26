#include "modes/race/view/layout.h"

#include "draw/overview.h"

enum { PANEL_WIDTH = 22, STANDING_WIDTH = 27, CLOSE_UP_WIDTH = 36, GAP = 1 };

/* The sizes of what has to be fitted in. */
struct needs {
    struct vec track, pad;
    int cars;
};

static bool shows_all(struct rect board, struct vec track)
{
    return track.x <= board.width / 2 && track.y <= board.height;
}

/* The track across the top, and the instruments in a strip below. */
static struct layout strip_layout(struct needs needs, struct rect area)
{
    int columns = int_max(1, (area.width - needs.pad.x - GAP) / STANDING_WIDTH);
    int height = int_max(needs.pad.y, int_min(4, needs.cars));
    columns = int_min(columns, int_divide_up(needs.cars, height));
    height = int_max(height, int_divide_up(needs.cars, columns));
    int width = int_min(area.width, needs.pad.x + GAP + columns * STANDING_WIDTH);
    int x = area.x + (area.width - width) / 2, top = area.height - height;
    int margin =
        needs.track.y + 3 < top ? (top - needs.track.y - 3) / 2 : 0; /* keeps it all together in a tall window */
    return (struct layout){.board = {area.x, margin, area.width, top - 2 * margin},
                           .pad = {x, top - margin, needs.pad.x, height},
                           .standings = {x + needs.pad.x + GAP, top - margin, width - needs.pad.x - GAP, height}};
}

/* The instruments down the right, with a minimap under them if the track does not fit. */
static struct layout panel_layout(struct needs needs, struct rect area)
{
    int width = area.width >= 120 ? area.width / 4 : PANEL_WIDTH, x = area.width - width;
    int pad_top = needs.cars + 1, map_top = pad_top + needs.pad.y + 1;
    struct layout layout = {.board = {0, 0, x - GAP, area.height},
                            .standings = {x, 0, int_min(width, STANDING_WIDTH), needs.cars},
                            .pad = {x, pad_top, needs.pad.x, needs.pad.y}};
    if (!shows_all(layout.board, needs.track))
        layout.map = (struct rect){x, map_top, width, area.height - map_top};
    return layout;
}

/* The whole map on the left, and a close-up with the instruments on the right. */
static struct layout planning_layout(struct needs needs, struct rect area)
{
    struct vec map = overview_size(needs.track, vec(area.width - CLOSE_UP_WIDTH - GAP, area.height));
    needs.pad.x = int_min(needs.pad.x, 17);
    struct layout layout = strip_layout(needs, (struct rect){map.x + GAP, 0, area.width - map.x - GAP, area.height});
    layout.map = (struct rect){0, 0, map.x, area.height};
    return layout;
}

struct layout layout_for(const struct track *track, int cars, struct vec window, bool whole_map)
{
    int pad = 2 * track->rules.acceleration + 1;
    struct needs needs = {grid_size(&track->grid), vec(PANEL_WIDTH, pad), cars};
    struct rect area = {0, 0, window.x, window.y - 1};
    struct layout layout = strip_layout(needs, area);
    int caption_y = layout.pad.y + layout.pad.height;
    if (!shows_all(layout.board, needs.track)) {
        layout = panel_layout(needs, area);
        if (layout.map.width && whole_map)
            layout = planning_layout(needs, area);
        caption_y = area.height;
    }
    layout.caption = (struct rect){0, caption_y, window.x, 1};
    return layout;
}
