#include "modes/race/rules/claim.h"

#include "modes/race/rules/reach.h"

void claim_checkpoint(const struct track *track, struct race *race, int seat)
{
    struct racer *racer = &race->racers[seat];
    race->owners[track_target_at(track, racer->car.at)] = (uint8_t)seat;
    racer->claimed_count++;
    racer->total_at_last_claim = progress_total(track, &racer->car.progress);
    for (int other = 0; other < race->car_count; other++)
        race->racers[other].car.progress = racer->car.progress;
}

bool claim_any_within_reach(const struct track *track, const struct race *race)
{
    for (const struct racer *racer = race->racers; racer < race->racers + race->car_count; racer++)
        if (racer->status == RACER_RACING && !progress_is_complete(track, &racer->car.progress) &&
            reach_any_target(track, &racer->car))
            return true;
    return false;
}

void claim_end_race(struct race *race)
{
    for (int seat = 0; seat < race->car_count; seat++)
        if (race->racers[seat].status != RACER_RESIGNED)
            race->racers[seat].status = RACER_FINISHED;
}
