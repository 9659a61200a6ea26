#include "modes/race/view/lesson.h"

/* lesson_on_inertia has a sentence for each of the first few moves. Braking is taught only above SLOW_SPEED. */
enum { INERTIA_LESSON_MOVES = 4, SLOW_SPEED = 2 };

static int count_candidates(const struct preview *preview, enum safety safety)
{
    int count = 0;
    for (int y = -preview->grip; y <= preview->grip; y++)
        for (int x = -preview->grip; x <= preview->grip; x++)
            if (preview_at(preview, vec(x, y))->safety == safety)
                count++;
    return count;
}

static const char *lesson_on_slipstream(const struct preview *preview, const struct move_choice *aimed)
{
    bool can_earn = false;
    for (int y = -preview->grip; y <= preview->grip; y++)
        for (int x = -preview->grip; x <= preview->grip; x++)
            can_earn = can_earn || preview_at(preview, vec(x, y))->earns_boost;
    if (aimed->earns_boost)
        return "This move lands in your rival's wake. Press Enter to earn a boost.";
    if (aimed->spends_boost)
        return "This move spends a boost, to change your speed by one more than usual.";
    if (preview->racer->boost_count)
        return "You hold a boost. The outer ↯ moves spend it: use one to get past.";
    if (can_earn)
        return "The ⊕ moves land in your rival's wake. Aim at one to earn a boost.";
    return preview->racer->boosts_used ? NULL : "A moving car leaves a wake, marked ≋. Get close behind your rival.";
}

static const char *lesson_on_inertia(const struct preview *preview, bool has_aimed)
{
    switch (preview->racer->move_count) {
    case 0:
        return has_aimed ? "Press Enter to drive there."
                         : "The circles are where your car can go: aim with the arrow keys.";
    case 1:
        return has_aimed ? "Each turn you can change your speed by one square. Press Enter."
                         : "Your car keeps its speed, so the circles moved on. Aim ahead to go faster.";
    case 2:
        return "The middle circle repeats your last move. That is inertia.";
    case 3:
        return vec_chebyshev(preview->racer->car.velocity) > SLOW_SPEED
                   ? "The small square ahead is where you would stop if you braked from now on."
                   : "The faster you go, the longer it takes to stop.";
    default:
        return NULL;
    }
}

static const char *lesson_on_ground(const struct preview *preview, const struct move_choice *aimed)
{
    const struct grid *grid = &preview->track->grid;
    if (!preview->grip)
        return "On ice there is only one move: you slide on. Press Enter.";
    if (grid_at(grid, preview->racer->car.at) == TILE_ICE)
        return "Standing on ice, you can push off gently. After that, you slide.";
    if (preview->grip < preview->track->rules.acceleration)
        return "Snow halves your grip, so there are fewer circles.";
    struct vec two_moves_ahead = vec_scale(aimed->velocity, 2);
    for (struct line line = line_start(preview->racer->car.at, two_moves_ahead); line_next(&line);)
        if (grid_at(grid, line.at) == TILE_STONE)
            return "Stones ahead. You can fly over them: just do not land on one.";
    if (grid_at(grid, aimed->after.at) == TILE_ICE)
        return "That is ice. Be pointing the right way before you land on it.";
    return NULL;
}

const char *lesson_for(const struct level *level, const struct preview *preview, struct vec aim)
{
    const struct move_choice *aimed = preview_at(preview, aim);
    const struct track *track = preview->track;
    if (!count_candidates(preview, SAFETY_SAFE))
        return "Too late to brake. Take the crash, or undo and brake sooner.";
    if (aimed->safety == SAFETY_DOOMED)
        return "Moves marked ! are too fast to avoid a crash. Aim back toward your car.";
    if (aimed->safety == SAFETY_CRASH)
        return aimed->move.outcome == MOVE_HITS_STONE
                   ? "You can fly over a stone, but landing on one is a crash."
                   : "Moves marked × crash, which stops you and costs turns. Aim at a circle.";
    if (aimed->move.took_target)
        return NULL;
    if (preview->race->has_slipstream)
        return lesson_on_slipstream(preview, aimed);
    /* Inertia is taught on any track that may be the player's first: one with no gates, or a full race, which has
     * several starts. A track with gates and one start is a later lesson, such as braking. */
    bool track_teaches_inertia = track->rules.acceleration == 1 && (!track->gate_count || track->starts.count > 1);
    if (track_teaches_inertia && preview->racer->move_count < INERTIA_LESSON_MOVES)
        return lesson_on_inertia(preview, !vec_is_zero(aim));
    if (!preview->racer->move_count && vec_is_zero(aim))
        return level->hint;
    if (count_candidates(preview, SAFETY_DOOMED) && vec_chebyshev(preview->racer->car.velocity) > SLOW_SPEED)
        return "Time to think of braking: losing speed takes as long as gaining it did.";
    return lesson_on_ground(preview, aimed);
}
