/* The screen that is shown between the games of a series, such as a racing season. */
#include <stdio.h>

#include "engine/replay.h"
#include "modes/common/series.h"
#include "profile/library.h"
#include "profile/store.h"
#include "ui/screens/screens.h"

struct series_screen {
    struct screen screen;
    const struct series_ops *series;
    void *progress; /* the player's progress in the series, as `series->open` read it */
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    action_list_add(actions, ((const struct series_screen *)screen)->series->actions);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct series_screen *self = (struct series_screen *)screen;
    canvas_text(bar, 0, 0, pen_bold(ROLE_TEXT), self->series->title);
    self->series->draw(self->progress, body);
}

/* Pushes a play screen for a saved game with the same series and step as `wanted`. Returns false if there is none. */
static bool resume_saved_game(struct app *app, const struct setup *wanted)
{
    file_names saves = store_list(STORE_SAVES);
    struct game *game = NULL;
    for (int i = saves.count - 1; i >= 0 && !game; i--) {
        struct json_file file;
        struct setup saved = {0};
        struct error ignored;
        if (!library_json_file(saves.items[i], &file, &ignored))
            continue;
        replay_read_series(&file, &saved);
        json_file_free(&file);
        if (strcmp(saved.series, wanted->series) == 0 && saved.series_step == wanted->series_step)
            game = library_replay(saves.items[i], &ignored);
        if (game)
            app_push(app, play_screen_new(game, /* setup */ NULL, /* replay_path */ NULL, saves.items[i]));
    }
    if (game && game->turn)
        app_notify(app, "This goes on from where you left it.");
    file_names_free(&saves);
    return game != NULL;
}

static void start_next_game(struct series_screen *self)
{
    struct app *app = self->screen.app;
    struct setup setup = {0};
    struct error error;
    struct game *game = self->series->next_game(self->progress, &setup, &error);
    snprintf(setup.series, sizeof setup.series, "%s", self->series->name);
    if (!game)
        app_notify(app, "%s", error.text);
    else if (resume_saved_game(app, &setup))
        game_free(game);
    else
        screens_start(app, game, &setup, /* replay_path */ NULL);
}

static void act(struct screen *screen, struct input input)
{
    struct series_screen *self = (struct series_screen *)screen;
    if (input.action == ACTION_BACK) {
        app_pop(screen->app);
        return;
    }
    bool is_handled = self->series->act && self->series->act(self->progress, input);
    if (!is_handled && input.action == ACTION_CONFIRM)
        start_next_game(self);
}

static void close_screen(struct screen *screen)
{
    struct series_screen *self = (struct series_screen *)screen;
    self->series->close(self->progress);
}

/* A game may have been played while this screen was covered. */
static void reload_progress(struct screen *screen)
{
    struct series_screen *self = (struct series_screen *)screen;
    self->series->close(self->progress);
    self->progress = self->series->open(screen->app->seed);
}

static const struct screen_ops series_screen_ops = {
    .list_actions = list_actions, .draw = draw, .act = act, .resume = reload_progress, .close = close_screen};

void screens_show_series(struct app *app, const struct series_ops *series)
{
    if (app_top(app)->ops == &series_screen_ops)
        return;
    struct series_screen self = {
        .screen = {.ops = &series_screen_ops}, .series = series, .progress = series->open(app->seed)};
    app_push(app, mem_duplicate(&self, sizeof self));
}
