#include "modes/chase/arcade.h"

#include <math.h>

#include "base/utf8.h"
#include "level/builtin.h"
#include "level/formats.h"
#include "modes/chase/rules.h"
#include "modes/common/series_page.h"
#include "profile/store.h"

enum {
    FILE_FORMAT_VERSION = 1,
    STARTING_LIVES = 3,
    MAX_LIVES = 6,
    MAX_MAZES_PER_RUN = 1000,
    MAX_RUNS = 1000000,
    HIGH_SCORES_SHOWN = 5
};

/* In cells a second. */
static const double starting_speed = 7, speed_gain_per_maze = 0.5, max_speed = 30;

#define LINE_JSON_FORMAT "{s:i, s:i, s:i, s:i, s:i, s:s}" /* a line of the file, for json_pack and json_unpack */
static const char file_name[] = "arcade.jsonl";

struct arcade_run {
    int number; /* counts the runs from 0 */
    int mazes_played;
    int lives, score; /* a run with no lives is over */
    char date[DATE_SIZE];
};

typedef ARRAY(struct arcade_run) run_list;

/* The state of the screen that is shown between mazes. */
struct arcade_page {
    run_list runs;              /* the best first */
    struct arcade_run last_run; /* the run that was played last, which may be over */
    struct arcade_run next_run; /* the run to play next: `last_run`, or a new run if that is over */
    struct game *preview_game;  /* the next maze, for its picture */
};

/* Returns the latest state of each run, oldest run first. The file has a line for each maze played, so a line replaces
 * the previous one if both belong to the same run. */
static run_list read_runs(void)
{
    run_list runs = {0};
    json_t *lines = store_read_lines(file_name);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        struct arcade_run run;
        const char *date;
        int format;
        if (json_unpack(json_array_get(lines, i), LINE_JSON_FORMAT, "format", &format, "run", &run.number, "stage",
                        &run.mazes_played, "lives", &run.lives, "score", &run.score, "date", &date) != 0 ||
            format != FILE_FORMAT_VERSION || run.number < 0 || run.number >= MAX_RUNS || run.mazes_played < 1 ||
            run.mazes_played >= MAX_MAZES_PER_RUN || run.score < 0)
            continue;
        utf8_copy_printable(run.date, sizeof run.date, date);
        run.lives = int_clamp(run.lives, 0, MAX_LIVES);
        if (runs.count && array_last(&runs).number == run.number)
            runs.count--;
        array_push(&runs, run);
    }
    json_decref(lines);
    return runs;
}

static struct arcade_run current_or_new_run(const run_list *runs)
{
    if (runs->count && array_last(runs).lives)
        return array_last(runs);
    return (struct arcade_run){.number = runs->count ? array_last(runs).number + 1 : 0, .lives = STARTING_LIVES};
}

/* Returns a number that identifies the next maze of this run among those of all runs. */
static int series_step_of(const struct arcade_run *run)
{
    return run->number * MAX_MAZES_PER_RUN + run->mazes_played;
}

static double next_speed(const struct arcade_run *run)
{
    return fmin(max_speed, starting_speed + speed_gain_per_maze * run->mazes_played);
}

/* Returns the run's next maze. This relies on the chase levels being consecutive in builtin_levels. */
static const struct builtin *next_maze(const struct arcade_run *run)
{
    static const char folder[] = "chase/";
    const struct builtin *first = builtin_levels;
    int count = 1;
    while (strncmp(first->name, folder, strlen(folder)) != 0)
        first++;
    while (first[count].name && strncmp(first[count].name, folder, strlen(folder)) == 0)
        count++;
    return first + run->mazes_played % count;
}

static void set_number_rule(struct level *level, const char *key, double value)
{
    char *text = text_format("%.15g", value);
    level_set_rule(level, key, text);
    free(text);
}

static struct game *create_next_game(void *data, struct setup *setup, struct error *error)
{
    const struct arcade_run *run = &((const struct arcade_page *)data)->next_run;
    struct level *level = level_parse(next_maze(run)->name, next_maze(run)->text, error);
    if (!level)
        return NULL;
    set_number_rule(level, "rounds", 1);
    set_number_rule(level, "speed", next_speed(run));
    set_number_rule(level, "lives", run->lives);
    set_number_rule(level, "start_score", run->score);
    level->is_lesson = false;
    *setup = (struct setup){.series_step = series_step_of(run), .is_unaided = true};
    setup_add_person(setup);
    return game_new(level, error);
}

/* Appends the result of a finished maze to the file, unless the maze is not the current run's next one. Clearing a maze
 * earns a life. */
static bool record_game(const struct game *game, struct error *error)
{
    const struct chase *chase = game->state;
    run_list runs = read_runs();
    struct arcade_run run = current_or_new_run(&runs);
    array_free(&runs);
    if (game->setup.series_step != series_step_of(&run))
        return true;
    store_local_date(run.date);
    int lives = chase->lives ? int_min(MAX_LIVES, chase->lives + 1) : 0;
    return store_append_and_free(file_name,
                                 json_pack(LINE_JSON_FORMAT, "format", FILE_FORMAT_VERSION, "run", run.number, "stage",
                                           run.mazes_played + 1, "lives", lives, "score", chase->score, "date",
                                           run.date),
                                 error);
}

static int compare_runs(const void *left, const void *right)
{
    const struct arcade_run *a = left, *b = right;
    return a->score != b->score ? int_sign(b->score - a->score) : a->number - b->number;
}

static void *open_page(uint64_t seed)
{
    (void)seed;
    struct arcade_page *page = mem_zeroed(1, sizeof *page);
    page->runs = read_runs();
    page->next_run = current_or_new_run(&page->runs);
    page->last_run = page->runs.count ? array_last(&page->runs) : page->next_run;
    if (page->runs.count)
        qsort(page->runs.items, (size_t)page->runs.count, sizeof *page->runs.items, compare_runs);
    page->preview_game = create_next_game(page, &(struct setup){0}, &(struct error){0});
    return page;
}

static void close_page(void *data)
{
    struct arcade_page *page = data;
    game_free(page->preview_game);
    array_free(&page->runs);
    free(page);
}

/* Draws from row `y`, and returns the row below. */
static int draw_high_scores(struct canvas canvas, int y, const struct arcade_page *page)
{
    if (page->runs.count)
        canvas_text(canvas, 0, y++, pen_bold(ROLE_ACCENT), "High scores");
    for (int i = 0; i < int_min(HIGH_SCORES_SHOWN, page->runs.count); i++) {
        const struct arcade_run *run = &page->runs.items[i];
        bool is_last_played = run->number == page->last_run.number;
        canvas_printf(canvas, 0, y++, is_last_played ? pen_bold(ROLE_PRIZE) : pen(ROLE_TEXT), "%d %7d  maze %-3d %s %s",
                      i + 1, run->score, run->mazes_played, run->date, is_last_played ? "◀" : "");
    }
    return y;
}

static void draw_page(void *data, struct canvas canvas)
{
    const struct arcade_page *page = data;
    const struct arcade_run *run = &page->next_run;
    struct series_page layout = series_page_layout(canvas);
    const char *introduction = "Every maze in turn, each faster than the last. Clearing one earns a life.";
    int y = canvas_paragraph(layout.text_area, 0, pen(ROLE_DIM), introduction) + 1;
    if (!page->last_run.lives)
        canvas_printf(layout.text_area, 0, y++, pen_bold(ROLE_DANGER), "Your last run ended on %d.",
                      page->last_run.score);
    canvas_printf(layout.text_area, 0, y++, pen_bold(ROLE_TEXT), "Maze %d, at %g cells a second", run->mazes_played + 1,
                  next_speed(run));
    int x = canvas_printf(layout.text_area, 0, y, pen(ROLE_TEXT), "score %d   lives ", run->score);
    for (int life = 0; life < run->lives; life++)
        canvas_put(layout.text_area, x + 2 * life, y, U'●', pen(ROLE_PRIZE));
    y = draw_high_scores(layout.text_area, y + 2, page);
    series_page_draw_level(series_page_picture_area(&layout, y + 1), "Next: ", page->preview_game);
}

const struct series_ops arcade_series = {
    .name = "arcade",
    .title = "Arcade run",
    .keeps_scores = true,
    .open = open_page,
    .close = close_page,
    .draw = draw_page,
    .actions = (const struct action_entry[]){{ACTION_CONFIRM, "play", "Start or resume the next maze"},
                                             {ACTION_NONE, NULL, NULL}},
    .next_game = create_next_game,
    .record = record_game,
};
