#include "modes/race/ai/tactics.h"

#include "modes/race/ai/track_analysis.h"

/* Whether a car that is still to move in this round could earn a boost in the wake that this velocity leaves. */
static bool gives_tow(const struct track *track, const struct race *race, int seat, struct vec velocity)
{
    struct racer moved = race->racers[seat];
    moved.car.at = vec_add(moved.car.at, velocity);
    moved.car.velocity = velocity;
    for (int turn = race->turn + 1; turn < race->car_count; turn++) {
        const struct racer *other = &race->racers[race->order[turn]];
        if (other->status != RACER_RACING || other->boost_count >= MAX_BOOSTS)
            continue;
        struct vec choices[MOVE_MAX_CHOICES];
        for (int i = 0, count = move_choices(track, &other->car, choices); i < count; i++) {
            struct vec landing = vec_add(other->car.at, choices[i]);
            if (vec_dot(choices[i], velocity) > 0 && !vec_equal(landing, moved.car.at) &&
                slipstream_is_in_wake(&moved, landing))
                return true;
        }
    }
    return false;
}

/* The cost of spending a boost: nothing with one target left in the race, and half if the car can hold no more. */
static int price_of_boost(const struct track *track, const struct racer *racer, const struct skill *skill)
{
    enum { SAVED_BOOST_PRICE = 4 * MOVE_PARTS };
    const struct progress *progress = &racer->car.progress;
    bool is_last_lap = progress->laps_completed == track->rules.laps - 1;
    if (is_last_lap && progress->taken_count == track_target_count(track) - 1)
        return 0;
    if (racer->boost_count == MAX_BOOSTS)
        return skill->boost_cost / 2;
    return skill->saves_boosts && !is_last_lap ? SAVED_BOOST_PRICE : skill->boost_cost;
}

/* Returns the fraction of this move that the car needs to finish, in parts of a move, or MOVE_PARTS if the move does
 * not finish or needs its whole length to. That fraction decides the places of cars that finish in the same round. */
static int finishing_time(const struct track *track, const struct car *car, struct vec velocity)
{
    struct car after;
    struct move move = move_make(track, car, velocity, &after);
    int cells_needed = 0;
    if (move.outcome != MOVE_FINISHES)
        return MOVE_PARTS;
    for (struct line line = line_start(car->at, velocity); !vec_equal(line.at, move.end) && line_next(&line);)
        cells_needed++;
    return MOVE_PARTS * cells_needed / line_length(velocity);
}

/* A* needs costs that are not negative, so the bonus for earning a boost is charged to every move that earns none.
 * Likewise, to favour an early finish, a move that does not finish is charged a whole move. */
int tactics_cost(const struct track *track, const struct race *race, int seat, const struct skill *skill,
                 struct vec velocity)
{
    const struct racer *racer = &race->racers[seat];
    int finish_time = finishing_time(track, &racer->car, velocity);
    if (finish_time < MOVE_PARTS)
        return finish_time;
    int cost = slipstream_earns_boost(track, race, seat, velocity) ? 0 : skill->wake_bonus;
    if (slipstream_needs_boost(track, &racer->car, velocity))
        cost += price_of_boost(track, racer, skill);
    if (skill->tow_cost && gives_tow(track, race, seat, velocity))
        cost += skill->tow_cost;
    return MOVE_PARTS + cost;
}
