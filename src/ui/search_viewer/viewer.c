/* The search viewer's screen: its keys, and its clock. */
#include "ui/search_viewer/viewer.h"

#include <math.h>

#include "base/clock.h"
#include "ui/screens/screens.h"
#include "workshop/draft_tiles.h"

enum {
    FASTEST = 14,
    SEEK_STEPS = 10,
    FRAMES_PER_DOUBLING = 32,
    THE_END = INT32_MAX / 2 /* a step that no search reaches */
};

static const double frame_seconds = 0.08, work_seconds = 0.012;

static void begin_searches(struct viewer *viewer)
{
    for (int i = 0; i < SEARCH_METHODS; i++) {
        watched_search_free(&viewer->lanes[i].search);
        viewer->lanes[i].search = (struct watched_search){.game = viewer->game,
                                                          .method = (enum search_method)i,
                                                          .estimate = viewer->estimates.items[viewer->estimate]};
        viewer->lanes[i].boxes.count = 0;
    }
    viewer->step = viewer->wanted_step = 0;
    viewer->cursor_is_free &= !viewer_shows_tree(viewer);
}

/* The search that the clock is waiting for, or NULL if all have ended. */
static struct watched_search *hindmost(struct viewer *viewer)
{
    struct watched_search *found = NULL;
    for (int i = 0; i < SEARCH_METHODS; i++) {
        struct watched_search *search = &viewer->lanes[i].search;
        if (search->ending == SEARCH_GOES_ON && (!found || search->trace.steps.count < found->trace.steps.count))
            found = search;
    }
    return found;
}

/* The latest step that can be shown. The searches stay a step ahead of it, since only then is a step sure to be whole,
 * and the head of the open list certain. */
static int latest_step(struct viewer *viewer)
{
    int longest = 0;
    if (hindmost(viewer))
        return hindmost(viewer)->trace.steps.count - 1;
    for (int i = 0; i < SEARCH_METHODS; i++)
        longest = int_max(longest, viewer->lanes[i].search.trace.steps.count);
    return longest;
}

static void note_result(struct viewer *viewer, const struct watched_search *search)
{
    if (watched_search_is_exact(search))
        viewer->par = search->moves;
    if (search->method == SEARCH_ASTAR) {
        viewer->results[viewer->estimate].expanded = watched_search_expanded(search, TRACE_NEVER);
        viewer->results[viewer->estimate].moves = search->moves;
    }
}

/* Brings the clock toward the step that is wanted, for as long as a key may be kept waiting. Returns true once it is
 * there, or can go no further. */
static bool catch_up(struct viewer *viewer)
{
    double deadline = clock_seconds() + work_seconds;
    while (hindmost(viewer) && latest_step(viewer) < viewer->wanted_step && clock_seconds() < deadline) {
        struct watched_search *search = hindmost(viewer);
        watched_search_advance(search);
        if (search->ending == SEARCH_FOUND)
            note_result(viewer, search);
    }
    viewer->step = int_clamp(viewer->wanted_step, 0, latest_step(viewer));
    if (!hindmost(viewer) && viewer->step == latest_step(viewer)) {
        viewer->wanted_step = viewer->step;
        viewer->running = false;
    }
    return latest_step(viewer) >= viewer->wanted_step;
}

/* Until the player chooses a speed, the clock starts slowly enough to follow and then gathers pace. */
static void run_clock(struct viewer *viewer)
{
    if (!viewer->speed_is_chosen)
        viewer->speed = int_min(FASTEST, (int)log2(1 + (double)viewer->step / FRAMES_PER_DOUBLING));
    viewer->wanted_step = viewer->step + (1 << viewer->speed);
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct viewer *viewer = (struct viewer *)screen;
    bool was_waiting = latest_step(viewer) < viewer->wanted_step;
    bool is_frame = now >= viewer->frame_due && (viewer->running || was_waiting);
    if (is_frame && viewer->running && latest_step(viewer) >= 0)
        run_clock(viewer);
    if (is_frame)
        viewer->frame_due = now + frame_seconds;
    bool has_caught_up = catch_up(viewer);
    screen->app->dirty |= is_frame || (was_waiting && has_caught_up && !viewer->running);
    if (!has_caught_up)
        return WAKEUP_NOW;
    return WAKEUP_AT(viewer->running ? viewer->frame_due : INFINITY);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    static const struct action_entry common[] = {
        {ACTION_PAUSE, "run", "Run or pause"},
        {ACTION_UNDO, "step", "A step back, a step on"},
        {ACTION_REDO, NULL, NULL},
        {ACTION_ESTIMATE, "estimate", "Search again with the next estimate"},
        {ACTION_NEXT, "next", "Choose A*, breadth-first or greedy"},
        {ACTION_PREVIOUS, NULL, "The one before"},
        {ACTION_ENLARGE, "1/all", "Enlarge that one, or show all three"},
        {ACTION_UP, "cursor", "Move the cursor (or click)"},
        {ACTION_DOWN, NULL, NULL},
        {ACTION_LEFT, NULL, NULL},
        {ACTION_RIGHT, NULL, NULL},
        {ACTION_CENTRE, NULL, "Let the cursor follow the search"},
        {ACTION_FASTER, "speed", "Faster, slower"},
        {ACTION_SLOWER, NULL, NULL},
        {ACTION_CONFIRM, NULL, "A step on"},
        {ACTION_SEEK_BACK, NULL, "Many steps back, on"},
        {ACTION_SEEK_ON, NULL, NULL},
        {ACTION_FIRST, NULL, "To the start, the end"},
        {ACTION_LAST, NULL, NULL},
        {ACTION_RESTART, NULL, "Start again"},
        {ACTION_PICTURE, "picture", "Save the screen as an SVG picture"},
        {ACTION_NONE, NULL, NULL},
    };
    action_list_add(actions, common);
    if (!viewer_shows_tree((const struct viewer *)screen))
        action_list_add(actions, (const struct action_entry[]){{ACTION_MAP, "map", "See the whole map, or close up"},
                                                               CAMERA_ACTIONS,
                                                               {ACTION_NONE, NULL, NULL}});
}

static void pause_at(struct viewer *viewer, int step)
{
    viewer->running = false;
    viewer->wanted_step = int_max(0, step);
}

/* Returns false if the action has nothing to do with the clock. */
static bool set_clock(struct viewer *viewer, enum action action)
{
    int leap = int_max(SEEK_STEPS, viewer->step / SEEK_STEPS);
    /* Steps that are asked for in quick succession add up, even if the searches have not yet taken them. */
    int from = viewer->running || viewer->wanted_step == THE_END ? viewer->step : viewer->wanted_step;
    bool is_at_end = !hindmost(viewer) && viewer->step == latest_step(viewer);
    bool is_moving = viewer->running || viewer->wanted_step > viewer->step;
    if (action == ACTION_PAUSE) {
        pause_at(viewer, is_at_end ? 0 : viewer->step);
        viewer->running = !is_moving;
    } else if (action == ACTION_CONFIRM || action == ACTION_REDO || action == ACTION_UNDO) {
        pause_at(viewer, from + (action == ACTION_UNDO ? -1 : 1));
    } else if (action == ACTION_SEEK_ON || action == ACTION_SEEK_BACK) {
        pause_at(viewer, from + (action == ACTION_SEEK_ON ? leap : -leap));
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        pause_at(viewer, action == ACTION_LAST ? THE_END : 0);
    } else if (action == ACTION_RESTART) {
        viewer->wanted_step = 0;
    } else if (action == ACTION_FASTER || action == ACTION_SLOWER) {
        viewer->speed = int_clamp(viewer->speed + (action == ACTION_FASTER ? 1 : -1), 0, FASTEST);
        viewer->speed_is_chosen = true;
    } else {
        return false;
    }
    viewer->step = int_clamp(viewer->wanted_step, 0, latest_step(viewer));
    return true;
}

static void choose_estimate(struct viewer *viewer, int estimate)
{
    if (viewer->estimates.count == 1) {
        app_notify(viewer->screen.app, "This level has only one estimate.");
        return;
    }
    viewer->estimate = estimate % viewer->estimates.count;
    viewer->running = true;
    begin_searches(viewer);
}

/* A node belongs to one lane, so in a tree the cursor cannot stay where it was. */
static void choose_lane(struct viewer *viewer, int lane)
{
    viewer->chosen = (enum search_method)int_wrap(lane, SEARCH_METHODS);
    viewer->cursor_is_free &= !viewer_shows_tree(viewer);
}

static void click(struct viewer *viewer, struct vec at)
{
    for (int i = 0; i < viewer->estimates.count; i++)
        if (rect_contains(viewer->results[i].tab, at))
            choose_estimate(viewer, i);
    for (int i = 0; i < SEARCH_METHODS; i++) {
        const struct lane *lane = &viewer->lanes[i];
        if (!rect_contains(lane->frame, at))
            continue;
        bool has_picture = !viewer->was_enlarged || i == (int)viewer->chosen;
        choose_lane(viewer, i);
        if (has_picture && viewer_shows_tree(viewer))
            search_tree_click(viewer, vec_sub(at, lane->picture_at));
        else if (has_picture)
            search_map_click(viewer, lane, vec_sub(at, lane->picture_at));
        return;
    }
}

static void move_cursor(struct viewer *viewer, struct vec step)
{
    if (viewer_shows_tree(viewer))
        search_tree_move(viewer, step);
    else
        search_map_move(viewer, step);
}

static void act(struct screen *screen, struct input input)
{
    struct viewer *viewer = (struct viewer *)screen;
    if (set_clock(viewer, input.action))
        return;
    if (!vec_is_zero(action_direction(input.action)))
        move_cursor(viewer, action_direction(input.action));
    else if (input.action == ACTION_CLICK)
        click(viewer, input.at);
    else if (input.action == ACTION_CENTRE)
        viewer->cursor_is_free = false;
    else if (input.action == ACTION_ESTIMATE)
        choose_estimate(viewer, viewer->estimate + 1);
    else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS)
        choose_lane(viewer, (int)viewer->chosen + (input.action == ACTION_NEXT ? 1 : -1));
    else if (input.action == ACTION_ENLARGE)
        viewer->enlarge = viewer->was_enlarged ? CHOICE_NO : CHOICE_YES;
    else if (input.action == ACTION_MAP)
        viewer->whole_map = viewer->was_whole_map ? CHOICE_NO : CHOICE_YES;
    else if (input.action == ACTION_BACK)
        app_pop(screen->app);
    if (input.action == ACTION_ZOOM_IN && viewer->was_whole_map)
        viewer->whole_map = CHOICE_NO;
    for (int i = 0; i < SEARCH_METHODS && !viewer->was_whole_map; i++)
        camera_act(&viewer->lanes[i].camera, input.action);
}

static void close_viewer(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;
    for (int i = 0; i < SEARCH_METHODS; i++) {
        watched_search_free(&viewer->lanes[i].search);
        array_free(&viewer->lanes[i].boxes);
    }
    array_free(&viewer->estimates);
    free(viewer->results);
    free(viewer->grid.tiles);
    free(viewer->shrunk_grid.tiles);
    game_free(viewer->game);
}

static const struct screen_ops ops = {
    .list_actions = list_actions, .draw = viewer_draw, .act = act, .tick = tick, .close = close_viewer};

struct screen *search_viewer_new(struct game *game)
{
    struct viewer *viewer = mem_zeroed(1, sizeof *viewer);
    if (game_is_over(game))
        game_seek(game, 0);
    *viewer = (struct viewer){
        .screen = {.ops = &ops,
                   .legend = "g is the moves made, h an estimate of those to come, and f their sum. At each step a "
                             "search takes the state at the head of its open list (a, then b, c), closes it (-), and "
                             "opens (+) the states one move on. Green is the path to the state just taken. An "
                             "admissible h is never too high, and then A* is sure to find par."},
        .game = game,
        .size = game->mode->rules->size(game->world),
        .par = game->turn || game->level->unproved ? 0 : game->level->par,
        .estimates = watched_search_estimates(game),
        .running = true};
    viewer->results = mem_zeroed((size_t)viewer->estimates.count, sizeof *viewer->results);
    if (!viewer_shows_tree(viewer))
        draft_tiles_read(game->mode, game->level, &viewer->grid, &(struct error){0});
    begin_searches(viewer);
    return &viewer->screen;
}
