#include "workshop/draft.h"

#include <string.h>

#include "base/paint.h"
#include "base/word.h"
#include "workshop/draft_tiles.h"

enum { HISTORY_MIB = 64, MAX_VERSIONS = 2000 };

static bool check_editable(const struct mode *mode, const char *file, struct error *error)
{
    struct text names = {0};
    ARRAY(const char *) editable = {0};
    if (mode->maker && mode->maker->palette)
        return true;
    for (int i = 0; all_modes[i]; i++)
        if (all_modes[i]->maker && all_modes[i]->maker->palette)
            array_push(&editable, all_modes[i]->name);
    array_push(&editable, NULL);
    word_list(&names, editable.items);
    error_write(error, file, NOWHERE, "the editor draws a %s level; change a %s level in a text editor",
                text_string(&names), mode->name);
    text_free(&names);
    array_free(&editable);
    return false;
}

struct draft *draft_of(struct level *level, struct error *error)
{
    const struct mode *mode = mode_find(level->mode, level->source, level->mode_place, error);
    struct grid grid;
    if (!mode || !check_editable(mode, *level->source ? level->source : NULL, error) ||
        !draft_tiles_read(mode, level, &grid, error)) {
        level_free(level);
        return NULL;
    }
    level_set_grid(level, &(struct grid){0});
    for (int i = 0; i < level->rules.count; i++)
        level->rules.items[i].key_place = level->rules.items[i].value_place = NOWHERE;
    struct draft *draft = mem_zeroed(1, sizeof *draft);
    draft->mode = mode;
    array_push(&draft->versions, (struct version){.level = level, .grid = grid});
    return draft;
}

static void drop_versions(struct draft *draft, int from, int to)
{
    struct version *versions = draft->versions.items;
    for (int i = from; i < to; i++) {
        level_free(versions[i].level);
        free(versions[i].grid.tiles);
    }
    memmove(versions + from, versions + to, (size_t)(draft->versions.count - to) * sizeof *versions);
    draft->versions.count -= to - from;
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    drop_versions(draft, 0, draft->versions.count);
    array_free(&draft->versions);
    free(draft->path);
    free(draft->base);
    free(draft->autosave_path);
    free(draft);
}

struct level *draft_level(const struct draft *draft)
{
    struct level *level = level_copy(draft_now(draft)->level);
    draft_tiles_write(draft->mode, &draft_now(draft)->grid, level);
    return level;
}

/* Drops what could have been redone, and forgets the oldest versions when the history outgrows its memory. */
static bool add_version(struct draft *draft, struct level *level, struct grid grid, bool joins)
{
    const struct version *now = draft_now(draft);
    bool is_new_course = !paint_is_same(&grid, &now->grid) || !level_has_same_rules(level, now->level);
    bool stale_par = level->par && level->par == now->level->par && (now->stale_par || is_new_course);
    drop_versions(draft, joins ? draft->now : draft->now + 1, draft->versions.count);
    array_push(&draft->versions, (struct version){level, grid, ++draft->newest, stale_par});
    size_t bytes = 0;
    int first = draft->versions.count;
    while (first > 0 && bytes < HISTORY_MIB * MIB && draft->versions.count - first < MAX_VERSIONS)
        bytes += (size_t)grid_cells(&draft->versions.items[--first].grid);
    drop_versions(draft, 0, first);
    draft->now = draft->versions.count - 1;
    return true;
}

bool draft_set_grid(struct draft *draft, struct grid grid, bool joins)
{
    const struct version *now = draft_now(draft);
    struct level *level = level_copy(now->level);
    draft_tiles_lead_rule(draft->mode, &grid, level);
    if (!paint_is_same(&grid, &now->grid))
        return add_version(draft, level, grid, joins);
    level_free(level);
    free(grid.tiles);
    return false;
}

bool draft_set_level(struct draft *draft, struct level *level, bool joins)
{
    if (!level_difference(level, draft_now(draft)->level)) {
        level_free(level);
        return false;
    }
    struct grid grid = paint_copy(&draft_now(draft)->grid);
    draft_tiles_follow_rule(draft->mode, level, &grid);
    return add_version(draft, level, grid, joins);
}

bool draft_step(struct draft *draft, int way)
{
    int from = draft->now;
    draft->now = int_clamp(from + way, 0, draft->versions.count - 1);
    return draft->now != from;
}

void draft_set_par(struct draft *draft, int par)
{
    struct version *now = &draft->versions.items[draft->now];
    now->level->par = par;
    now->level->unproved = now->stale_par = false;
}
