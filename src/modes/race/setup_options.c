#include "modes/race/setup_options.h"

#include "modes/common/setup_option.h"
#include "modes/race/ai/skill.h"
#include "modes/race/contest.h"
#include "modes/race/map.h"
#include "modes/race/rivals.h"

enum { RIVAL_COUNT, STRENGTH, RULES, HEAD_START, PEOPLE, GHOST, START, OPTION_COUNT };

/* The first choice of strength is the named rivals, the last is one of each driver, and between them are the drivers.
 */
enum { MATCHED, FIRST_DRIVER, MIXED = FIRST_DRIVER + SKILL_LEVELS, STRENGTHS };
enum { USUAL_RIVALS = 3 };

static void add_matched_rivals(struct setup *setup, int count)
{
    record_list records = records_read();
    int first = rivals_near(rivals_player_pace(&records), count);
    for (int i = 0; i < count; i++)
        setup_add(setup, rivals[first + i].name);
    array_free(&records);
}

/* Several drivers of one strength each get a style, so that they do not all drive alike. */
static void add_drivers(struct setup *setup, int count, int strength)
{
    for (int i = 0; i < count; i++) {
        const char *driver = skill_names[strength == MIXED ? i % SKILL_LEVELS : strength - FIRST_DRIVER].name;
        bool has_style = strength != MIXED && count > 1 && i < STYLES;
        char *name = has_style ? text_format("%s:%s", driver, style_names[i].name) : mem_string(driver);
        setup_add(setup, name);
        free(name);
    }
}

static void choose_cars(struct setup_option *options, struct setup *setup, int default_rivals)
{
    int people = 1 + setup_option_declare(&options[PEOPLE], "People", MAX_PEOPLE), room = MAX_SEATS + 1 - people;
    int count = (default_rivals + setup_option_declare(&options[RIVAL_COUNT], "Rivals", room)) % room;
    int strength = setup_option_declare(&options[STRENGTH], "Strength", STRENGTHS);
    setup_option_describe(&options[RIVAL_COUNT],
                          "How many AI cars you race against. With none, it is a time trial for a medal.",
                          count ? "%d" : "none", count);
    setup_option_describe(&options[PEOPLE], "Up to four can take turns at this keyboard.", "%d", people);
    for (int i = 0; i < people; i++)
        setup_add(setup, "");
    if (strength == MATCHED)
        add_matched_rivals(setup, count);
    else
        add_drivers(setup, count, strength);

    if (strength == MATCHED)
        setup_option_describe(&options[STRENGTH], "The named rivals whose pace is nearest to your last few races.",
                              "matched to you");
    else if (strength == MIXED)
        setup_option_describe(&options[STRENGTH], "One of each driver in turn, from rookie up.", "mixed");
    else
        setup_option_describe(&options[STRENGTH], skill_names[strength - FIRST_DRIVER].blurb, "%s",
                              skill_names[strength - FIRST_DRIVER].name);
}

static void choose_head_start(struct setup_option *option, struct setup *setup)
{
    static const int turns[] = {0, 1, 2, 3, 5, 8, -8, -5, -3, -2, -1};
    int lead = turns[setup_option_declare(option, "Head start", COUNT(turns))];
    setup_option_describe(option, "The others sit out that many turns.", lead ? "%s, by %d" : "none",
                          lead > 0 ? "you" : "the AI", abs(lead));
    for (int seat = 0; seat < setup->count; seat++)
        setup->seats[seat].delay = int_max(0, seat_is_person(&setup->seats[seat]) ? -lead : lead);
}

/* Returns whether the race is a contest, which has no medal to win. */
static bool choose_rules(struct setup_option *option, const struct track *track, const struct setup *setup)
{
    bool is_fixed = setup->count == 1 || track->rules.slipstream || track->rules.claim;
    bool is_classic = setup_option_declare(option, "Rules", is_fixed ? 1 : 2) == 1 || setup->count == 1;
    if (is_classic)
        setup_option_describe(option, "The plain rules, on which par is driven and medals are won.", "classic");
    else if (track->rules.claim)
        setup_option_describe(
            option, "Each checkpoint goes to the first car that lands on it. The most checkpoints win.", "claim");
    else
        setup_option_describe(option, "Follow a rival closely to earn a boost. You race for places, not for a medal.",
                              "slipstream");
    return !is_classic;
}

static void choose_start(struct setup_option *option, const struct track *track, struct setup *setup)
{
    int start = setup->seats[0].start = setup_option_declare(option, "Your start", track->starts.count + 1) - 1;
    if (start == START_BEST)
        setup_option_describe(option, "The start from which par is driven.", "best");
    else
        setup_option_describe(option, "Start cells are numbered in reading order.", "%d (column %d, row %d)", start,
                              track->starts.items[start].x + 1, track->starts.items[start].y + 1);
}

/* A lesson is driven alone, unless it is about slipstream. */
static int default_rivals(const struct track *track, const struct level *level)
{
    if (level->teach && track->rules.slipstream)
        return 1;
    if (track->rules.claim)
        return int_clamp(track->starts.count - 1, 1, USUAL_RIVALS);
    return level->teach && track->starts.count == 1 ? 0 : USUAL_RIVALS;
}

int race_setup_options(const void *world, struct setup_option *options, struct level *level, struct setup *setup)
{
    static const char *const ghosts[] = {NULL, "best", "perfect"};
    const struct track *track = world;
    choose_cars(options, setup, default_rivals(track, level));
    choose_head_start(&options[HEAD_START], setup);
    bool is_contest = choose_rules(&options[RULES], track, setup);
    if (is_contest)
        contest_prepare(level, setup);
    if (is_contest || setup->in_cup)
        return GHOST;
    int ghost = setup_option_declare(&options[GHOST], "Ghost", COUNT(ghosts));
    setup_option_describe(&options[GHOST],
                          "A car that you cannot hit. For a friend's replay, use 'paperchase play --ghost FILE'.", "%s",
                          (const char *[]){"none", "your best run", "the perfect line"}[ghost]);
    setup->ghost = ghosts[ghost];
    choose_start(&options[START], track, setup);
    return track->starts.count > 1 ? OPTION_COUNT : START;
}

void race_carry_over(const struct game *last, struct level *next, struct setup *setup)
{
    struct track *track = track_new(next, &(struct error){0});
    bool needs_rival = track && next->teach && track->rules.slipstream && setup->count == 1;
    if (needs_rival)
        setup_add(setup, rivals[0].name);
    if (needs_rival || game_seat_result(last, 0).is_contest)
        contest_prepare(next, setup);
    track_free(track);
}
