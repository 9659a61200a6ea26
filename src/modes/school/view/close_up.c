/* The fish swims up the diagram. A zone depends only on a neighbour's distance and on its angle from the fish's
 * heading, so the diagram keeps those two and folds the third dimension flat, to the left or the right. Each neighbour
 * is therefore drawn in the zone that it is really in, which no view of the sea can promise. Distances go by their
 * square roots, which magnifies the inner zones. */
#include "modes/school/view/close_up.h"

#include "draw/dots.h"

enum { KEY_ROWS = 6, LEAST_WIDTH = 33, CELLS_PER_GLYPH = 3 };

static const struct {
    char letter;
    enum role role;
} pull_looks[PULLS] = {
    [PULL_REPEL] = {'R', ROLE_DANGER}, [PULL_ALIGN] = {'O', ROLE_GOOD}, [PULL_ATTRACT] = {'A', ROLE_ACCENT},
    [PULL_KEEP] = {'K', ROLE_FUR},     [PULL_FLEE] = {'F', ROLE_BOOST}, [PULL_WALL] = {'W', ROLE_WALL},
};

struct diagram {
    struct canvas canvas;
    const struct focus *focus;
    struct vec3 right; /* the direction in the sea that is to the right in the diagram */
    double x, y;       /* the middle, in dots */
    double radius;     /* of the outermost zone, in dots */
};

int close_up_width(struct canvas room)
{
    return int_max(LEAST_WIDTH, int_min(2 * (room.height - KEY_ROWS) + 1, room.width / 2));
}

static double angle_from_heading(const struct focus *focus, struct vec3 direction)
{
    return atan2(vec3_length(vec3_cross(direction, focus->fish->heading)), vec3_dot(direction, focus->fish->heading));
}

/* Returns the dot that lies so many dots from the middle, at an angle clockwise from straight up. */
static struct vec3 dot_at(const struct diagram *diagram, double angle, double dots)
{
    return vec3(diagram->x + dots * sin(angle), diagram->y - dots * cos(angle), 0);
}

static double folded_angle(const struct diagram *diagram, struct vec3 direction)
{
    return copysign(angle_from_heading(diagram->focus, direction), vec3_dot(direction, diagram->right));
}

static double dots_for(const struct diagram *diagram, double distance)
{
    return diagram->radius * sqrt(distance / fmax(diagram->focus->zones.attraction, 1e-9));
}

static void put_at_dot(const struct diagram *diagram, struct vec3 dot, uint32_t glyph, struct style style)
{
    canvas_put(diagram->canvas, (int)floor(dot.x / 2), (int)floor(dot.y / 4), glyph, style);
}

/* Each cell is traced back to a place near a fish that swims along y, and takes the colour of that place's zone. */
static void tint_zones(const struct diagram *diagram)
{
    static const enum role tints[ZONE_KINDS] = {ROLE_DANGER_TINT, ROLE_PLAYER_FADED + 2, ROLE_WATER, ROLE_BAR,
                                                ROLE_BACKGROUND};
    const struct fish upright = {.heading = {0, 1, 0}};
    struct zones zones = diagram->focus->zones;
    for (int y = 0; y < diagram->canvas.height; y++)
        for (int x = 0; x < diagram->canvas.width; x++) {
            struct vec3 offset =
                vec3_scale(vec3(2 * x + 1 - diagram->x, diagram->y - 4 * y - 2, 0), 1 / diagram->radius);
            enum zone zone = zones_find(zones, &upright, vec3_scale(offset, vec3_length(offset) * zones.attraction));
            canvas_put(diagram->canvas, x, y, ' ', pen_on(ROLE_TEXT, tints[zone]));
        }
}

/* Outlines each zone as far round as the fish sees, and the two edges of the blind angle. */
static void outline_zones(const struct diagram *diagram)
{
    enum { SEGMENTS = 60 };
    const struct focus *focus = diagram->focus;
    double half_view = acos(fmin(fmax(focus->zones.sight, -1), 1));
    for (enum zone zone = ZONE_REPULSION; zone <= ZONE_ATTRACTION; zone++) {
        struct pencil pencil = {
            .canvas = diagram->canvas, .role = focus_zone_role(zone), .stand_in = '.', .spacing = 2};
        double reach = zone == ZONE_REPULSION ? REAL_PI : half_view;
        for (int i = -SEGMENTS; i <= SEGMENTS; i++) {
            struct vec3 dot = dot_at(diagram, reach * i / SEGMENTS, dots_for(diagram, focus_zone_radius(focus, zone)));
            dots_pencil_to(&pencil, dot.x, dot.y);
        }
    }
    for (int side = -1; side <= 1 && half_view < REAL_PI - 1e-3; side += 2) {
        struct vec3 from = dot_at(diagram, side * half_view, dots_for(diagram, focus->zones.repulsion));
        struct vec3 to = dot_at(diagram, side * half_view, diagram->radius);
        dots_line(diagram->canvas, from.x, from.y, to.x, to.y, ROLE_DIM, ':');
        canvas_text_centred(diagram->canvas, (int)(diagram->y + diagram->radius - 3) / 4, pen(ROLE_DIM), "blind");
    }
}

/* A neighbour that the fish lines up with shows its heading, since that is what counts. A crowd is drawn as dots. */
static void draw_neighbours(const struct diagram *diagram, const struct school *school)
{
    const struct focus *focus = diagram->focus;
    bool is_crowd = school->count * CELLS_PER_GLYPH > diagram->radius * diagram->radius * REAL_PI / 8;
    for (const struct fish *other = school->fish; other < school->fish + school->count; other++) {
        enum zone zone = zones_find(focus->zones, focus->fish, other->at);
        if (other == focus->fish || zone == ZONE_BEYOND)
            continue;
        struct vec3 gap = vec3_sub(other->at, focus->fish->at);
        struct vec3 dot = dot_at(diagram, folded_angle(diagram, gap), dots_for(diagram, vec3_length(gap)));
        double heading = folded_angle(diagram, other->heading);
        enum role role = focus_zone_role(zone);
        if (zone == ZONE_ORIENTATION)
            put_at_dot(diagram, dot, glyph_arrow(vec((int)(99 * sin(heading)), (int)(-99 * cos(heading)))), pen(role));
        else if (zone == ZONE_REPULSION)
            put_at_dot(diagram, dot, U'●', pen_bold(role));
        else if (is_crowd)
            dots_plot(diagram->canvas, dot.x, dot.y, role, '.');
        else
            put_at_dot(diagram, dot, zone == ZONE_BLIND ? U'×' : U'•', pen(role));
    }
}

static bool share_a_cell(struct vec3 a, struct vec3 b)
{
    return floor(a.x / 2) == floor(b.x / 2) && floor(a.y / 4) == floor(b.y / 4);
}

/* Folding would spoil a sum of vectors, so the pulls are projected instead, onto the plane in which the fish wants to
 * turn. There they add up, as drawn, to the direction of the star. The strongest reaches three quarters of the way out.
 */
static void find_tips(const struct diagram *diagram, struct vec3 tips[PULLS])
{
    const struct pulls *pulls = &diagram->focus->pulls;
    struct vec3 ahead = diagram->focus->fish->heading;
    struct vec3 aside = vec3_unit(vec3_add_scaled(pulls->wanted, -vec3_dot(pulls->wanted, ahead), ahead));
    struct vec3 right = vec3_scale(aside, copysign(1, vec3_dot(pulls->wanted, diagram->right)));
    double strongest = 1;
    for (int i = 0; i < PULLS; i++)
        strongest = fmax(strongest, vec3_length(pulls->of[i]));
    for (int i = 0; i < PULLS; i++) {
        struct vec3 pull = vec3_scale(pulls->of[i], 0.75 * diagram->radius / strongest);
        tips[i] = vec3(diagram->x + vec3_dot(pull, right), diagram->y - vec3_dot(pull, ahead), 0);
    }
}

/* A pull is a line with its letter at the end. A letter that would cover the fish or another letter stands beside it.
 */
static void draw_pulls(const struct diagram *diagram)
{
    const struct pulls *pulls = &diagram->focus->pulls;
    struct vec3 tips[PULLS], taken[PULLS + 1] = {{diagram->x, diagram->y, 0}};
    struct vec3 wanted = dot_at(diagram, folded_angle(diagram, pulls->wanted), diagram->radius);
    find_tips(diagram, tips);
    dots_line(diagram->canvas, diagram->x, diagram->y, wanted.x, wanted.y, ROLE_PRIZE, '*');
    for (int i = 0; i < PULLS; i++)
        dots_line(diagram->canvas, diagram->x, diagram->y, tips[i].x, tips[i].y, pull_looks[i].role, '+');
    for (int i = 0, count = 1; i < PULLS; i++) {
        if (vec3_length(pulls->of[i]) == 0)
            continue;
        for (int other = 0; other < count; other++)
            if (share_a_cell(tips[i], taken[other]))
                tips[i].x += 2;
        taken[count++] = tips[i];
        put_at_dot(diagram, tips[i], (uint32_t)pull_looks[i].letter, pen_badge(pull_looks[i].role));
    }
    put_at_dot(diagram, wanted, U'★', pen_badge(ROLE_PRIZE));
}

/* Returns the column after the words. */
static int name_pull(struct canvas key, int x, int y, enum pull pull, const char *words)
{
    canvas_put(key, x, y, (uint32_t)pull_looks[pull].letter, pen_badge(pull_looks[pull].role));
    return canvas_text(key, x + 2, y, pen(pull_looks[pull].role), words) + 1;
}

/* The three zones have their pulls in the same order. */
static void draw_key(struct canvas key, const struct school *school, const struct focus *focus)
{
    static const char *const names[] = {"repulsion", "orientation", "attraction"};
    const struct pulls *pulls = &focus->pulls;
    for (int zone = ZONE_REPULSION; zone <= ZONE_ATTRACTION; zone++) {
        name_pull(key, 0, zone, (enum pull)zone, names[zone]);
        canvas_printf(key, 14, zone, pen(ROLE_TEXT), "%3d within %.3g", focus->neighbours[zone],
                      focus_zone_radius(focus, (enum zone)zone));
    }
    if (pulls->is_alarmed) {
        name_pull(key, name_pull(key, 0, 3, PULL_FLEE, "flee"), 3, PULL_KEEP, "keep going");
    } else {
        canvas_text(key, 0, 3, pen(ROLE_DIM), "× blind angle");
        canvas_printf(key, 14, 3, pen(ROLE_TEXT), "%3d in %.0f%s", focus->neighbours[ZONE_BLIND],
                      360 - school->rules.vision, key.ascii ? " deg" : "°");
    }
    canvas_put(key, 0, 4, U'★', pen_badge(ROLE_PRIZE));
    int x = canvas_printf(key, 2, 4, pen(ROLE_PRIZE), "wants to turn %.0f%s",
                          angle_from_heading(focus, pulls->wanted) * 180 / REAL_PI, key.ascii ? " deg" : "°");
    if (vec3_length(pulls->of[PULL_WALL]) > 0)
        name_pull(key, x + 1, 4, PULL_WALL, "wall");
}

static const char *mood_of(const struct focus *focus)
{
    if (focus->pulls.is_alarmed)
        return "flees, seeing all round";
    if (focus->neighbours[ZONE_REPULSION])
        return "is crowded, so R rules";
    if (focus->neighbours[ZONE_ORIENTATION] && focus->neighbours[ZONE_ATTRACTION])
        return "averages O and A";
    if (focus->neighbours[ZONE_ORIENTATION])
        return "lines up, by O";
    return focus->neighbours[ZONE_ATTRACTION] ? "draws near, by A" : "sees nobody";
}

void close_up_draw(struct canvas canvas, const struct school *school, const struct focus *focus, struct vec3 toward)
{
    int rows = int_min(canvas.height - KEY_ROWS, canvas.width / 2), top = (canvas.height - KEY_ROWS - rows) / 2;
    struct diagram diagram = {.canvas = canvas_part(canvas, (struct rect){0, top + 1, canvas.width, rows}),
                              .focus = focus,
                              .right = vec3_cross(focus->fish->heading, toward)};
    int middle_column = canvas.width / 2, middle_row = (rows - 1) / 2;
    diagram.x = 2 * middle_column + 1;
    diagram.y = 4 * middle_row + 2;
    diagram.radius = fmax(1, diagram.y - 0.5);
    tint_zones(&diagram);
    outline_zones(&diagram);
    draw_neighbours(&diagram, school);
    draw_pulls(&diagram);
    canvas_put(diagram.canvas, middle_column, middle_row, U'▲', pen_badge(ROLE_SELECTION));

    if (!canvas.tints) /* Nothing else would show where the sea ends. */
        canvas_fill(canvas_part(canvas, (struct rect){0, 0, 1, canvas.height}), U'│', pen(ROLE_DIM));

    struct canvas words = canvas_middle(canvas, LEAST_WIDTH, canvas.height);
    char *title = text_format("Fish %d %s", (int)focus->fish->number, mood_of(focus));
    canvas_text_centred(canvas, top, pen_bold(ROLE_TEXT), title);
    free(title);
    draw_key(canvas_part(words, (struct rect){2, top + 1 + rows, words.width, KEY_ROWS - 1}), school, focus);
}
