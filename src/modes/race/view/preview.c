#include "modes/race/view/preview.h"

#include "modes/common/compass.h"
#include "modes/race/rules/reach.h"

static struct move_choice try_move(const struct preview *preview, struct vec velocity)
{
    const struct track *track = preview->track;
    struct move_choice candidate = {.safety = SAFETY_SAFE, .velocity = velocity};
    candidate.move = race_try_move(track, preview->race, preview->seat, velocity, &candidate.after);
    bool drives_on = candidate.move.outcome == MOVE_DRIVES;
    candidate.spends_boost = slipstream_needs_boost(track, &preview->racer->car, velocity);
    candidate.earns_boost = drives_on && slipstream_earns_boost(track, preview->race, preview->seat, velocity);
    if (move_crashes(candidate.move))
        candidate.safety = SAFETY_CRASH;
    else if (drives_on && preview->warns_of_doom && reach_is_doomed(track, &candidate.after))
        candidate.safety = SAFETY_DOOMED;
    return candidate;
}

void preview_make(struct preview *preview, const struct track *track, const struct race *race, bool warns_of_doom)
{
    int seat = race_to_move(race);
    const struct racer *racer = &race->racers[seat];
    *preview = (struct preview){.track = track,
                                .race = race,
                                .racer = racer,
                                .seat = seat,
                                .grip = slipstream_grip(track, racer),
                                .warns_of_doom = warns_of_doom};
    for (int y = -preview->grip; y <= preview->grip; y++)
        for (int x = -preview->grip; x <= preview->grip; x++)
            if (race_allows(track, race, seat, vec(x, y)))
                preview->candidates[y + PREVIEW_MAX_ACCELERATION][x + PREVIEW_MAX_ACCELERATION] =
                    try_move(preview, vec_add(racer->car.velocity, vec(x, y)));
}

static void describe_crash(const struct preview *preview, const struct move_choice *candidate, struct text *text)
{
    int penalty_turns = move_penalty_turns(preview->track, candidate->velocity);
    if (candidate->move.outcome == MOVE_HITS_CAR)
        text_printf(text, "Crashes into car %c",
                    'A' + race_blocker(preview->track, preview->race, preview->seat, candidate->move.end));
    else if (candidate->move.outcome == MOVE_HITS_STONE)
        text_add(text, "Lands on a stone and crashes");
    else if (grid_at(&preview->track->grid, candidate->move.end) != TILE_WALL)
        text_add(text, "Hits the finish line the wrong way");
    else
        text_add(text, "Crashes into the wall");
    text_printf(text, ": you would miss %d turn%s.", penalty_turns, text_plural(penalty_turns));
}

/* Returns a target (a checkpoint, a gate or the finish) that the move crosses but does not take, or NO_TARGET. */
static int target_missed(const struct preview *preview, const struct move_choice *candidate)
{
    for (struct line line = line_start(preview->racer->car.at, candidate->velocity); line_next(&line);) {
        int target = track_target_at(preview->track, line.at);
        bool is_leaving_start =
            target == track_finish_target(preview->track) && !preview->racer->car.progress.taken_count;
        if (target != NO_TARGET && !progress_has(&candidate->after.progress, target) && !is_leaving_start)
            return target;
    }
    return NO_TARGET;
}

static void describe_target_taken(const struct preview *preview, const struct move_choice *candidate, struct text *text)
{
    const struct track *track = preview->track;
    const struct progress *before = &preview->racer->car.progress, *after = &candidate->after.progress;
    if (after->laps_completed > before->laps_completed) {
        text_printf(text, "Completes lap %d of %d.", after->laps_completed, track->rules.laps);
        return;
    }
    int target = 0; /* the first that this move took */
    while (progress_has(before, target) || !progress_has(after, target))
        target++;
    if (target < track->checkpoint_count) {
        text_add(text, preview->race->is_claim_rally ? "Lands on a checkpoint and claims it."
                                                     : "Lands on a checkpoint and takes it.");
    } else {
        text_add(text, "Takes ");
        track_name_target(track, target, text);
        text_add(text, ".");
    }
}

static void describe_speed_change(const struct preview *preview, const struct move_choice *candidate, struct text *text)
{
    int old_speed = vec_chebyshev(preview->racer->car.velocity), new_speed = vec_chebyshev(candidate->velocity);
    char ground = grid_at(&preview->track->grid, candidate->after.at);
    if (!new_speed)
        text_add(text, old_speed ? "Stops the car" : "Stays put: move the aim to drive off");
    else if (vec_equal(candidate->velocity, preview->racer->car.velocity))
        text_printf(text, "%s at speed %d", preview->grip ? "Keeps going" : "Slides on, with no grip on the ice,",
                    new_speed);
    else if (new_speed == old_speed)
        text_printf(text, "Steers at speed %d", new_speed);
    else
        text_printf(text, "%s to speed %d", new_speed > old_speed ? "Accelerates" : "Brakes", new_speed);
    if (new_speed && preview->grip)
        text_printf(text, ", heading %s", compass_name(vec_bearing(candidate->velocity)));
    if (new_speed && ground == TILE_SNOW && preview->track->rules.acceleration > 1)
        text_add(text, ", onto snow: less grip");
    if (new_speed && ground == TILE_ICE && preview->grip)
        text_add(text, ", onto ice: no steering");
    text_add(text, ".");
}

/* Until the driver has spent a boost, this also says what one is for and how to spend it. */
static void describe_boost(const struct preview *preview, const struct move_choice *candidate, struct text *text)
{
    bool is_new_to_boosts = !preview->racer->boosts_used;
    const struct car *car = &preview->racer->car;
    bool can_spend = preview->grip > move_grip(preview->track, car->at, car->velocity);
    if (candidate->spends_boost)
        text_add(text, " Spends a boost.");
    else if (candidate->earns_boost)
        text_add(text, is_new_to_boosts ? " Earns a boost, for one sharper move." : " Earns a boost.");
    else if (is_new_to_boosts && can_spend && candidate->move.outcome != MOVE_FINISHES)
        text_add(text, " An outer ↯ move spends your boost.");
}

void preview_describe(const struct preview *preview, struct vec acceleration, struct text *text)
{
    const struct track *track = preview->track;
    const struct move_choice *candidate = preview_at(preview, acceleration);
    if (candidate->safety == SAFETY_CRASH) {
        describe_crash(preview, candidate, text);
        return;
    }
    int missed_target = target_missed(preview, candidate);
    int boosts_after = preview->racer->boost_count + candidate->earns_boost - candidate->spends_boost;
    if (candidate->move.outcome == MOVE_FINISHES)
        text_add(text, preview->race->is_claim_rally ? "Claims the last checkpoint!" : "Finishes the race!");
    else if (candidate->safety == SAFETY_DOOMED)
        text_add(text, boosts_after > 0 ? "So fast that you will need a boost to brake in time."
                                        : "Too fast: legal now, but every way on ends in a crash.");
    else if (candidate->move.took_target)
        describe_target_taken(preview, candidate, text);
    else if (missed_target == NO_TARGET)
        describe_speed_change(preview, candidate, text);
    else if (missed_target < track->checkpoint_count)
        text_add(text, "Passes over the checkpoint: land on it to take it.");
    else if (missed_target < track_finish_target(track))
        text_add(text, "Crosses a gate out of turn: they count only in order.");
    else
        text_add(text, "Crosses the finish too soon: there is more to take first.");
    if (candidate->safety == SAFETY_SAFE)
        describe_boost(preview, candidate, text);
}
