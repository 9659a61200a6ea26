#include "modes/race/view/caption.h"
#include "draw/glyph.h"

static int count_moves(const struct preview *preview, enum safety safety)
{
    int count = 0;
    for (int i = 0; i < 25; i++)
        count += preview->candidates[i / 5][i % 5].safety == safety;
    return count;
}

/* For the first moves of a lesson with nothing but a finish, and of a first race. */
static const char *lesson_on_inertia(const struct preview *preview, bool aimed)
{
    switch (preview->racer->moves) {
    case 0:
        return aimed ? "Press Enter to drive there."
                     : "You are car A. The circles are where it can go: aim with the arrow keys.";
    case 1:
        return aimed ? "Each turn you can change your speed by one square. Press Enter."
                     : "Your car keeps its speed, so the circles moved on. Aim ahead to go faster.";
    case 2:
        return "The middle circle repeats your last move. That is inertia.";
    case 3:
        return vec_span(preview->racer->car.velocity) > 2
                   ? "The small square ahead is where you would stop if you braked from now on."
                   : "The faster you go, the longer it takes to stop.";
    default:
        return NULL;
    }
}

static const char *lesson_on_ground(const struct preview *preview, const struct candidate *chosen)
{
    const struct grid *grid = &preview->track->grid;
    if (!preview->grip)
        return "On ice there is only one move: you slide on. Press Enter.";
    if (grid_at(grid, preview->racer->car.at) == TILE_ICE)
        return "Standing on ice, you can push off gently. After that, you slide.";
    if (preview->grip < preview->track->rules.acceleration)
        return "Snow halves your grip, so there are fewer circles.";
    for (struct line line = line_start(preview->racer->car.at, vec_scale(chosen->velocity, 2)); line_next(&line);)
        if (grid_at(grid, line.at) == TILE_STONE)
            return "Stones ahead. You can fly over them: just do not land on one.";
    if (grid_at(grid, chosen->after.at) == TILE_ICE)
        return "That is ice. Be pointing the right way before you land on it.";
    return NULL;
}

/* NULL if there is nothing to teach just now. */
static const char *lesson(const struct scene *scene, const struct preview *preview, struct vec aim)
{
    const struct candidate *chosen = preview_at(preview, aim);
    const struct track *track = preview->track;
    if (!count_moves(preview, SAFETY_SAFE))
        return "Too late to brake. Take the crash, or undo and brake sooner.";
    if (chosen->safety == SAFETY_DOOMED)
        return "A ! is too fast to avoid a crash later. Brake: aim back toward your car.";
    if (chosen->safety == SAFETY_CRASH)
        return chosen->move.outcome == MOVE_HITS_STONE
                   ? "You can fly over a stone, but landing on one is a crash."
                   : "A × is a crash, which stops you and costs turns. Aim at a circle.";
    if (chosen->move.took)
        return NULL;
    if (preview->racer->moves < 4 && track->rules.acceleration == 1 && (!track->gates || track->starts.count > 1))
        return lesson_on_inertia(preview, !vec_is_zero(aim));
    if (!preview->racer->moves && vec_is_zero(aim))
        return scene->game->level->hint;
    if (count_moves(preview, SAFETY_DOOMED) && vec_span(preview->racer->car.velocity) > 2)
        return "Time to think of braking: losing speed takes as long as gaining it did.";
    return lesson_on_ground(preview, chosen);
}

/* Where a few steps toward the next gate or the finish lead. A rally has no one way. */
static void point_the_way(struct distances *distances, const struct car *car, struct text *text)
{
    enum { STEPS = 5 };
    const struct track *track = distances->track;
    struct vec at = car->at;
    int target = 0;
    while (target < track_finish(track) && !progress_is_open(track, &car->progress, target))
        target++;
    if (target < track->checkpoints || target == track_targets(track))
        return;
    for (int step = 0; step < STEPS; step++) {
        struct vec from = at;
        for (int i = 0; i < COMPASS_POINTS; i++) { /* the sides first */
            struct vec way = vec_compass(2 * i % COMPASS_POINTS + 2 * i / COMPASS_POINTS), next = vec_add(from, way);
            if (!tile_blocks(grid_at(&track->grid, next), way) &&
                distance_to(distances, target, next) < distance_to(distances, target, at))
                at = next;
        }
    }
    if (vec_equal(at, car->at))
        return;
    text_add(text, " Head ");
    text_add_glyph(text, glyph_arrow(vec_sub(at, car->at)));
}

enum role caption_on_choice(const struct scene *scene, struct distances *distances, const struct preview *preview,
                            struct vec aim, struct text *text)
{
    bool hinted = scene->hint && vec_equal(scene->hint->at, aim);
    const char *taught = scene->game->level->teach && !hinted ? lesson(scene, preview, aim) : NULL;
    enum safety safety = preview_at(preview, aim)->safety;
    if (taught && *taught) {
        text_add(text, taught);
        return ROLE_ACCENT;
    }
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&scene->game->setup, preview->seat, name);
    if (hinted || setup_people(&scene->game->setup) > 1)
        text_printf(text, "%s: ", hinted ? "Hint" : name);
    preview_describe(preview, aim, text);
    if (vec_is_zero(preview_at(preview, aim)->velocity) && vec_is_zero(aim))
        point_the_way(distances, &preview->racer->car, text);
    return safety == SAFETY_SAFE ? ROLE_TEXT : safety_role(safety);
}

enum role caption_on_race(const struct scene *scene, const struct history *history, struct text *text)
{
    enum { NEWS_ROUNDS = 4 };
    const struct race *race = scene->game->state;
    if (race->last.seat == NOBODY)
        return ROLE_DIM;
    const struct racer *racer = &race->racers[race->last.seat];
    int turns = move_penalty(scene->game->world, race->last.velocity);
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&scene->game->setup, race->last.seat, name);
    if (racer->status == RACER_FINISHED) {
        text_printf(text, "%s finished in %d move%s.", name, racer->moves, text_plural(racer->moves));
        return ROLE_GOOD;
    }
    if (racer->status == RACER_RETIRED)
        text_printf(text, "%s retired, with no way to finish from there.", name);
    else if (move_crashes(race->last.move))
        text_printf(text, "%s crashed, and lost %d turn%s.", name, turns, text_plural(turns));
    if (text->length)
        return ROLE_DANGER;
    const struct race_event *news = scene->playing ? NULL : history_latest_event(history, scene->game->turn);
    text_printf(text, "Round %d", racer->moves);
    if (!news || scene->game->turn - news->turn > NEWS_ROUNDS * race->count)
        return ROLE_DIM;
    text_printf(text, " · %s", news->text);
    return news->crash ? ROLE_DANGER : ROLE_ACCENT;
}
