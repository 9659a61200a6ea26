/* Draws the editor: the map with the solver's best path on it, and the results of the background check. A *cell* is a
 * point of the map, and a `struct board` (board.h) places cells on the screen. The *overview* is the zoomed-out map. */
#include "base/paint.h"
#include "base/utf8.h"
#include "draw/overview.h"
#include "ui/editor/editor.h"

enum { STATUS_ROWS = 2, SCROLL_MARGIN = 3, LARGEST_SCALE = 3 };
enum { LEFT_COLUMN, RIGHT_COLUMN }; /* the two characters in the middle of a cell, for board_put */
enum { FOOTPRINT_TILE = 1 };        /* no level has this tile, so painting it shows which cells a tool covers */

/* Where several cells share a pixel of the overview, the one with the highest rank is drawn. */
enum { RANK_MARK = MAKER_RANK_FEATURE, RANK_CURSOR };

/* A tile whose two glyphs are the same, such as a wall, fills its cell. Any other stands in the middle. */
void editor_draw_tile(struct board board, struct vec at, const struct tile_kind *kind)
{
    const char ascii_glyphs[] = {kind->tile, (char)(kind->tile == GRID_WALL ? GRID_WALL : ' '), '\0'};
    const char *glyphs = kind->glyphs && !board.canvas.is_ascii ? kind->glyphs : ascii_glyphs;
    uint32_t left = utf8_next(&glyphs), right = utf8_next(&glyphs);
    struct style style = pen_on(kind->role, kind->background);
    if (kind->tile == GRID_WALL && board.canvas.has_tints && !board.canvas.is_ascii) {
        canvas_fill(board_point_block(board, at), ' ', pen_on(kind->role, kind->role));
        return;
    }
    canvas_fill(board_point_block(board, at), left == right ? left : ' ', style);
    board_put(board, at, LEFT_COLUMN, left, style);
    board_put(board, at, RIGHT_COLUMN, right, style);
}

static void draw_badge(struct board board, struct vec at, char tile, uint32_t mark, enum role role)
{
    canvas_fill(board_point_block(board, at), ' ', pen_badge(role));
    board_put(board, at, LEFT_COLUMN, (uint32_t)tile, pen_badge(role));
    board_put(board, at, RIGHT_COLUMN, mark, pen_badge(role));
}

/* Whether no other screen covers the editor. Only then are the cursor and the brush shown. */
static bool is_top_screen(const struct editor *editor)
{
    return app_top(editor->screen.app) == &editor->screen;
}

static bool is_drawing_tool(const struct editor *editor)
{
    return editor->tool != TOOL_FILL && editor->tool != TOOL_SELECT;
}

/* Returns a copy of the grid with the pending line, box or paste applied. The caller frees the tiles. */
static struct grid grid_with_pending_edit(const struct editor *editor)
{
    struct grid grid = paint_copy(editor_grid(editor));
    if (editor->is_pasting)
        selection_paste(editor, &grid, NO_TILE);
    else if (is_drawing_tool(editor) && editor->is_anchored)
        tools_apply(editor, &grid, editor->anchor, editor_palette(editor)[editor->tile_kind].tile);
    return grid;
}

/* Returns a copy of the grid with FOOTPRINT_TILE wherever the tool would paint. The caller frees the tiles. */
static struct grid tool_footprint(const struct editor *editor)
{
    struct grid grid = paint_copy(editor_grid(editor));
    if (editor->is_pasting)
        selection_paste(editor, &grid, FOOTPRINT_TILE);
    else if (is_drawing_tool(editor))
        tools_apply(editor, &grid, editor->is_anchored ? editor->anchor : editor->cursor, FOOTPRINT_TILE);
    return grid;
}

/* Shows a tile by its own character on a tint, so that even a wall can be seen to be marked. Without tints it is in
 * reverse video. */
static void draw_marked_tile(struct board board, struct vec at, const struct tile_kind *kind, enum role tint)
{
    struct style style = board.canvas.has_tints ? pen_on(ROLE_TEXT, tint) : pen_badge(ROLE_SELECTION);
    canvas_fill(board_point_block(board, at), kind->tile == GRID_WALL ? GRID_WALL : ' ', style);
    board_put(board, at, LEFT_COLUMN, (uint32_t)kind->tile, style);
}

/* A pending line or box is shown as it would be painted. The cells under the brush are tinted. */
static void draw_tiles(const struct editor *editor, struct board board)
{
    struct grid shown = grid_with_pending_edit(editor), footprint = tool_footprint(editor);
    struct rect visible = board_visible(board, grid_size(&shown)), selection;
    bool has_selection = selection_find(editor, &selection);
    for (int y = visible.y; y < visible.y + visible.height; y++)
        for (int x = visible.x; x < visible.x + visible.width; x++) {
            struct vec at = vec(x, y);
            const struct tile_kind *kind = &editor_palette(editor)[editor_kind_of(editor, grid_at(&shown, at))];
            bool is_covered = grid_at(&footprint, at) == FOOTPRINT_TILE;
            editor_draw_tile(board, at, kind);
            if ((has_selection && rect_contains(selection, at)) || (is_covered && editor->is_pasting))
                draw_marked_tile(board, at, kind, ROLE_WARNING_TINT);
            else if (is_covered && !editor->is_anchored && is_top_screen(editor))
                board_tint(board, at, ROLE_GOOD_TINT);
        }
    free(shown.tiles);
    free(footprint.tiles);
}

static void draw_cursor_mirror_images(const struct editor *editor, struct board board)
{
    struct vec images[MIRROR_MAX_IMAGES];
    int count = mirror_images(editor->mirror, grid_size(editor_grid(editor)), editor->cursor, images);
    for (int i = 0; i < count; i++)
        board_put(board, images[i], RIGHT_COLUMN, U'◇', pen_badge(ROLE_BOOST));
}

/* Marks where AI players crashed or were caught in the playtest. */
static void draw_mishaps(const struct editor *editor, struct board board)
{
    for (int i = 0; editor_is_playtested(editor) && i < editor->playtest->mishap_cells.count; i++)
        board_put(board, editor->playtest->mishap_cells.items[i], RIGHT_COLUMN, U'×', pen_badge(ROLE_DANGER));
}

/* The best path fades when the map changes, until the changed map has been checked. */
static enum role best_path_role(const struct editor *editor)
{
    return editor_is_check_current(editor) ? ROLE_GOOD : ROLE_FAINT;
}

/* Draws the best path and the warnings. On a special tile, a dot takes the second column so as not to hide it. */
static void draw_check_result(const struct editor *editor, struct board board)
{
    const struct level_check *check = &editor->result.check;
    for (int i = 1; i < check->best_path.count; i++) {
        struct vec at = check->best_path.items[i];
        int side = editor_kind_of(editor, grid_at(editor_grid(editor), at)) == KIND_GROUND ? LEFT_COLUMN : RIGHT_COLUMN;
        board_put(board, at, side, U'●', pen_bold(best_path_role(editor)));
    }
    for (int i = 0; editor_is_check_current(editor) && i < check->warnings.count; i++)
        if (grid_contains(editor_grid(editor), check->warnings.items[i].cell))
            board_put(board, check->warnings.items[i].cell, RIGHT_COLUMN, '!', pen_badge(ROLE_WARNING));
}

static void draw_overview(struct editor *editor, struct canvas canvas)
{
    const struct grid *grid = editor_grid(editor);
    struct overview overview = overview_begin(canvas, grid_size(grid));
    for (int i = 0; i < grid_cell_count(grid); i++)
        overview_plot(&overview, grid_point(grid, i), maker_pixel(editor->draft->mode->maker, grid->tiles[i]));
    struct pixel path_pixel = {RANK_MARK, (uint8_t)best_path_role(editor), '+'};
    for (int i = 0; i < editor->result.check.best_path.count; i++)
        overview_plot(&overview, editor->result.check.best_path.items[i], path_pixel);
    for (int i = 0; editor_is_playtested(editor) && i < editor->playtest->mishap_cells.count; i++)
        overview_plot(&overview, editor->playtest->mishap_cells.items[i], (struct pixel){RANK_MARK, ROLE_DANGER, 'x'});
    overview_plot(&overview, editor->cursor, (struct pixel){RANK_CURSOR, ROLE_PRIZE, '@'});
    editor->overview_scale = overview.scale;
    editor->map_area =
        (struct rect){(canvas.width - overview.canvas.width) / 2, (canvas.height - overview.canvas.height) / 2,
                      overview.canvas.width, overview.canvas.height};
    overview_end(&overview);
}

struct vec editor_map_point_at(const struct editor *editor, struct vec screen_at)
{
    if (!editor->is_zoomed_out && !editor->camera.scale) /* a click can come before the map has been drawn */
        return editor->cursor;
    if (!editor->is_zoomed_out)
        return board_point_at(editor->camera.board, screen_at);
    struct vec pixel = vec(screen_at.x - editor->map_area.x, 2 * (screen_at.y - editor->map_area.y));
    return vec_scale(pixel, editor->overview_scale); /* The overview has two pixels to a row. */
}

/* The view scrolls to keep a margin round the cursor, except when the mouse is in use: then the map must hold still. */
static void draw_map(struct editor *editor, struct canvas canvas)
{
    int margin = editor->is_using_mouse ? 0 : SCROLL_MARGIN;
    editor->map_area = (struct rect){0, 0, canvas.width, canvas.height};
    struct board board = camera_aim(&editor->camera, canvas, grid_size(editor_grid(editor)), LARGEST_SCALE,
                                    camera_around(editor->cursor, margin), 1 /* no glide */);
    draw_tiles(editor, board);
    if (!editor->is_pasting)
        draw_check_result(editor, board);
    draw_mishaps(editor, board);
    if (!is_top_screen(editor))
        return;
    if (editor->tool != TOOL_SELECT)
        draw_cursor_mirror_images(editor, board);
    if (editor->is_anchored)
        draw_badge(board, editor->anchor, '+', ' ', ROLE_SELECTION);
    draw_badge(board, editor->cursor, grid_at(editor_grid(editor), editor->cursor), editor->is_pen_down ? U'•' : ' ',
               editor->is_pen_down ? ROLE_PRIZE : ROLE_SELECTION);
}

static void draw_status(const struct editor *editor, struct canvas status)
{
    const warning_list *warnings = &editor->result.check.warnings;
    struct text text = {0};
    enum role role = ROLE_WARNING;
    if (editor->checked_version == NO_VERSION) {
        text_add(&text, "Searching…");
    } else if (!editor->result.is_level_valid) {
        text_printf(&text, "Not ready yet: %s.", error_cause(&editor->result.fault));
    } else {
        role = editor_describe_check(editor, &text);
        if (warnings->count &&
            editor_is_check_current(editor)) /* Warnings about an older version may no longer apply. */
            text_printf(&text, " ! %d/%d: %s.", editor->warning_index % warnings->count + 1, warnings->count,
                        warnings->items[editor->warning_index % warnings->count].text);
        if (warnings->count && role == ROLE_GOOD)
            role = ROLE_WARNING;
    }
    canvas_paragraph(status, 0, pen(editor_is_check_current(editor) ? role : ROLE_DIM), text_string(&text));
    text_free(&text);
}

/* The bar shows the first combination of title, file and folder in `names` that fits. */
static void draw_bar(const struct editor *editor, struct canvas bar)
{
    const struct draft *draft = editor->draft;
    const char *title = draft_current_version(draft)->level->title, *path = draft->path ? draft->path : "no file yet";
    const char *file = file_base_name(path);
    char *with_folder = text_format("%s%s%.*s", file, file > path ? " in " : "", (int)(file - path), path);
    const struct {
        const char *title, *file;
    } names[] = {{title, with_folder}, {title, file}, {"", file}, {title, ""}, {"", ""}};
    char *position = text_format("%d,%d of %d×%d", editor->cursor.x + 1, editor->cursor.y + 1,
                                 editor_grid(editor)->width, editor_grid(editor)->height);
    struct text text = {0};
    for (int i = 0; i < COUNT(names); i++) {
        text_clear(&text);
        text_printf(&text, "%s%s%s%s", names[i].title, *names[i].title && *names[i].file ? " · " : "", names[i].file,
                    draft_is_changed(draft) ? " (changed)" : "");
        if (utf8_width(text_string(&text)) < bar.width - utf8_width(position))
            break;
    }
    canvas_text(bar, 0, 0, pen_bold(ROLE_TEXT), text_string(&text));
    canvas_text_right(bar, 0, pen(ROLE_DIM), position);
    free(position);
    free(with_folder);
    text_free(&text);
}

void editor_draw_level(struct editor *editor, struct canvas bar, struct canvas body, struct canvas *panel,
                       struct canvas *status)
{
    int map_width = (body.width - EDITOR_PANEL_WIDTH) / 2 * 2; /* even, since a cell is two columns wide */
    struct canvas map = canvas_part(body, (struct rect){0, 0, map_width, body.height - STATUS_ROWS});
    draw_bar(editor, bar);
    if (editor->is_zoomed_out)
        draw_overview(editor, map);
    else
        draw_map(editor, map);
    *panel =
        canvas_part(body, (struct rect){body.width - EDITOR_PANEL_WIDTH + 1, 0, EDITOR_PANEL_WIDTH - 1, map.height});
    *status = canvas_part(body, (struct rect){1, map.height, body.width - 1, STATUS_ROWS});
}

void editor_draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct editor *editor = (struct editor *)screen;
    struct canvas panel, status;
    editor_draw_level(editor, bar, body, &panel, &status);
    panel_draw(editor, panel, body.width - panel.width);
    draw_status(editor, status);
}
