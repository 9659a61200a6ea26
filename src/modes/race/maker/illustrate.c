/* Draws a track, and a race on it, as an SVG picture that looks like pen on paper. */
#include <math.h>

#include "engine/game.h"
#include "formats/svg_motion.h"
#include "modes/race/maker/maker.h"
#include "modes/race/rules/rules.h"

static const double round_seconds = 0.25; /* in a round, each car moves once */
static const double checkpoint_radius = 0.42, start_radius = 0.24, landing_radius = 0.19; /* in cells */

static void draw_ground(struct svg *svg, const struct track *track)
{
    const struct grid *grid = &track->grid;
    static const char non_wall_tiles[] = ".o~=S*123456789F<>^v", snow[] = "~", ice[] = "=", gates[] = "123456789";
    const bool rounded = true, square = false, is_road_rounded = track->has_walls; /* the corners of a region */
    svg_hatch(svg);
    svg_region(svg, grid, non_wall_tiles, is_road_rounded, SVG_PAPER);
    svg_region(
        svg, grid, snow, rounded,
        "fill=\"#8d99ae\" fill-opacity=\".25\" stroke=\"#8d99ae\" stroke-width=\".07\" stroke-dasharray=\".05 .25\"");
    svg_region(svg, grid, ice, rounded, "fill=\"#56b4e9\" fill-opacity=\".3\" stroke=\"#3d9bd1\" stroke-width=\".07\"");
    svg_region(svg, grid, gates, square, "fill=\"#8e5bb5\" fill-opacity=\".16\"");
    svg_region(svg, grid, non_wall_tiles, is_road_rounded, "fill=\"none\" stroke=\"" SVG_INK "\" stroke-width=\".18\"");
}

static void draw_tile(struct svg *svg, struct vec cell, char tile)
{
    if (tile == TILE_STONE)
        text_printf(
            &svg->shapes,
            "<path d=\"M%d %dm0 -.36l.38 .64h-.76z\" fill=\"#a1866f\" stroke=\"#5c4633\" stroke-width=\".06\"/>\n",
            cell.x, cell.y);
    else if (tile == TILE_CHECKPOINT)
        svg_dot(svg, cell, checkpoint_radius, "#ffd84d", SVG_INK);
    else if (tile == TILE_START)
        svg_dot(svg, cell, start_radius, "none", SVG_INK);
    else if (tile == TILE_FINISH || !vec_is_zero(tile_arrow(tile))) /* a finish, plain or one-way, is chequered */
        text_printf(&svg->shapes, "<path d=\"M%d %dh-.5v-.5h.5v1h.5v-.5z\" fill=\"" SVG_INK "\"/>\n", cell.x, cell.y);
}

/* Draws the tiles, then each gate's digit, and an arrow two cells before a one-way finish. A track numbers its targets
 * in the order checkpoints, gates, finish. */
static void draw_features(struct svg *svg, const struct track *track)
{
    for (int i = 0; i < grid_cell_count(&track->grid); i++)
        draw_tile(svg, grid_point(&track->grid, i), track->grid.tiles[i]);
    for (int target = track->checkpoint_count; target < track_target_count(track); target++) {
        struct vec middle = track->target_cells[target].items[track->target_cells[target].count / 2];
        char tile = grid_at(&track->grid, middle);
        struct vec arrow = tile_arrow(tile);
        if (target < track_finish_target(track))
            svg_label(svg, middle, 1.2, "#6b3fa0", (char[]){tile, '\0'});
        else if (!vec_is_zero(arrow))
            text_printf(&svg->shapes,
                        "<path transform=\"translate(%d %d) rotate(%d)\" d=\"M-.5 .2l.5 -.6l.5 .6\" fill=\"none\" "
                        "stroke=\"" SVG_INK "\" stroke-width=\".16\"/>\n",
                        middle.x - 2 * arrow.x, middle.y - 2 * arrow.y, 45 * vec_bearing(arrow));
    }
}

/* What a move leaves on the paper, besides its line. */
struct move_mark {
    /* MARK_CHECKPOINT fills a checkpoint with the car's colour, so it is only for a claim rally or a lone run. */
    enum { MARK_LANDING, MARK_CRASH, MARK_CHECKPOINT } kind;
    int seat, round;
    struct vec cell;
};

struct race_drawing {
    svg_keys routes[MAX_SEATS];    /* by seat: the keyframes of the car's position */
    ARRAY(struct move_mark) marks; /* in the order of their rounds */
};

static double round_start_seconds(int round)
{
    return SVG_OPENING_SECONDS + round * round_seconds;
}

/* The cars of one round move together, as they would on a real track. A car that finishes does so part of the way
 * through the round, so the winner is seen to be first. A car that crashes goes to the crash site and comes back. */
static void add_move(struct race_drawing *drawing, const struct game *game)
{
    const struct race *race = game->state, *before = game->previous_state;
    const struct racer *racer = &race->racers[race->last.seat];
    struct move move = race->last.move;
    struct move_mark mark = {.kind = MARK_LANDING, .seat = race->last.seat, .round = before->round, .cell = move.end};
    svg_keys *route = &drawing->routes[mark.seat];
    double start_seconds = round_start_seconds(mark.round), end_seconds = round_start_seconds(mark.round + 1);
    if (move.outcome == MOVE_FINISHES && racer->finish.cells_needed)
        end_seconds = start_seconds + round_seconds * racer->finish.cells_needed / racer->finish.cells_in_move;
    if (move_crashes(move)) {
        mark.kind = MARK_CRASH;
        svg_keys_add_move(route, start_seconds, (start_seconds + end_seconds) / 2, move.end);
        start_seconds = (start_seconds + end_seconds) / 2;
    } else if (move.took_target && (race->is_claim_rally || race->car_count == 1) &&
               grid_at(&((const struct track *)game->world)->grid, move.end) == TILE_CHECKPOINT) {
        mark.kind = MARK_CHECKPOINT;
    }
    svg_keys_add_move(route, start_seconds, end_seconds, move_crashes(move) ? racer->car.at : move.end);
    array_push(&drawing->marks, mark);
}

static struct race_drawing gather_race_drawing(struct game *game)
{
    struct race_drawing drawing = {0};
    game_seek(game, 0);
    for (int seat = 0; seat < game->setup.seat_count; seat++)
        svg_keys_add_move(&drawing.routes[seat], 0, 0, ((const struct race *)game->state)->racers[seat].car.at);
    for (int turn = 1; turn <= game->log.count; turn++) {
        game_seek(game, turn);
        add_move(&drawing, game);
    }
    return drawing;
}

static void draw_move_mark(struct svg *svg, const struct move_mark *mark)
{
    if (mark->kind == MARK_CRASH)
        svg_cross(svg, mark->cell, svg_colour(mark->seat));
    else if (mark->kind == MARK_CHECKPOINT)
        svg_dot(svg, mark->cell, checkpoint_radius, svg_colour(mark->seat), SVG_INK);
    else
        svg_dot(svg, mark->cell, landing_radius, svg_colour(mark->seat), "none");
}

/* A car is drawn as an arrowhead. On a map of over 42 cells a side, whose cells are small, it is scaled up. */
static void draw_car(struct svg *svg, const svg_keys *route, int seat)
{
    svg_begin_route(svg, route);
    svg_begin_turning(svg, route);
    text_printf(&svg->shapes,
                "<path transform=\"scale(%.2f)\" d=\"M.6 0l-1.1 .45l.25 -.45l-.25 -.45z\" fill=\"%s\" stroke=\"" SVG_INK
                "\" stroke-width=\".07\"/>",
                fmax(1, vec_chebyshev(svg->size) / 42.0), svg_colour(seat));
    svg_end(svg); /* of the turning group */
    svg_end(svg); /* of the route group */
}

static void draw_race(struct svg *svg, struct game *game)
{
    struct race_drawing drawing = gather_race_drawing(game);
    svg_set_last_move(svg, round_start_seconds(((const struct race *)game->previous_state)->round + 1));
    for (int seat = game->setup.seat_count - 1; seat >= 0; seat--)
        svg_pen_line(svg, &drawing.routes[seat], svg_colour(seat), 0.13, 0.8);
    for (int i = 0; i < drawing.marks.count;) {
        int round = drawing.marks.items[i].round;
        svg_begin_between(svg, round_start_seconds(round + 1), INFINITY);
        for (; i < drawing.marks.count && drawing.marks.items[i].round == round; i++)
            draw_move_mark(svg, &drawing.marks.items[i]);
        svg_end(svg);
    }
    for (int seat = game->setup.seat_count - 1; seat >= 0; seat--) {
        draw_car(svg, &drawing.routes[seat], seat);
        array_free(&drawing.routes[seat]);
    }
    array_free(&drawing.marks);
}

/* In a claim rally each checkpoint goes to the first car that lands on it. The note lists how many each car has. */
static void note_claims(struct svg *svg, const struct race *race)
{
    struct text counts = {0};
    for (int seat = 0; seat < race->car_count; seat++)
        text_printf(&counts, "%s%d", seat ? ", " : "", race->racers[seat].claimed_count);
    svg_note(svg, NULL, "claimed: %s", text_string(&counts));
    text_free(&counts);
}

void illustrate_race(struct game *game, struct svg *svg)
{
    svg->on_crossings = true;
    draw_ground(svg, game->world);
    draw_features(svg, game->world);
    if (game->log.count)
        draw_race(svg, game);
    if (((const struct race *)game->state)->is_claim_rally)
        note_claims(svg, game->state);
}
