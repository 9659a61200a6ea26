#include "modes/race/view/draw_cars.h"

#include <math.h>
#include <string.h>

#include "draw/glyph.h"
#include "modes/race/ai/ai.h"

/* How many moves of a trail are drawn: in all, in full colour, and for a rival in a crowd. */
enum { TRAIL_TURNS = 14, FRESH_TURNS = 4, RIVAL_TURNS = 5 };

static bool is_sliding(const struct scene *scene, int seat)
{
    return scene->phase < 1 && ((const struct race *)scene->game->state)->last.seat == seat;
}

/* A crash plays out in the first half of its time, and the wreck is seen for the second. */
struct vec car_shown_at(const struct scene *scene, int seat)
{
    const struct race *race = scene->game->state, *before = scene->game->before;
    if (!is_sliding(scene, seat))
        return race->racers[seat].car.at;
    struct vec from = before->racers[seat].car.at, way = vec_sub(race->last.move.end, from);
    double done = move_crashes(race->last.move) ? fmin(1, 2 * scene->phase) : scene->phase;
    return vec_add(from, vec((int)lround(way.x * done), (int)lround(way.y * done)));
}

static void draw_trail(struct board board, const struct scene *scene, const struct history *history, int seat,
                       int turns)
{
    const struct track *track = scene->game->world;
    const struct racer *racer = &((const struct race *)scene->game->state)->racers[seat];
    struct vec trail[TRAIL_TURNS];
    for (int age = history_trail(history, seat, scene->game->turn, trail, turns) - 1; age >= 0; age--) {
        struct vec from = trail[age], to = age ? trail[age - 1] : racer->car.at;
        enum role role = age < FRESH_TURNS ? role_player(seat) : role_player_faded(seat);
        if (age == 0 && is_sliding(scene, seat) && !move_crashes(((const struct race *)scene->game->state)->last.move))
            to = car_shown_at(scene, seat);
        if (board.canvas.tints || age == 0)
            draw_track_line(board, track, from, vec_sub(to, from), pen_bold(role));
        draw_track_mark(board, track, from, board.canvas.ascii ? (uint32_t)('a' + seat) : U'•', pen(role));
    }
}

void draw_trails(struct board board, const struct scene *scene, const struct history *history, int focus)
{
    const struct race *race = scene->game->state;
    for (int seat = 0; seat < race->count; seat++)
        if (seat != focus)
            draw_trail(board, scene, history, seat, race->count > 2 ? RIVAL_TURNS : TRAIL_TURNS);
    draw_trail(board, scene, history, focus, TRAIL_TURNS);
}

static void draw_car(struct board board, const struct scene *scene, int seat)
{
    const struct race *race = scene->game->state;
    const struct racer *racer = &race->racers[seat];
    struct vec at = car_shown_at(scene, seat);
    struct vec heading = is_sliding(scene, seat) ? race->last.velocity : racer->car.velocity;
    if (racer->status != RACER_RACING && !is_sliding(scene, seat))
        return;
    if (is_sliding(scene, seat) && move_crashes(race->last.move) && scene->phase >= 0.5) {
        board_text(board, at, pen_badge(ROLE_DANGER), "××");
        return;
    }
    uint32_t at_rest = racer->turns_to_miss ? U'×' : ' ';
    draw_car_badge(board, at, seat, vec_is_zero(heading) ? at_rest : glyph_arrow(heading));
    board_point_to(board, at, (uint32_t)('A' + seat), pen_bold(role_player(seat)));
}

void draw_cars(struct board board, const struct scene *scene, int focus)
{
    for (int seat = 0; seat < ((const struct race *)scene->game->state)->count; seat++)
        if (seat != focus)
            draw_car(board, scene, seat);
    draw_car(board, scene, focus);
}

void draw_run(struct board board, const struct track *track, const car_list *run, struct style style)
{
    for (int i = 1; i < run->count; i++)
        draw_track_line(board, track, run->items[i - 1].at, vec_sub(run->items[i].at, run->items[i - 1].at), style);
    for (int i = 1; i < run->count; i++)
        draw_track_mark(board, track, run->items[i].at, U'◦', style);
}

void draw_ghost_car(struct board board, struct game *ghost, struct history *history, int moves)
{
    int seat = game_main_seat(ghost);
    if (game_seat_result(ghost, seat).count > moves)
        game_seek(ghost, 0);
    while (game_seat_result(ghost, seat).count < moves && ghost->turn < ghost->log.count)
        game_seek(ghost, ghost->turn + 1);
    const struct racer *racer = &((const struct race *)ghost->state)->racers[seat];
    struct vec trail[RIVAL_TURNS];
    history_update(history, ghost);
    for (int age = history_trail(history, seat, ghost->turn, trail, RIVAL_TURNS) - 1; age >= 0; age--)
        draw_track_mark(board, ghost->world, trail[age], U'◦', pen(ROLE_SILVER));
    board_text(board, racer->car.at, pen_bold(ROLE_SILVER), "()");
    board_point_to(board, racer->car.at, ')', pen(ROLE_SILVER));
}

/* What is left of a seat's plan, from where the car stands; empty if it has left it. */
static car_list plan_ahead(const struct scene *scene, int seat)
{
    const struct driver *driver = race_agent_driver(scene->agent, seat);
    const struct racer *racer = &((const struct race *)scene->game->state)->racers[seat];
    bool wanted = seat_is_person(&scene->game->setup.seats[seat]) ? scene->hint != NULL : scene->overlay;
    for (int i = 0; wanted && driver && racer->status == RACER_RACING && i < driver->plan.count; i++)
        if (memcmp(&driver->plan.items[i], &racer->car, sizeof racer->car) == 0)
            return (car_list){driver->plan.items + i, driver->plan.count - i, 0};
    return (car_list){0};
}

void draw_plans(struct board board, const struct scene *scene)
{
    for (int seat = 0; seat < scene->game->setup.count; seat++) {
        car_list plan = plan_ahead(scene, seat);
        draw_run(board, scene->game->world, &plan, pen_bold(role_player(seat)));
    }
}

void draw_candidates(struct board board, const struct preview *preview, struct vec aim)
{
    const struct track *track = preview->track;
    const struct candidate *chosen = preview_at(preview, aim);
    struct vec from = preview->racer->car.at;
    if (chosen->move.outcome == MOVE_DRIVES && !vec_is_zero(chosen->velocity)) {
        struct move stop = move_brake_to_rest(track, chosen->after);
        draw_track_mark(board, track, stop.end, U'□', pen_bold(move_crashes(stop) ? ROLE_WARNING : ROLE_TEXT));
    }
    draw_track_line(board, track, from, chosen->velocity, pen_bold(safety_role(chosen->safety)));
    for (int i = 0; i < 25; i++) {
        const struct candidate *candidate = &preview->candidates[i / 5][i % 5];
        struct vec at = vec_add(from, candidate->velocity);
        if (!candidate->safety)
            continue;
        if (grid_at(&track->grid, at) == TILE_WALL)
            board_text(board, at, pen(ROLE_TEXT), "  ");
        board_tint(board, at, safety_tint(candidate->safety));
        draw_track_mark(board, track, at, safety_glyph(candidate->safety), pen(safety_role(candidate->safety)));
    }
}

void draw_aim(struct board board, const struct preview *preview, struct vec aim)
{
    const struct candidate *chosen = preview_at(preview, aim);
    struct vec at = vec_add(preview->racer->car.at, chosen->velocity);
    struct style style = pen_badge(safety_role(chosen->safety));
    if (vec_is_zero(chosen->velocity)) {
        board_put(board, at, 1, U'◉', style);
        return;
    }
    char tile = grid_at(&preview->track->grid, at);
    uint32_t ground = ' '; /* what the aim must not hide */
    if (tile == TILE_CHECKPOINT || tile == TILE_STONE)
        ground = tile == TILE_CHECKPOINT ? U'◆' : U'▲';
    if (chosen->move.outcome == MOVE_HITS_CAR)
        ground = (uint32_t)('A' + race_blocker(preview->track, preview->race, preview->seat, at));
    uint32_t mark = chosen->safety == SAFETY_SAFE ? U'◉' : safety_glyph(chosen->safety);
    board_put(board, at, ground == ' ', ground, style);
    board_put(board, at, ground != ' ', mark, style);
}

static void plot_run(struct overview *overview, const car_list *run, int seat)
{
    for (int i = 1; i < run->count; i++)
        overview_plot(overview, run->items[i].at, (struct pixel){RANK_TRAIL, (uint8_t)role_player(seat), 'o'});
}

void draw_race_overview(struct canvas canvas, const struct scene *scene, const struct history *history, int focus,
                        const struct preview *preview, struct vec aim)
{
    const struct track *track = scene->game->world;
    const struct race *race = scene->game->state;
    struct overview overview = overview_begin(canvas, grid_size(&track->grid));
    int rival = (focus + 1) % race->count;
    draw_track_overview(&overview, track, &race->racers[focus].car.progress, &race->racers[rival].car.progress, rival);
    for (int seat = 0; seat < race->count; seat++) {
        const struct racer *racer = &race->racers[seat];
        car_list plan = plan_ahead(scene, seat);
        plot_run(&overview, &plan, seat);
        struct vec trail[TRAIL_TURNS];
        int length = overview.scale == 1 && seat == focus
                         ? history_trail(history, seat, scene->game->turn, trail, TRAIL_TURNS)
                         : 0;
        for (int age = 0; age < length; age++)
            overview_plot(&overview, trail[age],
                          (struct pixel){RANK_TRAIL, (uint8_t)role_player_faded(seat), (uint32_t)('a' + seat)});
        if (racer->status == RACER_RACING)
            overview_plot(&overview, car_shown_at(scene, seat),
                          (struct pixel){(uint8_t)(RANK_CAR + (seat == focus)), (uint8_t)role_player(seat),
                                         (uint32_t)('A' + seat)});
    }
    if (preview && overview.scale == 1)
        overview_plot(&overview, vec_add(preview->racer->car.at, preview_at(preview, aim)->velocity),
                      (struct pixel){RANK_TARGET, ROLE_TEXT, '@'});
    overview_end(&overview);
}
