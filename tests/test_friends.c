/* Shared games between real processes on the loopback address, with lines that are cut and callers that misbehave. */
#include "support/program.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "seats/guest.h"
#include "seats/socket.h"

enum { TIMEOUT_SECONDS = 30 };

#define JOIN(more) "{\"type\": \"join\", \"protocol\": 1, \"code\": \"sesame\"" more "}\n"
#define assert_json(text, path, value) assert_string_equal(support_json(text, 0, path), value)

/* Each car has a lane of its own, so that none is ever in the way of another. */
static const char road[] = "[level]\ntitle = Secret Road\n[map]\nS.....F\n#######\nS.....F\n#######\nS.....F\n";
static int port;

static pid_t start_host(const char *more)
{
    support_write("road.ini", road);
    char *arguments = text_format("host --players 0 --port 0 --code sesame --json --record host.json %s", more);
    pid_t pid = program_spawn(arguments, "host");
    port = (int)strtol(support_json(program_await_text("host.out", "\n"), 0, "port"), NULL, 10);
    free(arguments);
    return pid;
}

static pid_t start_guest(int through, const char *name, const char *ai)
{
    char *arguments = text_format("join 127.0.0.1:%d --code sesame --name %s --ai %s --record %s.json --json", through,
                                  name, ai, name);
    pid_t pid = program_spawn(arguments, name);
    free(arguments);
    return pid;
}

static void assert_same_file(const char *path, const char *other)
{
    char *text = mem_strdup(support_read(path));
    assert_string_equal(text, support_read(other));
    free(text);
}

/* Connects to the host as any program might. */
static struct channel call(void)
{
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", port);
    struct addrinfo *found = socket_resolve(address, &(struct error){0});
    int connection = socket_connect(found);
    freeaddrinfo(found);
    while (socket_connect_errno(connection) == EINPROGRESS)
        poll(NULL, 0, 1);
    return channel_open(connection, connection, MIB);
}

static void say(struct channel *channel, const char *text)
{
    text_add(&channel->unsent, text);
    while (!channel_flush(channel, &WAKEUP_NEVER))
        poll(NULL, 0, 1);
}

/* The next line that holds the text, or "" if the connection ends first. */
static const char *hear(struct channel *channel, const char *text)
{
    for (double end = clock_seconds() + TIMEOUT_SECONDS; clock_seconds() < end;) {
        char *line;
        enum channel_event event = channel_receive(channel, &line);
        if (event == CHANNEL_ENDED || (event == CHANNEL_LINE && strstr(line, text)))
            return event == CHANNEL_LINE ? line : "";
        if (event == CHANNEL_NOTHING)
            poll(NULL, 0, 1);
    }
    return "(nothing came)";
}

TEST(everyone_ends_with_the_same_replay_and_result)
{
    pid_t host = start_host("race/kidney-bean --guests 2 --ai club --set slipstream=on");
    pid_t one = start_guest(port, "one", "pro"), two = start_guest(port, "two", "rookie");
    assert_int_equal(program_wait(one), 0);
    assert_int_equal(program_wait(two), 0);
    assert_int_equal(program_wait(host), 0);
    assert_same_file("host.json", "one.json");
    assert_same_file("host.json", "two.json");
    assert_same_file("one.out", "two.out");
    assert_string_equal(support_json(support_read("host.out"), 1, "cars.2.ai"), "\"club\"");
    assert_json(program_run("verify host.json --json", "").out, "over", "true");
}

/* Passes bytes both ways until so many have gone, or one end closes. */
static void relay(int guest, int host, int bytes_left)
{
    struct pollfd ends[] = {{guest, POLLIN, 0}, {host, POLLIN, 0}};
    while (bytes_left && poll(ends, 2, TIMEOUT_SECONDS * 1000) > 0) {
        char bytes[512];
        int from = ends[0].revents ? 0 : 1;
        ssize_t count = read(ends[from].fd, bytes, (size_t)int_min(bytes_left, sizeof bytes));
        if (count <= 0 || write(ends[!from].fd, bytes, (size_t)count) != count)
            return;
        bytes_left -= (int)count;
    }
}

TEST(a_line_that_is_cut_at_any_point_loses_nothing)
{
    enum { CUTS = 5 };
    signal(SIGPIPE, SIG_IGN);
    for (uint64_t seed = 0; seed < 3; seed++) {
        struct rng rng = {seed};
        int through = 0, relay_socket = socket_listen(SOCKET_LOOPBACK, &through, &(struct error){0});
        pid_t host = start_host("race/first-lap --ai pro"), guest = start_guest(through, "guest", "pro");
        for (int cut = 0; cut <= CUTS; cut++) {
            assert_int_equal(poll(&(struct pollfd){relay_socket, POLLIN, 0}, 1, TIMEOUT_SECONDS * 1000), 1);
            int connection = socket_accept(relay_socket);
            struct channel onward = call();
            relay(connection, onward.input, cut == CUTS ? INT32_MAX : rng_between(&rng, 1, 200 << cut));
            close(connection);
            channel_close(&onward);
        }
        close(relay_socket);
        assert_int_equal(program_wait(guest), 0);
        assert_int_equal(program_wait(host), 0);
        assert_same_file("host.json", "guest.json");
        assert_string_equal(support_json(support_read("host.out"), 1, "cars.0.faults"), "0");
        assert_contains(support_read("host.err"), "guest guest is back");
    }
}

TEST(a_plain_program_can_be_a_guest_and_come_back_with_its_token)
{
    pid_t host = start_host("road.ini --ai none");
    struct channel line = call();
    say(&line, JOIN(", \"name\": \"\\u001b[2J\\u202e very long indeed\""));
    const char *start = hear(&line, "");
    assert_json(start, "seats.0.name", "\"?[2J very lo\"");
    char *again = text_format("{\"type\": \"join\", \"protocol\": 1, \"code\": \"sesame\", \"token\": %s}\n{}\n",
                              support_json(start, 0, "token"));
    say(&line, "{}\n");
    hear(&line, "\"turn\"");
    say(&line, "{\"command\": \"1,0\"}\n");
    hear(&line, "\"move\"");
    channel_close(&line);

    line = call();
    say(&line, JOIN(", \"token\": \"guess\""));
    assert_contains(hear(&line, ""), "the race has already started");
    channel_close(&line);
    line = call();
    say(&line, again);
    assert_json(hear(&line, ""), "type", "\"start\"");
    assert_json(hear(&line, ""), "command", "\"1,0\"");
    for (int move = 0; move < 2; move++) {
        hear(&line, "\"turn\"");
        say(&line, "{\"command\": \"1,0\"}\n");
    }
    assert_json(hear(&line, "\"end\""), "result.cars.0.moves", "3");
    assert_int_equal(program_wait(host), 0);
    channel_close(&line);
    free(again);
}

TEST(strangers_learn_nothing_and_stall_nobody)
{
    enum { SILENT = 50 };
    static const struct {
        const char *line, *refusal;
    } tries[] = {
        {"{\"type\": \"join\", \"protocol\": 1, \"code\": \"sesamf\"}\n",
         "{\"type\": \"error\", \"message\": \"that is not the right code\"}"},
        {"{\"type\": \"join\", \"protocol\": 2, \"code\": \"sesame\"}\n", "the host must upgrade"},
        {JOIN(", \"rules_version\": 0"), "you must upgrade"},
        {"GET / HTTP/1.0\r\n", "must be a join message"},
    };
    pid_t host = start_host("road.ini --guests 2 --ai none");
    for (int i = 0; i < COUNT(tries); i++) {
        struct channel line = call();
        say(&line, tries[i].line);
        assert_contains(hear(&line, ""), tries[i].refusal);
        assert_string_equal(hear(&line, ""), "");
        channel_close(&line);
    }
    struct channel silent[SILENT], flood = call();
    say(&flood, JOIN(", \"name\": \"flood\""));
    for (int i = 0; i < SILENT; i++)
        silent[i] = call();
    for (int i = 0; i < 1000; i++)
        say(&silent[SILENT - 1], "a line that never ends ");
    pid_t guest = start_guest(port, "guest", "pro");
    hear(&flood, "\"start\"");
    while (flood.output >= 0)
        say(&flood, "{\"command\": \"0,0\", \"turn\": 999}\n");
    assert_int_equal(program_wait(guest), 0);
    assert_int_equal(program_wait(host), 0);
    assert_contains(support_read("host.err"), "it keeps sending lines out of turn");
    assert_json(support_read("guest.out"), "cars.1.place", "1");
    channel_close(&flood);
    for (int i = 0; i < SILENT; i++)
        channel_close(&silent[i]);
}

TEST(when_the_host_goes_each_guest_is_told_and_keeps_the_replay)
{
    pid_t host = start_host("road.ini --guests 2 --ai none --move-time 60000");
    struct channel slow = call();
    say(&slow, JOIN(""));
    pid_t guest = start_guest(port, "guest", "pro");
    hear(&slow, "\"turn\"");
    say(&slow, "{\"command\": \"1,0\"}\n");
    hear(&slow, "\"turn\"");
    program_signal(host, SIGINT);
    assert_contains(hear(&slow, "error"), "the host has left");
    assert_int_equal(program_wait(host), -SIGINT);
    assert_int_equal(program_wait(guest), 2);
    assert_contains(support_read("guest.err"), "the host has left");
    assert_same_file("host.json", "guest.json");
    channel_close(&slow);
}

#define START(level, more)                                                                              \
    "{\"type\": \"start\", \"protocol\": 1, \"seat\": 0, \"seed\": 0, \"seats\": [{\"name\": \"a\"}], " \
    "\"level\": " level more "}"

TEST(a_guest_checks_all_that_the_host_says)
{
    static const struct {
        const char *first, *second, *problem;
    } hosts[] = {
        {START("{\"map\": [\"S?F\"]}", ""), NULL, "the host's level"},
        {START("{\"map\": [\"S.F\"]}", ", \"rules_version\": 99"), NULL, "you must upgrade"},
        {START("{\"map\": [\"S.F\"]}", ", \"seat\": 1"), NULL, "a seat that is not in the race"},
        {START("{\"level\": {\"mode\": \"lab\"}}", ""), NULL, "cannot be shared"},
        {START("{\"map\": [\"S.F\"]}", ""), "{\"type\": \"move\", \"seat\": 0, \"command\": \"9,9\"}",
         "an illegal move"},
        {START("{\"map\": [\"S.F\"]}", ""), "{\"type\": \"move\", \"seat\": 1, \"command\": \"1,0\"}", "out of turn"},
        {"{\"type\": \"error\", \"message\": \"\\u001b[2J\"}", NULL, "cannot join: ?[2J"},
        {"SSH-2.0", NULL, "not a JSON object"},
    };
    for (int i = 0; i < COUNT(hosts); i++) {
        struct guest guest = {.pending_socket = -1, .channel = CHANNEL_CLOSED};
        guest_handle_line(&guest, hosts[i].first);
        if (hosts[i].second)
            guest_handle_line(&guest, hosts[i].second);
        assert_contains(guest.problem.text, hosts[i].problem);
        assert_true(guest.is_closed_for_good);
        guest_close(&guest);
    }
}

static struct session *start_screen(const char *arguments, const char *home)
{
    char *settings = text_format("%s/paperchase/settings.ini", home),
         *environment =
             text_format("XDG_CONFIG_HOME=%s/%s XDG_DATA_HOME=%s/%s", getenv("HOME"), home, getenv("HOME"), home);
    support_write("road.ini", road);
    support_write(settings, "[settings]\nwelcomed = on\nanimation = off\n");
    struct session *session = session_start(arguments, environment, 80, 24);
    free(settings);
    free(environment);
    return session;
}

static struct session *start_host_screen(const char *more)
{
    char *arguments =
        text_format("host road.ini --port 0 --code sesame --ai none --name Left --record host.json %s", more);
    struct session *host = start_screen(arguments, "left");
    session_expect(host, " --code sesame");
    port = (int)strtol(strstr(session_read(host, 0), "127.0.0.1:") + strlen("127.0.0.1:"), NULL, 10);
    free(arguments);
    return host;
}

static void take_turn(struct session *session, struct session *other, int move)
{
    static const char *const captions[] = {"Stays put", "Keeps going at speed 1", "Keeps going at speed 2"};
    session_expect(session, captions[move]);
    session_expect(session, "your turn");
    session_expect(other, "waiting for");
    accelerate(session, GO_RIGHT);
}

TEST(two_people_race_through_their_screens_and_then_again_without_joining)
{
    struct session *host = start_host_screen(""), *guest = start_screen("", "right");
    char line[64];
    snprintf(line, sizeof line, "paperchase join 127.0.0.1:%d --code sesame", port);
    session_expect(host, "a seat for a friend");
    press_button(guest, "Friends");
    fill_in_dialog_row(guest, "Your name", "Right");
    change_dialog_row(guest, "Join a race");
    answer_prompt(guest, line);
    session_expect(guest, "waiting for Left");
    assert_null(strstr(session_read(host, 0), "undo"));
    for (int move = 0; move < 3; move++) {
        take_turn(move % 2 ? guest : host, move % 2 ? host : guest, move);
        take_turn(move % 2 ? host : guest, move % 2 ? guest : host, move);
    }
    session_expect(guest, "A dead heat!");
    press_button(host, "Lobby");
    press_button(host, "Next track");
    session_expect(host, "First Lap");
    press_button(host, "Start");
    session_expect(guest, "First Lap");
    session_type(host, HELP QUIT);
    session_expect(host, "End the race?");
    press_button(host, "Cancel");
    session_expect_gone(host, "End the race?");
    session_type(host, QUIT);
    session_expect(host, "End the race?");
    session_end(host);
    session_expect(guest, "the host has left");
    session_expect(guest, "stopped");
    session_end(guest);
    assert_json(support_read("host.json"), "seats.1.name", "\"Right\"");
}

TEST(the_host_can_hand_a_dropped_seat_to_a_driver)
{
    struct session *host = start_host_screen("");
    struct channel line = call();
    say(&line, JOIN(", \"name\": \"Gone\""));
    hear(&line, "\"start\"");
    channel_close(&line);
    session_expect(host, "your turn");
    accelerate(host, GO_RIGHT);
    session_expect(host, "Wait for them, or replace them");
    session_type(host, TAKE_OVER);
    press_button(host, "perfect");
    session_expect(host, "Keeps going at speed 1");
    accelerate(host, GO_RIGHT);
    session_expect(host, "Keeps going at speed 2");
    accelerate(host, GO_RIGHT);
    session_expect(host, "Result");
    session_end(host);
    assert_json(support_read("host.json"), "result.cars.1.moves", "3");
}

TEST(a_guest_who_was_killed_gets_the_car_back_and_no_key_is_kept_for_a_later_turn)
{
    struct session *host = start_host_screen("");
    char *join = text_format("join 127.0.0.1:%d --code sesame --name Right", port);
    struct session *guest = start_screen(join, "right");
    session_expect(guest, "waiting for Left");
    session_kill(guest);
    guest = start_screen(join, "right");
    take_turn(host, guest, 0);
    session_expect(guest, "your turn");
    session_type(guest, GO_RIGHT KEY_ENTER KEY_ENTER KEY_ENTER);
    take_turn(guest, host, 1);
    take_turn(host, guest, 1);
    session_expect(host, "your turn");
    session_type(guest, QUIT);
    press_button(guest, "Leave");
    assert_int_equal(session_wait(guest), 0);
    session_end(guest);
    session_type(host, QUIT);
    session_end(host);
    assert_json(support_read("host.json"), "commands", "[\"1,0*4\"]");
    free(join);
}

TEST(a_late_answer_is_dropped_even_if_the_answer_to_start_was_late_too)
{
    pid_t host = start_host("road.ini --ai none --move-time 1000");
    struct channel line = call();
    say(&line, JOIN(""));
    hear(&line, "\"move\"");
    say(&line, "{}\n{\"command\": \"0,-1\"}\n{\"command\": \"1,0\"}\n");
    assert_json(hear(&line, "\"move\""), "command", "\"1,0\"");
    say(&line, "{\"type\": \"leave\"}\n");
    assert_int_equal(program_wait(host), 0);
    channel_close(&line);
}

/* The bot holds its first answer back until the host has moved for it. */
TEST(a_guest_drops_its_bots_answer_to_a_turn_that_has_passed)
{
    support_write("bot", "read -r line; echo {}; read -r line; read -r line; echo '{\"command\": \"0,-1\"}'\n"
                         "while read -r line; do case $line in *legal*) echo '{\"command\": \"1,0\"}';; esac; done\n");
    chmod("bot", S_IRWXU);
    pid_t host = start_host("road.ini --ai none --move-time 1000");
    pid_t guest = start_guest(port, "guest", "b --bot b=./bot --move-time 0");
    assert_int_equal(program_wait(guest), 0);
    assert_int_equal(program_wait(host), 0);
    assert_json(support_read("host.json"), "commands", "[\"0,0\", \"1,0*3\"]");
}

TEST(a_guest_who_finds_the_host_back_in_the_lobby_knows_that_the_race_is_over)
{
    struct guest guest = {.pending_socket = -1, .channel = CHANNEL_CLOSED};
    guest_handle_line(&guest, START("{\"map\": [\"S.F\"]}", ""));
    assert_null(guest.result);
    guest_handle_line(&guest, "{\"type\": \"lobby\", \"seed\": 0, \"seats\": [{}], \"level\": {\"map\": [\"S.F\"]}}");
    assert_non_null(guest.result);
    assert_false(guest.is_closed_for_good);
    guest_close(&guest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(everyone_ends_with_the_same_replay_and_result),
        scratch_test(a_line_that_is_cut_at_any_point_loses_nothing),
        scratch_test(a_plain_program_can_be_a_guest_and_come_back_with_its_token),
        scratch_test(strangers_learn_nothing_and_stall_nobody),
        scratch_test(when_the_host_goes_each_guest_is_told_and_keeps_the_replay),
        scratch_test(a_guest_checks_all_that_the_host_says),
        scratch_test(two_people_race_through_their_screens_and_then_again_without_joining),
        scratch_test(the_host_can_hand_a_dropped_seat_to_a_driver),
        scratch_test(a_guest_who_was_killed_gets_the_car_back_and_no_key_is_kept_for_a_later_turn),
        scratch_test(a_late_answer_is_dropped_even_if_the_answer_to_start_was_late_too),
        scratch_test(a_guest_drops_its_bots_answer_to_a_turn_that_has_passed),
        scratch_test(a_guest_who_finds_the_host_back_in_the_lobby_knows_that_the_race_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
