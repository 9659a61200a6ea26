/* The screen that shows a mode's coach, and lets the player try again from any turn that it points out. */
#include "modes/common/coach.h"
#include "ui/screens/screens.h"

struct coach_screen {
    struct screen screen;
    const struct coach_ops *coach;
    void *review; /* the coach's own state */
    int seat;
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    action_list_add(actions, ((const struct coach_screen *)screen)->coach->actions);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct coach_screen *page = (struct coach_screen *)screen;
    page->coach->draw(page->review, bar, body);
}

static void act(struct screen *screen, struct input input)
{
    struct coach_screen *page = (struct coach_screen *)screen;
    if (input.action == ACTION_BACK) {
        app_pop(screen->app);
    } else if (input.action == ACTION_CONFIRM) {
        struct game *game = game_copy(page->coach->position(page->review));
        game_take_over(game, page->seat);
        app_push(screen->app, play_screen_new(game, NULL, NULL, NULL));
    } else {
        page->coach->act(page->review, input);
    }
}

static void close_screen(struct screen *screen)
{
    struct coach_screen *page = (struct coach_screen *)screen;
    page->coach->close(page->review);
}

static const struct screen_ops ops = {.list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *coach_screen_new(const struct game *game, int seat)
{
    struct coach_screen page = {.screen = {.ops = &ops, .legend = game->mode->view->legend},
                                .coach = game->mode->coach,
                                .review = game->mode->coach->open(game, seat),
                                .seat = seat};
    return mem_duplicate(&page, sizeof page);
}
