#include "modes/race/solver/bound/leg_graph.h"

enum { WORK_PER_STOP = 20 }; /* what list_legs costs the budget for each stop; each origin that it tests costs 1 */
enum { NO_LANDING = -1 };

int64_t leg_graph_max_landings(const struct rally *rally)
{
    return (int64_t)rally->stop_count * sweep_map_velocity_count(rally->map);
}

/* Returns a lower bound on the moves from the start to a stop. With very many starting states it is 1, to save time. */
static int least_opening_moves(const struct rally *rally, struct distances *distances, int stop)
{
    enum { MAX_ORIGINS = 64 };
    if (rally->origins->count > MAX_ORIGINS)
        return 1;
    int least_moves = LEG_MAX_MOVES;
    for (int i = 0; i < rally->origins->count; i++)
        least_moves =
            int_min(least_moves, distance_moves_to_land(distances, &rally->origins->items[i], rally->targets[stop]));
    return least_moves;
}

static void add_landings(struct leg_graph *graph, int stop, int opening_moves)
{
    const struct rally *rally = graph->rally;
    int velocity_count = sweep_map_velocity_count(rally->map);
    for (int velocity_number = 0; velocity_number < velocity_count; velocity_number++) {
        struct vec velocity = sweep_map_velocity(rally->map, velocity_number);
        if (!sweep_map_holds(rally->map, rally->cells[stop], velocity))
            continue;
        graph->landing_numbers[stop * velocity_count + velocity_number] = graph->landings.count;
        array_push(&graph->landing_stops, (uint8_t)stop);
        array_push(&graph->landings,
                   (struct landing){.velocity = velocity,
                                    .opening_moves = opening_moves,
                                    .closing_moves = rally_closing_moves(rally, stop)[velocity_number]});
    }
}

struct leg_graph *leg_graph_new(const struct rally *rally, struct distances *distances)
{
    struct leg_graph *graph = mem_zeroed(1, sizeof *graph);
    *graph =
        (struct leg_graph){.rally = rally,
                           .landing_numbers = mem_zeroed((size_t)leg_graph_max_landings(rally), sizeof(int)),
                           .velocity_scratch = mem_zeroed((size_t)sweep_map_velocity_count(rally->map), sizeof(int)),
                           .sweep = sweep_new(rally->map, /* keeps_costs */ false),
                           .swept_landing = NO_LANDING};
    for (int stop = 0; stop < rally->stop_count; stop++)
        add_landings(graph, stop, least_opening_moves(rally, distances, stop));
    graph->bytes =
        (size_t)graph->landings.count * sizeof(struct landing) + sweep_bytes(rally->map, /* keeps_costs */ false);
    return graph;
}

void leg_graph_free(struct leg_graph *graph)
{
    if (!graph)
        return;
    for (int i = 0; i < graph->landings.count; i++)
        array_free(&graph->landings.items[i].legs);
    array_free(&graph->landings);
    array_free(&graph->landing_stops);
    sweep_free(graph->sweep);
    free(graph->landing_numbers);
    free(graph->velocity_scratch);
    free(graph);
}

/* Adds to `landing` a leg from each other stop's landings that the sweep's last step found, `moves` away. If the sweep
 * has not reached the start by the time that the bound `opening_moves` allows, raises that bound. */
static void list_legs(struct leg_graph *graph, struct landing *landing, int moves)
{
    const struct rally *rally = graph->rally;
    int old_capacity = landing->legs.capacity;
    for (int stop = 0; stop < rally->stop_count; stop++) {
        if (stop == graph->landing_stops.items[graph->swept_landing])
            continue;
        const int *landing_numbers = &graph->landing_numbers[stop * sweep_map_velocity_count(rally->map)];
        int count = sweep_list_velocities(graph->sweep, rally->cells[stop], graph->velocity_scratch);
        for (int i = 0; i < count; i++)
            array_push(&landing->legs, leg_make(landing_numbers[graph->velocity_scratch[i]], moves));
    }
    graph->bytes += (size_t)(landing->legs.capacity - old_capacity) * sizeof(struct leg);
    if (landing->opening_moves == moves && !rally_is_origin_reached(rally, graph->sweep))
        landing->opening_moves++;
    landing->measured_moves = moves;
}

bool leg_graph_measure(struct leg_graph *graph, int landing_number, int max_moves, int64_t *budget)
{
    const struct rally *rally = graph->rally;
    struct landing *landing = &graph->landings.items[landing_number];
    while (landing->measured_moves < int_min(max_moves, LEG_MAX_MOVES)) {
        if (graph->swept_landing != landing_number) {
            graph->swept_landing = NO_LANDING; /* in case the budget runs out during the reset */
            if (!sweep_reset_within(graph->sweep, budget))
                return false;
            sweep_seed(graph->sweep, rally->cells[graph->landing_stops.items[landing_number]], landing->velocity, 0);
            graph->swept_landing = landing_number;
        }
        enum sweep_status status = sweep_step_within(graph->sweep, budget);
        if (status == SWEEP_PAUSED)
            return false;
        if (status == SWEEP_OVER) {
            if (landing->opening_moves > landing->measured_moves)
                landing->opening_moves = LEG_MAX_MOVES + 1; /* The start cannot reach this landing. */
            landing->measured_moves = LEG_MAX_MOVES;
        } else if (sweep_frontier_cost(graph->sweep) > landing->measured_moves) { /* A restarted sweep repeats steps. */
            list_legs(graph, landing, sweep_frontier_cost(graph->sweep));
            *budget -= WORK_PER_STOP * rally->stop_count + rally->origins->count;
        }
    }
    return true;
}
