/* The way in to playing with friends from the menu: host a race, join one, or take up a challenge. */
#include <string.h>

#include "base/word.h"
#include "seats/room.h"
#include "seats/socket.h"
#include "ui/friends/lobby.h"
#include "ui/screens/screens.h"
#include "ui/widgets/list_dialog.h"
#include "ui/widgets/prompt.h"

enum row { ROW_JOIN, ROW_CHALLENGE, ROW_HOST, ROW_TRACK, ROW_GUESTS, ROW_RIVALS, ROW_RULES, ROW_REACH, ROW_NAME, ROWS };

struct friends {
    struct screen screen;
    struct list_dialog list;
    struct game *track;
    struct seat own; /* holds the name */
    int guests, rivals;
    bool is_classic, is_open_to_network;
};

static void describe(const void *context, int row, struct list_dialog_row *shown)
{
    static const struct {
        const char *label, *help;
    } rows[] = {
        [ROW_JOIN] = {"Join a race", "A friend who hosts a race sends you a line that begins 'paperchase join'."},
        [ROW_CHALLENGE] = {"Take a challenge",
                           "Race a friend's run as a ghost. To send one of your own, press Share after a time trial."},
        [ROW_HOST] = {"Host a race", "Opens a room with the choices below, and gives you a line to send."},
        [ROW_TRACK] = {"  track", "You can change it again in the room."},
        [ROW_GUESTS] = {"  friends", "The race starts when this many have come, or sooner if you say so."},
        [ROW_RIVALS] = {"  AI rivals", "There are eight seats in all."},
        [ROW_RULES] = {"  rules", "With slipstream, following a car closely earns a boost."},
        [ROW_REACH] = {"  open to", "Only those with the room's code get in, but the traffic is not encrypted."},
        [ROW_NAME] = {"Your name", "What the others see you as."},
    };
    const struct friends *page = context;
    const char *values[ROWS] = {[ROW_JOIN] = "paste their line",
                                [ROW_CHALLENGE] = "paste their code",
                                [ROW_HOST] = "open the room",
                                [ROW_TRACK] = page->track->level->title,
                                [ROW_RULES] = page->is_classic ? "classic" : "slipstream",
                                [ROW_REACH] = page->is_open_to_network ? "other machines too" : "this machine only",
                                [ROW_NAME] = page->own.name};
    text_add(&shown->label, rows[row].label);
    text_add(&shown->help, rows[row].help);
    if (values[row])
        text_add(&shown->value, values[row]);
    else
        text_printf(&shown->value, "%d", row == ROW_GUESTS ? page->guests : page->rivals);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, list_dialog_actions);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct friends *page = (struct friends *)screen;
    list_dialog_draw(&page->list, body, "Friends", describe, page);
}

/* The line is never run. Its last two words that are not the command's own are the address and the code. */
static bool take_invitation(void *context, const char *line, struct error *error)
{
    static const char *const own_words[] = {"paperchase", "join", "--code", NULL};
    struct friends *page = context;
    char *copy = mem_string(line), *rest;
    const char *address = NULL, *code = NULL;
    for (char *word = strtok_r(copy, " =`", &rest); word; word = strtok_r(NULL, " =`", &rest))
        if (word_find(word, own_words) < 0) {
            address = code;
            code = word;
        }
    bool good = address ? guest_screen_open(page->screen.app, address, code, page->own.name, NULL, error)
                        : error_set(error, "That needs both an address and a code.");
    free(copy);
    return good;
}

static bool take_challenge(void *context, const char *line, struct error *error)
{
    static const char option[] = "--challenge";
    struct app *app = ((struct friends *)context)->screen.app;
    const char *after = strstr(line, option);
    char *copy = mem_string(after ? after + strlen(option) : line), *code = word_trim(copy);
    struct game *game = mode_default()->competition->read_challenge(code, error);
    if (game) {
        struct setup setup = {.ghost = app_keep_challenge(app, code)};
        setup_add(&setup, "");
        screens_start(app, game, &setup, NULL);
    }
    free(copy);
    return game != NULL;
}

static bool take_name(void *context, const char *name, struct error *error)
{
    struct seat named = {0};
    seat_set_name(&named, name);
    if (*named.name)
        ((struct friends *)context)->own = named;
    return *named.name || error_set(error, "A name needs at least one letter.");
}

/* If the usual port is taken, any other will do, since the line to send names it. */
static void open_room(struct friends *page)
{
    struct app *app = page->screen.app;
    struct host_choices choices = {.is_contest = !page->is_classic};
    struct room_options room = {.address = page->is_open_to_network ? SOCKET_EVERYWHERE : SOCKET_LOOPBACK,
                                .port = SOCKET_DEFAULT_PORT,
                                .guests = page->guests,
                                .own_seats = {.seed = app->seed++, .count = 1, .seats = {page->own}}};
    struct error error;
    for (int i = 0; i < page->rivals; i++)
        setup_add(&room.own_seats, page->track->mode->agent->rival_ai);
    if (host_screen_open(app, game_copy(page->track), &room, &choices, &error))
        return;
    room.port = 0;
    if (!host_screen_open(app, game_copy(page->track), &room, &choices, &error))
        app_notify(app, "%s", error.text);
}

static void change(struct friends *page, int step)
{
    if (page->list.row == ROW_TRACK) {
        struct game *next = lobby_step_track(page->track, step, NULL, &(struct error){0});
        game_free(page->track);
        page->track = next;
    }
    if (page->list.row == ROW_GUESTS)
        page->guests = 1 + int_wrap(page->guests - 1 + step, MAX_SEATS - 1 - page->rivals);
    if (page->list.row == ROW_RIVALS)
        page->rivals = int_wrap(page->rivals + step, MAX_SEATS - page->guests);
    if (page->list.row == ROW_RULES)
        page->is_classic = !page->is_classic;
    if (page->list.row == ROW_REACH)
        page->is_open_to_network = !page->is_open_to_network;
}

static void act(struct screen *screen, struct input input)
{
    struct friends *page = (struct friends *)screen;
    bool is_pressed = list_dialog_act(&page->list, input);
    int row = page->list.row, step = is_pressed ? 1 : action_direction(input.action).x;
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
    else if (is_pressed && row == ROW_JOIN)
        app_push(screen->app, prompt_new((struct question){"Join a race", "Paste the line that the host sent you.", "",
                                                           .take = take_invitation, .context = page}));
    else if (is_pressed && row == ROW_CHALLENGE)
        app_push(screen->app,
                 prompt_new((struct question){"Take a challenge", "Paste the last line of what your friend sent.", "",
                                              .take = take_challenge, .context = page}));
    else if (is_pressed && row == ROW_NAME)
        app_push(screen->app, prompt_new((struct question){"Your name", "Up to twelve letters.", page->own.name,
                                                           .take = take_name, .context = page}));
    else if (is_pressed && row == ROW_HOST)
        open_room(page);
    else if (step)
        change(page, step);
}

static void close_screen(struct screen *screen)
{
    game_free(((struct friends *)screen)->track);
}

static const struct screen_ops ops = {.list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *friends_screen_new(void)
{
    struct error ignored;
    struct friends page = {.screen = {.ops = &ops},
                           .list = {.count = ROWS},
                           .track = lobby_step_track(NULL, 0, NULL, &ignored),
                           .guests = 1};
    seat_set_name(&page.own, settings_usual_name());
    return mem_copy(&page, sizeof page);
}
