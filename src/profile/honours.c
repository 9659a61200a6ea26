#include "profile/honours.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "profile/daily.h"
#include "profile/library.h"
#include "profile/trophies.h"

static bool has_record_with_title(const record_list *records, const char *title)
{
    char as_recorded[sizeof records->items->title]; /* A record's title may be cut short. */
    utf8_copy_printable(as_recorded, sizeof as_recorded, title);
    array_each (const struct record, record, records)
        if (strcmp(record->title, as_recorded) == 0)
            return true;
    return false;
}

/* Whether the record's level is missing from `levels`. Levels are matched by fingerprint. Contests (see medal.h) and
 * daily races are matched by title too, because they may have been played by other rules. */
static bool is_unlisted(const level_result_list *levels, const struct record *record)
{
    int day;
    bool may_match_by_title = record->is_contest || daily_day_of(record, &day);
    array_each (const struct level_result, level, levels)
        if (strcmp(level->fingerprint, record->fingerprint) == 0 ||
            (may_match_by_title && strcmp(level->title, record->title) == 0))
            return false;
    return true;
}

static struct level_result *add_level_result(level_result_list *levels, char *name, const char *title)
{
    array_push(levels, (struct level_result){.name = name});
    utf8_copy_printable(array_last(levels).title, sizeof levels->items->title, title);
    return &array_last(levels);
}

static bool has_fingerprint(const level_result_list *levels, const char *fingerprint)
{
    array_each (const struct level_result, level, levels)
        if (strcmp(level->fingerprint, fingerprint) == 0)
            return true;
    return false;
}

/* Adds nothing for a level that has never been played, or for a copy of one that is listed. */
static void add_library_level(level_result_list *levels, const record_list *records, const char *name)
{
    struct error ignored;
    struct level *level = library_level(name, NULL, &ignored);
    const struct mode *mode = level ? mode_find(level->mode, NULL, NOWHERE, &ignored) : NULL;
    const struct record *best = mode ? medal_best_record(records, mode, level) : NULL;
    char fingerprint[FINGERPRINT_SIZE] = "";
    bool was_played = best || (mode && has_record_with_title(records, level->title));
    if (was_played)
        records_fingerprint(mode, level, fingerprint);
    if (was_played && !has_fingerprint(levels, fingerprint)) {
        struct level_result *result = add_level_result(levels, mem_strdup(name), level->title);
        memcpy(result->fingerprint, fingerprint, sizeof fingerprint);
        result->is_score = mode->keeps_scores;
        result->par = level->par;
        result->has_best = best != NULL;
        if (best) {
            result->best = mode->keeps_scores ? best->score : best->game_length;
            result->medal = medal_for(best, level->par);
        }
    }
    level_free(level);
}

/* Adds a daily race or a level that is not in the library, such as a file from elsewhere or a level with other rules.
 * `first_record` points to the level's oldest record within `records`. */
static void add_other_level(level_result_list *levels, const record_list *records, const struct record *first_record)
{
    char date[DATE_SIZE];
    int day;
    struct level_result *result = add_level_result(levels, NULL, first_record->title);
    memcpy(result->fingerprint, first_record->fingerprint, sizeof result->fingerprint);
    if (daily_day_of(first_record, &day)) {
        struct daily_result daily = daily_result(records, day);
        daily_date(day, date);
        result->name = text_format("daily/%s", date);
        result->has_best = daily.best > 0;
        result->best = daily.best;
        result->medal = daily.medal;
        result->par = first_record->par;
        return;
    }
    for (const struct record *record = first_record; record < records->items + records->count; record++) {
        bool has_result = record->has_finished || record->score;
        if (strcmp(record->fingerprint, first_record->fingerprint) != 0 || record->is_contest || !has_result)
            continue;
        enum medal medal = medal_for(record, record->par);
        int score_or_moves = record->score ? record->score : record->game_length; /* 0 is taken for "keeps no score" */
        bool is_better = record->score ? score_or_moves > result->best : score_or_moves < result->best;
        if (!result->has_best || medal > result->medal || (medal == result->medal && is_better)) {
            result->has_best = true;
            result->best = score_or_moves;
            result->is_score = record->score != 0;
            result->medal = medal;
            result->par = record->par;
        }
    }
    if (*first_record->source && file_exists(first_record->source))
        result->name = mem_strdup(first_record->source);
}

level_result_list honours_levels(const record_list *records)
{
    level_result_list levels = {0};
    file_names names = library_level_names();
    for (int i = 0; i < names.count && records->count; i++)
        add_library_level(&levels, records, names.items[i]);
    for (int i = 0; i < records->count; i++)
        if (is_unlisted(&levels, &records->items[i]))
            add_other_level(&levels, records, &records->items[i]);
    file_names_free(&names);
    return levels;
}

void honours_free_levels(level_result_list *levels)
{
    for (int i = 0; i < levels->count; i++)
        free(levels->items[i].name);
    array_free(levels);
}

static void add_line(honours_lines *list, const char *label, enum medal medal, const char *format, ...) PRINTF_LIKE(4);
static void add_line(honours_lines *list, const char *label, enum medal medal, const char *format, ...)
{
    struct honours_line honour = {.medal = medal};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(honour.value, sizeof honour.value, format, arguments);
    va_end(arguments);
    utf8_copy_printable(honour.label, sizeof honour.label, label);
    array_push(list, honour);
}

/* Call this before each line of a section. It adds the heading only the first time, so an empty section has none. */
static void add_heading_once(honours_lines *list, const char **pending_heading)
{
    if (*pending_heading)
        add_line(list, *pending_heading, MEDAL_NONE, "%s", "");
    *pending_heading = NULL;
}

static void add_totals(honours_lines *list, const record_list *records, const level_result_list *levels)
{
    int medal_counts[MEDAL_GOLD + 1] = {0};
    struct streak streak = daily_streak(records, daily_today());
    for (int i = 0; i < levels->count; i++)
        medal_counts[levels->items[i].medal]++;
    add_line(list, "In all", MEDAL_NONE, "%s", ""); /* a heading */
    add_line(list, "Medals", MEDAL_NONE, "%d gold, %d silver, %d bronze", medal_counts[MEDAL_GOLD],
             medal_counts[MEDAL_SILVER], medal_counts[MEDAL_BRONZE]);
    add_line(list, "Daily streak", MEDAL_NONE, "%d day%s; the longest was %d", streak.current,
             text_plural(streak.current), streak.longest);
}

static void add_trophies(honours_lines *list)
{
    const char *pending_heading = "Trophies";
    trophy_list trophies = trophies_read();
    array_each (const struct trophy, trophy, &trophies) {
        add_heading_once(list, &pending_heading);
        add_line(list, trophy->event, medal_for_place(trophy->place), "place %d, on %s", trophy->place, trophy->date);
    }
    array_free(&trophies);
}

static void add_results_against_ais(honours_lines *list, const record_list *records)
{
    const char *pending_heading = "Against the AI";
    for (const struct mode *const *mode = all_modes; *mode; mode++)
        for (const struct ai_info *ai = (*mode)->agent->players; ai->name; ai++) {
            struct setup setup = {0}; /* only for formatting the AI's name */
            char name[SEAT_NAME_SIZE];
            int wins, losses;
            records_against(records, ai->name, &wins, &losses);
            if (!wins && !losses)
                continue;
            setup_add(&setup, ai->name);
            setup_seat_name(&setup, 0, name);
            add_heading_once(list, &pending_heading);
            add_line(list, name, MEDAL_NONE, "won %d, lost %d", wins, losses);
        }
}

static void add_best_results(honours_lines *list, const level_result_list *levels)
{
    const char *pending_heading = "Best results";
    array_each (const struct level_result, level, levels) {
        if (!level->has_best)
            continue;
        add_heading_once(list, &pending_heading);
        if (!level->name)
            add_line(list, level->title, level->medal, "%d, on another map or rules", level->best);
        else if (level->par && !level->is_score)
            add_line(list, level->title, level->medal, "%d; par is %d", level->best, level->par);
        else
            add_line(list, level->title, level->medal, "%d", level->best);
    }
}

honours_lines honours_list(void)
{
    honours_lines list = {0};
    record_list records = records_read();
    level_result_list levels = honours_levels(&records);
    add_totals(&list, &records, &levels);
    add_trophies(&list);
    add_results_against_ais(&list, &records);
    add_best_results(&list, &levels);
    honours_free_levels(&levels);
    array_free(&records);
    return list;
}
