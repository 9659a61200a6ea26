#include "ui/main_loop.h"

#include "base/clock.h"
#include "ui/screens/screens.h"
#include "ui/terminal/terminal.h"
#include "ui/widgets/footer.h"

enum { MAX_FRAME_RATE = 50 };

/* A floating screen is drawn over those beneath it, from the highest that fills the window. */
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
    footer_draw(app, canvas_part(canvas, (struct rect){0, canvas.height - 1, canvas.width, 1}));
}

/* Returns whether the window is large enough. */
static bool draw(struct app *app)
{
    enum theme theme = (enum theme)(app->forced_theme >= 0 ? app->forced_theme : app->settings.theme);
    struct canvas canvas = terminal_canvas(theme, app->forced_ascii || app->settings.ascii);
    enum mouse_use mouse = app_top(app)->wants_drags ? MOUSE_DRAGS : MOUSE_CLICKS;
    terminal_use_mouse(app->settings.mouse ? mouse : MOUSE_OFF);
    bool fits = canvas.width >= APP_MIN_WIDTH && canvas.height >= APP_MIN_HEIGHT;
    if (fits) {
        draw_screens(app, canvas);
    } else {
        char *message = text_format("Paused: the window is too small. It is %d×%d, and Paperchase needs %d×%d.",
                                    canvas.width, canvas.height, APP_MIN_WIDTH, APP_MIN_HEIGHT);
        canvas_paragraph(canvas, 0, pen(ROLE_WARNING), message);
        free(message);
        app_suspend_top(app);
    }
    terminal_show(canvas, theme);
    canvas_free(&canvas);
    app->dirty = false;
    return fits;
}

/* Turns a key or a click into an action for the top screen. While the window is too small, only quit works. */
static void press(struct app *app, struct event event, bool visible)
{
    static const enum action mouse_actions[] = {
        [EVENT_CLICK] = ACTION_CLICK, [EVENT_DRAG] = ACTION_DRAG, [EVENT_RELEASE] = ACTION_RELEASE};
    action_list actions = app_actions(app);
    struct input input = {event.key ? bindings_lookup(&app->settings.bindings, actions.items, event.key)
                                    : mouse_actions[event.kind],
                          event.key, vec(event.at.x, event.at.y - 1)};
    if (app_top(app)->wants_any_key)
        input.action = ACTION_NONE;
    if (event.kind == EVENT_KEY || event.kind == EVENT_CLICK)
        text_clear(&app->notice);
    app->dirty = true;
    if (input.action == ACTION_QUIT)
        app_quit(app);
    else if (visible && input.action == ACTION_HELP && !is_help_screen(app_top(app)))
        app_push(app, help_screen_new(actions.items, app_top(app)->legend));
    else if (visible)
        app_top(app)->ops->act(app_top(app), input);
    array_free(&actions);
}

int main_loop_run(struct app *app)
{
    bool visible = draw(app);
    int signal = 0;
    double next_frame = 0;
    while (app->stack.count) {
        struct screen *screen = app_top(app);
        struct wakeup wakeup = visible && screen->ops->tick ? screen->ops->tick(screen, clock_seconds()) : WAKEUP_NEVER;
        if (app_top(app) != screen)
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
            app_suspend_top(app);
            terminal_suspend();
        }
        if (event.kind == EVENT_STOP) {
            signal = event.key;
            app_quit(app);
        }
        app->dirty |= event.kind == EVENT_RESIZE;
        app_free_closed(app);
    }
    return signal;
}
