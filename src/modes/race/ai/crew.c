#include "modes/race/ai/crew.h"

#include <string.h>

#include "base/rng.h"
#include "game/game.h"

struct crew {
    const struct track *track;
    uint64_t seed;
    struct briefing *briefing;
    struct briefing *contrary; /* for drivers that want a route of their own */
    struct briefing *detour;   /* for hints to a person who has left the briefing's route */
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
    briefing_free(crew->briefing);
    briefing_free(crew->contrary);
    briefing_free(crew->detour);
    free(crew);
}

static bool brief(struct crew *crew, int64_t nodes)
{
    if (!crew->briefing)
        crew->briefing = briefing_new(crew->track, NULL, crew->seed);
    return briefing_advance(crew->briefing, nodes);
}

static int best_start(const struct crew *crew)
{
    const car_list *run = solver_run(crew->briefing->solver);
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

static bool suits(const struct briefing *briefing, const struct car *car)
{
    if (!briefing->ready)
        return memcmp(&briefing->from, car, sizeof *car) == 0;
    bool has_begun =
        progress_total(briefing->track, &car->progress) >= progress_total(briefing->track, &briefing->from.progress);
    bool in_order = route_position(&briefing->route, &car->progress) == car->progress.count;
    return has_begun && in_order;
}

static struct briefing *briefing_for_hint(struct crew *crew, const struct car *car)
{
    if (crew->briefing->exact || suits(crew->briefing, car))
        return crew->briefing;
    if (crew->detour && suits(crew->detour, car))
        return crew->detour;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (crew->drivers[seat].briefing == crew->detour)
            crew->drivers[seat].briefing = NULL;
    briefing_free(crew->detour);
    crew->detour = briefing_new(crew->track, car, crew->seed);
    return crew->detour;
}

static struct briefing *briefing_for_driver(struct crew *crew, struct skill skill)
{
    if (!skill.contrary || !route_is_free(crew->track))
        return crew->briefing;
    if (!crew->contrary) {
        crew->contrary = briefing_new(crew->track, NULL, crew->seed);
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
    struct briefing *briefing = seat_is_person(sitter) ? briefing_for_hint(crew, &race->racers[seat].car)
                                                       : briefing_for_driver(crew, skill_named(sitter->ai));
    if (!briefing_advance(briefing, nodes))
        return false;
    struct driver *driver = &crew->drivers[seat];
    if (driver->briefing != briefing) {
        driver_free(driver);
        *driver = (struct driver){.briefing = briefing, .seat = seat, .seed = rng_combine(crew->seed, (uint64_t)seat)};
    }
    driver->skill = skill_named(sitter->ai);
    *command = (struct command){0};
    return driver_think(driver, race, nodes, &command->at);
}

const struct driver *crew_driver(const void *agent, int seat)
{
    const struct crew *crew = agent;
    return crew && crew->drivers[seat].briefing ? &crew->drivers[seat] : NULL;
}

const struct agent_ops race_agent = {
    .players = skill_names,
    .rivals = "rookie",
    .styles = style_names,
    .field = "pro:blocker,pro:late-braker,pro:pathfinder,pro",
    .lone = "rookie,club,pro,perfect",
    .open = open_crew,
    .close = close_crew,
    .prepare = prepare,
    .think = think,
};
