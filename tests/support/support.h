/* What the tests share: cmocka, levels from strings, and a scratch directory. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/rng.h"
#include "engine/game.h"
#include "profile/store.h"

#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_contains(text, part) support_check_contains(text, part, __FILE__, __LINE__)
#define assert_whole_words(screen) support_check_whole_words(screen, __FILE__, __LINE__)
#define assert_between(value, low, high) support_check_between(value, low, high, __FILE__, __LINE__)
#define assert_near(value, wanted, margin) assert_between(value, (wanted) - (margin), (wanted) + (margin))
#define assert_vec_equal(found, wanted_x, wanted_y) \
    do {                                            \
        struct vec vec_ = (found);                  \
        assert_int_equal(vec_.x, wanted_x);         \
        assert_int_equal(vec_.y, wanted_y);         \
    } while (0)

void support_check_contains(const char *text, const char *part, const char *file, int line);
/* Fails if text on the screen has been cut short with an ellipsis. */
void support_check_whole_words(const char *screen, const char *file, int line);
void support_check_between(double value, double low, double high, const char *file, int line);

/* A game of a level given by its parts; the rows of `map` end with newlines. Fails the test if it is refused. */
struct game *support_game(const char *mode, const char *rules, const char *map);
struct game *support_built_in(const char *name);
struct game *support_open(const char *text);

/* Why a level's text is refused. Fails the test if it is not. */
const char *support_refusal(const char *text);

/* Plays space-separated commands, as a replay spells them. */
void support_play(struct game *game, const char *commands);

/* Begins a game between AIs and plays it to its end, or for `limit` commands. */
void support_simulate(struct game *game, const char *ais, uint64_t seed, int limit);

/* Solves from the start, and leaves the run played out in the game. */
struct solve_report support_solve(struct game *game, struct solve_options options, int64_t max_nodes);

/* As cmocka set-up and tear-down: an empty directory that is both HOME and the working directory. */
int support_enter_scratch(void **unused);
int support_leave_scratch(void **unused);
#define scratch_test(name) cmocka_unit_test_setup_teardown(name, support_enter_scratch, support_leave_scratch)

void support_write(const char *path, const char *text);

/* A file's text, valid until the next call. */
const char *support_read(const char *path);

/* A member of the JSON on a line of the text, counted from 0, by a path such as "cars.1.place". It is returned as JSON,
 * valid until the next call. */
const char *support_json(const char *text, int line, const char *path);

/* How many files the player has in one of the program's folders. */
int support_count(enum store_folder folder);

#endif
