#include "formats/svg_motion.h"

#include <math.h>

#define EPSILON 1e-9        /* Differences smaller than this are rounding errors. */
#define DASH_CLEARANCE 0.05 /* in grid points; see draw_stroke */

/* Whether the velocity from `last` to `next` equals the velocity from `before` to `last`. */
static bool keeps_velocity(struct svg_key before, struct svg_key last, struct svg_key next)
{
    struct vec first_move = vec_sub(last.value, before.value), second_move = vec_sub(next.value, last.value);
    double first_seconds = last.time - before.time, second_seconds = next.time - last.time;
    return first_seconds > 0 && second_seconds > 0 &&
           hypot(first_move.x * second_seconds - second_move.x * first_seconds,
                 first_move.y * second_seconds - second_move.y * first_seconds) < EPSILON;
}

void svg_keys_add_move(svg_keys *route, double start, double end, struct vec to)
{
    if (route->count && vec_equal(array_last(route).value, to))
        return;
    if (route->count && start > array_last(route).time + EPSILON) { /* An extra keyframe makes the shape wait. */
        struct vec from = array_last(route).value;
        array_push(route, (struct svg_key){start, from});
    }
    struct svg_key key = {end, to};
    if (route->count > 1 && keeps_velocity(route->items[route->count - 2], array_last(route), key))
        route->count--; /* The new key makes the last one redundant. */
    array_push(route, key);
}

void svg_keys_set_shown(svg_keys *schedule, double time, bool is_shown)
{
    if (!schedule->count || array_last(schedule).value.x != is_shown)
        array_push(schedule, (struct svg_key){time, {is_shown, 0}});
}

void svg_set_last_move(struct svg *svg, double time)
{
    svg->seconds = svg->wants_animation ? time + SVG_CLOSING_SECONDS : 0;
}

/* An animation element under construction. Its keyTimes and values lists have the same number of items. */
struct animation {
    struct svg *svg;
    struct text times, values;
    int last_value_offset; /* where in `values` the last item begins */
};

/* SMIL gives times as fractions of the animation's length, and the first must be 0. */
PRINTF_LIKE(3) static void add_value(struct animation *animation, double time, const char *format, ...)
{
    if (animation->times.length) {
        text_printf(&animation->times, ";%.5f", time / animation->svg->seconds);
        text_add(&animation->values, ";");
    } else {
        text_add(&animation->times, "0");
    }
    animation->last_value_offset = animation->values.length;
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&animation->values, format, arguments);
    va_end(arguments);
}

enum calc_mode { DISCRETE, INTERPOLATED }; /* how an animation gets from one value to the next */

/* Writes the element and frees the lists. `element` is its tag name and first attributes. For interpolated values, SMIL
 * needs the last time to be 1, so the last value is repeated there. */
static void finish_animation(struct animation *animation, const char *element, enum calc_mode calc_mode)
{
    const char *values = text_string(&animation->values);
    text_printf(&animation->svg->shapes, "<%s dur=\"%.2fs\" repeatCount=\"indefinite\" ", element,
                animation->svg->seconds);
    if (calc_mode == DISCRETE)
        text_printf(&animation->svg->shapes, "calcMode=\"discrete\" keyTimes=\"%s\" values=\"%s\"/>\n",
                    text_string(&animation->times), values);
    else
        text_printf(&animation->svg->shapes, "keyTimes=\"%s;1\" values=\"%s;%s\"/>\n", text_string(&animation->times),
                    values, values + animation->last_value_offset);
    text_free(&animation->times);
    text_free(&animation->values);
}

static bool is_jump(const struct svg_key *from, const struct svg_key *to)
{
    return to->time - from->time < EPSILON;
}

/* Until its first move, the group faces the direction of that move. Each angle is kept in the x of a keyframe. */
void svg_begin_turning(struct svg *svg, const svg_keys *route)
{
    svg_keys angles = {0};
    for (const struct svg_key *key = route->items; key + 1 < route->items + route->count; key++) {
        struct vec step = vec_sub(key[1].value, key->value);
        int degrees = (int)lround(atan2(step.y, step.x) * 180 / M_PI);
        if (!vec_is_zero(step) && !is_jump(key, key + 1) && (!angles.count || array_last(&angles).value.x != degrees))
            array_push(&angles, (struct svg_key){key->time, {degrees, 0}});
    }
    text_printf(&svg->shapes, "<g transform=\"rotate(%d)\">", angles.count ? array_last(&angles).value.x : 0);
    if (svg->seconds > 0 && angles.count > 1) {
        struct animation animation = {.svg = svg};
        for (int i = 0; i < angles.count; i++)
            add_value(&animation, angles.items[i].time, "%d", angles.items[i].value.x);
        finish_animation(&animation, "animateTransform attributeName=\"transform\" type=\"rotate\"", DISCRETE);
    }
    array_free(&angles);
}

void svg_begin_route(struct svg *svg, const svg_keys *route)
{
    text_printf(&svg->shapes, "<g transform=\"translate(%d %d)\">", array_last(route).value.x,
                array_last(route).value.y);
    if (svg->seconds == 0 || route->count == 1)
        return;
    struct animation animation = {.svg = svg};
    if (route->items[0].time > 0)
        add_value(&animation, 0, "%d %d", route->items[0].value.x, route->items[0].value.y);
    for (const struct svg_key *key = route->items; key < route->items + route->count; key++)
        add_value(&animation, key->time, "%d %d", key->value.x, key->value.y);
    finish_animation(&animation, "animateTransform attributeName=\"transform\" type=\"translate\"", INTERPOLATED);
}

void svg_begin_schedule(struct svg *svg, const svg_keys *schedule)
{
    text_add(&svg->shapes, array_last(schedule).value.x ? "<g>" : "<g display=\"none\">");
    if (svg->seconds == 0 || schedule->count == 1)
        return;
    struct animation animation = {.svg = svg};
    for (int i = 0; i < schedule->count; i++)
        add_value(&animation, schedule->items[i].time, "%s", schedule->items[i].value.x ? "inline" : "none");
    finish_animation(&animation, "animate attributeName=\"display\"", DISCRETE);
}

void svg_begin_between(struct svg *svg, double from, double until)
{
    svg_keys schedule = {0};
    svg_keys_set_shown(&schedule, 0, from == 0);
    svg_keys_set_shown(&schedule, from, true);
    if (isfinite(until))
        svg_keys_set_shown(&schedule, until, false);
    svg_begin_schedule(svg, &schedule);
    array_free(&schedule);
}

void svg_end(struct svg *svg)
{
    text_add(&svg->shapes, "</g>\n");
}

static double distance(const struct svg_key *from, const struct svg_key *to)
{
    return hypot(to->value.x - from->value.x, to->value.y - from->value.y);
}

/* The line is dashed, with one dash as long as the whole line. Sliding the dash in from before the start draws the
 * line. Until then the dash is kept DASH_CLEARANCE short of the start, so that its round cap does not show. */
static void draw_stroke(struct svg *svg, const struct svg_key *keys, int count)
{
    double length = 0, drawn_length = 0;
    text_printf(&svg->shapes, "<polyline points=\"%d,%d", keys[0].value.x, keys[0].value.y);
    for (int i = 1; i < count; i++) {
        length += distance(&keys[i - 1], &keys[i]);
        if (!vec_equal(keys[i - 1].value, keys[i].value))
            text_printf(&svg->shapes, " %d,%d", keys[i].value.x, keys[i].value.y);
    }
    if (svg->seconds == 0) {
        text_add(&svg->shapes, "\"/>\n");
        return;
    }
    double gap_length = length + 1; /* longer than the line, so that no second dash shows */
    text_printf(&svg->shapes, "\" stroke-dasharray=\"%.2f %.2f\">", length, gap_length);
    struct animation animation = {.svg = svg};
    add_value(&animation, 0, "%.2f", length + DASH_CLEARANCE);
    for (int i = 0; i < count; i++) {
        drawn_length += i ? distance(&keys[i - 1], &keys[i]) : 0;
        add_value(&animation, keys[i].time, "%.2f", drawn_length > 0 ? length - drawn_length : length + DASH_CLEARANCE);
    }
    finish_animation(&animation, "animate attributeName=\"stroke-dashoffset\"", INTERPOLATED);
    text_add(&svg->shapes, "</polyline>\n");
}

void svg_pen_line(struct svg *svg, const svg_keys *route, const char *colour, double width, double opacity)
{
    text_printf(&svg->shapes, "<g fill=\"none\" stroke=\"%s\" stroke-width=\"%g\" stroke-opacity=\"%g\">\n", colour,
                width, opacity);
    for (int first = 0, end = 1; first < route->count; first = end++) {
        while (end < route->count && !is_jump(&route->items[end - 1], &route->items[end]))
            end++;
        if (end - first > 1)
            draw_stroke(svg, &route->items[first], end - first);
    }
    svg_end(svg);
}
