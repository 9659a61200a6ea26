#include "modes/school/view/sea.h"

#include "draw/dots.h"
#include "draw/sprite.h"

enum { SPECKS = 40, MOST_WITH_HEADS = 600, CATCH_FLASH_TICKS = 8 };

/* A fish is an arrow, which shows its heading, with a body of dots behind it. In a great shoal there is room only for
 * the dots. */
static void draw_fish(const struct projection *camera, const struct fish *fish, bool has_head, enum role role)
{
    double dots = (has_head ? 4 : 1) * camera->magnification;
    struct vec3 head = lens_project(camera, fish->at),
                tail = lens_project(camera, vec3_add_scaled(fish->at, -dots / camera->scale, fish->heading));
    struct vec direction = vec((int)(99 * (head.x - tail.x)), (int)(99 * (head.y - tail.y)));
    const struct cell *under_tail = canvas_cell(camera->canvas, (int)floor(tail.x / 2), (int)floor(tail.y / 4));
    if (!camera->canvas.ascii && under_tail && (!has_head || under_tail->glyph == ' '))
        dots_line(camera->canvas, tail.x, tail.y, head.x, head.y, role, ' ');
    if (has_head || camera->canvas.ascii)
        canvas_put(camera->canvas, (int)floor(head.x / 2), (int)floor(head.y / 4), glyph_arrow(direction),
                   pen_bold(role));
}

/* Specks that stand still in the water show that the school is moving. */
static void draw_water(const struct projection *camera)
{
    enum { REPEAT = 90 };
    struct rng rng = {0};
    canvas_fill(camera->canvas, ' ', pen_on(ROLE_TEXT, ROLE_WATER));
    for (int i = 0; i < SPECKS && camera->canvas.tints; i++) {
        struct vec3 at = {0};
        at.x = remainder(REPEAT * rng_real(&rng) - camera->centre.x, REPEAT);
        at.y = remainder(REPEAT * rng_real(&rng) - camera->centre.y, REPEAT);
        at.z = remainder(REPEAT * rng_real(&rng) - camera->centre.z, REPEAT);
        at = lens_project(camera, vec3_add_scaled(camera->centre, 1, at));
        dots_plot(camera->canvas, at.x, at.y, ROLE_WALL, '`');
    }
}

/* Where a character cannot have two colours, a pixel is half a block. */
static void plot_plain(struct canvas canvas, struct vec pixel, enum role role)
{
    const struct cell *cell = pixel.y < 0 ? NULL : canvas_cell(canvas, pixel.x, pixel.y / 2);
    uint32_t half = pixel.y % 2 ? U'▄' : U'▀', other = pixel.y % 2 ? U'▀' : U'▄';
    if (cell)
        canvas_put(canvas, pixel.x, pixel.y / 2,
                   canvas.ascii || cell->glyph == other || cell->glyph == U'█' ? U'█' : half, pen(role));
}

/* The dolphin is always seen from the side, facing left or right with its nose where it is. So few pixels would not
 * survive being turned, so an arrow gives its true heading. */
static void draw_dolphin(const struct projection *camera, const struct fish *dolphin, enum role role)
{
    static const char *const picture[] = {
        "       ##           ", /* # is its back, . its belly and k its eye */
        "        ###         ", "      ##########    ", "    ##########k##   ", "   ####......#######",
        "  ###    ##.....    ", "####     #          ", "  ##                ",
    };
    enum { LENGTH = 20, NOSE_ROW = 4 };
    struct vec3 nose = lens_project(camera, dolphin->at),
                ahead = vec3_sub(lens_project(camera, vec3_add_scaled(dolphin->at, 1, dolphin->heading)), nose);
    struct vec tip = vec((int)floor(nose.x / 2), (int)floor(nose.y / 2));
    double angle = atan2(ahead.y, ahead.x), size = camera->magnification;
    int facing = ahead.x < 0 ? -1 : 1;
    for (int back = 0; back < (int)(LENGTH * size); back++)
        for (int down = 0; down < (int)(COUNT(picture) * size); down++) {
            char part = picture[(int)(down / size)][LENGTH - 1 - (int)(back / size)];
            struct vec pixel = vec(tip.x - facing * back, tip.y + down - (int)lround(NOSE_ROW * size));
            enum role belly_or_eye = part == '.' ? ROLE_FUR : ROLE_BLACK;
            if (part != ' ' && sprite_is_possible(camera->canvas))
                sprite_plot(camera->canvas, pixel, part == '#' ? role : belly_or_eye);
            else if (part != ' ' && part != 'k')
                plot_plain(camera->canvas, pixel, role);
        }
    canvas_put(camera->canvas, tip.x + facing, tip.y / 2,
               glyph_arrow(vec((int)(100 * cos(angle)), (int)(100 * sin(angle)))), pen_badge(role));
}

static enum role dolphin_role(const struct school *school, int index)
{
    if (school->caught && school->tick - school->last_catch < CATCH_FLASH_TICKS)
        return ROLE_GOOD;
    if (index > 0)
        return ROLE_PLAYER + 3;
    return school->sprinting ? ROLE_DANGER : ROLE_PLAYER + 1;
}

/* The zones are balls, so from any side their outlines are circles. */
static void draw_zone_outlines(const struct projection *camera, const struct focus *focus)
{
    struct vec3 centre = lens_project(camera, focus->fish->at);
    for (enum zone zone = ZONE_REPULSION; zone <= ZONE_ATTRACTION; zone++)
        dots_circle(
            (struct pencil){.canvas = camera->canvas, .role = focus_zone_role(zone), .stand_in = '.', .spacing = 2},
            centre.x, centre.y, camera->scale * focus_zone_radius(focus, zone));
}

/* A fish has the colour of its depth or, while one fish is in focus, that of the zone that it is in. */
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
    for (int depth = ROLE_DEPTHS - 1; depth >= 0; depth--)
        for (const struct fish *fish = school->fish; fish < school->fish + school->count; fish++)
            if ((int)fmin(fmax(2 - 4 * lens_project(camera, fish->at).z, 0), ROLE_DEPTHS - 1) == depth)
                draw_fish(camera, fish, school->count <= MOST_WITH_HEADS, fish_role(fish, depth, focus));
    for (int i = 0; i < school->rules.dolphins; i++)
        draw_dolphin(camera, &school->dolphins[i], dolphin_role(school, i));
    int x = canvas_printf(camera->canvas, 1, 0, pen_on(ROLE_DEPTH, ROLE_WATER), "%s %d sardines",
                          school->count <= MOST_WITH_HEADS ? "→" : "·", school->count);
    if (school->rules.dolphins)
        canvas_text(camera->canvas, x + 2, 0, pen_on(ROLE_PLAYER + 1, ROLE_WATER),
                    school->rules.dolphins > 1 ? "█ dolphins" : "█ dolphin");
    if (focus) {
        struct vec3 at = lens_project(camera, focus->fish->at);
        canvas_put(camera->canvas, (int)floor(at.x / 2), (int)floor(at.y / 4), U'◉', pen_badge(ROLE_SELECTION));
    }
}
