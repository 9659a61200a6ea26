#include "modes/race/report.h"

#include "engine/game.h"
#include "modes/race/bot_view.h"
#include "modes/race/rules/rules.h"

static json_t *result_to_json(const struct game *game)
{
    const struct race *race = game->state;
    const struct race_rules *rules = &((const struct track *)game->world)->rules;
    json_t *cars = json_array();
    for (int seat = 0; seat < race->car_count; seat++) {
        const struct racer *racer = &race->racers[seat];
        const struct seat *driver = &game->setup.seats[seat];
        int place = standings_final_place(race, seat);
        json_t *car = json_pack("{s:s?, s:b, s:i, s:i, s:o}", "ai", seat_is_person(driver) ? NULL : driver->ai,
                                "finished", place > 0, "moves", racer->move_count, "crashes", racer->crash_count,
                                "place", place ? json_integer(place) : json_null());
        if (rules->slipstream)
            json_object_set_new(car, "boosts", json_integer(racer->boosts_used));
        if (rules->claim) /* The first car on a checkpoint claims it. A lone car reports the checkpoints it took. */
            json_object_set_new(car, "claimed",
                                json_integer(race->is_claim_rally ? racer->claimed_count
                                                                  : progress_total(game->world, &racer->car.progress)));
        json_array_append_new(cars, car);
    }
    return json_pack("{s:o}", "cars", cars);
}

static void format_headline(const struct game *game, struct text *text)
{
    const struct race *race = game->state;
    int winner_count = 0, winning_seat = 0;
    for (int seat = 0; seat < race->car_count; seat++)
        if (standings_final_place(race, seat) == 1) {
            winner_count++;
            winning_seat = seat;
        }
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&game->setup, winning_seat, name);
    if (winner_count != 1)
        text_add(text, winner_count ? "A dead heat!\n" : "Nobody finished\n");
    else if (race->car_count == 1)
        text_printf(text, "Finished in %d move%s\n", race->racers[0].move_count,
                    text_plural(race->racers[0].move_count));
    else
        text_printf(text, "%s won!%s\n", name, standings_is_photo_finish(race) ? " A photo finish." : "");
}

/* The line must fit a narrow dialog. So a car that crashed shows no boosts and, if it had rivals, no comparison with
 * par (the level's fewest moves). `result.length` leaves out the turns that the car waited to give a head start. */
void report_describe_car(const struct game *game, int seat, struct text *text)
{
    const struct race *race = game->state;
    const struct racer *racer = &race->racers[seat];
    struct seat_result result = game_seat_result(game, seat);
    int par = result.is_contest ? 0 : game->level->par; /* 0 if there is none to compare with */
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&game->setup, seat, name);
    text_printf(text, "%-12s ", name);
    if (race->is_claim_rally)
        text_printf(text, "%3d claimed", racer->claimed_count);
    else if (result.place)
        text_printf(text, "%3d moves", racer->move_count);
    else
        text_add(text, racer->status == RACER_RACING ? "did not finish" : "retired");
    if (racer->crash_count)
        text_printf(text, "  %d crash%s", racer->crash_count, racer->crash_count == 1 ? "" : "es");
    else if (race->has_slipstream)
        text_printf(text, "  %d boost%s", racer->boosts_used, text_plural(racer->boosts_used));
    if (result.place && par && (race->car_count == 1 || !racer->crash_count)) {
        text_add(text, game->level->is_par_unproved ? "  best" : "  par");
        if (result.length != par)
            text_printf(text, " %+d", result.length - par);
    }
}

/* Place 0 is for the cars that did not finish. */
static void describe_cars_in_place(const struct game *game, int place, struct text *text)
{
    const struct race *race = game->state;
    for (int seat = 0; seat < race->car_count; seat++)
        if (standings_final_place(race, seat) == place) {
            text_printf(text, "%c  ", place ? '0' + place : '-');
            report_describe_car(game, seat, text);
            text_add(text, "\n");
        }
}

static void format_summary(const struct game *game, struct text *text)
{
    format_headline(game, text);
    for (int place = 1; place <= game->setup.seat_count; place++)
        describe_cars_in_place(game, place, text);
    describe_cars_in_place(game, 0, text);
}

/* `results` is an array with one result_to_json for each game. A null "place" (did not finish) reads as 0. */
static void format_results_table(const json_t *results, struct text *text)
{
    const json_t *first_game_cars = json_object_get(json_array_get(results, 0), "cars");
    size_t game_count = json_array_size(results);
    text_printf(text, "car  %-16s %6s %9s %8s %8s %8s\n", "driver", "wins", "finished", "moves", "place", "crashes");
    for (size_t seat = 0; seat < json_array_size(first_game_cars); seat++) {
        int win_count = 0, finish_count = 0;
        double total_moves = 0, total_places = 0, total_crashes = 0;
        for (size_t i = 0; i < game_count; i++) {
            const json_t *car = json_array_get(json_object_get(json_array_get(results, i), "cars"), seat);
            double place = json_number_value(json_object_get(car, "place"));
            win_count += place == 1;
            finish_count += place > 0;
            total_places += place;
            total_moves += place > 0 ? json_number_value(json_object_get(car, "moves")) : 0;
            total_crashes += json_number_value(json_object_get(car, "crashes"));
        }
        text_printf(text, "%-4c %-16s %6d %9d ", 'A' + (int)seat,
                    json_string_value(json_object_get(json_array_get(first_game_cars, seat), "ai")), win_count,
                    finish_count);
        if (finish_count)
            text_printf(text, "%8.1f %8.1f", total_moves / finish_count, total_places / finish_count);
        else
            text_printf(text, "%8s %8s", "-", "-");
        text_printf(text, " %8.1f\n", total_crashes / (double)game_count);
    }
    if (game_count > 1)
        text_add(text, "Moves and place are means over finished races, and crashes over all.\n");
}

/* Appends a CSV line for the car that has just moved, or for every car before the first move. Map rows count downward
 * from 1, and vy is positive upward. */
static void format_csv_rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct race *race = game->state;
    for (int seat = 0; seat < race->car_count; seat++) {
        const struct car *car = &race->racers[seat].car;
        if (race->last.seat == NOBODY || race->last.seat == seat)
            text_printf(text, "%s%c,%d,%d,%d,%d\n", prefix, 'A' + seat, car->at.x + 1, car->at.y + 1, car->velocity.x,
                        -car->velocity.y);
    }
}

const struct report_ops race_report = {.result = result_to_json,
                                       .summary = format_summary,
                                       .table = format_results_table,
                                       .csv_columns = "car,column,row,vx,vy",
                                       .csv_rows = format_csv_rows,
                                       .bot_view = &race_bot_view};
