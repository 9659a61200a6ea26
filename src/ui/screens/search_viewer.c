/* The search viewer. Three of the mode's real solvers run in step, and one of them is drawn. */
#include <math.h>

#include "base/clock.h"
#include "draw/view.h"
#include "ui/screens/screens.h"

enum { METHODS = 3, PANEL_WIDTH = 21, MEMORY_MIB = 48, FASTEST = 14, SLICE_NODES = 1024 };

static const double frame_seconds = 0.08, work_seconds = 0.03;

static const struct {
    const char *name, *idea;
    enum solve_algorithm algorithm;
    double weight;
} methods[METHODS] = {
    {"A*", "A* expands the open state of least f = g + h; h may be far too low, never high.", SOLVE_ASTAR, 1},
    {"BFS", "Breadth-first search expands the least g, and ignores the estimate h.", SOLVE_ASTAR, 0},
    {"greedy", "Greedy search trusts a bold estimate: it is quick, and may miss par.", SOLVE_GREEDY, 1},
};

struct search_viewer {
    struct screen screen;
    struct game *game;
    const struct solver_ops *ops;
    void *solvers[METHODS];
    int shown, speed; /* 2^speed nodes a frame */
    bool running, cursor_is_free;
    double due;
    struct vec cursor;
    struct camera camera;
    struct board board;
};

static void begin(struct search_viewer *viewer)
{
    for (int i = 0; i < METHODS; i++) {
        struct error ignored;
        if (viewer->solvers[i])
            viewer->ops->end(viewer->solvers[i]);
        viewer->solvers[i] = viewer->ops->begin(viewer->game,
                                                &(struct solve_options){.algorithm = methods[i].algorithm,
                                                                        .weight = methods[i].weight,
                                                                        .memory_limit = MEMORY_MIB * MIB,
                                                                        .watched = true},
                                                &ignored);
    }
}

/* Returns whether any has work left. Where nodes are costly it expands fewer than asked, so that keys stay live. */
static bool advance(struct search_viewer *viewer, int nodes)
{
    bool more;
    double deadline = clock_seconds() + work_seconds;
    do {
        more = false;
        for (int i = 0; i < METHODS; i++)
            more |= !viewer->ops->advance(viewer->solvers[i], int_min(nodes, SLICE_NODES));
        nodes -= SLICE_NODES;
    } while (more && nodes > 0 && clock_seconds() < deadline);
    viewer->screen.app->dirty = true;
    return more;
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    action_list_add(actions, (const struct action_entry[]){{ACTION_PAUSE, "run/pause", "Run or pause"},
                                                           {ACTION_CONFIRM, "step", "Expand one state"},
                                                           {ACTION_NEXT, "method", "Show A*, BFS or greedy"},
                                                           {ACTION_FASTER, "speed", "Faster, slower"},
                                                           {ACTION_SLOWER, NULL, NULL},
                                                           {ACTION_RESTART, NULL, "Start again"},
                                                           {ACTION_NONE, NULL, NULL}});
    if (((const struct search_viewer *)screen)->ops->locate)
        action_list_add(actions,
                        (const struct action_entry[]){{ACTION_UP, "cursor", "Move the cursor (or click)"},
                                                      {ACTION_DOWN, NULL, NULL},
                                                      {ACTION_LEFT, NULL, NULL},
                                                      {ACTION_RIGHT, NULL, NULL},
                                                      {ACTION_CENTRE, NULL, "Let the cursor follow the search"},
                                                      CAMERA_ACTIONS,
                                                      {ACTION_NONE, NULL, NULL}});
}

static void act(struct screen *screen, struct input input)
{
    struct search_viewer *viewer = (struct search_viewer *)screen;
    struct vec size = viewer->game->mode->rules->size(viewer->game->world), step = action_direction(input.action);
    struct vec at =
        input.action == ACTION_CLICK ? board_point_at(viewer->board, input.at) : vec_add(viewer->cursor, step);
    if ((input.action == ACTION_CLICK || !vec_is_zero(step)) &&
        rect_contains((struct rect){0, 0, size.x, size.y}, at)) {
        viewer->cursor = at;
        viewer->cursor_is_free = true;
    }
    switch (input.action) {
    case ACTION_CENTRE:
        viewer->cursor_is_free = false;
        break;
    case ACTION_PAUSE:
        viewer->running = !viewer->running;
        break;
    case ACTION_CONFIRM:
        viewer->running = false;
        advance(viewer, 1);
        break;
    case ACTION_NEXT:
        viewer->shown = (viewer->shown + 1) % METHODS;
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        viewer->speed = int_clamp(viewer->speed + (input.action == ACTION_FASTER ? 1 : -1), 0, FASTEST);
        break;
    case ACTION_RESTART:
        begin(viewer);
        break;
    case ACTION_BACK:
        app_pop(screen->app);
        break;
    default:
        camera_act(&viewer->camera, input.action);
    }
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct search_viewer *viewer = (struct search_viewer *)screen;
    if (viewer->running && now >= viewer->due) {
        viewer->running = advance(viewer, 1 << viewer->speed);
        viewer->due = now + frame_seconds;
    }
    return WAKEUP_AT(viewer->running ? viewer->due : INFINITY);
}

/* Many states can share a cell, so it can be both open and closed. Returns the state with the least f under the cursor,
 * or NULL. */
static const struct astar_node *draw_states(const struct search_viewer *viewer, const struct astar *search)
{
    const void *solver = viewer->solvers[viewer->shown];
    struct vec size = viewer->game->mode->rules->size(viewer->game->world);
    enum { UNSEEN, CLOSED, OPEN };
    uint8_t *marks = mem_zeroed((size_t)size.x, (size_t)size.y);
    const struct astar_node *best = NULL;
    for (const struct astar_node *node = search->nodes.items; node < search->nodes.items + search->nodes.count;
         node++) {
        struct vec at = viewer->ops->locate(solver, node->key);
        marks[at.y * size.x + at.x] |= node->closed ? CLOSED : OPEN;
        if (vec_equal(at, viewer->cursor) && (!best || node->g + node->h < best->g + best->h))
            best = node;
    }
    for (int i = 0; i < size.x * size.y; i++) {
        struct vec at = vec(i % size.x, i / size.x);
        if (!marks[i])
            continue;
        const struct cell *cell = canvas_cell(board_cell(viewer->board, at), 0, 0);
        if (cell && cell->style.foreground != ROLE_INK) /* a piece keeps its own colour */
            board_tint(viewer->board, at, marks[i] & CLOSED ? ROLE_DANGER_TINT : ROLE_WARNING_TINT);
        board_put(viewer->board, at, 1, marks[i] & OPEN ? '+' : '-', pen(marks[i] & OPEN ? ROLE_WARNING : ROLE_DANGER));
    }
    free(marks);
    for (int node = search->current; node >= 0; node = search->nodes.items[node].parent)
        board_put(viewer->board, viewer->ops->locate(solver, search->nodes.items[node].key), 1, U'●',
                  pen_bold(ROLE_GOOD));
    return best;
}

/* In a large cell only the middle is marked, so that what stands there can still be seen. */
static void draw_cursor(const struct search_viewer *viewer)
{
    struct vec anchor = board_anchor(viewer->board, viewer->cursor);
    for (int x = anchor.x; x <= anchor.x + 1; x++)
        if (canvas_cell(viewer->board.canvas, x, anchor.y))
            canvas_cell(viewer->board.canvas, x, anchor.y)->style = pen_badge(ROLE_SELECTION);
}

static int draw_counts(const struct search_viewer *viewer, struct canvas panel)
{
    int y = 0;
    for (int i = 0; i < METHODS; i++, y += 3) {
        const struct solve_report *report = viewer->ops->report(viewer->solvers[i]);
        const struct astar *search = viewer->ops->search(viewer->solvers[i]);
        int x = canvas_printf(panel, 0, y, i == viewer->shown ? pen_badge(ROLE_SELECTION) : pen_bold(ROLE_TEXT), " %s ",
                              methods[i].name);
        if (report->moves != SOLVE_NO_RUN)
            canvas_printf(panel, x + 1, y, pen_bold(ROLE_GOOD), "%d moves", report->moves);
        else if (report->done)
            canvas_text(panel, x + 1, y, pen(ROLE_DANGER), report->unsolvable ? "no way" : "too large");
        canvas_printf(panel, 1, y + 1, pen(ROLE_DIM), "%9lld expanded", search ? (long long)report->expanded : 0);
        canvas_printf(panel, 1, y + 2, pen(ROLE_DIM), "%9d open", search ? search->open.count : 0);
    }
    return y;
}

static void draw_panel(const struct search_viewer *viewer, struct canvas panel, const struct astar_node *node)
{
    int y = draw_counts(viewer, panel) + 1;
    if (viewer->ops->locate)
        canvas_printf(panel, 1, y, pen_bold(ROLE_TEXT), "column %d, row %d", viewer->cursor.x + 1,
                      viewer->cursor.y + 1);
    else
        canvas_text(panel, 1, y, pen_bold(ROLE_TEXT), "this board");
    if (node) {
        canvas_printf(panel, 1, y + 1, pen(ROLE_TEXT), "g %3d moves made", node->g);
        canvas_printf(panel, 1, y + 2, pen(ROLE_TEXT), "h %3d estimated", node->h);
        canvas_printf(panel, 1, y + 3, pen_bold(ROLE_ACCENT), "f %3d in all", node->g + node->h);
    } else {
        canvas_text(panel, 1, y + 1, pen(ROLE_DIM), "not reached");
    }
    if (!viewer->ops->locate)
        return;
    canvas_text(panel, 1, y + 5, pen(ROLE_WARNING), "+ open");
    canvas_text(panel, 1, y + 6, pen(ROLE_DANGER), "- closed");
    canvas_text(panel, 1, y + 7, pen(ROLE_GOOD), "● best path so far");
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct search_viewer *viewer = (struct search_viewer *)screen;
    const void *solver = viewer->solvers[viewer->shown];
    const struct astar *search = viewer->ops->search(solver);
    const struct astar_node *node =
        search && search->nodes.count ? &search->nodes.items[int_max(0, search->current)] : NULL;
    if (node && viewer->ops->locate && !viewer->cursor_is_free)
        viewer->cursor = viewer->ops->locate(solver, node->key);
    struct canvas area = canvas_part(body, (struct rect){0, 0, body.width - PANEL_WIDTH, body.height - 1});
    viewer->board = viewer->game->mode->view->draw_for_search(viewer->game, area, &viewer->camera, viewer->cursor,
                                                              node ? node->key : 0);
    if (node && viewer->ops->locate) {
        node = draw_states(viewer, search);
        draw_cursor(viewer);
    }
    draw_panel(viewer, canvas_part(body, (struct rect){area.width + 1, 0, PANEL_WIDTH - 1, area.height}), node);
    canvas_text_centred(body, body.height - 1, pen(ROLE_TEXT), methods[viewer->shown].idea);
    char *timing = text_format("%s, %d per frame", viewer->running ? "running" : "paused", 1 << viewer->speed);
    canvas_text_within(bar, 0, 0, bar.width - 26, pen_bold(ROLE_TEXT), viewer->game->level->title);
    canvas_text_right(bar, 0, pen(ROLE_DIM), timing);
    free(timing);
}

static void close_viewer(struct screen *screen)
{
    struct search_viewer *viewer = (struct search_viewer *)screen;
    for (int i = 0; i < METHODS; i++)
        viewer->ops->end(viewer->solvers[i]);
    game_free(viewer->game);
}

static const struct screen_ops ops = {
    .list_actions = list_actions, .draw = draw, .act = act, .tick = tick, .close = close_viewer};

struct screen *search_viewer_new(struct game *game)
{
    struct search_viewer *viewer = mem_zeroed(1, sizeof *viewer);
    if (game_is_over(game))
        game_seek(game, 0);
    *viewer = (struct search_viewer){.screen = {.ops = &ops}, .game = game, .ops = game->mode->solver, .running = true};
    begin(viewer);
    return &viewer->screen;
}
