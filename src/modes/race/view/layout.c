#include "modes/race/view/layout.h"

#include "draw/overview.h"
#include "modes/race/view/draw_standings.h"
#include "modes/race/view/draw_track.h"
#include "modes/race/view/pad.h"

enum { GAP = 1, WIDE_WINDOW_COLUMNS = 120, NARROW_PANEL_WIDTH = STANDINGS_MIN_WIDTH + 3, MAX_SCROLLED_ROWS = 2 };

struct part_sizes {
    struct vec track, pad; /* in grid points, and in characters */
    int standings_rows;    /* one for each car, including a ghost car */
};

/* The largest scale at which the whole track fits in the layout, or 0 if the track does not fit. */
static int fitting_scale(struct layout layout, struct part_sizes sizes)
{
    return board_fitting_scale(vec(layout.board.width, layout.board.height), sizes.track, TRACK_LARGEST_SCALE);
}

/* The track across the top, and the pad and the standings in a strip below. */
static struct layout strip_layout(struct part_sizes sizes, struct rect area)
{
    int standings_room = area.width - sizes.pad.x - GAP;
    int column_count = /* of the standings: only as many as keep them no taller than the pad */
        int_clamp(standings_room / STANDINGS_MIN_WIDTH, 1, int_divide_up(sizes.standings_rows, sizes.pad.y));
    int height = int_max(sizes.pad.y, int_divide_up(sizes.standings_rows, column_count));
    int width = int_min(standings_room, column_count * (STANDINGS_WIDTH + GAP));
    int x = (standings_room - width) / 2, top = area.height - height;
    return (struct layout){.board = {0, 0, area.width, top},
                           .pad = {x, top, sizes.pad.x, height},
                           .standings = {x + sizes.pad.x + GAP, top, width, height}};
}

/* The standings and the pad down the right, with a minimap under them if the track does not fit. */
static struct layout panel_layout(struct part_sizes sizes, struct rect area)
{
    int width = int_max(sizes.pad.x, area.width >= WIDE_WINDOW_COLUMNS ? STANDINGS_WIDTH : NARROW_PANEL_WIDTH);
    int x = area.width - width;
    int pad_top = sizes.standings_rows + 1, map_top = pad_top + sizes.pad.y + 1;
    struct layout layout = {.board = {0, 0, x - GAP, area.height},
                            .standings = {x, 0, width, sizes.standings_rows},
                            .pad = {x, pad_top, sizes.pad.x, sizes.pad.y}};
    if (!fitting_scale(layout, sizes))
        layout.map = (struct rect){x, map_top, width, area.height - map_top};
    return layout;
}

/* The whole map on the left, to plan on. On the right, a close-up over the pad and the standings. */
static struct layout planning_layout(struct part_sizes sizes, struct rect area)
{
    struct vec map_size = overview_size(sizes.track, vec(area.width - sizes.pad.x - GAP, area.height));
    int x = map_size.x + GAP, width = area.width - x, column_count = int_max(1, width / STANDINGS_MIN_WIDTH);
    int row_count = int_divide_up(sizes.standings_rows, column_count), top = area.height - sizes.pad.y - row_count;
    return (struct layout){.map = {0, 0, map_size.x, area.height},
                           .board = {x, 0, width, top},
                           .pad = {x, top, sizes.pad.x, sizes.pad.y},
                           .standings = {x, top + sizes.pad.y, width - 1, row_count}};
}

struct layout layout_for(const struct frame *frame, struct vec window, bool wants_large_map)
{
    struct part_sizes sizes = {.track = grid_size(&frame->track->grid),
                               .pad = pad_size(frame->track, frame->race->has_slipstream),
                               .standings_rows = frame->race->car_count + (frame->ghost ? 1 : 0)};
    struct rect area = {0, 0, window.x, window.y - 1}; /* the last row is the caption's */
    struct layout strip = strip_layout(sizes, area), panel = panel_layout(sizes, area);
    if (fitting_scale(panel, sizes) > fitting_scale(strip, sizes))
        return panel;
    bool nearly_fits_strip = /* at scale 1, where a point is two columns wide */
        strip.board.width >= 2 * sizes.track.x && sizes.track.y <= strip.board.height + MAX_SCROLLED_ROWS;
    if (fitting_scale(strip, sizes) || nearly_fits_strip)
        return strip;
    return wants_large_map ? planning_layout(sizes, area) : panel;
}
