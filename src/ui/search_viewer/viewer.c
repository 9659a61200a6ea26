/* The search viewer's screen: its keys, and its clock, which counts the steps of the searches (see viewer.h). */
#include "ui/search_viewer/viewer.h"

#include <math.h>

#include "base/clock.h"
#include "ui/screens/screens.h"
#include "workshop/draft_tiles.h"

enum {
    MAX_SPEED_EXPONENT = 14,
    MIN_SEEK_STEPS = 10,
    SEEK_DIVISOR = 10,            /* a seek moves by step / SEEK_DIVISOR, but at least MIN_SEEK_STEPS */
    FRAMES_PER_DOUBLING = 32,     /* the automatic speed doubles after about this many frames */
    STEP_PAST_END = INT32_MAX / 2 /* a step that no search reaches */
};

static const double frame_seconds = 0.08, search_slice_seconds = 0.012;

static void begin_searches(struct viewer *viewer)
{
    for (int i = 0; i < SEARCH_METHODS; i++) {
        watched_search_free(&viewer->lanes[i].search);
        viewer->lanes[i].search = (struct watched_search){.game = viewer->game,
                                                          .method = (enum search_method)i,
                                                          .estimate = viewer->estimates.items[viewer->estimate_index]};
        viewer->lanes[i].boxes.count = 0;
    }
    viewer->step = viewer->wanted_step = 0;
    if (viewer_shows_tree(viewer))
        viewer->cursor_is_free = false;
}

/* The search that the clock is waiting for, or NULL if all have ended. */
static struct watched_search *search_furthest_behind(struct viewer *viewer)
{
    struct watched_search *found = NULL;
    for (int i = 0; i < SEARCH_METHODS; i++) {
        struct watched_search *search = &viewer->lanes[i].search;
        if (search->ending == SEARCH_GOES_ON && (!found || search->trace.steps.count < found->trace.steps.count))
            found = search;
    }
    return found;
}

/* Returns the latest step that can be shown, or -1 if a search has yet to take a step. The searches stay one step
 * ahead, because a step and the head of its open list are known to be complete only once the next step has begun. */
static int latest_step(struct viewer *viewer)
{
    if (search_furthest_behind(viewer))
        return search_furthest_behind(viewer)->trace.steps.count - 1;
    int most_steps = 0;
    for (int i = 0; i < SEARCH_METHODS; i++)
        most_steps = int_max(most_steps, viewer->lanes[i].search.trace.steps.count);
    return most_steps;
}

static void record_result(struct viewer *viewer, const struct watched_search *search)
{
    if (watched_search_is_exact(search))
        viewer->par = search->moves;
    if (search->method == SEARCH_ASTAR) {
        viewer->results[viewer->estimate_index].expanded_count = watched_search_expanded(search, STEP_PAST_END);
        viewer->results[viewer->estimate_index].move_count = search->moves;
    }
}

/* Advances the searches toward `wanted_step`, for one time slice so that keys are not kept waiting. Returns true once
 * that step is reached, or all the searches have ended. Updates `step`, and stops the clock at the last step. */
static bool catch_up(struct viewer *viewer)
{
    double deadline = clock_seconds() + search_slice_seconds;
    while (search_furthest_behind(viewer) && latest_step(viewer) < viewer->wanted_step && clock_seconds() < deadline) {
        struct watched_search *search = search_furthest_behind(viewer);
        watched_search_advance(search);
        if (search->ending == SEARCH_FOUND)
            record_result(viewer, search);
    }
    viewer->step = int_clamp(viewer->wanted_step, 0, latest_step(viewer));
    if (!search_furthest_behind(viewer) && viewer->step == latest_step(viewer)) {
        viewer->wanted_step = viewer->step;
        viewer->is_running = false;
    }
    return latest_step(viewer) >= viewer->wanted_step;
}

/* Until the player chooses a speed, the clock starts slowly enough to follow and then gathers pace. */
static void advance_clock(struct viewer *viewer)
{
    if (!viewer->speed_is_chosen)
        viewer->speed_exponent = int_min(MAX_SPEED_EXPONENT, (int)log2(1 + (double)viewer->step / FRAMES_PER_DOUBLING));
    viewer->wanted_step = viewer->step + (1 << viewer->speed_exponent);
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct viewer *viewer = (struct viewer *)screen;
    bool were_searches_behind = latest_step(viewer) < viewer->wanted_step;
    bool is_frame_due = now >= viewer->next_frame_time && (viewer->is_running || were_searches_behind);
    if (is_frame_due && viewer->is_running && latest_step(viewer) >= 0)
        advance_clock(viewer);
    if (is_frame_due)
        viewer->next_frame_time = now + frame_seconds;
    bool has_caught_up = catch_up(viewer);
    screen->app->needs_redraw |= is_frame_due || (were_searches_behind && has_caught_up && !viewer->is_running);
    if (!has_caught_up)
        return WAKEUP_NOW;
    return WAKEUP_AT(viewer->is_running ? viewer->next_frame_time : INFINITY);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    static const struct action_entry common_actions[] = {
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
        PICTURE_ACTION("picture"),
        {ACTION_NONE, NULL, NULL},
    };
    action_list_add(actions, common_actions);
    if (!viewer_shows_tree((const struct viewer *)screen))
        action_list_add(actions, (const struct action_entry[]){{ACTION_MAP, "map", "See the whole map, or close up"},
                                                               CAMERA_ACTIONS,
                                                               {ACTION_NONE, NULL, NULL}});
}

static void pause_at(struct viewer *viewer, int step)
{
    viewer->is_running = false;
    viewer->wanted_step = int_max(0, step);
}

/* Returns false if the action has nothing to do with the clock. */
static bool handle_clock_action(struct viewer *viewer, enum action action)
{
    int seek_steps = int_max(MIN_SEEK_STEPS, viewer->step / SEEK_DIVISOR);
    /* Steps that are asked for in quick succession add up, even if the searches have not yet taken them. */
    int from_step = viewer->is_running || viewer->wanted_step == STEP_PAST_END ? viewer->step : viewer->wanted_step;
    bool is_at_end = !search_furthest_behind(viewer) && viewer->step == latest_step(viewer);
    bool is_advancing = viewer->is_running || viewer->wanted_step > viewer->step;
    if (action == ACTION_PAUSE) { /* This toggles running, and at the end rewinds first. */
        pause_at(viewer, is_at_end ? 0 : viewer->step);
        viewer->is_running = !is_advancing;
    } else if (action == ACTION_CONFIRM || action == ACTION_REDO || action == ACTION_UNDO) {
        pause_at(viewer, from_step + (action == ACTION_UNDO ? -1 : 1));
    } else if (action == ACTION_SEEK_ON || action == ACTION_SEEK_BACK) {
        pause_at(viewer, from_step + (action == ACTION_SEEK_ON ? seek_steps : -seek_steps));
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        pause_at(viewer, action == ACTION_LAST ? STEP_PAST_END : 0);
    } else if (action == ACTION_RESTART) {
        viewer->wanted_step = 0;
    } else if (action == ACTION_FASTER || action == ACTION_SLOWER) {
        viewer->speed_exponent =
            int_clamp(viewer->speed_exponent + (action == ACTION_FASTER ? 1 : -1), 0, MAX_SPEED_EXPONENT);
        viewer->speed_is_chosen = true;
    } else {
        return false;
    }
    viewer->step = int_clamp(viewer->wanted_step, 0, latest_step(viewer));
    return true;
}

static void choose_estimate(struct viewer *viewer, int estimate_index)
{
    if (viewer->estimates.count == 1) {
        app_notify(viewer->screen.app, "This level has only one estimate.");
        return;
    }
    viewer->estimate_index = estimate_index % viewer->estimates.count;
    viewer->is_running = true;
    begin_searches(viewer);
}

/* In a tree the cursor is on a node of the old lane, so it goes back to following the search. */
static void choose_lane(struct viewer *viewer, int lane_index)
{
    viewer->chosen_lane = (enum search_method)int_wrap(lane_index, SEARCH_METHODS);
    if (viewer_shows_tree(viewer))
        viewer->cursor_is_free = false;
}

static void handle_click(struct viewer *viewer, struct vec at)
{
    for (int i = 0; i < viewer->estimates.count; i++)
        if (rect_contains(viewer->results[i].tab_area, at))
            choose_estimate(viewer, i);
    for (int i = 0; i < SEARCH_METHODS; i++) {
        const struct lane *lane = &viewer->lanes[i];
        if (!rect_contains(lane->area, at))
            continue;
        bool has_picture = !viewer->was_enlarged || i == (int)viewer->chosen_lane;
        choose_lane(viewer, i);
        if (has_picture && viewer_shows_tree(viewer))
            search_tree_click(viewer, vec_sub(at, lane->picture_origin));
        else if (has_picture)
            search_map_click(viewer, lane, vec_sub(at, lane->picture_origin));
        return;
    }
}

static void move_cursor(struct viewer *viewer, struct vec direction)
{
    if (viewer_shows_tree(viewer))
        search_tree_move(viewer, direction);
    else
        search_map_move(viewer, direction);
}

static void act(struct screen *screen, struct input input)
{
    struct viewer *viewer = (struct viewer *)screen;
    if (handle_clock_action(viewer, input.action))
        return;
    if (!vec_is_zero(action_direction(input.action)))
        move_cursor(viewer, action_direction(input.action));
    else if (input.action == ACTION_CLICK)
        handle_click(viewer, input.at);
    else if (input.action == ACTION_CENTRE)
        viewer->cursor_is_free = false;
    else if (input.action == ACTION_ESTIMATE)
        choose_estimate(viewer, viewer->estimate_index + 1);
    else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS)
        choose_lane(viewer, (int)viewer->chosen_lane + (input.action == ACTION_NEXT ? 1 : -1));
    else if (input.action == ACTION_ENLARGE)
        viewer->enlarge_choice = viewer->was_enlarged ? CHOICE_NO : CHOICE_YES;
    else if (input.action == ACTION_MAP)
        viewer->whole_map_choice = viewer->shows_whole_map ? CHOICE_NO : CHOICE_YES;
    else if (input.action == ACTION_BACK)
        app_pop(screen->app);
    if (input.action == ACTION_ZOOM_IN && viewer->shows_whole_map)
        viewer->whole_map_choice = CHOICE_NO;
    for (int i = 0; i < SEARCH_METHODS && !viewer->shows_whole_map; i++)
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
    bool is_par_known = game->turn == 0 && !game->level->is_par_unproved; /* a level's par counts from its start */
    *viewer = (struct viewer){
        .screen = {.ops = &ops,
                   .legend = "g is the moves made, h an estimate of those to come, and f their sum. At each step a "
                             "search takes the state at the head of its open list (a, then b, c), closes it (-), and "
                             "opens (+) the states one move on. Green is the path to the state just taken. An "
                             "admissible h is never too high, and then A* is sure to find par."},
        .game = game,
        .map_size = game->mode->rules->size(game->world),
        .par = is_par_known ? game->level->par : 0,
        .estimates = watched_search_estimates(game),
        .is_running = true};
    viewer->results = mem_zeroed((size_t)viewer->estimates.count, sizeof *viewer->results);
    if (!viewer_shows_tree(viewer))
        draft_tiles_read(game->mode, game->level, &viewer->grid, &(struct error){0});
    begin_searches(viewer);
    return &viewer->screen;
}
