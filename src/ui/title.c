/* The title screen: a race runs once behind the way in, and then the screen is still. */
#include <math.h>

#include "game/library.h"
#include "game/replay.h"
#include "game/store.h"
#include "level/builtin.h"
#include "ui/buttons.h"
#include "ui/screens.h"
#include "ui/stage.h"

enum { BUTTON_LEARN = MAX_BUTTONS, BUTTON_SKIP, BUTTON_SETTINGS, BOX_HEIGHT = 5 };

struct title {
    struct stage stage;
    struct buttons buttons;
    bool stale;
};

static void lay_out_buttons(struct title *title)
{
    title->buttons = (struct buttons){0};
    title->stale = false;
    file_names saves = store_list(STORE_SAVES), drafts = store_list(STORE_DRAFTS);
    bool unfinished = saves.count || drafts.count;
    if (!title->stage.screen.app->settings.welcomed && !unfinished) {
        buttons_add(&title->buttons, "Learn to drive (3 minutes)", BUTTON_LEARN);
        buttons_add(&title->buttons, "Skip", BUTTON_SKIP);
    } else {
        if (unfinished)
            buttons_add(&title->buttons, "Continue", 0);
        for (int i = 0; all_modes[i]; i++) {
            if (!all_modes[i]->extra)
                buttons_add(&title->buttons, all_modes[i]->title, title->buttons.count);
            if (i == 0)
                buttons_add(&title->buttons, "Watch", title->buttons.count);
        }
        buttons_add(&title->buttons, "Extras", title->buttons.count);
        buttons_add(&title->buttons, "Create", title->buttons.count);
        buttons_add(&title->buttons, "Settings", BUTTON_SETTINGS);
    }
    file_names_free(&saves);
    file_names_free(&drafts);
}

static void offer(const struct screen *screen, offer_list *offers)
{
    (void)screen;
    offers_add(offers, buttons_offers);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct title *title = (struct title *)screen;
    if (title->stale)
        lay_out_buttons(title);
    canvas_text(bar, 0, 0, pen(ROLE_DIM), "paper racing, and other games of motion and search");
    title->stage.game->mode->view->draw(title->stage.view, &title->stage.scene, body);
    int width = int_max(48, buttons_width(&title->buttons) + 2), top = (body.height - BOX_HEIGHT - 5) / 2;
    struct canvas inside =
        canvas_frame(canvas_part(body, (struct rect){(body.width - width) / 2, top, width, BOX_HEIGHT}), "");
    canvas_text_centred(inside, 0, pen_bold(ROLE_PLAYER), "P A P E R C H A S E");
    buttons_draw(&title->buttons, body, top + 3);
}

/* The lessons are the first cup. */
static void start_lessons(struct app *app)
{
    struct error ignored;
    struct setup setup = {.in_cup = true};
    setup_add(&setup, "");
    app_push(app, menu_new(""));
    screens_start(app, library_game(builtin_levels[0].name, NULL, &ignored), &setup, NULL);
}

static void act(struct screen *screen, struct input input)
{
    struct title *title = (struct title *)screen;
    struct app *app = screen->app;
    if (title->stale)
        lay_out_buttons(title);
    int id = buttons_act(&title->buttons, input);
    if (id == BUTTON_LEARN || id == BUTTON_SKIP) {
        app->settings.welcomed = title->stale = true;
        app_save_settings(app);
    }
    if (id == BUTTON_LEARN)
        start_lessons(app);
    else if (id == BUTTON_SETTINGS)
        app_push(app, preferences_new());
    else if (id != NO_BUTTON && id != BUTTON_SKIP)
        app_push(app, menu_new(title->buttons.items[id].label));
}

static double tick(struct screen *screen, double now)
{
    struct stage *stage = &((struct title *)screen)->stage;
    double next_frame = stage_animate(stage, now);
    if (next_frame > 0)
        return next_frame;
    if (stage->game->turn == stage->game->log.count || settings_animation_scale(&screen->app->settings) == 0)
        return INFINITY;
    game_seek(stage->game, stage->game->turn + 1);
    stage_show(stage, now);
    return 0;
}

static void resume(struct screen *screen)
{
    struct title *title = (struct title *)screen;
    title->stale = true;
    if (game_is_over(title->stage.game))
        game_seek(title->stage.game, 0);
}

static void close_title(struct screen *screen)
{
    stage_close(&((struct title *)screen)->stage);
}

static const struct screen_ops ops = {
    .offer = offer, .draw = draw, .act = act, .tick = tick, .resume = resume, .close = close_title};

struct screen *title_new(void)
{
    struct title *title = mem_zeroed(1, sizeof *title);
    struct error ignored;
    struct document file;
    struct game *game = NULL;
    document_parse(&file, builtin_replays[0].name, builtin_replays[0].text, &ignored);
    replay_read(&file, &game, &ignored);
    document_free(&file);
    game_seek(game, 0);
    stage_open(&title->stage, &ops, game, NULL, NULL);
    title->stage.screen.legend = NULL;
    title->stale = true;
    return &title->stage.screen;
}
