/* What the search viewer says. Every claim about a search is worked out from what that search did. */
#include "ui/search_viewer/viewer.h"

const struct method_words method_words[SEARCH_METHODS] = {
    [SEARCH_ASTAR] =
        {"A*", "A*", "f",
         "A* takes the open state of least f = g + h: the moves made, plus the estimate of those to come."},
    [SEARCH_BREADTH_FIRST] =
        {"Breadth-first", "BFS", "g",
         "Breadth-first search takes the open state of least g and ignores h, so it spreads evenly "
         "in every direction."},
    [SEARCH_GREEDY] = {"Greedy", "Greedy", "h",
                       "Greedy search takes the open state of least h, which looks nearest to the goal, however many "
                       "moves it took to get there."},
};

enum role commentary_result(const struct viewer *viewer, const struct watched_search *search, struct text *text)
{
    if (!watched_search_is_over(search, viewer->step)) {
        int attempt = trace_attempt_at(&search->trace, viewer->step);
        if (attempt)
            text_printf(text, "attempt %d", attempt + 1);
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

static void describe_run(const struct viewer *viewer, const struct watched_search *search, struct text *text)
{
    if (viewer->par && search->moves > viewer->par)
        text_printf(text, "missed par by %d", search->moves - viewer->par);
    else if (search->moves == viewer->par)
        text_add(text, watched_search_is_exact(search) ? "proved par" : "made par, unproved");
    else
        text_printf(text, "took %d moves", search->moves);
}

static const char *comparison(int count, int other)
{
    if (count == other)
        return "as many as";
    return count < other ? "fewer than" : "more than";
}

/* With the usual estimate, A* is compared with greedy search; with another, with A* on the usual one. */
static void conclude(const struct viewer *viewer, struct text *text)
{
    const struct watched_search *astar = &viewer->lanes[SEARCH_ASTAR].search,
                                *greedy = &viewer->lanes[SEARCH_GREEDY].search;
    const struct estimate_result *usual = &viewer->results[0];
    int expanded = watched_search_expanded(astar, viewer->step),
        by_greedy = watched_search_expanded(greedy, viewer->step);
    text_printf(text, "A* expanded %d state%s and ", expanded, text_plural(expanded));
    describe_run(viewer, astar, text);
    if (viewer->par && astar->moves > viewer->par && !astar->estimate->admissible)
        text_add(text, ": h was too high on the best path");
    if (viewer->estimate && usual->moves) {
        text_printf(text, ". With %s it expanded %d.", viewer->estimates.items[0]->name, usual->expanded);
    } else if (watched_search_is_over(greedy, viewer->step) && greedy->ending == SEARCH_FOUND) {
        text_printf(text, ". Greedy search expanded %d, %s A*, and ", by_greedy, comparison(by_greedy, expanded));
        describe_run(viewer, greedy, text);
        text_add(text, ".");
    } else {
        text_add(text, ".");
    }
}

static void describe_step(const struct viewer *viewer, const struct lane *lane, struct text *text)
{
    const struct trace *trace = &lane->search.trace;
    const struct method_words *words = &method_words[lane->search.method];
    int current = trace_current(trace, viewer->step);
    const struct trace_node *node = lane_node(lane, current);
    struct trace_range children = trace_children(trace, current, viewer->step);
    int count = children.end - children.first;
    if (trace_attempt_at(trace, viewer->step) > trace_attempt_at(trace, viewer->step - 1))
        text_add(text, "Its path broke a rule that it had left out; it starts again. ");
    text_printf(text, "%s took ", words->name);
    if (viewer_shows_tree(viewer))
        text_add(text, "the board");
    else
        text_printf(text, "%d,%d", node->x + 1, node->y + 1);
    text_printf(text, " with the least %s (g %d + h %d = f %d)", words->order, node->g, node->h, node->g + node->h);
    if (count)
        text_printf(text, " and opened %d state%s.", count, text_plural(count));
    else
        text_add(text, ", which led nowhere new.");
}

void commentary_write(const struct viewer *viewer, struct text *text)
{
    const struct lane *lane = &viewer->lanes[viewer->chosen];
    const struct watched_search *search = &lane->search, *astar = &viewer->lanes[SEARCH_ASTAR].search;
    const struct method_words *words = &method_words[viewer->chosen];
    bool is_over = watched_search_is_over(search, viewer->step);
    if (!is_over && !search->trace.steps.count)
        text_add(text, "Working out the estimate…");
    else if (!is_over && (viewer->running || !viewer->step))
        text_add(text, words->idea);
    else if (!is_over)
        describe_step(viewer, lane, text);
    else if (search->ending == SEARCH_NO_WAY)
        text_add(text, "There is no way to the goal from here.");
    else if (search->ending == SEARCH_TOO_LARGE && !search->trace.nodes.count)
        text_add(text, "The states of this level are too large to show. 'paperchase solve' can search it.");
    else if (search->ending == SEARCH_TOO_LARGE)
        text_printf(text, "%s has stopped, with more states than can be shown. %s", words->name,
                    viewer->estimates.count > 1 ? "Another estimate may need fewer."
                                                : "'paperchase solve' goes further.");
    else if (watched_search_is_over(astar, viewer->step) && astar->ending == SEARCH_FOUND)
        conclude(viewer, text);
    else
        text_printf(text, "%s has found a run of %d moves, and A* has not.", words->name, search->moves);
}
