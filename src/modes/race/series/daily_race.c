/* The daily race: generates each day's track from its date, and draws the *page* on which the player chooses a
 * day. The page shows the track, par, the player's best and streak, and a month's calendar of medals. */
#include "modes/common/series_page.h"
#include "modes/race/series/series.h"
#include "profile/daily.h"
#include "workshop/generator.h"

enum { DAYS_PER_WEEK = 7, MAX_DAYS_PER_MONTH = 31, DAY_WIDTH = 5 };

struct page {
    record_list records;
    int today, chosen_day; /* days are counted from 1970-01-01 */
    int first_of_month;
    struct daily_result month_results[MAX_DAYS_PER_MONTH]; /* `best` is 0 for a day whose race is unfinished */
    struct game *race;                                     /* the chosen day's race, or NULL if it cannot be made */
};

struct level *race_daily_level(time_t moment, struct error *error)
{
    struct tm date;
    char title[40];
    gmtime_r(&moment, &date);
    strftime(title, sizeof title, "Daily race %Y-%m-%d", &date);
    int seed = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday; /* YYYYMMDD */
    struct level *level = generator_run(
        mode_default(), (struct generator_options){.seed = (uint64_t)seed, .checkpoints = CHECKPOINTS_DEFAULT}, error);
    if (level)
        level_set_heading(level, "title", title);
    return level;
}

static struct tm date_of(int day)
{
    struct tm date;
    gmtime_r(&(time_t){(time_t)day * SECONDS_PER_DAY}, &date);
    return date;
}

static struct daily_result result_of(const struct page *page, int day)
{
    return page->month_results[day - page->first_of_month];
}

static void choose_day(struct page *page, int day)
{
    int first_of_month = day + 1 - date_of(day).tm_mday;
    bool is_month_loaded = page->race && first_of_month == page->first_of_month; /* a new page has no race yet */
    if (!is_month_loaded)
        for (int i = 0; i < MAX_DAYS_PER_MONTH; i++)
            page->month_results[i] = daily_result(&page->records, first_of_month + i);
    page->first_of_month = first_of_month;
    page->chosen_day = day;
    struct level *level = race_daily_level((time_t)day * SECONDS_PER_DAY, &(struct error){0});
    game_free(page->race);
    page->race = level ? game_new(level, &(struct error){0}) : NULL;
}

static void *open_page(uint64_t seed)
{
    (void)seed;
    struct page *page = mem_zeroed(1, sizeof *page);
    *page = (struct page){.records = records_read(), .today = daily_today()};
    choose_day(page, page->today);
    return page;
}

static void close_page(void *data)
{
    struct page *page = data;
    game_free(page->race);
    array_free(&page->records);
    free(page);
}

/* Weeks start on Monday. Each day shows its number and, once its race has been finished, its medal's letter or a tick.
 * Returns the row below the calendar. */
static int draw_calendar(struct canvas canvas, int y, const struct page *page)
{
    struct tm first = date_of(page->first_of_month);
    char title[32];
    strftime(title, sizeof title, "%B %Y", &first);
    canvas_text(canvas, 0, y++, pen_bold(ROLE_TEXT), title);
    canvas_text(canvas, 0, y++, pen(ROLE_DIM), "Mo   Tu   We   Th   Fr   Sa   Su");
    int calendar_cell = (first.tm_wday + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK; /* tm_wday counts from Sunday */
    for (int day = page->first_of_month; date_of(day).tm_mon == first.tm_mon; day++, calendar_cell++) {
        struct daily_result result = result_of(page, day);
        enum role role = day > page->today ? ROLE_FAINT : ROLE_TEXT;
        struct style style = day == page->chosen_day ? pen_badge(ROLE_SELECTION) : pen(role);
        int x = canvas_printf(canvas, calendar_cell % DAYS_PER_WEEK * DAY_WIDTH, y + calendar_cell / DAYS_PER_WEEK,
                              style, "%2d", day - page->first_of_month + 1);
        if (result.best)
            canvas_text(canvas, x, y + calendar_cell / DAYS_PER_WEEK, pen_bold(medal_role(result.medal)),
                        medal_badge(result.medal));
    }
    return y + int_divide_up(calendar_cell, DAYS_PER_WEEK);
}

static void describe_streak(const record_list *records, struct text *text)
{
    struct streak streak = daily_streak(records, daily_today());
    text_printf(text, "Your streak is %d day%s", streak.current, text_plural(streak.current));
    if (streak.longest > streak.current)
        text_printf(text, "; longest %d", streak.longest);
    text_add(text, ".");
}

static void draw(void *data, struct canvas canvas)
{
    const struct page *page = data;
    struct series_page layout = series_page_layout(canvas);
    struct daily_result result = result_of(page, page->chosen_day);
    struct text text = {0};
    int y = canvas_paragraph(layout.text_area, 0, pen(ROLE_DIM),
                             "A new time trial every day (UTC), the same for everyone.");
    if (page->race)
        text_printf(&text, "%s is %d. ", page->chosen_day == page->today ? "Today's par" : "Par",
                    page->race->level->par);
    if (result.best)
        text_printf(&text, "Your best is %d.\n", result.best);
    else
        text_add(&text, "Not yet driven.\n");
    describe_streak(&page->records, &text);
    y = canvas_paragraph(layout.text_area, y + 1, pen_bold(ROLE_ACCENT), text_string(&text));
    y = draw_calendar(layout.text_area, y + 1, page);
    series_page_draw_level(series_page_picture_area(&layout, y), /* label */ "", page->race);
    text_free(&text);
}

static bool act(void *data, struct input input)
{
    struct page *page = data;
    struct vec step = action_direction(input.action);
    int day = int_clamp(page->chosen_day + step.x + DAYS_PER_WEEK * step.y, 0, page->today);
    if (day == page->chosen_day) /* the input is left unhandled */
        return false;
    choose_day(page, day);
    return true;
}

static struct game *next_game(void *data, struct setup *setup, struct error *error)
{
    const struct page *page = data;
    *setup = (struct setup){.series_step = page->chosen_day,
                            .ghost = result_of(page, page->chosen_day).best ? "best" : NULL};
    setup_add_person(setup);
    if (!page->race)
        error_write(error, NULL, NOWHERE, "There is no race on this day.");
    return page->race ? game_copy(page->race) : NULL;
}

static void format_summary(const struct game *game, struct text *text)
{
    (void)game;
    record_list records = records_read();
    describe_streak(&records, text);
    text_add(text, "\n");
    array_free(&records);
}

const struct series_ops daily_race_series = {
    .name = "daily",
    .title = "Daily race",
    .allows_retry = true,
    .open = open_page,
    .close = close_page,
    .draw = draw,
    .actions = (const struct action_entry[]){{ACTION_CONFIRM, "drive", "Drive the chosen day's race"},
                                             {ACTION_UP, "day", "Choose an earlier day"},
                                             {ACTION_DOWN, NULL, NULL},
                                             {ACTION_LEFT, NULL, NULL},
                                             {ACTION_RIGHT, NULL, NULL},
                                             {ACTION_NONE, NULL, NULL}},
    .act = act,
    .next_game = next_game,
    .summary = format_summary,
};
