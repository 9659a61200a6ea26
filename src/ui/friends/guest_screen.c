/* The screen on which a guest waits for a friend's network race. It owns the connection to the host and keeps serving
 * it while other screens are on top. It opens the race screen whenever the host starts a race. */
#include "profile/seat_token.h"
#include "ui/friends/lobby.h"
#include "ui/friends/shared_screen.h"
#include "ui/screens/screens.h"

enum { STATUS_ROWS = 4 };

struct guest_screen {
    struct screen screen;
    struct guest guest;      /* the connection, and what the host has sent */
    struct seat_token token; /* the secret by which the host knows this guest again after a reconnection */
    const char *replay_path; /* where to record the first race, or NULL */
};

/* This screen has no keys beyond back, quit and help. */
static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    (void)actions;
}

static const char *waiting_message(const struct guest *guest)
{
    if (!guest->was_admitted)
        return "Connecting…";
    if (guest->disconnected_time > 0)
        return "The line to the host is down. Trying again.";
    return guest->free_seat_count ? "You are in. Waiting for the others."
                                  : "You are in. Waiting for the host to start a race.";
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    const struct guest *guest = &((struct guest_screen *)screen)->guest;
    const struct game *next_race = guest->lobby_preview; /* NULL until the host has sent it */
    int status_y = next_race ? body.height - STATUS_ROWS : body.height / 2 - STATUS_ROWS / 2;
    canvas_text(bar, 0, 0, pen_bold(ROLE_TEXT), "A friend's room");
    if (next_race)
        lobby_draw(canvas_part(body, (struct rect){0, 0, body.width, status_y}), next_race, &next_race->setup,
                   guest->free_seat_count);
    if (guest->is_closed_for_good) {
        char *sentence = text_format("Sorry, %s.", guest->problem.text);
        canvas_paragraph(canvas_part(body, (struct rect){2, status_y + 1, body.width - 4, body.height}), 0,
                         pen_bold(ROLE_WARNING), sentence);
        free(sentence);
    } else {
        canvas_text_centred(body, status_y + 1, pen_bold(ROLE_ACCENT), waiting_message(guest));
    }
}

static void act(struct screen *screen, struct input input)
{
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
}

/* Exchanges messages with the host, and opens the race screen if a race has begun. */
static void serve_connection(struct screen *screen, double now, struct wakeup *wakeup)
{
    (void)now;
    struct guest_screen *guest_screen = (struct guest_screen *)screen;
    struct guest *guest = &guest_screen->guest;
    guest_serve(guest, wakeup);
    screen->app->needs_redraw |= guest->has_news;
    if (!guest->is_new_game)
        return;
    guest->is_new_game = false;
    app_return_to(screen->app, screen);
    app_push(screen->app, shared_screen_for_guest(guest, game_copy(guest->game), guest_screen->replay_path));
    guest_screen->replay_path = NULL;
}

static void close_screen(struct screen *screen)
{
    struct guest_screen *guest_screen = (struct guest_screen *)screen;
    guest_close(&guest_screen->guest);
    seat_token_release(&guest_screen->token);
}

static const struct screen_ops ops = {
    .list_actions = list_actions, .draw = draw, .act = act, .serve = serve_connection, .close = close_screen};

bool guest_screen_open(struct app *app, const char *address, const char *code, const char *name,
                       const char *replay_path, struct error *error)
{
    struct guest_screen *guest_screen = mem_zeroed(1, sizeof *guest_screen);
    *guest_screen = (struct guest_screen){
        .screen = {.ops = &ops}, .token = seat_token_take(code, name), .replay_path = replay_path};
    if (!guest_open(&guest_screen->guest, address, code, name, guest_screen->token.text, error)) {
        close_screen(&guest_screen->screen);
        free(guest_screen);
        return false;
    }
    app_push(app, &guest_screen->screen);
    return true;
}
