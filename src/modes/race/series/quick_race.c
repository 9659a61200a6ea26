/* A quick race: a circuit by lot, against the three rivals whose pace is nearest to the player's. */
#include "base/rng.h"
#include "level/builtin.h"
#include "modes/common/series_page.h"
#include "modes/race/contest.h"
#include "modes/race/map.h"
#include "modes/race/rivals.h"
#include "modes/race/series/series.h"
#include "profile/library.h"

enum { OPPONENTS = 3, LEAST_PAR = 20, MOST_PAR = 60 };

struct page {
    struct rng rng;
    record_list records;
    int pace, first_rival;
    int track; /* an index of builtin_levels */
    struct game *race;
};

static struct game *next_game(void *data, struct setup *setup, struct error *error)
{
    const struct page *page = data;
    struct level *level = library_level(builtin_levels[page->track].name, NULL, error);
    if (!level)
        return NULL;
    *setup = (struct setup){.series_step = page->track};
    setup_add(setup, "");
    for (int i = 0; i < OPPONENTS; i++)
        setup_add(setup, rivals[page->first_rival + i].name);
    contest_prepare(level, setup);
    return game_new(level, error);
}

/* A circuit that takes a few minutes. */
static bool is_suitable(const struct builtin *builtin)
{
    struct level *level = level_parse(builtin->name, builtin->text, &(struct error){0});
    bool is_right_length = strcmp(level->mode, "race") == 0 && level->par >= LEAST_PAR && level->par <= MOST_PAR;
    struct track *track = is_right_length ? track_new(level, &(struct error){0}) : NULL;
    bool suits = track && track->gates;
    track_free(track);
    level_free(level);
    return suits;
}

static void draw_lots(struct page *page)
{
    int count = 0, last = page->track;
    while (builtin_levels[count].name)
        count++;
    do
        page->track = rng_below(&page->rng, count);
    while (page->track == last || !is_suitable(&builtin_levels[page->track]));
    game_free(page->race);
    page->race = next_game(page, &(struct setup){0}, &(struct error){0});
}

static void *open_page(uint64_t seed)
{
    struct page *page = mem_zeroed(1, sizeof *page);
    *page = (struct page){.rng = {seed}, .records = records_read()};
    page->pace = rivals_player_pace(&page->records);
    page->first_rival = rivals_near(page->pace, OPPONENTS);
    draw_lots(page);
    return page;
}

static void close_page(void *data)
{
    struct page *page = data;
    game_free(page->race);
    array_free(&page->records);
    free(page);
}

static void draw(void *data, struct canvas canvas)
{
    const struct page *page = data;
    struct series_page layout = series_page_begin(canvas);
    int y = canvas_paragraph(layout.words, 0, pen(ROLE_DIM),
                             "One race, with slipstream, against the rivals nearest to your recent pace.") +
            1;
    for (int i = 0; i < OPPONENTS; i++, y += layout.is_wide ? 3 : 2) {
        const struct rival *rival = &rivals[page->first_rival + i];
        int wins, losses;
        records_against(&page->records, rival->name, &wins, &losses);
        canvas_printf(layout.words, 0, y, pen_badge(role_player(rival->colour)), " %s ", rival->title);
        if (wins || losses)
            canvas_printf(layout.words, 16, y, pen(ROLE_TEXT), "you won %d, lost %d", wins, losses);
        canvas_printf(layout.words, 1, y + 1, pen(ROLE_DIM), "%s", rival->style);
    }
    series_page_draw_level(series_page_picture_area(&layout, y), "", page->race);
}

static bool act(void *page, struct input input)
{
    if (input.action != ACTION_LEFT && input.action != ACTION_RIGHT)
        return false;
    draw_lots(page);
    return true;
}

const struct series_ops quick_race_series = {
    .name = "quick",
    .title = "Quick race",
    .allows_retry = true,
    .open = open_page,
    .close = close_page,
    .draw = draw,
    .actions = (const struct action_entry[]){{ACTION_CONFIRM, "race", "Start the race"},
                                             {ACTION_LEFT, "another track", "Draw another track"},
                                             {ACTION_RIGHT, NULL, NULL},
                                             {ACTION_NONE, NULL, NULL}},
    .act = act,
    .next_game = next_game,
};
