#include "modes/chase/illustrate.h"

#include <math.h>

#include "draw/view.h"
#include "formats/svg_motion.h"
#include "modes/chase/sprites.h"

enum { LONGEST_STEP = 2 /* in cells; a longer one is through a tunnel */, SLOWEST_STEP_TICKS = 3 };

struct ghost_story {
    svg_keys route;
    svg_keys hunting, frightened; /* when it has each body; once eaten, it is only eyes */
};

/* The whole game, gathered before any of it is drawn. */
struct story {
    svg_keys player, fruit;
    svg_keys catches; /* when and where */
    struct ghost_story ghosts[MAZE_MAX_GHOSTS];
    svg_keys *food; /* for each cell, when its food is there; empty if it is never eaten */
    double now;
};

/* A ghost that is slower than the player does not step on every tick. Its step is spread over the ticks since its last,
 * so that it glides. */
static void add_step(svg_keys *route, struct vec to, double now, double seconds)
{
    if (vec_span(vec_sub(to, array_last(route).value)) > LONGEST_STEP)
        svg_keys_go(route, now, now, to);
    else
        svg_keys_go(route, now - seconds, now, to);
}

static void note_food(struct story *story, const struct maze *maze, const struct chase *chase, int cell)
{
    char tile = maze->grid.tiles[cell];
    bool is_there = chase_food_at(maze, chase, grid_point(&maze->grid, cell));
    if (!story->food[cell].count && !is_there && (tile == MAZE_DOT || tile == MAZE_PELLET))
        svg_keys_show(&story->food[cell], 0, true);
    if (story->food[cell].count)
        svg_keys_show(&story->food[cell], story->now, is_there);
}

static void note_looks(struct story *story, const struct maze *maze, const struct chase *chase)
{
    svg_keys_show(&story->fruit, story->now, chase->fruit > 0);
    for (int i = 0; i < maze->ghost_count; i++) {
        const struct ghost *ghost = &chase->ghosts[i];
        svg_keys_show(&story->ghosts[i].hunting, story->now, !ghost->frightened && ghost->state != GHOST_EATEN);
        svg_keys_show(&story->ghosts[i].frightened, story->now, ghost->frightened);
    }
}

/* Puts everyone where they start: at first, after a catch, and for a new round. */
static void add_restart(struct story *story, const struct maze *maze)
{
    svg_keys_go(&story->player, story->now, story->now, maze->player);
    for (int i = 0; i < maze->ghost_count; i++)
        svg_keys_go(&story->ghosts[i].route, story->now, story->now, maze->ghosts[i]);
}

/* The picture keeps the game's own time, with its pause after a catch. */
static void add_tick(struct story *story, const struct game *game)
{
    const struct maze *maze = game->world;
    const struct chase *chase = game->state, *before = game->before;
    double seconds = game->mode->view->timing(game).seconds, step = fmin(seconds, 1 / maze->rules.speed);
    if (before->phase != CHASE_RUNNING)
        add_restart(story, maze);
    for (int cell = 0; !before->dots_left && cell < grid_cells(&maze->grid); cell++)
        note_food(story, maze, chase, cell);
    story->now += step;
    add_step(&story->player, chase->player.at, story->now, step);
    for (int i = 0; i < maze->ghost_count; i++)
        add_step(&story->ghosts[i].route, chase->ghosts[i].mover.at, story->now, SLOWEST_STEP_TICKS * step);
    note_food(story, maze, chase, grid_index(&maze->grid, chase->player.at));
    note_looks(story, maze, chase);
    if (chase->catches > before->catches)
        array_push(&story->catches, (struct svg_key){story->now, chase->player.at});
    story->now += seconds - step;
}

static void gather(struct story *story, struct game *game)
{
    game_seek(game, 0);
    add_restart(story, game->world);
    note_looks(story, game->world, game->state);
    story->now = SVG_OPENING_SECONDS;
    for (int turn = 1; turn <= game->log.count; turn++) {
        game_seek(game, turn);
        add_tick(story, game);
    }
}

/* Each row of dots that are never eaten is one line, with a dash of no length in every cell. */
static void draw_lasting_dots(struct svg *svg, const struct grid *grid, const svg_keys *food)
{
    text_add(&svg->shapes, "<path stroke=\"" SVG_INK "\" stroke-width=\".16\" stroke-dasharray=\"0 1\" d=\"M0 0");
    for (int cell = 0; cell < grid_cells(grid); cell++) {
        struct vec at = grid_point(grid, cell);
        int count = 0;
        while (at.x + count < grid->width && grid->tiles[cell + count] == MAZE_DOT && !food[cell + count].count)
            count++;
        if (count) {
            text_printf(&svg->shapes, "M%d %dh%d.5", at.x, at.y, count - 1);
            cell += count - 1;
        }
    }
    text_add(&svg->shapes, "\"/>\n");
}

static void draw_food(struct svg *svg, const struct maze *maze, const struct story *story)
{
    const struct grid *grid = &maze->grid;
    draw_lasting_dots(svg, grid, story->food);
    for (int cell = 0; cell < grid_cells(grid); cell++) {
        bool is_pellet = grid->tiles[cell] == MAZE_PELLET;
        if (story->food[cell].count) {
            svg_begin_schedule(svg, &story->food[cell]);
            svg_dot(svg, grid_point(grid, cell), is_pellet ? 0.26 : 0.08, SVG_INK, "none");
            svg_end(svg);
        } else if (is_pellet) {
            svg_dot(svg, grid_point(grid, cell), 0.26, SVG_INK, "none");
        }
    }
    svg_begin_schedule(svg, &story->fruit);
    svg_figure(svg, maze->player, "m0 .35l-.33 -.35a.2 .2 0 0 1 .33 -.23a.2 .2 0 0 1 .33 .23z", "#cf1d1d");
    svg_end(svg);
}

static const char *ghost_colour(int kind)
{
    return svg_colour(1 + kind);
}

/* As on the screen, a ghost has a square body and the crest of its kind, so that colour is not all that tells it. */
static void draw_ghost_body(struct svg *svg, const svg_keys *schedule, int kind, const char *colour)
{
    struct text path = {0};
    text_add(&path, "m-.42 .42v-.7");
    for (const char *crest = ghost_looks[kind].crest; *crest; crest++)
        text_add(&path, *crest == ' ' ? "h.14" : "l.07 -.2l.07 .2");
    text_add(&path, "v.7h-.28v-.14h-.28v.14z");
    svg_begin_schedule(svg, schedule);
    svg_figure(svg, vec(0, 0), text_string(&path), colour);
    svg_end(svg);
    text_free(&path);
}

static void draw_ghost(struct svg *svg, const struct ghost_story *ghost, int kind)
{
    svg_begin_route(svg, &ghost->route);
    draw_ghost_body(svg, &ghost->hunting, kind, ghost_colour(kind));
    draw_ghost_body(svg, &ghost->frightened, kind, "#d9d9d9");
    svg_figure(svg, vec(0, 0), "m-.3 -.02a.13 .13 0 1 1 0 .01zm.34 0a.13 .13 0 1 1 0 .01z", "white");
    svg_figure(svg, vec(0, 0), "m-.19 0h.04v.04h-.04zm.34 0h.04v.04h-.04z", SVG_INK);
    svg_end(svg);
}

/* As on the screen, the player is a block with its corners off and a square jaw. */
static void draw_player(struct svg *svg, const svg_keys *route)
{
    svg_begin_route(svg, route);
    svg_begin_turning(svg, route);
    svg_figure(svg, vec(0, 0), "m-.25 -.42h.5l.17 .17v.12h-.4v.26h.4v.12l-.17 .17h-.5l-.17 -.17v-.5z", "#ffd84d");
    svg_figure(svg, vec(0, 0), "m-.08 -.29h.06v.06h-.06zm0 .52h.06v.06h-.06z", SVG_INK);
    svg_end(svg);
    svg_end(svg);
}

static void add_notes(struct svg *svg, const struct game *game)
{
    const struct maze *maze = game->world;
    const struct chase *chase = game->state;
    if (game->log.count)
        svg_note(svg, NULL, "score %d, caught %d time%s", chase->score, chase->catches, text_plural(chase->catches));
    unsigned noted = 0; /* a bit for each kind */
    for (int i = 0; i < maze->ghost_count; i++) {
        int kind = maze_ghost_kind(maze, i);
        if (!(noted >> kind & 1))
            svg_note(svg, ghost_colour(kind), "%s: %s", ghost_looks[kind].name, ghost_kind_names[kind]);
        noted |= 1U << kind;
    }
}

static void free_story(struct story *story, const struct maze *maze)
{
    for (int i = 0; i < maze->ghost_count; i++) {
        array_free(&story->ghosts[i].route);
        array_free(&story->ghosts[i].hunting);
        array_free(&story->ghosts[i].frightened);
    }
    for (int cell = 0; cell < grid_cells(&maze->grid); cell++)
        array_free(&story->food[cell]);
    free(story->food);
    array_free(&story->player);
    array_free(&story->fruit);
    array_free(&story->catches);
}

void illustrate_chase(struct game *game, struct svg *svg)
{
    const struct maze *maze = game->world;
    struct story story = {.food = mem_zeroed((size_t)grid_cells(&maze->grid), sizeof *story.food)};
    gather(&story, game);
    svg_set_last_move(svg, story.now);
    add_notes(svg, game);
    svg_region(svg, &maze->grid, "#", false, SVG_WALLS);
    svg_region(svg, &maze->grid, "-", false, "fill=\"#cc79a7\" fill-opacity=\".4\"");
    svg_pen_line(svg, &story.player, svg_colour(0), 0.14, 0.4);
    draw_food(svg, maze, &story);
    for (int i = 0; i < story.catches.count; i++) {
        svg_begin_between(svg, story.catches.items[i].time, INFINITY);
        svg_cross(svg, story.catches.items[i].value, svg_colour(0));
        svg_end(svg);
    }
    for (int i = 0; i < maze->ghost_count; i++)
        draw_ghost(svg, &story.ghosts[i], maze_ghost_kind(maze, i));
    draw_player(svg, &story.player);
    free_story(&story, maze);
}
