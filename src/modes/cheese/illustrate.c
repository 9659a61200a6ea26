#include "modes/cheese/illustrate.h"

#include <math.h>

#include "formats/svg_motion.h"
#include "modes/cheese/rules.h"

enum { MOUSE_COLOUR, FIRST_CAT_COLOUR }; /* for svg_colour; each kind of cat has its own */
static const double move_seconds = 0.35, start_mark_radius = 0.16;
static const double cat_trail_width = 0.3, cat_trail_opacity = 0.2, mouse_trail_width = 0.1, mouse_trail_opacity = 0.9;

/* The keyframes of the whole game, which are collected before anything is drawn. Times are in seconds. */
struct timeline {
    svg_keys mouse_route, cat_routes[CHEESE_MAX_CATS];
    double eaten_times[CHEESE_MAX_CHEESES]; /* INFINITY for a cheese that is never eaten */
    double end_time;
};

/* Seeks through the game to its end. The cats move in reply to the mouse, so they set off half a move after it. */
static void record_game(struct timeline *timeline, struct game *game)
{
    const struct cheese_map *map = game->world;
    for (int i = 0; i < map->cheese_count; i++)
        timeline->eaten_times[i] = INFINITY;
    for (int turn = 0; turn <= game->log.count; turn++) {
        game_seek(game, turn);
        const struct cheese_state *state = game->state;
        double arrival_time = SVG_OPENING_SECONDS + turn * move_seconds;
        timeline->end_time = arrival_time + move_seconds / 2;
        svg_keys_add_move(&timeline->mouse_route, arrival_time - move_seconds, arrival_time, state->mouse);
        for (int i = 0; i < map->cat_count; i++)
            svg_keys_add_move(&timeline->cat_routes[i], timeline->end_time - move_seconds, timeline->end_time,
                              state->cats[i]);
        for (int i = 0; i < map->cheese_count; i++)
            if (vec_equal(map->cheeses[i], state->mouse))
                timeline->eaten_times[i] = arrival_time;
    }
}

/* An empty outline stays where a cheese has been eaten. */
static void draw_cheese(struct svg *svg, struct vec position, double eaten_time)
{
    static const char wedge[] = "m-.38 .28v-.3l.58 -.32q.18 .12 .18 .32v.3zm0 -.3h.76";
    svg_figure(svg, position, wedge, "#fff6d0");
    svg_begin_between(svg, 0, eaten_time);
    svg_figure(svg, position, wedge, "#ffd84d");
    svg_figure(svg, position, "m-.2 .13a.05 .05 0 1 1 0 .01zm.3 0a.06 .06 0 1 1 0 .01z", "#c99400");
    svg_end(svg);
}

/* The mouse is seen from above: a tail, a body, two ears and its eyes. */
static void draw_mouse(struct svg *svg, const svg_keys *route, const char *colour)
{
    svg_begin_route(svg, route);
    svg_begin_turning(svg, route);
    svg_figure(svg, vec(0, 0), "m-.3 0q-.15 .15 -.25 0t-.15 0", "none");
    svg_figure(svg, vec(0, 0), "m.46 0q-.25 -.26 -.55 -.26a.26 .26 0 0 0 0 .52q.3 0 .55 -.26z", colour);
    svg_figure(svg, vec(0, 0), "m-.06 -.22a.12 .12 0 1 1 0 .01zm0 .44a.12 .12 0 1 1 0 .01z", "#ffd0b0");
    svg_figure(svg, vec(0, 0), "m.27 -.06h.01m0 .12h-.01", "none");
    svg_end(svg);
    svg_end(svg);
}

static const char *cat_colour(const struct cheese_map *map, int cat)
{
    return svg_colour(FIRST_CAT_COLOUR + (int)cheese_map_cat_kind(map, cat));
}

/* A cat is a face with pointed ears, eyes and whiskers. */
static void draw_cat(struct svg *svg, const svg_keys *route, const char *colour)
{
    svg_begin_route(svg, route);
    svg_figure(svg, vec(0, 0), "m-.35 -.42l.23 .18h.24l.23 -.18v.47a.35 .32 0 0 1 -.7 0z", colour);
    svg_figure(svg, vec(0, 0), "m-.25 -.02q.1 -.16 .2 0q-.1 .14 -.2 0zm.3 0q.1 -.16 .2 0q-.1 .14 -.2 0z", "white");
    svg_figure(svg, vec(0, 0), "m-.47 .14l.3 .04l-.27 .12m.91 -.16l-.3 .04l.27 .12", "none");
    svg_end(svg);
}

static void add_cat_captions(struct svg *svg, const struct cheese_map *map)
{
    unsigned captioned_kinds = 0; /* a bit for each kind */
    for (int i = 0; i < map->cat_count; i++) {
        enum pursuit kind = cheese_map_cat_kind(map, i);
        if (!(captioned_kinds >> kind & 1))
            svg_note(svg, cat_colour(map, i), "%s cat", kind == PURSUIT_PURE ? "pure" : "predictive");
        captioned_kinds |= 1U << kind;
    }
}

void illustrate_cheese(struct game *game, struct svg *svg)
{
    const struct cheese_map *map = game->world;
    struct timeline timeline = {0};
    record_game(&timeline, game);
    svg_set_last_move(svg, timeline.end_time);
    add_cat_captions(svg, map);
    svg_hatch(svg);
    svg_region(svg, &map->grid, /* every floor tile */ ".M*C", /* is_rounded */ false,
               SVG_PAPER " stroke=\"" SVG_INK "\" stroke-width=\".1\"");
    for (int i = 0; i < map->cat_count; i++) {
        svg_pen_line(svg, &timeline.cat_routes[i], cat_colour(map, i), cat_trail_width, cat_trail_opacity);
        svg_dot(svg, map->cat_starts[i], start_mark_radius, "white", cat_colour(map, i));
    }
    svg_pen_line(svg, &timeline.mouse_route, svg_colour(MOUSE_COLOUR), mouse_trail_width, mouse_trail_opacity);
    svg_dot(svg, map->mouse_start, start_mark_radius, "white", svg_colour(MOUSE_COLOUR));
    for (int i = 0; i < map->cheese_count; i++)
        draw_cheese(svg, map->cheeses[i], timeline.eaten_times[i]);
    draw_mouse(svg, &timeline.mouse_route, svg_colour(MOUSE_COLOUR));
    for (int i = 0; i < map->cat_count; i++) {
        draw_cat(svg, &timeline.cat_routes[i], cat_colour(map, i));
        array_free(&timeline.cat_routes[i]);
    }
    const struct cheese_state *final_state = game->state;
    if (final_state->status == CHEESE_CAUGHT) {
        svg_begin_between(svg, timeline.end_time, INFINITY);
        svg_cross(svg, final_state->mouse, "#cf1d1d");
        svg_end(svg);
    }
    array_free(&timeline.mouse_route);
}
