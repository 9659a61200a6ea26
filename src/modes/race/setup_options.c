#include "modes/race/setup_options.h"

#include "modes/common/setup_option.h"
#include "modes/race/ai/skill.h"
#include "modes/race/contest.h"
#include "modes/race/map.h"
#include "modes/race/rivals.h"

/* The options in screen order. race_setup_options hides the last one or two by returning a smaller count. */
enum {
    OPTION_RIVALS,
    OPTION_STRENGTH,
    OPTION_RULES,
    OPTION_HEAD_START,
    OPTION_PEOPLE,
    OPTION_GHOST,
    OPTION_START,
    OPTION_COUNT
};

/* The values of the strength option: named AI rivals matched to the player, each skill level, and a mix of levels. */
enum {
    STRENGTH_MATCHED,
    STRENGTH_FIRST_SKILL,
    STRENGTH_MIXED = STRENGTH_FIRST_SKILL + SKILL_LEVEL_COUNT,
    STRENGTH_COUNT
};
enum { USUAL_RIVAL_COUNT = 3 };

static void add_matched_rivals(struct setup *setup, int count)
{
    record_list records = records_read();
    int first = rivals_first_near_pace(rivals_player_pace(&records), count);
    for (int i = 0; i < count; i++)
        setup_add(setup, rivals[first + i].name);
    array_free(&records);
}

/* Adds unnamed AI cars. Several of one skill each get a driving style, so that they do not all drive alike. */
static void add_drivers(struct setup *setup, int count, int strength)
{
    for (int i = 0; i < count; i++) {
        const char *driver =
            skill_names[strength == STRENGTH_MIXED ? i % SKILL_LEVEL_COUNT : strength - STRENGTH_FIRST_SKILL].name;
        bool has_style = strength != STRENGTH_MIXED && count > 1 && i < STYLE_COUNT;
        char *name = has_style ? text_format("%s:%s", driver, style_names[i].name) : mem_strdup(driver);
        setup_add(setup, name);
        free(name);
    }
}

static void choose_cars(struct setup_option *options, struct setup *setup, int default_rival_count)
{
    int person_count = 1 + setup_option_declare(&options[OPTION_PEOPLE], "People", MAX_PEOPLE);
    int rival_choice_count = MAX_SEATS - person_count + 1; /* from no rival to one in every free seat */
    /* Every option starts at value 0, so the counts are rotated to put the default there. */
    int rivals_value = setup_option_declare(&options[OPTION_RIVALS], "Rivals", rival_choice_count);
    int rival_count = (default_rival_count + rivals_value) % rival_choice_count;
    int strength = setup_option_declare(&options[OPTION_STRENGTH], "Strength", STRENGTH_COUNT);
    setup_option_describe(&options[OPTION_RIVALS],
                          "How many AI cars you race against. With none, it is a time trial for a medal.",
                          rival_count ? "%d" : "none", rival_count);
    setup_option_describe(&options[OPTION_PEOPLE], "Up to four can take turns at this keyboard.", "%d", person_count);
    for (int i = 0; i < person_count; i++)
        setup_add_person(setup);
    if (strength == STRENGTH_MATCHED) {
        add_matched_rivals(setup, rival_count);
        setup_option_describe(&options[OPTION_STRENGTH],
                              "The named rivals whose pace is nearest to your last few races.", "matched to you");
        return;
    }
    add_drivers(setup, rival_count, strength);
    if (strength == STRENGTH_MIXED)
        setup_option_describe(&options[OPTION_STRENGTH], "One of each driver in turn, from rookie up.", "mixed");
    else
        setup_option_describe(&options[OPTION_STRENGTH], skill_names[strength - STRENGTH_FIRST_SKILL].blurb, "%s",
                              skill_names[strength - STRENGTH_FIRST_SKILL].name);
}

static void choose_head_start(struct setup_option *option, struct setup *setup)
{
    static const int lead_choices[] = {0, 1, 2, 3, 5, 8, -8, -5, -3, -2, -1}; /* a negative lead is the AI's */
    bool has_rivals = setup->seat_count > setup_person_count(setup);
    int lead_turns = lead_choices[setup_option_declare(option, "Head start", has_rivals ? COUNT(lead_choices) : 1)];
    setup_option_describe(option, has_rivals ? "The others sit out that many turns." : "A head start needs a rival.",
                          lead_turns ? "%s, by %d" : "none", lead_turns > 0 ? "you" : "the AI", abs(lead_turns));
    for (int seat = 0; seat < setup->seat_count; seat++)
        setup->seats[seat].delay_turns = int_max(0, seat_is_person(&setup->seats[seat]) ? -lead_turns : lead_turns);
}

/* Returns whether the race is a contest: one with the slipstream or claim rule, which has no medal to win. */
static bool choose_rules(struct setup_option *option, const struct track *track, const struct setup *setup)
{
    enum { RULES_CONTEST, RULES_CLASSIC, RULES_COUNT };
    bool has_no_choice = setup->seat_count == 1 || track->rules.slipstream || track->rules.claim;
    bool is_classic = setup_option_declare(option, "Rules", has_no_choice ? 1 : RULES_COUNT) == RULES_CLASSIC ||
                      setup->seat_count == 1;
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
    /* The option's value 0 gives START_BEST, which is -1, and the values after it give the indexes of the starts. */
    int start = setup->seats[0].start = setup_option_declare(option, "Your start", track->starts.count + 1) - 1;
    if (start == START_BEST)
        setup_option_describe(option, "The start from which par is driven.", "best");
    else
        setup_option_describe(option, "Start cells are numbered in reading order.", "%d (column %d, row %d)", start,
                              track->starts.items[start].x + 1, track->starts.items[start].y + 1);
}

/* A lesson (a tutorial level) with one start is driven alone, unless its rule needs a rival. */
static int default_rival_count(const struct track *track, const struct level *level)
{
    if (level->is_lesson && track->rules.slipstream)
        return 1;
    if (track->rules.claim)
        return int_clamp(track->starts.count - 1, 1, USUAL_RIVAL_COUNT);
    return level->is_lesson && track->starts.count == 1 ? 0 : USUAL_RIVAL_COUNT;
}

int race_setup_options(const void *world, struct setup_option *options, struct level *level, struct setup *setup)
{
    static const char *const ghost_sources[] = {NULL, "best", "perfect"};
    const struct track *track = world;
    choose_cars(options, setup, default_rival_count(track, level));
    choose_head_start(&options[OPTION_HEAD_START], setup);
    bool is_contest = choose_rules(&options[OPTION_RULES], track, setup);
    if (is_contest)
        contest_prepare(level, setup);
    if (is_contest || setup->is_in_cup)
        return OPTION_GHOST; /* the count that hides the ghost and start options */
    int ghost = setup_option_declare(&options[OPTION_GHOST], "Ghost", COUNT(ghost_sources));
    setup_option_describe(&options[OPTION_GHOST],
                          "A car that you cannot hit. For a friend's replay, use 'paperchase play --ghost FILE'.", "%s",
                          (const char *[]){"none", "your best run", "the perfect line"}[ghost]);
    setup->ghost = ghost_sources[ghost];
    choose_start(&options[OPTION_START], track, setup);
    return track->starts.count > 1 ? OPTION_COUNT : OPTION_START;
}

void race_carry_over(const struct game *last_game, struct level *next_level, struct setup *setup)
{
    struct track *track = track_new(next_level, &(struct error){0});
    bool needs_rival = track && next_level->is_lesson && track->rules.slipstream && setup->seat_count == 1;
    if (needs_rival)
        setup_add(setup, rivals[0].name);
    if (needs_rival || game_seat_result(last_game, 0).is_contest)
        contest_prepare(next_level, setup);
    track_free(track);
}
