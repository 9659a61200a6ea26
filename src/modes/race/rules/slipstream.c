#include "modes/race/rules/slipstream.h"

/* A car's velocity is its last move, so the wake needs no memory: it runs from one velocity behind the car. */
bool slipstream_is_in_wake(const struct racer *racer, struct vec at)
{
    const struct car *car = &racer->car;
    if (racer->status != RACER_RACING || vec_is_zero(car->velocity))
        return false;
    struct line line = line_start(vec_sub(car->at, car->velocity), car->velocity);
    do
        if (vec_equal(line.at, at))
            return true;
    while (line_next(&line));
    return false;
}

int slipstream_tow(const struct race *race, int seat, struct vec at, struct vec velocity)
{
    for (int other = 0; race->slipstream && other < race->count; other++)
        if (other != seat && vec_dot(velocity, race->racers[other].car.velocity) > 0 &&
            slipstream_is_in_wake(&race->racers[other], at))
            return other;
    return NOBODY;
}

int slipstream_grip(const struct track *track, const struct racer *racer)
{
    char ground = grid_at(&track->grid, racer->car.at);
    int grip = move_grip(track, racer->car.at, racer->car.velocity);
    return racer->boosts && ground != TILE_SNOW && ground != TILE_ICE ? grip + 1 : grip;
}

bool slipstream_earns(const struct track *track, const struct race *race, int seat, struct vec velocity)
{
    const struct racer *racer = &race->racers[seat];
    return racer->boosts < MAX_BOOSTS && !slipstream_needs_boost(track, &racer->car, velocity) &&
           slipstream_tow(race, seat, vec_add(racer->car.at, velocity), velocity) != NOBODY;
}

void slipstream_account(const struct track *track, struct race *race)
{
    struct racer *racer = &race->racers[race->last.seat];
    race->last.spent_boost = slipstream_needs_boost(track, &racer->car, race->last.velocity);
    race->last.earned_boost =
        race->last.move.outcome == MOVE_DRIVES && slipstream_earns(track, race, race->last.seat, race->last.velocity);
    if (race->last.spent_boost) {
        racer->boosts--;
        racer->boosts_used++;
    }
    if (race->last.earned_boost)
        racer->boosts++;
}
