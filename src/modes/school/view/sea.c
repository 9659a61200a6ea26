#include "modes/school/view/sea.h"

#include "draw/dots.h"
#include "draw/sprite.h"

enum { SPECK_COUNT = 40, MAX_FISH_WITH_ARROWS = 600, CATCH_FLASH_TICKS = 8 };
enum { DIRECTION_SCALE = 99 }; /* lengthens a short vector, so that truncating it to integers keeps its direction */
static const enum role own_dolphin_role = ROLE_PLAYER_ORANGE, other_dolphin_role = ROLE_PLAYER_PINK; /* colours */

/* A fish is an arrow, which shows its heading, with a body of braille dots behind it. In a very large school there
 * is room only for the dots. */
static void draw_fish(const struct projection *projection, const struct fish *fish, bool has_arrow, enum role role)
{
    double length_in_dots = (has_arrow ? 4 : 1) * projection->magnification;
    struct vec3 head = lens_project(projection, fish->at),
                tail = lens_project(
                    projection, vec3_add_scaled(fish->at, -length_in_dots / projection->dots_per_unit, fish->heading));
    struct vec direction = vec((int)(DIRECTION_SCALE * (head.x - tail.x)), (int)(DIRECTION_SCALE * (head.y - tail.y)));
    const struct cell *under_tail = canvas_cell(projection->canvas, cell_of_dot(tail).x, cell_of_dot(tail).y);
    if (!projection->canvas.is_ascii && under_tail && (!has_arrow || under_tail->glyph == ' '))
        dots_line(projection->canvas, tail.x, tail.y, head.x, head.y, role, ' ');
    if (has_arrow || projection->canvas.is_ascii)
        put_at_dot(projection->canvas, head, glyph_arrow(direction), pen_bold(role));
}

/* Specks that stand still in the water show that the school is moving. Their pattern repeats along each axis, and
 * the copy of each speck that is nearest to the middle of the view is drawn. */
static void draw_water(const struct projection *projection)
{
    enum { PATTERN_PERIOD = 90 };
    struct rng rng = {0};
    canvas_fill(projection->canvas, ' ', pen_on(ROLE_TEXT, ROLE_WATER));
    for (int i = 0; i < SPECK_COUNT && projection->canvas.has_tints; i++) {
        struct vec3 point = {0};
        point.x = remainder(PATTERN_PERIOD * rng_real(&rng) - projection->centre.x, PATTERN_PERIOD);
        point.y = remainder(PATTERN_PERIOD * rng_real(&rng) - projection->centre.y, PATTERN_PERIOD);
        point.z = remainder(PATTERN_PERIOD * rng_real(&rng) - projection->centre.z, PATTERN_PERIOD);
        point = lens_project(projection, vec3_add_scaled(projection->centre, 1, point));
        dots_plot(projection->canvas, point.x, point.y, ROLE_WALL, '`');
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
static void draw_dolphin(const struct projection *projection, const struct fish *dolphin, enum role role)
{
    static const char *const picture[] = {
        "       ##           ", /* # is its back, . its belly and k its eye */
        "        ###         ", "      ##########    ", "    ##########k##   ", "   ####......#######",
        "  ###    ##.....    ", "####     #          ", "  ##                ",
    };
    enum { PICTURE_WIDTH = 20, NOSE_ROW = 4 };
    struct vec3 nose = lens_project(projection, dolphin->at),
                ahead = vec3_sub(lens_project(projection, vec3_add_scaled(dolphin->at, 1, dolphin->heading)), nose);
    struct vec nose_pixel = vec((int)floor(nose.x / 2), (int)floor(nose.y / 2)); /* A pixel is 2x2 dots: half a cell. */
    double angle = atan2(ahead.y, ahead.x), magnification = projection->magnification;
    int facing_sign = ahead.x < 0 ? -1 : 1;
    for (int from_nose = 0; from_nose < (int)(PICTURE_WIDTH * magnification); from_nose++)
        for (int from_top = 0; from_top < (int)(COUNT(picture) * magnification); from_top++) {
            char part = picture[(int)(from_top / magnification)][PICTURE_WIDTH - 1 - (int)(from_nose / magnification)];
            struct vec pixel = vec(nose_pixel.x - facing_sign * from_nose,
                                   nose_pixel.y + from_top - (int)lround(NOSE_ROW * magnification));
            enum role belly_or_eye = part == '.' ? ROLE_GREY : ROLE_BLACK;
            if (part != ' ' && sprite_suits_canvas(projection->canvas))
                sprite_plot(projection->canvas, pixel, part == '#' ? role : belly_or_eye);
            else if (part != ' ' && part != 'k')
                plot_half_block(projection->canvas, pixel, role);
        }
    int nose_row = (int)floor(nose_pixel.y / 2.0); /* a row has two pixels */
    canvas_put(projection->canvas, nose_pixel.x + facing_sign, nose_row,
               glyph_arrow(vec((int)(DIRECTION_SCALE * cos(angle)), (int)(DIRECTION_SCALE * sin(angle)))),
               pen_badge(role));
}

static enum role dolphin_role(const struct school *school, int index)
{
    if (school->caught_count && school->tick - school->last_catch_tick < CATCH_FLASH_TICKS)
        return ROLE_GOOD;
    if (index > 0) /* dolphin 0 is the player's */
        return other_dolphin_role;
    return school->is_sprinting ? ROLE_DANGER : own_dolphin_role;
}

/* The zones are balls, so from any side their outlines are circles. */
static void draw_zone_outlines(const struct projection *projection, const struct focus *focus)
{
    struct vec3 centre = lens_project(projection, focus->fish->at);
    for (enum zone zone = ZONE_REPULSION; zone <= ZONE_ATTRACTION; zone++)
        dots_circle(
            (struct pencil){
                .canvas = projection->canvas, .role = focus_zone_role(zone), .ascii_glyph = '.', .spacing = 2},
            centre.x, centre.y, projection->dots_per_unit * focus_zone_radius(focus, zone));
}

/* A fish is coloured by its depth or, while a fish is in focus, by its zone relative to that fish. */
static enum role fish_role(const struct fish *fish, int depth, const struct focus *focus)
{
    if (focus)
        return focus_zone_role(zones_find(focus->zones, focus->fish, fish->at));
    return (enum role)(ROLE_DEPTH + depth);
}

/* Returns a fish's band of depth, from 0, the nearest. The four bands are centred on the middle of the view, and each
 * is a quarter of the visible radius thick; a fish beyond them counts as in the first or last. */
static int depth_band(const struct projection *projection, const struct fish *fish)
{
    double nearness = lens_project(projection, fish->at).z;
    return (int)fmin(fmax(DEPTH_SHADE_COUNT * (0.5 - nearness), 0), DEPTH_SHADE_COUNT - 1);
}

/* Fish are drawn in bands of depth from far to near, so that the near ones give a shared cell its colour. */
void sea_draw(const struct projection *projection, const struct school *school, const struct focus *focus)
{
    bool has_arrows = school->fish_count <= MAX_FISH_WITH_ARROWS;
    draw_water(projection);
    if (focus)
        draw_zone_outlines(projection, focus);
    for (int depth = DEPTH_SHADE_COUNT - 1; depth >= 0; depth--)
        for (const struct fish *fish = school->fish; fish < school->fish + school->fish_count; fish++)
            if (depth_band(projection, fish) == depth)
                draw_fish(projection, fish, has_arrows, fish_role(fish, depth, focus));
    for (int i = 0; i < school->rules.dolphin_count; i++)
        draw_dolphin(projection, &school->dolphins[i], dolphin_role(school, i));
    int legend_end = canvas_printf(projection->canvas, 1, 0, pen_on(ROLE_DEPTH, ROLE_WATER), "%s %d sardines",
                                   has_arrows ? "→" : "·", school->fish_count);
    if (school->rules.dolphin_count)
        canvas_text(projection->canvas, legend_end + 2, 0, pen_on(own_dolphin_role, ROLE_WATER),
                    school->rules.dolphin_count > 1 ? "█ dolphins" : "█ dolphin");
    if (focus)
        put_at_dot(projection->canvas, lens_project(projection, focus->fish->at), U'◉', pen_badge(ROLE_SELECTION));
}
