/* Lays out the search viewer (viewer.h): heuristics on top, a lane (panel) for each search, and a commentary. */
#include "base/utf8.h"
#include "ui/search_viewer/viewer.h"
#include "ui/sizes.h"

enum { MIN_LANE_WIDTH = 26, COMMENTARY_ROWS = 2, COUNTS_ROWS = 1 };
enum { SUMMARY_ROWS = 2 };    /* of each search's name and counts, beside an enlarged lane */
enum { MIN_TREE_LEVELS = 3 }; /* If lanes side by side fit fewer levels of a tree, one lane is enlarged. */

static struct canvas rows_of(struct canvas canvas, int y, int height)
{
    return canvas_part(canvas, (struct rect){0, y, canvas.width, height});
}

/* Draws a tab for each estimate, and the description of the chosen one. Returns the first free row below. */
static int draw_estimates(struct viewer *viewer, struct canvas body)
{
    const struct estimate_info *chosen = viewer->estimates.items[viewer->estimate_index];
    const char *admissibility = chosen->is_admissible ? "admissible: never too high" : "inadmissible: can be too high";
    int x = canvas_text(body, 1, 0, pen(ROLE_DIM), "estimate h ");
    for (int i = 0; i < viewer->estimates.count; i++) {
        int end_x = canvas_printf(body, x, 0, i == viewer->estimate_index ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT),
                                  " %s ", viewer->estimates.items[i]->name);
        viewer->results[i].tab_area = (struct rect){x, 0, end_x - x, 1};
        x = end_x;
    }
    if (x + 2 + utf8_width(admissibility) > body.width)
        admissibility = chosen->is_admissible ? "admissible" : "inadmissible";
    canvas_text(body, x + 2, 0, pen_bold(chosen->is_admissible ? ROLE_GOOD : ROLE_DANGER), admissibility);
    return canvas_paragraph(canvas_part(body, (struct rect){1, 0, body.width - 2, body.height}), 1, pen(ROLE_DIM),
                            chosen->blurb);
}

static void update_head_nodes(const struct viewer *viewer, struct lane *lane, int max_nodes)
{
    max_nodes = int_clamp(max_nodes, 0, MAX_HEAD_NODES);
    lane->open_count = trace_open_list(&lane->search.trace, viewer->step, lane->head_nodes, max_nodes);
    lane->head_count = int_min(lane->open_count, max_nodes);
}

static void draw_counts(const struct viewer *viewer, const struct lane *lane, struct canvas line)
{
    char *open_text = text_format("%d open", lane->open_count);
    int x = canvas_printf(line, 0, 0, pen_bold(ROLE_TEXT), "%d expanded",
                          watched_search_expanded(&lane->search, viewer->step));
    if (x + utf8_width(open_text) < line.width)
        canvas_text_right(line, 0, pen(ROLE_DIM), open_text);
    free(open_text);
}

/* Draws how a search ended or, for a search that restarts, which attempt it is on. */
static void draw_result(const struct viewer *viewer, const struct lane *lane, struct canvas canvas, int x, int y)
{
    struct text text = {0};
    enum role role = commentary_describe_result(viewer, &lane->search, &text);
    if (text.length)
        canvas_printf(canvas, x, y, pen_bold(role), " %s ", text_string(&text));
    text_free(&text);
}

static struct style name_style(const struct viewer *viewer, enum search_method method)
{
    return method == viewer->chosen_lane ? pen_badge(ROLE_SELECTION) : pen_bold(ROLE_TEXT);
}

/* Draws a lane's frame and picture. Returns the canvas of `rows_below` rows left below the picture. */
static struct canvas draw_framed_picture(struct viewer *viewer, struct lane *lane, struct canvas body, int rows_below)
{
    const struct method_texts *texts = &method_texts[lane->search.method];
    struct canvas frame = canvas_part(body, lane->area);
    canvas_frame(frame, "");
    int x = canvas_printf(frame, 1, 0, name_style(viewer, lane->search.method), " %s ", texts->name);
    if (x + utf8_width(" least f ") < frame.width)
        canvas_printf(frame, x, 0, pen(ROLE_DIM), " least %s ", texts->sort_key);
    draw_result(viewer, lane, frame, 1, frame.height - 1);
    struct canvas inside = canvas_part(frame, (struct rect){1, 1, frame.width - 2, frame.height - FRAME_ROWS});
    struct canvas picture = rows_of(inside, 0, inside.height - rows_below);
    lane->picture_origin = vec(lane->area.x + 1, lane->area.y + 1);
    if (viewer_shows_tree(viewer))
        search_tree_draw(viewer, lane, picture);
    else
        search_map_draw(viewer, lane, picture);
    return rows_of(inside, picture.height, rows_below);
}

/* The rows under a picture, in a lane of this height: the counts, and the table of the first open nodes. */
static int rows_under_picture(int height)
{
    int node_rows = int_clamp(height / 6, 2, MAX_HEAD_NODES);
    return COUNTS_ROWS + TABLE_HEADER_ROWS + node_rows;
}

static void draw_side_by_side(struct viewer *viewer, struct canvas body, struct rect area)
{
    int width = area.width / SEARCH_METHODS, rows_below = rows_under_picture(area.height);
    int left = area.x + (area.width - SEARCH_METHODS * width) / 2;
    for (int i = 0; i < SEARCH_METHODS; i++) {
        struct lane *lane = &viewer->lanes[i];
        lane->area = (struct rect){left + i * width, area.y, width, area.height};
        update_head_nodes(viewer, lane, rows_below - COUNTS_ROWS - TABLE_HEADER_ROWS);
        struct canvas below = draw_framed_picture(viewer, lane, body, rows_below);
        draw_counts(viewer, lane, below);
        search_table_draw(viewer, lane, rows_of(below, COUNTS_ROWS, rows_below - COUNTS_ROWS));
    }
}

/* Draws the chosen lane large. All three searches keep their counts in a side panel, for comparison. */
static void draw_enlarged(struct viewer *viewer, struct canvas body, struct rect area)
{
    struct rect side = {area.width - MIN_LANE_WIDTH, area.y, MIN_LANE_WIDTH - 1, area.height};
    struct canvas panel = canvas_part(body, side);
    struct canvas table = rows_of(panel, SEARCH_METHODS * SUMMARY_ROWS + 1, panel.height);
    for (int i = 0; i < SEARCH_METHODS; i++) {
        struct lane *lane = &viewer->lanes[i];
        int y = i * SUMMARY_ROWS;
        update_head_nodes(viewer, lane, table.height - TABLE_HEADER_ROWS);
        lane->area = (struct rect){side.x, side.y + y, side.width, SUMMARY_ROWS};
        int x = canvas_text(panel, 0, y, name_style(viewer, lane->search.method), method_texts[i].short_name);
        draw_result(viewer, lane, panel, x, y);
        draw_counts(viewer, lane, canvas_part(panel, (struct rect){1, y + 1, panel.width, 1}));
    }
    struct lane *chosen = &viewer->lanes[viewer->chosen_lane];
    chosen->area = (struct rect){1, area.y, side.x - 2, area.height};
    draw_framed_picture(viewer, chosen, body, 0);
    search_table_draw(viewer, chosen, table);
}

static bool should_enlarge(const struct viewer *viewer, struct rect area)
{
    if (viewer->enlarge_choice != CHOICE_AUTO)
        return viewer->enlarge_choice == CHOICE_YES;
    int picture_rows = area.height - FRAME_ROWS - rows_under_picture(area.height);
    return area.width < SEARCH_METHODS * MIN_LANE_WIDTH ||
           (viewer_shows_tree(viewer) && search_tree_levels(viewer, picture_rows) < MIN_TREE_LEVELS);
}

static void draw_bar(const struct viewer *viewer, struct canvas bar)
{
    struct text status = {0};
    text_printf(&status, "step %d · ", viewer->step);
    if (viewer->is_running)
        text_printf(&status, "%d a frame", 1 << viewer->speed_exponent);
    else
        text_add(&status, viewer->wanted_step > viewer->step ? "searching" : "paused");
    canvas_text_within(bar, 0, 0, bar.width - utf8_width(text_string(&status)) - 1, pen_bold(ROLE_TEXT),
                       viewer->game->level->title);
    canvas_text_right(bar, 0, pen(ROLE_DIM), text_string(&status));
    text_free(&status);
}

void viewer_draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct viewer *viewer = (struct viewer *)screen;
    int top = draw_estimates(viewer, body);
    bool is_narrow = body.width < SEARCH_METHODS * MIN_LANE_WIDTH;
    int commentary_rows = COMMENTARY_ROWS + (is_narrow ? 1 : 0);
    struct rect area = {0, top, body.width, body.height - top - commentary_rows};
    viewer->was_enlarged = should_enlarge(viewer, area);
    if (viewer->was_enlarged)
        draw_enlarged(viewer, body, area);
    else
        draw_side_by_side(viewer, body, area);
    struct text text = {0};
    commentary_describe(viewer, &text);
    canvas_paragraph(canvas_part(body, (struct rect){1, top + area.height, body.width - 2, commentary_rows}), 0,
                     pen(ROLE_TEXT), text_string(&text));
    text_free(&text);
    draw_bar(viewer, bar);
}
