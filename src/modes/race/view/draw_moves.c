#include "modes/race/view/draw_moves.h"

struct cell move_mark(const struct frame *frame, const struct move_choice *candidate, bool is_aimed)
{
    struct cell mark = {is_aimed ? U'◉' : U'○', pen_bold(frame_colour(frame, frame->preview->seat))};
    if (candidate->safety == SAFETY_CRASH)
        mark = (struct cell){U'×', pen_on(ROLE_DANGER, ROLE_DANGER_TINT)};
    else if (candidate->safety == SAFETY_DOOMED)
        mark = (struct cell){'!', pen_on(ROLE_WARNING, ROLE_WARNING_TINT)};
    else if (candidate->earns_boost || candidate->spends_boost)
        mark = (struct cell){candidate->earns_boost ? U'⊕' : U'↯', pen_bold(ROLE_BOOST)};
    mark.style.bold = true;
    if (is_aimed)
        mark.style = pen_badge(mark.style.foreground);
    return mark;
}

void draw_moves(struct board board, const struct frame *frame)
{
    const struct preview *preview = frame->preview;
    const struct move_choice *aimed = preview_at(preview, frame->aim);
    struct vec from = preview->racer->car.at;
    enum role colour = move_mark(frame, aimed, /* is_aimed */ false).style.foreground;
    board_line(board, from, vec_add(from, aimed->velocity), /* phase */ 1,
               (struct stroke){.role = colour, .is_heavy = true, .is_dashed = true});
    /* The line must not hide a checkpoint or a stone, so those are drawn again. */
    draw_track_features(
        board, &(struct track_picture){frame->track, frame->race, &frame->scene->game->setup, frame->focus_seat});
    /* A square marks where braking after this move would end. It is an aid, like the warnings of a later crash. */
    if (aimed->move.outcome == MOVE_DRIVES && !vec_is_zero(aimed->velocity) && preview->warns_of_doom) {
        struct move stop = move_brake_to_rest(frame->track, aimed->after);
        draw_track_mark(board, frame->track, stop.end, U'□', pen_bold(move_crashes(stop) ? ROLE_WARNING : ROLE_TEXT));
    }
    for (int y = -preview->grip; y <= preview->grip; y++)
        for (int x = -preview->grip; x <= preview->grip; x++) {
            const struct move_choice *candidate = preview_at(preview, vec(x, y));
            struct cell mark = move_mark(frame, candidate, /* is_aimed */ false);
            if (candidate->safety != SAFETY_NOT_ALLOWED)
                draw_track_mark(board, frame->track, vec_add(from, candidate->velocity), mark.glyph, mark.style);
        }
}

/* On a car, a checkpoint or a stone, the aim is drawn one character to the right, so that both are seen. */
void draw_aim(struct board board, const struct frame *frame)
{
    const struct move_choice *aimed = preview_at(frame->preview, frame->aim);
    struct vec landing = vec_add(frame->preview->racer->car.at, aimed->velocity);
    struct cell mark = move_mark(frame, aimed, /* is_aimed */ true);
    char tile = grid_at(&frame->track->grid, landing);
    int cars_on_landing = 0;
    for (int seat = 0; seat < frame->race->car_count; seat++)
        if (frame->race->racers[seat].status == RACER_RACING && vec_equal(frame->race->racers[seat].car.at, landing))
            cars_on_landing++;
    if (cars_on_landing > 1) /* the cars fill the nearby characters, so only the pad shows the aim */
        return;
    if (cars_on_landing || tile == TILE_CHECKPOINT || tile == TILE_STONE) {
        board_put(board, landing, 1, mark.glyph, mark.style);
        return;
    }
    board_put(board, landing, 0, mark.glyph, mark.style);
    if (board.scale > 1) {
        board_put(board, landing, -1, '(', mark.style);
        board_put(board, landing, 1, ')', mark.style);
    }
}
