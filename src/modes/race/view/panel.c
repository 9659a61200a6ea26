#include "modes/race/view/panel.h"

#include "base/utf8.h"
#include "engine/game.h"
#include "modes/race/ai/ai.h"
#include "modes/race/view/draw_track.h"

static void draw_speed(struct canvas canvas, int x, int y, const char *label, struct vec velocity, enum role role)
{
    bool roomy = canvas.width - x >= 11;
    if (roomy)
        x = canvas_printf(canvas, x, y, pen(ROLE_DIM), "%-5s", label);
    canvas_put(canvas, x, y, velocity.x < 0 ? U'←' : U'→', pen(velocity.x ? role : ROLE_FAINT));
    x = canvas_printf(canvas, x + 1, y, pen_bold(role), roomy ? "%-2d" : "%d", abs(velocity.x));
    x += !roomy && canvas.width - x > 2;
    canvas_put(canvas, x, y, velocity.y > 0 ? U'↓' : U'↑', pen(velocity.y ? role : ROLE_FAINT));
    canvas_printf(canvas, x + 1, y, pen_bold(role), "%d", abs(velocity.y));
}

void panel_pad(struct canvas canvas, const struct track *track, const struct racer *racer,
               const struct preview *preview, struct vec aim)
{
    int most = track->rules.acceleration, x = 4 * most + 3;
    struct board board = {canvas, vec(-most, -most)};
    for (int ay = -most; ay <= most; ay++)
        for (int ax = -most; ax <= most; ax++) {
            struct vec choice = vec(ax, ay);
            enum safety safety = preview ? preview_at(preview, choice)->safety : SAFETY_NOT_ALLOWED;
            bool aimed = preview && vec_equal(choice, aim);
            struct style style =
                aimed ? pen_badge(safety_role(safety)) : pen_on(safety_role(safety), safety_tint(safety));
            board_put(board, choice, 0, preview ? safety_glyph(safety) : U'·', style);
            board_put(board, choice, 1, ' ', style);
        }
    canvas_text(canvas, x, 0, pen(ROLE_DIM), "speed");
    draw_speed(canvas, x, 1, "now", racer->car.velocity, ROLE_TEXT);
    if (preview)
        draw_speed(canvas, x, 2, "next", preview_at(preview, aim)->velocity,
                   safety_role(preview_at(preview, aim)->safety));
    if (preview && preview->grip < most)
        canvas_text(canvas, x, 4, pen(ROLE_ICE), grid_at(&track->grid, racer->car.at) == TILE_ICE ? "ice" : "snow");
}

struct vec panel_pad_choice(const struct track *track, struct vec cell)
{
    return board_point(vec(-track->rules.acceleration, -track->rules.acceleration), cell);
}

static enum role describe_standing(const struct scene *scene, int seat, int gap, bool roomy, struct text *text)
{
    const struct track *track = scene->game->world;
    const struct racer *racer = &((const struct race *)scene->game->state)->racers[seat];
    const struct driver *driver = race_agent_driver(scene->agent, seat);
    const struct progress *progress = &racer->car.progress;
    if (racer->status == RACER_FINISHED) {
        text_printf(text, roomy ? "%d moves" : "✓%d", racer->moves);
        return ROLE_GOOD;
    }
    if (racer->status == RACER_RETIRED || racer->turns_to_miss) {
        text_printf(text, racer->turns_to_miss ? "wait %d" : "out", racer->turns_to_miss);
        return ROLE_DANGER;
    }
    if (scene->overlay && driver && !seat_is_person(&scene->game->setup.seats[seat])) {
        text_printf(text, roomy ? "%lld states" : "%lld st", (long long)driver->searched);
        return ROLE_ACCENT;
    }
    bool has_gap = gap >= 0 && !track->checkpoints;
    if (has_gap)
        text_printf(text, "+%d", gap);
    if (has_gap && !(roomy && seat_is_person(&scene->game->setup.seats[seat])))
        return ROLE_DIM;
    text_add(text, has_gap ? " " : "");
    if (track->rules.laps > 1)
        text_printf(text, "lap %d/%d", progress->laps + 1, track->rules.laps);
    else if (track_finish(track))
        text_printf(text, "%s%d/%d", track->checkpoints ? "◆" : "gate ", progress->count, track_finish(track));
    return ROLE_DIM;
}

void panel_standings(struct canvas canvas, const struct scene *scene, struct distances *distances, int mover)
{
    const struct race *race = scene->game->state;
    int order[MAX_SEATS] = {0}, rows = int_max(1, canvas.height),
        width = canvas.width / int_divide_up(race->count, rows);
    for (int seat = 0; seat < race->count; seat++)
        order[seat] = seat;
    standings_sort(distances->track, race, order);
    struct text status = {0};
    for (int i = 0; i < race->count; i++) {
        struct canvas line = canvas_part(canvas, (struct rect){i / rows * width, i % rows, width - (width > 24), 1});
        int seat = order[i], place = race_place(race, seat), left = line.width > 20 ? 3 : 1;
        char name[SEAT_NAME_SIZE];
        setup_seat_name(&scene->game->setup, seat, name);
        const struct racer *leader = &race->racers[order[0]];
        int gap = i && leader->status == RACER_RACING && race->racers[seat].status == RACER_RACING
                      ? vec_span(vec_sub(race->racers[seat].car.at, leader->car.at))
                      : -1;
        text_clear(&status);
        enum role role = describe_standing(scene, seat, gap, line.width > 24, &status);
        canvas_put(line, 0, 0, seat == mover ? U'▶' : ' ', pen_bold(role_player(seat)));
        canvas_printf(line, 1, 0, pen(ROLE_DIM), "%d", place ? place : i + 1);
        draw_car_badge((struct board){canvas_part(line, (struct rect){left, 0, 2, 1}), vec(0, 0)}, vec(0, 0), seat,
                       ' ');
        canvas_text_within(line, left + 3, 0, line.width - left - 4 - utf8_width(text_string(&status)),
                           seat == mover ? pen_bold(role_player(seat)) : pen(ROLE_TEXT), name);
        canvas_text_right(line, 0, pen(role), text_string(&status));
    }
    text_free(&status);
}
