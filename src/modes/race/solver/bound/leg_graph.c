#include "modes/race/solver/bound/leg_graph.h"

enum { STOP_WORK = 20 }; /* the work of looking for legs at one stop */

int64_t leg_graph_most_landings(const struct rally *rally)
{
    return (int64_t)rally->count * sweep_map_velocities(rally->map);
}

/* Returns a lower bound on the moves from the start to a stop. With very many start cells it is not worth the time. */
static int least_opening(const struct rally *rally, struct distances *distances, int stop)
{
    enum { MAX_ORIGINS = 64 };
    if (rally->origins->count > MAX_ORIGINS)
        return 1;
    int least = LEG_MAX_MOVES;
    for (int i = 0; i < rally->origins->count; i++)
        least = int_min(least, distance_landing_turn(distances, &rally->origins->items[i], rally->targets[stop]));
    return least;
}

static void add_landings(struct leg_graph *graph, int stop, int opening)
{
    const struct rally *rally = graph->rally;
    int velocities = sweep_map_velocities(rally->map);
    for (int number = 0; number < velocities; number++) {
        struct vec velocity = sweep_map_velocity(rally->map, number);
        if (!sweep_map_holds(rally->map, rally->cells[stop], velocity))
            continue;
        graph->numbers[stop * velocities + number] = graph->landings.count;
        array_push(&graph->stops, (uint8_t)stop);
        array_push(
            &graph->landings,
            (struct landing){.velocity = velocity, .opening = opening, .closing = rally_closing(rally, stop)[number]});
    }
}

struct leg_graph *leg_graph_new(const struct rally *rally, struct distances *distances)
{
    struct leg_graph *graph = mem_zeroed(1, sizeof *graph);
    *graph = (struct leg_graph){.rally = rally,
                                .numbers = mem_zeroed((size_t)leg_graph_most_landings(rally), sizeof(int)),
                                .velocities = mem_zeroed((size_t)sweep_map_velocities(rally->map), sizeof(int)),
                                .sweep = sweep_new(rally->map, false),
                                .swept_from = -1};
    for (int stop = 0; stop < rally->count; stop++)
        add_landings(graph, stop, least_opening(rally, distances, stop));
    graph->bytes = (size_t)graph->landings.count * sizeof(struct landing) + sweep_bytes(rally->map, false);
    return graph;
}

void leg_graph_free(struct leg_graph *graph)
{
    if (!graph)
        return;
    for (int i = 0; i < graph->landings.count; i++)
        array_free(&graph->landings.items[i].legs);
    array_free(&graph->landings);
    array_free(&graph->stops);
    sweep_free(graph->sweep);
    free(graph->numbers);
    free(graph->velocities);
    free(graph);
}

/* Lists a leg from each landing of another stop that the sweep's last step found. */
static void list_legs(struct leg_graph *graph, struct landing *landing, int moves)
{
    const struct rally *rally = graph->rally;
    int capacity = landing->legs.capacity;
    for (int stop = 0; stop < rally->count; stop++) {
        if (stop == graph->stops.items[graph->swept_from])
            continue;
        const int *numbers = &graph->numbers[stop * sweep_map_velocities(rally->map)];
        for (int i = 0, count = sweep_list(graph->sweep, rally->cells[stop], graph->velocities); i < count; i++)
            array_push(&landing->legs, leg_make(numbers[graph->velocities[i]], moves));
    }
    graph->bytes += (size_t)(landing->legs.capacity - capacity) * sizeof(struct leg);
    if (landing->opening == moves && !rally_is_start_reached(rally, graph->sweep))
        landing->opening++;
    landing->measured = moves;
}

bool leg_graph_measure(struct leg_graph *graph, int number, int moves, int64_t *budget)
{
    const struct rally *rally = graph->rally;
    struct landing *landing = &graph->landings.items[number];
    while (landing->measured < int_min(moves, LEG_MAX_MOVES)) {
        if (graph->swept_from != number) {
            graph->swept_from = -1;
            if (!sweep_reset_within(graph->sweep, budget))
                return false;
            sweep_seed(graph->sweep, rally->cells[graph->stops.items[number]], landing->velocity, 0);
            graph->swept_from = number;
        }
        enum sweep_status status = sweep_step_within(graph->sweep, budget);
        if (status == SWEEP_PAUSED)
            return false;
        if (status == SWEEP_OVER) {
            if (landing->opening > landing->measured)
                landing->opening = LEG_MAX_MOVES + 1;
            landing->measured = LEG_MAX_MOVES;
        } else if (sweep_cost(graph->sweep) > landing->measured) {
            list_legs(graph, landing, sweep_cost(graph->sweep));
            *budget -= STOP_WORK * rally->count + rally->origins->count;
        }
    }
    return true;
}
