/* The title screen: a row of buttons, behind which a built-in replay runs once. */
#include "draw/sprite.h"
#include "draw/view.h"
#include "engine/replay.h"
#include "level/builtin.h"
#include "profile/library.h"
#include "profile/store.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/screens.h"
#include "ui/widgets/buttons.h"

/* A button that opens a menu tab has the tab's title as its label, and its own index as its id. The other buttons have
 * these ids, which are above every index. */
enum { BUTTON_LEARN = MAX_BUTTONS, BUTTON_SKIP, BUTTON_SETTINGS, BUTTON_RECORDS, BUTTON_FRIENDS };

/* A box holds the logo and the buttons. It stays above the race view's own panel, which is PANEL_ROWS high. The logo
 * takes one row, or LOGO_ROWS if the window is so large that the box then still fits inside the replay's track. */
enum { LARGE_WINDOW_WIDTH = 160, LARGE_WINDOW_HEIGHT = 39, LOGO_ROWS = 4 };
enum { PANEL_ROWS = 5, BOX_HEIGHT = 5 /* with a logo of one row */, MIN_BOX_WIDTH = 48 };

struct title_screen {
    struct match_screen base;
    struct buttons buttons;
    bool buttons_are_stale; /* there may now be a game to continue */
};

static void rebuild_stale_buttons(struct title_screen *title)
{
    if (!title->buttons_are_stale)
        return;
    title->buttons = (struct buttons){0};
    title->buttons_are_stale = false;
    file_names saves = store_list(STORE_SAVES), drafts = store_list(STORE_DRAFTS);
    bool has_unfinished_work = saves.count || drafts.count;
    if (!title->base.screen.app->settings.has_seen_welcome && !has_unfinished_work) {
        buttons_add(&title->buttons, "Learn to drive (3 minutes)", BUTTON_LEARN);
        buttons_add(&title->buttons, "Skip", BUTTON_SKIP);
    } else {
        if (has_unfinished_work)
            buttons_add(&title->buttons, "Continue", title->buttons.count);
        for (int i = 0; all_modes[i]; i++) {
            if (!all_modes[i]->is_extra)
                buttons_add(&title->buttons, all_modes[i]->title, title->buttons.count);
            if (i == 0) /* Watch comes after the main game, as in the menu. */
                buttons_add(&title->buttons, "Watch", title->buttons.count);
        }
        buttons_add(&title->buttons, "Extras", title->buttons.count);
        buttons_add(&title->buttons, "Create", title->buttons.count);
        buttons_add(&title->buttons, "Friends", BUTTON_FRIENDS);
        buttons_add(&title->buttons, "Records", BUTTON_RECORDS);
        buttons_add(&title->buttons, "Settings", BUTTON_SETTINGS);
    }
    file_names_free(&saves);
    file_names_free(&drafts);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, buttons_actions);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct title_screen *title = (struct title_screen *)screen;
    rebuild_stale_buttons(title);
    canvas_text(bar, 0, 0, pen(ROLE_DIM), "paper racing, and other games of motion and search");
    title->base.game->mode->view->draw(title->base.view, &title->base.scene, body);
    bool has_large_logo =
        sprite_suits_canvas(body) && body.width >= LARGE_WINDOW_WIDTH && body.height >= LARGE_WINDOW_HEIGHT;
    int height = has_large_logo ? BOX_HEIGHT + LOGO_ROWS - 1 : BOX_HEIGHT;
    int top = (body.height - height - PANEL_ROWS) / 2;
    int width = int_min(body.width, int_max(MIN_BOX_WIDTH, buttons_width(&title->buttons) + 2));
    struct canvas inside =
        canvas_frame(canvas_part(body, (struct rect){(body.width - width) / 2, top, width, height}), "");
    if (has_large_logo)
        sprite_text(canvas_part(inside, (struct rect){0, 0, inside.width, LOGO_ROWS}), "PAPERCHASE", ROLE_PLAYER, 1);
    else
        canvas_text_centred(inside, 0, pen_bold(ROLE_PLAYER), "P A P E R C H A S E");
    buttons_draw(&title->buttons, body, top + height - 2); /* the last row inside the frame */
}

/* The lessons are the first cup (series of levels). The menu goes underneath, for the player to come back to. */
static void start_lessons(struct app *app)
{
    struct setup setup = {.is_in_cup = true};
    setup_add_person(&setup);
    app_push(app, menu_screen_new(""));
    screens_start(app, library_game(builtin_levels[0].name, NULL, &(struct error){0}), &setup, NULL);
}

static void act(struct screen *screen, struct input input)
{
    struct title_screen *title = (struct title_screen *)screen;
    struct app *app = screen->app;
    rebuild_stale_buttons(title);
    int id = buttons_act(&title->buttons, input);
    if (id == BUTTON_LEARN || id == BUTTON_SKIP) {
        app->settings.has_seen_welcome = title->buttons_are_stale = true;
        app_save_settings(app);
    }
    if (id == BUTTON_LEARN)
        start_lessons(app);
    else if (id == BUTTON_RECORDS)
        app_push(app, records_screen_new());
    else if (id == BUTTON_FRIENDS)
        app_push(app, friends_screen_new());
    else if (id == BUTTON_SETTINGS)
        app_push(app, settings_screen_new());
    else if (id != NO_BUTTON && id != BUTTON_SKIP)
        app_push(app, menu_screen_new(title->buttons.items[id].label));
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct match_screen *base = &((struct title_screen *)screen)->base;
    double next_frame_time = match_screen_animate(base, now);
    if (next_frame_time > 0)
        return WAKEUP_AT(next_frame_time);
    bool is_replay_over = base->game->turn == base->game->log.count;
    if (is_replay_over || settings_animation_scale(&screen->app->settings) == 0)
        return WAKEUP_NEVER;
    struct wakeup wakeup;
    match_screen_step(base, now, &wakeup, &(struct error){0});
    return wakeup;
}

static void resume(struct screen *screen)
{
    struct title_screen *title = (struct title_screen *)screen;
    title->buttons_are_stale = true;
    if (game_is_over(title->base.game))
        game_seek(title->base.game, 0);
}

static void close_title(struct screen *screen)
{
    match_screen_close(&((struct title_screen *)screen)->base);
}

static const struct screen_ops ops = {
    .list_actions = list_actions, .draw = draw, .act = act, .tick = tick, .resume = resume, .close = close_title};

struct screen *title_screen_new(void)
{
    struct title_screen *title = mem_zeroed(1, sizeof *title);
    struct error ignored;
    struct json_file file;
    struct game *game = NULL;
    json_file_parse(&file, builtin_replays[0].name, builtin_replays[0].text, &ignored);
    replay_read(&file, &game, &ignored);
    json_file_free(&file);
    game_seek(game, 0);
    match_screen_open(&title->base, &ops, game, NULL, NULL);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        title->base.match.controllers[seat] = controller_for_replay(NULL);
    title->base.screen.legend = NULL;
    title->buttons_are_stale = true;
    return &title->base.screen;
}
