/* The season's page: the standings, who the player's rival is, the next track, and at the end the podium. */
#include "modes/common/series_page.h"
#include "modes/race/series/season.h"
#include "modes/race/series/series.h"
#include "profile/cup.h"
#include "profile/medal.h"
#include "profile/trophies.h"

enum { BADGE_COLUMN = 2, NAME_COLUMN = 6, PLACES_COLUMN = 20, POINTS_COLUMN = 33 };

struct page {
    struct season season; /* the one on show */
    struct season next;   /* the one whose race Enter starts; the same, unless that is over */
    struct game *race;    /* for its picture */
    record_list records;
    trophy_list trophies;
};

static void choose_class(struct page *page, int class)
{
    page->next =
        season_is_over(&page->season) || !page->season.races_run ? season_next(&page->season, class) : page->season;
    if (!page->season.races_run)
        page->season = page->next;
    game_free(page->race);
    page->race = season_next_race(&page->next, &(struct setup){0}, &(struct error){0});
}

static void *open_page(uint64_t seed)
{
    (void)seed;
    struct page *page = mem_zeroed(1, sizeof *page);
    *page = (struct page){.season = season_read(), .records = records_read(), .trophies = trophies_read()};
    choose_class(page, page->season.top_class);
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
    return seat ? season_rival(season, seat)->title : "You";
}

static enum role colour_of(const struct season *season, int seat)
{
    return role_player(seat ? season_rival(season, seat)->colour : 0);
}

static int draw_standings(struct canvas canvas, int y, const struct season *season)
{
    int order[SEASON_CARS], races = season_classes[season->class].races;
    season_standings(season, order);
    canvas_text(canvas, PLACES_COLUMN, y, pen(ROLE_DIM), "places");
    canvas_text(canvas, POINTS_COLUMN - 2, y++, pen(ROLE_DIM), "points");
    for (int i = 0; i < SEASON_CARS; i++, y++) {
        int seat = order[i];
        if (season->races_run)
            canvas_printf(canvas, 0, y, pen(ROLE_DIM), "%d", i + 1);
        canvas_printf(canvas, BADGE_COLUMN, y, pen_badge(colour_of(season, seat)), " %c ", 'A' + seat);
        canvas_text(canvas, NAME_COLUMN, y, seat ? pen(ROLE_TEXT) : pen_bold(ROLE_TEXT), name_of(season, seat));
        for (int race = 0; race < races; race++) {
            int place = season->places[race][seat];
            canvas_put(canvas, PLACES_COLUMN + 2 * race, y, place ? (uint32_t)('0' + place) : U'·',
                       place == 1 ? pen_bold(ROLE_PRIZE) : pen(ROLE_DIM));
        }
        canvas_printf(canvas, POINTS_COLUMN, y, pen_bold(ROLE_TEXT), "%4d", season_points(season, seat));
    }
    return y;
}

static void describe_gap(const struct season *season, struct text *text)
{
    int seat = season_rival_seat(season), lead = season_points(season, 0) - season_points(season, seat);
    if (lead)
        text_printf(text, "You are %d point%s %s %s.", abs(lead), text_plural(abs(lead)),
                    lead > 0 ? "ahead of" : "behind", name_of(season, seat));
    else
        text_printf(text, "You are level on points with %s.", name_of(season, seat));
}

static int draw_rival(struct canvas canvas, int y, const struct page *page)
{
    const struct season *season = &page->season;
    int seat = season_rival_seat(season), wins, losses;
    const struct rival *rival = season_rival(season, seat);
    const char *words = rival->greeting;
    struct text text = {0};
    if (season->races_run) {
        const int *places = season->places[season->races_run - 1];
        bool was_beaten = season_is_over(season) ? season_place(season, 0) < season_place(season, seat)
                                                 : cup_points(places[0]) > cup_points(places[seat]);
        words = was_beaten ? rival->after_losing : rival->after_winning;
    }
    records_against(&page->records, rival->name, &wins, &losses);
    int x = canvas_text(canvas, 0, y, pen(ROLE_DIM), "Your rival ");
    canvas_printf(canvas, x, y++, pen_badge(colour_of(season, seat)), " %s ", rival->title);
    text_printf(&text, "“%s”", words);
    y = canvas_paragraph(canvas, y, pen_bold(colour_of(season, seat)), text_string(&text));
    text_clear(&text);
    text_printf(&text, "It %s.", rival->style);
    if (wins || losses)
        text_printf(&text, " Against it you have won %d and lost %d.", wins, losses);
    y = canvas_paragraph(canvas, y, pen(ROLE_TEXT), text_string(&text));
    text_free(&text);
    return y;
}

/* What is at stake, or what has come of it. */
static int draw_stakes(struct canvas canvas, int y, const struct page *page)
{
    const struct season *season = &page->season;
    bool is_top = season->class == CLASSES - 1, is_won = season_is_over(season) && season_place(season, 0) == 1;
    struct text text = {0};
    if (is_won)
        text_add(&text, is_top ? "You are the champion of champions! " : "You are the champion, and go up! ");
    if (season_is_over(season))
        text_printf(&text, "Enter begins a season in the %s.", season_classes[page->next.class].title);
    else if (season->races_run)
        text_add(&text, "The leader starts at the back.");
    else
        text_add(&text, is_top ? "No warnings, no hints and no undo." : "Win on points to go up a class.");
    if (page->next.top_class && !page->next.races_run)
        text_add(&text, " ←→ choose the class.");
    y = canvas_paragraph(canvas, y, is_won ? pen_bold(ROLE_GOOD) : pen(ROLE_DIM), text_string(&text));
    text_free(&text);
    return y;
}

static int draw_trophies(struct canvas canvas, int y, const struct page *page)
{
    for (int class = 0; class < CLASSES; class ++) {
        int place = trophies_best(&page->trophies, season_classes[class].title);
        if (place)
            canvas_printf(canvas, 0, y++, pen_bold(medal_role(medal_for_place(place))), "★ %d%s in the %s", place,
                          series_ordinal(place), season_classes[class].title);
    }
    return y;
}

static void draw_podium(struct canvas canvas, const struct season *season)
{
    enum { STEP_WIDTH = 12, TALLEST = 5, CUP_ROWS = 4 };
    static const int places[] = {2, 1, 3};
    static const char *const cup[CUP_ROWS] = {"╭▛▀▀▀▜╮", "╰▙   ▟╯", "  ▀█▀  ", " ▄▄█▄▄ "},
                             *const plain_cup[CUP_ROWS] = {" _____ ", "(|   |)", "  \\_/  ", "  _|_  "};
    int order[SEASON_CARS];
    season_standings(season, order);
    canvas = canvas_middle(canvas, 3 * STEP_WIDTH + 2, int_min(canvas.height, CUP_ROWS + 2 + TALLEST));
    for (int i = 0; i < COUNT(places); i++) {
        int place = places[i], seat = order[place - 1], top = canvas.height - (TALLEST + 1 - place);
        struct canvas column = canvas_part(canvas, (struct rect){i * (STEP_WIDTH + 1), 0, STEP_WIDTH, canvas.height});
        struct canvas step = canvas_part(column, (struct rect){0, top, STEP_WIDTH, TALLEST});
        char *label = text_format("%d%s", place, series_ordinal(place));
        canvas_fill(step, ' ', pen_badge(colour_of(season, seat)));
        canvas_text_centred(step, 1, pen_badge(colour_of(season, seat)), label);
        canvas_text_centred(column, top - 1, pen_bold(colour_of(season, seat)), name_of(season, seat));
        for (int row = 0; place == 1 && top > CUP_ROWS && row < CUP_ROWS; row++)
            canvas_text_centred(column, top - 1 - CUP_ROWS + row, pen_bold(ROLE_PRIZE),
                                canvas.ascii ? plain_cup[row] : cup[row]);
        free(label);
    }
}

static void draw(void *data, struct canvas canvas)
{
    enum { PODIUM_ROWS = 6 };
    const struct page *page = data;
    const struct season *season = &page->season;
    const struct season_class *class = &season_classes[season->class];
    struct series_page layout = series_page_begin(canvas);
    int gap = layout.is_wide ? 1 : 0, x = canvas_text(layout.words, 0, 0, pen_bold(ROLE_ACCENT), class->title);
    if (season_is_over(season))
        canvas_text(layout.words, x, 0, pen(ROLE_DIM), " · final standings");
    else
        canvas_printf(layout.words, x, 0, pen(ROLE_DIM), " · race %d of %d", season->races_run + 1, class->races);
    int y = draw_standings(layout.words, 1 + gap, season);
    y = draw_rival(layout.words, y + 1, page);
    y = draw_stakes(layout.words, y + gap, page);
    y = draw_trophies(layout.words, y + gap, page);
    struct canvas area = series_page_picture_area(&layout, y + 1);
    if (!season_is_over(season))
        series_page_draw_level(area, "Next: ", page->race);
    else if (area.height >= PODIUM_ROWS)
        draw_podium(area, season);
}

static void act(void *data, struct input input)
{
    struct page *page = data;
    choose_class(page, int_clamp(page->next.class + action_direction(input.action).x, 0, page->next.top_class));
}

static struct game *next_game(void *data, struct setup *setup, struct error *error)
{
    return season_next_race(&((struct page *)data)->next, setup, error);
}

static void summary(const struct game *game, struct text *text)
{
    struct season season = season_read();
    text_printf(text, "\n%d points. ", cup_points(game_seat_result(game, 0).place));
    describe_gap(&season, text);
    text_add(text, "\n");
}

const struct series_ops season_series = {
    .name = "season",
    .title = "Season",
    .open = open_page,
    .close = close_page,
    .draw = draw,
    .actions = (const struct action_entry[]){{ACTION_CONFIRM, "race", "Start or resume the next race"},
                                             {ACTION_LEFT, NULL, "Between seasons, choose a class"},
                                             {ACTION_RIGHT, NULL, NULL},
                                             {ACTION_NONE, NULL, NULL}},
    .act = act,
    .next_game = next_game,
    .record = season_record,
    .summary = summary,
};
