/* The search viewer's state, and the functions that its files share. It shows three searches of one level, each in a
 * *lane*, on one clock: at step n, each has taken n states from its open list, or has ended. */
#ifndef UI_SEARCH_VIEWER_VIEWER_H
#define UI_SEARCH_VIEWER_VIEWER_H

#include "draw/view.h"
#include "engine/watched_search.h"
#include "ui/app.h"

enum { MAX_HEAD = 12 };

/* The colours of the states. */
enum { OPEN_TINT = ROLE_WARNING_TINT, CLOSED_TINT = ROLE_WAKE_TINT, PATH_TINT = ROLE_GOOD_TINT };

/* A board of the tree, as it was last drawn. */
struct tree_box {
    int node;
    int parent; /* an index among the boxes, or TRACE_NONE */
    int level;
    int hidden; /* the children that there was no room for */
    struct rect area;
};

typedef ARRAY(struct tree_box) tree_boxes;

struct lane {
    struct watched_search search;
    struct camera camera;

    /* Drawing notes what it found at the step shown, and where it put things. */
    int open_count, head[MAX_HEAD], head_count;
    int inspected;     /* the node under the cursor, or TRACE_NONE */
    struct rect frame; /* on the screen */
    struct vec picture_at;
    struct rect overview; /* in the picture, with its size in pixels; empty if that was a close-up */
    tree_boxes boxes;
};

/* What A* did with one estimate. */
struct estimate_result {
    int expanded, moves; /* both 0 until it has found a run */
    struct rect tab;
};

enum choice { CHOICE_AUTO, CHOICE_NO, CHOICE_YES };

struct viewer {
    struct screen screen;
    struct game *game;
    struct vec size;         /* of the map, or of a board */
    struct grid grid;        /* the map in the tiles of the mode's palette; empty if states are not places */
    struct grid shrunk_grid; /* the same with a tile for each pixel of the whole map, as last drawn */
    int par;                 /* from the position shown, or 0 while that is not known */

    estimate_list estimates;
    struct estimate_result *results; /* for each of them */
    int estimate;

    struct lane lanes[SEARCH_METHODS];
    enum search_method chosen;

    int step, wanted_step; /* the clock shows `step`, and waits for the searches if it should be later */
    bool running;
    int speed; /* 2^speed steps a frame */
    bool speed_is_chosen;
    double frame_due;

    bool cursor_is_free; /* otherwise it follows the chosen search */
    struct vec cursor;   /* on a map, in every lane */
    int cursor_node;     /* in a tree, in the chosen lane */

    enum choice enlarge, whole_map; /* until the player chooses, the window's size does */
    bool was_enlarged, was_whole_map;
};

/* How the viewer speaks of each method. */
struct method_words {
    const char *name, *short_name;
    const char *order; /* what it takes the least of */
    const char *idea;
};

extern const struct method_words method_words[SEARCH_METHODS];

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

/* The letter that marks a place at the head of the open list. */
static inline uint32_t head_letter(int place)
{
    return (uint32_t)('a' + place);
}

void viewer_draw(struct screen *screen, struct canvas bar, struct canvas body);

/* Each draws a lane's picture, and sets `inspected`. */
void search_map_draw(struct viewer *viewer, struct lane *lane, struct canvas canvas);
void search_tree_draw(const struct viewer *viewer, struct lane *lane, struct canvas canvas);

/* The picture that search_map_draw makes of a map that does not fit. */
void whole_map_draw(struct viewer *viewer, struct lane *lane, struct canvas canvas);

/* Each moves the cursor, by a step or to a click at a character of the lane's picture. */
void search_map_move(struct viewer *viewer, struct vec step);
void search_map_click(struct viewer *viewer, const struct lane *lane, struct vec at);
void search_tree_move(struct viewer *viewer, struct vec step);
void search_tree_click(struct viewer *viewer, struct vec at);

/* How many levels of the tree fit in so many rows. */
int search_tree_levels(const struct viewer *viewer, int rows);

/* Draws g, h and f for the state under the cursor and for the head of the open list, under a row of headings. */
enum { TABLE_ROWS_ABOVE_HEAD = 2 };
void search_table_draw(const struct viewer *viewer, const struct lane *lane, struct canvas canvas);

/* Appends how a search ended, such as "12 moves: par +2", and returns the colour to say it in. */
enum role commentary_result(const struct viewer *viewer, const struct watched_search *search, struct text *text);

/* Appends a sentence or two on what is happening, or on how the searches compare. */
void commentary_write(const struct viewer *viewer, struct text *text);

#endif
