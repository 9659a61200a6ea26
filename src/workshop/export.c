#include "workshop/export.h"

#include "engine/setup.h"
#include "level/formats.h"
#include "workshop/maker.h"

/* The file has no place for rules, so it must give the level's own when it is read back. */
static bool check_rules(const struct game *game, const struct level *read_back, struct error *error)
{
    const struct rule *table = game->mode->rules->table;
    json_t *wanted = rules_to_json(table, game->level), *implied = rules_to_json(table, read_back), *value;
    struct text needed = {0};
    const char *key;
    json_object_foreach (implied, key, value) {
        if (json_equal(value, json_object_get(wanted, key)))
            continue;
        if (json_is_string(value))
            text_printf(&needed, " --set %s=%s", key, json_string_value(value));
        else
            text_printf(&needed, " --set %s=%d", key, (int)json_integer_value(value));
    }
    bool same = needed.length == 0;
    if (!same)
        error_write(error, game->level->source, NOWHERE,
                    "rally JSON cannot hold this level's rules; to write it under those of a rally, add%s",
                    text_string(&needed));
    text_free(&needed);
    json_decref(wanted);
    json_decref(implied);
    return same;
}

char *export_rally(const struct game *game, struct error *error)
{
    json_t *map = level_to_rally(game->level, error);
    if (!map)
        return NULL;
    json_t *root = json_pack("{s:o}", "map", map);
    char *text = json_file_layout(root);
    struct level *read_back = level_parse(game->level->source, text, error);
    if (!read_back || !check_rules(game, read_back, error)) {
        free(text);
        text = NULL;
    }
    level_free(read_back);
    json_decref(root);
    return text;
}

char *export_svg(struct game *game, struct error *error)
{
    const struct maker_ops *maker = game->mode->maker;
    const struct level *level = game->level;
    if (!maker || !maker->draw_svg || (game->log.count && !game->mode->solver)) {
        error_write(error, level->source, NOWHERE,
                    "a %s %s cannot be drawn on paper; 'simulate --csv' gives its positions", game->mode->name,
                    game->log.count ? "game" : "level");
        return NULL;
    }
    struct svg svg = {.size = game->mode->rules->size(game->world)};
    if (*level->author)
        svg_note(&svg, NULL, "by %s", level->author);
    if (level->par)
        svg_note(&svg, NULL, "%s %d", level_par_name(level), level->par);
    for (int seat = 0; game->log.count && seat < game->setup.count; seat++) {
        char name[SEAT_NAME_SIZE];
        struct seat_result result = game_seat_result(game, seat);
        setup_seat_name(&game->setup, seat, name);
        const char *placing = "";
        if (!result.place)
            placing = ", not finished";
        else if (result.place == 1 && game->setup.count > 1)
            placing = ", first";
        svg_note(&svg, svg_colour(seat), "%s: %d move%s%s", name, result.count, text_plural(result.count), placing);
    }
    maker->draw_svg(game, &svg);
    return svg_finish(&svg, level->title);
}
