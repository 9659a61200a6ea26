#include "workshop/draft.h"

#include <string.h>

#include "base/paint.h"
#include "base/word.h"
#include "workshop/draft_tiles.h"

enum { MAX_HISTORY_MIB = 64, MAX_VERSIONS = 2000 };

static bool check_editable(const struct mode *mode, const char *file, struct error *error)
{
    if (mode->maker && mode->maker->palette)
        return true;
    struct text name_list = {0};
    ARRAY(const char *) editable_mode_names = {0};
    for (int i = 0; all_modes[i]; i++)
        if (all_modes[i]->maker && all_modes[i]->maker->palette)
            array_push(&editable_mode_names, all_modes[i]->name);
    array_push(&editable_mode_names, NULL);
    word_list(&name_list, editable_mode_names.items);
    error_write(error, file, NOWHERE, "the editor draws a %s level; change a %s level in a text editor",
                text_string(&name_list), mode->name);
    text_free(&name_list);
    array_free(&editable_mode_names);
    return false;
}

struct draft *draft_from_level(struct level *level, struct error *error)
{
    const struct mode *mode = mode_find(level->mode, level->source, level->mode_place, error);
    struct grid grid;
    if (!mode || !check_editable(mode, *level->source ? level->source : NULL, error) ||
        !draft_tiles_read(mode, level, &grid, error)) {
        level_free(level);
        return NULL;
    }
    /* The map now lives in `grid`. Each rule forgets its line and column in the file, which edits will make wrong. */
    level_set_grid(level, &(struct grid){0});
    for (int i = 0; i < level->rules.count; i++)
        level->rules.items[i].key_place = level->rules.items[i].value_place = NOWHERE;
    struct draft *draft = mem_zeroed(1, sizeof *draft);
    draft->mode = mode;
    array_push(&draft->versions, (struct draft_version){.level = level, .grid = grid});
    return draft;
}

static void drop_versions(struct draft *draft, int first_index, int end_index)
{
    struct draft_version *versions = draft->versions.items;
    for (int i = first_index; i < end_index; i++) {
        level_free(versions[i].level);
        free(versions[i].grid.tiles);
    }
    memmove(versions + first_index, versions + end_index,
            (size_t)(draft->versions.count - end_index) * sizeof *versions);
    draft->versions.count -= end_index - first_index;
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    drop_versions(draft, 0, draft->versions.count);
    array_free(&draft->versions);
    free(draft->path);
    free(draft->saved_text);
    free(draft->autosave_path);
    free(draft);
}

struct level *draft_make_level(const struct draft *draft)
{
    struct level *level = level_copy(draft_current_version(draft)->level);
    draft_tiles_write(draft->mode, &draft_current_version(draft)->grid, level);
    return level;
}

/* Adds a new current version. Drops the versions that could have been redone, and the oldest versions if the
 * history has grown too large. */
static void add_version(struct draft *draft, struct level *level, struct grid grid, bool amends_last_step)
{
    const struct draft_version *current = draft_current_version(draft);
    bool map_or_rules_changed = !paint_is_same(&grid, &current->grid) || !level_has_same_rules(level, current->level);
    bool has_stale_par =
        level->par && level->par == current->level->par && (current->has_stale_par || map_or_rules_changed);
    drop_versions(draft, amends_last_step ? draft->current_index : draft->current_index + 1, draft->versions.count);
    array_push(&draft->versions,
               (struct draft_version){
                   .level = level, .grid = grid, .number = ++draft->newest_number, .has_stale_par = has_stale_par});
    size_t history_bytes = 0;
    int oldest_kept = draft->versions.count;
    while (oldest_kept > 0 && history_bytes < MAX_HISTORY_MIB * MIB &&
           draft->versions.count - oldest_kept < MAX_VERSIONS)
        history_bytes += (size_t)grid_cell_count(&draft->versions.items[--oldest_kept].grid);
    drop_versions(draft, 0, oldest_kept);
    draft->current_index = draft->versions.count - 1;
}

bool draft_set_grid(struct draft *draft, struct grid grid, bool amends_last_step)
{
    const struct draft_version *current = draft_current_version(draft);
    struct level *level = level_copy(current->level);
    draft_tiles_update_rule(draft->mode, &grid, level);
    if (paint_is_same(&grid, &current->grid)) {
        level_free(level);
        free(grid.tiles);
        return false;
    }
    add_version(draft, level, grid, amends_last_step);
    return true;
}

bool draft_set_level(struct draft *draft, struct level *level, bool amends_last_step)
{
    if (!level_difference(level, draft_current_version(draft)->level)) {
        level_free(level);
        return false;
    }
    struct grid grid = paint_copy(&draft_current_version(draft)->grid);
    draft_tiles_apply_rule(draft->mode, level, &grid);
    add_version(draft, level, grid, amends_last_step);
    return true;
}

bool draft_undo_or_redo(struct draft *draft, int direction)
{
    int old_index = draft->current_index;
    draft->current_index = int_clamp(old_index + direction, 0, draft->versions.count - 1);
    return draft->current_index != old_index;
}

void draft_set_par(struct draft *draft, int par)
{
    struct draft_version *current = &draft->versions.items[draft->current_index];
    current->level->par = par;
    current->level->is_par_unproved = current->has_stale_par = false;
}
