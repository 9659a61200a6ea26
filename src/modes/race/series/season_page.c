/* The screen between the races of a season (season.h): the standings, the main rival, and the next track or podium. */
#include "modes/common/series_page.h"
#include "modes/race/rival_lines.h"
#include "modes/race/series/season.h"
#include "modes/race/series/series.h"
#include "profile/cup.h"
#include "profile/medal.h"
#include "profile/trophies.h"

enum { BADGE_COLUMN = 2, NAME_COLUMN = 6, PLACES_COLUMN = 20, POINTS_COLUMN = 33 };

struct page {
    struct season season;
    struct game *race;   /* the next race, for its picture; NULL if the season is over */
    record_list records; /* the player's past games, for the score against the rival */
    trophy_list trophies;
};

static void show_season(struct page *page, struct season season)
{
    page->season = season;
    game_free(page->race);
    page->race = season_is_over(&season) ? NULL : season_next_race(&season, &(struct setup){0}, &(struct error){0});
}

static void *open_page(uint64_t seed)
{
    (void)seed;
    struct page *page = mem_zeroed(1, sizeof *page);
    *page = (struct page){.records = records_read(), .trophies = trophies_read()};
    show_season(page, season_read());
    return page;
}

static void close_page(void *data)
{
    struct page *page = data;
    game_free(page->race);
    array_free(&page->records);
    array_free(&page->trophies);
    free(page);
}

static const char *name_of(const struct season *season, int seat)
{
    return seat == SEASON_PLAYER_SEAT ? "You" : season_rival(season, seat)->title;
}

static enum role colour_of(const struct season *season, int seat)
{
    return role_player(seat == SEASON_PLAYER_SEAT ? 0 : season_rival(season, seat)->colour);
}

/* Like the other draw_ functions here that take `y`, this returns the row below what it has drawn. */
static int draw_standings(struct canvas canvas, int y, const struct season *season)
{
    int order[SEASON_CAR_COUNT], race_count = season_classes[season->class].race_count;
    season_standings(season, order);
    canvas_text(canvas, PLACES_COLUMN, y, pen(ROLE_DIM), "places");
    canvas_text(canvas, POINTS_COLUMN - 2, y++, pen(ROLE_DIM), "points");
    for (int i = 0; i < SEASON_CAR_COUNT; i++, y++) {
        int seat = order[i];
        if (season->races_run)
            canvas_printf(canvas, 0, y, pen(ROLE_DIM), "%d", i + 1);
        canvas_printf(canvas, BADGE_COLUMN, y, pen_badge(colour_of(season, seat)), " %c ", 'A' + seat);
        canvas_text(canvas, NAME_COLUMN, y, seat == SEASON_PLAYER_SEAT ? pen_bold(ROLE_TEXT) : pen(ROLE_TEXT),
                    name_of(season, seat));
        for (int race = 0; race < race_count; race++) {
            int place = season->places[race][seat];
            canvas_put(canvas, PLACES_COLUMN + 2 * race, y, place ? (uint32_t)('0' + place) : U'·',
                       place == 1 ? pen_bold(ROLE_PRIZE) : pen(ROLE_DIM));
        }
        canvas_printf(canvas, POINTS_COLUMN, y, pen_bold(ROLE_TEXT), "%4d", season_points(season, seat));
    }
    for (int i = 1; i < SEASON_CAR_COUNT && season->races_run; i++)
        if (season_points(season, order[i]) == season_points(season, order[i - 1])) {
            canvas_text(canvas, NAME_COLUMN, y, pen(ROLE_DIM), "A tie goes by the latest race.");
            return y + 1;
        }
    return y;
}

static void describe_points_gap(const struct season *season, struct text *text)
{
    int seat = season_main_rival_seat(season),
        lead = season_points(season, SEASON_PLAYER_SEAT) - season_points(season, seat);
    if (lead)
        text_printf(text, "You are %d point%s %s %s.", abs(lead), text_plural(abs(lead)),
                    lead > 0 ? "ahead of" : "behind", name_of(season, seat));
    else
        text_printf(text, "You are level on points with %s.", name_of(season, seat));
}

static const char *remark_between_races(const struct season *season, int seat)
{
    const struct rival *rival = season_rival(season, seat);
    bool leads = season_place(season, seat) == 1;
    if (!season->races_run)
        return rival_line(rival, RIVAL_GREETS, 0);
    if (season_is_over(season))
        return rival_line(rival, leads ? RIVAL_WINS_SEASON : RIVAL_LOSES_SEASON, 0);
    return rival_line(rival, leads ? RIVAL_LEADS : RIVAL_TRAILS, season->races_run - 1);
}

static int draw_rival(struct canvas canvas, int y, const struct page *page)
{
    const struct season *season = &page->season;
    int seat = season_main_rival_seat(season), wins, losses;
    const struct rival *rival = season_rival(season, seat);
    struct text text = {0};
    records_against(&page->records, rival->name, &wins, &losses);
    int x = canvas_text(canvas, 0, y, pen(ROLE_DIM), "Your rival ");
    canvas_printf(canvas, x, y++, pen_badge(colour_of(season, seat)), " %s ", rival->title);
    text_printf(&text, "“%s”", remark_between_races(season, seat));
    y = canvas_paragraph(canvas, y, pen_bold(colour_of(season, seat)), text_string(&text));
    text_clear(&text);
    if (!season_is_over(season))
        text_printf(&text, "It %s.\n", rival->driving_style);
    if (wins || losses)
        text_printf(&text, "Races so far: you %d, %s %d.", wins, rival->title, losses);
    y = canvas_paragraph(canvas, y, pen(ROLE_TEXT), text_string(&text));
    text_free(&text);
    return y;
}

/* The next three functions append what is at stake in the season, or its outcome, and return the text's style. */
static struct style describe_start(const struct season *season, struct text *text)
{
    if (season_classes[season->class].is_unaided)
        text_add(text, "No warnings, no hints and no undo.");
    else
        text_add(text, "Win on points to go up a class. With no hint or undo, that is two stars.");
    if (season->top_class > 0) /* a second class (league) is open */
        text_add(text, "\n←→ choose the class.");
    return pen(ROLE_DIM);
}

static struct style describe_chances(const struct season *season, struct text *text)
{
    enum { NOT_FINISHING = 0 };
    int place = SEASON_CAR_COUNT; /* the worst place in the next race that secures the title, or 0 if none does */
    while (place && !season_title_is_sure(season, place, NOT_FINISHING))
        place--;
    if (season_title_is_sure(season, NOT_FINISHING, NOT_FINISHING))
        text_add(text, "The title is yours, whatever happens.");
    else if (place == SEASON_CAR_COUNT)
        text_add(text, "Just finish, and the title is yours.");
    else if (place == 1)
        text_add(text, "Win this race and the title is yours.");
    else if (place)
        text_printf(text, "Be %d%s or better, and the title is yours.", place, ordinal_suffix(place));
    else if (season_title_is_lost(season))
        text_add(text, "The title has gone. Your place has not.");
    else if (!season_title_is_sure(season, 1, 1)) /* even by winning every race */
        text_add(text, "For the title, you now need wins and luck.");
    else
        text_add(text, "The leader starts at the back.");
    return place ? pen_bold(ROLE_GOOD) : pen(ROLE_DIM);
}

static struct style describe_end(const struct season *season, struct text *text)
{
    if (season_place(season, SEASON_PLAYER_SEAT) > 1) {
        describe_points_gap(season, text);
        text_add(text, " Enter for another go.");
        return pen(ROLE_DIM);
    }
    text_add(text, season->class == SEASON_CLASS_COUNT - 1 ? "You are the champion of champions!"
                                                           : "You are the champion, and go up!");
    if (season->races_with_help && !season->is_won_unaided[season->class])
        text_printf(text, " You had help in %d race%s. A season won with none is two stars.", season->races_with_help,
                    text_plural(season->races_with_help));
    return pen_bold(ROLE_GOOD);
}

static int draw_stakes(struct canvas canvas, int y, const struct season *season)
{
    struct text text = {0};
    struct style style;
    if (!season->races_run)
        style = describe_start(season, &text);
    else if (season_is_over(season))
        style = describe_end(season, &text);
    else
        style = describe_chances(season, &text);
    y = canvas_paragraph(canvas, y, style, text_string(&text));
    text_free(&text);
    return y;
}

static int draw_trophies(struct canvas canvas, int y, const struct page *page)
{
    for (int class = 0; class < SEASON_CLASS_COUNT; class ++) {
        int place = trophies_best(&page->trophies, season_classes[class].title);
        if (place)
            canvas_printf(canvas, 0, y++, pen_bold(medal_role(medal_for_place(place))), "%s %d%s in the %s",
                          page->season.is_won_unaided[class] ? "★★" : "★", place, ordinal_suffix(place),
                          season_classes[class].title);
    }
    return y;
}

static void draw_podium(struct canvas canvas, const struct season *season)
{
    enum { STEP_WIDTH = 12, TALLEST_STEP_ROWS = 5, CUP_ROWS = 4 };
    static const int places[] = {2, 1, 3}; /* from left to right */
    static const char *const cup[CUP_ROWS] = {"╭▛▀▀▀▜╮", "╰▙   ▟╯", "  ▀█▀  ", " ▄▄█▄▄ "},
                             *const ascii_cup[CUP_ROWS] = {" _____ ", "(|   |)", "  \\_/  ", "  _|_  "};
    int order[SEASON_CAR_COUNT];
    season_standings(season, order);
    canvas = canvas_middle(canvas, 3 * STEP_WIDTH + 2, int_min(canvas.height, CUP_ROWS + 2 + TALLEST_STEP_ROWS));
    for (int i = 0; i < COUNT(places); i++) {
        int place = places[i], seat = order[place - 1], top = canvas.height - (TALLEST_STEP_ROWS + 1 - place);
        struct canvas column = canvas_part(canvas, (struct rect){i * (STEP_WIDTH + 1), 0, STEP_WIDTH, canvas.height});
        struct canvas step = canvas_part(column, (struct rect){0, top, STEP_WIDTH, TALLEST_STEP_ROWS});
        char *label = text_format("%d%s", place, ordinal_suffix(place));
        canvas_fill(step, ' ', pen_badge(colour_of(season, seat)));
        canvas_text_centred(step, 1, pen_badge(colour_of(season, seat)), label);
        canvas_text_centred(column, top - 1, pen_bold(colour_of(season, seat)), name_of(season, seat));
        for (int row = 0; place == 1 && top > CUP_ROWS && row < CUP_ROWS; row++)
            canvas_text_centred(column, top - 1 - CUP_ROWS + row, pen_bold(ROLE_PRIZE),
                                canvas.is_ascii ? ascii_cup[row] : cup[row]);
        free(label);
    }
}

static void draw(void *data, struct canvas canvas)
{
    enum { MIN_PODIUM_ROWS = 6 };
    const struct page *page = data;
    const struct season *season = &page->season;
    const struct season_class *class = &season_classes[season->class];
    struct series_page layout = series_page_layout(canvas);
    int gap = layout.is_wide ? 1 : 0, x = canvas_text(layout.text_area, 0, 0, pen_bold(ROLE_ACCENT), class->title);
    if (season_is_over(season))
        canvas_text(layout.text_area, x, 0, pen(ROLE_DIM), " · final standings");
    else
        canvas_printf(layout.text_area, x, 0, pen(ROLE_DIM), " · race %d of %d", season->races_run + 1,
                      class->race_count);
    int y = draw_standings(layout.text_area, 1 + gap, season);
    y = draw_rival(layout.text_area, y + 1, page);
    y = draw_stakes(layout.text_area, y + gap, season);
    bool has_spare_row = y + SEASON_CLASS_COUNT < layout.text_area.height; /* even with a trophy for every class */
    y = draw_trophies(layout.text_area, y + (has_spare_row ? gap : 0), page);
    struct canvas area = series_page_picture_area(&layout, y + 1);
    if (!season_is_over(season))
        series_page_draw_level(area, "Next: ", page->race);
    else if (area.height >= MIN_PODIUM_ROWS)
        draw_podium(area, season);
}

/* Left and right choose the class before the first race. On the podium, any action leads to the new season's page, so
 * that the player meets the new rivals before racing them. Returns whether it handled the input. */
static bool act(void *data, struct input input)
{
    struct page *page = data;
    const struct season *season = &page->season;
    int class_step = action_direction(input.action).x;
    if (!season_is_over(season) && (season->races_run || !class_step))
        return false;
    bool goes_up = season_is_over(season) && season_place(season, SEASON_PLAYER_SEAT) == 1;
    show_season(page, season_new_after(season, int_clamp(season->class + goes_up + class_step, 0, season->top_class)));
    return true;
}

static struct game *next_game(void *data, struct setup *setup, struct error *error)
{
    return season_next_race(&((struct page *)data)->season, setup, error);
}

static void format_summary(const struct game *game, struct text *text)
{
    struct season season = season_read();
    text_printf(text, "\n%d points. ", cup_points(game_seat_result(game, SEASON_PLAYER_SEAT).place));
    describe_points_gap(&season, text);
    text_add(text, "\n");
}

const struct series_ops season_series = {
    .name = "season",
    .title = "Season",
    .open = open_page,
    .close = close_page,
    .draw = draw,
    .actions = (const struct action_entry[]){{ACTION_CONFIRM, "go on", "Go on to the next race, or the next season"},
                                             {ACTION_LEFT, NULL, "Between seasons, choose a class"},
                                             {ACTION_RIGHT, NULL, NULL},
                                             {ACTION_NONE, NULL, NULL}},
    .act = act,
    .next_game = next_game,
    .record = season_record,
    .summary = format_summary,
};
