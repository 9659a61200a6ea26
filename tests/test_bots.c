/* Bots: the protocol, each kind of fault, and that no process is left behind. */
#include "support/program.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

#define assert_json(text, line, path, value) assert_string_equal(support_json(text, line, path), value)

/* The start of a shell bot that does `on_turn` for each turn. */
#define EACH_TURN(on_turn)                                                                              \
    "while read -r line; do case $line in *'\"start\",'*) echo '{}';; *'\"type\": \"turn\"'*) " on_turn \
    ";; esac; done\n"
#define GO_EAST "echo '{\"command\": \"1,0\"}'"
#define WITH_BOT " --bot b=./bot --json --ai b"

static void write_bot(const char *script)
{
    char *text = text_format("#!/bin/sh\n%s", script);
    support_write("bot", text);
    chmod("bot", 0700);
    support_write("road.ini", "[map]\nS....................F\nS....................F\n");
    free(text);
}

static const char *message_of_type(const char *log, const char *type)
{
    char *start = text_format("b < {\"type\": \"%s\"", type);
    assert_contains(log, start);
    const char *message = strstr(log, start) + strlen("b < ");
    free(start);
    return message;
}

TEST(a_bot_is_told_the_level_the_state_each_move_and_the_result)
{
    write_bot(EACH_TURN(GO_EAST));
    support_write("road.ini", "[rules]\ncollisions = off\n[map]\n..#....\nS..1..F\nS..1..F\n");
    struct run run = program_run("simulate road.ini --seed 7 --bot-log log --record r.json" WITH_BOT ",pro", "");
    assert_string_equal(run.err, "");
    assert_json(run.out, 0, "cars.0",
                "{\"ai\": \"b\", \"finished\": true, \"moves\": 3, \"crashes\": 0, \"place\": 1, \"faults\": 0}");
    const char *log = support_read("log"), *start = message_of_type(log, "start"), *turn = message_of_type(log, "turn");
    assert_json(start, 0, "protocol", "1");
    assert_json(start, 0, "seed", "7");
    assert_json(start, 0, "move_ms", "1000");
    assert_json(start, 0, "seats.1.name", "\"pro\"");
    assert_json(start, 0, "level.map.0", "\"..#....\"");
    assert_json(turn, 0, "state.cars.1",
                "{\"column\": 1, \"row\": 3, \"vx\": 0, \"vy\": 0, \"lap\": 1, \"boosts\": 0, \"racing\": true, "
                "\"needs\": [{\"column\": 4, \"row\": 3, \"tile\": \"1\"}]}");
    assert_json(turn, 0, "legal.0.crash", "true");
    assert_json(turn, 0, "legal.2",
                "{\"command\": \"1,1\", \"column\": 2, \"row\": 1, \"crash\": false, \"finish\": false, \"safe\": "
                "true, \"taken\": 0, \"distance\": 2}");
    assert_json(message_of_type(log, "move"), 0, "command", "\"1,0\"");
    assert_json(message_of_type(log, "end"), 0, "result.cars.0.faults", "0");
    assert_null(strstr(support_read("r.json"), "./bot"));
    assert_int_equal(program_run("verify r.json", "").status, 0);
}

TEST(each_fault_is_explained_and_the_others_play_on)
{
    static const struct {
        const char *script, *cause, *faults;
    } bots[] = {
        {EACH_TURN("echo hello"),
         "bot b, turn 0: it sent 'hello', which is not a JSON object; a right answer is {\"command\"", "3"},
        {EACH_TURN("echo '{\"command\": \"5,5\"}'"), "\"5,5\" is illegal here; the legal ones are -1,1 0,1", "3"},
        {EACH_TURN("echo '{}'"), "has no \"command\"", "3"},
        {EACH_TURN("echo '{\"command\": [1, 0]}'"), "The command goes in quotes", "3"},
        {EACH_TURN("echo \"{'command': '1,0'}\""), "JSON needs double quotes", "3"},
        {EACH_TURN("printf '\\033[2J\\0\\n'"), "it sent '?[2J?'", "3"},
        {EACH_TURN("head -c 70000 /dev/zero; echo"), "at most 64 KiB", "3"},
        {"exec yes\n", "it sent 'y'", "3"},
        {"echo oops >&2; exit 4\n", "b: oops\npaperchase: bot b, at the start, before turn 0: it exited with status 4",
         "0"},
        {"kill -SEGV $$\n", "exited on signal 11", "0"},
        {"exit 255\n", "exited with status 255", "0"},
        {"exec ./no-such-program\n", "could not find its command", "0"},
    };
    for (int i = 0; i < COUNT(bots); i++) {
        write_bot(bots[i].script);
        struct run run = program_run("simulate road.ini --move-time 0 --record r.json" WITH_BOT ",pro", "");
        assert_int_equal(run.status, 0);
        assert_contains(run.err, bots[i].cause);
        assert_json(run.out, 0, "cars.0.faults", bots[i].faults);
        assert_json(run.out, 0, "cars.0.place", "null");
        assert_json(run.out, 0, "cars.1.place", "1");
        assert_int_equal(program_run("verify r.json", "").status, 0);
    }
}

TEST(a_silent_bot_is_told_to_flush_even_if_it_floods_standard_error_and_never_reads)
{
    write_bot("echo '{}'; exec yes >&2\n");
    struct run run = program_run("simulate road.ini --move-time 30" WITH_BOT, "");
    assert_contains(run.err, "within the time limit of 30 ms; if it did print one, it must flush");
    assert_between((double)strlen(run.err), 0, 1.1 * MIB);
    assert_json(run.out, 0, "cars.0.faults", "3");
}

/* This bot holds its second answer back until the game has moved for it. */
TEST(a_late_answer_is_dropped_and_the_game_brakes_for_the_bot)
{
    write_bot("n=0\n" EACH_TURN(
        "n=$((n + 1)); if [ $n = 2 ]; then read -r move; echo '{\"command\": \"-1,-1\"}'; else " GO_EAST "; fi"));
    struct run run = program_run("simulate road.ini --record r.json" WITH_BOT, "");
    assert_json(run.out, 0, "cars.0.faults", "1");
    assert_json(support_read("r.json"), 0, "commands", "[\"1,0\", \"-1,0\", \"1,0*6\"]");
}

static void assert_process_ends(const char *pid_file)
{
    pid_t pid = (pid_t)strtol(program_await_text(pid_file, "\n"), NULL, 10);
    for (int tries = 0; kill(pid, 0) == 0; tries++) {
        assert_true(tries < 3000);
        poll(NULL, 0, 10);
    }
    assert_int_equal(errno, ESRCH);
}

TEST(no_process_outlives_the_game_however_that_ends)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGKILL};
    write_bot("trap '' TERM INT HUP; echo '{}'; sleep 60 & echo $! >child; echo $$ >self; wait\n");
    for (int i = 0; i < COUNT(signals); i++) {
        unlink("self");
        pid_t game = program_spawn("simulate road.ini --move-time 0" WITH_BOT, "game");
        program_await_text("self", "\n");
        program_signal(game, signals[i]);
        assert_int_equal(program_wait(game), -signals[i]);
        assert_process_ends("self");
        assert_process_ends("child");
    }
#ifdef __linux__
    write_bot("setsid sh -c 'echo $$ >escaped; sleep 60' & until [ -s escaped ]; do :; done\n" EACH_TURN(GO_EAST));
    assert_int_equal(program_run("simulate road.ini" WITH_BOT, "").status, 0);
    assert_process_ends("escaped");
#endif
}

TEST(bots_play_cheese_and_slide_and_one_that_is_out_has_not_finished)
{
    write_bot(EACH_TURN("echo '{\"command\": \"e\"}'"));
    support_write("cheese.ini", "[level]\nmode = cheese\n[map]\nM.*\n");
    support_write("slide.ini", "[level]\nmode = slide\n[map]\n1 2\n_ 3\n");
    assert_json(program_run("simulate cheese.ini --bot-log log" WITH_BOT, "").out, 0, "outcome", "\"won\"");
    assert_json(message_of_type(support_read("log"), "turn"), 0, "state.map", "[\"x.*\"]");
    assert_json(program_run("simulate slide.ini --bot-log log" WITH_BOT, "").out, 0, "moves", "1");
    assert_json(message_of_type(support_read("log"), "turn"), 0, "legal.1",
                "{\"command\": \"e\", \"column\": 2, \"row\": 2, \"finish\": true}");
    write_bot("way=n\n" EACH_TURN("echo \"{\\\"command\\\": \\\"$way\\\"}\"; case $way in n) way=s;; s) way=n;; esac"));
    assert_json(program_run("simulate slide.ini" WITH_BOT, "").out, 0, "moves", "20000");
    write_bot("exit\n");
    assert_json(program_run("simulate slide.ini --record r.json" WITH_BOT, "").out, 0, "finished", "false");
    assert_json(program_run("verify r.json --json", "").out, 0, "valid", "true");
    assert_contains(program_run("simulate lab/throw" WITH_BOT, "").err, "a bot cannot play a lab level");
}

TEST(the_examples_play_well_and_without_a_fault)
{
    assert_int_equal(symlink(FIXTURES "/../../examples", "examples"), 0);
    struct run run = program_run("simulate race/first-lap --json --move-time 0 --ai simple,search "
                                 "--bot simple=examples/simple_racer.py --bot search=examples/searching_racer.py",
                                 "");
    assert_string_equal(run.err, "");
    assert_json(run.out, 0, "cars.0.place", "2");
    assert_json(run.out, 0, "cars.1.place", "1");
    run = program_run("simulate chase/courtyard --json --move-time 0 --ai eater --bot eater=examples/dot_eater.py", "");
    assert_string_equal(run.err, "");
    assert_json(run.out, 0, "outcome", "\"won\"");
}

TEST(a_bot_is_named_only_by_the_settings_or_the_command_line)
{
    write_bot(EACH_TURN(GO_EAST));
    support_write(".config/paperchase/settings.ini", "[bots]\npro = ./bot\nMine = true; ./bot # east\n");
    assert_json(program_run("simulate road.ini --json --ai mine", "").out, 0, "cars.0.moves", "6");
    assert_contains(program_run("simulate road.ini --ai ./bot", "").err, "unknown AI './bot'");
    assert_contains(program_run("simulate road.ini --bot pro=./bot", "").err, "'pro' is the name of a built-in AI");
    assert_contains(program_run("simulate road.ini --bot ./bot", "").err, "it should be NAME=COMMAND");
}

static struct session *start_screen(const char *arguments, const char *bots)
{
    char *settings = text_format("[settings]\nwelcomed = on\nanimation = off\n[bots]\n%s\n", bots);
    support_write(".config/paperchase/settings.ini", settings);
    free(settings);
    return session_start(arguments, "", 80, 24);
}

TEST(the_screen_stays_live_while_a_bot_thinks_and_shows_what_it_says_as_text)
{
    write_bot(EACH_TURN("until [ -e go ]; do sleep 0.01; done; rm go; printf '%s\\n' '{\"command\": \"1,0\", \"say\": "
                        "\"vroom\\u001b[2J\"}'"));
    struct session *session = start_screen("watch road.ini --ai b --move-time 0", "b = ./bot");
    session_expect(session, "Thinking");
    session_type(session, FASTER);
    session_expect(session, "speed ×1.25");
    support_write("go", "");
    session_expect(session, "B says: vroom?[2J");
    session_end(session);
}

TEST(an_undo_starts_the_bot_afresh_and_a_save_without_it_asks_for_a_driver)
{
    write_bot("echo run >>runs\n" EACH_TURN(GO_EAST));
    struct session *session = start_screen("play road.ini --ai b", "b = ./bot");
    accelerate(session, GO_RIGHT);
    session_expect(session, "move 1");
    program_await_text("runs", "run\n");
    session_type(session, UNDO);
    program_await_text("runs", "run\nrun\n");
    accelerate(session, GO_RIGHT);
    session_expect(session, "move 1");
    session_end(session);

    session = start_screen("", "");
    press_button(session, "Continue");
    session_expect(session, "You, B");
    session_type(session, KEY_ENTER);
    session_expect(session, "a bot called b,");
    press_button(session, "club");
    session_expect(session, "Club");
    session_end(session);
}

TEST(the_set_up_screen_offers_the_bots_of_the_settings)
{
    write_bot(EACH_TURN(GO_EAST));
    struct session *session = start_screen("", "eastward = ./bot");
    press_button(session, "Race");
    open_menu_row(session, "First Lap");
    session_expect(session, "Bot");
    session_type(session, GO_UP GO_RIGHT);
    session_expect(session, "‹ eastward ›");
    session_type(session, KEY_ENTER);
    session_expect(session, "Eastward");
    session_end(session);
}

TEST(lone_runs_are_shown_together_under_the_names_of_their_files)
{
    program_run("simulate race/first-lap --ai rookie --record slow.json", "");
    program_run("simulate race/first-lap --ai perfect --record quick.json", "");
    program_run("simulate race/teardrop --ai pro --record other.json", "");
    assert_contains(program_run("replay slow.json other.json", "").err, "other.json: this was driven on another map");
    struct session *session = start_screen("replay slow.json quick.json", "");
    session_expect(session, "slow");
    session_type(session, TO_LAST);
    session_expect(session, "quick won!");
    session_expect(session, "24 moves");
    session_end(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_bot_is_told_the_level_the_state_each_move_and_the_result),
        scratch_test(each_fault_is_explained_and_the_others_play_on),
        scratch_test(a_silent_bot_is_told_to_flush_even_if_it_floods_standard_error_and_never_reads),
        scratch_test(a_late_answer_is_dropped_and_the_game_brakes_for_the_bot),
        scratch_test(no_process_outlives_the_game_however_that_ends),
        scratch_test(bots_play_cheese_and_slide_and_one_that_is_out_has_not_finished),
        scratch_test(the_examples_play_well_and_without_a_fault),
        scratch_test(a_bot_is_named_only_by_the_settings_or_the_command_line),
        scratch_test(the_screen_stays_live_while_a_bot_thinks_and_shows_what_it_says_as_text),
        scratch_test(an_undo_starts_the_bot_afresh_and_a_save_without_it_asks_for_a_driver),
        scratch_test(the_set_up_screen_offers_the_bots_of_the_settings),
        scratch_test(lone_runs_are_shown_together_under_the_names_of_their_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
