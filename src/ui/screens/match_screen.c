#include "ui/screens/match_screen.h"

#include "base/utf8.h"
#include "engine/replay.h"
#include "modes/common/series.h"
#include "profile/cup.h"
#include "profile/records.h"
#include "profile/store.h"

static const double speed_factors[] = {0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 4, 8};
enum { NORMAL_SPEED_INDEX = 3 };

static const double frame_seconds = 1.0 / 40;       /* frames are never closer than this */
static const double thinking_notice_seconds = 0.15; /* before the screen says that an AI is thinking */

void match_screen_open(struct match_screen *base, const struct screen_ops *ops, struct game *game,
                       const struct setup *setup, const char *replay_path)
{
    const struct view_ops *view = game->mode->view;
    *base = (struct match_screen){.screen = {.ops = ops, .legend = view->legend},
                                  .game = game,
                                  .replay_path = replay_path ? mem_strdup(replay_path) : NULL};
    match_open(&base->match, game, setup, APP_AI_SLICE_NODES);
    base->view = view->open(game);
    base->scene = (struct scene){.game = game,
                                 .agent = base->match.ai.agent,
                                 .phase = 1, /* no move is being animated */
                                 .followed_seat = NOBODY,
                                 .shows_overlay = game->level->is_lesson && view->lessons_use_overlay};
}

void match_screen_close(struct match_screen *base)
{
    base->game->mode->view->close(base->view);
    bots_close(&base->bots);
    match_close(&base->match);
    game_free(base->game);
    free(base->replay_path);
}

void match_screen_seat_bots(struct match_screen *base)
{
    bots_open(&base->bots, &base->screen.app->bots, &base->match);
}

static void draw_speech(const struct match_screen *base, struct canvas line)
{
    const struct bot *speaker = base->bots.last_speaker;
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&base->game->setup, speaker->seat, name);
    char *speech = text_format("%s says: %s", name, speaker->remote.say);
    canvas_fill(line, ' ', pen_on(ROLE_TEXT, ROLE_BACKGROUND));
    canvas_text_centred(line, 0, pen(ROLE_ACCENT), speech);
    free(speech);
}

/* A bot's speech covers the bottom row, or the top row if people are playing, as the bottom one explains their move. */
void match_screen_draw_game(struct match_screen *base, struct canvas body)
{
    base->game->mode->view->draw(base->view, &base->scene, body);
    int speech_row = base->scene.is_played_by_people ? 0 : body.height - 1;
    if (base->bots.last_speaker && !base->scene.is_ai_thinking)
        draw_speech(base, canvas_part(body, (struct rect){0, speech_row, body.width, 1}));
}

void match_screen_set_busy(struct match_screen *base, double now, bool is_busy)
{
    bool was_busy = base->busy_since_time > 0;
    if (is_busy != was_busy)
        base->busy_since_time = is_busy ? now : 0;
    bool is_thinking = is_busy && now - base->busy_since_time > thinking_notice_seconds;
    if ((was_busy && !is_busy) || is_thinking != base->scene.is_ai_thinking)
        base->screen.app->needs_redraw = true;
    base->scene.is_ai_thinking = is_thinking;
}

static double speed_factor(const struct match_screen *base)
{
    return speed_factors[NORMAL_SPEED_INDEX + base->speed_offset];
}

/* If the previous animation ended less than a frame ago, the new one is timed from that end, so a real-time game keeps
 * a steady pace. After a longer pause it is timed from now: lost time is never made up. */
static void start_animation(struct match_screen *base, double now)
{
    struct timing timing = base->game->mode->view->timing(base->game);
    double last_end = base->animation_start + base->animation_seconds;
    base->animation_start = now >= last_end && now - last_end < frame_seconds ? last_end : now;

    /* The animation setting does not apply where the time is part of the game. */
    double time_scale =
        timing.is_real_time || timing.drops_input ? 1 : settings_animation_scale(&base->screen.app->settings);
    if (time_scale == 0) { /* animation is off */
        timing.frames = 1;
        time_scale = base->scene.is_played_by_people ? 0 : 1; /* a spectator still needs time to see each position */
    }
    base->animation_seconds = timing.seconds * time_scale / speed_factor(base);
    base->frame_count = int_clamp((int)(base->animation_seconds / frame_seconds), 1, timing.frames);
    base->scene.phase = 1.0 / base->frame_count;
    base->screen.app->needs_redraw = true;
}

enum match_status match_screen_step(struct match_screen *base, double now, struct wakeup *wakeup, struct error *error)
{
    enum match_status status = match_step(&base->match, wakeup, error);
    bool awaits_bot =
        status == MATCH_WAITING && !game_is_over(base->game) && base->bots.seats[game_to_move(base->game)].command;
    bool is_ai_working = status == MATCH_WAITING && wakeup->time == WAKEUP_NOW.time;
    match_screen_set_busy(base, now, awaits_bot || is_ai_working);
    if (awaits_bot && !base->scene.is_ai_thinking)
        wakeup_by(wakeup, base->busy_since_time + thinking_notice_seconds);
    if (status == MATCH_MOVED)
        start_animation(base, now);
    return status;
}

void match_screen_skip_animation(struct match_screen *base)
{
    base->animation_seconds = 0;
    base->scene.phase = 1;
}

double match_screen_animate(struct match_screen *base, double now)
{
    bool is_finished = now >= base->animation_start + base->animation_seconds;
    double phase = 1;
    if (!is_finished) {
        int frames_over = (int)((now - base->animation_start) / base->animation_seconds * base->frame_count);
        phase = (double)(frames_over + 1) / base->frame_count;
    }
    base->screen.app->needs_redraw |= phase != base->scene.phase;
    base->scene.phase = phase;
    return is_finished ? 0 : base->animation_start + base->animation_seconds * phase;
}

bool match_screen_act(struct match_screen *base, struct input input)
{
    if (input.action == ACTION_FASTER)
        base->speed_offset = int_min(base->speed_offset + 1, COUNT(speed_factors) - 1 - NORMAL_SPEED_INDEX);
    else if (input.action == ACTION_SLOWER)
        base->speed_offset = int_max(base->speed_offset - 1, -NORMAL_SPEED_INDEX);
    else if (input.action == ACTION_OVERLAY)
        base->scene.shows_overlay = !base->scene.shows_overlay;
    else
        return false;
    return true;
}

static void report_not_saved(struct app *app, const struct error *error)
{
    app_notify(app, "Not saved: %s", error->text);
    text_clear(&app->exit_message);
    text_printf(&app->exit_message, "paperchase: %s\n", error->text);
}

void match_screen_write_requested_replay(struct match_screen *base)
{
    struct error error;
    if (base->replay_path && base->game->turn && !replay_save(base->game, base->replay_path, &error)) {
        report_not_saved(base->screen.app, &error);
        base->screen.app->has_write_failed = true;
    }
}

bool match_screen_store(struct match_screen *base)
{
    struct error error;
    const struct series_ops *series = series_of(base->game);
    char *path = store_write_replay(STORE_REPLAYS, base->game, &error);
    bool is_stored = path != NULL;
    bool counts_for_records = !(series && series->keeps_scores) && !base->game->setup.is_shared;
    bool ok = is_stored && (!counts_for_records || records_add(base->game, path, &error));
    ok = ok && cup_record_trophy(base->game, &error);
    ok = ok && (!series || !series->record || series->record(base->game, &error));
    if (!ok)
        report_not_saved(base->screen.app, &error);
    free(path);
    match_screen_write_requested_replay(base);
    return is_stored;
}

void match_screen_draw_title(const struct match_screen *base, struct canvas bar, const char *status)
{
    const struct level *level = base->game->level;
    struct text right_text = {0};
    if (base->speed_offset)
        text_printf(&right_text, "speed ×%g   ", speed_factor(base));
    text_add(&right_text, status);
    if (level->par && !game_seat_result(base->game, 0).is_contest)
        text_printf(&right_text, "%s%s %d", *status ? "   " : "", level_par_name(level), level->par);
    canvas_text_within(bar, 0, 0, bar.width - utf8_width(text_string(&right_text)) - 1, pen_bold(ROLE_TEXT),
                       level->title);
    canvas_text_right(bar, 0, pen(ROLE_DIM), text_string(&right_text));
    text_free(&right_text);
}
