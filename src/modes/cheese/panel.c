#include "modes/cheese/panel.h"

#include "modes/cheese/sprites.h"

enum { LARGEST_LEGEND_SCALE = 3 }; /* the smallest at which a figure is a sprite */

/* Draws a figure at row `y` with a caption on its right. Returns the row for the next entry. */
static int draw_entry(struct canvas panel, int y, int scale, enum figure_kind figure, struct style style,
                      const char *caption)
{
    struct vec size = board_point_size(scale);
    struct board sample = board_centred(canvas_part(panel, (struct rect){0, y, size.x, size.y}), vec(1, 1), scale);
    cheese_draw_figure(sample, board_anchor(sample, vec(0, 0)), figure);
    struct canvas beside = canvas_part(panel, (struct rect){size.x + 1, 0, panel.width - size.x - 1, panel.height});
    return 1 + int_max(y + size.y, canvas_paragraph(beside, y, style, caption));
}

static bool has_cat(const struct cheese_map *map, enum pursuit kind)
{
    for (int cat = 0; cat < map->cat_count; cat++)
        if (cheese_map_cat_kind(map, cat) == kind)
            return true;
    return false;
}

/* Returns a cat that is in the same cell as an earlier one, and so is drawn as a letter; or -1. */
static int find_covered_cat(const struct cheese_map *map, const struct cheese_state *state)
{
    for (int cat = 0; cat < map->cat_count; cat++)
        for (int other = 0; other < cat; other++)
            if (vec_equal(state->cats[cat], state->cats[other]))
                return cat;
    return -1;
}

/* Returns the number of rows needed, even if the canvas has fewer. */
static int draw_at_scale(struct canvas panel, const struct game *game, int scale)
{
    const struct cheese_map *map = game->world;
    const struct cheese_state *state = game->state;
    char *count = text_format("cheese %d of %d", map->cheese_count - state->cheeses_left, map->cheese_count);
    int y = draw_entry(panel, 0, scale, FIGURE_CHEESE, pen_bold(ROLE_PRIZE), count);
    free(count);
    y = draw_entry(panel, y, scale, FIGURE_MOUSE, pen(ROLE_TEXT), "mouse\n→ its trail");
    if (has_cat(map, PURSUIT_PURE))
        y = draw_entry(panel, y, scale, FIGURE_PURE_CAT, pen(ROLE_TEXT), "cat: heads for the mouse");
    if (has_cat(map, PURSUIT_PREDICTIVE))
        y = draw_entry(panel, y, scale, FIGURE_PREDICTIVE_CAT, pen(ROLE_TEXT),
                       "cat: heads for the cell ahead of the mouse");
    int covered_cat = find_covered_cat(map, state);
    if (covered_cat >= 0) {
        cheese_draw_cat_letter(panel, vec(0, y), cheese_map_cat_kind(map, covered_cat));
        canvas_text(panel, 2, y, pen(ROLE_TEXT), "one more cat there");
        y += 2;
    }
    return canvas_paragraph(panel, y, pen(ROLE_DIM), game->level->hint);
}

void cheese_draw_panel(struct canvas panel, const struct game *game, int board_scale)
{
    struct canvas measuring_area = canvas_part(panel, (struct rect){0, 0, panel.width, 0}); /* no rows high */
    int scale = int_min(board_scale, LARGEST_LEGEND_SCALE);
    while (scale > 1 && draw_at_scale(measuring_area, game, scale) > panel.height)
        scale--;
    draw_at_scale(panel, game, scale);
}
