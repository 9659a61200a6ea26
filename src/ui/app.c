#include "ui/app.h"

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
    app->dirty = true;
}

static void remove_top(struct app *app)
{
    app_suspend_top(app);
    array_push(&app->closed, app_top(app));
    app->stack.count--;
    app->dirty = true;
}

void app_pop(struct app *app)
{
    remove_top(app);
    if (app->stack.count && app_top(app)->ops->resume)
        app_top(app)->ops->resume(app_top(app));
}

void app_quit(struct app *app)
{
    while (app->stack.count)
        remove_top(app);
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
    app->dirty = true;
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
    if (app->stack.count > 1)
        array_push(&actions, (struct action_entry){ACTION_BACK, "back", "Go back (nothing is lost)"});
    array_push(&actions, (struct action_entry){ACTION_QUIT, "quit", "Quit (nothing is lost)"});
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
    text_free(&app->rescued);
}
