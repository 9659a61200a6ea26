#include "modes/race/rules/slipstream.h"

/* A car's velocity equals its last move, so the wake need not be stored: it starts at the position minus the
 * velocity. */
bool slipstream_is_in_wake(const struct racer *racer, struct vec cell)
{
    const struct car *car = &racer->car;
    if (racer->status != RACER_RACING || vec_is_zero(car->velocity))
        return false;
    struct line line = line_start(vec_sub(car->at, car->velocity), car->velocity);
    do
        if (vec_equal(line.at, cell))
            return true;
    while (line_next(&line));
    return false;
}

int slipstream_towing_seat(const struct race *race, int seat, struct vec cell, struct vec velocity)
{
    for (int other = 0; race->has_slipstream && other < race->car_count; other++)
        if (other != seat && vec_dot(velocity, race->racers[other].car.velocity) > 0 &&
            slipstream_is_in_wake(&race->racers[other], cell))
            return other;
    return NOBODY;
}

int slipstream_grip(const struct track *track, const struct racer *racer)
{
    char ground = grid_at(&track->grid, racer->car.at);
    int grip = move_grip(track, racer->car.at, racer->car.velocity);
    return racer->boost_count && ground != TILE_SNOW && ground != TILE_ICE ? grip + 1 : grip;
}

bool slipstream_earns_boost(const struct track *track, const struct race *race, int seat, struct vec velocity)
{
    const struct racer *racer = &race->racers[seat];
    return racer->boost_count < MAX_BOOSTS && !slipstream_needs_boost(track, &racer->car, velocity) &&
           slipstream_towing_seat(race, seat, vec_add(racer->car.at, velocity), velocity) != NOBODY;
}

void slipstream_update_boosts(const struct track *track, struct race *race)
{
    struct racer *racer = &race->racers[race->last.seat];
    race->last.spent_boost = slipstream_needs_boost(track, &racer->car, race->last.velocity);
    race->last.earned_boost = race->last.move.outcome == MOVE_DRIVES &&
                              slipstream_earns_boost(track, race, race->last.seat, race->last.velocity);
    if (race->last.spent_boost) {
        racer->boost_count--;
        racer->boosts_used++;
    }
    if (race->last.earned_boost)
        racer->boost_count++;
}
