/* Medals, records, cups, ghosts, the coach, and races worth watching. */
#include "support/support.h"

#include <stdio.h>

#include "engine/replay.h"
#include "level/builtin.h"
#include "modes/race/coach/analysis.h"
#include "modes/race/coach/report.h"
#include "modes/race/ghost_car.h"
#include "modes/race/view/history.h"
#include "profile/cup.h"
#include "profile/honours.h"
#include "profile/library.h"
#include "profile/medal.h"
#include "profile/store.h"

static const char straight[] = "S.....................*\n";

static enum medal medal(int moves, int par)
{
    return medal_for(&(struct record){.has_finished = true, .game_length = moves}, par);
}

TEST(medals_have_their_margins)
{
    static const int cases[][3] = {{5, 5, MEDAL_GOLD},     {6, 5, MEDAL_SILVER},   {8, 5, MEDAL_BRONZE},
                                   {9, 5, MEDAL_NONE},     {44, 40, MEDAL_SILVER}, {45, 40, MEDAL_BRONZE},
                                   {50, 40, MEDAL_BRONZE}, {51, 40, MEDAL_NONE},   {39, 40, MEDAL_GOLD},
                                   {5, 0, MEDAL_NONE}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_int_equal(medal(cases[i][0], cases[i][1]), cases[i][2]);
    assert_int_equal(medal_for(&(struct record){.has_finished = true, .game_length = 5, .was_helped = true}, 5),
                     MEDAL_NONE);
    assert_int_equal(medal_for(&(struct record){.has_finished = true, .game_length = 5, .has_crashed = true}, 5),
                     MEDAL_NONE);
}

static void keep(const char *map, const char *commands)
{
    struct error error;
    struct game *game = support_game("race", "", map);
    support_play(game, commands);
    char *path = store_write_replay(STORE_REPLAYS, game, &error);
    assert_true(records_add(game, path, &error));
    free(path);
    game_free(game);
}

static int best_on(const char *rules, const char *map)
{
    record_list records = records_read();
    struct game *game = support_game("race", rules, map);
    const struct record *best = medal_best_record(&records, game->mode, game->level);
    int count = best ? best->game_length : 0;
    game_free(game);
    array_free(&records);
    return count;
}

TEST(records_belong_to_a_map_and_its_rules_and_outlive_a_torn_line)
{
    keep("S..F\n", "1,0 0,0 0,0");
    FILE *file = fopen(".local/share/paperchase/records.jsonl", "a");
    fputs("{\"format\": 1, \"lev", file);
    fclose(file);
    keep("S..F\n", "1,0 1,0");
    assert_int_equal(best_on("laps = 1", "S..F\n"), 2);
    assert_int_equal(best_on("acceleration = 2", "S..F\n"), 0);
    assert_int_equal(best_on("", "S.F\n"), 0);
}

TEST(released_records_still_count)
{
    setenv("XDG_DATA_HOME", FIXTURES "/home", 1);
    assert_int_equal(best_on("acceleration = 2", "S..F\n"), 2);
}

TEST(a_ghost_is_the_best_run_the_perfect_line_or_a_file)
{
    struct error error;
    struct game *game = support_game("race", "", "S..F\n");
    assert_null(ghost_car_open(game, "best", &error));
    keep("S..F\n", "0,0 1,0 1,0");
    support_write("friend.json", "{\"solution\": [[0, 0], [0, 0], [0, 0], [1, 0], [1, 0]]}");
    static const char *const sources[] = {"perfect", "best", "friend.json"};
    for (int i = 0; i < COUNT(sources); i++) {
        struct game *ghost = ghost_car_open(game, sources[i], &error);
        assert_non_null(ghost);
        assert_int_equal(game_seat_result(ghost, game_main_seat(ghost)).length, 2 + i);
        game_free(ghost);
    }
    assert_null(ghost_car_open(game, "replays/showcase", &error));
    assert_contains(error.text, "another map");
    game_free(game);
}

TEST(a_head_start_and_cup_points_are_saved_with_the_game)
{
    struct error error;
    struct game *game = support_game("race", "collisions = off", "S.F\n");
    game_begin(game, &(struct setup){.seat_count = 2,
                                     .is_in_cup = true,
                                     .seats = {{.delay_turns = 2, .points = 7}, {.ai = "pro", .points = 1}}});
    support_play(game, "1,0 0,0 1,0 0,0");
    assert_true(replay_save(game, "cup.json", &error));
    game_free(game);
    game = library_replay("cup.json", &error);
    assert_int_equal(game_seat_result(game, 0).length, 2);
    struct setup next = cup_next_setup(game);
    assert_true(game->setup.is_in_cup && next.seats[0].points == 7 + 7 && next.seats[1].points == 1 + 10);
    game_free(game);
}

TEST(the_campaign_has_its_cups)
{
    int levels = 0;
    for (const struct builtin *entry = builtin_levels; entry->name; entry++) {
        struct game *game = support_built_in(entry->name);
        levels += strstr(game->level->cup, "Cup") != NULL;
        if (strcmp(entry->name, "race/switchback") == 0)
            assert_null(library_next_level(game->level, true));
        game_free(game);
    }
    assert_true(levels >= 24);
}

static int total_lost(const struct coach_report *coach_report)
{
    int lost = 0;
    for (int i = 0; i < coach_report->mistakes.count; i++)
        lost += coach_report->mistakes.items[i].moves_lost;
    return lost;
}

TEST(the_coachs_losses_add_up_to_the_moves_over_par)
{
    static const char *const levels[] = {"race/kidney-bean", "race/snowbound", "race/stepping-stones",
                                         "race/long-haul"};
    for (int i = 0; i < COUNT(levels); i++) {
        struct game *game = support_built_in(levels[i]);
        support_simulate(game, game->level->is_par_unproved ? "club" : "rookie,club,pro:late-braker,perfect", 3, 5000);
        for (int seat = 0; seat < game->setup.seat_count; seat++) {
            struct coach_report coach_report = coach_analyse(game, seat);
            assert_int_equal(coach_report.is_exact, !game->level->is_par_unproved);
            assert_int_equal(coach_report.par, game->level->par);
            assert_int_equal(total_lost(&coach_report), game_seat_result(game, seat).length - game->level->par);
            array_free(&coach_report.mistakes);
        }
        game_free(game);
    }
}

static void assert_first_mistake(const char *map, const char *commands, int move, const char *reason)
{
    struct game *game = support_game("race", "", map);
    support_play(game, commands);
    struct coach_report coach_report = coach_analyse(game, 0);
    assert_true(coach_report.mistakes.count > 0);
    assert_contains(coach_report.mistakes.items[0].reason, reason);
    assert_int_equal(coach_report.mistakes.items[0].move_number, move);
    array_free(&coach_report.mistakes);
    game_free(game);
}

TEST(the_coach_says_why)
{
    assert_first_mistake(straight, "0,0", 1, "room to go faster");
    assert_first_mistake("S.........F\n", "1,0 1,0 -1,0", 3, "Braked two turns early");
    assert_first_mistake("S.*\n", "1,0 -1,0", 2, "Passed up a checkpoint");
    assert_first_mistake("S..F\n", "0,1", 1, "Crashed, and missed 1 turn");
    assert_first_mistake("FS......1\n", "1,0 1,0 1,0 -1,0", 3, "crashed soon after, and missed 2 turns");
}

TEST(the_showcase_field_makes_a_race)
{
    enum { SEEDS = 100 };
    struct game *game = support_built_in("race/kidney-bean");
    int wins[MAX_SEATS] = {0}, lively = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct history history = {0};
        bool lead_changed = false;
        support_simulate(game, game->mode->agent->watch_ai, seed, 5000);
        history_update(&history, game);
        for (int i = 0; i < history.news.count; i++)
            lead_changed |= history.news.items[i].kind == NEWS_NEW_LEADER;
        lively += lead_changed;
        for (int seat = 0; seat < game->setup.seat_count; seat++)
            wins[seat] += game_seat_result(game, seat).place == 1;
        history_free(&history);
    }
    print_message("wins %d %d %d %d; the lead changed in %d\n", wins[0], wins[1], wins[2], wins[3], lively);
    for (int seat = 0; seat < game->setup.seat_count; seat++)
        assert_true(wins[seat] <= 60);
    assert_true(lively > SEEDS / 2);
    game_free(game);
}

TEST(a_move_that_a_boost_made_quicker_has_no_better_move)
{
    struct level *level = library_level("race/kidney-bean", NULL, &(struct error){0});
    level_set_rule(level, "slipstream", "on");
    struct game *game = game_new(level, &(struct error){0});
    support_simulate(game, "perfect,perfect,perfect,pro", 0, 5000);
    int gain_count = 0;
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        struct coach_report report = coach_analyse(game, seat);
        array_each (const struct mistake, mistake, &report.mistakes)
            if (mistake->moves_lost < 0) {
                assert_string_equal(mistake->reason, "A boost gained time.");
                assert_int_equal(mistake->better_path_length, 0);
                gain_count++;
            }
        array_free(&report.mistakes);
    }
    assert_true(gain_count > 0);
    game_free(game);
}

static void keep_maze_run(const char *name, const char *commands)
{
    struct error error;
    struct game *game = library_game(name, NULL, &error);
    support_play(game, commands);
    assert_true(game_is_over(game) && records_add(game, "none.json", &error));
    game_free(game);
}

TEST(a_maze_with_a_par_earns_its_medal_once_however_many_copies_there_are)
{
    const char *maze = "[level]\nmode = chase\npar = 2\n[rules]\nturn_based = on\n[map]\n#####\n# P.#\n###.#\n#####\n";
    support_write(".local/share/paperchase/levels/a.ini", maze);
    support_write(".local/share/paperchase/levels/b.ini", maze);
    keep_maze_run(".local/share/paperchase/levels/a.ini", "w e w e w e e s");
    keep_maze_run(".local/share/paperchase/levels/a.ini", "e s");
    record_list records = records_read();
    level_result_list levels = honours_levels(&records);
    assert_int_equal(levels.count, 1);
    assert_int_equal(levels.items[0].medal, MEDAL_GOLD);
    assert_true(levels.items[0].is_score);
    honours_free_levels(&levels);
    array_free(&records);
}

TEST(the_next_level_follows_the_file_that_was_played_though_another_has_its_title)
{
    support_write(".local/share/paperchase/levels/a.ini", "[level]\ntitle = Twin\n[map]\nS.F\n");
    support_write(".local/share/paperchase/levels/b.ini", "[level]\ntitle = Twin\n[map]\nS..F\n");
    support_write(".local/share/paperchase/levels/c.ini", "[map]\nS...F\n");
    struct error error;
    char *path = store_path(STORE_LEVELS, "b.ini", &error);
    struct level *level = library_level(path, NULL, &error);
    char *next = library_next_level(level, /* within_cup */ false);
    assert_string_equal(file_base_name(next), "c.ini");
    free(next);
    free(path);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(medals_have_their_margins),
        scratch_test(records_belong_to_a_map_and_its_rules_and_outlive_a_torn_line),
        scratch_test(released_records_still_count),
        scratch_test(a_ghost_is_the_best_run_the_perfect_line_or_a_file),
        scratch_test(a_head_start_and_cup_points_are_saved_with_the_game),
        scratch_test(the_campaign_has_its_cups),
        scratch_test(the_coachs_losses_add_up_to_the_moves_over_par),
        scratch_test(the_coach_says_why),
        scratch_test(the_showcase_field_makes_a_race),
        scratch_test(a_move_that_a_boost_made_quicker_has_no_better_move),
        scratch_test(a_maze_with_a_par_earns_its_medal_once_however_many_copies_there_are),
        scratch_test(the_next_level_follows_the_file_that_was_played_though_another_has_its_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
