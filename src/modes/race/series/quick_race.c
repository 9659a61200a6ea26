/* The quick race and its menu page: a random circuit, against the three AI rivals nearest to the player's pace. */
#include "base/rng.h"
#include "level/builtin.h"
#include "modes/common/series_page.h"
#include "modes/race/contest.h"
#include "modes/race/map.h"
#include "modes/race/rivals.h"
#include "modes/race/series/series.h"
#include "profile/library.h"

enum { OPPONENT_COUNT = 3, MIN_PAR = 20, MAX_PAR = 60, WINS_COLUMN = 16 };

struct page {
    struct rng rng;
    record_list records;
    int first_rival;      /* the opponents are OPPONENT_COUNT consecutive `rivals` from this index */
    int track_index;      /* an index of builtin_levels */
    struct game *preview; /* the race on that track, for the page's picture */
};

static struct game *next_game(void *data, struct setup *setup, struct error *error)
{
    const struct page *page = data;
    struct level *level = library_level(builtin_levels[page->track_index].name, NULL, error);
    if (!level)
        return NULL;
    *setup = (struct setup){.series_step = page->track_index}; /* so that a saved race on this track is resumed */
    setup_add_person(setup);
    for (int i = 0; i < OPPONENT_COUNT; i++)
        setup_add(setup, rivals[page->first_rival + i].name);
    contest_prepare(level, setup);
    return game_new(level, error);
}

/* Whether a level is a circuit that takes a few minutes to race, judging by its par (the fewest moves to finish). */
static bool is_suitable(const struct builtin *builtin)
{
    struct level *level = level_parse(builtin->name, builtin->text, &(struct error){0});
    bool is_right_length = strcmp(level->mode, "race") == 0 && level->par >= MIN_PAR && level->par <= MAX_PAR;
    struct track *track = is_right_length ? track_new(level, &(struct error){0}) : NULL;
    bool is_circuit = track && track->gate_count;
    track_free(track);
    level_free(level);
    return is_circuit;
}

static void pick_random_track(struct page *page)
{
    int count = 0, previous_track = page->track_index;
    while (builtin_levels[count].name)
        count++;
    do
        page->track_index = rng_below(&page->rng, count);
    while (page->track_index == previous_track || !is_suitable(&builtin_levels[page->track_index]));
    game_free(page->preview);
    page->preview = next_game(page, &(struct setup){0}, &(struct error){0});
}

static void *open_page(uint64_t seed)
{
    struct page *page = mem_zeroed(1, sizeof *page);
    *page = (struct page){.rng = {seed}, .records = records_read()};
    page->first_rival = rivals_first_near_pace(rivals_player_pace(&page->records), OPPONENT_COUNT);
    pick_random_track(page);
    return page;
}

static void close_page(void *data)
{
    struct page *page = data;
    game_free(page->preview);
    array_free(&page->records);
    free(page);
}

static void draw(void *data, struct canvas canvas)
{
    const struct page *page = data;
    struct series_page layout = series_page_layout(canvas);
    int y = canvas_paragraph(layout.text_area, 0, pen(ROLE_DIM),
                             "One race, with slipstream, against the rivals nearest to your recent pace.");
    int rows_per_rival = layout.is_wide ? 3 : 2;
    y++;
    for (int i = 0; i < OPPONENT_COUNT; i++, y += rows_per_rival) {
        const struct rival *rival = &rivals[page->first_rival + i];
        int wins, losses;
        records_against(&page->records, rival->name, &wins, &losses);
        canvas_printf(layout.text_area, 0, y, pen_badge(role_player(rival->colour)), " %s ", rival->title);
        if (wins || losses)
            canvas_printf(layout.text_area, WINS_COLUMN, y, pen(ROLE_TEXT), "you won %d, lost %d", wins, losses);
        canvas_printf(layout.text_area, 1, y + 1, pen(ROLE_DIM), "%s", rival->driving_style);
    }
    series_page_draw_level(series_page_picture_area(&layout, y), /* label */ "", page->preview);
}

static bool act(void *page, struct input input)
{
    if (input.action != ACTION_LEFT && input.action != ACTION_RIGHT)
        return false;
    pick_random_track(page);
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
