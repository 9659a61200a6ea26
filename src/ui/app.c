#include "ui/app.h"

#include <math.h>

#include "base/clock.h"
#include "base/utf8.h"
#include "ui/screens/screens.h"
#include "ui/terminal/terminal.h"

enum { MAX_FRAME_RATE = 50 };

static struct screen *top(const struct app *app)
{
    return array_last(&app->stack);
}

static void suspend(struct app *app)
{
    if (app->stack.count && top(app)->ops->suspend)
        top(app)->ops->suspend(top(app));
}

void app_push(struct app *app, struct screen *screen)
{
    suspend(app);
    screen->app = app;
    array_push(&app->stack, screen);
    app->dirty = true;
}

static void drop_top(struct app *app)
{
    suspend(app);
    array_push(&app->leaving, top(app));
    app->stack.count--;
    app->dirty = true;
}

void app_pop(struct app *app)
{
    drop_top(app);
    if (app->stack.count && top(app)->ops->resume)
        top(app)->ops->resume(top(app));
}

static void bury(struct app *app)
{
    while (app->leaving.count) {
        struct screen *screen = app->leaving.items[--app->leaving.count];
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
    top(app)->ops->list_actions(top(app), &actions);
    if (app->stack.count > 1)
        array_push(&actions, (struct action_entry){ACTION_BACK, "back", "Go back (nothing is lost)"});
    array_push(&actions, (struct action_entry){ACTION_QUIT, "quit", "Quit (nothing is lost)"});
    array_push(&actions, (struct action_entry){ACTION_HELP, "help", "Show or hide the keys"});
    array_push(&actions, (struct action_entry){ACTION_NONE, NULL, NULL});
    return actions;
}

static int draw_offer(const struct app *app, struct canvas footer, int x, const struct action_entry *list_actions)
{
    struct text keys = {0};
    bindings_describe(&app->settings.bindings, list_actions, 0, footer.ascii, &keys);
    if (x + utf8_width(text_string(&keys)) + 1 + utf8_width(list_actions->label) <= footer.width) {
        x = canvas_text(footer, x, 0, pen_bold(ROLE_TEXT), text_string(&keys));
        x = canvas_text(footer, x + 1, 0, pen(ROLE_DIM), list_actions->label) + 2;
    }
    text_free(&keys);
    return x;
}

/* Back, quit and help are the last offers. Back and help keep their places when the others do not all fit. */
static void draw_footer(const struct app *app, struct canvas footer)
{
    enum { HELP_WIDTH = 8, BACK_WIDTH = 10 };
    canvas_fill(footer, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    if (app->notice.length) {
        canvas_text_within(footer, 1, 0, footer.width - 2, pen_bold(ROLE_WARNING), text_string(&app->notice));
        return;
    }
    if (top(app)->wants_any_key) {
        canvas_text(footer, canvas_text(footer, 1, 0, pen_bold(ROLE_TEXT), "Esc"), 0, pen(ROLE_DIM), " cancel");
        return;
    }
    action_list actions = app_actions(app);
    for (int i = 0, x = 1, back = actions.count - 4; i < actions.count - 2; i++) {
        struct canvas room =
            canvas_part(footer, (struct rect){0, 0, footer.width - HELP_WIDTH - 1 - (i < back ? BACK_WIDTH : 0), 1});
        if (actions.items[i].label)
            x = draw_offer(app, room, x, &actions.items[i]);
    }
    draw_offer(app, footer, footer.width - HELP_WIDTH + 1, &actions.items[actions.count - 2]);
    array_free(&actions);
}

static void draw_screens(struct app *app, struct canvas canvas)
{
    struct canvas bar = canvas_part(canvas, (struct rect){0, 0, canvas.width, 1});
    canvas_fill(bar, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    int x = canvas_text(bar, 0, 0, pen_badge(ROLE_PLAYER), " Paperchase ") + 1, first = app->stack.count - 1;
    while (first > 0 && app->stack.items[first]->ops->floats)
        first--;
    for (int i = first; i < app->stack.count; i++)
        app->stack.items[i]->ops->draw(app->stack.items[i], canvas_part(bar, (struct rect){x, 0, bar.width - x - 1, 1}),
                                       canvas_part(canvas, (struct rect){0, 1, canvas.width, canvas.height - 2}));
    draw_footer(app, canvas_part(canvas, (struct rect){0, canvas.height - 1, canvas.width, 1}));
}

/* Returns whether the window is large enough. */
static bool draw(struct app *app)
{
    enum theme theme = (enum theme)(app->forced_theme >= 0 ? app->forced_theme : app->settings.theme);
    struct canvas canvas = terminal_canvas(theme, app->forced_ascii || app->settings.ascii);
    terminal_use_mouse(!app->settings.mouse ? MOUSE_OFF : top(app)->wants_drags ? MOUSE_DRAGS : MOUSE_CLICKS);
    bool fits = canvas.width >= APP_MIN_WIDTH && canvas.height >= APP_MIN_HEIGHT;
    if (fits) {
        draw_screens(app, canvas);
    } else {
        char *plea = text_format("Paused: the window is too small. It is %d×%d, and Paperchase needs %d×%d.",
                                 canvas.width, canvas.height, APP_MIN_WIDTH, APP_MIN_HEIGHT);
        canvas_paragraph(canvas, 0, pen(ROLE_WARNING), plea);
        free(plea);
        suspend(app);
    }
    terminal_show(canvas, theme);
    canvas_free(&canvas);
    app->dirty = false;
    return fits;
}

static void quit(struct app *app)
{
    while (app->stack.count)
        drop_top(app);
}

static void press(struct app *app, struct event event, bool visible)
{
    static const enum action mouse_actions[] = {
        [EVENT_CLICK] = ACTION_CLICK, [EVENT_DRAG] = ACTION_DRAG, [EVENT_RELEASE] = ACTION_RELEASE};
    action_list actions = app_actions(app);
    struct input input = {event.key ? bindings_lookup(&app->settings.bindings, actions.items, event.key)
                                    : mouse_actions[event.kind],
                          event.key, vec(event.at.x, event.at.y - 1)};
    if (top(app)->wants_any_key)
        input.action = ACTION_NONE;
    if (event.kind == EVENT_KEY || event.kind == EVENT_CLICK)
        text_clear(&app->notice);
    app->dirty = true;
    if (input.action == ACTION_QUIT)
        quit(app);
    else if (visible && input.action == ACTION_HELP && !is_help_screen(top(app)))
        app_push(app, help_screen_new(actions.items, top(app)->legend));
    else if (visible)
        top(app)->ops->act(top(app), input);
    array_free(&actions);
}

int app_run(struct app *app)
{
    bool visible = draw(app);
    int signal = 0;
    double next_frame = 0;
    while (app->stack.count) {
        struct screen *screen = top(app);
        struct wakeup wakeup = visible && screen->ops->tick ? screen->ops->tick(screen, clock_seconds()) : WAKEUP_NEVER;
        if (top(app) != screen)
            continue;
        bool was_visible = visible;
        if (app->dirty && fmax(wakeup.time, clock_seconds()) >= next_frame) { /* ticks can come faster than frames */
            visible = draw(app);
            next_frame = clock_seconds() + 1.0 / MAX_FRAME_RATE;
        }
        struct event event = terminal_wait(visible != was_visible ? WAKEUP_NOW : wakeup);
        bool is_drag = event.kind == EVENT_DRAG || event.kind == EVENT_RELEASE;
        if (event.kind == EVENT_CLICK || (event.kind == EVENT_KEY && event.key) || (is_drag && screen->wants_drags))
            press(app, event, visible);
        if (event.kind == EVENT_SUSPEND) {
            suspend(app);
            terminal_suspend();
        }
        if (event.kind == EVENT_STOP) {
            signal = event.key;
            quit(app);
        }
        app->dirty |= event.kind == EVENT_RESIZE;
        bury(app);
    }
    return signal;
}

void app_free(struct app *app)
{
    while (app->stack.count)
        array_push(&app->leaving, app->stack.items[--app->stack.count]);
    bury(app);
    array_free(&app->stack);
    array_free(&app->leaving);
    text_free(&app->notice);
    text_free(&app->exit_message);
    text_free(&app->rescued);
}
