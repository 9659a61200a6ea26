#include "modes/chase/draw_maze.h"

#include "draw/sprite.h"
#include "modes/chase/ghost.h"

enum { LONGEST_ROUTE = 80, EAST_ARM = 2, SOUTH_ARM = 4 /* as glyph_lines numbers them */ };

static bool is_open(const struct grid *grid, struct vec at)
{
    return grid_contains(grid, at) && grid_at(grid, at) != MAZE_WALL;
}

/* A wall is a line through the middle of its cells, which leaves the corridors room for large sprites. An arm goes to a
 * neighbouring wall only if open ground lies beside it, so a thick wall shows just its outline. Returns false if the
 * cell is hidden within one. */
static bool find_arms(const struct grid *grid, struct vec at, unsigned *arms)
{
    bool is_exposed = false;
    for (int point = 0; point < COMPASS_POINTS; point += 2) {
        struct vec next = vec_add(at, vec_compass(point));
        bool borders_open = false;
        for (int turn = -2; turn <= 2 && !borders_open; turn++)
            borders_open =
                turn && is_open(grid, vec_add(at, vec_compass((point + turn + COMPASS_POINTS) % COMPASS_POINTS)));
        is_exposed = is_exposed || borders_open;
        if (borders_open && grid_contains(grid, next) && grid_at(grid, next) == MAZE_WALL)
            *arms |= 1U << point / 2;
    }
    return is_exposed;
}

/* Each cell draws its east and south arms as far as the next cell's anchor. */
static void draw_wall(struct board board, const struct grid *grid, struct vec at)
{
    unsigned arms = 0;
    if (!find_arms(grid, at, &arms))
        return;
    struct vec anchor = board_anchor(board, at);
    int across = arms & EAST_ARM ? 2 * board.scale : 1, down = arms & SOUTH_ARM ? board.scale : 1;
    if (board.scale > 1 && sprite_is_possible(board.canvas)) {
        canvas_fill(canvas_part(board.canvas, (struct rect){anchor.x, anchor.y, int_max(2, across), 1}), ' ',
                    pen_on(ROLE_MAZE, ROLE_MAZE));
        canvas_fill(canvas_part(board.canvas, (struct rect){anchor.x, anchor.y, 2, down}), ' ',
                    pen_on(ROLE_MAZE, ROLE_MAZE));
        return;
    }
    canvas_fill(canvas_part(board.canvas, (struct rect){anchor.x, anchor.y, across, 1}), U'─', pen_bold(ROLE_MAZE));
    canvas_fill(canvas_part(board.canvas, (struct rect){anchor.x, anchor.y, 1, down}), U'│', pen_bold(ROLE_MAZE));
    board_put(board, at, 0, board.canvas.ascii && !arms ? '+' : glyph_lines(arms), pen_bold(ROLE_MAZE));
}

static void draw_food(struct board board, struct vec at, char food)
{
    static const char *const pellet[] = {" ## ", "####", "####", " ## ", NULL};
    struct vec anchor = board_anchor(board, at);
    if (food == MAZE_DOT)
        board_put(board, at, 0, board.scale > 1 && !board.canvas.ascii ? U'•' : U'·', pen_bold(ROLE_TEXT));
    else if (board.scale > 1 && sprite_is_possible(board.canvas))
        sprite_draw(board.canvas, vec(anchor.x - 1, 2 * anchor.y - 1),
                    (struct sprite){pellet, "#", (const enum role[]){ROLE_BOOST}}, 1);
    else
        board_put(board, at, 0, U'●', pen_bold(ROLE_BOOST));
}

void draw_maze(struct board board, const struct maze *maze, const struct chase *chase)
{
    struct rect view = board_visible(board, grid_size(&maze->grid));
    for (int y = view.y; y < view.y + view.height; y++)
        for (int x = view.x; x < view.x + view.width; x++) {
            struct vec at = vec(x, y);
            char tile = grid_at(&maze->grid, at), food = chase_food_at(maze, chase, at);
            if (tile == MAZE_WALL)
                draw_wall(board, &maze->grid, at);
            for (int shift = 1 - 2 * board.scale; tile == MAZE_DOOR && shift < 2 * board.scale; shift++)
                board_put(board, at, shift, U'═', pen(ROLE_GATE));
            if (food)
                draw_food(board, at, food);
        }
    if (chase->fruit)
        board_put(board, maze->player, 0, U'♥', pen_bold(ROLE_DANGER));
}

/* Marks go beside a dot, so that they never hide one. */
static void mark(struct board board, const struct maze *maze, const struct chase *chase, struct vec at, uint32_t glyph,
                 struct style style)
{
    int shift = chase_food_at(maze, chase, at) ? 1 : 0;
    board_put(board, at, shift, glyph, style);
}

static void draw_route(struct board board, const struct maze *maze, const struct chase *chase, int index,
                       struct vec target)
{
    struct mover ghost = chase->ghosts[index].mover;
    struct rect view = board_visible(board, grid_size(&maze->grid));
    if (paths_open_distance(maze->corridors, ghost.at, vec(view.x, view.y)) > LONGEST_ROUTE + view.width + view.height)
        return; /* None of the route could be in sight. */
    for (int steps = 0; steps < LONGEST_ROUTE && !vec_equal(ghost.at, target); steps++) {
        ghost.heading = ghost_heading(maze, ghost, target);
        if (steps && ghost.heading != NO_HEADING)
            mark(board, maze, chase, ghost.at, glyph_arrow(vec_compass(ghost.heading)),
                 pen(ghost_looks[maze_ghost_kind(maze, index)].role));
        if (!paths_step(maze->corridors, &ghost.at, ghost.heading))
            return;
    }
}

void draw_ghost_plans(struct board board, const struct maze *maze, const struct chase *chase)
{
    for (int i = 0; i < maze->ghost_count; i++)
        for (int age = 0; age < chase->ghosts[i].trail_length && maze->ghost_count <= 2; age++)
            mark(board, maze, chase, chase->ghosts[i].trail[age], U'•',
                 pen(ghost_looks[maze_ghost_kind(maze, i)].role));
    /* All the routes are drawn before the targets, so that no route hides a target. */
    struct vec targets[MAZE_MAX_GHOSTS];
    bool has_target[MAZE_MAX_GHOSTS] = {false};
    for (int i = 0; i < maze->ghost_count; i++) {
        has_target[i] = chase->ghosts[i].state == GHOST_ROAMING && ghost_target(maze, chase, i, &targets[i]);
        if (has_target[i])
            draw_route(board, maze, chase, i, targets[i]);
    }
    for (int i = 0; i < maze->ghost_count; i++) {
        const struct ghost_look *look = &ghost_looks[maze_ghost_kind(maze, i)];
        if (!has_target[i])
            continue;
        board_put(board, targets[i], -1, '[', pen_bold(look->role));
        board_put(board, targets[i], 1, ']', pen_bold(look->role));
        if (!chase_food_at(maze, chase, targets[i]))
            board_put(board, targets[i], 0, (uint32_t)(look->name[0] - 'A' + 'a'), pen_bold(look->role));
    }
}
