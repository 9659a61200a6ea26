#include "plain.h"

#include "base/mem.h"

enum { TOP = 12, SPEEDS = 2 * TOP + 1 };

struct state {
    int8_t x, y, vx, vy;
    uint16_t taken;
};

struct rally {
    const struct grid *grid;
    uint16_t *bit, all;
    uint8_t *seen;
    ARRAY(struct state) queue;
};

/* True if the car takes the last checkpoint. */
static bool visit(struct rally *rally, struct state car, int vx, int vy)
{
    struct vec at = vec(car.x + vx, car.y + vy);
    if (!grid_contains(rally->grid, at) || grid_at(rally->grid, at) == 'o')
        return false;
    uint16_t taken = car.taken | rally->bit[grid_index(rally->grid, at)];
    size_t index = (((size_t)taken * SPEEDS + (size_t)(vy + TOP)) * SPEEDS + (size_t)(vx + TOP)) *
                       (size_t)grid_cell_count(rally->grid) +
                   (size_t)grid_index(rally->grid, at);
    if (!(rally->seen[index / 8] >> index % 8 & 1))
        array_push(&rally->queue, (struct state){(int8_t)at.x, (int8_t)at.y, (int8_t)vx, (int8_t)vy, taken});
    rally->seen[index / 8] |= (uint8_t)(1U << index % 8);
    return taken == rally->all;
}

static int search(struct rally *rally)
{
    for (int head = 0, moves = 1; head < rally->queue.count; moves++)
        for (int end = rally->queue.count; head < end; head++) {
            struct state car = rally->queue.items[head];
            char ground = grid_at(rally->grid, vec(car.x, car.y));
            int grip = ground == '~' ? 1 : 2;
            if (ground == '=')
                grip = 0;
            for (int vy = car.vy - grip; vy <= car.vy + grip; vy++)
                for (int vx = car.vx - grip; vx <= car.vx + grip; vx++)
                    if (visit(rally, car, vx, vy))
                        return moves;
        }
    return -1;
}

int plain_rally(const struct grid *grid)
{
    struct rally rally = {.grid = grid, .bit = mem_zeroed((size_t)grid_cell_count(grid), sizeof(uint16_t))};
    for (int i = 0; i < grid_cell_count(grid); i++) {
        if (grid->tiles[i] == '*')
            rally.all |= rally.bit[i] = (uint16_t)(rally.all + 1);
        if (grid->tiles[i] == 'S')
            array_push(&rally.queue, (struct state){.x = (int8_t)(i % grid->width), .y = (int8_t)(i / grid->width)});
    }
    rally.seen = mem_zeroed((rally.all + (size_t)1) * SPEEDS * SPEEDS / 8 + 1, (size_t)grid_cell_count(grid));
    int moves = search(&rally);
    array_free(&rally.queue);
    free(rally.seen);
    free(rally.bit);
    return moves;
}

struct puzzle {
    int tiles[16], distance[16][16];
    int64_t nodes;
};

static bool deepen(struct puzzle *puzzle, int gap, int came_from, int estimate, int moves_left)
{
    if (!estimate)
        return true;
    puzzle->nodes++;
    const int neighbours[] = {gap - 4, gap % 4 ? gap - 1 : -1, gap % 4 < 3 ? gap + 1 : -1, gap < 12 ? gap + 4 : -1};
    for (int i = 0; i < 4; i++) {
        int cell = neighbours[i];
        if (cell < 0 || cell == came_from)
            continue;
        int tile = puzzle->tiles[cell], next = estimate + puzzle->distance[tile][gap] - puzzle->distance[tile][cell];
        puzzle->tiles[gap] = tile;
        if (next < moves_left && deepen(puzzle, cell, gap, next, moves_left - 1))
            return true;
        puzzle->tiles[cell] = tile;
    }
    return false;
}

int plain_slide(uint64_t board, int64_t *nodes)
{
    struct puzzle puzzle = {.nodes = 0};
    int gap = 0, estimate = 0;
    for (int i = 0; i < 256; i++)
        puzzle.distance[i / 16][i % 16] = abs(i / 16 % 4 - i % 4) + abs(i / 64 - i % 16 / 4);
    for (int cell = 0; cell < 16; cell++) {
        int tile = puzzle.tiles[cell] = (int)(board >> 4 * cell & 15);
        gap = tile ? gap : cell;
        estimate += tile ? puzzle.distance[tile][cell] : 0;
    }
    int bound = estimate;
    while (!deepen(&puzzle, gap, -1, estimate, bound))
        bound += 2;
    *nodes += puzzle.nodes;
    return bound;
}

double plain_school(const struct school *school)
{
    const struct school_rules *rules = &school->rules;
    double inner = rules->repulsion_width + rules->orientation_width,
           sight = cos(rules->vision_degrees * REAL_PI / 360), total = 0;
    for (const struct fish *fish = school->fish; fish < school->fish + school->fish_count; fish++) {
        struct zone_sums sensed = {0};
        for (const struct fish *other = school->fish; other < school->fish + school->fish_count; other++) {
            struct vec3 gap = vec3_sub(other->at, fish->at);
            double distance = vec3_length(gap);
            if (other == fish || distance > inner + rules->attraction_width)
                continue;
            if (distance <= rules->repulsion_width)
                sensed.away = vec3_add_scaled(sensed.away, -1 / distance, gap);
            else if (vec3_dot(gap, fish->heading) < sight * distance)
                continue;
            else if (distance <= inner)
                sensed.headings = vec3_add_scaled(sensed.headings, 1, other->heading);
            else
                sensed.toward = vec3_add_scaled(sensed.toward, 1 / distance, gap);
        }
        total += vec3_length(sensed.away) + vec3_length(sensed.headings) + vec3_length(sensed.toward);
    }
    return total;
}
