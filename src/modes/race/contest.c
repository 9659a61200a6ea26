#include "modes/race/contest.h"

#include "modes/race/map.h"

/* Grid position 0 is the pole. */
static int grid_position(const struct setup *setup, int seat)
{
    const struct seat *own = &setup->seats[seat];
    int position = 0;
    for (int i = 0; i < setup->count; i++) {
        const struct seat *other = &setup->seats[i];
        if (other->points != own->points)
            position += other->points < own->points;
        else if (seat_is_person(other) != seat_is_person(own))
            position += seat_is_person(own);
        else
            position += i < seat;
    }
    return position;
}

/* The side toward which the race leaves the starts: the one that brings them nearest to the first gate or the finish.
 */
static struct vec way_ahead(const struct track *track, int cells)
{
    struct vec best = {0};
    int64_t least = INT64_MAX;
    for (int point = 0; point < COMPASS_POINTS; point += 2) {
        int64_t total = 0;
        for (int i = 0; i < track->starts.count; i++)
            total += track_distance(track, 0, vec_add(track->starts.items[i], vec_scale(vec_compass(point), cells)));
        if (total < least) {
            least = total;
            best = vec_compass(point);
        }
    }
    return best;
}

/* The last car has a start of the level's, and each car before it stands one cell further up the road, in the next
 * lane. */
static void stagger_grid(const struct track *track, struct level *level, struct setup *setup)
{
    struct vec cells[MAX_SEATS], ahead = way_ahead(track, setup->count - 1);
    for (int i = 0; i < track->starts.count; i++)
        level->rows.items[track->starts.items[i].y].tiles[track->starts.items[i].x] = TILE_ROAD;
    for (int seat = 0; seat < setup->count; seat++) {
        int lead = setup->count - 1 - grid_position(setup, seat);
        struct vec at = track->starts.items[(lead + 1) % track->starts.count];
        for (; lead > 0 && grid_at(&track->grid, vec_add(at, ahead)) == TILE_ROAD; lead--)
            at = vec_add(at, ahead);
        level->rows.items[at.y].tiles[at.x] = TILE_START;
        cells[seat] = at;
    }
    for (int seat = 0; seat < setup->count; seat++) { /* starts are numbered in reading order */
        setup->seats[seat].start = 0;
        for (int y = 0; y <= cells[seat].y; y++)
            for (int x = 0; level->rows.items[y].tiles[x] && (y < cells[seat].y || x < cells[seat].x); x++)
                setup->seats[seat].start += level->rows.items[y].tiles[x] == TILE_START;
    }
}

void contest_prepare(struct level *level, struct setup *setup)
{
    struct track *track = track_new(level, &(struct error){0});
    if (track && track->rules.claim)
        for (int seat = 0; seat < setup->count; seat++)
            setup->seats[seat].start = seat;
    else if (track && track->rules.slipstream)
        for (int seat = 0; seat < setup->count; seat++)
            setup->seats[seat].start = grid_position(setup, seat);
    else if (track && !track->checkpoints)
        stagger_grid(track, level, setup);
    if (track && !track->rules.claim) {
        level_put_rule(level, "slipstream", "on");
        level_put_rule(level, "dead_heats", "off");
    }
    track_free(track);
}
