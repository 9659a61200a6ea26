#include "ui/screens/match_screen.h"

#include <math.h>

#include "base/utf8.h"
#include "draw/view.h"
#include "engine/replay.h"
#include "profile/records.h"
#include "profile/store.h"

static const double speeds[] = {0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 4, 8};
enum { NORMAL_SPEED = 3 };

static const double frame_seconds = 1.0 / 40; /* frames are never closer than this */
static const double patience = 0.15;          /* before the screen says that an AI is thinking */

void match_screen_open(struct match_screen *base, const struct screen_ops *ops, struct game *game,
                       const struct setup *setup, const char *record)
{
    if (setup)
        game_begin(game, setup);
    *base = (struct match_screen){.screen = {.ops = ops, .legend = game->mode->view->legend},
                                  .game = game,
                                  .view = game->mode->view->open(game),
                                  .agent = game->mode->agent->open(game->world, game->setup.seed),
                                  .setup = setup ? *setup : game->setup,
                                  .preparing = setup && game->mode->agent->choose_starts,
                                  .record = record ? mem_string(record) : NULL};
    base->scene = (struct scene){.game = game,
                                 .agent = base->agent,
                                 .phase = 1,
                                 .follow = NOBODY,
                                 .overlay = game->level->teach && game->mode->view->lessons_use_overlay};
}

void match_screen_close(struct match_screen *base)
{
    base->game->mode->view->close(base->view);
    base->game->mode->agent->close(base->agent);
    game_free(base->scene.ghost);
    game_free(base->game);
    free(base->record);
}

static bool note_thinking(struct match_screen *base, double now, bool done)
{
    if (done || base->thinking_since == 0)
        base->thinking_since = done ? 0 : now;
    bool thinking = !done && now - base->thinking_since > patience;
    base->screen.app->dirty |= done || thinking != base->scene.thinking;
    base->scene.thinking = thinking;
    return done;
}

bool match_screen_prepare(struct match_screen *base, double now)
{
    struct setup setup = base->setup;
    if (!base->preparing ||
        !note_thinking(base, now, base->game->mode->agent->choose_starts(base->agent, &setup, APP_SLICE_NODES)))
        return !base->preparing;
    game_begin(base->game, &setup);
    base->preparing = false;
    return true;
}

bool match_screen_think(struct match_screen *base, double now, struct command *command)
{
    return note_thinking(base, now, base->game->mode->agent->think(base->agent, base->game, APP_SLICE_NODES, command));
}

double match_screen_speed(const struct match_screen *base)
{
    return speeds[NORMAL_SPEED + base->speed];
}

/* A command that follows on at once keeps the beat; after a pause, nothing is caught up. */
void match_screen_show(struct match_screen *base, double now)
{
    struct timing timing = base->game->mode->view->timing(base->game);
    double beat = base->shown_at + base->show_for;
    base->shown_at = now >= beat && now - beat < frame_seconds ? beat : now;
    double scale = timing.live || timing.drops_input ? 1 : settings_animation_scale(&base->screen.app->settings);
    bool instant = scale == 0; /* a spectator still needs time to see each position */
    base->show_for = timing.seconds * (instant && !base->scene.playing ? 1 : scale) / match_screen_speed(base);
    timing.frames = instant ? 1 : timing.frames;
    base->frames = int_clamp((int)(base->show_for / frame_seconds), 1, timing.frames);
    base->scene.phase = 1.0 / base->frames;
    base->screen.app->dirty = true;
}

void match_screen_skip(struct match_screen *base)
{
    base->show_for = 0;
    base->scene.phase = 1;
}

double match_screen_animate(struct match_screen *base, double now)
{
    bool over = now >= base->shown_at + base->show_for;
    int frame = over ? base->frames : 1 + (int)((now - base->shown_at) / base->show_for * base->frames);
    double phase = over ? 1 : (double)frame / base->frames;
    base->screen.app->dirty |= phase != base->scene.phase;
    base->scene.phase = phase;
    return over ? 0 : base->shown_at + base->show_for * phase;
}

bool match_screen_act(struct match_screen *base, struct input input)
{
    int change = (input.action == ACTION_FASTER) - (input.action == ACTION_SLOWER);
    base->speed = int_clamp(base->speed + change, -NORMAL_SPEED, COUNT(speeds) - 1 - NORMAL_SPEED);
    base->scene.overlay ^= input.action == ACTION_OVERLAY;
    return change || input.action == ACTION_OVERLAY;
}

static void complain(struct app *app, const struct error *error)
{
    app_notify(app, "Not saved: %s", error->text);
    text_clear(&app->exit_message);
    text_printf(&app->exit_message, "paperchase: %s\n", error->text);
}

void match_screen_record(struct match_screen *base)
{
    struct error error;
    if (base->record && base->game->turn && !replay_save(base->game, base->record, &error)) {
        complain(base->screen.app, &error);
        base->screen.app->failed = true;
    }
}

bool match_screen_keep(struct match_screen *base)
{
    struct error error;
    char *path = store_game(STORE_REPLAYS, base->game, &error);
    bool kept = path != NULL;
    if (!kept || !records_add(base->game, path, &error))
        complain(base->screen.app, &error);
    free(path);
    match_screen_record(base);
    return kept;
}

void match_screen_draw_title(const struct match_screen *base, struct canvas bar, const char *status)
{
    const struct level *level = base->game->level;
    struct text right = {0};
    if (base->speed)
        text_printf(&right, "speed ×%g   ", match_screen_speed(base));
    text_add(&right, status);
    if (level->par)
        text_printf(&right, "%s%s %d", *status ? "   " : "", level_par_name(level), level->par);
    canvas_text_within(bar, 0, 0, bar.width - utf8_width(text_string(&right)) - 1, pen_bold(ROLE_TEXT), level->title);
    canvas_text_right(bar, 0, pen(ROLE_DIM), text_string(&right));
    text_free(&right);
}
