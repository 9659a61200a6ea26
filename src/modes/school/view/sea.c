#include "modes/school/view/sea.h"

#include "draw/dots.h"
#include "draw/sprite.h"

enum { SPECK_COUNT = 40, MAX_FISH_WITH_ARROWS = 600, CATCH_FLASH_TICKS = 8 };
enum { DIRECTION_SCALE = 99 }; /* keeps the direction of a short vector that is truncated to integers */

/* A fish is an arrow, which shows its heading, with a body of dots behind it. In a very large school there is room
 * only for the dots. */
static void draw_fish(const struct projection *camera, const struct fish *fish, bool has_arrow, enum role role)
{
    double length_in_dots = (has_arrow ? 4 : 1) * camera->magnification;
    struct vec3 head = lens_project(camera, fish->at),
                tail = lens_project(camera,
                                    vec3_add_scaled(fish->at, -length_in_dots / camera->dots_per_unit, fish->heading));
    struct vec direction = vec((int)(DIRECTION_SCALE * (head.x - tail.x)), (int)(DIRECTION_SCALE * (head.y - tail.y)));
    const struct cell *under_tail = canvas_cell(camera->canvas, (int)floor(tail.x / 2), (int)floor(tail.y / 4));
    if (!camera->canvas.is_ascii && under_tail && (!has_arrow || under_tail->glyph == ' '))
        dots_line(camera->canvas, tail.x, tail.y, head.x, head.y, role, ' ');
    if (has_arrow || camera->canvas.is_ascii)
        canvas_put(camera->canvas, (int)floor(head.x / 2), (int)floor(head.y / 4), glyph_arrow(direction),
                   pen_bold(role));
}

/* Specks that stand still in the water show that the school is moving. */
static void draw_water(const struct projection *camera)
{
    enum { PATTERN_PERIOD = 90 };
    struct rng rng = {0};
    canvas_fill(camera->canvas, ' ', pen_on(ROLE_TEXT, ROLE_WATER));
    for (int i = 0; i < SPECK_COUNT && camera->canvas.has_tints; i++) {
        struct vec3 point = {0};
        point.x = remainder(PATTERN_PERIOD * rng_real(&rng) - camera->centre.x, PATTERN_PERIOD);
        point.y = remainder(PATTERN_PERIOD * rng_real(&rng) - camera->centre.y, PATTERN_PERIOD);
        point.z = remainder(PATTERN_PERIOD * rng_real(&rng) - camera->centre.z, PATTERN_PERIOD);
        point = lens_project(camera, vec3_add_scaled(camera->centre, 1, point));
        dots_plot(camera->canvas, point.x, point.y, ROLE_WALL, '`');
    }
}

/* Plots a pixel as half a block, for a terminal on which a character cannot have two colours. */
static void plot_half_block(struct canvas canvas, struct vec pixel, enum role role)
{
    const struct cell *cell = pixel.y < 0 ? NULL : canvas_cell(canvas, pixel.x, pixel.y / 2);
    uint32_t half = pixel.y % 2 ? U'▄' : U'▀', other_half = pixel.y % 2 ? U'▀' : U'▄';
    if (cell)
        canvas_put(canvas, pixel.x, pixel.y / 2,
                   canvas.is_ascii || cell->glyph == other_half || cell->glyph == U'█' ? U'█' : half, pen(role));
}

/* The dolphin is always drawn from the side, facing left or right, with its nose at its position. The picture has too
 * few pixels to be rotated, so an arrow shows the true heading. */
static void draw_dolphin(const struct projection *camera, const struct fish *dolphin, enum role role)
{
    static const char *const picture[] = {
        "       ##           ", /* # is its back, . its belly and k its eye */
        "        ###         ", "      ##########    ", "    ##########k##   ", "   ####......#######",
        "  ###    ##.....    ", "####     #          ", "  ##                ",
    };
    enum { PICTURE_WIDTH = 20, NOSE_ROW = 4 };
    struct vec3 nose = lens_project(camera, dolphin->at),
                ahead = vec3_sub(lens_project(camera, vec3_add_scaled(dolphin->at, 1, dolphin->heading)), nose);
    struct vec tip = vec((int)floor(nose.x / 2), (int)floor(nose.y / 2));
    double angle = atan2(ahead.y, ahead.x), magnification = camera->magnification;
    int facing = ahead.x < 0 ? -1 : 1;
    for (int from_nose = 0; from_nose < (int)(PICTURE_WIDTH * magnification); from_nose++)
        for (int from_top = 0; from_top < (int)(COUNT(picture) * magnification); from_top++) {
            char part = picture[(int)(from_top / magnification)][PICTURE_WIDTH - 1 - (int)(from_nose / magnification)];
            struct vec pixel =
                vec(tip.x - facing * from_nose, tip.y + from_top - (int)lround(NOSE_ROW * magnification));
            enum role belly_or_eye = part == '.' ? ROLE_FUR : ROLE_BLACK;
            if (part != ' ' && sprite_is_possible(camera->canvas))
                sprite_plot(camera->canvas, pixel, part == '#' ? role : belly_or_eye);
            else if (part != ' ' && part != 'k')
                plot_half_block(camera->canvas, pixel, role);
        }
    canvas_put(camera->canvas, tip.x + facing, tip.y / 2,
               glyph_arrow(vec((int)(100 * cos(angle)), (int)(100 * sin(angle)))), pen_badge(role));
}

static enum role dolphin_role(const struct school *school, int index)
{
    if (school->caught_count && school->tick - school->last_catch_tick < CATCH_FLASH_TICKS)
        return ROLE_GOOD;
    if (index > 0)
        return ROLE_PLAYER + 3;
    return school->is_sprinting ? ROLE_DANGER : ROLE_PLAYER + 1;
}

/* The zones are balls, so from any side their outlines are circles. */
static void draw_zone_outlines(const struct projection *camera, const struct focus *focus)
{
    struct vec3 centre = lens_project(camera, focus->fish->at);
    for (enum zone zone = ZONE_REPULSION; zone <= ZONE_ATTRACTION; zone++)
        dots_circle(
            (struct pencil){.canvas = camera->canvas, .role = focus_zone_role(zone), .ascii_glyph = '.', .spacing = 2},
            centre.x, centre.y, camera->dots_per_unit * focus_zone_radius(focus, zone));
}

/* A fish is coloured by its depth or, while a fish is in focus, by its zone relative to that fish. */
static enum role fish_role(const struct fish *fish, int depth, const struct focus *focus)
{
    if (focus)
        return focus_zone_role(zones_find(focus->zones, focus->fish, fish->at));
    return (enum role)(ROLE_DEPTH + depth);
}

/* Fish are drawn in bands of depth from far to near, so that the near ones give a shared cell its colour. */
void sea_draw(const struct projection *camera, const struct school *school, const struct focus *focus)
{
    draw_water(camera);
    if (focus)
        draw_zone_outlines(camera, focus);
    for (int depth = DEPTH_SHADE_COUNT - 1; depth >= 0; depth--)
        for (const struct fish *fish = school->fish; fish < school->fish + school->fish_count; fish++)
            if ((int)fmin(fmax(2 - 4 * lens_project(camera, fish->at).z, 0), DEPTH_SHADE_COUNT - 1) == depth)
                draw_fish(camera, fish, school->fish_count <= MAX_FISH_WITH_ARROWS, fish_role(fish, depth, focus));
    for (int i = 0; i < school->rules.dolphin_count; i++)
        draw_dolphin(camera, &school->dolphins[i], dolphin_role(school, i));
    int x = canvas_printf(camera->canvas, 1, 0, pen_on(ROLE_DEPTH, ROLE_WATER), "%s %d sardines",
                          school->fish_count <= MAX_FISH_WITH_ARROWS ? "→" : "·", school->fish_count);
    if (school->rules.dolphin_count)
        canvas_text(camera->canvas, x + 2, 0, pen_on(ROLE_PLAYER + 1, ROLE_WATER),
                    school->rules.dolphin_count > 1 ? "█ dolphins" : "█ dolphin");
    if (focus) {
        struct vec3 point = lens_project(camera, focus->fish->at);
        canvas_put(camera->canvas, (int)floor(point.x / 2), (int)floor(point.y / 4), U'◉', pen_badge(ROLE_SELECTION));
    }
}
