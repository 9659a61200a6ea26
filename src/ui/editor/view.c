/* Draws the editor: the map with the best line on it, the tools and the palette, and what the check has found. */
#include <string.h>

#include "base/paint.h"
#include "base/utf8.h"
#include "draw/overview.h"
#include "ui/editor/editor.h"

enum { PANEL_WIDTH = 24, STATUS_ROWS = 2, MARGIN = 3, LARGEST_SCALE = 3, FOOTPRINT = 1 /* a tile that no level has */ };

/* Where several cells share a pixel of the overview, the highest of these shows. */
enum { RANK_WALL = 1, RANK_GROUND, RANK_FEATURE, RANK_CURSOR };

static const char *const tool_names[TOOLS] = {"brush", "line", "frame", "box", "fill"};

/* A tile whose two glyphs are the same, such as a wall, fills its cell. Any other stands in the middle. */
static void draw_tile(struct board board, struct vec at, const struct tile_kind *kind)
{
    const char plain[] = {kind->tile, (char)(kind->tile == GRID_OUTSIDE ? GRID_OUTSIDE : ' '), '\0'};
    const char *glyphs = kind->glyphs && !board.canvas.ascii ? kind->glyphs : plain;
    uint32_t left = utf8_next(&glyphs), right = utf8_next(&glyphs);
    struct style style = pen_on(kind->role, kind->background);
    if (kind->tile == GRID_OUTSIDE && board.canvas.tints && !board.canvas.ascii) {
        canvas_fill(board_cell(board, at), ' ', pen_on(kind->role, kind->role));
        return;
    }
    canvas_fill(board_cell(board, at), left == right ? left : ' ', style);
    board_put(board, at, 0, left, style);
    board_put(board, at, 1, right, style);
}

static void draw_badge(struct board board, struct vec at, char tile, uint32_t mark, enum role role)
{
    canvas_fill(board_cell(board, at), ' ', pen_badge(role));
    board_put(board, at, 0, (uint32_t)tile, pen_badge(role));
    board_put(board, at, 1, mark, pen_badge(role));
}

/* A line or box that is being laid is shown as it would be; the brush, by a tint. */
static void draw_tiles(const struct editor *editor, struct board board)
{
    const struct grid *grid = editor_grid(editor);
    struct grid marked = paint_copy(grid);
    struct rect view = board_visible(board, grid_size(grid));
    if (editor->tool != TOOL_FILL)
        tools_apply(editor, &marked, editor->anchored ? editor->anchor : editor->cursor, FOOTPRINT);
    for (int y = view.y; y < view.y + view.height; y++)
        for (int x = view.x; x < view.x + view.width; x++) {
            struct vec at = vec(x, y);
            bool covered = grid_at(&marked, at) == FOOTPRINT;
            int kind = covered && editor->anchored ? editor->kind : tools_kind_of(editor, grid_at(grid, at));
            draw_tile(board, at, &editor_palette(editor)[kind]);
            if (covered && !editor->anchored)
                board_tint(board, at, ROLE_GOOD_TINT);
        }
    free(marked.tiles);
}

/* Draws the best line and the warnings. A dot takes the second column of a special tile, so as not to hide it. */
static void draw_check_result(const struct editor *editor, struct board board)
{
    const struct level_check *check = &editor->result.check;
    for (int i = 1; i < check->line.count; i++) {
        bool on_ground = tools_kind_of(editor, grid_at(editor_grid(editor), check->line.items[i])) == KIND_GROUND;
        board_put(board, check->line.items[i], on_ground ? 0 : 1, U'●',
                  pen_bold(editor_is_checked(editor) ? ROLE_GOOD : ROLE_FAINT));
    }
    for (int i = 0; editor_is_checked(editor) && i < check->warnings.count; i++)
        if (grid_contains(editor_grid(editor), check->warnings.items[i].cell))
            board_put(board, check->warnings.items[i].cell, 1, '!', pen_badge(ROLE_WARNING));
}

static struct pixel overview_pixel(const struct editor *editor, char tile)
{
    int index = tools_kind_of(editor, tile);
    const struct tile_kind *kind = &editor_palette(editor)[index];
    if (index == KIND_GROUND)
        return (struct pixel){RANK_GROUND, ROLE_FAINT, (uint32_t)kind->tile};
    enum role role = kind->role == ROLE_INK ? kind->background : kind->role;
    return (struct pixel){index == KIND_WALL ? RANK_WALL : RANK_FEATURE, (uint8_t)role, (uint32_t)kind->tile};
}

static void draw_overview(struct editor *editor, struct canvas canvas)
{
    const struct grid *grid = editor_grid(editor);
    struct overview overview = overview_begin(canvas, grid_size(grid));
    for (int i = 0; i < grid_cells(grid); i++)
        overview_plot(&overview, grid_point(grid, i), overview_pixel(editor, grid->tiles[i]));
    for (int i = 0; i < editor->result.check.line.count; i++)
        overview_plot(&overview, editor->result.check.line.items[i], (struct pixel){RANK_FEATURE, ROLE_GOOD, '+'});
    overview_plot(&overview, editor->cursor, (struct pixel){RANK_CURSOR, ROLE_PRIZE, '@'});
    editor->scale = overview.scale;
    editor->map_area =
        (struct rect){(canvas.width - overview.canvas.width) / 2, (canvas.height - overview.canvas.height) / 2,
                      overview.canvas.width, overview.canvas.height};
    overview_end(&overview);
}

struct vec editor_point(const struct editor *editor, struct vec cell)
{
    if (!editor->zoomed_out)
        return board_point_at(editor->camera.board, cell);
    return vec_scale(vec(cell.x - editor->map_area.x, 2 * (cell.y - editor->map_area.y)), editor->scale);
}

/* The view scrolls to keep a margin round the cursor, except when the mouse is in use: then the map must hold still. */
static void draw_map(struct editor *editor, struct canvas canvas)
{
    struct vec cursor = editor->cursor;
    int margin = editor->by_mouse ? 0 : MARGIN;
    editor->map_area = (struct rect){0, 0, canvas.width, canvas.height};
    struct board board = camera_aim(&editor->camera, canvas, grid_size(editor_grid(editor)), LARGEST_SCALE,
                                    camera_around(cursor, margin), 1);
    draw_tiles(editor, board);
    draw_check_result(editor, board);
    if (editor->anchored)
        draw_badge(board, editor->anchor, '+', ' ', ROLE_SELECTION);
    draw_badge(board, cursor, grid_at(editor_grid(editor), cursor), editor->pen_down ? U'•' : ' ',
               editor->pen_down ? ROLE_PRIZE : ROLE_SELECTION);
}

static struct style style_for(bool chosen)
{
    return chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT);
}

/* Kinds of one name share a row. Returns the row after the last. */
static int draw_palette(struct editor *editor, struct canvas panel, int left, int y)
{
    const struct tile_kind *palette = editor_palette(editor);
    for (int first = 0, count; palette[first].tile; first += count, y++) {
        for (count = 1; palette[first + count].tile && strcmp(palette[first + count].name, palette[first].name) == 0;)
            count++;
        canvas_text(panel, 2 * count + 1, y, style_for(editor->kind >= first && editor->kind < first + count),
                    palette[first].name);
        if (count == 1)
            canvas_put(panel, panel.width - 2, y, (uint32_t)palette[first].tile, pen(ROLE_DIM));
        for (int kind = first; kind < first + count; kind++) {
            int x = 2 * (kind - first);
            struct board swatch = {canvas_part(panel, (struct rect){x, y, 2, 1}), {0, 0}, 1};
            draw_tile(swatch, vec(0, 0), &palette[kind]);
            if (count > 1 && kind == editor->kind)
                draw_badge(swatch, vec(0, 0), palette[kind].tile, ' ', ROLE_SELECTION);
            editor->kind_areas[kind] = (struct rect){left + x, y, count > 1 ? 2 : panel.width, 1};
        }
    }
    return y;
}

static const char *advice(const struct editor *editor)
{
    if (editor->anchored)
        return "Move to the other end, and press Space.";
    if (editor->pen_down)
        return "The pen is down, so moving draws. p lifts it.";
    if (editor->tool == TOOL_FILL)
        return "Space or a click fills an area.";
    if (editor->tool != TOOL_BRUSH)
        return "Drag, or press Space at each end.";
    return "Type a tile to choose it. Drag or press Space to draw; after p, moving draws.";
}

static void draw_panel(struct editor *editor, struct canvas panel, int left)
{
    for (int tool = 0, x = 0, y = 0; tool < TOOLS; tool++) {
        if (tool == TOOL_FRAME) {
            x = 0;
            y++;
        }
        int end = canvas_text(panel, x, y, style_for(tool == (int)editor->tool), tool_names[tool]);
        editor->tool_areas[tool] = (struct rect){left + x, y, end - x, 1};
        x = end + 1;
    }
    int x = canvas_text(panel, 0, 2, pen(ROLE_DIM), "width ");
    editor->width_area = (struct rect){
        left + x, 2, canvas_printf(panel, x, 2, pen(ROLE_TEXT), "[ %d ]", editor->widths[editor->kind]) - x, 1};
    canvas_paragraph(panel, draw_palette(editor, panel, left, 4) + 1, pen(ROLE_DIM), advice(editor));
}

/* Appends whether the level can be finished, and returns the colour to say it in. */
static enum role describe_check(const struct editor *editor, struct text *text)
{
    const struct level_check *check = &editor->result.check;
    const struct solve_report *report = &check->report;
    bool searching = !editor->result_is_final;
    if (!check->searched)
        text_add(text, "It can be played.");
    else if (report->unsolvable)
        text_add(text, "It cannot be finished.");
    else if (solve_is_optimal(report))
        text_printf(text, "It can be finished. Par is %d, by the dotted line.", report->moves);
    else if (report->moves != SOLVE_NO_RUN)
        text_printf(text, "It can be finished in %d; par is at least %d.%s", report->moves, report->lower_bound,
                    searching ? " Searching…" : "");
    else
        text_add(text, searching ? "Searching…" : "No way to finish was found, though there may be one.");
    if (!check->searched || report->moves != SOLVE_NO_RUN)
        return ROLE_GOOD;
    return report->unsolvable ? ROLE_DANGER : ROLE_WARNING;
}

static void draw_status(const struct editor *editor, struct canvas status)
{
    const warning_list *warnings = &editor->result.check.warnings;
    struct text text = {0};
    enum role role = ROLE_WARNING;
    if (editor->checked_version == NO_VERSION) {
        text_add(&text, "Searching…");
    } else if (!editor->result.valid) {
        text_printf(&text, "Not ready yet: %s.", error_cause(&editor->result.fault));
    } else {
        role = describe_check(editor, &text);
        if (warnings->count && editor_is_checked(editor)) /* an older version's may have been mended */
            text_printf(&text, " ! %d/%d: %s.", editor->warning % warnings->count + 1, warnings->count,
                        warnings->items[editor->warning % warnings->count].text);
        if (warnings->count && role == ROLE_GOOD)
            role = ROLE_WARNING;
    }
    canvas_paragraph(status, 0, pen(editor_is_checked(editor) ? role : ROLE_DIM), text_string(&text));
    text_free(&text);
}

static void draw_bar(const struct editor *editor, struct canvas bar)
{
    const struct draft *draft = editor->draft;
    char *place = text_format("%d,%d of %d×%d", editor->cursor.x + 1, editor->cursor.y + 1, editor_grid(editor)->width,
                              editor_grid(editor)->height);
    char *name = text_format("%s · %s%s", draft_now(draft)->level->title,
                             draft->path ? file_base_name(draft->path) : "no file yet",
                             draft_is_changed(draft) ? " (changed)" : "");
    canvas_text_within(bar, 0, 0, bar.width - (int)strlen(place), pen_bold(ROLE_TEXT), name);
    canvas_text_right(bar, 0, pen(ROLE_DIM), place);
    free(place);
    free(name);
}

void editor_draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct editor *editor = (struct editor *)screen;
    struct canvas map =
        canvas_part(body, (struct rect){0, 0, (body.width - PANEL_WIDTH) / 2 * 2, body.height - STATUS_ROWS});
    draw_bar(editor, bar);
    if (editor->zoomed_out)
        draw_overview(editor, map);
    else
        draw_map(editor, map);
    draw_panel(editor, canvas_part(body, (struct rect){map.width + 1, 0, PANEL_WIDTH - 1, map.height}), map.width + 1);
    draw_status(editor, canvas_part(body, (struct rect){1, map.height, body.width - 1, STATUS_ROWS}));
}
