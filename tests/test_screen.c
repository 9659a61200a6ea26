/* The real program on a pseudo-terminal. */
#include "support/program.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

#include "level/builtin.h"
#include "modes/common/puzzle.h"
#include "profile/library.h"

static struct session *race_one_move(void)
{
    struct session *session = session_start("play race/kidney-bean --seed 1", "", 80, 24);
    accelerate(session, KEY_RIGHT);
    session_expect(session, "Keeps going at speed 1");
    return session;
}

/* Drives by the hints until the result is shown. */
static void follow_hints(struct session *session)
{
    for (int move = 1; !strstr(session_read(session, 0), "Result"); move++) {
        char *counter = text_format("move %d", move);
        session_type(session, HINT);
        session_expect(session, "Hint: ");
        session_expect(session, "? help");
        bool finishes = strstr(session_read(session, 30), "Finishes the race");
        drive(session);
        session_expect(session, finishes ? "Result" : counter);
        if (!finishes)
            session_expect_gone(session, "Hint: ");
        free(counter);
    }
}

TEST(a_newcomer_is_offered_the_lessons_once)
{
    static const char *const lessons[] = {"1. Inertia",  "2. Braking",     "3. Cornering",
                                          "4. Surfaces", "5. Checkpoints", "6. Slipstream"};
    struct session *session = session_start("", "", 80, 24);
    session_expect(session, "Learn to drive");
    for (int i = 0; i < COUNT(lessons); i++) {
        session_type(session, KEY_ENTER FULL_SPEED);
        session_expect(session, lessons[i]);
        session_expect_gone(session, "Result");
        follow_hints(session);
    }
    session_expect(session, "end of Driving School");
    session_end(session);
    session = session_start("", "", 80, 24);
    session_expect(session, "Settings");
    session_end(session);
}

TEST(a_whole_race_from_the_menu_to_the_coach_and_the_replay)
{
    struct session *session = session_start("--seed 1", "", 80, 24);
    press_button(session, "Skip");
    press_button(session, "Race");
    select_menu_row(session, "First Lap");
    session_expect(session, "race/first-lap");
    session_type(session, KEY_ENTER);
    session_expect(session, "slipstream");
    session_type(session,
                 GO_DOWN GO_RIGHT GO_DOWN GO_RIGHT); /* from the named rivals to rookies, and to classic rules */
    session_expect(session, "rookie");
    session_expect(session, "classic");
    session_type(session, KEY_ENTER FULL_SPEED);
    session_expect(session, "Stays put");
    drive(session);
    session_expect(session, "move 1 ");
    session_type(session, UNDO);
    session_expect(session, "move 0 ");
    follow_hints(session);
    session_expect(session, "You won!");
    session_expect(session, "No medal");
    assert_int_equal(support_count(STORE_REPLAYS), 1);
    assert_int_equal(support_count(STORE_SAVES), 0);
    press_button(session, "Coach");
    session_expect(session, "lost against par");
    session_type(session, KEY_ESCAPE);
    session_expect(session, "You won!");
    press_button(session, "Replay");
    session_expect(session, "replay");
    session_type(session, KEY_ESCAPE);
    session_expect(session, "your best");
    session_end(session);
}

TEST(settings_are_changed_in_the_game_and_kept)
{
    support_write("strip.ini", "[level]\npar = 2\n[map]\nS..F\n");
    struct session *session = session_start("", "", 80, 24);
    press_button(session, "Skip");
    press_button(session, "Settings");
    session_expect(session, "turn bell");
    change_dialog_row(session, "one key");
    change_dialog_row(session, "key: right");
    session_type(session, "w");
    session_expect(session, "w Right l 6");
    session_end(session);
    session = session_start("play strip.ini --ai none", "", 80, 24);
    press_times(session, "w", 2);
    session_expect(session, "A gold medal");
    session_end(session);
}

TEST(settings_that_cannot_be_read_are_never_overwritten)
{
    static const char path[] = ".config/paperchase/settings.ini";
    support_write(path, "[settings]\nformat = 2\n");
    struct session *session = session_start("", "", 80, 24);
    press_button(session, "Skip");
    session_expect(session, "Settings not saved");
    session_end(session);
    assert_string_equal(support_read(path), "[settings]\nformat = 2\n");
    session = session_start("", "XDG_CONFIG_HOME=" FIXTURES "/home", 80, 24); /* as a release wrote them */
    session_expect(session, "Race");
    session_end(session);
}

TEST(a_typo_in_the_settings_is_reported_and_costs_only_its_line)
{
    static const char path[] = ".config/paperchase/settings.ini";
    static const char *const typos[] = {"theme = ligth", "thme = light", "theme light", "[keys"};
    support_write("strip.ini", "[map]\nS..F\n");
    for (int i = 0; i < COUNT(typos); i++) {
        char *text = text_format("[settings]\n%s\none_key_moves = on\n[keys]\nrihgt = d\nright = w\n", typos[i]);
        support_write(path, text);
        struct session *session = session_start("play strip.ini --ai none", "", 80, 24);
        session_expect(session, "Line ");
        session_expect(session, "of settings.ini was skipped: ");
        press_times(session, "w", 2);
        session_expect(session, "Finished in 2 moves");
        session_end(session);
        assert_string_equal(support_read(path), text);

        session = session_start("", "", 80, 24);
        session_type(session, KEY_ENTER); /* which notes that the player has been welcomed */
        session_expect(session, "1. Inertia");
        session_end(session);
        assert_contains(support_read(path), "welcomed = on");
        assert_contains(support_read(path), typos[i]);
        assert_contains(support_read(path), "right = w");
        free(text);
    }
}

TEST(a_move_is_saved_while_it_is_still_being_animated)
{
    support_write(".config/paperchase/settings.ini", "[settings]\nanimation = slow\n");
    struct session *session = session_start("play race/kidney-bean --ai pro,pro,pro,pro,pro,pro,pro", "", 80, 24);
    press_times(session, "-", 3);
    accelerate(session, GO_RIGHT);
    while (!support_count(STORE_SAVES))
        session_read(session, 5);
    program_signal(session->pid, SIGKILL);
    file_names saves = store_list(STORE_SAVES);
    struct game *game = library_replay(saves.items[0], &(struct error){0});
    assert_int_equal(game->turn, 1); /* before any rival has answered */
    game_free(game);
    file_names_free(&saves);
    waitpid(session->pid, NULL, 0);
    session->pid = 0;
    session_end(session);
}

TEST(a_finish_can_be_undone_from_the_result)
{
    support_write("strip.ini", "[level]\npar = 2\n[map]\nS..F\n");
    struct session *session = session_start("play strip.ini --ai none", "", 80, 24);
    accelerate(session, GO_RIGHT);
    accelerate(session, GO_RIGHT);
    session_expect(session, "A gold medal");
    session_type(session, UNDO);
    session_expect_gone(session, "Result");
    session_expect(session, "move 1 ");
    accelerate(session, GO_RIGHT);
    session_expect(session, "a hint or an undo");
    session_end(session);
}

TEST(a_lost_chase_earns_no_tick_and_the_card_is_shown_once)
{
    support_write(".local/share/paperchase/levels/trap.ini",
                  "[level]\nmode = chase\ntitle = Trap\n[rules]\nlives = 1\n[map]\n#######\n#P..G.#\n#######\n");
    struct session *session = session_start("play .local/share/paperchase/levels/trap.ini", "", 80, 24);
    session_expect(session, "Press Enter");
    session_type(session, KEY_ENTER GO_RIGHT);
    session_expect(session, "Game over");
    press_button(session, "Menu");
    open_tab(session, "Chase");
    select_menu_row(session, "Trap");
    session_expect(session, "your best");
    assert_null(strstr(session_read(session, 0), "✓"));
    session_end(session);
    session = session_start("play chase/courtyard", "", 80, 24);
    session_expect(session, "Press an arrow key to start");
    assert_null(strstr(session_read(session, 30), "Press Enter"));
    session_end(session);
}

TEST(a_long_notice_is_shown_whole)
{
    support_write(".config/paperchase/settings.ini", "[keys]\nan_action_that_nobody_has_ever_heard_of = x\n");
    struct session *session = session_start("", "", 60, 20);
    session_expect(session, "Line 2 of settings.ini");
    session_expect(session, "leap_left.");
    session_end(session);
}

TEST(a_long_replay_is_shown_while_it_loads)
{
    support_write("long.json", "{\"format\": 1, \"rules_version\": 1, \"seed\": 0, \"seats\": [{\"start\": 0}], "
                               "\"level\": {\"level\": {\"mode\": \"school\"}, \"rules\": {\"fish\": 1000}}, "
                               "\"commands\": [\".*900000\"]}");
    struct session *session = session_start("replay long.json", "", 80, 24);
    session_expect(session, "loading 0%");
    session_end(session);
}

TEST(a_crash_asks_twice_and_can_be_undone)
{
    struct session *session = session_start("play race/kidney-bean --ai none", "", 80, 24);
    session_type(session, KEY_UP);
    session_expect(session, "Crashes into the wall");
    drive(session);
    session_expect(session, "Confirm again");
    drive(session);
    session_expect(session, "move 2");
    session_type(session, UNDO);
    session_expect(session, "move 0");
    session_type(session, REDO);
    session_expect(session, "move 2");
    session_end(session);
}

TEST(the_mouse_aims_and_drives)
{
    support_write("strip.ini", "[map]\nSF\n");
    struct session *session = session_start("play strip.ini --ai none --ascii", "", 80, 24);
    session_expect(session, "Stays put");
    const char *screen = session_read(session, 50), *car = strstr(screen, "A@");
    struct vec at = {0, 0};
    for (; screen < car; screen++)
        at = *screen == '\n' ? vec(0, at.y + 1) : vec(at.x + 1, at.y);
    /* At this scale a point is six columns wide. */
    session_click(session, at.x + 6, at.y);
    session_expect(session, "Finishes the race!");
    session_click(session, at.x + 7, at.y);
    session_expect(session, "Finished in 1 move");
    session_end(session);
}

TEST(signals_leave_the_terminal_sane_and_the_game_saved)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT(signals); i++) {
        struct session *session = race_one_move();
        program_signal(session->pid, signals[i]);
        int status = session_wait(session);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == signals[i]);
        assert_int_equal(support_count(STORE_SAVES), i + 1);
        session_end(session);
    }
    struct session *session = session_start("", "", 80, 24);
    session_expect(session, "Continue");
    press_button(session, "Continue");
    open_menu_row(session, "Kidney Bean");
    session_expect(session, "Keeps going at speed 1");
    session_end(session);
    assert_int_equal(support_count(STORE_SAVES), COUNT(signals));
}

TEST(it_can_be_suspended_and_resumed)
{
    struct session *session = race_one_move();
    program_signal(session->pid, SIGTSTP);
    int status = session_wait(session);
    assert_true(WIFSTOPPED(status));
    assert_int_equal(support_count(STORE_SAVES), 1);
    program_signal(session->pid, SIGCONT);
    session_expect(session, "Keeps going at speed 1");
    session_type(session, KEY_RIGHT);
    session_expect(session, "Accelerates to speed 2");
    session_end(session);
}

TEST(a_resize_redraws_and_a_small_window_says_what_it_needs)
{
    struct session *session = race_one_move();
    session_resize(session, 40, 10);
    session_expect(session, "too small");
    session_resize(session, 200, 60);
    session_expect(session, "Keeps going at speed 1");
    session_end(session);
}

TEST(waiting_for_a_key_writes_nothing)
{
    struct session *session = race_one_move();
    session_type(session, HELP);
    session_expect(session, "Show or hide the keys");
    session_type(session, HELP);
    session_expect_gone(session, "Show or hide the keys");
    session_expect(session, "Keeps going at speed 1");
    session_expect_silence(session);
    session_end(session);
}

TEST(a_replay_can_be_steered_and_taken_over)
{
    program_run("simulate race/first-lap --ai pro,club --record r.json", "");
    struct session *session = session_start("replay r.json", "", 80, 24);
    session_type(session, PAUSE TO_LAST);
    session_expect(session, "finished in");
    session_type(session, TO_FIRST);
    press_times(session, KEY_RIGHT, 3);
    press_times(session, KEY_TAB, 2);
    session_expect(session, "on Club");
    session_expect(session, "Round 2");
    session_type(session, TAKE_OVER);
    session_expect(session, "taken over");
    session_expect_gone(session, "Club");
    session_end(session);
}

TEST(a_watched_race_is_recorded_and_kept)
{
    struct error error;
    struct session *session = session_start("watch race/first-lap --ai perfect --record w.json", "", 80, 24);
    session_type(session, FULL_SPEED);
    session_expect(session, "Finished in");
    session_end(session);
    struct game *game = library_replay("w.json", &error);
    assert_non_null(game);
    assert_int_equal(game_outcome(game).length, game->level->par);
    assert_int_equal(support_count(STORE_REPLAYS), 1);
    game_free(game);
}

TEST(a_chase_waits_pauses_and_ends_with_high_scores)
{
    support_write("lane.ini", "[level]\nmode = chase\n[rules]\nspeed = 30\n[map]\n#####\n#P..#\n###.#\n#####\n");
    struct session *session = session_start("play lane.ini", "", 80, 24);
    session_expect(session, "Steer with the arrow keys");
    session_type(session, KEY_ENTER);
    session_expect(session, "Press an arrow key to start");
    session_type(session, KEY_RIGHT);
    session_expect(session, "score  20");
    session_type(session, PAUSE);
    session_expect(session, "Paused");
    session_expect_silence(session);
    session_type(session, KEY_DOWN);
    session_expect(session, "High scores");
    session_expect(session, "cleared");
    session_end(session);
}

/* Follows the hints, by keys, through every built-in puzzle. */
TEST(every_puzzle_can_be_played_to_par)
{
    for (const struct builtin *level = builtin_levels; level->name; level++) {
        struct game *game = support_built_in(level->name);
        if (game->mode->agent == &puzzle_agent) {
            char *arguments = text_format("play %s", level->name);
            struct session *session = session_start(arguments, "", 80, 24);
            for (int move = 1; move <= game->level->par; move++) {
                char *counter = text_format("move %d ", move);
                session_type(session, HINT KEY_ENTER);
                session_expect(session, counter);
                free(counter);
            }
            session_expect(session, "which is par");
            session_end(session);
            free(arguments);
        }
        game_free(game);
    }
}

TEST(a_school_runs_by_itself_and_its_tuning_is_recorded)
{
    struct session *session = session_start("play school/sardines --record s.json", "", 80, 24);
    session_expect(session, "Press Enter");
    press_times(session, KEY_ENTER, 2);
    session_expect(session, "swarm");
    session_type(session, KEY_RIGHT);
    session_expect(session, "‹0.5›");
    session_type(session, PAUSE);
    session_expect_silence(session);
    session_end(session);
    assert_contains(support_read("s.json"), "dial:0:1");
    assert_int_equal(program_run("verify s.json", "").status, 0);
}

TEST(tab_shows_a_spectator_what_one_fish_sees)
{
    struct session *session = session_start("watch school/sardines", "", 80, 24);
    session_expect(session, "100 sardines");
    session_type(session, "\t");
    session_expect(session, "blind angle");
    session_end(session);
}

TEST(a_lab_scene_runs_and_shows_what_halving_dt_does)
{
    struct session *session = session_start("play lab/throw", "", 80, 24);
    session_type(session, KEY_ENTER FULL_SPEED);
    session_expect(session, "Change a number");
    session_expect(session, "2.0 times less");
    session_type(session, KEY_DOWN KEY_LEFT);
    session_expect(session, "‹rk4›");
    session_expect(session, "16.3 times less");
    session_end(session);
}

TEST(a_hint_is_saved_even_if_no_move_follows_it)
{
    struct session *session = race_one_move();
    session_type(session, HELP);
    session_expect(session, "Quit");
    session_type(session, KEY_ESCAPE); /* Opening the help saved the move. */
    session_expect_gone(session, "Quit");
    session_type(session, HINT);
    session_expect(session, "Hint");
    session_end(session);
    file_names saves = store_list(STORE_SAVES);
    assert_contains(support_read(saves.items[0]), "\"hints\": 1");
    file_names_free(&saves);
}

TEST(a_watched_puzzle_counts_its_moves_beside_par)
{
    program_run("simulate slide/textbook --record r.json", "");
    struct session *session = session_start("replay r.json", "", 80, 24);
    session_type(session, PAUSE TO_FIRST);
    press_times(session, KEY_RIGHT, 3);
    session_expect(session, "move 3   par 18");
    session_end(session);
}

TEST(a_live_game_can_be_fast_forwarded_past_its_latest_turn)
{
    struct session *session = session_start("watch slide/textbook", "", 80, 24);
    session_type(session, PAUSE TO_FIRST "]");
    session_expect(session, "live, move 5 ");
    session_type(session, TO_LAST TO_LAST);
    session_expect(session, "live, move 18 ");
    session_expect_silence(session);
    session_end(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_newcomer_is_offered_the_lessons_once),
        scratch_test(a_whole_race_from_the_menu_to_the_coach_and_the_replay),
        scratch_test(settings_are_changed_in_the_game_and_kept),
        scratch_test(settings_that_cannot_be_read_are_never_overwritten),
        scratch_test(a_typo_in_the_settings_is_reported_and_costs_only_its_line),
        scratch_test(a_move_is_saved_while_it_is_still_being_animated),
        scratch_test(a_finish_can_be_undone_from_the_result),
        scratch_test(a_lost_chase_earns_no_tick_and_the_card_is_shown_once),
        scratch_test(a_long_notice_is_shown_whole),
        scratch_test(a_long_replay_is_shown_while_it_loads),
        scratch_test(a_crash_asks_twice_and_can_be_undone),
        scratch_test(the_mouse_aims_and_drives),
        scratch_test(signals_leave_the_terminal_sane_and_the_game_saved),
        scratch_test(it_can_be_suspended_and_resumed),
        scratch_test(a_resize_redraws_and_a_small_window_says_what_it_needs),
        scratch_test(waiting_for_a_key_writes_nothing),
        scratch_test(a_replay_can_be_steered_and_taken_over),
        scratch_test(a_watched_race_is_recorded_and_kept),
        scratch_test(a_chase_waits_pauses_and_ends_with_high_scores),
        scratch_test(every_puzzle_can_be_played_to_par),

        scratch_test(a_school_runs_by_itself_and_its_tuning_is_recorded),
        scratch_test(tab_shows_a_spectator_what_one_fish_sees),
        scratch_test(a_lab_scene_runs_and_shows_what_halving_dt_does),
        scratch_test(a_hint_is_saved_even_if_no_move_follows_it),
        scratch_test(a_watched_puzzle_counts_its_moves_beside_par),
        scratch_test(a_live_game_can_be_fast_forwarded_past_its_latest_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
