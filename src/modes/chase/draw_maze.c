#include "modes/chase/draw_maze.h"

#include "draw/sprite.h"
#include "modes/chase/ghost.h"
#include "modes/common/compass.h"

enum { MAX_ROUTE_STEPS = 80, MAX_GHOSTS_WITH_TRAILS = 2 };
enum { EAST_ARM = 2, SOUTH_ARM = 4 }; /* the bits that glyph_lines uses for these directions */

/* Returns whether there is open ground within a right angle of `heading`, on either side of it. */
static bool is_open_beside(const struct grid *grid, struct vec position, int heading)
{
    for (int turn = -COMPASS_RIGHT_ANGLE; turn <= COMPASS_RIGHT_ANGLE; turn++) {
        struct vec neighbour = vec_add(position, vec_compass(int_wrap(heading + turn, COMPASS_POINTS)));
        if (turn != 0 && grid_contains(grid, neighbour) && grid_at(grid, neighbour) != MAZE_WALL)
            return true;
    }
    return false;
}

/* A wall is drawn as a line through the middle of its cells, which leaves the corridors room for large sprites. An
 * *arm* is the piece of that line from a cell toward a neighbouring wall cell. An arm is drawn only if open ground lies
 * beside it, so a thick wall shows just its outline. Sets a bit in `arms` for each arm, and returns false if the cell
 * is hidden inside a thick wall. */
static bool find_exposed_arms(const struct grid *grid, struct vec position, unsigned *arms)
{
    bool is_exposed = false;
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
        if (!is_open_beside(grid, position, heading))
            continue;
        is_exposed = true;
        struct vec next = vec_add(position, vec_compass(heading));
        if (grid_contains(grid, next) && grid_at(grid, next) == MAZE_WALL)
            *arms |= 1U << (heading / COMPASS_RIGHT_ANGLE);
    }
    return is_exposed;
}

/* Each cell draws its east and south arms as far as the next cell's anchor, the character at its middle. */
static void draw_wall(struct board board, const struct grid *grid, struct vec position)
{
    unsigned arms = 0;
    if (!find_exposed_arms(grid, position, &arms))
        return;
    struct vec anchor = board_anchor(board, position);
    int columns = arms & EAST_ARM ? 2 * board.scale : 1, rows = arms & SOUTH_ARM ? board.scale : 1;
    if (board.scale > 1 && sprite_suits_canvas(board.canvas)) { /* A solid line is 1 row or 2 columns thick. */
        struct style solid = pen_on(ROLE_MAZE, ROLE_MAZE);
        canvas_fill(canvas_part(board.canvas, (struct rect){anchor.x, anchor.y, int_max(2, columns), 1}), ' ', solid);
        canvas_fill(canvas_part(board.canvas, (struct rect){anchor.x, anchor.y, 2, rows}), ' ', solid);
        return;
    }
    canvas_fill(canvas_part(board.canvas, (struct rect){anchor.x, anchor.y, columns, 1}), U'─', pen_bold(ROLE_MAZE));
    canvas_fill(canvas_part(board.canvas, (struct rect){anchor.x, anchor.y, 1, rows}), U'│', pen_bold(ROLE_MAZE));
    board_put(board, position, 0, board.canvas.is_ascii && !arms ? '+' : glyph_lines(arms), pen_bold(ROLE_MAZE));
}

static void draw_food(struct board board, struct vec position, char food)
{
    static const char *const pellet[] = {" ## ", "####", "####", " ## ", NULL};
    struct vec anchor = board_anchor(board, position);
    struct vec pellet_corner = vec(anchor.x - 1, 2 * anchor.y - 1); /* in pixels, which are half a row high */
    if (food == MAZE_DOT)
        board_put(board, position, 0, board.scale > 1 && !board.canvas.is_ascii ? U'•' : U'·', pen_bold(ROLE_TEXT));
    else if (board.scale > 1 && sprite_suits_canvas(board.canvas))
        sprite_draw(board.canvas, pellet_corner, (struct sprite){pellet, "#", (const enum role[]){ROLE_BOOST}}, 1);
    else
        board_put(board, position, 0, U'●', pen_bold(ROLE_BOOST));
}

void draw_maze(struct board board, const struct maze *maze, const struct chase *chase)
{
    struct rect visible = board_visible(board, grid_size(&maze->grid));
    for (int y = visible.y; y < visible.y + visible.height; y++)
        for (int x = visible.x; x < visible.x + visible.width; x++) {
            struct vec position = vec(x, y);
            char tile = grid_at(&maze->grid, position), food = chase_food_at(maze, chase, position);
            if (tile == MAZE_WALL)
                draw_wall(board, &maze->grid, position);
            if (tile == MAZE_DOOR) /* A door reaches the anchors of the cells on either side, where the walls end. */
                for (int column_offset = 1 - 2 * board.scale; column_offset < 2 * board.scale; column_offset++)
                    board_put(board, position, column_offset, U'═', pen(ROLE_GATE));
            if (food)
                draw_food(board, position, food);
        }
    if (chase->fruit_ticks_left)
        board_put(board, maze->player_start, 0, U'♥', pen_bold(ROLE_DANGER));
}

/* Draws one glyph of a ghost's trail or route. In a cell with food it goes one column to the right, to hide nothing. */
static void draw_mark(struct board board, const struct maze *maze, const struct chase *chase, struct vec position,
                      uint32_t glyph, int ghost_index)
{
    int column_offset = chase_food_at(maze, chase, position) ? 1 : 0;
    board_put(board, position, column_offset, glyph, pen(ghost_looks[maze_ghost_kind(maze, ghost_index)].role));
}

static void draw_route(struct board board, const struct maze *maze, const struct chase *chase, int ghost_index,
                       struct vec target)
{
    struct mover ghost = chase->ghosts[ghost_index].mover;
    struct rect visible = board_visible(board, grid_size(&maze->grid));
    if (paths_distance_ignoring_walls(maze->corridors, ghost.at, vec(visible.x, visible.y)) >
        MAX_ROUTE_STEPS + visible.width + visible.height)
        return; /* None of the route could be in sight. */
    for (int steps = 0; steps < MAX_ROUTE_STEPS && !vec_equal(ghost.at, target); steps++) {
        ghost.heading = ghost_heading_toward(maze, ghost, target);
        if (steps > 0 && ghost.heading != NO_HEADING)
            draw_mark(board, maze, chase, ghost.at, glyph_arrow(vec_compass(ghost.heading)), ghost_index);
        if (!paths_step(maze->corridors, &ghost.at, ghost.heading))
            return;
    }
}

void draw_ghost_plans(struct board board, const struct maze *maze, const struct chase *chase)
{
    if (maze->ghost_count <= MAX_GHOSTS_WITH_TRAILS)
        for (int i = 0; i < maze->ghost_count; i++)
            for (int age = 0; age < chase->ghosts[i].trail_length; age++)
                draw_mark(board, maze, chase, chase->ghosts[i].trail[age], U'•', i);
    /* All the routes are drawn before the targets, so that no route hides a target. */
    struct vec targets[MAZE_MAX_GHOSTS];
    bool has_target[MAZE_MAX_GHOSTS] = {false};
    for (int i = 0; i < maze->ghost_count; i++) {
        has_target[i] = chase->ghosts[i].state == GHOST_ROAMING && ghost_find_target(maze, chase, i, &targets[i]);
        if (has_target[i])
            draw_route(board, maze, chase, i, targets[i]);
    }
    for (int i = 0; i < maze->ghost_count; i++) {
        const struct ghost_look *look = &ghost_looks[maze_ghost_kind(maze, i)];
        if (!has_target[i])
            continue;
        uint32_t lower_case_initial = (uint32_t)(look->name[0] - 'A' + 'a');
        board_put(board, targets[i], -1, '[', pen_bold(look->role));
        board_put(board, targets[i], 1, ']', pen_bold(look->role));
        if (!chase_food_at(maze, chase, targets[i]))
            board_put(board, targets[i], 0, lower_case_initial, pen_bold(look->role));
    }
}
