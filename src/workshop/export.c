#include "workshop/export.h"

#include <string.h>

#include "engine/setup.h"
#include "level/formats.h"
#include "workshop/filming.h"
#include "workshop/maker.h"

/* A browser is too slow at an animation of more commands than this. */
enum { MAX_ANIMATED_COMMANDS = 20000 };

/* The screen that is filmed, in columns and rows. An asciicast adds one row, which makes a standard 80x24 terminal. */
static const struct vec svg_screen_size = {100, 30}, cast_screen_size = {80, 23};

/* Rally JSON cannot store rules, so the rules that it implies when read back must equal the level's own. */
static bool check_rules_survive(const struct game *game, const struct level *read_back, struct error *error)
{
    const struct rule *table = game->mode->rules->table;
    json_t *level_rules = rules_to_json(table, game->level), *rally_rules = rules_to_json(table, read_back), *value;
    struct text set_options = {0};
    const char *key;
    json_object_foreach (rally_rules, key, value) {
        if (json_equal(value, json_object_get(level_rules, key)))
            continue;
        if (json_is_string(value))
            text_printf(&set_options, " --set %s=%s", key, json_string_value(value));
        else
            text_printf(&set_options, " --set %s=%d", key, (int)json_integer_value(value));
    }
    bool rules_match = set_options.length == 0;
    if (!rules_match)
        error_write(error, game->level->source, NOWHERE,
                    "rally JSON cannot hold this level's rules; to write it under those of a rally, add%s",
                    text_string(&set_options));
    text_free(&set_options);
    json_decref(level_rules);
    json_decref(rally_rules);
    return rules_match;
}

char *export_rally(const struct game *game, struct error *error)
{
    json_t *map = level_to_rally(game->level, error);
    if (!map)
        return NULL;
    json_t *root = json_pack("{s:o}", "map", map);
    char *text = json_file_layout(root);
    struct level *read_back = level_parse(game->level->source, text, error);
    if (!read_back || !check_rules_survive(game, read_back, error)) {
        free(text);
        text = NULL;
    }
    level_free(read_back);
    json_decref(root);
    return text;
}

static void add_seat_caption(struct svg *svg, const struct game *game, int seat)
{
    char name[SEAT_NAME_SIZE];
    const char *unit = game->mode->rules->unit, *placing = "";
    struct seat_result result = game_seat_result(game, seat);
    setup_seat_name(&game->setup, seat, name);
    if (!result.place)
        placing = ", not finished";
    else if (result.place == 1 && game->setup.seat_count > 1)
        placing = ", first";
    int singular_length = (int)strlen(unit) - 1; /* The unit is a plural that ends in "s". */
    svg_note(svg, svg_colour(seat), "%s: %d %.*s%s%s", name, result.length, singular_length, unit,
             text_plural(result.length), placing);
}

/* Returns the mode's own SVG drawing, or NULL if the mode has none. If an animation is wanted, it also returns NULL if
 * the drawing has none or is too large. */
static char *draw_mode_svg(struct game *game, bool wants_animation)
{
    const struct maker_ops *maker = game->mode->maker;
    const struct level *level = game->level;
    if (!maker || !maker->draw_svg || (wants_animation && game->log.count > MAX_ANIMATED_COMMANDS))
        return NULL;
    struct svg svg = {.size = game->mode->rules->size(game->world), .wants_animation = wants_animation};
    if (*level->author)
        svg_note(&svg, NULL, "by %s", level->author);
    if (level->par && !game_seat_result(game, 0).is_contest)
        svg_note(&svg, NULL, "%s %d", level_par_name(level), level->par);
    game_seek(game, game->log.count);
    for (int seat = 0; game->log.count && seat < game->setup.seat_count; seat++)
        add_seat_caption(&svg, game, seat);
    maker->draw_svg(game, &svg);
    char *text = svg_finish(&svg, level->title);
    bool has_animation = svg.seconds != 0;
    if (wants_animation && (!has_animation || strlen(text) >= EXPORT_MAX_BYTES)) {
        free(text);
        return NULL;
    }
    return text;
}

/* Drops frames until the film's text fits in EXPORT_MAX_BYTES, or only the first and the last are left. */
static char *thin_and_format_film(struct film *film, enum picture_kind kind, const char *title)
{
    for (;;) {
        char *text = kind == PICTURE_CAST ? film_to_cast(film, title) : film_to_svg(film, title);
        if (strlen(text) < EXPORT_MAX_BYTES || film->frames.count <= 2)
            return text;
        free(text);
        int old_count = film->frames.count;
        while (film->frames.count == old_count) /* one thinning may drop no frame */
            film_thin(film);
    }
}

/* Even a still picture is filmed from the start, because a view's camera position depends on the earlier turns. */
char *export_picture(struct game *game, struct picture_options options, int *speed_factor)
{
    *speed_factor = 1;
    char *text = options.kind == PICTURE_CAST ? NULL : draw_mode_svg(game, options.kind == PICTURE_ANIMATED);
    if (text)
        return text;
    struct film film = film_game(game, options.kind == PICTURE_CAST ? cast_screen_size : svg_screen_size, options.theme,
                                 options.ascii);
    if (options.kind == PICTURE_STILL)
        film_keep_last(&film);
    text = thin_and_format_film(&film, options.kind, game->level->title);
    *speed_factor = film_speed(&film);
    film_free(&film);
    return text;
}
