/* The Friends screen: host a race, join one, or take up a *challenge*, a friend's run sent as a code. */
#include <string.h>

#include "base/word.h"
#include "profile/share.h"
#include "seats/room.h"
#include "seats/socket.h"
#include "ui/friends/lobby.h"
#include "ui/screens/screens.h"
#include "ui/widgets/list_dialog.h"
#include "ui/widgets/prompt.h"

enum row {
    ROW_JOIN,
    ROW_CHALLENGE,
    ROW_HOST,
    ROW_TRACK,
    ROW_GUESTS,
    ROW_RIVALS,
    ROW_RULES,
    ROW_OPEN_TO,
    ROW_NAME,
    ROW_COUNT
};

struct friends_screen {
    struct screen screen;
    struct list_dialog list;
    struct game *track;
    struct seat own_seat; /* holds the player's name */
    int guest_count, rival_count;
    bool has_classic_rules, is_open_to_network;
};

static void describe_row(const void *context, int row, struct list_dialog_row *shown)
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
        [ROW_OPEN_TO] = {"  open to", "Only those with the room's code get in, but the traffic is not encrypted."},
        [ROW_NAME] = {"Your name", "What the others see you as."},
    };
    const struct friends_screen *friends = context;
    const char *values[ROW_COUNT] = {[ROW_JOIN] = "paste their line",
                                     [ROW_CHALLENGE] = "paste their code",
                                     [ROW_HOST] = "open the room",
                                     [ROW_TRACK] = friends->track->level->title,
                                     [ROW_RULES] = friends->has_classic_rules ? "classic" : "slipstream",
                                     [ROW_OPEN_TO] =
                                         friends->is_open_to_network ? "other machines too" : "this machine only",
                                     [ROW_NAME] = friends->own_seat.name};
    text_add(&shown->label, rows[row].label);
    text_add(&shown->help, rows[row].help);
    if (row == ROW_GUESTS || row == ROW_RIVALS)
        text_printf(&shown->value, "%d", row == ROW_GUESTS ? friends->guest_count : friends->rival_count);
    else
        text_add(&shown->value, values[row]);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, list_dialog_actions);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct friends_screen *friends = (struct friends_screen *)screen;
    list_dialog_draw(&friends->list, body, "Friends", describe_row, friends);
}

/* Parses a pasted "paperchase join" command, which is never executed. Apart from the command's fixed words, its last
 * two words are the address and the code. */
static bool join_from_invitation(void *context, const char *line, struct error *error)
{
    static const char *const command_words[] = {"paperchase", "join", "--code", NULL};
    struct friends_screen *friends = context;
    char *copy = mem_strdup(line), *rest;
    const char *address = NULL, *code = NULL;
    for (char *word = strtok_r(copy, " =`", &rest); word; word = strtok_r(NULL, " =`", &rest))
        if (word_find(word, command_words) < 0) {
            address = code;
            code = word;
        }
    bool is_opened = address
                         ? guest_screen_open(friends->screen.app, address, code, friends->own_seat.name, NULL, error)
                         : error_set(error, "That needs both an address and a code.");
    free(copy);
    return is_opened;
}

/* `line` is a challenge's code, alone or at the end of a pasted command. */
static bool start_challenge(void *context, const char *line, struct error *error)
{
    static const char option[] = "--challenge";
    struct app *app = ((struct friends_screen *)context)->screen.app;
    const char *found_option = strstr(line, option);
    char *copy = mem_strdup(found_option ? found_option + strlen(option) : line),
         *code = share_unquote(word_trim(copy));
    struct game *game = mode_default()->competition->read_challenge(code, error);
    if (game) {
        struct setup setup = {.ghost = app_challenge_ghost_source(app, code)};
        setup_add_person(&setup);
        screens_start(app, game, &setup, NULL);
    }
    free(code);
    free(copy);
    return game != NULL;
}

static bool set_name(void *context, const char *name, struct error *error)
{
    struct seat named = {0};
    seat_set_name(&named, name);
    if (!*named.name)
        return error_set(error, "A name needs at least one letter.");
    ((struct friends_screen *)context)->own_seat = named;
    return true;
}

/* If the default port is taken, any free port will do, since the invitation names the port. */
static void open_room(struct friends_screen *friends)
{
    struct app *app = friends->screen.app;
    struct host_choices choices = {.is_contest = !friends->has_classic_rules}; /* A contest has slipstream. */
    struct room_options room = {.address = friends->is_open_to_network ? SOCKET_EVERYWHERE : SOCKET_LOOPBACK,
                                .port = SOCKET_DEFAULT_PORT,
                                .guests = friends->guest_count,
                                .own_seats = {.seed = app->seed++, .seat_count = 1, .seats = {friends->own_seat}}};
    struct error error;
    for (int i = 0; i < friends->rival_count; i++)
        setup_add(&room.own_seats, friends->track->mode->agent->rival_ai);
    if (host_screen_open(app, game_copy(friends->track), &room, &choices, &error))
        return;
    room.port = 0; /* the system chooses */
    if (!host_screen_open(app, game_copy(friends->track), &room, &choices, &error))
        app_notify(app, "%s", error.text);
}

static void change_chosen_value(struct friends_screen *friends, int step)
{
    if (friends->list.chosen_row == ROW_TRACK) {
        struct game *next = lobby_step_track(friends->track, step, NULL, &(struct error){0});
        game_free(friends->track);
        friends->track = next;
    }
    int seats_besides_host = MAX_SEATS - 1;
    int max_guests = seats_besides_host - friends->rival_count, max_rivals = seats_besides_host - friends->guest_count;
    if (friends->list.chosen_row == ROW_GUESTS)
        friends->guest_count = 1 + int_wrap(friends->guest_count - 1 + step, max_guests);
    if (friends->list.chosen_row == ROW_RIVALS)
        friends->rival_count = int_wrap(friends->rival_count + step, max_rivals + 1);
    if (friends->list.chosen_row == ROW_RULES)
        friends->has_classic_rules = !friends->has_classic_rules;
    if (friends->list.chosen_row == ROW_OPEN_TO)
        friends->is_open_to_network = !friends->is_open_to_network;
}

static void ask(struct friends_screen *friends, const char *title, const char *text, const char *initial_answer,
                bool (*on_answer)(void *context, const char *answer, struct error *error))
{
    struct question question = {
        .title = title, .text = text, .initial_answer = initial_answer, .on_answer = on_answer, .context = friends};
    app_push(friends->screen.app, prompt_new(question));
}

static void act(struct screen *screen, struct input input)
{
    struct friends_screen *friends = (struct friends_screen *)screen;
    bool is_row_activated = list_dialog_act(&friends->list, input);
    int row = friends->list.chosen_row, step = is_row_activated ? 1 : action_direction(input.action).x;
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
    else if (is_row_activated && row == ROW_JOIN)
        ask(friends, "Join a race", "Paste the line that the host sent you.", "", join_from_invitation);
    else if (is_row_activated && row == ROW_CHALLENGE)
        ask(friends, "Take a challenge", "Paste the last line of what your friend sent.", "", start_challenge);
    else if (is_row_activated && row == ROW_NAME)
        ask(friends, "Your name", "Up to twelve letters.", friends->own_seat.name, set_name);
    else if (is_row_activated && row == ROW_HOST)
        open_room(friends);
    else if (step)
        change_chosen_value(friends, step);
}

static void close_screen(struct screen *screen)
{
    game_free(((struct friends_screen *)screen)->track);
}

static const struct screen_ops ops = {.list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *friends_screen_new(void)
{
    struct error ignored;
    struct friends_screen friends = {.screen = {.ops = &ops},
                                     .list = {.row_count = ROW_COUNT},
                                     .track = lobby_step_track(NULL, 0, NULL, &ignored),
                                     .guest_count = 1};
    seat_set_name(&friends.own_seat, settings_default_player_name());
    return mem_duplicate(&friends, sizeof friends);
}
