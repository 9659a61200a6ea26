#include "workshop/maker.h"

#include <stdio.h>

enum { LARGE_LEVEL_CELL_COUNT = 64 * 48 };

void warn_at(warning_list *warnings, const struct level *level, struct vec cell, const char *format, ...)
{
    bool is_whole_map = cell.x < 0;
    struct warning warning = {.cell = cell, .place = level_place(level, is_whole_map ? vec(0, 0) : cell)};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);
    array_push(warnings, warning);
}

bool generator_options_complete_size(struct generator_options *options, const char *level_description,
                                     struct vec default_size, struct vec min_size, struct vec max_size,
                                     struct error *error)
{
    if (vec_is_zero(options->size))
        options->size = default_size;
    struct vec size = options->size;
    options->is_large |= size.x * size.y > LARGE_LEVEL_CELL_COUNT;
    if (size.x >= min_size.x && size.y >= min_size.y && size.x <= max_size.x && size.y <= max_size.y)
        return true;
    return error_set(error, "--size is %dx%d; %s can be from %dx%d to %dx%d", size.x, size.y, level_description,
                     min_size.x, min_size.y, max_size.x, max_size.y);
}

int maker_find_kind(const struct maker_ops *maker, int tile)
{
    for (int kind = 0; maker->palette[kind].tile; kind++)
        if (maker->palette[kind].tile == tile)
            return kind;
    return -1;
}

int maker_kind_or_wall(const struct maker_ops *maker, char tile)
{
    int kind = maker_find_kind(maker, tile);
    return kind < 0 ? KIND_WALL : kind;
}

struct pixel maker_pixel(const struct maker_ops *maker, char tile)
{
    int kind = maker_kind_or_wall(maker, tile);
    const struct tile_kind *entry = &maker->palette[kind];
    if (kind == KIND_GROUND || entry->tile == ' ')
        return (struct pixel){.rank = MAKER_RANK_GROUND, .role = ROLE_FAINT, .glyph = (uint32_t)entry->tile};
    /* ROLE_INK is lettering on a bright background, so such a tile shows the colour of its background. */
    enum role role = entry->role == ROLE_INK ? entry->background : entry->role;
    uint8_t rank = kind == KIND_WALL ? MAKER_RANK_WALL : MAKER_RANK_FEATURE;
    return (struct pixel){.rank = rank, .role = (uint8_t)role, .glyph = (uint32_t)entry->tile};
}
