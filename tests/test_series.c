/* The season, the daily race, the arcade run, cups and the records, played in-process and on the screen. */
#include "support/program.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/utf8.h"
#include "engine/match.h"
#include "engine/replay.h"
#include "modes/chase/arcade.h"
#include "modes/race/contest.h"
#include "modes/race/rival_lines.h"
#include "modes/race/series/season.h"
#include "modes/race/series/series.h"
#include "modes/race/view/ghost.h"
#include "profile/cup.h"
#include "profile/daily.h"
#include "profile/library.h"
#include "profile/trophies.h"

#define DATA ".local/share/paperchase/"

/* Plays the next game of a series with an AI in the player's seat, which is then given back to the player. */
static struct game *play_next(const struct series_ops *series, const char *stand_in, uint64_t seed)
{
    struct setup setup = {0};
    struct error error;
    void *page = series->open(seed);
    while (series->act && series->act(page, (struct input){.action = ACTION_CONFIRM}))
        continue; /* past the podium */
    struct game *game = series->next_game(page, &setup, &error);
    series->close(page);
    assert_non_null(game);
    setup.seed = seed;
    snprintf(setup.series, sizeof setup.series, "%s", series->name);
    snprintf(setup.seats[0].ai, sizeof setup.seats[0].ai, "%s", stand_in);
    assert_true(match_play_out(game, &setup, GAME_MAX_COMMANDS, &error));
    game->setup.seats[0].ai[0] = '\0';
    assert_true(!series->record || series->record(game, &error));
    assert_true(series->keeps_scores || records_add(game, "none.json", &error));
    return game;
}

static const char *page_text(const struct series_ops *series, int width, int height)
{
    static struct text text;
    struct canvas canvas = canvas_new(width, height, false, true);
    void *page = series->open(0);
    series->draw(page, canvas);
    series->close(page);
    text_clear(&text);
    canvas_to_text(canvas, &text);
    canvas_free(&canvas);
    return text_string(&text);
}

static struct season play_season(const char *stand_in, uint64_t seed)
{
    do
        game_free(play_next(&season_series, stand_in, seed++));
    while (!season_is_over((struct season[]){season_read()}));
    return season_read();
}

TEST(winning_a_class_earns_a_trophy_and_promotion_and_losing_does_not)
{
    struct season lost = play_season("crayon", 1);
    assert_true(season_place(&lost, 0) > 1);
    assert_int_equal(lost.top_class, 0);
    struct season won = play_season("perfect", 1);
    assert_int_equal(season_points(&won, 0), 40);
    assert_int_equal(won.top_class, 1);
    assert_contains(page_text(&season_series, 80, 22), "You are the champion");
    assert_contains(page_text(&season_series, 52, 21), "★★ 1st in the Doodle League"); /* won with no help */

    struct game *game = play_next(&season_series, "perfect", 1);
    assert_string_equal(game->setup.seats[1].ai, "highlighter");
    assert_false(game->setup.is_unaided);
    assert_true(season_series.record(game, &(struct error){0})); /* a race counts only once */
    assert_int_equal(season_read().races_run, 1);
    game_free(game);
}

TEST(a_seasons_last_race_does_not_count_until_its_trophy_is_stored)
{
    struct error error;
    struct setup setup;
    for (int race = 1; race < season_classes[0].race_count; race++)
        game_free(play_next(&season_series, "perfect", 1));
    struct season season = season_read();
    struct game *game = season_next_race(&season, &setup, &error);
    snprintf(setup.seats[0].ai, sizeof setup.seats[0].ai, "perfect");
    assert_true(match_play_out(game, &setup, GAME_MAX_COMMANDS, &error));

    assert_int_equal(mkdir(DATA "trophies.jsonl", 0700), 0); /* so that the file cannot be written */
    assert_false(season_record(game, &error));
    assert_int_equal(season_read().races_run, season.races_run);
    assert_int_equal(rmdir(DATA "trophies.jsonl"), 0);
    assert_true(season_record(game, &error));
    trophy_list trophies = trophies_read();
    assert_int_equal(trophies.count, 1);
    assert_int_equal(season_read().races_run, season.races_run + 1);
    array_free(&trophies);
    game_free(game);
}

/* The Doodle League has four races, for 10, 7, 5 and 4 points. */
TEST(the_season_says_what_the_title_needs)
{
    static const struct {
        const char *races[3], *words;
    } cases[] = {
        {{"1, 4, 3, 2"}, "The leader starts at the back."},
        {{"1, 4, 3, 2", "1, 2, 3, 4", "1, 4, 2, 3"}, "The title is yours, whatever happens."},
        {{"1, 4, 3, 2", "1, 4, 2, 3", "2, 4, 3, 1"}, "Be 2nd or better"},
        {{"1, 4, 3, 2", "1, 4, 3, 2", "1, 4, 3, 2"}, "Just finish, and the title is yours."},
        {{"1, 4, 3, 2", "2, 4, 3, 1", "2, 4, 3, 1"}, "Win this race and the title is yours."}, /* by the last race */
        {{"2, 4, 3, 1", "2, 4, 3, 1", "2, 4, 3, 1"}, "you now need wins and luck"},
        {{"4, 2, 3, 1", "4, 2, 3, 1", "4, 2, 3, 1"}, "The title has gone."},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct text lines = {0};
        for (int race = 0; race < COUNT(cases[i].races) && cases[i].races[race]; race++)
            text_printf(
                &lines,
                "{\"format\": 1, \"season\": 0, \"class\": 0, \"race\": %d, \"places\": [%s], \"helped\": false}\n",
                race, cases[i].races[race]);
        support_write(DATA "seasons.jsonl", text_string(&lines));
        assert_contains(page_text(&season_series, 60, 22), cases[i].words);
        text_free(&lines);
    }
}

TEST(the_rival_is_marked_in_a_race_and_its_replay_and_has_something_new_to_say_after_each)
{
    for (unsigned race = 0; race < 3; race++) {
        struct season before = season_read();
        struct game *game = play_next(&season_series, "perfect", 1);
        assert_true(replay_save(game, "race.json", &(struct error){0}));
        struct game *replayed = library_replay("race.json", &(struct error){0});
        struct season after = season_read();
        assert_int_equal(rivals_main_rival_seat(&replayed->setup), season_main_rival_seat(&before));
        assert_int_equal(season_main_rival_seat(&after), season_main_rival_seat(&before));
        const struct rival *rival = rival_named("highlighter");
        assert_contains(page_text(&season_series, 78, 22), rival_line(rival, RIVAL_TRAILS, race));
        assert_string_not_equal(rival_line(rival, RIVAL_TRAILS, race), rival_line(rival, RIVAL_TRAILS, race + 1));
        game_free(replayed);
        game_free(game);
    }
}

TEST(every_rival_has_a_line_for_each_occasion_that_can_come_to_it)
{
    for (int i = 0; i < RIVAL_COUNT; i++) {
        int occasions = RIVAL_GREETS;
        for (const struct season_class *class = season_classes; class < season_classes + SEASON_CLASS_COUNT; class ++)
            if (i == class->first_rival + SEASON_CAR_COUNT - 2)
                occasions = OCCASION_COUNT;
        for (int occasion = 0; occasion < occasions; occasion++)
            for (unsigned times = 0; times < 3; times++) {
                const char *line = rival_line(&rivals[i], (enum occasion)occasion, times);
                assert_non_null(line);
                assert_true(occasion > RIVAL_IS_PASSED || utf8_width(line) <= RIVAL_BANNER_LINE_WIDTH);
            }
    }
}

TEST(a_named_rival_has_the_last_word_on_the_result)
{
    support_write("strip.ini", "[map]\nS.....F\nS.....F\n");
    struct session *session = session_start("play strip.ini --ai fountain-pen --seed 1", "", 80, 24);
    session_expect(session, "Fountain Pen");
    drive(session);
    session_type(session, FULL_SPEED);
    session_expect(session, "Your turn");
    drive(session); /* standing still */
    for (int move = 0; move < 3; move++)
        accelerate(session, GO_RIGHT);
    session_expect(session, "Fountain Pen: “");
    session_end(session);
}

TEST(the_leader_on_points_starts_at_the_back)
{
    game_free(play_next(&season_series, "perfect", 1));
    struct season season = season_read();
    struct game *game = play_next(&season_series, "perfect", 1);
    int order[SEASON_CAR_COUNT];
    game_seek(game, 0);
    season_standings(&season, order);
    for (int turn = 0; turn < SEASON_CAR_COUNT; turn++) /* the first round goes in the order of the grid */
        assert_int_equal(game->log.items[turn].seat, order[SEASON_CAR_COUNT - 1 - turn]);
    game_free(game);
}

TEST(stored_seasons_runs_and_trophies_open_whatever_else_is_in_their_files)
{
    static const char *const files[] = {"seasons.jsonl", "arcade.jsonl", "trophies.jsonl"};
    for (int i = 0; i < COUNT(files); i++) {
        char *sample = text_format(FIXTURES "/format-1/paperchase/%s", files[i]),
             *path = text_format(DATA "%s", files[i]);
        char *text = text_format("{\"format\": 2}\nnot JSON\n%s{\"format\": 1, \"ra", support_read(sample));
        support_write(path, text);
        free(text);
        free(path);
        free(sample);
    }
    assert_contains(page_text(&season_series, 80, 22), "Masters League · race 2 of 6");
    assert_contains(page_text(&season_series, 80, 22), "★★ 1st in the Sketch League");
    assert_null(strstr(page_text(&season_series, 80, 22), "★★ 1st in the Doodle League")); /* it had a hint */
    assert_contains(page_text(&arcade_series, 80, 22), "score 2410");
    struct game *game = play_next(&season_series, "pro", 1);
    assert_true(game->setup.is_unaided);
    assert_int_equal(season_read().races_run, 2);
    game_free(game);
}

TEST(a_quick_race_follows_the_players_pace)
{
    assert_contains(page_text(&quick_race_series, 80, 22), "Crayon");
    for (uint64_t seed = 0; seed < 3; seed++)
        game_free(play_next(&quick_race_series, "perfect", seed));
    assert_contains(page_text(&quick_race_series, 80, 22), "Fountain Pen");
    assert_null(strstr(page_text(&quick_race_series, 80, 22), "Crayon"));
    record_list records = records_read();
    int wins, losses;
    records_against(&records, "crayon", &wins, &losses);
    assert_true(wins == 1 && losses == 0);
    assert_int_equal(medal_for(&records.items[0], records.items[0].par), MEDAL_NONE);
    array_free(&records);
}

TEST(an_arcade_run_carries_lives_and_score_to_a_faster_maze)
{
    struct game *first = play_next(&arcade_series, "runner", 1), *second = play_next(&arcade_series, "runner", 1);
    assert_true(game_outcome(first).has_reached_goal);
    assert_string_equal(second->level->title, "Arena");
    assert_true(strtod(level_rule(second->level, "speed"), NULL) > strtod(level_rule(first->level, "speed"), NULL));
    game_seek(second, 0);
    assert_int_equal(game_outcome(second).score, game_outcome(first).score);
    game_free(first);
    game_free(second);
    for (bool is_alive = true; is_alive;) {
        struct game *game = play_next(&arcade_series, "runner", 1);
        is_alive = game_outcome(game).has_reached_goal;
        game_free(game);
    }
    assert_contains(page_text(&arcade_series, 80, 22), "Your last run ended");
    assert_contains(page_text(&arcade_series, 80, 22), "Maze 1,");
    assert_contains(page_text(&arcade_series, 80, 22), "High scores");
}

TEST(a_streak_is_days_in_a_row_that_were_driven_on_the_day)
{
    static const struct {
        int day, played;
    } runs[] = {{100, 100}, {101, 101}, {900, 900}, {102, 102}, {103, 104}, {104, 104}, {104, 104}, {105, 105}};
    record_list records = {0};
    for (int i = 0; i < COUNT(runs); i++) {
        struct record record = {
            .has_finished = true, .time = (int64_t)runs[i].played * SECONDS_PER_DAY + 5, .title = "Daily race "};
        daily_date(runs[i].day, record.title + strlen(record.title));
        array_push(&records, record);
    }
    assert_int_equal(daily_streak(&records, 105).current, 2);
    assert_int_equal(daily_streak(&records, 106).current, 2);
    assert_int_equal(daily_streak(&records, 107).current, 0);
    assert_int_equal(daily_streak(&records, 107).longest, 3);
    array_free(&records);
}

TEST(the_daily_race_has_a_name_and_its_medal_is_listed)
{
    struct game *named = support_built_in("daily/2026-12-25"),
                *released = support_built_in(FIXTURES "/levels/daily-20261225.ini");
    assert_true(level_has_same_map(named->level, released->level) && named->level->par == released->level->par);
    game_free(named);
    game_free(released);
    assert_int_equal(program_run("check daily", "").status, 0);
    assert_contains(program_run("check daily/2026-02-30", "").err, "no such day");

    game_free(play_next(&daily_race_series, "perfect", 1));
    assert_contains(page_text(&daily_race_series, 80, 22), "★G");
    assert_contains(page_text(&daily_race_series, 80, 22), "Your streak is 1 day.");
    assert_contains(program_run("records --json", "").out, "{\"level\": \"daily/2");
    assert_contains(program_run("records --json", "").out, "\"medal\": \"gold\"");
    assert_contains(program_run("records", "").out, "1 gold, 0 silver");
}

TEST(released_records_are_listed)
{
    support_write(DATA "records.jsonl", support_read(FIXTURES "/format-1/paperchase/records.jsonl"));
    const char *out = program_run("records --json", "").out;
    assert_contains(out,
                    "{\"level\": \"cheese/pincer\", \"title\": \"The Pincer\", \"best\": 29, \"medal\": \"gold\"}");
    assert_contains(out, "\"title\": \"Crossways\", \"best\": 11180, \"medal\": null}");
    struct session *session = session_start("", "", 80, 24);
    press_button(session, "Skip");
    press_button(session, "Records");
    session_expect(session, "The Pincer");
    session_end(session);
}

/* The sample is one move from the end of the fourth race of the Paper Cup. */
TEST(a_released_cup_goes_on_by_the_classic_rules_and_cannot_be_raced_again_for_points)
{
    support_write(".local/state/paperchase/saves/cup.json", support_read(FIXTURES "/format-1/cup-save.json"));
    struct session *session = session_start("", "", 80, 24);
    press_button(session, "Continue");
    session_expect(session, "Chicane");
    session_type(session, KEY_ENTER FULL_SPEED HINT);
    session_expect(session, "Finishes the race");
    drive(session);
    session_expect(session, "You 40");
    assert_null(strstr(session_read(session, 30), "Rematch"));
    press_button(session, "Next level");
    session_expect(session, "par 29");
    assert_null(strstr(session_read(session, 30), "boosts"));
    session_end(session);
}

TEST(a_cup_that_is_won_is_marked_in_the_menu)
{
    struct game *game = support_built_in("race/switchback");
    support_simulate(game, "perfect,rookie", 1, GAME_MAX_COMMANDS);
    game->setup.seats[0].ai[0] = '\0';
    game->setup.is_in_cup = true;
    assert_true(cup_record_trophy(game, &(struct error){0}));
    game_free(game);
    struct session *session = session_start("", "", 80, 24);
    press_button(session, "Skip");
    press_button(session, "Race");
    select_menu_row(session, "Paper Cup");
    session_expect(session, "You have won it.");
    session_expect(session, "★G");
    session_end(session);
}

TEST(a_seasons_race_is_resumed_from_its_page_and_the_top_class_has_no_help)
{
    support_write(DATA "seasons.jsonl", support_read(FIXTURES "/format-1/paperchase/seasons.jsonl"));
    for (int visit = 0; visit < 2; visit++) {
        struct session *session = session_start("", "", 80, 24);
        if (!visit)
            press_button(session, "Skip");
        press_button(session, "Race");
        open_menu_row(session, "Season");
        session_expect(session, "Enter go on");
        session_type(session, KEY_ENTER FULL_SPEED);
        session_expect(session, visit ? "move 1" : "move 0");
        session_expect(session, "Your turn");
        session_expect(session, "The one to beat is D, Fountain Pen");
        assert_null(strstr(session_read(session, 30), "undo"));
        assert_null(strstr(session_read(session, 0), "hint"));
        drive(session);
        session_expect(session, visit ? "move 2" : "move 1");
        session_end(session);
    }
    assert_int_equal(support_count(STORE_SAVES), 1);
}

TEST(the_rounds_that_a_ghost_sat_out_are_no_part_of_its_lead)
{
    struct game *run = support_game("race", "", "S.........F"), *live = game_copy(run);
    struct history history = {0};
    struct ghost ghost = {0};
    struct error error;
    assert_true(match_play_out(run, &(struct setup){.seat_count = 1, .seats = {{.ai = "perfect", .delay_turns = 3}}},
                               GAME_MAX_COMMANDS, &error));
    assert_true(replay_save(run, "late.json", &error) && ghost_open(&ghost, live, "late.json", &error));
    support_play(live, "0,0");
    history_update(&history, live);
    assert_int_equal(ghost_seat_lead(&ghost, &history, &array_last(&history.rounds), 0), -1);
    ghost_close(&ghost);
    history_free(&history);
    game_free(run);
    game_free(live);
}

TEST(a_ghost_is_in_the_standings_and_the_result_and_seeing_its_plan_is_a_hint)
{
    support_write("strip.ini", "[level]\npar = 2\n[map]\nS..F\n");
    struct session *session = session_start("play strip.ini --ai none --ghost perfect --record slow.json", "", 80, 24);
    session_expect(session, "Perfect line");
    drive(session);
    session_expect(session, "1 move ahead");
    session_type(session, "o");
    accelerate(session, GO_RIGHT);
    accelerate(session, GO_RIGHT);
    session_expect(session, "1 move behind the perfect line");
    session_expect(session, "a hint or an undo");
    session_end(session);
    assert_contains(program_run("verify slow.json --json", "").out, "\"hints\": 1, \"undos\": 0");
}

TEST(a_cup_with_a_long_name_shows_as_won)
{
    static const char cup[] = "The Grand Invitational Challenge Cup for Pencils, Pens and Other Writing Things";
    assert_true(trophies_add(cup, 1, &(struct error){0}));
    trophy_list trophies = trophies_read();
    assert_int_equal(trophies_best(&trophies, cup), 1);
    array_free(&trophies);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(winning_a_class_earns_a_trophy_and_promotion_and_losing_does_not),
        scratch_test(a_seasons_last_race_does_not_count_until_its_trophy_is_stored),
        scratch_test(the_season_says_what_the_title_needs),
        scratch_test(the_rival_is_marked_in_a_race_and_its_replay_and_has_something_new_to_say_after_each),
        scratch_test(every_rival_has_a_line_for_each_occasion_that_can_come_to_it),
        scratch_test(a_named_rival_has_the_last_word_on_the_result),
        scratch_test(the_leader_on_points_starts_at_the_back),
        scratch_test(stored_seasons_runs_and_trophies_open_whatever_else_is_in_their_files),
        scratch_test(a_quick_race_follows_the_players_pace),
        scratch_test(an_arcade_run_carries_lives_and_score_to_a_faster_maze),
        scratch_test(a_streak_is_days_in_a_row_that_were_driven_on_the_day),
        scratch_test(the_daily_race_has_a_name_and_its_medal_is_listed),
        scratch_test(released_records_are_listed),
        scratch_test(a_released_cup_goes_on_by_the_classic_rules_and_cannot_be_raced_again_for_points),
        scratch_test(a_cup_that_is_won_is_marked_in_the_menu),
        scratch_test(a_seasons_race_is_resumed_from_its_page_and_the_top_class_has_no_help),
        scratch_test(the_rounds_that_a_ghost_sat_out_are_no_part_of_its_lead),
        scratch_test(a_ghost_is_in_the_standings_and_the_result_and_seeing_its_plan_is_a_hint),
        scratch_test(a_cup_with_a_long_name_shows_as_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
