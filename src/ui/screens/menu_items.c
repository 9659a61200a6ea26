#include "ui/screens/menu_items.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "level/builtin.h"
#include "modes/common/series.h"
#include "profile/library.h"
#include "profile/store.h"
#include "profile/trophies.h"
#include "workshop/maker.h"

/* Copies `name`, and takes ownership of `label`. */
static void add_item(struct tab *tab, enum item_kind kind, const char *name, char *label)
{
    array_push(&tab->items, (struct item){.kind = kind, .name = mem_strdup(name), .label = label});
}

static void add_stored_files(struct tab *tab, enum store_folder folder_id, enum item_kind kind)
{
    file_names paths = store_list(folder_id);
    for (int i = paths.count - 1; i >= 0; i--)
        array_push(&tab->items, (struct item){.kind = kind, .name = paths.items[i], .is_stored = true});
    array_free(&paths);
}

static void add_new_level(struct tab *tab, enum item_kind kind, const struct mode *mode, const char *style)
{
    add_item(tab, kind, "",
             text_format(kind == ITEM_BLANK ? "Draw a %s level" : "Random %s", style ? style : mode->name));
    array_last(&tab->items).mode = mode;
    array_last(&tab->items).style = style;
}

static struct tab make_create_tab(void)
{
    struct tab tab = {.title = "Create", .blurb = "Random levels, the editor, and your own levels."};
    for (const struct mode *const *mode = all_modes; *mode; mode++) {
        const struct maker_ops *maker = (*mode)->maker;
        if (!maker || !maker->generate)
            continue;
        if (!maker->styles)
            add_new_level(&tab, ITEM_RANDOM, *mode, NULL);
        for (const char *const *style = maker->styles; style && *style; style++)
            add_new_level(&tab, ITEM_RANDOM, *mode, *style);
    }
    for (const struct mode *const *mode = all_modes; *mode; mode++)
        if ((*mode)->maker && (*mode)->maker->palette)
            add_new_level(&tab, ITEM_BLANK, *mode, NULL);
    add_item(&tab, ITEM_OPEN_FILE, "", mem_strdup("Open a file"));
    return tab;
}

static void item_set_best_result(struct item *item, const struct mode *mode, const struct level *level,
                                 const record_list *records)
{
    const struct record *best = medal_best_record(records, mode, level);
    item->medal = best ? medal_for(best, level->par) : MEDAL_NONE;
    item->is_finished = records_have_finish(records, mode, level);
    if (best)
        item->best_result = mode->keeps_scores ? best->score : best->game_length;
}

static void add_cup(struct tab *tab, const char *first_level, const char *cup)
{
    trophy_list trophies = trophies_read();
    int place = trophies_best(&trophies, cup);
    add_item(tab, ITEM_CUP, first_level, mem_strdup(cup));
    array_last(&tab->items).is_finished = place > 0;
    array_last(&tab->items).medal = medal_for_place(place);
    array_last(&tab->items).best_result = place;
    array_free(&trophies);
}

static void add_series(struct tab *tab, const struct mode *mode)
{
    for (const struct series_ops *const *series = mode->series; series && *series; series++) {
        add_item(tab, ITEM_SERIES, "", mem_strdup((*series)->title));
        array_last(&tab->items).series = *series;
    }
}

static bool has_cup(const struct tab *tab, const char *cup)
{
    for (int i = 0; i < tab->items.count; i++)
        if (tab->items.items[i].kind == ITEM_CUP && strcmp(tab->items.items[i].label, cup) == 0)
            return true;
    return false;
}

/* A cup is listed above its first level. Cups are started from the set-up screen, so a mode without set-up options has
 * no cups. */
static void add_level(struct tab *tab, const char *name, const struct mode *mode, const struct level *level,
                      const record_list *records)
{
    if (*level->cup && mode->setup_options && !has_cup(tab, level->cup))
        add_cup(tab, name, level->cup);
    add_item(tab, ITEM_LEVEL, name,
             mode->is_extra ? text_format("%s: %s", mode->title, level->title) : mem_strdup(level->title));
    array_last(&tab->items).is_in_cup = *level->cup;
    item_set_best_result(&array_last(&tab->items), mode, level, records);
}

static int index_of_mode(const struct mode *mode)
{
    int index = 0;
    while (all_modes[index] != mode)
        index++;
    return index;
}

/* A level that cannot be read is listed with the first mode, where choosing it shows why. */
static void add_levels(struct tab *mode_tabs, struct tab *watch_tab, struct tab *extras_tab, struct tab *create_tab)
{
    file_names names = library_level_names();
    record_list records = records_read();
    for (int i = 0; i < names.count; i++) {
        struct error ignored;
        const char *name = names.items[i];
        struct level *level = library_level(name, NULL, &ignored);
        const struct mode *mode = level ? mode_find(level->mode, NULL, NOWHERE, &ignored) : NULL;
        if (mode) {
            add_level(mode->is_extra ? extras_tab : &mode_tabs[index_of_mode(mode)], name, mode, level, &records);
            add_item(watch_tab, ITEM_AI_PLAYS, name, text_format("%s: %s", mode->title, level->title));
            if (!library_is_built_in(name)) {
                add_item(create_tab, ITEM_LEVEL, name, text_format("Yours: %s", level->title));
                item_set_best_result(&array_last(&create_tab->items), mode, level, &records);
            }
        } else {
            add_item(&mode_tabs[0], ITEM_LEVEL, name, mem_strdup(file_base_name(name)));
            add_item(create_tab, ITEM_LEVEL, name, text_format("Yours: %s", file_base_name(name)));
        }
        level_free(level);
    }
    array_free(&records);
    file_names_free(&names);
}

static void add_tab_unless_empty(menu_tabs *tabs, struct tab tab)
{
    if (tab.items.count)
        array_push(tabs, tab);
    else
        array_free(&tab.items);
}

menu_tabs menu_tabs_read(void)
{
    int mode_count = 0;
    while (all_modes[mode_count])
        mode_count++;
    struct tab *mode_tabs = mem_zeroed((size_t)mode_count, sizeof *mode_tabs);
    struct tab watch_tab = {.title = "Watch",
                            .blurb = "Recorded AI games (★), then every level played live by the AI."};
    struct tab extras_tab = {.title = "Extras", .blurb = "More games of motion and search."};
    for (const struct builtin *replay = builtin_replays; replay->name; replay++)
        add_item(&watch_tab, ITEM_REPLAY, replay->name, NULL);
    struct tab create_tab = make_create_tab();
    for (int i = 0; i < mode_count; i++)
        add_series(all_modes[i]->is_extra ? &extras_tab : &mode_tabs[i], all_modes[i]);
    add_levels(mode_tabs, &watch_tab, &extras_tab, &create_tab);
    menu_tabs tabs = {0};
    struct tab continue_tab = {.title = "Continue",
                               .blurb = "Levels that you have not saved and games not finished, newest first."};
    struct tab replays_tab = {.title = "Replays",
                              .blurb = "Every game that you have finished or shared, newest first."};
    add_stored_files(&continue_tab, STORE_DRAFTS, ITEM_DRAFT);
    add_stored_files(&continue_tab, STORE_SAVES, ITEM_SAVE);
    add_stored_files(&replays_tab, STORE_REPLAYS, ITEM_REPLAY);
    add_tab_unless_empty(&tabs, continue_tab);
    for (int i = 0; i < mode_count; i++) {
        mode_tabs[i].title = all_modes[i]->title;
        mode_tabs[i].blurb = all_modes[i]->blurb;
        add_tab_unless_empty(&tabs, mode_tabs[i]);
        if (i == 0) /* Watch comes second, after the main game. */
            add_tab_unless_empty(&tabs, watch_tab);
    }
    add_tab_unless_empty(&tabs, extras_tab);
    add_tab_unless_empty(&tabs, create_tab);
    add_tab_unless_empty(&tabs, replays_tab);
    free(mode_tabs);
    return tabs;
}

void menu_tabs_free(menu_tabs *tabs)
{
    for (int t = 0; t < tabs->count; t++) {
        struct tab *tab = &tabs->items[t];
        for (int i = 0; i < tab->items.count; i++) {
            free(tab->items.items[i].name);
            free(tab->items.items[i].label);
        }
        array_free(&tab->items);
    }
    array_free(tabs);
}

const char *item_label(struct item *item)
{
    if (item->label)
        return item->label;
    struct json_file file = {0};
    struct error ignored;
    library_json_file(item->name, &file, &ignored);
    const json_t *level = json_file_get(file.root, "level"), *level_section = json_file_get(level, "level");
    const char *title = json_string_value(json_file_get(level_section, "title"));
    const char *prefix = item->is_stored ? "" : "★ "; /* The star marks a built-in replay. */
    if (item->kind == ITEM_DRAFT)
        prefix = "Draft: ";
    item->label = text_format("%s%s", prefix, title ? title : "(damaged)");
    json_file_free(&file);
    return item->label;
}

bool item_is_level_file(const struct item *item)
{
    return item->kind == ITEM_LEVEL && !library_is_built_in(item->name);
}

static void describe_game(const struct item *item, const struct game *game, struct text *text)
{
    struct stat status;
    struct tm local_time;
    char date[32], name[SEAT_NAME_SIZE];
    if (item->is_stored && stat(item->name, &status) == 0 && localtime_r(&status.st_mtime, &local_time) &&
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local_time))
        text_printf(text, "%s · ", date);
    /* A saved game counts the player's own moves, as its title bar will. */
    int length =
        item->kind == ITEM_SAVE ? game_seat_result(game, game_main_seat(game)).length : game_outcome(game).length;
    text_printf(text, "%s: %d ·", game->mode->rules->unit, length);
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        setup_seat_name(&game->setup, seat, name);
        text_printf(text, "%s %s", seat ? "," : "", name);
    }
}

static void describe_level(const struct item *item, const struct game *game, struct text *text)
{
    const struct level *level = game->level;
    if (item->kind == ITEM_RANDOM)
        text_add(text, "Another each time that you come to it");
    else
        text_add(text, library_is_built_in(item->name) ? item->name : file_base_name(item->name));
    if (level->par)
        text_printf(text, " · %s %d", level_par_name(level), level->par);
    if (item->best_result)
        text_printf(text, " · your best %s%d%s%s", game->mode->keeps_scores && level->par ? "score " : "",
                    item->best_result, item->medal ? ", " : "", item->medal ? medal_name(item->medal) : "");
    if (*level->author)
        text_printf(text, " · by %s", level->author);
}

void item_describe(const struct item *item, const struct game *game, struct text *text)
{
    if (item->kind == ITEM_REPLAY || item->kind == ITEM_SAVE)
        describe_game(item, game, text);
    else if (item->kind == ITEM_DRAFT)
        text_add(text, "Changes that you have not saved.");
    else if (item->kind != ITEM_CUP)
        describe_level(item, game, text);
    else if (item->best_result == 1)
        text_add(text, "You have won it.");
    else if (item->best_result)
        text_printf(text, "Your best place is %d.", item->best_result);
    else
        text_add(text, "The levels below it, in turn.");
}
