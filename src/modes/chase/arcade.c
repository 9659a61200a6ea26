#include "modes/chase/arcade.h"

#include <math.h>
#include <stdio.h>

#include "level/builtin.h"
#include "level/formats.h"
#include "modes/chase/rules.h"
#include "modes/common/series_page.h"
#include "profile/store.h"

enum { ARCADE_FORMAT = 1, FIRST_LIVES = 3, MOST_LIVES = 6, MAX_STAGES = 1000, MAX_RUNS = 1000000, HIGH_SCORES = 5 };

/* In cells a second. */
static const double first_speed = 7, speed_step = 0.5, top_speed = 30;

#define LINE_SHAPE "{s:i, s:i, s:i, s:i, s:i, s:s}"

static const char file_name[] = "arcade.jsonl";

struct run {
    int number;
    int stage; /* how many mazes have been played */
    int lives, score;
    char date[DATE_SIZE];
};

typedef ARRAY(struct run) run_list;

struct page {
    run_list runs;   /* the best first */
    struct run last; /* the run that was played last, which may be over */
    struct run next; /* the same, or a new one if it is over */
    struct game *maze;
};

/* A later line of a run replaces the one before it. */
static run_list read_runs(void)
{
    run_list runs = {0};
    json_t *lines = store_read_lines(file_name);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        struct run run;
        const char *date;
        int format;
        if (json_unpack(json_array_get(lines, i), LINE_SHAPE, "format", &format, "run", &run.number, "stage",
                        &run.stage, "lives", &run.lives, "score", &run.score, "date", &date) != 0 ||
            format != ARCADE_FORMAT || run.number < 0 || run.number >= MAX_RUNS || run.stage < 1 ||
            run.stage >= MAX_STAGES || run.score < 0)
            continue;
        snprintf(run.date, sizeof run.date, "%s", date);
        run.lives = int_clamp(run.lives, 0, MOST_LIVES);
        if (runs.count && array_last(&runs).number == run.number)
            runs.count--;
        array_push(&runs, run);
    }
    json_decref(lines);
    return runs;
}

static struct run run_in_hand(const run_list *runs)
{
    if (runs->count && array_last(runs).lives)
        return array_last(runs);
    return (struct run){.number = runs->count ? array_last(runs).number + 1 : 0, .lives = FIRST_LIVES};
}

static int step_of(const struct run *run)
{
    return run->number * MAX_STAGES + run->stage;
}

static double speed_of(const struct run *run)
{
    return fmin(top_speed, first_speed + speed_step * run->stage);
}

static const struct builtin *maze_of(const struct run *run)
{
    static const char folder[] = "chase/";
    const struct builtin *first = builtin_levels;
    int count = 1;
    while (strncmp(first->name, folder, strlen(folder)) != 0)
        first++;
    while (first[count].name && strncmp(first[count].name, folder, strlen(folder)) == 0)
        count++;
    return first + run->stage % count;
}

static void put_number(struct level *level, const char *key, double value)
{
    char *text = text_format("%.15g", value);
    level_put_rule(level, key, text);
    free(text);
}

static struct game *next_game(void *data, struct setup *setup, struct error *error)
{
    const struct run *run = &((const struct page *)data)->next;
    struct level *level = level_parse(maze_of(run)->name, maze_of(run)->text, error);
    if (!level)
        return NULL;
    put_number(level, "rounds", 1);
    put_number(level, "speed", speed_of(run));
    put_number(level, "lives", run->lives);
    put_number(level, "start_score", run->score);
    level->teach = false;
    *setup = (struct setup){.series_step = step_of(run), .unaided = true};
    setup_add(setup, "");
    return game_new(level, error);
}

/* Clearing a maze earns a life. */
static bool record(const struct game *game, struct error *error)
{
    const struct chase *chase = game->state;
    run_list runs = read_runs();
    struct run run = run_in_hand(&runs);
    array_free(&runs);
    if (game->setup.series_step != step_of(&run))
        return true;
    store_today(run.date);
    return store_append(file_name,
                        json_pack(LINE_SHAPE, "format", ARCADE_FORMAT, "run", run.number, "stage", run.stage + 1,
                                  "lives", chase->lives ? int_min(MOST_LIVES, chase->lives + 1) : 0, "score",
                                  chase->score, "date", run.date),
                        error);
}

static int compare_runs(const void *left, const void *right)
{
    const struct run *a = left, *b = right;
    return a->score != b->score ? int_sign(b->score - a->score) : a->number - b->number;
}

static void *open_page(uint64_t seed)
{
    (void)seed;
    struct page *page = mem_zeroed(1, sizeof *page);
    page->runs = read_runs();
    page->next = run_in_hand(&page->runs);
    page->last = page->runs.count ? array_last(&page->runs) : page->next;
    if (page->runs.count)
        qsort(page->runs.items, (size_t)page->runs.count, sizeof *page->runs.items, compare_runs);
    page->maze = next_game(page, &(struct setup){0}, &(struct error){0});
    return page;
}

static void close_page(void *data)
{
    struct page *page = data;
    game_free(page->maze);
    array_free(&page->runs);
    free(page);
}

static int draw_high_scores(struct canvas canvas, int y, const struct page *page)
{
    if (page->runs.count)
        canvas_text(canvas, 0, y++, pen_bold(ROLE_ACCENT), "High scores");
    for (int i = 0; i < int_min(HIGH_SCORES, page->runs.count); i++) {
        const struct run *run = &page->runs.items[i];
        bool is_last = run->number == page->last.number;
        canvas_printf(canvas, 0, y++, is_last ? pen_bold(ROLE_PRIZE) : pen(ROLE_TEXT), "%d %7d  maze %-3d %s %s", i + 1,
                      run->score, run->stage, run->date, is_last ? "◀" : "");
    }
    return y;
}

static void draw(void *data, struct canvas canvas)
{
    const struct page *page = data;
    const struct run *run = &page->next;
    struct series_page layout = series_page_begin(canvas);
    int y = canvas_paragraph(layout.words, 0, pen(ROLE_DIM),
                             "Every maze in turn, each faster than the last. Clearing one earns a life.") +
            1;
    if (!page->last.lives)
        canvas_printf(layout.words, 0, y++, pen_bold(ROLE_DANGER), "Your last run ended on %d.", page->last.score);
    canvas_printf(layout.words, 0, y++, pen_bold(ROLE_TEXT), "Maze %d, at %g cells a second", run->stage + 1,
                  speed_of(run));
    int x = canvas_printf(layout.words, 0, y, pen(ROLE_TEXT), "score %d   lives ", run->score);
    for (int life = 0; life < run->lives; life++)
        canvas_put(layout.words, x + 2 * life, y, U'●', pen(ROLE_PRIZE));
    y = draw_high_scores(layout.words, y + 2, page);
    series_page_draw_level(series_page_picture_area(&layout, y + 1), "Next: ", page->maze);
}

const struct series_ops arcade_series = {
    .name = "arcade",
    .title = "Arcade run",
    .keeps_scores = true,
    .open = open_page,
    .close = close_page,
    .draw = draw,
    .actions = (const struct action_entry[]){{ACTION_CONFIRM, "play", "Start or resume the next maze"},
                                             {ACTION_NONE, NULL, NULL}},
    .next_game = next_game,
    .record = record,
};
