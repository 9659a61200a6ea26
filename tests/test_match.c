/* The match and its controllers. */
#include "support/support.h"

#include <fcntl.h>
#include <unistd.h>

#include "engine/match.h"

/* A controller that reads each move from a pipe, as one digit: the acceleration to the east. */
static enum answer ask_pipe(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    (void)game;
    int descriptor = *(const int *)context;
    char digit;
    if (read(descriptor, &digit, 1) != 1) {
        *wakeup = WAKEUP_NEVER;
        wakeup_on_input(wakeup, descriptor);
        return ANSWER_NOT_YET;
    }
    command->argument = vec(digit - '0', 0);
    return ANSWER_COMMAND;
}

TEST(each_seat_is_asked_in_turn_and_one_that_is_not_ready_is_waited_for)
{
    struct game *game = support_game("race", "", "S........F\nS........F\n");
    struct setup setup = {.seat_count = 2, .seats = {{.ai = "pro"}, {.start = 1}}};
    struct match match;
    struct wakeup wakeup;
    struct error error;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    match_open_blocking(&match, game, &setup);
    match.controllers[1] = (struct controller){.ask = ask_pipe, .context = &ends[0]};

    assert_int_equal(match_step_blocking(&match, &error), MATCH_MOVED);
    assert_int_equal(match_step(&match, &wakeup, &error), MATCH_WAITING);
    assert_int_equal(write(ends[1], "51", 2), 2);
    assert_true(wakeup_sleep(&wakeup, -1, NULL));
    assert_int_equal(match_step(&match, &wakeup, &error), MATCH_REFUSED);
    assert_contains(error.text, "the acceleration is 5");
    assert_int_equal(match_step(&match, &wakeup, &error), MATCH_MOVED);
    assert_int_equal(game->turn, 2);
    assert_int_equal(game->log.items[1].seat, 1);
    assert_vec_equal(game->log.items[1].command.argument, 1, 0);

    match_close(&match);
    game_free(game);
    close(ends[0]);
    close(ends[1]);
}

TEST(a_sleep_tells_the_keyboard_from_its_own_descriptors)
{
    int keyboard[2], other[2];
    assert_int_equal(pipe(keyboard), 0);
    assert_int_equal(pipe(other), 0);
    struct wakeup wakeup = WAKEUP_NEVER;
    wakeup_on_input(&wakeup, other[0]);
    assert_int_equal(write(keyboard[1], "k", 1), 1);
    assert_false(wakeup_sleep(&wakeup, keyboard[0], NULL));
    assert_int_equal(write(other[1], "o", 1), 1);
    assert_true(wakeup_sleep(&wakeup, keyboard[0], NULL));
    for (int end = 0; end < 2; end++) {
        close(keyboard[end]);
        close(other[end]);
    }
}

TEST(a_replay_keeps_its_future_and_a_live_game_goes_on_past_it)
{
    struct game *game = support_game("race", "", "S..............F\n");
    struct match match;
    struct wakeup wakeup;
    struct error error;
    support_simulate(game, "perfect", 0, 2);
    game_seek(game, 0);
    match_open_blocking(&match, game, NULL);
    match.controllers[0] = controller_for_replay(NULL);
    assert_int_equal(match_step(&match, &wakeup, &error), MATCH_MOVED);
    assert_int_equal(game->log.count, 2);
    assert_int_equal(match_step(&match, &wakeup, &error), MATCH_MOVED);
    assert_int_equal(match_step(&match, &wakeup, &error), MATCH_WAITING);
    assert_true(isinf(wakeup.time));

    struct controller live = controller_for_ai(&match.ai);
    match.controllers[0] = controller_for_replay(&live);
    while (match_step_blocking(&match, &error) == MATCH_MOVED)
        continue;
    assert_true(game_outcome(game).has_reached_goal);
    assert_int_equal(game->turn, 5);
    match_close(&match);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_seat_is_asked_in_turn_and_one_that_is_not_ready_is_waited_for),
        cmocka_unit_test(a_sleep_tells_the_keyboard_from_its_own_descriptors),
        cmocka_unit_test(a_replay_keeps_its_future_and_a_live_game_goes_on_past_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
