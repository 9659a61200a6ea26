/* A guest's lobby. It owns the line to the host, which it tends under every screen above it, and opens each race that
 * the host starts. */
#include "profile/seat_token.h"
#include "ui/friends/lobby.h"
#include "ui/friends/shared_screen.h"
#include "ui/screens/screens.h"

enum { FOOT_ROWS = 4 };

struct visit {
    struct screen screen;
    struct guest guest;
    struct seat_token token;
    const char *replay_path; /* for the first race, or NULL */
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    (void)actions;
}

static const char *describe_wait(const struct guest *guest)
{
    if (!guest->was_admitted)
        return "Connecting…";
    if (guest->lost_at > 0)
        return "The line to the host is down. Trying again.";
    return guest->free_seats ? "You are in. Waiting for the others."
                             : "You are in. Waiting for the host to start a race.";
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    const struct guest *guest = &((struct visit *)screen)->guest;
    int y = guest->lobby ? body.height - FOOT_ROWS : body.height / 2 - 2;
    canvas_text(bar, 0, 0, pen_bold(ROLE_TEXT), "A friend's room");
    if (guest->lobby)
        lobby_draw(canvas_part(body, (struct rect){0, 0, body.width, y}), guest->lobby, &guest->lobby->setup,
                   guest->free_seats);
    if (guest->is_over) {
        char *sentence = text_format("Sorry, %s.", guest->problem.text);
        canvas_paragraph(canvas_part(body, (struct rect){2, y + 1, body.width - 4, body.height}), 0,
                         pen_bold(ROLE_WARNING), sentence);
        free(sentence);
    } else {
        canvas_text_centred(body, y + 1, pen_bold(ROLE_ACCENT), describe_wait(guest));
    }
}

static void act(struct screen *screen, struct input input)
{
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
}

static void serve(struct screen *screen, double now, struct wakeup *wakeup)
{
    (void)now;
    struct visit *visit = (struct visit *)screen;
    struct guest *guest = &visit->guest;
    guest_serve(guest, wakeup);
    screen->app->dirty |= guest->has_news;
    if (!guest->is_new_game)
        return;
    guest->is_new_game = false;
    app_return_to(screen->app, screen);
    app_push(screen->app, shared_screen_for_guest(guest, game_copy(guest->game), visit->replay_path));
    visit->replay_path = NULL;
}

static void close_screen(struct screen *screen)
{
    struct visit *visit = (struct visit *)screen;
    guest_close(&visit->guest);
    seat_token_release(&visit->token);
}

static const struct screen_ops ops = {
    .list_actions = list_actions, .draw = draw, .act = act, .serve = serve, .close = close_screen};

bool guest_screen_open(struct app *app, const char *address, const char *code, const char *name,
                       const char *replay_path, struct error *error)
{
    struct visit *visit = mem_zeroed(1, sizeof *visit);
    *visit = (struct visit){.screen = {.ops = &ops}, .token = seat_token_take(code, name), .replay_path = replay_path};
    if (!guest_open(&visit->guest, address, code, name, visit->token.text, error)) {
        close_screen(&visit->screen);
        free(visit);
        return false;
    }
    app_push(app, &visit->screen);
    return true;
}
