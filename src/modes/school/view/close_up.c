/* The chosen fish points up the diagram. A neighbour's zone depends only on its distance and on its angle from the
 * fish's heading, so the diagram keeps those two values and folds the third dimension flat, to the left or the right.
 * Each neighbour is therefore drawn in the zone that it is really in, which a projection of the sea cannot guarantee.
 * Distances are drawn in proportion to their square roots, which magnifies the inner zones. */
#include "modes/school/view/close_up.h"

#include "draw/dots.h"
#include "modes/school/view/lens.h"

enum { LEGEND_ROWS = 5, TEXT_ROWS = 1 + LEGEND_ROWS /* with the title */, LEGEND_COUNT_COLUMN = 14 };
enum { BLIND_ROW = 3, TURN_ROW = 4 }; /* the rows of the legend that follow one for each zone */
enum { MIN_WIDTH = 33, MIN_CELLS_PER_FISH = 3 };
enum { DIRECTION_SCALE = 99 }; /* lengthens a unit vector, so that it keeps its direction as integers */

static const struct {
    char letter;
    enum role role;
} pull_looks[PULL_KINDS] = {
    [PULL_REPEL] = {'R', ROLE_DANGER}, [PULL_ALIGN] = {'O', ROLE_GOOD}, [PULL_ATTRACT] = {'A', ROLE_ACCENT},
    [PULL_KEEP] = {'K', ROLE_GREY},    [PULL_FLEE] = {'F', ROLE_BOOST}, [PULL_WALL] = {'W', ROLE_WALL},
};

struct diagram {
    struct canvas canvas;
    const struct focus *focus;
    struct vec3 right;  /* the direction in the sea that is to the right in the diagram */
    struct vec3 middle; /* in dots */
    double radius;      /* of the outermost zone, in dots */
};

/* A cell is twice as tall as it is wide, so a round diagram has two columns for each row, and a middle column. */
int close_up_width(struct canvas available)
{
    return int_max(MIN_WIDTH, int_min(2 * (available.height - TEXT_ROWS) + 1, available.width / 2));
}

static double angle_from_heading(const struct focus *focus, struct vec3 direction)
{
    return atan2(vec3_length(vec3_cross(direction, focus->fish->heading)), vec3_dot(direction, focus->fish->heading));
}

/* Returns the dot that lies `radius` dots from the middle, at an angle clockwise from straight up. */
static struct vec3 dot_at(const struct diagram *diagram, double angle, double radius)
{
    return vec3(diagram->middle.x + radius * sin(angle), diagram->middle.y - radius * cos(angle), 0);
}

/* Returns a direction's angle from the fish's heading, negative if the direction is to the left. */
static double folded_angle(const struct diagram *diagram, struct vec3 direction)
{
    return copysign(angle_from_heading(diagram->focus, direction), vec3_dot(direction, diagram->right));
}

static double radius_in_dots(const struct diagram *diagram, double distance)
{
    return diagram->radius * sqrt(distance / fmax(diagram->focus->zones.attraction_radius, 1e-9));
}

/* Maps each cell back to a position near a fish that swims along y, by undoing the square root, and gives the cell
 * the colour of that zone. The tints are in the order of enum zone. */
static void tint_zones(const struct diagram *diagram)
{
    static const enum role tints[ZONE_KINDS] = {ROLE_DANGER_TINT, ROLE_PLAYER_FADED + 2 /* green */, ROLE_WATER,
                                                ROLE_BAR, ROLE_BACKGROUND};
    const struct fish upright = {.heading = {0, 1, 0}};
    struct zones zones = diagram->focus->zones;
    for (int y = 0; y < diagram->canvas.height; y++)
        for (int x = 0; x < diagram->canvas.width; x++) {
            struct vec3 dot = middle_dot_of_cell(vec(x, y));
            struct vec3 offset =
                vec3_scale(vec3(dot.x - diagram->middle.x, diagram->middle.y - dot.y, 0), 1 / diagram->radius);
            enum zone zone =
                zones_find(zones, &upright, vec3_scale(offset, vec3_length(offset) * zones.attraction_radius));
            canvas_put(diagram->canvas, x, y, ' ', pen_on(ROLE_TEXT, tints[zone]));
        }
}

/* Outlines each zone as far round as the fish sees, and the two edges of the blind angle. */
static void outline_zones(const struct diagram *diagram)
{
    enum { SEGMENTS = 60 };
    const struct focus *focus = diagram->focus;
    double half_view = acos(fmin(fmax(focus->zones.cos_half_view, -1), 1));
    for (enum zone zone = ZONE_REPULSION; zone <= ZONE_ATTRACTION; zone++) {
        struct pencil pencil = {
            .canvas = diagram->canvas, .role = focus_zone_role(zone), .ascii_glyph = '.', .spacing = 2};
        double half_arc = zone == ZONE_REPULSION ? REAL_PI : half_view;
        for (int i = -SEGMENTS; i <= SEGMENTS; i++) {
            struct vec3 dot =
                dot_at(diagram, half_arc * i / SEGMENTS, radius_in_dots(diagram, focus_zone_radius(focus, zone)));
            dots_pencil_to(&pencil, dot.x, dot.y);
        }
    }
    bool has_blind_angle = half_view < REAL_PI - 1e-3;
    int bottom_row = (int)(diagram->middle.y + diagram->radius - 3) / DOTS_PER_ROW; /* just inside the rim */
    for (int side = -1; side <= 1 && has_blind_angle; side += 2) {
        struct vec3 from = dot_at(diagram, side * half_view, radius_in_dots(diagram, focus->zones.repulsion_radius));
        struct vec3 to = dot_at(diagram, side * half_view, diagram->radius);
        dots_line(diagram->canvas, from.x, from.y, to.x, to.y, ROLE_DIM, ':');
        canvas_text_centred(diagram->canvas, bottom_row, pen(ROLE_DIM), "blind");
    }
}

/* A neighbour in the orientation zone is drawn as an arrow, since the fish responds to its heading. In a crowded
 * diagram, the more distant neighbours are drawn as dots. */
static void draw_neighbours(const struct diagram *diagram, const struct school *school)
{
    const struct focus *focus = diagram->focus;
    double area_in_cells = diagram->radius * diagram->radius * REAL_PI / (DOTS_PER_COLUMN * DOTS_PER_ROW);
    bool is_crowded = school->fish_count * MIN_CELLS_PER_FISH > area_in_cells;
    for (const struct fish *other = school->fish; other < school->fish + school->fish_count; other++) {
        enum zone zone = zones_find(focus->zones, focus->fish, other->at);
        if (other == focus->fish || zone == ZONE_BEYOND)
            continue;
        struct vec3 offset = vec3_sub(other->at, focus->fish->at);
        struct vec3 dot = dot_at(diagram, folded_angle(diagram, offset), radius_in_dots(diagram, vec3_length(offset)));
        double heading_angle = folded_angle(diagram, other->heading);
        enum role role = focus_zone_role(zone);
        if (zone == ZONE_ORIENTATION)
            put_at_dot(diagram->canvas, dot,
                       glyph_arrow(vec((int)(DIRECTION_SCALE * sin(heading_angle)),
                                       (int)(-DIRECTION_SCALE * cos(heading_angle)))),
                       pen(role));
        else if (zone == ZONE_REPULSION)
            put_at_dot(diagram->canvas, dot, U'●', pen_bold(role));
        else if (is_crowded)
            dots_plot(diagram->canvas, dot.x, dot.y, role, '.');
        else
            put_at_dot(diagram->canvas, dot, zone == ZONE_BLIND ? U'×' : U'•', pen(role));
    }
}

/* Folding would distort a sum of vectors, so the pulls are projected instead, onto the plane in which the fish wants to
 * turn. As drawn, and away from the wall, the pulls then add up to the wanted direction, which a star marks. The
 * strongest pull reaches at most three quarters of the diagram's radius. */
static void find_pull_tips(const struct diagram *diagram, struct vec3 tips[PULL_KINDS])
{
    const struct pulls *pulls = &diagram->focus->pulls;
    struct vec3 ahead = diagram->focus->fish->heading;
    struct vec3 aside = vec3_unit(vec3_add_scaled(pulls->wanted, -vec3_dot(pulls->wanted, ahead), ahead));
    struct vec3 right = vec3_scale(aside, copysign(1, vec3_dot(pulls->wanted, diagram->right)));
    double strongest = 1; /* at least, so that weak pulls are drawn short */
    for (int i = 0; i < PULL_KINDS; i++)
        strongest = fmax(strongest, vec3_length(pulls->by_kind[i]));
    for (int i = 0; i < PULL_KINDS; i++) {
        struct vec3 pull = vec3_scale(pulls->by_kind[i], 0.75 * diagram->radius / strongest);
        tips[i] = vec3(diagram->middle.x + vec3_dot(pull, right), diagram->middle.y - vec3_dot(pull, ahead), 0);
    }
}

/* A pull is a line that ends in its letter. A letter that would cover the fish or another letter is moved right. */
static void draw_pulls(const struct diagram *diagram)
{
    const struct pulls *pulls = &diagram->focus->pulls;
    struct vec3 tips[PULL_KINDS], occupied_dots[PULL_KINDS + 1] = {diagram->middle};
    struct vec3 star = dot_at(diagram, folded_angle(diagram, pulls->wanted), diagram->radius);
    find_pull_tips(diagram, tips);
    dots_line(diagram->canvas, diagram->middle.x, diagram->middle.y, star.x, star.y, ROLE_PRIZE, '*');
    for (int i = 0; i < PULL_KINDS; i++)
        dots_line(diagram->canvas, diagram->middle.x, diagram->middle.y, tips[i].x, tips[i].y, pull_looks[i].role, '+');
    for (int i = 0, occupied_count = 1; i < PULL_KINDS; i++) {
        if (vec3_length(pulls->by_kind[i]) == 0)
            continue;
        for (int other = 0; other < occupied_count; other++)
            if (vec_equal(cell_of_dot(tips[i]), cell_of_dot(occupied_dots[other])))
                tips[i].x += DOTS_PER_COLUMN;
        occupied_dots[occupied_count++] = tips[i];
        put_at_dot(diagram->canvas, tips[i], (uint32_t)pull_looks[i].letter, pen_badge(pull_looks[i].role));
    }
    put_at_dot(diagram->canvas, star, U'★', pen_badge(ROLE_PRIZE));
}

/* Draws the letter of a pull and a label. Returns the column at which another label can start. */
static int draw_pull_label(struct canvas legend, int x, int y, enum pull pull, const char *label)
{
    canvas_put(legend, x, y, (uint32_t)pull_looks[pull].letter, pen_badge(pull_looks[pull].role));
    return canvas_text(legend, x + 2, y, pen(pull_looks[pull].role), label) + 1;
}

/* The first three values of enum pull match those of enum zone, so a zone is cast to its pull. */
static void draw_legend(struct canvas legend, const struct school *school, const struct focus *focus)
{
    static const char *const names[] = {"repulsion", "orientation", "attraction"};
    const struct pulls *pulls = &focus->pulls;
    for (int zone = ZONE_REPULSION; zone <= ZONE_ATTRACTION; zone++) {
        draw_pull_label(legend, 0, zone, (enum pull)zone, names[zone]);
        canvas_printf(legend, LEGEND_COUNT_COLUMN, zone, pen(ROLE_TEXT), "%3d within %.3g",
                      focus->neighbour_counts[zone], focus_zone_radius(focus, (enum zone)zone));
    }
    if (pulls->is_alarmed) {
        int next_x = draw_pull_label(legend, 0, BLIND_ROW, PULL_FLEE, "flee");
        draw_pull_label(legend, next_x, BLIND_ROW, PULL_KEEP, "keep going");
    } else {
        canvas_text(legend, 0, BLIND_ROW, pen(ROLE_DIM), "× blind angle");
        canvas_printf(legend, LEGEND_COUNT_COLUMN, BLIND_ROW, pen(ROLE_TEXT), "%3d in %.0f%s",
                      focus->neighbour_counts[ZONE_BLIND], 360 - school->rules.vision_degrees,
                      legend.is_ascii ? " deg" : "°");
    }
    canvas_put(legend, 0, TURN_ROW, U'★', pen_badge(ROLE_PRIZE));
    int x = canvas_printf(legend, 2, TURN_ROW, pen(ROLE_PRIZE), "wants to turn %.0f%s",
                          angle_from_heading(focus, pulls->wanted) * 180 / REAL_PI, legend.is_ascii ? " deg" : "°");
    if (vec3_length(pulls->by_kind[PULL_WALL]) > 0)
        draw_pull_label(legend, x + 1, TURN_ROW, PULL_WALL, "wall");
}

static const char *describe_behaviour(const struct focus *focus)
{
    if (focus->pulls.is_alarmed)
        return "flees, seeing all round";
    if (focus->neighbour_counts[ZONE_REPULSION])
        return "is crowded, so R rules";
    if (focus->neighbour_counts[ZONE_ORIENTATION] && focus->neighbour_counts[ZONE_ATTRACTION])
        return "averages O and A";
    if (focus->neighbour_counts[ZONE_ORIENTATION])
        return "lines up, by O";
    return focus->neighbour_counts[ZONE_ATTRACTION] ? "draws near, by A" : "sees nobody";
}

void close_up_draw(struct canvas canvas, const struct school *school, const struct focus *focus,
                   struct vec3 toward_viewer)
{
    int diagram_rows = int_min(canvas.height - TEXT_ROWS, canvas.width / 2);
    int top = (canvas.height - TEXT_ROWS - diagram_rows) / 2;
    struct diagram diagram = {.canvas = canvas_part(canvas, (struct rect){0, top + 1, canvas.width, diagram_rows}),
                              .focus = focus,
                              .right = vec3_cross(focus->fish->heading, toward_viewer)};
    int middle_column = canvas.width / 2, middle_row = (diagram_rows - 1) / 2;
    diagram.middle = middle_dot_of_cell(vec(middle_column, middle_row));
    diagram.radius = fmax(1, diagram.middle.y - 0.5); /* The outermost zone reaches the top row of dots. */
    tint_zones(&diagram);
    outline_zones(&diagram);
    draw_neighbours(&diagram, school);
    draw_pulls(&diagram);
    canvas_put(diagram.canvas, middle_column, middle_row, U'▲', pen_badge(ROLE_SELECTION));

    if (!canvas.has_tints) /* Nothing else would show where the sea ends. */
        canvas_fill(canvas_part(canvas, (struct rect){0, 0, 1, canvas.height}), U'│', pen(ROLE_DIM));

    struct canvas text_area = canvas_middle(canvas, MIN_WIDTH, canvas.height);
    char *title = text_format("Fish %d %s", (int)focus->fish->id, describe_behaviour(focus));
    canvas_text_centred(canvas, top, pen_bold(ROLE_TEXT), title);
    free(title);
    draw_legend(canvas_part(text_area, (struct rect){2, top + 1 + diagram_rows, text_area.width, LEGEND_ROWS}), school,
                focus);
}
