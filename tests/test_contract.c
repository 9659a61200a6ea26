/* What every mode must do. A mode joins by being listed, and by having built-in levels. */
#include "support/support.h"

#include <ctype.h>

#include "draw/view.h"
#include "engine/replay.h"
#include "level/builtin.h"
#include "profile/library.h"

enum { LENGTH = 150, LEVELS_PER_MODE = 4 };

static ARRAY(struct game *) games;

/* A game between AIs on each of the first few levels of each mode. */
static void play_games(void)
{
    for (int i = 0; all_modes[i]; i++) {
        int levels = 0;
        for (const struct builtin *level = builtin_levels; level->name && levels < LEVELS_PER_MODE; level++) {
            struct game *game = support_built_in(level->name);
            if (game->mode != all_modes[i]) {
                game_free(game);
                continue;
            }
            support_simulate(game, game->mode->agent->watch_ai, 7, LENGTH);
            assert_true(game->turn > 1);
            array_push(&games, game);
            levels++;
        }
        assert_true(levels > 0);
    }
}

static void for_each_game(void (*check)(struct game *game))
{
    if (!games.count)
        play_games();
    for (int i = 0; i < games.count; i++) {
        struct game *game = game_copy(games.items[i]);
        check(game);
        game_free(game);
    }
}

static void assert_same_game(const struct game *a, const struct game *b)
{
    assert_int_equal(a->turn, b->turn);
    assert_memory_equal(a->state, b->state, a->state_size);
    assert_memory_equal(a->log.items, b->log.items, (size_t)a->turn * sizeof *a->log.items);
}

static void check_determinism(struct game *game)
{
    struct game *other = game_copy(game);
    struct error error;
    void *agent = game->mode->agent->open(other->world, game->setup.seed);
    game_begin(other, &game->setup);
    while (other->turn < game->turn) {
        struct command command = {0};
        while (!game->mode->agent->think(agent, other, 37, &command))
            continue;
        assert_true(game_play(other, command, &error));
    }
    assert_same_game(game, other);
    game->mode->agent->close(agent);
    game_free(other);
}

TEST(a_seed_gives_the_same_game_however_thinking_is_sliced)
{
    for_each_game(check_determinism);
}

static enum verdict read_text(const char *text, struct game **game, struct error *error)
{
    struct json_file file;
    assert_true(json_file_parse(&file, "replay", text, error));
    enum verdict verdict = replay_read(&file, game, error);
    json_file_free(&file);
    return verdict;
}

static void check_saving(struct game *game)
{
    for (int turn = game->turn; turn > 0; turn /= 4) {
        struct game *loaded;
        struct error error;
        game_seek(game, turn);
        char *text = replay_to_text(game);
        assert_int_equal(read_text(text, &loaded, &error), VERDICT_GOOD);
        assert_same_game(game, loaded);
        char *again = replay_to_text(loaded);
        assert_string_equal(text, again);
        free(again);
        free(text);
        game_free(loaded);
    }
}

TEST(a_saved_game_loads_as_it_was)
{
    for_each_game(check_saving);
}

static void check_seeking(struct game *game)
{
    struct game *straight = game_copy(game);
    struct rng rng = {1};
    struct error error;
    for (int i = 0; i < 12; i++) {
        int turn = rng_between(&rng, 0, game->log.count);
        game_seek(game, turn);
        assert_int_equal(game->turn, turn);
        game_begin(straight, &game->setup);
        while (straight->turn < game->turn)
            assert_true(game_play(straight, game->log.items[straight->turn].command, &error));
        assert_memory_equal(game->state, straight->state, game->state_size);
        assert_memory_equal(game->previous_state, straight->previous_state, game->state_size);
    }
    game_free(straight);
}

TEST(seeking_equals_playing_straight_through)
{
    for_each_game(check_seeking);
}

static void check_undo(struct game *game)
{
    struct game *original = game_copy(game);
    game_take_over(game, 0);
    int undone = 0;
    while (game_undo(game)) {
        assert_true(game_awaits_person(game));
        undone++;
    }
    assert_true(undone > 0 && game->turn < original->turn);
    while (game_redo(game))
        undone--;
    assert_int_equal(undone, 0);
    assert_same_game(game, original);
    game_free(original);
}

TEST(redo_undoes_undo)
{
    for_each_game(check_undo);
}

/* Frees the canvas. A glyph with no ASCII form is drawn as a question mark, so one may only end a word. */
static void assert_drawn_in_ascii(struct canvas canvas, const char *what, const struct game *game)
{
    struct text text = {0};
    int marks = 0;
    canvas_to_text(canvas, &text);
    for (const char *start = text_string(&text), *at = start; *at; at++) {
        bool ends_question = at - start >= 2 && islower((unsigned char)at[-2]) && islower((unsigned char)at[-1]);
        if (*at != '\n' && (*at < ' ' || *at > '~' || (*at == '?' && !ends_question)))
            fail_msg("the %s of %s is not plain ASCII:\n%s", what, game->level->title, text_string(&text));
        if (*at > ' ')
            marks++;
    }
    if (!marks)
        fail_msg("the %s of %s is blank", what, game->level->title);
    text_free(&text);
    canvas_free(&canvas);
}

static void check_drawing(struct game *game)
{
    static const struct vec sizes[] = {{60, 18}, {80, 22}, {200, 58}};
    const struct view_ops *ops = game->mode->view;
    void *view = ops->open(game);
    for (int i = 0; i < 12; i++) {
        game_seek(game, game->log.count * i / 11);
        void *state = mem_duplicate(game->state, game->state_size);
        struct vec size = sizes[i % COUNT(sizes)];
        bool tints = i % 2;
        struct scene scene = {
            .game = game, .phase = i % 4 == 1 ? 0.5 : 1, .followed_seat = NOBODY, .shows_overlay = true};
        scene.is_awaiting_keyboard = scene.phase == 1 && !game_is_over(game);

        struct canvas canvas = canvas_new(size.x, size.y, true, tints);
        ops->draw(view, &scene, canvas);
        assert_drawn_in_ascii(canvas, "view", game);

        canvas = canvas_new(size.x, size.y, true, tints);
        ops->picture(game, canvas);
        assert_drawn_in_ascii(canvas, "picture", game);

        canvas = canvas_new(size.x, size.y, true, tints);
        canvas_paragraph(canvas, 0, pen(ROLE_TEXT), ops->legend);
        assert_drawn_in_ascii(canvas, "legend", game);

        assert_memory_equal(state, game->state, game->state_size);
        free(state);
    }
    ops->close(view);
}

TEST(a_view_only_reads_and_has_an_ascii_form_for_every_glyph)
{
    for_each_game(check_drawing);
}

static void assert_has_stored_run(struct game *game, const char *name)
{
    struct json_file file;
    struct error error;
    char *path = text_format(FIXTURES "/best-known/%s.json", file_base_name(name));
    assert_true(library_json_file(path, &file, &error));
    assert_int_equal(game->mode->solver->read_solution(game, &file, &error), VERDICT_GOOD);
    assert_int_equal(game->turn, game->level->par);
    json_file_free(&file);
    free(path);
}

TEST(built_in_levels_have_a_true_par)
{
    for (const struct builtin *level = builtin_levels; level->name; level++) {
        struct game *game = support_built_in(level->name);
        if (game->level->is_par_unproved) {
            assert_has_stored_run(game, level->name);
        } else if (game->mode->solver) {
            struct solve_report report = support_solve(game, SOLVE_DEFAULTS, INT64_MAX);
            assert_true(solve_is_optimal(&report));
            assert_int_equal(report.moves, game->level->par);
            assert_true(game_outcome(game).has_reached_goal);
        }
        game_free(game);
    }
}

static void assert_reproduces(const char *name)
{
    struct error error;
    struct game *game = library_replay(name, &error);
    if (!game)
        fail_msg("%s", error.text);
    game_free(game);
}

/* tests/fixtures holds what released versions wrote. It is only ever added to. */
TEST(shipped_replays_and_released_files_still_open)
{
    for (const struct builtin *replay = builtin_replays; replay->name; replay++)
        assert_reproduces(replay->name);
    file_names replays = file_list(FIXTURES "/replays"), levels = file_list(FIXTURES "/levels");
    assert_true(replays.count > 0 && levels.count > 0);
    for (int i = 0; i < replays.count; i++)
        assert_reproduces(replays.items[i]);
    for (int i = 0; i < levels.count; i++) {
        struct game *game = support_built_in(levels.items[i]);
        if (game->level->par)
            assert_int_equal(support_solve(game, SOLVE_DEFAULTS, INT64_MAX).moves, game->level->par);
        game_free(game);
    }
    file_names_free(&replays);
    file_names_free(&levels);
}

TEST(a_bad_replay_is_told_from_one_that_does_not_reproduce)
{
    static const struct {
        const char *format, *start, *commands, *moves;
        enum verdict verdict;
        const char *reason;
    } cases[] = {
        {"1", "0", "\"1,0\", \"0,0*2\"", "3", VERDICT_GOOD, ""},
        {"1", "0", "\"1,0\", \"0,0*2\"", "3.0", VERDICT_GOOD, ""},
        {"1", "0", "\"1,0\", \"0,0*2\"", "2", VERDICT_ILLEGAL, "do not lead to the stored result"},
        {"1", "0", "\"1,0\", \"0,0*2\"", "[]", VERDICT_ILLEGAL, "do not lead to the stored result"},
        {"1", "0", "\"2,0\"", "1", VERDICT_ILLEGAL, "command 1: the acceleration is 2"},
        {"1", "0", "\"1,0\", \"0,0*3\"", "3", VERDICT_ILLEGAL, "command 4: the game is already over"},
        {"1", "0", "\"left\"", "1", VERDICT_UNREADABLE, "not a race command"},
        {"1", "1", "", "0", VERDICT_UNREADABLE, "\"start\" from 0 to 0"},
        {"2", "0", "", "0", VERDICT_UNREADABLE, "newer Paperchase"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char *text =
            text_format("{\"format\": %s, \"rules_version\": 1, \"level\": {\"map\": [\"S..F\"]}, \"seed\": 0, "
                        "\"seats\": [{\"start\": %s}], \"commands\": [%s], \"result\": {\"cars\": [{\"moves\": %s}]}}",
                        cases[i].format, cases[i].start, cases[i].commands, cases[i].moves);
        struct game *game;
        struct error error = {0};
        assert_int_equal(read_text(text, &game, &error), cases[i].verdict);
        assert_contains(error.text, cases[i].reason);
        game_free(game);
        free(text);
    }
}

TEST(a_replay_that_wrongly_claims_to_be_over_is_faulted_at_that_claim)
{
    const char *text =
        "{\"format\": 1, \"rules_version\": 1, \"level\": {\"map\": [\"S..F\"]}, \"seed\": 0,\n\"unaided\": true, "
        "\"seats\": [{\"start\": 0}], \"commands\": [], \"result\": {},\n"
        "\"over\": true}";
    struct game *game;
    struct error error;
    assert_int_equal(read_text(text, &game, &error), VERDICT_ILLEGAL);
    assert_contains(error.text, ":3:");
    game_free(game);
}

TEST(a_long_ai_name_is_cut_between_characters_so_that_the_replay_can_be_saved_again)
{
    struct game *game, *again;
    struct error error;
    assert_int_equal(read_text("{\"format\": 1, \"rules_version\": 1, \"level\": {\"map\": [\"S..F\"]}, \"seed\": 0, "
                               "\"seats\": [{\"start\": 0, \"ai\": \"éééééééééééééééééééé\"}], \"commands\": []}",
                               &game, &error),
                     VERDICT_GOOD);
    char *text = replay_to_text(game);
    assert_int_equal(read_text(text, &again, &error), VERDICT_GOOD);
    assert_string_equal(again->setup.seats[0].ai, "ééééééééééééééé");
    free(text);
    game_free(game);
    game_free(again);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_game_however_thinking_is_sliced),
        cmocka_unit_test(a_saved_game_loads_as_it_was),
        cmocka_unit_test(seeking_equals_playing_straight_through),
        cmocka_unit_test(redo_undoes_undo),
        cmocka_unit_test(a_long_ai_name_is_cut_between_characters_so_that_the_replay_can_be_saved_again),
        cmocka_unit_test(a_replay_that_wrongly_claims_to_be_over_is_faulted_at_that_claim),
        cmocka_unit_test(a_view_only_reads_and_has_an_ascii_form_for_every_glyph),
        cmocka_unit_test(built_in_levels_have_a_true_par),
        cmocka_unit_test(shipped_replays_and_released_files_still_open),
        cmocka_unit_test(a_bad_replay_is_told_from_one_that_does_not_reproduce),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
