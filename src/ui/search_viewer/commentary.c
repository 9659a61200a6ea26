/* The search viewer's commentary: the sentences that explain each step and compare the results. Every claim about a
 * search is computed from that search's trace. */
#include "ui/search_viewer/viewer.h"

const struct method_texts method_texts[SEARCH_METHODS] = {
    [SEARCH_ASTAR] = {.name = "A*",
                      .short_name = "A*",
                      .sort_key = "f",
                      .explanation = "A* takes the open state of least f = g + h: the moves made, plus the estimate of "
                                     "those to come."},
    [SEARCH_BREADTH_FIRST] = {.name = "Breadth-first",
                              .short_name = "BFS",
                              .sort_key = "g",
                              .explanation =
                                  "Breadth-first search takes the open state of least g and ignores h, so it "
                                  "spreads evenly in every direction."},
    [SEARCH_GREEDY] = {.name = "Greedy",
                       .short_name = "Greedy",
                       .sort_key = "h",
                       .explanation = "Greedy search takes the open state of least h, which looks nearest to the goal, "
                                      "however many moves it took to get there."},
};

enum role commentary_describe_result(const struct viewer *viewer, const struct watched_search *search,
                                     struct text *text)
{
    if (!watched_search_is_over(search, viewer->step)) {
        int attempt_index = trace_attempt_at(&search->trace, viewer->step);
        if (attempt_index) /* the solver has started again; see describe_step */
            text_printf(text, "attempt %d", attempt_index + 1);
        return ROLE_DIM;
    }
    if (search->ending != SEARCH_FOUND) {
        text_add(text, search->ending == SEARCH_NO_WAY ? "no way" : "too large");
        return ROLE_DANGER;
    }
    text_printf(text, "%d move%s", search->moves, text_plural(search->moves));
    if (!viewer->par || search->moves < viewer->par)
        return ROLE_TEXT;
    if (search->moves == viewer->par) {
        text_add(text, ": par");
        return ROLE_GOOD;
    }
    text_printf(text, ": par +%d", search->moves - viewer->par);
    return ROLE_DANGER;
}

static void describe_solution(const struct viewer *viewer, const struct watched_search *search, struct text *text)
{
    if (viewer->par && search->moves > viewer->par)
        text_printf(text, "missed par by %d", search->moves - viewer->par);
    else if (search->moves == viewer->par)
        text_add(text, watched_search_is_exact(search) ? "proved par" : "made par, unproved");
    else
        text_printf(text, "took %d move%s", search->moves, text_plural(search->moves));
}

static const char *comparison_phrase(int count, int other)
{
    if (count == other)
        return "as many as";
    return count < other ? "fewer than" : "more than";
}

/* Compares A* with its own result on the default estimate, if another estimate is in use and that result is known.
 * Otherwise compares A* with greedy search, if that has found a solution. */
static void describe_comparison(const struct viewer *viewer, struct text *text)
{
    const struct watched_search *astar = &viewer->lanes[SEARCH_ASTAR].search,
                                *greedy = &viewer->lanes[SEARCH_GREEDY].search;
    const struct estimate_result *default_result = &viewer->results[DEFAULT_ESTIMATE_INDEX];
    int astar_expanded = watched_search_expanded(astar, viewer->step),
        greedy_expanded = watched_search_expanded(greedy, viewer->step);
    if (viewer->game->turn) /* "par" is then the fewest moves that remain, not the level's par */
        text_add(text, "From here, ");
    text_printf(text, "A* expanded %d state%s and ", astar_expanded, text_plural(astar_expanded));
    describe_solution(viewer, astar, text);
    if (viewer->par && astar->moves > viewer->par && !astar->estimate->is_admissible)
        text_add(text, ": h was too high on the best path");
    if (viewer->estimate_index != DEFAULT_ESTIMATE_INDEX && default_result->move_count) {
        text_printf(text, ". With %s it expanded %d", viewer->estimates.items[DEFAULT_ESTIMATE_INDEX]->name,
                    default_result->expanded_count);
    } else if (watched_search_is_over(greedy, viewer->step) && greedy->ending == SEARCH_FOUND) {
        text_printf(text, ". Greedy search expanded %d, %s A*, and ", greedy_expanded,
                    comparison_phrase(greedy_expanded, astar_expanded));
        describe_solution(viewer, greedy, text);
    }
    text_add(text, ".");
}

static void describe_step(const struct viewer *viewer, const struct lane *lane, struct text *text)
{
    const struct trace *trace = &lane->search.trace;
    const struct method_texts *texts = &method_texts[lane->search.method];
    int current_node = trace_current(trace, viewer->step);
    const struct trace_node *node = lane_node(lane, current_node);
    struct trace_range children = trace_children(trace, current_node, viewer->step);
    int child_count = children.end - children.first;
    /* A solver may search with a rule relaxed, and start again if the path that it finds breaks that rule. */
    if (trace_attempt_at(trace, viewer->step) > trace_attempt_at(trace, viewer->step - 1))
        text_add(text, "The last attempt found no legal path, so a new one begins. ");
    text_printf(text, "%s took ", texts->name);
    if (viewer_shows_tree(viewer))
        text_add(text, "the board");
    else
        text_printf(text, "%d,%d", node->x + 1, node->y + 1);
    text_printf(text, " with the least %s (g %d + h %d = f %d)", texts->sort_key, node->g, node->h, node->g + node->h);
    if (child_count)
        text_printf(text, " and opened %d state%s.", child_count, text_plural(child_count));
    else
        text_add(text, ", which led nowhere new.");
}

void commentary_describe(const struct viewer *viewer, struct text *text)
{
    const struct lane *lane = &viewer->lanes[viewer->chosen_lane];
    const struct watched_search *search = &lane->search, *astar = &viewer->lanes[SEARCH_ASTAR].search;
    const struct method_texts *texts = &method_texts[viewer->chosen_lane];
    bool is_over = watched_search_is_over(search, viewer->step);
    if (!is_over && !search->trace.steps.count)
        text_add(text, "Working out the estimate…");
    else if (!is_over && (viewer->is_running || !viewer->step))
        text_add(text, texts->explanation);
    else if (!is_over)
        describe_step(viewer, lane, text);
    else if (search->ending == SEARCH_NO_WAY)
        text_add(text, "There is no way to the goal from here.");
    else if (search->ending == SEARCH_TOO_LARGE && !search->trace.nodes.count)
        text_add(text, "The states of this level are too large to show. 'paperchase solve' can search it.");
    else if (search->ending == SEARCH_TOO_LARGE)
        text_printf(text, "%s has stopped, with more states than can be shown. %s", texts->name,
                    viewer->estimates.count > 1 ? "Another estimate may need fewer."
                                                : "'paperchase solve' goes further.");
    else if (watched_search_is_over(astar, viewer->step) && astar->ending == SEARCH_FOUND)
        describe_comparison(viewer, text);
    else
        text_printf(text, "%s has found a run of %d move%s, and A* has not.", texts->name, search->moves,
                    text_plural(search->moves));
}
