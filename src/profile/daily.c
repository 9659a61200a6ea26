#include "profile/daily.h"

#include <string.h>
#include <strings.h>
#include <time.h>

/* Records are recognised by `title_prefix`, so it must match the title that the mode gives its daily levels. */
static const char name_prefix[] = "daily", title_prefix[] = "Daily race ";

int daily_today(void)
{
    return (int)(time(NULL) / SECONDS_PER_DAY);
}

void daily_date(int day, char date[DATE_SIZE])
{
    struct tm fields;
    strftime(date, DATE_SIZE, "%Y-%m-%d", gmtime_r(&(time_t){(time_t)day * SECONDS_PER_DAY}, &fields));
}

/* timegm turns 30 February into 2 March, so a date is valid only if formatting its day gives the same text. */
static bool parse_date(const char *text, int *day)
{
    struct tm fields = {0};
    char formatted[DATE_SIZE];
    const char *end = strptime(text, "%Y-%m-%d", &fields);
    if (!end || *end || fields.tm_year + 1900 < 1970)
        return false;
    *day = (int)(timegm(&fields) / SECONDS_PER_DAY);
    daily_date(*day, formatted);
    return strcmp(text, formatted) == 0;
}

bool daily_is_name(const char *name)
{
    size_t length = strlen(name_prefix);
    return strncasecmp(name, name_prefix, length) == 0 && (!name[length] || name[length] == '/');
}

struct level *daily_level(const char *name, struct error *error)
{
    const char *slash = strchr(name, '/');
    int day = daily_today();
    if (!slash || parse_date(slash + 1, &day))
        return mode_default()->competition->daily_level((time_t)day * SECONDS_PER_DAY, error);
    error_write(error, name, NOWHERE,
                "no such file, and no such day; write a date from 1970 on, as in daily/2026-12-25");
    return NULL;
}

bool daily_day_of(const struct record *record, int *day)
{
    return strncmp(record->title, title_prefix, strlen(title_prefix)) == 0 &&
           parse_date(record->title + strlen(title_prefix), day);
}

/* Returns the par (the moves to aim for) of a record's level. If the record has none, as in old files, the level is
 * generated again, and the result is 0 unless its fingerprint shows it to be the level that was played. */
static int par_of_record(const struct record *record, int day)
{
    if (record->par)
        return record->par;
    char fingerprint[FINGERPRINT_SIZE] = "";
    struct level *level = mode_default()->competition->daily_level((time_t)day * SECONDS_PER_DAY, &(struct error){0});
    if (level)
        records_fingerprint(mode_default(), level, fingerprint);
    int par = level && strcmp(fingerprint, record->fingerprint) == 0 ? level->par : 0;
    level_free(level);
    return par;
}

struct daily_result daily_result(const record_list *records, int day)
{
    struct daily_result result = {0};
    for (int i = 0; i < records->count; i++) {
        const struct record *record = &records->items[i];
        int race_day;
        if (!record->has_finished || record->is_contest || !daily_day_of(record, &race_day) || race_day != day)
            continue;
        int par = par_of_record(record, day);
        enum medal medal = medal_for(record, par);
        bool is_better = medal > result.medal || (medal == result.medal && record->game_length < result.best);
        if (par && (!result.best || is_better))
            result = (struct daily_result){.best = record->game_length, .medal = medal};
    }
    return result;
}

/* Also sets `*day` to the day of the record's daily race. A record that has no timestamp is judged by its date. */
static bool was_finished_on_its_day(const struct record *record, int *day)
{
    int day_played = (int)(record->time / SECONDS_PER_DAY);
    if (!record->time && !parse_date(record->date, &day_played))
        return false;
    return record->has_finished && daily_day_of(record, day) && day_played == *day;
}

/* Records are stored oldest first, so one pass meets the days of a streak in order. A race from a day that has not
 * come yet was driven with the clock set wrong, and would hide every day until then. */
struct streak daily_streak(const record_list *records, int today)
{
    struct streak streak = {0};
    int last_day = 0; /* the latest day that has counted */
    for (int i = 0, day; i < records->count; i++) {
        if (!was_finished_on_its_day(&records->items[i], &day) || day <= last_day || day > today)
            continue;
        streak.current = day == last_day + 1 ? streak.current + 1 : 1;
        streak.longest = int_max(streak.longest, streak.current);
        last_day = day;
    }
    if (last_day < today - 1)
        streak.current = 0;
    return streak;
}
