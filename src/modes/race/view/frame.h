/* Everything that the parts of the race screen need to draw one frame. */
#ifndef RACE_VIEW_FRAME_H
#define RACE_VIEW_FRAME_H

#include "draw/view.h"
#include "modes/race/rivals.h"
#include "modes/race/view/ghost.h"
#include "modes/race/view/preview.h"

struct frame {
    const struct scene *scene; /* the game, and how it is being shown */
    const struct track *track;
    const struct race *race;
    const struct history *history; /* the race so far */
    const struct ghost *ghost;     /* an earlier race that is shown beside this one, or NULL */
    int focus_seat;                /* the seat that the camera follows */
    const struct preview *preview; /* the moves to choose from; NULL unless it is a person's turn */
    struct vec aim;                /* the acceleration that Enter would make */
    bool warns_of_crash;           /* the aimed move crashes, and Enter has been pressed once */
};

static inline enum role frame_colour(const struct frame *frame, int seat)
{
    return role_player(rivals_seat_colour(&frame->scene->game->setup, seat));
}

static inline enum role frame_faded_colour(const struct frame *frame, int seat)
{
    return role_player_faded(rivals_seat_colour(&frame->scene->game->setup, seat));
}

static inline uint32_t seat_letter(int seat)
{
    return (uint32_t)('A' + seat);
}

/* While a move is being animated, the race before that move; otherwise the current race. */
static inline const struct race *frame_settled_race(const struct frame *frame)
{
    return frame->scene->phase < 1 ? frame->scene->game->previous_state : frame->race;
}

/* The game's turn that matches frame_settled_race. */
static inline int frame_settled_turn(const struct frame *frame)
{
    int turn = frame->scene->game->turn;
    return frame->scene->phase < 1 ? int_max(0, turn - 1) : turn;
}

#endif
