#include "ui/editor/mirror.h"

#include "base/paint.h"

enum { FLIP_X = 1, FLIP_Y = 2 };

/* In the order of enum mirror. */
const char *const mirror_names[MIRROR_COUNT] = {"off", "left-right", "top-bottom", "four ways", "half turn"};

/* The flips that make each image. A list ends with 0. */
static const int image_flips[MIRROR_COUNT][MIRROR_MAX_IMAGES + 1] = {
    [MIRROR_LEFT_RIGHT] = {FLIP_X},
    [MIRROR_TOP_BOTTOM] = {FLIP_Y},
    [MIRROR_FOUR_WAYS] = {FLIP_X, FLIP_Y, FLIP_X | FLIP_Y},
    [MIRROR_HALF_TURN] = {FLIP_X | FLIP_Y},
};

/* `new_arrows` says what the arrows up, right, down and left become. */
static char turn_arrow(char tile, const char *new_arrows)
{
    static const char arrows[] = "^>v<";
    for (int i = 0; arrows[i]; i++)
        if (tile == arrows[i])
            return new_arrows[i];
    return tile;
}

static struct vec flipped(struct vec at, struct vec size, int flips)
{
    return vec(flips & FLIP_X ? size.x - 1 - at.x : at.x, flips & FLIP_Y ? size.y - 1 - at.y : at.y);
}

static void flip(struct grid *grid, int flips)
{
    static const char *const arrows_after_flips[] = {[FLIP_X] = "^<v>", [FLIP_Y] = "v>^<", [FLIP_X | FLIP_Y] = "v<^>"};
    struct grid old = paint_copy(grid);
    for (int y = 0; y < old.height; y++)
        for (int x = 0; x < old.width; x++)
            paint_cell(grid, flipped(vec(x, y), grid_size(&old), flips),
                       turn_arrow(grid_at(&old, vec(x, y)), arrows_after_flips[flips]));
    free(old.tiles);
}

void mirror_flip_left_right(struct grid *grid)
{
    flip(grid, FLIP_X);
}

void mirror_turn_clockwise(struct grid *grid)
{
    struct grid old = *grid;
    *grid = paint_new(vec(old.height, old.width), ' ');
    for (int y = 0; y < old.height; y++)
        for (int x = 0; x < old.width; x++)
            paint_cell(grid, vec(old.height - 1 - y, x), turn_arrow(grid_at(&old, vec(x, y)), ">v<^"));
    free(old.tiles);
}

int mirror_images(enum mirror mirror, struct vec size, struct vec at, struct vec images[MIRROR_MAX_IMAGES])
{
    int count = 0;
    for (; count < MIRROR_MAX_IMAGES && image_flips[mirror][count]; count++)
        images[count] = flipped(at, size, image_flips[mirror][count]);
    return count;
}

void mirror_draw(enum mirror mirror, struct grid *grid,
                 void (*draw)(const void *context, struct grid *grid, bool is_image), const void *context)
{
    for (const int *flips = image_flips[mirror]; *flips; flips++) {
        flip(grid, *flips);
        draw(context, grid, true);
        flip(grid, *flips);
    }
    draw(context, grid, false);
}
