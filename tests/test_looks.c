/* What a player must be able to see: boards that fill the window, every car, and whole words. */
#include "support/support.h"

#include <locale.h>

#include "draw/view.h"
#include "level/builtin.h"
#include "modes/cheese/rules.h"
#include "modes/race/view/preview.h"

static struct canvas draw_game(const struct game *game, struct vec window)
{
    struct canvas canvas = canvas_new(window.x, window.y - 2, false, true); /* less the title bar and the footer */
    void *view = game->mode->view->open(game);
    struct scene scene = {
        .game = game, .phase = 1, .followed_seat = NOBODY, .is_awaiting_keyboard = game_awaits_person(game)};
    game->mode->view->draw(view, &scene, canvas);
    game->mode->view->close(view);
    return canvas;
}

static const char *screen_text(const struct game *game, struct vec window)
{
    static struct text text;
    struct canvas canvas = draw_game(game, window);
    text_clear(&text);
    canvas_to_text(canvas, &text);
    canvas_free(&canvas);
    return text_string(&text);
}

/* The box round the cells that have the role as their ink or their background. */
static struct rect box_of(struct canvas canvas, enum role role)
{
    struct rect box = {0};
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        struct vec at = vec(i % canvas.width, i / canvas.width);
        struct style style = canvas_cell(canvas, at.x, at.y)->style;
        if (style.foreground == role || style.background == role)
            box = box.width ? rect_include(box, at) : (struct rect){at.x, at.y, 1, 1};
    }
    return box;
}

TEST(boards_span_most_of_a_large_window)
{
    static const struct {
        const char *level;
        enum role ground;
    } boards[] = {{"race/kidney-bean", ROLE_PAPER},
                  {"chase/courtyard", ROLE_MAZE},
                  {"cheese/pocket", ROLE_PAPER},
                  {"slide/fifteen", ROLE_ACCENT}};
    struct vec window = vec(170, 50);
    for (int i = 0; i < COUNT(boards); i++) {
        struct game *game = support_built_in(boards[i].level);
        struct canvas canvas = draw_game(game, window);
        struct rect box = box_of(canvas, boards[i].ground);
        assert_between(int_max(100 * box.width / window.x, 100 * box.height / window.y), 70, 100);
        canvas_free(&canvas);
        game_free(game);
    }
}

static int count_badges(struct canvas canvas, uint32_t letter)
{
    int count = 0;
    for (const struct cell *cell = canvas.cells; cell < canvas.cells + (ptrdiff_t)canvas.width * canvas.height; cell++)
        count += cell->glyph == letter && cell->style.foreground == ROLE_INK;
    return count;
}

TEST(eight_cars_on_one_cell_can_all_be_seen)
{
    struct game *game = support_game("race", "collisions = off", "........\n..S....F\n........\n");
    support_simulate(game, "pro,pro,pro,pro,pro,pro,pro,pro", 0, 0);
    for (int width = 80; width <= 200; width += 60) {
        struct canvas canvas = draw_game(game, vec(width, width * 3 / 10));
        for (int seat = 0; seat < MAX_SEATS; seat++)
            assert_int_equal(count_badges(canvas, (uint32_t)('A' + seat)), 2); /* on the track and in the standings */
        canvas_free(&canvas);
    }
    game_free(game);
}

TEST(a_cat_on_the_cell_of_another_can_be_seen)
{
    struct game *game = support_game("cheese", "neighbours = 4\ncats = pure, predictive", "*.M....C\n######C#\n");
    support_play(game, "w");
    const struct cheese_state *state = game->state;
    assert_true(vec_equal(state->cats[0], state->cats[1]));
    for (int width = 80; width <= 200; width += 60) {
        struct canvas canvas = draw_game(game, vec(width, width * 3 / 10));
        assert_int_equal(count_badges(canvas, 'P'), 2); /* on the board and in the legend */
        canvas_free(&canvas);
    }
    assert_contains(screen_text(game, vec(80, 24)), "P one more cat there");
    game_free(game);
}

TEST(no_built_in_level_cuts_its_text_at_80_by_24)
{
    for (const struct builtin *level = builtin_levels; level->name; level++) {
        struct game *game = support_built_in(level->name);
        support_simulate(game, game->mode->agent->watch_ai, 1, 12);
        assert_whole_words(screen_text(game, vec(80, 24)));
        game_free(game);
    }
}

TEST(cut_text_keeps_its_width_where_glyphs_are_wide)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8")) /* only a UTF-8 locale knows which glyphs are wide */
        skip();
    struct canvas canvas = canvas_new(4, 1, false, true);
    struct text shown = {0};
    canvas_text_within(canvas, 0, 0, 4, pen(ROLE_TEXT), "日本語");
    canvas_to_text(canvas, &shown);
    canvas_text(canvas, -1, 0, pen(ROLE_TEXT), "日本語");
    canvas_to_text(canvas, &shown);
    setlocale(LC_CTYPE, "C");
    assert_string_equal(text_string(&shown), "日 …\n 本\n");
    text_free(&shown);
    canvas_free(&canvas);
}

TEST(the_cheese_legend_leaves_room_for_the_whole_hint)
{
    for (const struct builtin *level = builtin_levels; level->name; level++) {
        if (strncmp(level->name, "cheese/", strlen("cheese/")) != 0)
            continue;
        struct game *game = support_built_in(level->name);
        support_simulate(game, "astar", 1, 12);
        for (int width = 80; width <= 200; width += 20)
            assert_contains(screen_text(game, vec(width, width * 3 / 10)), strrchr(game->level->hint, ' '));
        game_free(game);
    }
}

TEST(cars_side_by_side_are_called_level)
{
    struct game *game = support_game("race", "", "S......F\nS......F\n");
    support_simulate(game, "pro,pro", 0, 0);
    assert_contains(screen_text(game, vec(80, 24)), "level");
    support_play(game, "1,0 0,0");
    assert_null(strstr(screen_text(game, vec(80, 24)), "level"));
    game_free(game);
}

static const char *describe_move(const struct game *game, struct vec acceleration)
{
    static struct text text;
    struct preview preview;
    preview_make(&preview, game->world, game->state, /* warns_of_doom */ true);
    text_clear(&text);
    preview_describe(&preview, acceleration, &text);
    return text_string(&text);
}

TEST(a_boost_is_explained_until_one_has_been_spent)
{
    struct game *game = support_game("race", "slipstream = on", ".S..................F\nS....................\n");
    support_simulate(game, "pro,pro", 0, 0);
    support_play(game, "1,0");
    assert_contains(describe_move(game, vec(1, -1)), "Earns a boost, for one sharper move.");
    support_play(game, "1,1 0,0");
    assert_contains(describe_move(game, vec(-1, 1)), "spends your boost");
    support_play(game, "-2,-1 0,0");
    assert_null(strstr(describe_move(game, vec(1, 0)), "your boost"));
    struct race *race = game->state;
    struct racer *racer = &race->racers[race_to_move(race)];
    assert_int_equal(racer->boosts_used, 1);
    racer->boost_count = 1; /* as if another had been earned */
    assert_contains(describe_move(game, vec(2, 0)), "Spends a boost.");
    assert_null(strstr(describe_move(game, vec(1, 0)), "your boost"));
    game_free(game);
}

TEST(neither_cars_nor_their_moves_are_drawn_over_the_news)
{
    /* A map taller than the screen, whose starts are in its top row and under the middle of a banner. */
    struct text map = {0};
    text_add(&map, "..............SS......................\n");
    for (int y = 0; y < 30; y++)
        text_add(&map, "......................................\n");
    text_add(&map, "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\n");
    struct game *game = support_game("race", "", text_string(&map));
    game_begin(game, &(struct setup){.seat_count = 2, .seats = {{.start = 0}, {.ai = "highlighter", .start = 1}}});
    support_play(game, "0,0 0,1");
    assert_contains(screen_text(game, vec(80, 24)), " Highlighter crashed ");
    text_free(&map);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cut_text_keeps_its_width_where_glyphs_are_wide),
        cmocka_unit_test(boards_span_most_of_a_large_window),
        cmocka_unit_test(eight_cars_on_one_cell_can_all_be_seen),
        cmocka_unit_test(a_cat_on_the_cell_of_another_can_be_seen),
        cmocka_unit_test(no_built_in_level_cuts_its_text_at_80_by_24),
        cmocka_unit_test(the_cheese_legend_leaves_room_for_the_whole_hint),
        cmocka_unit_test(cars_side_by_side_are_called_level),
        cmocka_unit_test(a_boost_is_explained_until_one_has_been_spent),
        cmocka_unit_test(neither_cars_nor_their_moves_are_drawn_over_the_news),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
