/* Draws a search on a map that is too large to show close up, in pixels half a character high. The map is shrunk by any
 * ratio, not only a whole number, since a *lane*, the panel of one search (viewer.h), has little room. */
#include <math.h>

#include "base/paint.h"
#include "ui/search_viewer/viewer.h"
#include "workshop/maker.h"

/* Where several things share a pixel, the one with the highest rank is drawn. Open and closed are A*'s terms. */
enum { RANK_OPEN = MAKER_RANK_FEATURE + 1, RANK_CLOSED, RANK_PATH, RANK_PRIZE, RANK_CURSOR };

static struct vec pixel_of(const struct viewer *viewer, struct vec cell)
{
    return vec(cell.x * viewer->shrunk_grid.width / viewer->map_size.x,
               cell.y * viewer->shrunk_grid.height / viewer->map_size.y);
}

/* The ground is plain, so that the search's states stand out. A prize (a tile to collect) ranks above every state. */
static struct pixel tile_appearance(const struct viewer *viewer, char tile)
{
    struct pixel pixel = maker_pixel(viewer->game->mode->maker, tile);
    if (pixel.rank == MAKER_RANK_GROUND)
        return (struct pixel){MAKER_RANK_GROUND, ROLE_PAPER, ' '};
    if (pixel.role == ROLE_PRIZE)
        pixel.rank = RANK_PRIZE;
    return pixel;
}

/* Makes `shrunk_grid`, unless it has the right size already: making it reads every cell of the map. */
static void shrink_map(struct viewer *viewer, struct vec size_in_pixels)
{
    struct grid *shrunk = &viewer->shrunk_grid;
    uint8_t ranks[UINT8_MAX + 1];
    if (vec_equal(grid_size(shrunk), size_in_pixels))
        return;
    for (int tile = 0; tile < COUNT(ranks); tile++)
        ranks[tile] = tile_appearance(viewer, (char)tile).rank;
    free(shrunk->tiles);
    *shrunk = paint_new(size_in_pixels, GRID_WALL);
    for (int y = 0; y < viewer->map_size.y; y++)
        for (int x = 0; x < viewer->map_size.x; x++) {
            struct vec pixel_at = pixel_of(viewer, vec(x, y));
            char tile = grid_at(&viewer->grid, vec(x, y));
            if (ranks[(uint8_t)tile] > ranks[(uint8_t)grid_at(shrunk, pixel_at)])
                paint_cell(shrunk, pixel_at, tile);
        }
}

static void plot_states(const struct viewer *viewer, const struct lane *lane, struct overview *overview)
{
    struct trace_range range = trace_nodes_at(&lane->search.trace, viewer->step);
    for (int node = range.first; node < range.end; node++) {
        struct vec pixel_at = pixel_of(viewer, lane_cell(lane, node));
        if (trace_is_closed(lane_node(lane, node), viewer->step))
            overview_plot(overview, pixel_at, (struct pixel){RANK_CLOSED, ROLE_PLAYER_FADED_PINK, '-'});
        else if (trace_is_open(lane_node(lane, node), viewer->step))
            overview_plot(overview, pixel_at, (struct pixel){RANK_OPEN, ROLE_YELLOW, '+'});
    }
}

/* Plots the path from the node being expanded back to the start, with a straight line for each move. */
static void plot_path(const struct viewer *viewer, const struct lane *lane, struct overview *overview)
{
    int node = trace_current(&lane->search.trace, viewer->step);
    for (; node != TRACE_NONE && lane_node(lane, node)->parent != TRACE_NONE; node = lane_node(lane, node)->parent) {
        struct vec at = lane_cell(lane, node), to_parent = vec_sub(lane_cell(lane, lane_node(lane, node)->parent), at);
        int length = vec_chebyshev(to_parent);
        for (int i = 0; i < length; i++)
            overview_plot(overview,
                          pixel_of(viewer, vec_add(at, vec(to_parent.x * i / length, to_parent.y * i / length))),
                          (struct pixel){RANK_PATH, ROLE_GOOD, U'●'});
    }
}

void whole_map_draw(struct viewer *viewer, struct lane *lane, struct canvas canvas)
{
    const struct grid *shrunk = &viewer->shrunk_grid;
    double pixels_across = canvas.width, pixels_down = OVERVIEW_PIXELS_PER_ROW * canvas.height;
    double ratio = fmin(1, fmin(pixels_across / viewer->map_size.x, pixels_down / viewer->map_size.y));
    shrink_map(viewer,
               vec(int_max(1, (int)(ratio * viewer->map_size.x)), int_max(1, (int)(ratio * viewer->map_size.y))));
    struct overview overview = overview_begin(canvas, grid_size(shrunk));
    for (int i = 0; i < grid_cell_count(shrunk); i++)
        overview_plot(&overview, grid_point(shrunk, i), tile_appearance(viewer, shrunk->tiles[i]));
    plot_states(viewer, lane, &overview);
    plot_path(viewer, lane, &overview);
    overview_plot(&overview, pixel_of(viewer, viewer->cursor), (struct pixel){RANK_CURSOR, ROLE_SELECTION, '@'});
    lane->whole_map_area = (struct rect){(canvas.width - overview.canvas.width) / 2,
                                         (canvas.height - overview.canvas.height) / 2, shrunk->width, shrunk->height};
    overview_end(&overview);
}
