/* The screen that shows a coach's review of a finished game, and lets the player try again from any turn in it. */
#include "modes/common/coach.h"
#include "ui/screens/screens.h"

struct coach_screen {
    struct screen screen;
    const struct coach_ops *coach;
    void *review; /* made by `coach->open` */
    int seat;     /* the player under review */
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    action_list_add(actions, ((const struct coach_screen *)screen)->coach->actions);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct coach_screen *self = (struct coach_screen *)screen;
    self->coach->draw(self->review, bar, body);
}

static void act(struct screen *screen, struct input input)
{
    struct coach_screen *self = (struct coach_screen *)screen;
    if (input.action == ACTION_BACK) {
        app_pop(screen->app);
    } else if (input.action == ACTION_CONFIRM) {
        struct game *game = game_copy(self->coach->position(self->review));
        game_take_over(game, self->seat);
        app_push(screen->app, play_screen_new(game, NULL, NULL, NULL));
    } else {
        self->coach->act(self->review, input);
    }
}

static void close_screen(struct screen *screen)
{
    struct coach_screen *self = (struct coach_screen *)screen;
    self->coach->close(self->review);
}

static const struct screen_ops ops = {.list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *coach_screen_new(const struct game *game, int seat)
{
    struct coach_screen self = {.screen = {.ops = &ops, .legend = game->mode->view->legend},
                                .coach = game->mode->coach,
                                .review = game->mode->coach->open(game, seat),
                                .seat = seat};
    return mem_duplicate(&self, sizeof self);
}
