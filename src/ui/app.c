#include "ui/app.h"

#include <string.h>
#include <unistd.h>

enum { MAX_BOT_OUTPUT_BYTES = 16384 };

void app_suspend_top(struct app *app)
{
    if (app->stack.count && app_top(app)->ops->suspend)
        app_top(app)->ops->suspend(app_top(app));
}

void app_push(struct app *app, struct screen *screen)
{
    app_suspend_top(app);
    screen->app = app;
    array_push(&app->stack, screen);
    if (screen->ops->enter)
        screen->ops->enter(screen);
    app->needs_redraw = true;
}

static void pop_without_resuming(struct app *app)
{
    app_suspend_top(app);
    array_push(&app->closed, app_top(app));
    app->stack.count--;
    app->needs_redraw = true;
}

void app_pop(struct app *app)
{
    pop_without_resuming(app);
    if (app->stack.count && app_top(app)->ops->resume)
        app_top(app)->ops->resume(app_top(app));
}

void app_quit(struct app *app)
{
    while (app->stack.count)
        pop_without_resuming(app);
}

void app_free_closed(struct app *app)
{
    while (app->closed.count) {
        struct screen *screen = app->closed.items[--app->closed.count];
        if (screen->ops->close)
            screen->ops->close(screen);
        free(screen);
    }
}

void app_notify(struct app *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_clear(&app->notice);
    text_vprintf(&app->notice, format, arguments);
    va_end(arguments);
    app->needs_redraw = true;
}

/* Holds back a bot's output while standard error is the terminal, where it would spoil the screen. Once too much is
 * held, only the last half is kept, from the start of a line. */
static void keep_bot_output(void *context, const char *source, const char *line)
{
    struct text *kept = &((struct app *)context)->bot_output;
    if (!isatty(STDERR_FILENO)) {
        fprintf(stderr, "%s: %s\n", source, line);
        return;
    }
    text_printf(kept, "%s: %s\n", source, line);
    if (kept->length > MAX_BOT_OUTPUT_BYTES) {
        const char *first_line_kept = strchr(kept->bytes + kept->length - MAX_BOT_OUTPUT_BYTES / 2, '\n') + 1;
        text_replace(kept, 0, (int)(first_line_kept - kept->bytes), "");
    }
}

static void report_bot_fault(void *app, const char *message)
{
    app_notify(app, "The %s.", message);
    keep_bot_output(app, "paperchase", message);
}

void app_take_bots(struct app *app, struct bot_options *bots)
{
    app->bots = *bots;
    app->bots.remote.report = report_bot_fault;
    app->bots.remote.context = app;
    app->bots.on_stderr_line = keep_bot_output;
    *bots = (struct bot_options){0};
}

const char *app_challenge_ghost_source(struct app *app, const char *code)
{
    free(app->challenge);
    app->challenge = text_format(GHOST_OF_CHALLENGE "%s", code);
    return app->challenge;
}

void app_return_to(struct app *app, const struct screen *screen)
{
    while (app_top(app) != screen)
        app_pop(app);
}

void app_save_settings(struct app *app)
{
    struct error error;
    if (settings_save(&app->settings, &app->stored_settings, &error))
        app->stored_settings = app->settings;
    else
        app_notify(app, "Settings not saved: %s", error.text);
}

void action_list_add(action_list *actions, const struct action_entry *more)
{
    for (; more && more->action != ACTION_NONE; more++)
        array_push(actions, *more);
}

action_list app_actions(const struct app *app)
{
    action_list actions = {0};
    app_top(app)->ops->list_actions(app_top(app), &actions);
    bool asks_first = app_top(app)->ops->ask_before_quit != NULL;
    if (app->stack.count > 1)
        array_push(&actions, (struct action_entry){ACTION_BACK, "back",
                                                   asks_first ? "Go back (asks first)" : "Go back (nothing is lost)"});
    array_push(&actions,
               (struct action_entry){ACTION_QUIT, "quit", asks_first ? "Quit (asks first)" : "Quit (nothing is lost)"});
    array_push(&actions, (struct action_entry){ACTION_HELP, "help", "Show or hide the keys"});
    array_push(&actions, (struct action_entry){ACTION_NONE, NULL, NULL});
    return actions;
}

void app_free(struct app *app)
{
    while (app->stack.count)
        array_push(&app->closed, app->stack.items[--app->stack.count]);
    app_free_closed(app);
    array_free(&app->stack);
    array_free(&app->closed);
    text_free(&app->notice);
    text_free(&app->exit_message);
    text_free(&app->unsaved_work);
    free(app->challenge);
    text_free(&app->bot_output);
}
