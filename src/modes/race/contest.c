#include "modes/race/contest.h"

#include "modes/race/map.h"

/* A seat's position on the starting grid, where 0 is the front. */
static int starting_position(const struct setup *setup, int seat)
{
    const struct seat *own = &setup->seats[seat];
    int seats_ahead = 0;
    for (int i = 0; i < setup->seat_count; i++) {
        const struct seat *other = &setup->seats[i];
        if (other->points != own->points)
            seats_ahead += other->points < own->points;
        else if (seat_is_person(other) != seat_is_person(own))
            seats_ahead += seat_is_person(own);
        else
            seats_ahead += i < seat;
    }
    return seats_ahead;
}

/* Returns the way that the race leaves the starts: north, east, south or west, whichever brings them nearest to the
 * first gate or the finish when they are moved by `distance` cells. */
static struct vec direction_of_travel(const struct track *track, int distance)
{
    enum { FIRST_TARGET = 0 };
    struct vec best = {0};
    int64_t best_total = INT64_MAX;
    for (int compass_heading = 0; compass_heading < COMPASS_POINTS; compass_heading += 2) {
        int64_t total = 0;
        for (int i = 0; i < track->starts.count; i++)
            total += track_distance(track, FIRST_TARGET,
                                    vec_add(track->starts.items[i], vec_scale(vec_compass(compass_heading), distance)));
        if (total < best_total) {
            best_total = total;
            best = vec_compass(compass_heading);
        }
    }
    return best;
}

/* Redraws the level's starts. The last car keeps the second of the old starts. Each car ahead takes the next old start
 * in rotation, and stands one cell further up the road from it than the car behind does, as far as the road allows. */
static void stagger_starts(const struct track *track, struct level *level, struct setup *setup)
{
    struct vec start_cells[MAX_SEATS], ahead = direction_of_travel(track, setup->seat_count - 1);
    for (int i = 0; i < track->starts.count; i++)
        level->rows.items[track->starts.items[i].y].tiles[track->starts.items[i].x] = TILE_ROAD;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        int cells_ahead = setup->seat_count - 1 - starting_position(setup, seat);
        struct vec cell = track->starts.items[(cells_ahead + 1) % track->starts.count];
        for (; cells_ahead > 0 && grid_at(&track->grid, vec_add(cell, ahead)) == TILE_ROAD; cells_ahead--)
            cell = vec_add(cell, ahead);
        level->rows.items[cell.y].tiles[cell.x] = TILE_START;
        start_cells[seat] = cell;
    }
    for (int seat = 0; seat < setup->seat_count; seat++) { /* A start's number counts those before it in the map. */
        setup->seats[seat].start = 0;
        for (int y = 0; y <= start_cells[seat].y; y++)
            for (int x = 0; level->rows.items[y].tiles[x] && (y < start_cells[seat].y || x < start_cells[seat].x); x++)
                setup->seats[seat].start += level->rows.items[y].tiles[x] == TILE_START;
    }
}

void contest_prepare(struct level *level, struct setup *setup)
{
    struct track *track = track_new(level, &(struct error){0});
    if (track && track->rules.claim)
        for (int seat = 0; seat < setup->seat_count; seat++)
            setup->seats[seat].start = seat;
    else if (track && track->rules.slipstream)
        for (int seat = 0; seat < setup->seat_count; seat++)
            setup->seats[seat].start = starting_position(setup, seat);
    else if (track && !track->checkpoint_count)
        stagger_starts(track, level, setup);
    if (track && !track->rules.claim) {
        level_set_rule(level, "slipstream", "on");
        level_set_rule(level, "dead_heats", "off");
    }
    track_free(track);
}
