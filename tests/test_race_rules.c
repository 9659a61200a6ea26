/* The rules of a race, one by one. Commands are "ax,ay" with ay up. */
#include "support/support.h"

#include "modes/race/rules/reach.h"
#include "modes/race/rules/rules.h"

static struct game *game;

static const struct racer *racer(int seat)
{
    return &((const struct race *)game->state)->racers[seat];
}

static void race(int cars, const char *rules, const char *map, const char *commands)
{
    struct setup setup = {0};
    while (setup.seat_count < cars)
        setup_add(&setup, "rookie");
    game_free(game);
    game = support_game("race", rules, map);
    game_begin(game, &setup);
    support_play(game, commands);
}

static bool allowed(int x, int y)
{
    struct error error;
    struct game *copy = game_copy(game);
    bool played = game_play(copy, (struct command){.argument = {x, y}}, &error);
    game_free(copy);
    return played;
}

static void assert_line(struct vec velocity, const char *wanted)
{
    struct text cells = {0};
    for (struct line line = line_start(vec(0, 0), velocity); line_next(&line);)
        text_printf(&cells, "(%d,%d)", line.at.x, line.at.y);
    assert_string_equal(text_string(&cells), wanted);
    text_free(&cells);
}

TEST(a_line_is_the_cells_whose_interior_it_crosses)
{
    assert_line(vec(2, 1), "(1,0)(1,1)(2,1)");
    assert_line(vec(3, 1), "(1,0)(2,1)(3,1)");
    assert_line(vec(-2, -2), "(-1,-1)(-2,-2)");
    assert_line(vec(0, 0), "");
}

TEST(velocity_carries_over)
{
    race(1, "", "........\nS......F\n", "1,1 1,-1 0,0");
    assert_vec_equal(racer(0)->car.at, 5, 0);
    assert_vec_equal(racer(0)->car.velocity, 2, 0);
}

TEST(the_ground_limits_acceleration)
{
    race(1, "acceleration = 2", "S~=.......F\n", "");
    assert_true(allowed(2, 0) && !allowed(3, 0));
    support_play(game, "1,0");
    assert_true(allowed(1, 0) && !allowed(2, 0));
    support_play(game, "0,0");
    assert_true(allowed(0, 0) && !allowed(-1, 0));
    race(1, "acceleration = 2\nsurfaces = off", "S~=.......F\n", "1,0 0,0");
    assert_true(allowed(2, 0));
    race(1, "max_speed = 1", "S....F\n", "1,0");
    assert_true(allowed(0, 0) && !allowed(1, 0));
}

TEST(a_car_at_rest_on_ice_may_push_off)
{
    race(1, "acceleration = 2", "FS=#\n", "1,0 0,0");
    assert_int_equal(racer(0)->crash_count, 1);
    assert_true(allowed(-1, 0) && !allowed(-2, 0));
}

TEST(stones_may_be_flown_over_but_not_landed_on)
{
    race(1, "", "S.o...F\n", "1,0 1,0");
    assert_int_equal(racer(0)->crash_count, 0);
    race(1, "", "S.o...F\n", "1,0 0,0");
    assert_int_equal(racer(0)->crash_count, 1);
}

TEST(a_checkpoint_needs_a_landing)
{
    race(1, "", "S.*...\n", "1,0 1,0");
    assert_false(game_is_over(game));
    race(1, "", "S.*...\n", "1,0 0,0");
    assert_int_equal(game_outcome(game).length, 2);
    assert_true(game_outcome(game).has_reached_goal);
}

TEST(gates_count_in_order_unless_any_will_do)
{
    race(1, "", "S7.3F...\n", "1,0 1,0 1,0");
    assert_int_equal(racer(0)->car.progress.taken_count, 1);
    race(1, "order = any", "S7.3F...\n", "1,0 1,0 1,0");
    assert_true(game_outcome(game).has_reached_goal);
}

TEST(the_rest_of_a_finishing_line_does_not_matter)
{
    race(1, "", "S...F#\n", "1,0 1,0 1,0");
    assert_true(game_outcome(game).has_reached_goal);
    assert_vec_equal(racer(0)->car.at, 4, 0);
    race(1, "", "S...1#\n", "1,0 1,0 1,0");
    assert_true(game_outcome(game).has_reached_goal);
}

TEST(a_one_way_finish_is_a_wall_from_the_front_and_the_side)
{
    race(1, "", "...\n.>S\n", "-1,0");
    assert_int_equal(racer(0)->crash_count, 1);
    race(1, "", ".S.\n.>.\n", "0,-1");
    assert_int_equal(racer(0)->crash_count, 1);
    race(1, "", "S..\n.>.\n", "1,-1");
    assert_true(game_outcome(game).has_reached_goal);
}

TEST(each_lap_needs_everything_again)
{
    race(1, "laps = 2", "S1F.\n", "1,0 0,0");
    assert_int_equal(racer(0)->car.progress.laps_completed, 1);
    support_play(game, "0,0 -1,0 -1,0");
    assert_false(game_is_over(game));
    support_play(game, "0,0 1,0 1,0");
    assert_true(game_outcome(game).has_reached_goal);
}

TEST(a_crash_undoes_the_move_and_costs_turns)
{
    race(1, "acceleration = 2", "FS..1#\n", "2,0 1,0");
    assert_vec_equal(racer(0)->car.at, 3, 0);
    assert_vec_equal(racer(0)->car.velocity, 0, 0);
    assert_int_equal(racer(0)->car.progress.taken_count, 0);
    assert_int_equal(racer(0)->move_count, 2 + 2);
}

TEST(rounds_begin_with_each_seat_in_turn)
{
    race(3, "", "S..F\n", "0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0");
    static const int order[] = {0, 1, 2, 1, 2, 0, 2, 0, 1};
    for (int i = 0; i < COUNT(order); i++)
        assert_int_equal(game->log.items[i].seat, order[i]);
    assert_int_equal(racer(0)->crash_count + racer(1)->crash_count + racer(2)->crash_count, 0);
}

TEST(cars_collide_only_on_landing)
{
    race(2, "", "SS...F\n", "1,0");
    assert_int_equal(racer(0)->crash_count, 1);
    race(2, "collisions = off", "SS...F\n", "1,0");
    assert_int_equal(racer(0)->crash_count, 0);
    race(2, "acceleration = 2", "SS...F\n", "2,0");
    assert_int_equal(racer(0)->crash_count, 0);
    race(2, "", "S*\n", "1,0 1,0"); /* the first has left the track */
    assert_int_equal(standings_final_place(game->state, 1), 1);
}

TEST(places_in_one_round_go_by_the_fraction_of_the_line)
{
    race(3, "acceleration = 2", "S.F\nSF.\nSF.\n", "2,0 2,0 1,0");
    assert_int_equal(standings_final_place(game->state, 1), 1);
    assert_int_equal(standings_final_place(game->state, 0), 2);
    assert_int_equal(standings_final_place(game->state, 2), 2);
}

TEST(a_car_at_rest_that_cannot_finish_retires)
{
    race(1, "", "2..S.>..1\n", ""); /* each can be reached, but not in order */
    assert_true(game_is_over(game));
    race(1, "laps = 2", "S1.v\n....\n", ""); /* the line can be crossed only into the wall */
    assert_true(game_is_over(game));
    race(1, "", "1S>..\n", "1,0 0,0");
    assert_int_equal(racer(0)->status, RACER_RACING);
    support_play(game, "-1,0");
    assert_int_equal(racer(0)->status, RACER_RETIRED);
    race(1, "", "SoF\n", "");
    assert_true(game_is_over(game));
    race(1, "", ".SoF\n", ""); /* with a run-up */
    assert_false(game_is_over(game));
}

TEST(the_race_ends_after_max_rounds)
{
    race(2, "max_rounds = 2", "S..F\n", "0,0 0,0 0,0");
    assert_false(game_is_over(game));
    support_play(game, "0,0");
    assert_true(game_is_over(game) && !game_outcome(game).has_reached_goal);
}

TEST(a_car_is_doomed_when_no_way_on_avoids_a_crash)
{
    race(1, "", "FS......#\n", "1,0 1,0");
    assert_false(reach_is_doomed(game->world, &racer(0)->car));
    support_play(game, "1,0");
    assert_true(reach_is_doomed(game->world, &racer(0)->car));
    race(1, "", "#S......F\n", "1,0 1,0 1,0");
    assert_false(reach_is_doomed(game->world, &racer(0)->car));
}

static const char two_lanes[] = "S...................F\nS...................F\n.....................\n";

TEST(landing_in_a_wake_going_its_way_earns_a_boost)
{
    race(2, "slipstream = on\n", two_lanes, "1,0 1,0 1,0");
    for (int x = 0; x < 5; x++) /* car A went from column 1 to 3, counting from 0 */
        assert_int_equal(slipstream_is_in_wake(racer(0), vec(x, 0)), x >= 1 && x <= 3);
    assert_int_equal(slipstream_towing_seat(game->state, 1, vec(2, 0), vec(1, -1)), 0);
    assert_int_equal(slipstream_towing_seat(game->state, 1, vec(1, 0), vec(0, -1)), NOBODY); /* across it */
    assert_int_equal(slipstream_towing_seat(game->state, 1, vec(2, 0), vec(-1, 0)), NOBODY); /* against it */
    support_play(game, "0,1");
    assert_int_equal(racer(1)->boost_count, 1);
    race(2, "", two_lanes, "1,0 1,0 1,1 1,0");
    assert_int_equal(racer(1)->boost_count, 0);
    race(2, "slipstream = on\n", two_lanes, "0,0 0,0");
    assert_false(slipstream_is_in_wake(racer(0), vec(0, 0)));
}

TEST(a_car_holds_two_boosts_and_a_boosted_move_spends_one_and_earns_none)
{
    race(2, "slipstream = on\n", ".S..................F\nS....................\n", "1,0 1,1 0,0 0,-1 0,0 0,0");
    assert_int_equal(racer(1)->boost_count, 2);
    support_play(game, "1,0");
    assert_false(allowed(3, 0));
    assert_true(allowed(2, 2) && allowed(-2, 0));
    race(2, "slipstream = on\n", ".S..................F\nS....................\n", "1,0 1,1 1,0 0,-1 1,0 2,0");
    assert_true(slipstream_is_in_wake(racer(0), racer(1)->car.at));
    assert_int_equal(racer(1)->boost_count, 1);
    assert_int_equal(racer(1)->boosts_used, 1);
}

TEST(a_boost_is_no_use_on_snow_or_ice)
{
    race(2, "slipstream = on\ncollisions = off\n", "S~.................F\n", "1,0 1,0 1,0");
    assert_int_equal(racer(1)->boost_count, 1);
    assert_true(allowed(1, 0) && !allowed(2, 0));
    race(2, "slipstream = on\ncollisions = off\n", "S=.................F\n", "1,0 1,0 0,0");
    assert_true(allowed(0, 0) && !allowed(1, 0));
}

TEST(with_slipstream_the_leader_moves_first)
{
    race(2, "slipstream = on\n", two_lanes, "0,0 1,0");
    assert_int_equal(game_to_move(game), 1);
    support_play(game, "0,0 0,0");
    assert_int_equal(game_to_move(game), 1); /* where the classic rotation would be back at seat 0 */
    race(2, "slipstream = on\n", "S....S....F\n", "");
    assert_int_equal(game_to_move(game), 1);
}

TEST(a_claimed_checkpoint_is_gone_and_the_earlier_of_equals_wins)
{
    race(2, "claim = on\ncollisions = off\n", "*S.S*\n", "0,0 1,0");
    assert_int_equal(racer(1)->claimed_count, 1);
    assert_false(game_is_over(game));
    support_play(game, "-1,0 -1,0");
    assert_true(game_is_over(game));
    assert_int_equal(standings_final_place(game->state, 1), 1);
    assert_int_equal(standings_final_place(game->state, 0), 2);

    race(2, "claim = on\ncollisions = off\n", "S*..*\n", "1,0 1,0");
    assert_int_equal(racer(0)->claimed_count, 1);
    assert_int_equal(racer(1)->claimed_count, 0);
}

TEST(a_claim_rally_ends_when_what_is_left_is_out_of_reach)
{
    race(3, "claim = on\n", "S*.#*\nS..##\nS..##\n", "1,0");
    assert_true(game_is_over(game));
    assert_int_equal(standings_final_place(game->state, 0), 1);
    assert_int_equal(standings_final_place(game->state, 1), 2);
    assert_int_equal(standings_final_place(game->state, 2), 2);
    race(2, "claim = on\n", "S*#S.*\n", "1,0"); /* each can reach only its own */
    assert_false(game_is_over(game));
}

TEST(a_lone_car_plays_as_if_slipstream_and_claim_were_off)
{
    race(1, "claim = on\nslipstream = on\n", "S*.#*\n", "");
    assert_int_equal(racer(0)->status, RACER_RETIRED);
    race(1, "claim = on\nslipstream = on\n", "S**\n", "1,0 0,0");
    assert_true(game_outcome(game).has_reached_goal);
    assert_false(game_seat_result(game, 0).is_contest);
    assert_contains(support_refusal("[rules]\nclaim = on\n[map]\nS*F\n"), ":2:9: a claim rally has checkpoints");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_the_cells_whose_interior_it_crosses),
        cmocka_unit_test(velocity_carries_over),
        cmocka_unit_test(the_ground_limits_acceleration),
        cmocka_unit_test(a_car_at_rest_on_ice_may_push_off),
        cmocka_unit_test(stones_may_be_flown_over_but_not_landed_on),
        cmocka_unit_test(a_checkpoint_needs_a_landing),
        cmocka_unit_test(gates_count_in_order_unless_any_will_do),
        cmocka_unit_test(the_rest_of_a_finishing_line_does_not_matter),
        cmocka_unit_test(a_one_way_finish_is_a_wall_from_the_front_and_the_side),
        cmocka_unit_test(each_lap_needs_everything_again),
        cmocka_unit_test(a_crash_undoes_the_move_and_costs_turns),
        cmocka_unit_test(rounds_begin_with_each_seat_in_turn),
        cmocka_unit_test(cars_collide_only_on_landing),
        cmocka_unit_test(places_in_one_round_go_by_the_fraction_of_the_line),
        cmocka_unit_test(a_car_at_rest_that_cannot_finish_retires),
        cmocka_unit_test(the_race_ends_after_max_rounds),
        cmocka_unit_test(a_car_is_doomed_when_no_way_on_avoids_a_crash),
        cmocka_unit_test(landing_in_a_wake_going_its_way_earns_a_boost),
        cmocka_unit_test(a_car_holds_two_boosts_and_a_boosted_move_spends_one_and_earns_none),
        cmocka_unit_test(a_boost_is_no_use_on_snow_or_ice),
        cmocka_unit_test(with_slipstream_the_leader_moves_first),
        cmocka_unit_test(a_claimed_checkpoint_is_gone_and_the_earlier_of_equals_wins),
        cmocka_unit_test(a_claim_rally_ends_when_what_is_left_is_out_of_reach),
        cmocka_unit_test(a_lone_car_plays_as_if_slipstream_and_claim_were_off),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    game_free(game);
    return failed;
}
