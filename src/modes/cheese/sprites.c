#include "modes/cheese/sprites.h"

#include <math.h>

#include "draw/sprite.h"
#include "modes/common/compass.h"

enum { LARGEST_SCALE = 6, SPRITE_PIXELS = 6, CAMERA_MARGIN = 4 };

enum { FACE_COLUMNS = 4, FACE_ROWS = 2 };

/* How the mouse, a cheese or a cat looks at each size: as a sprite, as a face of two rows of four characters, and as a
 * letter. In a sprite '#' is the figure's own colour, 'k' black, 'w' white and 'p' pink (or bronze, in a cheese). */
static const struct figure {
    const char *sprite_rows[SPRITE_PIXELS + 1], *face;
    char letter;
    enum role colour;
} figures[] = {
    [FIGURE_MOUSE] = {{"pp  pp", "p####p", " k##k ", " #### ", "  ##  ", "  pp  "}, "o__o\n\\../", 'M', ROLE_GREY},
    [FIGURE_CHEESE] = {{"      ", "    ##", "  ##p#", "#p####", "###p##", "######"}, "o .°\n .o ", '*', ROLE_YELLOW},
    [FIGURE_PURE_CAT] =
        {{"#    #", "##  ##", "######", "#k##k#", "##ww##", " #### "}, "^__^\n=oo=", 'C', ROLE_PLAYER_RED},
    [FIGURE_PREDICTIVE_CAT] =
        {{"#    #", "##  ##", "ww##ww", "wk##kw", "##kk##", " #### "}, "^__^\n=@@=", 'P', ROLE_PLAYER_BLUE},
};

static enum figure_kind cat_figure(enum pursuit kind)
{
    return kind == PURSUIT_PURE ? FIGURE_PURE_CAT : FIGURE_PREDICTIVE_CAT;
}

enum role cheese_cat_colour(enum pursuit kind)
{
    return figures[cat_figure(kind)].colour;
}

void cheese_draw_cat_letter(struct canvas canvas, struct vec at, enum pursuit kind)
{
    canvas_put(canvas, at.x, at.y, (uint32_t)figures[cat_figure(kind)].letter, pen_badge(cheese_cat_colour(kind)));
}

void cheese_draw_figure(struct board board, struct vec anchor, enum figure_kind kind)
{
    const struct figure *figure = &figures[kind];
    enum role colour = figure->colour;
    struct canvas block = board_block(board, anchor);
    int cell_pixels = 2 * board.scale, zoom = cell_pixels / SPRITE_PIXELS; /* 0 if no sprite fits */
    int margin = (cell_pixels - zoom * SPRITE_PIXELS) / 2;
    if (zoom && sprite_suits_canvas(block)) {
        const enum role roles[] = {colour, ROLE_BLACK, ROLE_WHITE,
                                   kind == FIGURE_CHEESE ? ROLE_BRONZE : ROLE_PLAYER_FADED_PINK};
        sprite_draw(block, vec(margin, margin), (struct sprite){figure->sprite_rows, "#kwp", roles}, zoom);
        return;
    }
    canvas_fill(block, ' ', pen_badge(colour));
    if (board.scale == 1)
        canvas_put(block, 0, 0, (uint32_t)figure->letter, pen_badge(colour));
    else
        canvas_paragraph(canvas_middle(block, FACE_COLUMNS, FACE_ROWS), 0, pen_badge(colour), figure->face);
}

static void draw_cell(struct board board, const struct cheese_map *map, const struct cheese_state *state,
                      struct vec position)
{
    bool has_tints = board.canvas.has_tints;
    if (grid_at(&map->grid, position) == CHEESE_TILE_WALL)
        canvas_fill(board_point_block(board, position), has_tints ? ' ' : U'█',
                    pen_on(ROLE_WALL, has_tints ? ROLE_WALL : ROLE_KEEP));
    else if (!has_tints)
        board_put(board, position, 0, U'·', pen(ROLE_GRID));
    else if (cheese_is_on_trail(map, state, position))
        board_tint(board, position, ROLE_STONE_TINT);
    else
        board_tint(board, position, (position.x + position.y) % 2 ? ROLE_PAPER : ROLE_ROAD);
    if (grid_at(&map->grid, position) == CHEESE_TILE_CHEESE && !cheese_is_on_trail(map, state, position))
        cheese_draw_figure(board, board_anchor(board, position), FIGURE_CHEESE);
}

struct board cheese_draw_floor(const struct game *game, struct canvas canvas, struct camera *camera, struct vec focus)
{
    const struct cheese_map *map = game->world;
    struct board board = camera_aim(camera, canvas, grid_size(&map->grid), LARGEST_SCALE,
                                    camera_around(focus, CAMERA_MARGIN), 1 /* no glide */);
    struct rect visible = board_visible(board, grid_size(&map->grid));
    for (int y = visible.y; y < visible.y + visible.height; y++)
        for (int x = visible.x; x < visible.x + visible.width; x++)
            draw_cell(board, map, game->state, vec(x, y));
    struct vec position = map->mouse_start; /* The trail has an arrow for each move. */
    for (int turn = 0; turn < game->turn; turn++) {
        struct vec step = vec_compass(compass_heading(game->log.items[turn].command));
        board_put(board, position, 0, glyph_arrow(step), pen_bold(ROLE_TEXT));
        position = vec_add(position, step);
    }
    return board;
}

/* Cats may share a cell. The first is drawn whole, and the others as letters, from the top right corner leftward. */
void cheese_draw_animals(struct board board, const struct game *game, double phase)
{
    const struct cheese_map *map = game->world;
    const struct cheese_state *before = game->previous_state, *state = game->state;
    double mouse_phase = fmin(1, 2 * phase), cat_phase = fmax(0, 2 * phase - 1); /* Each takes half the time. */
    cheese_draw_figure(board, board_anchor_between(board, before->mouse, state->mouse, mouse_phase), FIGURE_MOUSE);
    struct vec anchors[CHEESE_MAX_CATS];
    for (int cat = 0; cat < map->cat_count; cat++) {
        enum pursuit kind = cheese_map_cat_kind(map, cat);
        anchors[cat] = board_anchor_between(board, before->cats[cat], state->cats[cat], cat_phase);
        int earlier_cats_here = 0;
        for (int other = 0; other < cat; other++)
            earlier_cats_here += vec_equal(anchors[other], anchors[cat]);
        struct canvas block = board_block(board, anchors[cat]);
        if (earlier_cats_here)
            cheese_draw_cat_letter(block, vec(block.width - earlier_cats_here, 0), kind);
        else
            cheese_draw_figure(board, anchors[cat], cat_figure(kind));
    }
}
