#include "modes/race/ai/ai.h"

#include <string.h>

#include "base/rng.h"
#include "engine/game.h"
#include "modes/race/ai/jam.h"

struct race_ai {
    const struct track *track;
    uint64_t seed;
    struct track_analysis *analysis;
    struct track_analysis *varied_analysis; /* for drivers that want a route of their own */
    struct track_analysis *hint_analysis;   /* for hints to a person who has left the shared route */
    struct driver drivers[MAX_SEATS];
    struct jam jam;
    int jam_checked_turn; /* the last game->turn on which the car to move was not in a jam; -1 at first */
};

static void *open_agent(const void *world, uint64_t seed)
{
    struct race_ai *ai = mem_zeroed(1, sizeof *ai);
    *ai = (struct race_ai){.track = world, .seed = seed, .jam_checked_turn = -1};
    return ai;
}

static void close_agent(void *agent)
{
    struct race_ai *ai = agent;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        driver_free(&ai->drivers[seat]);
    jam_free(&ai->jam);
    track_analysis_free(ai->analysis);
    track_analysis_free(ai->varied_analysis);
    track_analysis_free(ai->hint_analysis);
    free(ai);
}

/* Works on the shared analysis for about as long as a search of `nodes` states. Returns true once it is ready. */
static bool analyse_track(struct race_ai *ai, int64_t nodes)
{
    if (!ai->analysis)
        ai->analysis = track_analysis_new(ai->track, NULL, ai->seed);
    return track_analysis_advance(ai->analysis, nodes);
}

static int best_start(const struct race_ai *ai)
{
    const car_list *best_path = solver_best_run(ai->analysis->solver);
    for (int start = 0; best_path->count && start < ai->track->starts.count; start++)
        if (vec_equal(ai->track->starts.items[start], best_path->items[0].at))
            return start;
    return 0;
}

/* Gives the first seat the best start, if it asks for START_BEST. Any person who had that start is given start 0. */
static bool choose_starts(void *agent, struct setup *setup, int64_t nodes)
{
    struct race_ai *ai = agent;
    if (setup->seats[0].start != START_BEST || ai->track->starts.count == 1)
        return true;
    if (!analyse_track(ai, nodes))
        return false;
    setup->seats[0].start = best_start(ai);
    for (int seat = 1; seat < setup->seat_count; seat++)
        if (seat_is_person(&setup->seats[seat]) && setup->seats[seat].start == setup->seats[0].start)
            setup->seats[seat].start = 0;
    return true;
}

/* An unfinished analysis applies only to the car that it began from. A ready one applies to any car that is not behind
 * that starting point and has kept to the analysis's route. */
static bool analysis_applies(const struct track_analysis *analysis, const struct car *car)
{
    if (!analysis->is_ready)
        return memcmp(&analysis->from, car, sizeof *car) == 0;
    bool has_begun =
        progress_total(analysis->track, &car->progress) >= progress_total(analysis->track, &analysis->from.progress);
    bool is_on_route = route_first_untaken_index(&analysis->route, &car->progress) == car->progress.taken_count;
    return has_begun && is_on_route;
}

/* Returns the shared analysis if it applies to the person's car, or else `hint_analysis`, remade if need be. */
static struct track_analysis *track_analysis_for_hint(struct race_ai *ai, const struct car *car)
{
    if (ai->analysis->is_exact || analysis_applies(ai->analysis, car))
        return ai->analysis;
    if (ai->hint_analysis && analysis_applies(ai->hint_analysis, car))
        return ai->hint_analysis;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (ai->drivers[seat].analysis == ai->hint_analysis)
            ai->drivers[seat].analysis = NULL;
    track_analysis_free(ai->hint_analysis);
    ai->hint_analysis = track_analysis_new(ai->track, car, ai->seed);
    return ai->hint_analysis;
}

static struct track_analysis *track_analysis_for_driver(struct race_ai *ai, struct skill skill)
{
    if (!skill.varies_route || !route_has_choice(ai->track))
        return ai->analysis;
    if (!ai->varied_analysis) {
        ai->varied_analysis = track_analysis_new(ai->track, NULL, ai->seed);
        ai->varied_analysis->varies_route = true;
    }
    return ai->varied_analysis;
}

static bool think(void *agent, const struct game *game, int64_t nodes, struct command *command)
{
    struct race_ai *ai = agent;
    const struct race *race = game->state;
    int seat = race_to_move(race);
    const struct seat *player = &game->setup.seats[seat];
    if (!analyse_track(ai, nodes))
        return false;
    bool needs_hint_route = seat_is_person(player) && !race->is_claim_rally;
    struct track_analysis *analysis = needs_hint_route ? track_analysis_for_hint(ai, &race->racers[seat].car)
                                                       : track_analysis_for_driver(ai, skill_named(player->ai));
    if (!track_analysis_advance(analysis, nodes))
        return false;
    struct vec velocity;
    bool needs_jam_check = !seat_is_person(player) && ai->jam_checked_turn != game->turn;
    if (needs_jam_check && jam_choose_velocity(&ai->jam, ai->analysis, &game->setup, race, &velocity)) {
        *command = (struct command){.argument = vec_sub(velocity, race->racers[seat].car.velocity)};
        return true;
    }
    ai->jam_checked_turn = game->turn;
    struct driver *driver = &ai->drivers[seat];
    if (driver->analysis != analysis) {
        driver_free(driver);
        *driver = (struct driver){.analysis = analysis,
                                  .seat = seat,
                                  .seed = rng_combine(ai->seed, (uint64_t)seat),
                                  .claim.target = NO_TARGET};
    }
    driver->skill = skill_named(player->ai); /* A person has no AI name, and gets the perfect skill for hints. */
    *command = (struct command){0};
    return driver_think(driver, race, nodes, &command->argument);
}

const struct driver *race_agent_driver(const void *agent, int seat)
{
    const struct race_ai *ai = agent;
    return ai && ai->drivers[seat].analysis ? &ai->drivers[seat] : NULL;
}

const struct agent_ops race_agent = {
    .players = skill_names,
    .rival_ai = "rookie",
    .styles = style_names,
    .watch_ai = "pro:blocker,pro:late-braker,pro:pathfinder,pro",
    .simulate_ai = "rookie,club,pro,perfect",
    .open = open_agent,
    .close = close_agent,
    .choose_starts = choose_starts,
    .think = think,
};
