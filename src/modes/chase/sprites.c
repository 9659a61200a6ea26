#include "modes/chase/sprites.h"

#include "draw/glyph.h"
#include "modes/chase/ghost.h"

enum { LONGEST_ROUTE = 80, BONUS_TICKS = 8 };

const struct ghost_look ghost_looks[GHOST_KINDS] = {
    {"Dog", "where you are", ROLE_PLAYER + 4, ROLE_PLAYER_FADED + 4},
    {"Seer", "where you will be", ROLE_PLAYER + 3, ROLE_PLAYER_FADED + 3},
    {"Hawk", "cuts you off", ROLE_PLAYER + 1, ROLE_PLAYER_FADED + 1},
    {"Moth", "wanders", ROLE_PLAYER + 2, ROLE_PLAYER_FADED + 2},
};

void sprites_draw_maze(struct small_board board, const struct maze *maze, const struct chase *chase)
{
    struct rect view = small_board_view(board);
    for (int y = int_max(view.y, 0); y < int_min(view.y + view.height, maze->grid.height); y++)
        for (int x = int_max(view.x, 0); x < int_min(view.x + view.width, maze->grid.width); x++) {
            struct vec at = vec(x, y);
            char tile = grid_at(&maze->grid, at), food = chase_food_at(maze, chase, at);
            if (tile == MAZE_WALL)
                small_board_maze_wall(board, &maze->grid, at);
            for (int half = -1; tile == MAZE_DOOR && half <= 1; half++)
                small_board_put(board, at, half, U'═', pen(ROLE_GATE));
            if (food)
                small_board_put(board, at, 0, food == MAZE_DOT ? U'·' : U'●',
                                pen_bold(food == MAZE_DOT ? ROLE_TEXT : ROLE_PRIZE));
        }
    if (chase->fruit)
        small_board_put(board, maze->player, 0, U'♥', pen_bold(ROLE_DANGER));
}

/* Marks go beside a dot, so that they never hide one. */
static void mark(struct small_board board, const struct maze *maze, const struct chase *chase, struct vec at,
                 uint32_t glyph, struct style style)
{
    int shift = chase_food_at(maze, chase, at) ? 1 : 0;
    small_board_put(board, at, shift, glyph, style);
}

static void draw_route(struct small_board board, const struct maze *maze, const struct chase *chase, int index,
                       struct vec target)
{
    struct mover ghost = chase->ghosts[index].mover;
    struct vec window = small_board_size(board.canvas),
               corner = vec(int_max(0, board.corner.x), int_max(0, board.corner.y));
    if (paths_open_distance(maze->corridors, ghost.at, corner) > LONGEST_ROUTE + window.x + window.y)
        return; /* None of the route could be in sight. */
    for (int steps = 0; steps < LONGEST_ROUTE && !vec_equal(ghost.at, target); steps++) {
        ghost.heading = ghost_heading(maze, ghost, target);
        if (steps && ghost.heading != NO_HEADING)
            mark(board, maze, chase, ghost.at, glyph_arrow(vec_compass(ghost.heading)),
                 pen(ghost_looks[maze_ghost_kind(maze, index)].faded));
        if (!paths_step(maze->corridors, &ghost.at, ghost.heading))
            return;
    }
}

void sprites_draw_overlay(struct small_board board, const struct maze *maze, const struct chase *chase)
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
        small_board_put(board, targets[i], -1, '[', pen_bold(look->role));
        small_board_put(board, targets[i], 1, ']', pen_bold(look->role));
        if (!chase_food_at(maze, chase, targets[i]))
            small_board_put(board, targets[i], 0, (uint32_t)(look->name[0] - 'A' + 'a'), pen_bold(look->role));
    }
}

/* A point is two columns wide, so a step sideways has a halfway frame. */
static int halfway_shift(struct vec from, struct vec to, double phase)
{
    bool sideways = from.y == to.y && abs(from.x - to.x) == 1;
    return sideways && phase < 1 ? from.x - to.x : 0;
}

static void draw_ghost(struct small_board board, const struct maze *maze, const struct chase *chase, int index,
                       int shift)
{
    const struct ghost *ghost = &chase->ghosts[index];
    const struct ghost_look *look = &ghost_looks[maze_ghost_kind(maze, index)];
    bool blinks = chase->fright <= maze_ticks(maze, maze->rules.warning) && chase->fright / 2 % 2;
    if (ghost->state == GHOST_EATEN)
        small_board_put(board, ghost->mover.at, shift, '"', pen_bold(look->role));
    else if (ghost->frightened)
        small_board_token(board, ghost->mover.at, shift, blinks ? '!' : '~', blinks ? ROLE_PLAYER + 7 : ROLE_MAZE);
    else
        small_board_token(board, ghost->mover.at, shift, (uint32_t)look->name[0], look->role);
}

static uint32_t mouth(const struct maze *maze, const struct chase *chase)
{
    if (!chase->moving || maze->rules.turn_based)
        return '@';
    const char *by_heading = chase->tick % 2 ? "V<^>" : "|-|-"; /* The mouth opens and shuts on alternate ticks. */
    return (uint32_t)by_heading[chase->player.heading / 2];
}

void sprites_draw_characters(struct small_board board, const struct maze *maze, const struct chase *before,
                             const struct chase *chase, double phase)
{
    bool running = chase->phase == CHASE_RUNNING;
    if (chase->bonus.points && chase->tick - chase->bonus.tick < BONUS_TICKS) {
        struct vec at = vec_sub(chase->bonus.at, board.corner);
        canvas_printf(board.canvas, 2 * at.x - 1, at.y, pen_bold(ROLE_GOOD), "%d", chase->bonus.points);
    }
    for (int i = 0; i < maze->ghost_count; i++)
        draw_ghost(board, maze, chase, i,
                   running ? halfway_shift(before->ghosts[i].mover.at, chase->ghosts[i].mover.at, phase) : 0);
    if (chase->phase == CHASE_CAUGHT)
        small_board_token(board, chase->player.at, 0, U'×', (int)(phase * 6) % 2 ? ROLE_PRIZE : ROLE_DANGER);
    else
        small_board_token(board, chase->player.at,
                          running ? halfway_shift(before->player.at, chase->player.at, phase) : 0, mouth(maze, chase),
                          ROLE_PRIZE);
}
