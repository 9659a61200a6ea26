#include "modes/race/series/season.h"

#include <string.h>

#include "modes/race/contest.h"
#include "profile/cup.h"
#include "profile/library.h"
#include "profile/store.h"
#include "profile/trophies.h"

enum { SEASON_FORMAT = 1, MAX_SEASONS = 1000000 };

#define LINE_SHAPE "{s:i, s:i, s:i, s:i, s:[i, i, i, i], s:b}"

static const char file_name[] = "seasons.jsonl";

/* The fastest rival of each class is the slowest of the next, and so goes up with the player. */
const struct season_class season_classes[CLASSES] = {
    {"Doodle League", 0, false, 4, {"race/first-lap", "race/teardrop", "race/switchback", "race/kidney-bean"}},
    {"Sketch League",
     2,
     false,
     5,
     {"race/horseshoe", "race/chicane", "race/crossroads", "race/ice-lake", "race/bottleneck"}},
    {"Masters League",
     4,
     true,
     6,
     {"race/figure-of-eight", "race/stone-field", "race/short-cut", "race/black-ice", "race/four-rooms",
      "race/hairpin"}},
};

/* One race of one season. A saved game holds it as a single number. */
struct entry {
    int number, class, race;
    int places[SEASON_CARS];
    int helped; /* whether the player had a hint or an undo */
};

static int step_of(const struct season *season)
{
    return (season->number * CLASSES + season->class) * SEASON_MAX_RACES + season->races_run;
}

static struct entry entry_of(int step)
{
    return (struct entry){.number = step / SEASON_MAX_RACES / CLASSES,
                          .class = step / SEASON_MAX_RACES % CLASSES,
                          .race = step % SEASON_MAX_RACES};
}

struct season season_next(const struct season *season, int class)
{
    struct season next = {.number = season->races_run ? season->number + 1 : season->number,
                          .class = class,
                          .top_class = season->top_class};
    memcpy(next.is_won_unaided, season->is_won_unaided, sizeof next.is_won_unaided);
    return next;
}

/* Takes a race in if it is the one that the season is waiting for, or the first of a later season. */
static bool take_in(struct season *season, const struct entry *entry)
{
    struct season next = *season;
    if (entry->race == 0 && entry->class >= 0 && entry->class <= season->top_class && entry->number < MAX_SEASONS &&
        (entry->number > season->number || !season->races_run)) {
        next = season_next(season, entry->class);
        next.number = entry->number;
    }
    if (entry->number != next.number || entry->class != next.class || entry->race != next.races_run ||
        season_is_over(&next))
        return false;
    for (int seat = 0; seat < SEASON_CARS; seat++)
        next.places[next.races_run][seat] = int_clamp(entry->places[seat], 0, SEASON_CARS);
    next.races_run++;
    next.races_helped += entry->helped;
    if (season_is_over(&next) && season_place(&next, 0) == 1) {
        next.top_class = int_clamp(next.class + 1, next.top_class, CLASSES - 1);
        next.is_won_unaided[next.class] |= !next.races_helped;
    }
    *season = next;
    return true;
}

struct season season_read(void)
{
    struct season season = {0};
    json_t *lines = store_read_lines(file_name);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        struct entry entry;
        int format, *places = entry.places;
        if (json_unpack(json_array_get(lines, i), LINE_SHAPE, "format", &format, "season", &entry.number, "class",
                        &entry.class, "race", &entry.race, "places", &places[0], &places[1], &places[2], &places[3],
                        "helped", &entry.helped) == 0 &&
            format == SEASON_FORMAT && entry.number >= 0)
            take_in(&season, &entry);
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
    return lead ? lead > 0 : seat > other;
}

int season_place(const struct season *season, int seat)
{
    int place = 1;
    for (int other = 0; other < SEASON_CARS; other++)
        if (is_ahead(season, other, seat))
            place++;
    return place;
}

void season_standings(const struct season *season, int order[SEASON_CARS])
{
    for (int seat = 0; seat < SEASON_CARS; seat++)
        order[season_place(season, seat) - 1] = seat;
}

int season_rival_seat(const struct season *season)
{
    int order[SEASON_CARS];
    season_standings(season, order);
    return order[0] == 0 ? SEASON_CARS - 1 : order[0];
}

bool season_title_is_sure(const struct season *season, int next_place, int later_place)
{
    struct season worst = *season; /* each rival is given the best place that the player leaves */
    for (; !season_is_over(&worst); worst.races_run++) {
        int *places = worst.places[worst.races_run];
        places[0] = worst.races_run == season->races_run ? next_place : later_place;
        for (int seat = 1; seat < SEASON_CARS; seat++)
            places[seat] = places[0] == 1 ? 2 : 1;
    }
    return season_place(&worst, 0) == 1;
}

bool season_title_is_lost(const struct season *season)
{
    struct season best = *season; /* the player wins every race, and no rival finishes */
    for (; !season_is_over(&best); best.races_run++)
        best.places[best.races_run][0] = 1;
    return season_place(&best, 0) > 1;
}

struct game *season_next_race(const struct season *season, struct setup *setup, struct error *error)
{
    const struct season_class *class = &season_classes[season->class];
    struct level *level = library_level(class->tracks[season->races_run], NULL, error);
    if (!level)
        return NULL;
    *setup = (struct setup){.series_step = step_of(season), .unaided = class->unaided};
    for (int seat = 0; seat < SEASON_CARS; seat++) {
        setup_add(setup, seat ? season_rival(season, seat)->name : "");
        setup->seats[seat].points = season_points(season, seat);
        setup->seats[seat].is_rival = seat == season_rival_seat(season);
    }
    contest_prepare(level, setup);
    return game_new(level, error);
}

bool season_record(const struct game *game, struct error *error)
{
    struct season season = season_read();
    struct entry entry = entry_of(game->setup.series_step);
    int *places = entry.places;
    entry.helped = game->hints || game->undos;
    for (int seat = 0; seat < int_min(SEASON_CARS, game->setup.count); seat++)
        places[seat] = game_seat_result(game, seat).place;
    if (!take_in(&season, &entry))
        return true;
    json_t *line = json_pack(LINE_SHAPE, "format", SEASON_FORMAT, "season", entry.number, "class", entry.class, "race",
                             entry.race, "places", places[0], places[1], places[2], places[3], "helped", entry.helped);
    return store_append(file_name, line, error) &&
           (!season_is_over(&season) ||
            trophies_add(season_classes[season.class].title, season_place(&season, 0), error));
}
