#include "modes/race/view/layout.h"

#include "draw/overview.h"
#include "modes/race/view/draw_standings.h"
#include "modes/race/view/draw_track.h"
#include "modes/race/view/pad.h"

enum { GAP = 1, WIDE_WINDOW = 120 };

/* The sizes of what has to be fitted in. */
struct needs {
    struct vec track, pad;
    int rows; /* of the standings */
};

static int scale_of(struct layout layout, struct needs needs)
{
    return board_fitting_scale(vec(layout.board.width, layout.board.height), needs.track, TRACK_LARGEST_SCALE);
}

/* The track across the top, and the pad and the standings in a strip below. */
static struct layout strip_layout(struct needs needs, struct rect area)
{
    int room = area.width - needs.pad.x - GAP;
    int columns = int_clamp(room / STANDINGS_LEAST_WIDTH, 1, int_divide_up(needs.rows, needs.pad.y));
    int height = int_max(needs.pad.y, int_divide_up(needs.rows, columns));
    int width = int_min(room, columns * (STANDINGS_WIDTH + GAP)), x = (room - width) / 2, top = area.height - height;
    return (struct layout){.board = {0, 0, area.width, top},
                           .pad = {x, top, needs.pad.x, height},
                           .standings = {x + needs.pad.x + GAP, top, width, height}};
}

/* The standings and the pad down the right, with a minimap under them if the track does not fit. */
static struct layout panel_layout(struct needs needs, struct rect area)
{
    int width = int_max(needs.pad.x, area.width >= WIDE_WINDOW ? STANDINGS_WIDTH : STANDINGS_LEAST_WIDTH + 3),
        x = area.width - width;
    int pad_top = needs.rows + 1, map_top = pad_top + needs.pad.y + 1;
    struct layout layout = {.board = {0, 0, x - GAP, area.height},
                            .standings = {x, 0, width, needs.rows},
                            .pad = {x, pad_top, needs.pad.x, needs.pad.y}};
    if (!scale_of(layout, needs))
        layout.map = (struct rect){x, map_top, width, area.height - map_top};
    return layout;
}

/* The whole map on the left, to plan on. On the right, a close-up over the pad and the standings. */
static struct layout planning_layout(struct needs needs, struct rect area)
{
    struct vec map = overview_size(needs.track, vec(area.width - needs.pad.x - GAP, area.height));
    int x = map.x + GAP, width = area.width - x, columns = int_max(1, width / STANDINGS_LEAST_WIDTH);
    int rows = int_divide_up(needs.rows, columns), top = area.height - needs.pad.y - rows;
    return (struct layout){.map = {0, 0, map.x, area.height},
                           .board = {x, 0, width, top},
                           .pad = {x, top, needs.pad.x, needs.pad.y},
                           .standings = {x, top + needs.pad.y, width - 1, rows}};
}

struct layout layout_for(const struct frame *frame, struct vec window, bool whole_map)
{
    struct needs needs = {grid_size(&frame->track->grid), pad_size(frame->track, frame->race->slipstream),
                          frame->race->count + (frame->ghost ? 1 : 0)};
    struct rect area = {0, 0, window.x, window.y - 1}; /* the last row is the caption's */
    struct layout layout = strip_layout(needs, area), panel = panel_layout(needs, area);
    if (scale_of(panel, needs) > scale_of(layout, needs))
        layout = panel;
    else if (!scale_of(layout, needs) &&
             (layout.board.width < 2 * needs.track.x || needs.track.y > layout.board.height + 2))
        layout =
            whole_map ? planning_layout(needs, area) : panel; /* a track that is only just too high scrolls instead */
    return layout;
}
