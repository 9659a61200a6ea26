#include "modes/race/ai/ai.h"

#include <string.h>

#include "base/rng.h"
#include "engine/game.h"

struct crew {
    const struct track *track;
    uint64_t seed;
    struct track_analysis *analysis;
    struct track_analysis *contrary; /* for drivers that want a route of their own */
    struct track_analysis *detour;   /* for hints to a person who has left the briefing's route */
    struct driver drivers[MAX_SEATS];
};

static void *open_crew(const void *world, uint64_t seed)
{
    struct crew *crew = mem_zeroed(1, sizeof *crew);
    *crew = (struct crew){.track = world, .seed = seed};
    return crew;
}

static void close_crew(void *agent)
{
    struct crew *crew = agent;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        driver_free(&crew->drivers[seat]);
    track_analysis_free(crew->analysis);
    track_analysis_free(crew->contrary);
    track_analysis_free(crew->detour);
    free(crew);
}

static bool brief(struct crew *crew, int64_t nodes)
{
    if (!crew->analysis)
        crew->analysis = track_analysis_new(crew->track, NULL, crew->seed);
    return track_analysis_advance(crew->analysis, nodes);
}

static int best_start(const struct crew *crew)
{
    const car_list *run = solver_run(crew->analysis->solver);
    for (int start = 0; run->count && start < crew->track->starts.count; start++)
        if (vec_equal(crew->track->starts.items[start], run->items[0].at))
            return start;
    return 0;
}

/* Another person whose start was the best one moves to the start that is left free. */
static bool prepare(void *agent, struct setup *setup, int64_t nodes)
{
    struct crew *crew = agent;
    if (setup->seats[0].start != START_BEST || crew->track->starts.count == 1)
        return true;
    if (!brief(crew, nodes))
        return false;
    setup->seats[0].start = best_start(crew);
    for (int seat = 1; seat < setup->count; seat++)
        if (seat_is_person(&setup->seats[seat]) && setup->seats[seat].start == setup->seats[0].start)
            setup->seats[seat].start = 0;
    return true;
}

static bool suits(const struct track_analysis *analysis, const struct car *car)
{
    if (!analysis->ready)
        return memcmp(&analysis->from, car, sizeof *car) == 0;
    bool has_begun =
        progress_total(analysis->track, &car->progress) >= progress_total(analysis->track, &analysis->from.progress);
    bool in_order = route_position(&analysis->route, &car->progress) == car->progress.count;
    return has_begun && in_order;
}

static struct track_analysis *track_analysis_for_hint(struct crew *crew, const struct car *car)
{
    if (crew->analysis->exact || suits(crew->analysis, car))
        return crew->analysis;
    if (crew->detour && suits(crew->detour, car))
        return crew->detour;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (crew->drivers[seat].analysis == crew->detour)
            crew->drivers[seat].analysis = NULL;
    track_analysis_free(crew->detour);
    crew->detour = track_analysis_new(crew->track, car, crew->seed);
    return crew->detour;
}

static struct track_analysis *track_analysis_for_driver(struct crew *crew, struct skill skill)
{
    if (!skill.contrary || !route_is_free(crew->track))
        return crew->analysis;
    if (!crew->contrary) {
        crew->contrary = track_analysis_new(crew->track, NULL, crew->seed);
        crew->contrary->contrary = true;
    }
    return crew->contrary;
}

static bool think(void *agent, const struct game *game, int64_t nodes, struct command *command)
{
    struct crew *crew = agent;
    const struct race *race = game->state;
    int seat = race_to_move(race);
    const struct seat *sitter = &game->setup.seats[seat];
    if (!brief(crew, nodes))
        return false;
    struct track_analysis *analysis = seat_is_person(sitter) ? track_analysis_for_hint(crew, &race->racers[seat].car)
                                                             : track_analysis_for_driver(crew, skill_named(sitter->ai));
    if (!track_analysis_advance(analysis, nodes))
        return false;
    struct driver *driver = &crew->drivers[seat];
    if (driver->analysis != analysis) {
        driver_free(driver);
        *driver = (struct driver){.analysis = analysis, .seat = seat, .seed = rng_combine(crew->seed, (uint64_t)seat)};
    }
    driver->skill = skill_named(sitter->ai);
    *command = (struct command){0};
    return driver_think(driver, race, nodes, &command->at);
}

const struct driver *race_agent_driver(const void *agent, int seat)
{
    const struct crew *crew = agent;
    return crew && crew->drivers[seat].analysis ? &crew->drivers[seat] : NULL;
}

const struct agent_ops race_agent = {
    .players = skill_names,
    .rival_ai = "rookie",
    .styles = style_names,
    .watch_ai = "pro:blocker,pro:late-braker,pro:pathfinder,pro",
    .simulate_ai = "rookie,club,pro,perfect",
    .open = open_crew,
    .close = close_crew,
    .choose_starts = prepare,
    .think = think,
};
