#include "modes/race/series/season.h"

#include <string.h>

#include "modes/race/contest.h"
#include "profile/cup.h"
#include "profile/library.h"
#include "profile/store.h"
#include "profile/trophies.h"

enum { SEASON_FORMAT = 1, MAX_SEASONS = 1000000 };

/* The jansson format of one line of the file. It has one integer for each of the SEASON_CAR_COUNT places. */
#define ENTRY_JSON_FORMAT "{s:i, s:i, s:i, s:i, s:[i, i, i, i], s:b}"

static const char seasons_file[] = "seasons.jsonl";

/* The fastest rival of each class is the slowest of the next, and so goes up with the player. */
const struct season_class season_classes[SEASON_CLASS_COUNT] = {
    {"Doodle League", .first_rival = 0, .race_count = 4,
     .tracks = {"race/first-lap", "race/teardrop", "race/switchback", "race/kidney-bean"}},
    {"Sketch League", .first_rival = 2, .race_count = 5,
     .tracks = {"race/horseshoe", "race/chicane", "race/crossroads", "race/ice-lake", "race/bottleneck"}},
    {"Masters League", .first_rival = 4, .is_unaided = true, .race_count = 6,
     .tracks = {"race/figure-of-eight", "race/stone-field", "race/short-cut", "race/black-ice", "race/four-rooms",
                "race/hairpin"}},
};

/* One race of one season. A saved game packs the first three fields into its setup's series_step. */
struct entry {
    int season_number, class, race_index;
    int places[SEASON_CAR_COUNT];
    int had_help; /* a hint or an undo; an int because json_unpack needs one */
};

static int encode_series_step(const struct season *season)
{
    return (season->number * SEASON_CLASS_COUNT + season->class) * SEASON_MAX_RACES + season->races_run;
}

static struct entry decode_series_step(int step)
{
    return (struct entry){.season_number = step / SEASON_MAX_RACES / SEASON_CLASS_COUNT,
                          .class = step / SEASON_MAX_RACES % SEASON_CLASS_COUNT,
                          .race_index = step % SEASON_MAX_RACES};
}

struct season season_new_after(const struct season *season, int class)
{
    struct season next = {.number = season->races_run ? season->number + 1 : season->number,
                          .class = class,
                          .top_class = season->top_class};
    memcpy(next.is_won_unaided, season->is_won_unaided, sizeof next.is_won_unaided);
    return next;
}

/* Adds a race to the season if it is the season's next race, or the first race of a later season. Returns whether the
 * race was added. */
static bool apply_entry(struct season *season, const struct entry *entry)
{
    struct season next = *season;
    bool is_class_open = entry->class >= 0 && entry->class <= season->top_class;
    bool is_new_season = entry->season_number > season->number || !season->races_run;
    if (entry->race_index == 0 && is_class_open && is_new_season && entry->season_number < MAX_SEASONS) {
        next = season_new_after(season, entry->class);
        next.number = entry->season_number;
    }
    if (entry->season_number != next.number || entry->class != next.class || entry->race_index != next.races_run ||
        season_is_over(&next))
        return false;
    for (int seat = 0; seat < SEASON_CAR_COUNT; seat++)
        next.places[next.races_run][seat] = int_clamp(entry->places[seat], 0, SEASON_CAR_COUNT);
    next.races_run++;
    next.races_with_help += entry->had_help;
    if (season_is_over(&next) && season_place(&next, SEASON_PLAYER_SEAT) == 1) {
        next.top_class = int_clamp(next.class + 1, next.top_class, SEASON_CLASS_COUNT - 1);
        next.is_won_unaided[next.class] |= !next.races_with_help;
    }
    *season = next;
    return true;
}

struct season season_read(void)
{
    struct season season = {0};
    json_t *lines = store_read_lines(seasons_file);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        struct entry entry;
        int format, *places = entry.places;
        if (json_unpack(json_array_get(lines, i), ENTRY_JSON_FORMAT, "format", &format, "season", &entry.season_number,
                        "class", &entry.class, "race", &entry.race_index, "places", &places[0], &places[1], &places[2],
                        &places[3], "helped", &entry.had_help) == 0 &&
            format == SEASON_FORMAT && entry.season_number >= 0)
            apply_entry(&season, &entry);
    }
    json_decref(lines);
    return season;
}

int season_points(const struct season *season, int seat)
{
    int points = 0;
    for (int race = 0; race < season->races_run; race++)
        points += cup_points(season->places[race][seat]);
    return points;
}

static bool is_ahead(const struct season *season, int seat, int other)
{
    int lead = season_points(season, seat) - season_points(season, other);
    if (!lead && season->races_run)
        lead = cup_points(season->places[season->races_run - 1][seat]) -
               cup_points(season->places[season->races_run - 1][other]);
    return lead ? lead > 0 : seat > other; /* failing all else, the faster rival leads */
}

int season_place(const struct season *season, int seat)
{
    int place = 1;
    for (int other = 0; other < SEASON_CAR_COUNT; other++)
        place += is_ahead(season, other, seat);
    return place;
}

void season_standings(const struct season *season, int order[SEASON_CAR_COUNT])
{
    for (int seat = 0; seat < SEASON_CAR_COUNT; seat++)
        order[season_place(season, seat) - 1] = seat;
}

int season_main_rival_seat(const struct season *season)
{
    int order[SEASON_CAR_COUNT];
    season_standings(season, order);
    return order[0] == SEASON_PLAYER_SEAT ? SEASON_CAR_COUNT - 1 : order[0];
}

bool season_title_is_sure(const struct season *season, int next_place, int later_place)
{
    struct season worst_case = *season; /* each rival is given the best place that the player leaves */
    for (; !season_is_over(&worst_case); worst_case.races_run++) {
        int *places = worst_case.places[worst_case.races_run];
        places[SEASON_PLAYER_SEAT] = worst_case.races_run == season->races_run ? next_place : later_place;
        for (int seat = 1; seat < SEASON_CAR_COUNT; seat++)
            places[seat] = places[SEASON_PLAYER_SEAT] == 1 ? 2 : 1;
    }
    return season_place(&worst_case, SEASON_PLAYER_SEAT) == 1;
}

bool season_title_is_lost(const struct season *season)
{
    struct season best_case = *season; /* the player wins every race, and no rival finishes */
    for (; !season_is_over(&best_case); best_case.races_run++)
        best_case.places[best_case.races_run][SEASON_PLAYER_SEAT] = 1;
    return season_place(&best_case, SEASON_PLAYER_SEAT) > 1;
}

struct game *season_next_race(const struct season *season, struct setup *setup, struct error *error)
{
    const struct season_class *class = &season_classes[season->class];
    struct level *level = library_level(class->tracks[season->races_run], NULL, error);
    if (!level)
        return NULL;
    *setup = (struct setup){.series_step = encode_series_step(season), .is_unaided = class->is_unaided};
    for (int seat = 0; seat < SEASON_CAR_COUNT; seat++) {
        setup_add(setup, seat == SEASON_PLAYER_SEAT ? "" : season_rival(season, seat)->name);
        setup->seats[seat].points = season_points(season, seat);
        setup->seats[seat].is_main_rival = seat == season_main_rival_seat(season);
    }
    contest_prepare(level, setup);
    return game_new(level, error);
}

bool season_record(const struct game *game, struct error *error)
{
    struct season season = season_read();
    struct entry entry = decode_series_step(game->setup.series_step);
    int *places = entry.places;
    entry.had_help = game->hint_count || game->undo_count;
    for (int seat = 0; seat < int_min(SEASON_CAR_COUNT, game->setup.seat_count); seat++)
        places[seat] = game_seat_result(game, seat).place;
    if (!apply_entry(&season, &entry))
        return true; /* the race is already recorded, or is not the one that the season expects */
    /* The trophy is written first. If it fails, the race stays unrecorded, and a later try records both. */
    if (season_is_over(&season) &&
        !trophies_add(season_classes[season.class].title, season_place(&season, SEASON_PLAYER_SEAT), error))
        return false;
    json_t *line = json_pack(ENTRY_JSON_FORMAT, "format", SEASON_FORMAT, "season", entry.season_number, "class",
                             entry.class, "race", entry.race_index, "places", places[0], places[1], places[2],
                             places[3], "helped", entry.had_help);
    return store_append_and_free(seasons_file, line, error);
}
