#include "modes/chase/illustrate.h"

#include <math.h>

#include "draw/view.h"
#include "formats/svg_motion.h"
#include "modes/chase/sprites.h"

enum { MAX_STEP_CELLS = 2 /* a longer step has gone through a tunnel */, MAX_GLIDE_TICKS = 3 };

static const double dot_radius = 0.08, pellet_radius = 0.26, trace_width = 0.14, trace_opacity = 0.4;

struct ghost_timeline {
    svg_keys route;
    svg_keys hunting_schedule, frightened_schedule; /* when each body is shown; an eaten ghost is only eyes */
};

/* The whole game's keyframes, collected before drawing. A route says where a shape is; a schedule, when it is shown. */
struct timeline {
    svg_keys player_route, fruit_schedule;
    svg_keys catch_marks; /* when and where a ghost caught the player */
    struct ghost_timeline ghosts[MAZE_MAX_GHOSTS];
    svg_keys *food_schedules; /* for each cell, when its food is shown; empty if the food is never eaten */
    double now;               /* in seconds from the start of the animation */
};

/* Glides to `to`, arriving `now` and taking at most `seconds`. A step through a tunnel is a jump instead. */
static void add_step(svg_keys *route, struct vec to, double now, double seconds)
{
    if (vec_chebyshev(vec_sub(to, array_last(route).value)) > MAX_STEP_CELLS)
        svg_keys_add_move(route, now, now, to);
    else
        svg_keys_add_move(route, now - seconds, now, to);
}

/* Records whether a cell has food now. Its schedule is begun, as shown from time 0, only when the food is eaten. */
static void record_food(struct timeline *timeline, const struct maze *maze, const struct chase *chase, int cell)
{
    char tile = maze->grid.tiles[cell];
    bool has_food = chase_food_at(maze, chase, grid_point(&maze->grid, cell));
    if (!timeline->food_schedules[cell].count && !has_food && (tile == MAZE_DOT || tile == MAZE_PELLET))
        svg_keys_set_shown(&timeline->food_schedules[cell], 0, true);
    if (timeline->food_schedules[cell].count)
        svg_keys_set_shown(&timeline->food_schedules[cell], timeline->now, has_food);
}

static void record_appearances(struct timeline *timeline, const struct maze *maze, const struct chase *chase)
{
    svg_keys_set_shown(&timeline->fruit_schedule, timeline->now, chase->fruit_ticks_left > 0);
    for (int i = 0; i < maze->ghost_count; i++) {
        const struct ghost *ghost = &chase->ghosts[i];
        svg_keys_set_shown(&timeline->ghosts[i].hunting_schedule, timeline->now,
                           !ghost->is_frightened && ghost->state != GHOST_EATEN);
        svg_keys_set_shown(&timeline->ghosts[i].frightened_schedule, timeline->now, ghost->is_frightened);
    }
}

/* Puts everyone on their starting cells: at the start of the game, after a catch, and for a new round. */
static void add_restart(struct timeline *timeline, const struct maze *maze)
{
    svg_keys_add_move(&timeline->player_route, timeline->now, timeline->now, maze->player_start);
    for (int i = 0; i < maze->ghost_count; i++)
        svg_keys_add_move(&timeline->ghosts[i].route, timeline->now, timeline->now, maze->ghost_starts[i]);
}

/* The animation runs at the speed of the game, including its pause after a catch. */
static void add_tick(struct timeline *timeline, const struct game *game)
{
    const struct maze *maze = game->world;
    const struct chase *chase = game->state, *before = game->previous_state;
    double tick_seconds = game->mode->view->timing(game).seconds;
    double step_seconds = fmin(tick_seconds, 1 / maze->rules.speed); /* the tick without any pause */
    if (before->phase != CHASE_RUNNING)
        add_restart(timeline, maze);
    if (!before->dots_left) /* A new round has refilled the maze. */
        for (int cell = 0; cell < grid_cell_count(&maze->grid); cell++)
            record_food(timeline, maze, chase, cell);
    timeline->now += step_seconds;
    add_step(&timeline->player_route, chase->player.at, timeline->now, step_seconds);
    /* A slow ghost does not step on every tick, so it glides from its last step, for up to MAX_GLIDE_TICKS. */
    for (int i = 0; i < maze->ghost_count; i++)
        add_step(&timeline->ghosts[i].route, chase->ghosts[i].mover.at, timeline->now, MAX_GLIDE_TICKS * step_seconds);
    record_food(timeline, maze, chase, grid_index(&maze->grid, chase->player.at));
    record_appearances(timeline, maze, chase);
    if (chase->catch_count > before->catch_count)
        array_push(&timeline->catch_marks, (struct svg_key){timeline->now, chase->player.at});
    timeline->now += tick_seconds - step_seconds;
}

static void record_game(struct timeline *timeline, struct game *game)
{
    game_seek(game, 0);
    add_restart(timeline, game->world);
    record_appearances(timeline, game->world, game->state);
    timeline->now = SVG_OPENING_SECONDS;
    for (int turn = 1; turn <= game->log.count; turn++) {
        game_seek(game, turn);
        add_tick(timeline, game);
    }
}

/* Draws the dots that are never eaten. Each horizontal stretch of them is one dashed line, whose dashes have no length
 * and fall one in each cell. */
static void draw_uneaten_dots(struct svg *svg, const struct grid *grid, const svg_keys *food_schedules)
{
    text_add(&svg->shapes, "<path stroke=\"" SVG_INK "\" stroke-width=\".16\" stroke-dasharray=\"0 1\" d=\"M0 0");
    for (int cell = 0; cell < grid_cell_count(grid); cell++) {
        struct vec position = grid_point(grid, cell);
        int count = 0;
        while (position.x + count < grid->width && grid->tiles[cell + count] == MAZE_DOT &&
               !food_schedules[cell + count].count)
            count++;
        if (count) {
            text_printf(&svg->shapes, "M%d %dh%d.5", position.x, position.y, count - 1);
            cell += count - 1;
        }
    }
    text_add(&svg->shapes, "\"/>\n");
}

static void draw_food(struct svg *svg, const struct maze *maze, const struct timeline *timeline)
{
    const struct grid *grid = &maze->grid;
    draw_uneaten_dots(svg, grid, timeline->food_schedules);
    for (int cell = 0; cell < grid_cell_count(grid); cell++) {
        bool is_pellet = grid->tiles[cell] == MAZE_PELLET;
        if (timeline->food_schedules[cell].count) {
            svg_begin_schedule(svg, &timeline->food_schedules[cell]);
            svg_dot(svg, grid_point(grid, cell), is_pellet ? pellet_radius : dot_radius, SVG_INK, "none");
            svg_end(svg);
        } else if (is_pellet) {
            svg_dot(svg, grid_point(grid, cell), pellet_radius, SVG_INK, "none");
        }
    }
    svg_begin_schedule(svg, &timeline->fruit_schedule);
    /* The fruit is drawn as a heart. It appears on the player's starting cell. */
    static const char heart[] = "m0 .35l-.33 -.35a.2 .2 0 0 1 .33 -.23a.2 .2 0 0 1 .33 .23z";
    svg_figure(svg, maze->player_start, heart, "#cf1d1d");
    svg_end(svg);
}

static const char *ghost_colour(int kind)
{
    return svg_colour(1 + kind); /* Colour 0 is the player's. */
}

/* As on the screen, a ghost has a square body and the crest of its kind, so the kinds differ in more than colour. */
static void draw_ghost_body(struct svg *svg, const svg_keys *schedule, int kind, const char *colour)
{
    struct text path = {0};
    text_add(&path, "m-.42 .42v-.7");
    for (const char *crest = ghost_looks[kind].crest; *crest; crest++)
        text_add(&path, *crest == ' ' ? "h.14" : "l.07 -.2l.07 .2"); /* flat, or a spike */
    text_add(&path, "v.7h-.28v-.14h-.28v.14z");
    svg_begin_schedule(svg, schedule);
    svg_figure(svg, vec(0, 0), text_string(&path), colour);
    svg_end(svg);
    text_free(&path);
}

static void draw_ghost(struct svg *svg, const struct ghost_timeline *ghost, int kind)
{
    svg_begin_route(svg, &ghost->route);
    draw_ghost_body(svg, &ghost->hunting_schedule, kind, ghost_colour(kind));
    draw_ghost_body(svg, &ghost->frightened_schedule, kind, "#d9d9d9");
    svg_figure(svg, vec(0, 0), "m-.3 -.02a.13 .13 0 1 1 0 .01zm.34 0a.13 .13 0 1 1 0 .01z", "white"); /* eyes */
    svg_figure(svg, vec(0, 0), "m-.19 0h.04v.04h-.04zm.34 0h.04v.04h-.04z", SVG_INK);                 /* pupils */
    svg_end(svg);
}

/* As on the screen, the player is a block with its corners off and a square jaw. */
static void draw_player(struct svg *svg, const svg_keys *route)
{
    svg_begin_route(svg, route);
    svg_begin_turning(svg, route);
    svg_figure(svg, vec(0, 0), "m-.25 -.42h.5l.17 .17v.12h-.4v.26h.4v.12l-.17 .17h-.5l-.17 -.17v-.5z", "#ffd84d");
    svg_figure(svg, vec(0, 0), "m-.08 -.29h.06v.06h-.06zm0 .52h.06v.06h-.06z", SVG_INK); /* eyes */
    svg_end(svg);
    svg_end(svg);
}

static void add_captions(struct svg *svg, const struct game *game)
{
    const struct maze *maze = game->world;
    const struct chase *chase = game->state;
    if (game->log.count)
        svg_note(svg, NULL, "score %d, caught %d time%s", chase->score, chase->catch_count,
                 text_plural(chase->catch_count));
    unsigned captioned_kinds = 0; /* a bit for each kind */
    for (int i = 0; i < maze->ghost_count; i++) {
        int kind = maze_ghost_kind(maze, i);
        if (!(captioned_kinds >> kind & 1))
            svg_note(svg, ghost_colour(kind), "%s: %s", ghost_looks[kind].name, ghost_kind_names[kind]);
        captioned_kinds |= 1U << kind;
    }
}

static void free_timeline(struct timeline *timeline, const struct maze *maze)
{
    for (int i = 0; i < maze->ghost_count; i++) {
        array_free(&timeline->ghosts[i].route);
        array_free(&timeline->ghosts[i].hunting_schedule);
        array_free(&timeline->ghosts[i].frightened_schedule);
    }
    for (int cell = 0; cell < grid_cell_count(&maze->grid); cell++)
        array_free(&timeline->food_schedules[cell]);
    free(timeline->food_schedules);
    array_free(&timeline->player_route);
    array_free(&timeline->fruit_schedule);
    array_free(&timeline->catch_marks);
}

void illustrate_chase(struct game *game, struct svg *svg)
{
    const struct maze *maze = game->world;
    struct timeline timeline = {.food_schedules =
                                    mem_zeroed((size_t)grid_cell_count(&maze->grid), sizeof *timeline.food_schedules)};
    record_game(&timeline, game);
    svg_set_last_move(svg, timeline.now);
    add_captions(svg, game);
    svg_region(svg, &maze->grid, "#", /* is_rounded */ false, SVG_WALLS);
    svg_region(svg, &maze->grid, "-", /* is_rounded */ false, "fill=\"#cc79a7\" fill-opacity=\".4\""); /* doors */
    svg_pen_line(svg, &timeline.player_route, svg_colour(0), trace_width, trace_opacity);
    draw_food(svg, maze, &timeline);
    for (int i = 0; i < timeline.catch_marks.count; i++) {
        svg_begin_between(svg, timeline.catch_marks.items[i].time, INFINITY);
        svg_cross(svg, timeline.catch_marks.items[i].value, svg_colour(0));
        svg_end(svg);
    }
    for (int i = 0; i < maze->ghost_count; i++)
        draw_ghost(svg, &timeline.ghosts[i], maze_ghost_kind(maze, i));
    draw_player(svg, &timeline.player_route);
    free_timeline(&timeline, maze);
}
