#include "modes/chase/generator.h"

#include "base/paint.h"
#include "modes/chase/map.h"
#include "modes/common/compass.h"

enum { HOUSE_HALF_WIDTH = 4, HOUSE_HEIGHT = 4 }; /* measured to the corridor round the ghost house */
enum { MIN_SPACING = 2, MAX_SPACING = 3 };       /* in cells, from one corridor to the next */
enum { BARE_FLOOR = ' ', MAX_DETOUR_STEPS = 19, CLOSING_TRIES_PER_JUNCTION = 3 };

typedef ARRAY(int) coordinate_list;

struct builder {
    struct grid grid;
    struct paths *paths;           /* finds steps and distances on `grid` as it changes */
    coordinate_list columns, rows; /* the corridors' x (up to the first one past the middle) and y */
    struct vec house_corner;       /* the top left corner of the corridor round the ghost house */
};

/* Paints the box with corners `a` and `b`, and its left-right mirror image. */
static void paint_mirrored(struct builder *builder, struct vec a, struct vec b, char tile)
{
    int last_x = builder->grid.width - 1;
    paint_box(&builder->grid, a, b, tile);
    paint_box(&builder->grid, vec(last_x - a.x, a.y), vec(last_x - b.x, b.y), tile);
}

/* Adds the positions of corridors from `from` to `to`, at random spacings. */
static void space_corridors(coordinate_list *coordinates, struct rng *rng, int from, int to)
{
    while (from < to) {
        array_push(coordinates, from);
        if (to - from < 2 * MIN_SPACING)
            break;
        from += rng_between(rng, MIN_SPACING, int_min(MAX_SPACING, to - from - MIN_SPACING));
    }
    array_push(coordinates, to);
}

/* Paints a full lattice of corridors, filled with dots. The outermost lie inside the border, at 1 and size - 2. */
static void lay_lattice(struct builder *builder, struct rng *rng)
{
    struct vec size = grid_size(&builder->grid);
    struct vec house_corner = vec((size.x - 1) / 2 - HOUSE_HALF_WIDTH, (size.y - 1 - HOUSE_HEIGHT) / 2);
    /* Two corridors must not touch, so a side of the house's corridor that would lie next to the outermost corridor is
     * merged with it. */
    house_corner = vec(house_corner.x == 2 ? 1 : house_corner.x, house_corner.y == 2 ? 1 : house_corner.y);
    builder->house_corner = house_corner;
    space_corridors(&builder->columns, rng, 1, house_corner.x);
    /* The last two columns lie on either side of the middle, and mirror each other. */
    array_push(&builder->columns, house_corner.x + HOUSE_HALF_WIDTH - 1);
    array_push(&builder->columns, size.x - house_corner.x - HOUSE_HALF_WIDTH);
    space_corridors(&builder->rows, rng, 1, house_corner.y);
    array_push(&builder->rows, house_corner.y + HOUSE_HEIGHT / 2);
    space_corridors(&builder->rows, rng, house_corner.y + HOUSE_HEIGHT, size.y - 2);
    for (int i = 0; i < builder->columns.count; i++)
        paint_mirrored(builder, vec(builder->columns.items[i], 1), vec(builder->columns.items[i], size.y - 2),
                       MAZE_DOT);
    for (int i = 0; i < builder->rows.count; i++)
        paint_mirrored(builder, vec(1, builder->rows.items[i]), vec(size.x / 2, builder->rows.items[i]), MAZE_DOT);
}

/* Paints, from the outside inward: the corridor round the ghost house, its walls, its floor and its door. Then puts
 * three ghosts inside the house and one above the door. */
static void build_house(struct builder *builder)
{
    struct vec house_corner = builder->house_corner;
    int middle_x = (builder->grid.width - 1) / 2;
    paint_mirrored(builder, house_corner, vec(middle_x, house_corner.y + HOUSE_HEIGHT), BARE_FLOOR);
    paint_mirrored(builder, vec(house_corner.x + 1, house_corner.y + 1),
                   vec(middle_x, house_corner.y + HOUSE_HEIGHT - 1), MAZE_WALL);
    paint_mirrored(builder, vec(house_corner.x + 2, house_corner.y + 2), vec(middle_x, house_corner.y + 2), BARE_FLOOR);
    paint_mirrored(builder, vec(middle_x, house_corner.y + 1), vec(middle_x, house_corner.y + 1), MAZE_DOOR);
    for (int i = -2; i <= 2; i += 2)
        paint_cell(&builder->grid, vec(middle_x + i, house_corner.y + 2), MAZE_GHOST);
    paint_cell(&builder->grid, vec(middle_x, house_corner.y), MAZE_GHOST);
}

static int count_exits(const struct builder *builder, struct vec position)
{
    int exits = 0;
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE)
        exits += paths_step(builder->paths, &(struct vec){position.x, position.y}, heading);
    return exits;
}

/* Walls up the corridor between two junctions, unless that leaves a dead end or a long way round. */
static void try_closing_corridor(struct builder *builder, struct vec a, struct vec b)
{
    struct vec direction = vec_clamp(vec_sub(b, a), 1), first = vec_add(a, direction), last = vec_sub(b, direction);
    if (grid_at(&builder->grid, first) != MAZE_DOT)
        return;
    paint_mirrored(builder, first, last, MAZE_WALL);
    if (count_exits(builder, a) < 2 || count_exits(builder, b) < 2 ||
        !paths_are_near(builder->paths, a, b, MAX_DETOUR_STEPS))
        paint_mirrored(builder, first, last, MAZE_DOT);
}

static void close_random_corridors(struct builder *builder, struct rng *rng)
{
    const int *columns = builder->columns.items, *rows = builder->rows.items;
    for (int tries = CLOSING_TRIES_PER_JUNCTION * builder->columns.count * builder->rows.count; tries > 0; tries--) {
        int column = rng_below(rng, builder->columns.count - 1), row = rng_below(rng, builder->rows.count);
        struct vec from = vec(columns[column], rows[row]);
        if (rng_below(rng, 2))
            try_closing_corridor(builder, from, vec(columns[column + 1], from.y));
        else if (row + 1 < builder->rows.count)
            try_closing_corridor(builder, from, vec(from.x, rows[row + 1]));
    }
}

/* Adds the tunnel, a pellet in each corner, and the player, who starts in the middle of the first open row below the
 * house. If there is no such row, no player is placed. */
static void place_pieces(struct builder *builder)
{
    struct grid *grid = &builder->grid;
    struct vec tunnel = vec(0, builder->house_corner.y + HOUSE_HEIGHT / 2),
               player = vec((grid->width - 1) / 2, builder->house_corner.y + HOUSE_HEIGHT + 1);
    paint_mirrored(builder, tunnel, tunnel, BARE_FLOOR);
    for (int y = 1; y < grid->height; y += grid->height - 3) /* the top corridor, and then the bottom one */
        paint_mirrored(builder, vec(1, y), vec(1, y), MAZE_PELLET);
    while (player.y < grid->height && grid_at(grid, player) != MAZE_DOT)
        player.y++;
    paint_cell(grid, player, MAZE_PLAYER);
}

bool maze_generate(const struct generator_options *options, struct rng *rng, int earlier_try_count, struct level *level)
{
    (void)earlier_try_count;
    struct builder builder = {.grid = paint_new(options->size, MAZE_WALL)};
    builder.paths = paths_new(&builder.grid, (struct paths_options){.walls = "#-"});
    lay_lattice(&builder, rng);
    build_house(&builder);
    close_random_corridors(&builder, rng);
    place_pieces(&builder);
    level_set_heading(level, "title", "Maze");
    level_set_grid(level, &builder.grid);
    paths_free(builder.paths);
    array_free(&builder.columns);
    array_free(&builder.rows);
    free(builder.grid.tiles);
    return true;
}
