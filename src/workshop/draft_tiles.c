#include "workshop/draft_tiles.h"

#include <string.h>

#include "base/paint.h"

bool draft_tiles_is_piece_variety(const struct mode *mode, char tile)
{
    return mode->maker->pieces.tile && tile && strchr(mode->maker->pieces.letters, tile);
}

/* Returns the mode's rule that lists the varieties of its pieces. A variety is an index into that rule's choices. */
static struct rule find_varieties_rule(const struct mode *mode)
{
    const struct rule *rule = mode->rules->table;
    while (strcmp(rule->key, mode->maker->pieces.rule) != 0)
        rule++;
    return *rule;
}

/* Returns the varieties that the level's rule lists. A level being edited need not be valid, so this reads that rule
 * alone, and uses the rule's default in place of a bad value. */
static struct rule_list varieties_in_rule(const struct mode *mode, const struct level *level)
{
    struct rule table[2] = {find_varieties_rule(mode)}; /* the zeroed second entry ends the table */
    struct rule_list varieties = {0};
    struct error ignored;
    struct level *one_rule_level = level_new("");
    const char *value = level_rule(level, table[0].key);
    table[0].offset = 0; /* The value is read into `varieties` itself, not into a field of the mode's rules. */
    if (rule_accepts(table, value, &ignored))
        level_set_rule(one_rule_level, table[0].key, value);
    rules_read(table, one_rule_level, &varieties, &ignored);
    level_free(one_rule_level);
    return varieties;
}

/* Returns the varieties of the grid's pieces in reading order, up to the most that a rule can list. */
static struct rule_list varieties_on_grid(const struct mode *mode, const struct grid *grid)
{
    const char *letters = mode->maker->pieces.letters;
    struct rule_list varieties = {0};
    for (int i = 0; i < grid_cell_count(grid) && varieties.count < RULE_LIST_MAX; i++)
        if (draft_tiles_is_piece_variety(mode, grid->tiles[i]))
            varieties.items[varieties.count++] = (int)(strchr(letters, grid->tiles[i]) - letters);
    return varieties;
}

/* Whether the first `period` items of the pattern, repeated as needed, give these varieties. */
static bool matches_pattern(const struct rule_list *varieties, const struct rule_list *pattern, int period)
{
    for (int i = 0; i < varieties->count; i++)
        if (varieties->items[i] != pattern->items[i % period])
            return false;
    return true;
}

void draft_tiles_apply_rule(const struct mode *mode, const struct level *level, struct grid *grid)
{
    const struct piece_varieties *pieces = &mode->maker->pieces;
    if (!pieces->tile)
        return;
    struct rule_list varieties = varieties_in_rule(mode, level);
    for (int i = 0, piece = 0; i < grid_cell_count(grid); i++)
        if (grid->tiles[i] == pieces->tile || draft_tiles_is_piece_variety(mode, grid->tiles[i]))
            grid->tiles[i] = pieces->letters[varieties.items[piece++ % varieties.count]];
}

void draft_tiles_update_rule(const struct mode *mode, struct grid *grid, struct level *level)
{
    if (!mode->maker->pieces.tile)
        return;
    struct rule_list drawn_varieties = varieties_on_grid(mode, grid), rule_varieties = varieties_in_rule(mode, level);
    if (!matches_pattern(&drawn_varieties, &rule_varieties, rule_varieties.count)) {
        struct rule rule = find_varieties_rule(mode);
        struct text value = {0};
        int period = 1; /* The rule lists only the shortest pattern that repeats to give the drawn varieties. */
        while (!matches_pattern(&drawn_varieties, &drawn_varieties, period))
            period++;
        for (int i = 0; i < period; i++)
            text_printf(&value, "%s%s", i ? ", " : "", rule.choices[drawn_varieties.items[i]]);
        level_set_rule(level, rule.key, text_string(&value));
        text_free(&value);
    }
    draft_tiles_apply_rule(mode, level, grid);
}

struct grid draft_tiles_without_varieties(const struct mode *mode, const struct grid *grid)
{
    const struct piece_varieties *pieces = &mode->maker->pieces;
    struct grid level_tiles = paint_copy(grid);
    for (int i = 0; pieces->tile && pieces->letters[i]; i++)
        paint_replace(&level_tiles, pieces->letters[i], pieces->tile);
    return level_tiles;
}

bool draft_tiles_read(const struct mode *mode, const struct level *level, struct grid *grid, struct error *error)
{
    const struct maker_ops *maker = mode->maker;
    if (!level->rows.count) {
        *grid = paint_new(maker->new_map.size, maker->new_map.tile);
        return true;
    }
    char allowed_tiles[128] = " ";
    int allowed_count = 1;
    for (const struct tile_kind *kind = maker->palette; kind->tile; kind++)
        if (kind->tile != ' ' && !draft_tiles_is_piece_variety(mode, kind->tile))
            allowed_tiles[allowed_count++] = kind->tile;
    if (maker->pieces.tile)
        allowed_tiles[allowed_count++] = maker->pieces.tile;
    allowed_tiles[allowed_count] = maker->visible_floor; /* If the mode has none, this is 0 and adds nothing. */
    if (!level_grid(level, allowed_tiles, ' ', grid, error))
        return false;
    paint_replace(grid, maker->visible_floor, ' ');
    draft_tiles_apply_rule(mode, level, grid);
    return true;
}

static bool is_blank(const struct grid *grid, struct rect edge)
{
    for (int y = edge.y; y < edge.y + edge.height; y++)
        for (int x = edge.x; x < edge.x + edge.width; x++)
            if (grid_at(grid, vec(x, y)) != ' ')
                return false;
    return true;
}

/* A level drops the blank rows above and below its map, and the blanks that end a row, so a blank top, bottom or right
 * edge is filled with `visible_floor`. A blank left edge is not dropped. */
static void keep_blank_edges(struct grid *grid, char visible_floor)
{
    const struct rect edges[] = {
        {0, 0, grid->width, 1}, {0, grid->height - 1, grid->width, 1}, {grid->width - 1, 0, 1, grid->height}};
    bool was_blank[COUNT(edges)]; /* All are tested before any is filled, because they share corners. */
    for (int i = 0; i < COUNT(edges); i++)
        was_blank[i] = is_blank(grid, edges[i]);
    for (int i = 0; i < COUNT(edges); i++)
        if (was_blank[i])
            paint_box(grid, vec(edges[i].x, edges[i].y),
                      vec(edges[i].x + edges[i].width - 1, edges[i].y + edges[i].height - 1), visible_floor);
}

void draft_tiles_write(const struct mode *mode, const struct grid *grid, struct level *level)
{
    struct grid level_tiles = draft_tiles_without_varieties(mode, grid);
    if (mode->maker->visible_floor)
        keep_blank_edges(&level_tiles, mode->maker->visible_floor);
    level_set_grid(level, &level_tiles);
    free(level_tiles.tiles);
}
