/* The search viewer's state, and the functions that its files share. The viewer shows three searches of one level (A*,
 * breadth-first and greedy), each in a panel called a *lane*. They share one clock: at step n, each search has taken n
 * states from its open list, or has ended. A *node* is an index into a search's trace, its record of the states seen.
 * An *estimate* is a heuristic, h. A lane's *picture* is its map or its tree. */
#ifndef UI_SEARCH_VIEWER_VIEWER_H
#define UI_SEARCH_VIEWER_VIEWER_H

#include "draw/view.h"
#include "engine/watched_search.h"
#include "ui/app.h"

enum { MAX_HEAD_NODES = 12 }; /* how many nodes from the head of an open list can be shown */

enum { OPEN_TINT = ROLE_WARNING_TINT, CLOSED_TINT = ROLE_WAKE_TINT, PATH_TINT = ROLE_GOOD_TINT };

/* One puzzle board in the search tree, as it was last drawn. */
struct tree_box {
    int node;
    int parent;          /* an index among the boxes, or TRACE_NONE */
    int depth;           /* 0 for the top row that is drawn */
    int hidden_children; /* the children that there was no room for */
    struct rect area;
};

typedef ARRAY(struct tree_box) tree_boxes;

struct lane {
    struct watched_search search;
    struct camera camera;

    /* The fields below are set by drawing, and describe the step that is shown. */
    int open_count;                             /* the length of the open list */
    int head_nodes[MAX_HEAD_NODES], head_count; /* its first nodes, in order */
    int inspected_node;                         /* the node under the cursor, or TRACE_NONE */
    struct rect area;                           /* of the whole lane, on the screen */
    struct vec picture_origin;                  /* the top left of the map or tree, on the screen */
    struct rect whole_map_area; /* where the whole map is in the picture, sized in pixels; empty in a close-up */
    tree_boxes boxes;
};

/* What A* did with one estimate. */
struct estimate_result {
    int expanded_count, move_count; /* both 0 until A* has found a solution */
    struct rect tab_area;           /* where the estimate's name is on the screen */
};

enum choice { CHOICE_AUTO, CHOICE_NO, CHOICE_YES };
enum { DEFAULT_ESTIMATE_INDEX = 0 };

struct viewer {
    struct screen screen;
    struct game *game;
    struct vec map_size;     /* in cells, of the map or the puzzle's board */
    struct grid grid;        /* the map in the tiles of the mode's palette; empty if states are not places */
    struct grid shrunk_grid; /* `grid` reduced to a tile for each pixel of the whole-map view, as last drawn */
    int par;                 /* the fewest moves from the position searched, or 0 while that is not known */

    estimate_list estimates;
    struct estimate_result *results; /* one for each estimate */
    int estimate_index;              /* of the estimate in use */

    struct lane lanes[SEARCH_METHODS];
    enum search_method chosen_lane; /* `lanes` is indexed by method */

    int step, wanted_step; /* `step` is shown; it lags behind `wanted_step` until the searches catch up */
    bool is_running;
    int speed_exponent;   /* the clock advances 2^speed_exponent steps a frame */
    bool speed_is_chosen; /* by the player; otherwise it rises by itself */
    double next_frame_time;

    bool cursor_is_free; /* the player has moved the cursor; otherwise it follows the chosen search */
    struct vec cursor;   /* on a map, in every lane */
    int cursor_node;     /* in a tree, in the chosen lane */

    enum choice enlarge_choice, whole_map_choice; /* with CHOICE_AUTO, the window's size decides */
    bool was_enlarged, shows_whole_map; /* the last frame had a picture in only the chosen lane; showed the whole map */
};

struct method_texts {
    const char *name, *short_name;
    const char *sort_key; /* "g", "h" or "f": the value by which the open list is sorted */
    const char *explanation;
};

extern const struct method_texts method_texts[SEARCH_METHODS];

/* Whether states are shown as a tree of boards, because they are not places on a map. */
static inline bool viewer_shows_tree(const struct viewer *viewer)
{
    return !viewer->game->mode->solver->locate;
}

static inline const struct trace_node *lane_node(const struct lane *lane, int node)
{
    return &lane->search.trace.nodes.items[node];
}

static inline struct vec lane_cell(const struct lane *lane, int node)
{
    return vec(lane_node(lane, node)->x, lane_node(lane, node)->y);
}

/* The letter that labels a node by its index in `head_nodes`. */
static inline uint32_t head_letter(int index)
{
    return (uint32_t)('a' + index);
}

void viewer_draw(struct screen *screen, struct canvas bar, struct canvas body);

/* Each function draws a lane's picture, and sets its `inspected_node`. */
void search_map_draw(struct viewer *viewer, struct lane *lane, struct canvas canvas);
void search_tree_draw(const struct viewer *viewer, struct lane *lane, struct canvas canvas);

/* The picture that search_map_draw makes of a map that does not fit. */
void whole_map_draw(struct viewer *viewer, struct lane *lane, struct canvas canvas);

/* Each function moves the cursor: in a direction, or to a click at a position within the lane's picture. */
void search_map_move(struct viewer *viewer, struct vec direction);
void search_map_click(struct viewer *viewer, const struct lane *lane, struct vec at);
void search_tree_move(struct viewer *viewer, struct vec direction);
void search_tree_click(struct viewer *viewer, struct vec at);

/* How many levels of the tree fit in so many rows. */
int search_tree_levels(const struct viewer *viewer, int rows);

/* Draws g, h and f for the state under the cursor and for the head of the open list, under a row of headings. */
enum { TABLE_HEADER_ROWS = 2 };
void search_table_draw(const struct viewer *viewer, const struct lane *lane, struct canvas canvas);

/* Appends how a search ended, such as "12 moves: par +2", and returns the colour for that text. */
enum role commentary_describe_result(const struct viewer *viewer, const struct watched_search *search,
                                     struct text *text);

/* Appends a sentence or two on what is happening, or on how the searches compare. */
void commentary_describe(const struct viewer *viewer, struct text *text);

#endif
