#include "modes/chase/report.h"

#include <string.h>

#include "base/statistics.h"
#include "engine/game.h"
#include "modes/chase/bot_view.h"
#include "modes/chase/rules.h"

static const char *outcome_name(const struct game *game)
{
    if (game_outcome(game).has_reached_goal)
        return "won";
    return game_is_over(game) ? "lost" : "unfinished";
}

static json_t *result_to_json(const struct game *game)
{
    const struct chase *chase = game->state;
    return json_pack("{s:i, s:s, s:i, s:o, s:i}", "ticks", chase->tick, "outcome", outcome_name(game), "score",
                     chase->score, "first_catch_tick",
                     chase->first_catch_tick == NEVER ? json_null() : json_integer(chase->first_catch_tick), "catches",
                     chase->catch_count);
}

static void format_summary(const struct game *game, struct text *text)
{
    const struct chase *chase = game->state;
    if (game_outcome(game).has_reached_goal)
        text_printf(text, "Maze cleared!\nScore %d, with %d %s left.\n", chase->score, chase->lives,
                    chase->lives == 1 ? "life" : "lives");
    else
        text_printf(text, "Game over\nScore %d, with %d dot%s to go.\n", chase->score, chase->dots_left,
                    text_plural(chase->dots_left));
}

/* `results` is an array of result_to_json's objects, one for each game. A *catch* is a ghost catching the player. */
static void format_statistics(const json_t *results, struct text *text)
{
    struct statistics percent_won = {0}, percent_caught = {0}, first_catch_tick = {0}, catches = {0}, ticks = {0},
                      score = {0};
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i), *tick = json_object_get(result, "first_catch_tick");
        statistics_add(&percent_won,
                       strcmp(json_string_value(json_object_get(result, "outcome")), "won") == 0 ? 100 : 0);
        statistics_add(&percent_caught, json_is_null(tick) ? 0 : 100);
        if (!json_is_null(tick))
            statistics_add(&first_catch_tick, json_number_value(tick));
        statistics_add(&catches, json_number_value(json_object_get(result, "catches")));
        statistics_add(&ticks, json_number_value(json_object_get(result, "ticks")));
        statistics_add(&score, json_number_value(json_object_get(result, "score")));
    }
    statistics_print_heading(text);
    statistics_print_row(text, "games won, %", &percent_won);
    statistics_print_row(text, "games with a catch, %", &percent_caught);
    statistics_print_row(text, "tick of the first catch", &first_catch_tick);
    statistics_print_row(text, "catches in a game", &catches);
    statistics_print_row(text, "ticks", &ticks);
    statistics_print_row(text, "score", &score);
}

/* Appends a CSV row for the player and for each ghost, with columns and rows counted from 1. */
static void format_position_rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct maze *maze = game->world;
    const struct chase *chase = game->state;
    text_printf(text, "%splayer,%d,%d\n", prefix, chase->player.at.x + 1, chase->player.at.y + 1);
    for (int i = 0; i < maze->ghost_count; i++)
        text_printf(text, "%s%s-%d,%d,%d\n", prefix, ghost_kind_names[maze_ghost_kind(maze, i)], i + 1,
                    chase->ghosts[i].mover.at.x + 1, chase->ghosts[i].mover.at.y + 1);
}

const struct report_ops chase_report = {.result = result_to_json,
                                        .summary = format_summary,
                                        .table = format_statistics,
                                        .csv_columns = "body,column,row",
                                        .csv_rows = format_position_rows,
                                        .bot_view = &chase_bot_view};
