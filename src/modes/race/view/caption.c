#include "modes/race/view/caption.h"

#include "base/utf8.h"
#include "modes/race/view/lesson.h"

/* Appends an arrow that shows where a few steps toward the next gate or the finish lead. Appends nothing while
 * checkpoints remain, since they can be taken in any order. */
static void describe_direction(const struct track *track, const struct car *car, struct text *text)
{
    enum { STEP_COUNT = 5 };
    static const int axes_then_diagonals[COMPASS_POINTS] = {0, 2, 4, 6, 1, 3, 5, 7}; /* for vec_compass */
    struct vec cell = car->at;
    int target = 0;
    while (target < track_finish_target(track) && !progress_can_take(track, &car->progress, target))
        target++;
    bool is_checkpoint = target < track->checkpoint_count;
    bool has_no_target_left = target == track_target_count(track); /* only on a track with no finish */
    if (is_checkpoint || has_no_target_left)
        return;
    for (int step = 0; step < STEP_COUNT; step++) {
        struct vec from = cell;
        for (int i = 0; i < COMPASS_POINTS; i++) {
            struct vec direction = vec_compass(axes_then_diagonals[i]), next = vec_add(from, direction);
            if (!tile_blocks(grid_at(&track->grid, next), direction) &&
                track_distance(track, target, next) < track_distance(track, target, cell))
                cell = next;
        }
    }
    if (vec_equal(cell, car->at))
        return;
    text_add(text, " Head ");
    text_add_glyph(text, glyph_arrow(vec_sub(cell, car->at)));
}

/* Each of the next two functions writes a sentence into `text`, which must be empty, and returns its colour. */
static enum role describe_aimed_move(const struct frame *frame, struct text *text)
{
    const struct scene *scene = frame->scene;
    const struct preview *preview = frame->preview;
    const struct move_choice *chosen = preview_at(preview, frame->aim);
    bool aims_at_hint = scene->hint && vec_equal(scene->hint->argument, frame->aim);
    const char *lesson =
        scene->game->level->is_lesson && !aims_at_hint ? lesson_for(scene->game->level, preview, frame->aim) : NULL;
    if (lesson && *lesson) {
        text_add(text, lesson);
        return ROLE_ACCENT;
    }
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&scene->game->setup, preview->seat, name);
    if (aims_at_hint || setup_person_count(&scene->game->setup) > 1)
        text_printf(text, "%s: ", aims_at_hint ? "Hint" : name);
    preview_describe(preview, frame->aim, text);
    bool stays_at_rest = vec_is_zero(chosen->velocity) && vec_is_zero(frame->aim);
    if (stays_at_rest && frame->track->checkpoint_count && !preview->racer->move_count)
        text_add(text,
                 frame->race->is_claim_rally ? " Land on each ◆ before they do." : " Land on every ◆, in any order.");
    else if (stays_at_rest)
        describe_direction(frame->track, &preview->racer->car, text);
    if (chosen->safety == SAFETY_SAFE)
        return chosen->earns_boost || chosen->spends_boost ? ROLE_BOOST : ROLE_TEXT;
    return chosen->safety == SAFETY_CRASH ? ROLE_DANGER : ROLE_WARNING;
}

static enum role describe_last_move(const struct frame *frame, struct text *text)
{
    const struct race *race = frame->race;
    if (race->last.seat == NOBODY)
        return ROLE_DIM;
    const struct racer *racer = &race->racers[race->last.seat];
    int penalty_turns = move_penalty_turns(frame->track, race->last.velocity);
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&frame->scene->game->setup, race->last.seat, name);
    if (race->is_claim_rally && race->last.move.took_target)
        text_printf(text, "%s claimed a checkpoint.", name);
    else if (racer->status == RACER_FINISHED && !race->is_claim_rally)
        text_printf(text, "%s finished in %d move%s.", name, racer->move_count, text_plural(racer->move_count));
    if (text->length)
        return ROLE_GOOD;
    if (racer->status == RACER_RETIRED)
        text_printf(text, "%s retired, with no way to finish from there.", name);
    else if (racer->status == RACER_RESIGNED)
        text_printf(text, "%s is out of the race.", name);
    else if (move_crashes(race->last.move))
        text_printf(text, "%s crashed, and lost %d turn%s.", name, penalty_turns, text_plural(penalty_turns));
    if (text->length)
        return ROLE_DANGER;
    text_printf(text, "Round %d", racer->move_count);
    if (!race->last.spent_boost && !race->last.earned_boost)
        return ROLE_DIM;
    text_printf(text, " · %s %s a boost", name, race->last.spent_boost ? "spent" : "earned");
    return ROLE_BOOST;
}

/* The caption is at the bottom of the canvas, and grows upward if it needs more than one row. */
void draw_caption(struct canvas canvas, const struct frame *frame)
{
    struct text text = {0};
    enum role role = ROLE_DIM;
    if (frame->scene->is_ai_thinking) {
        text_add(&text, "Thinking…");
    } else if (frame->warns_of_crash) {
        text_add(&text, "This move crashes. Confirm again to make it, or move the aim.");
        role = ROLE_DANGER;
    } else {
        role = frame->preview ? describe_aimed_move(frame, &text) : describe_last_move(frame, &text);
    }
    struct canvas measuring_area = canvas_part(canvas, (struct rect){0, 0, canvas.width, 0}); /* no rows high */
    int row_count = canvas_paragraph(measuring_area, 0, pen(role), text_string(&text));
    struct canvas area = canvas_part(canvas, (struct rect){0, canvas.height - row_count, canvas.width, row_count});
    canvas_fill(area, ' ', pen_on(role, ROLE_BACKGROUND));
    if (row_count > 1)
        canvas_paragraph(area, 0, pen(role), text_string(&text));
    else
        canvas_text_centred(area, 0, pen(role), text_string(&text));
    text_free(&text);
}

static struct style news_style(const struct frame *frame, const struct news *news)
{
    if (news->kind == NEWS_RIVAL)
        return pen_badge(frame_colour(frame, news->seat));
    if (news_is_important(news))
        return pen_badge(ROLE_PRIZE);
    return pen_on(news->kind == NEWS_CRASH ? ROLE_DANGER : ROLE_TEXT, ROLE_BAR);
}

/* Whether a car, or a move that the player can choose, is in the row of the track at the top of the board. */
static bool is_top_row_in_use(struct board board, const struct frame *frame)
{
    int top_y = board_point_at(board, vec(0, 0)).y;
    for (int seat = 0; seat < frame->race->car_count; seat++)
        if (frame->race->racers[seat].car.at.y == top_y)
            return true;
    if (!frame->preview)
        return false;
    const struct car *car = &frame->preview->racer->car;
    return abs(car->at.y + car->velocity.y - top_y) <= frame->preview->grip;
}

/* What does not fit is left out: first the rival's words, and then the whole banner. */
void draw_news(struct board board, const struct frame *frame)
{
    struct canvas canvas = board.canvas;
    const struct news *news = history_news_at(frame->history, frame_settled_turn(frame));
    if (!news)
        return;
    struct text banner = {0};
    if (news->rival_says)
        text_printf(&banner, " %s “%s” ", news->text, news->rival_says);
    if (!news->rival_says || utf8_width(text_string(&banner)) > canvas.width) {
        text_clear(&banner);
        text_printf(&banner, " %s ", news->text);
    }
    int low_row = canvas.height - 2; /* not the last row, into which the pad can reach */
    if (utf8_width(text_string(&banner)) <= canvas.width)
        canvas_text_centred(canvas, is_top_row_in_use(board, frame) ? low_row : 0, news_style(frame, news),
                            text_string(&banner));
    text_free(&banner);
}
