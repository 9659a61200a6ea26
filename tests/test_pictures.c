/* Pictures: drawings that move, films of the screen as SVG and asciicast, and the key that saves the screen. */
#include "support/program.h"

#include "draw/film.h"
#include "formats/svg_motion.h"
#include "level/builtin.h"
#include "modes/chase/illustrate.h"
#include "workshop/export.h"
#include "workshop/filming.h"

#define PICTURE "P"

/* Returns where the value of the next attribute of this name begins. */
static const char *value_of(const char *text, const char *name)
{
    char *start = text_format(" %s=\"", name);
    const char *found = strstr(text, start);
    assert_non_null(found);
    found += strlen(start);
    free(start);
    return found;
}

/* Returns the next item of an attribute's list, or NULL after the last. */
static const char *next_item(const char *item)
{
    item += strcspn(item, ";\"");
    return *item == ';' ? item + 1 : NULL;
}

/* A browser ignores an animation unless it has a value for each time, and its times rise from 0 to at most 1, or to
 * exactly 1 if it interpolates. */
static void check_animation(const char *element)
{
    const char *time = value_of(element, "keyTimes"), *value = value_of(element, "values");
    bool is_discrete = strncmp(time - strlen("discrete\" keyTimes=\""), "discrete", strlen("discrete")) == 0;
    double last = 0;
    assert_true(strtod(time, NULL) == 0);
    for (; time && value; time = next_item(time), value = next_item(value)) {
        assert_between(strtod(time, NULL), last, 1);
        last = strtod(time, NULL);
    }
    assert_true(!time && !value);
    assert_true(is_discrete || last == 1);
}

/* Checks that the tags nest and the animations are sound, and returns how many animations there are. */
static int check_svg(const char *text)
{
    enum { DEEPEST = 16 };
    const char *open[DEEPEST] = {0};
    int depth = 0, animations = 0;
    for (const char *tag = strstr(text, "<svg"); tag; tag = strchr(tag + 1, '<')) {
        if (tag[1] == '/') {
            assert_in_range(depth, 1, DEEPEST);
            assert_memory_equal(open[--depth], tag + 2, strcspn(tag + 2, ">"));
        } else if (strchr(tag, '>')[-1] != '/') {
            assert_in_range(depth, 0, DEEPEST - 1);
            open[depth++] = tag + 1;
        } else if (strncmp(tag, "<animate", strlen("<animate")) == 0) {
            check_animation(tag);
            animations++;
        }
    }
    assert_int_equal(depth, 0);
    assert_null(strstr(text, "<script"));
    return animations;
}

static struct game *first_game_of(const struct mode *mode, int ticks)
{
    const struct builtin *level = builtin_levels;
    while (strncmp(level->name, mode->name, strlen(mode->name)) != 0)
        level++;
    struct game *game = support_built_in(level->name);
    support_simulate(game, mode->agent->players->name, 1, ticks);
    return game;
}

/* The caller frees the text. */
static char *picture_of(struct game *game, enum picture_kind kind, int *speed)
{
    char *text = export_picture(game, (struct picture_options){kind, THEME_PAPER, false}, speed);
    assert_in_range(strlen(text), 1, EXPORT_MAX_BYTES - 1);
    return text;
}

static void check_every_kind_at_full_speed(struct game *game)
{
    for (enum picture_kind kind = PICTURE_STILL; kind <= PICTURE_CAST; kind++) {
        int speed;
        char *text = picture_of(game, kind, &speed);
        assert_int_equal(speed, 1);
        if (kind != PICTURE_CAST)
            assert_int_equal(check_svg(text) > 0, kind == PICTURE_ANIMATED);
        free(text);
    }
    game_free(game);
}

TEST(a_game_of_300_ticks_in_any_mode_fits_at_its_own_speed)
{
    for (int i = 0; all_modes[i]; i++)
        check_every_kind_at_full_speed(first_game_of(all_modes[i], 300));
    struct game *school = support_game("school", "fish = 100\n", "");
    support_simulate(school, "pure", 1, 300);
    assert_int_equal(school->log.count, 300);
    check_every_kind_at_full_speed(school);
}

TEST(a_long_game_is_sped_up_to_fit_and_says_so)
{
    assert_int_equal(program_run("simulate school/sardines --set fish=40 --ticks 6000 --record r.json", "").status, 0);
    struct run run = program_run("convert r.json --animate -o r.svg", "");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "to fit in 4 MiB");
    assert_in_range(strlen(support_read("r.svg")), EXPORT_MAX_BYTES / 4, EXPORT_MAX_BYTES - 1);
    assert_true(check_svg(support_read("r.svg")) > 0);
}

TEST(a_route_waits_jumps_and_leaves_out_needless_keys)
{
    struct svg svg = {.wants_animation = true};
    svg_keys route = {0};
    svg_keys_add_move(&route, 0, 0, vec(0, 0));
    svg_keys_add_move(&route, 1, 2, vec(1, 0));
    svg_keys_add_move(&route, 2, 3, vec(2, 0));
    svg_keys_add_move(&route, 3, 4, vec(2, 0));
    svg_keys_add_move(&route, 5, 5, vec(9, 9));
    svg_keys_add_move(&route, 5, 6, vec(9, 8));
    svg_set_last_move(&svg, 10 - SVG_CLOSING_SECONDS);
    svg_begin_route(&svg, &route);
    svg_end(&svg);
    svg_pen_line(&svg, &route, "red", 1, 1);
    const char *text = text_string(&svg.shapes);
    assert_contains(text, "<g transform=\"translate(9 8)\">");
    assert_contains(text, "\"0;0.10000;0.30000;0.50000;0.50000;0.60000;1\" values=\"0 0;0 0;2 0;2 0;9 9;9 8;9 8\"");
    assert_contains(text, "points=\"0,0 2,0\"");
    assert_contains(text, "points=\"9,9 9,8\"");
    text_free(&svg.shapes);
    array_free(&route);
}

TEST(a_car_that_crashes_goes_there_and_back_and_leaves_a_cross)
{
    struct game *game = support_game("race", "", "S.#\n..F\n");
    support_play(game, "1,0 0,0");
    char *text = picture_of(game, PICTURE_ANIMATED, &(int){0});
    assert_contains(text, "values=\"0 0;0 0;1 0;2 0;1 0;1 0\"");
    assert_contains(text, "<path d=\"M2 0m-.35");
    free(text);
    game_free(game);
}

TEST(the_mouse_waits_for_the_opening_and_a_cheese_goes_when_it_arrives)
{
    struct game *game = support_game("cheese", "", "M*\n");
    support_play(game, "e");
    char *text = picture_of(game, PICTURE_ANIMATED, &(int){0});
    assert_contains(text, "keyTimes=\"0;0.16552;0.26207;1\" values=\"0 0;0 0;1 0;1 0\"");
    assert_contains(text, "keyTimes=\"0;0.26207\" values=\"inline;none\"");
    free(text);
    game_free(game);
}

TEST(in_a_chase_dots_go_as_they_are_eaten_and_a_tunnel_lifts_the_pen)
{
    struct game *game = support_game("chase", "", "######\n.P....\n######\n");
    support_play(game, "w w w");
    struct svg svg = {.size = {6, 3}, .wants_animation = true};
    illustrate_chase(game, &svg);
    char *text = svg_finish(&svg, "");
    assert_true(check_svg(text) > 0);
    assert_contains(text, "points=\"1,1 0,1\"");
    assert_contains(text, "points=\"5,1 4,1\"");
    assert_contains(text, "values=\"inline;none\"/>\n<circle cx=\"4\" cy=\"1\"");
    assert_contains(text, "M2 1h1.5\"");
    free(text);
    game_free(game);
}

/* Each frame changes a few cells of the one before, so that cells last for spans of every length. */
static struct film random_film(struct rng *rng, enum theme theme, int frames)
{
    enum { WIDTH = 9, HEIGHT = 3 };
    struct film film = film_new(theme);
    for (int frame = 0; frame < frames; frame++) {
        struct canvas canvas = canvas_new(WIDTH, HEIGHT, false, true);
        if (frame)
            memcpy(canvas.cells, array_last(&film.frames).canvas.cells, sizeof *canvas.cells * WIDTH * HEIGHT);
        for (int i = 1 + rng_below(rng, 5); i > 0; i--) {
            struct cell *cell = &canvas.cells[rng_below(rng, WIDTH * HEIGHT)];
            cell->glyph = (uint32_t) "abcd "[rng_below(rng, 5)];
            cell->style.foreground = rng_below(rng, 3) ? ROLE_TEXT : ROLE_GOOD;
            cell->style.background = rng_below(rng, 3) ? ROLE_BACKGROUND : ROLE_DANGER;
            cell->style.bold = rng_below(rng, 4) == 0;
        }
        film_add(&film, canvas, frame);
    }
    return film;
}

static bool is_shown_at(const char *animation, double seconds)
{
    double fraction = seconds / strtod(value_of(animation, "dur"), NULL);
    const char *time = value_of(animation, "keyTimes"), *value = value_of(animation, "values");
    while ((time = next_item(time)) && strtod(time, NULL) <= fraction)
        value = next_item(value);
    return strncmp(value, "inline", strlen("inline")) == 0;
}

/* Puts on a blank canvas the letters that a browser would show at a time. No cell may get two. */
static void read_letters(const char *svg, double seconds, struct canvas canvas)
{
    bool is_shown = true;
    for (const char *tag = svg; tag; tag = strchr(tag + 1, '<')) {
        if (strncmp(tag, "<g>", strlen("<g>")) == 0)
            is_shown = true;
        if (strncmp(tag, "<animate", strlen("<animate")) == 0)
            is_shown = is_shown_at(tag, seconds);
        if (strncmp(tag, "<text", strlen("<text")) != 0 || !is_shown)
            continue;
        const char *letters = strchr(tag, '>') + 1;
        int count = (int)strcspn(letters, "<"), x = (atoi(value_of(tag, "x")) - 4 * count) / 8;
        for (int i = 0; i < count; i++) {
            struct cell *cell = canvas_cell(canvas, x + i, atoi(value_of(tag, "y")) / 16);
            assert_true(letters[i] == ' ' || cell->glyph == ' ');
            if (letters[i] != ' ')
                cell->glyph = (uint32_t)letters[i];
        }
    }
}

TEST(a_moving_svg_shows_each_frame_in_its_time)
{
    struct rng rng = {1};
    for (int frames = 1; frames < 40; frames++) {
        struct film film = random_film(&rng, THEME_DARK, frames);
        char *svg = film_to_svg(&film, "");
        check_svg(svg);
        for (int frame = 0; frame < frames; frame++) {
            struct canvas wanted = film.frames.items[frame].canvas;
            struct canvas shown = canvas_new(wanted.width, wanted.height, false, true);
            read_letters(svg, frame + 0.5, shown);
            for (int i = 0; i < wanted.width * wanted.height; i++)
                assert_int_equal(shown.cells[i].glyph, wanted.cells[i].glyph);
            canvas_free(&shown);
        }
        free(svg);
        film_free(&film);
    }
}

TEST(blocks_are_merged_drawing_needs_no_font_and_text_stays_text)
{
    struct film film = film_new(THEME_PAPER);
    struct canvas canvas = canvas_new(12, 4, false, true);
    canvas_text(canvas, 1, 0, pen(ROLE_GOOD), "▄▄▄ ⠁╭→");
    canvas_text(canvas, 1, 1, pen(ROLE_GOOD), "███");
    canvas_text(canvas, 0, 3, pen(ROLE_TEXT), "<b> & c");
    film_add(&film, canvas, 0);
    char *svg = film_to_svg(&film, "</title>");
    assert_int_equal(check_svg(svg), 0);
    assert_contains(svg, "<path d=\"M8 8h24v24h-24z\"/>");
    assert_contains(svg, "M42 2h0");
    assert_contains(svg, ">&lt;b&gt; &amp; c</text>");
    for (const char *byte = svg; *byte; byte++)
        assert_in_range(*byte, '\n', '~');
    free(svg);
    film_free(&film);
}

static int rgb_of(VTermColor colour)
{
    return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

static void check_terminal(VTermScreen *screen, struct canvas canvas, enum theme theme)
{
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        struct cell cell = canvas.cells[i];
        struct terminal_style style = theme_style(theme, theme == THEME_MONO ? 0 : THEME_DIRECT_COLOUR,
                                                  cell.style.foreground, cell.style.background);
        VTermScreenCell shown;
        vterm_screen_get_cell(screen, (VTermPos){i / canvas.width, i % canvas.width}, &shown);
        assert_int_equal(shown.chars[0], cell.glyph);
        assert_int_equal(shown.attrs.reverse, style.reverse);
        assert_true(cell.glyph == ' ' || shown.attrs.bold == cell.style.bold);
        assert_true(theme == THEME_MONO || rgb_of(shown.bg) == style.background);
        assert_true(theme == THEME_MONO || cell.glyph == ' ' || rgb_of(shown.fg) == style.foreground);
    }
}

/* Plays the film's recording on a terminal emulator, and compares the screen with each frame. Frees the film. */
static void check_cast(struct film film)
{
    char *cast = film_to_cast(&film, "a \"title\""), *rest;
    json_t *header = json_loads(strtok_r(cast, "\n", &rest), 0, NULL);
    int version, width, height, frame = 0;
    assert_int_equal(json_unpack(header, "{s:i,s:i,s:i}", "version", &version, "width", &width, "height", &height), 0);
    assert_int_equal(version, 2);
    VTerm *terminal = vterm_new(height, width);
    vterm_set_utf8(terminal, true);
    vterm_screen_reset(vterm_obtain_screen(terminal), true);
    for (char *line; (line = strtok_r(NULL, "\n", &rest));) {
        json_t *event = json_loads(line, 0, NULL);
        const char *kind, *output;
        double time;
        assert_int_equal(json_unpack(event, "[F,s,s!]", &time, &kind, &output), 0);
        assert_string_equal(kind, "o");
        for (; frame < film.frames.count && film_time(&film, frame) < time - 0.0006; frame++)
            check_terminal(vterm_obtain_screen(terminal), film.frames.items[frame].canvas, film.theme);
        vterm_input_write(terminal, output, strlen(output));
        json_decref(event);
    }
    assert_int_equal(frame, film.frames.count);
    check_terminal(vterm_obtain_screen(terminal), array_last(&film.frames).canvas, film.theme);
    vterm_free(terminal);
    json_decref(header);
    free(cast);
    film_free(&film);
}

TEST(a_recording_shows_each_frame_on_a_terminal)
{
    struct rng rng = {2};
    for (enum theme theme = THEME_DARK; theme <= THEME_PAPER; theme++)
        check_cast(random_film(&rng, theme, 200));
    for (int i = 0; all_modes[i]; i++) {
        struct game *game = first_game_of(all_modes[i], 12);
        check_cast(film_game(game, vec(80, 23), THEME_DARK, false));
        game_free(game);
    }
}

TEST(thinning_keeps_the_ends_and_speeds_up_only_below_eight_frames_a_second)
{
    struct film film = film_new(THEME_DARK);
    for (int frame = 0; frame < 100; frame++)
        film_add(&film, canvas_new(1, 1, false, true), frame / 32.0);
    film_thin(&film);
    film_thin(&film);
    assert_int_equal(film.frames.count, 26);
    assert_int_equal(film_speed(&film), 1);
    film_thin(&film);
    assert_int_equal(film_speed(&film), 2);
    assert_near(film_time(&film, 1), 1 / 8.0, 1e-9);
    assert_near(array_last(&film.frames).time, 99 / 32.0, 1e-9);
    film_free(&film);
}

static file_names saved_pictures(void)
{
    return file_list(".local/share/paperchase/pictures");
}

/* Saves two pictures, as likely as not within one second, and checks that both are of the screen without the notice. */
static void save_twice(struct session *session, const char *on_screen)
{
    file_names before = saved_pictures();
    session_expect(session, on_screen);
    session_type(session, PICTURE PICTURE);
    session_expect(session, "Picture saved as");
    session_expect(session, "paperchase/pictures/");
    session_end(session);
    file_names after = saved_pictures();
    assert_int_equal(after.count, before.count + 2);
    int found = 0;
    for (int i = 0; i < after.count; i++) {
        const char *svg = support_read(after.items[i]);
        assert_int_equal(check_svg(svg), 0);
        assert_null(strstr(svg, "Picture saved"));
        found += strstr(svg, on_screen) != NULL;
    }
    assert_int_equal(found, 2);
    file_names_free(&before);
    file_names_free(&after);
}

TEST(one_key_saves_the_replay_the_search_and_the_lab_and_never_overwrites)
{
    save_twice(session_start("replay replays/grand-prix", "", 140, 30), "Grand Prix");
    save_twice(session_start("watch lab/throw", "", 140, 30), "integrator");
    struct session *session = session_start("replay replays/showcase", "", 140, 30);
    session_type(session, PAUSE WATCH_SEARCH);
    save_twice(session, "expanded");
}

TEST(a_picture_that_cannot_be_saved_says_why)
{
    assert_true(file_make_parents(".local/share/paperchase/pictures", &(struct error){0}));
    support_write(".local/share/paperchase/pictures", "mine");
    struct session *session = session_start("replay replays/grand-prix", "", 200, 30);
    session_type(session, PICTURE);
    session_expect(session, "Picture not saved");
    session_expect(session, "Not a directory");
    session_end(session);
    assert_string_equal(support_read(".local/share/paperchase/pictures"), "mine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_of_300_ticks_in_any_mode_fits_at_its_own_speed),
        scratch_test(a_long_game_is_sped_up_to_fit_and_says_so),
        cmocka_unit_test(a_route_waits_jumps_and_leaves_out_needless_keys),
        cmocka_unit_test(a_car_that_crashes_goes_there_and_back_and_leaves_a_cross),
        cmocka_unit_test(the_mouse_waits_for_the_opening_and_a_cheese_goes_when_it_arrives),
        cmocka_unit_test(in_a_chase_dots_go_as_they_are_eaten_and_a_tunnel_lifts_the_pen),
        cmocka_unit_test(a_moving_svg_shows_each_frame_in_its_time),
        cmocka_unit_test(blocks_are_merged_drawing_needs_no_font_and_text_stays_text),
        cmocka_unit_test(a_recording_shows_each_frame_on_a_terminal),
        cmocka_unit_test(thinning_keeps_the_ends_and_speeds_up_only_below_eight_frames_a_second),
        scratch_test(one_key_saves_the_replay_the_search_and_the_lab_and_never_overwrites),
        scratch_test(a_picture_that_cannot_be_saved_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
