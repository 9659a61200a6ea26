#include "ui/stage.h"

#include <math.h>

#include "base/utf8.h"
#include "game/records.h"
#include "game/replay.h"
#include "game/store.h"

static const double speeds[] = {0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 4, 8};
enum { NORMAL_SPEED = 3 };

static const double frame_seconds = 1.0 / 40; /* frames are never closer than this */
static const double patience = 0.15;          /* before the screen says that an AI is thinking */

void stage_open(struct stage *stage, const struct screen_ops *ops, struct game *game, const struct setup *setup,
                const char *record)
{
    if (setup)
        game_begin(game, setup);
    *stage = (struct stage){.screen = {.ops = ops, .legend = game->mode->view->legend},
                            .game = game,
                            .view = game->mode->view->open(game),
                            .agent = game->mode->agent->open(game->world, game->setup.seed),
                            .setup = setup ? *setup : game->setup,
                            .preparing = setup && game->mode->agent->prepare,
                            .record = record ? mem_string(record) : NULL};
    stage->scene = (struct scene){.game = game,
                                  .agent = stage->agent,
                                  .phase = 1,
                                  .follow = NOBODY,
                                  .overlay = game->level->teach && game->mode->view->teaches_by_overlay};
}

void stage_close(struct stage *stage)
{
    stage->game->mode->view->close(stage->view);
    stage->game->mode->agent->close(stage->agent);
    game_free(stage->scene.phantom);
    game_free(stage->game);
    free(stage->record);
}

static bool note_thinking(struct stage *stage, double now, bool done)
{
    if (done || stage->thinking_since == 0)
        stage->thinking_since = done ? 0 : now;
    bool thinking = !done && now - stage->thinking_since > patience;
    stage->screen.app->dirty |= done || thinking != stage->scene.thinking;
    stage->scene.thinking = thinking;
    return done;
}

bool stage_prepare(struct stage *stage, double now)
{
    struct setup setup = stage->setup;
    if (!stage->preparing ||
        !note_thinking(stage, now, stage->game->mode->agent->prepare(stage->agent, &setup, APP_SLICE_NODES)))
        return !stage->preparing;
    game_begin(stage->game, &setup);
    stage->preparing = false;
    return true;
}

bool stage_think(struct stage *stage, double now, struct command *command)
{
    return note_thinking(stage, now,
                         stage->game->mode->agent->think(stage->agent, stage->game, APP_SLICE_NODES, command));
}

double stage_speed(const struct stage *stage)
{
    return speeds[NORMAL_SPEED + stage->speed];
}

/* A command that follows on at once keeps the beat; after a pause, nothing is caught up. */
void stage_show(struct stage *stage, double now)
{
    struct pace pace = stage->game->mode->view->pace(stage->game);
    double beat = stage->shown_at + stage->show_for;
    stage->shown_at = now >= beat && now - beat < frame_seconds ? beat : now;
    double scale = pace.live || pace.solemn ? 1 : settings_animation_scale(&stage->screen.app->settings);
    bool instant = scale == 0; /* a spectator still needs time to see each position */
    stage->show_for = pace.seconds * (instant && !stage->scene.playing ? 1 : scale) / stage_speed(stage);
    pace.frames = instant ? 1 : pace.frames;
    stage->frames = int_clamp((int)(stage->show_for / frame_seconds), 1, pace.frames);
    stage->scene.phase = 1.0 / stage->frames;
    stage->screen.app->dirty = true;
}

void stage_skip(struct stage *stage)
{
    stage->show_for = 0;
    stage->scene.phase = 1;
}

double stage_animate(struct stage *stage, double now)
{
    bool over = now >= stage->shown_at + stage->show_for;
    int frame = over ? stage->frames : 1 + (int)((now - stage->shown_at) / stage->show_for * stage->frames);
    double phase = over ? 1 : (double)frame / stage->frames;
    stage->screen.app->dirty |= phase != stage->scene.phase;
    stage->scene.phase = phase;
    return over ? 0 : stage->shown_at + stage->show_for * phase;
}

bool stage_act(struct stage *stage, struct input input)
{
    int change = (input.action == ACTION_FASTER) - (input.action == ACTION_SLOWER);
    stage->speed = int_clamp(stage->speed + change, -NORMAL_SPEED, COUNT(speeds) - 1 - NORMAL_SPEED);
    stage->scene.overlay ^= input.action == ACTION_OVERLAY;
    return change || input.action == ACTION_OVERLAY;
}

static void complain(struct app *app, const struct error *error)
{
    app_notify(app, "Not saved: %s", error->text);
    text_clear(&app->farewell);
    text_printf(&app->farewell, "paperchase: %s\n", error->text);
}

void stage_record(struct stage *stage)
{
    struct error error;
    if (stage->record && stage->game->turn && !replay_save(stage->game, stage->record, &error)) {
        complain(stage->screen.app, &error);
        stage->screen.app->failed = true;
    }
}

bool stage_keep(struct stage *stage)
{
    struct error error;
    char *path = store_game(STORE_REPLAYS, stage->game, &error);
    bool kept = path != NULL;
    if (!kept || !records_add(stage->game, path, &error))
        complain(stage->screen.app, &error);
    free(path);
    stage_record(stage);
    return kept;
}

void stage_draw_title(const struct stage *stage, struct canvas bar, const char *status)
{
    const struct level *level = stage->game->level;
    struct text right = {0};
    if (stage->speed)
        text_printf(&right, "speed ×%g   ", stage_speed(stage));
    text_add(&right, status);
    if (level->par)
        text_printf(&right, "%s%s %d", *status ? "   " : "", level_par_name(level), level->par);
    canvas_text_within(bar, 0, 0, bar.width - utf8_width(text_string(&right)) - 1, pen_bold(ROLE_TEXT), level->title);
    canvas_text_right(bar, 0, pen(ROLE_DIM), text_string(&right));
    text_free(&right);
}
