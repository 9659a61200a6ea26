#include "ui/main_loop.h"

#include "base/clock.h"
#include "ui/screens/screens.h"
#include "ui/sizes.h"
#include "ui/snapshot.h"
#include "ui/terminal/terminal.h"
#include "ui/widgets/footer.h"

enum { MAX_FRAME_RATE = 50 };

/* Draws the topmost screen that fills the window, and then the floating ones above it. */
static void draw_screens(struct app *app, struct canvas canvas)
{
    struct canvas bar = canvas_part(canvas, (struct rect){0, 0, canvas.width, TITLE_BAR_HEIGHT});
    struct canvas body = canvas_part(
        canvas, (struct rect){0, TITLE_BAR_HEIGHT, canvas.width, canvas.height - TITLE_BAR_HEIGHT - FOOTER_HEIGHT});
    canvas_fill(bar, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    int x = canvas_text(bar, 0, 0, pen_badge(ROLE_PLAYER), " Paperchase ") + 1;
    struct canvas rest_of_bar = canvas_part(bar, (struct rect){x, 0, bar.width - x - 1, 1});
    int first_visible = app->stack.count - 1;
    while (first_visible > 0 && app->stack.items[first_visible]->ops->is_floating)
        first_visible--;
    for (int i = first_visible; i < app->stack.count; i++)
        app->stack.items[i]->ops->draw(app->stack.items[i], rest_of_bar, body);
    footer_draw(app, canvas);
}

static enum theme current_theme(const struct app *app)
{
    return (enum theme)(app->forced_theme != NO_FORCED_THEME ? app->forced_theme : app->settings.theme);
}

static struct canvas blank_window(const struct app *app)
{
    return terminal_canvas(current_theme(app), app->forced_ascii || app->settings.ascii);
}

static void save_picture(struct app *app)
{
    struct canvas canvas = blank_window(app);
    draw_screens(app, canvas);
    snapshot_save(app, canvas, current_theme(app));
}

/* Draws one frame and returns true. If the window is too small, says so, suspends the top screen and returns false. */
static bool draw_window(struct app *app)
{
    struct canvas canvas = blank_window(app);
    enum mouse_use mouse = app_top(app)->wants_drags ? MOUSE_DRAGS : MOUSE_CLICKS;
    terminal_use_mouse(app->settings.mouse ? mouse : MOUSE_OFF);
    bool window_fits = canvas.width >= APP_MIN_WIDTH && canvas.height >= APP_MIN_HEIGHT;
    if (window_fits) {
        draw_screens(app, canvas);
    } else {
        char *message = text_format("Paused: the window is too small. It is %d×%d, and Paperchase needs %d×%d.",
                                    canvas.width, canvas.height, APP_MIN_WIDTH, APP_MIN_HEIGHT);
        canvas_paragraph(canvas, 0, pen(ROLE_WARNING), message);
        free(message);
        app_suspend_top(app);
    }
    terminal_show(canvas, current_theme(app));
    canvas_free(&canvas);
    app->needs_redraw = false;
    return window_fits;
}

/* Adds the action that saves a picture, unless the screen has listed it already to show it in the footer. The editor,
 * the one screen that takes drags, does without: there a letter chooses a tile. */
static void add_picture_action(const struct screen *screen, action_list *actions)
{
    bool is_listed = false;
    for (int i = 0; i < actions->count; i++)
        is_listed |= actions->items[i].action == ACTION_PICTURE;
    if (is_listed || screen->wants_drags)
        return;
    /* The new entry overwrites the list's terminator, so another is appended. */
    array_last(actions) = (struct action_entry)PICTURE_ACTION(NULL);
    array_push(actions, (struct action_entry){ACTION_NONE, NULL, NULL});
}

static void quit_or_ask(struct app *app, bool can_show_question)
{
    if (is_help_screen(app_top(app))) /* so that the screen beneath can ask */
        app_pop(app);
    struct screen *top = app_top(app);
    bool has_asked = can_show_question && top->ops->ask_before_quit && top->ops->ask_before_quit(top);
    if (!has_asked)
        app_quit(app);
}

/* Turns a key or a click into an action for the top screen. While the window is too small, only quit works. */
static void dispatch_input(struct app *app, struct event event, bool window_fits)
{
    static const enum action mouse_actions[] = {
        [EVENT_CLICK] = ACTION_CLICK, [EVENT_DRAG] = ACTION_DRAG, [EVENT_RELEASE] = ACTION_RELEASE};
    action_list actions = app_actions(app);
    add_picture_action(app_top(app), &actions);
    struct input input = {.action = event.key ? bindings_lookup(&app->settings.bindings, actions.items, event.key)
                                              : mouse_actions[event.kind],
                          .key = event.key,
                          .at = vec(event.at.x, event.at.y - TITLE_BAR_HEIGHT)};
    if (app_top(app)->wants_raw_keys)
        input.action = ACTION_NONE;
    if (event.kind == EVENT_KEY || event.kind == EVENT_CLICK)
        text_clear(&app->notice);
    app->needs_redraw = true;
    if (input.action == ACTION_QUIT)
        quit_or_ask(app, window_fits);
    else if (window_fits && input.action == ACTION_HELP && !is_help_screen(app_top(app)))
        app_push(app, help_screen_new(actions.items, app_top(app)->legend));
    else if (window_fits && input.action == ACTION_PICTURE)
        save_picture(app);
    else if (window_fits)
        app_top(app)->ops->act(app_top(app), input);
    array_free(&actions);
}

int main_loop_run(struct app *app)
{
    bool window_fits = draw_window(app);
    int stop_signal = 0;
    double next_frame_time = 0;
    while (app->stack.count) {
        struct screen *screen = app_top(app);
        struct wakeup wakeup =
            window_fits && screen->ops->tick ? screen->ops->tick(screen, clock_seconds()) : WAKEUP_NEVER;
        for (int i = app->stack.count - 1; i >= 0 && app_top(app) == screen; i--)
            if (app->stack.items[i]->ops->serve)
                app->stack.items[i]->ops->serve(app->stack.items[i], clock_seconds(), &wakeup);
        if (app_top(app) != screen) /* A tick or a serve has pushed or popped a screen. */
            continue;
        bool window_fitted_before = window_fits;
        /* To limit the frame rate, a redraw is put off if the loop will wake again before `next_frame_time`. */
        if (app->needs_redraw && fmax(wakeup.time, clock_seconds()) >= next_frame_time) {
            window_fits = draw_window(app);
            next_frame_time = clock_seconds() + 1.0 / MAX_FRAME_RATE;
        }
        /* If the window has just become large enough, or too small, the wakeup is out of date. */
        struct event event = terminal_wait(window_fits != window_fitted_before ? WAKEUP_NOW : wakeup);
        bool is_drag_or_release = event.kind == EVENT_DRAG || event.kind == EVENT_RELEASE;
        if (event.kind == EVENT_CLICK || (event.kind == EVENT_KEY && event.key) ||
            (is_drag_or_release && screen->wants_drags))
            dispatch_input(app, event, window_fits);
        if (event.kind == EVENT_SUSPEND) {
            app_suspend_top(app);
            terminal_suspend();
        }
        if (event.kind == EVENT_STOP) {
            stop_signal = event.key;
            app_quit(app);
        }
        app->needs_redraw |= event.kind == EVENT_RESIZE;
        app_free_closed(app);
    }
    return stop_signal;
}
