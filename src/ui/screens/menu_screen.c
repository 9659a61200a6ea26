/* The menu: tabs, a list, and a picture of what is selected. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/utf8.h"
#include "draw/view.h"
#include "modes/common/series.h"
#include "ui/screens/menu_files.h"
#include "ui/screens/menu_preview.h"
#include "ui/screens/screens.h"
#include "ui/sizes.h"
#include "workshop/draft.h"

enum { MAX_TABS = 16, MIN_HINT_ROWS = 2, MAX_HINT_ROWS = 4, MAX_DESCRIPTION_ROWS = 4, RANDOM_SEED_COUNT = 100000 };
enum { LIST_TOP = 2, MIN_LIST_WIDTH = 18, MAX_LIST_WIDTH = 36, MEDAL_WIDTH = 3 };

struct menu {
    struct screen screen;
    const char *initial_tab_title;
    menu_tabs tabs;      /* empty until the first refresh */
    bool are_tabs_stale; /* the files may have changed since they were listed */
    int tab_index, selected_row, first_visible_row;
    bool is_preview_open;   /* `preview` is that of the selected item */
    uint64_t preview_count; /* varies the seed, so that a random level is a new one each time */
    struct menu_preview preview;
    bool opens_when_loaded;    /* Enter has been pressed on an item that is still loading */
    bool is_confirming_delete; /* Delete has been pressed once */
    struct menu_files files;
    struct rect tab_areas[MAX_TABS], list_area;
};

static struct tab *current_tab(const struct menu *menu)
{
    return &menu->tabs.items[menu->tab_index];
}

static struct item *selected_item(const struct menu *menu)
{
    return &current_tab(menu)->items.items[menu->selected_row];
}

static void select_item(struct menu *menu, int tab_index, int row)
{
    menu->tab_index = int_wrap(tab_index, menu->tabs.count);
    menu->selected_row = int_clamp(row, 0, current_tab(menu)->items.count - 1);
    menu_preview_close(&menu->preview);
    menu->is_preview_open = menu->opens_when_loaded = false;
}

/* A series of games is previewed with the seed that its own screen will use, so that both show the same thing. */
static uint64_t next_preview_seed(struct menu *menu)
{
    uint64_t seed = menu->screen.app->seed;
    if (selected_item(menu)->kind == ITEM_SERIES)
        return seed;
    return rng_combine(seed, menu->preview_count++) % RANDOM_SEED_COUNT;
}

/* Returns the row of `files.path`, which a renaming may have moved, or else the selected row. Clears `files.path`. */
static int take_row_to_select(struct menu *menu, const struct tab *tab)
{
    int row = menu->selected_row;
    for (int i = 0; menu->files.path && i < tab->items.count; i++)
        if (strcmp(tab->items.items[i].name, menu->files.path) == 0)
            row = i;
    free(menu->files.path);
    menu->files.path = NULL;
    return row;
}

/* Lists the tabs again if they are stale, and opens the preview. The listing waits until the menu is seen, so that it
 * does not slow a game started from the command line. */
static void refresh(struct menu *menu)
{
    bool is_covered = app_top(menu->screen.app) != &menu->screen;
    if (menu->are_tabs_stale && (!is_covered || !menu->tabs.count)) {
        const char *title = menu->tabs.count ? current_tab(menu)->title : menu->initial_tab_title;
        menu_tabs_free(&menu->tabs);
        menu->tabs = menu_tabs_read();
        int tab_index = menu->tabs.count - 1;
        while (tab_index > 0 && strcmp(menu->tabs.items[tab_index].title, title) != 0)
            tab_index--;
        bool keeps_selection =
            strcmp(menu->tabs.items[tab_index].title, title) == 0 && !menu->screen.app->menu_resets_selection;
        select_item(menu, tab_index, keeps_selection ? take_row_to_select(menu, &menu->tabs.items[tab_index]) : 0);
        menu->screen.app->menu_resets_selection = false;
        menu->are_tabs_stale = false;
    }
    if (!menu->is_preview_open)
        menu_preview_open(&menu->preview, selected_item(menu), next_preview_seed(menu));
    menu->is_preview_open = true;
}

static bool opens_in_editor(const struct item *item)
{
    return item->kind == ITEM_BLANK || item->kind == ITEM_DRAFT;
}

/* Whether the selected item can be opened in the editor. An invalid level can be, so that it can be repaired. */
static bool can_edit(const struct menu *menu)
{
    if (!menu->tabs.count)
        return false;
    const struct item *item = selected_item(menu);
    if (!menu->preview.game)
        return item->kind == ITEM_LEVEL;
    const struct maker_ops *maker = menu->preview.game->mode->maker;
    return maker && maker->palette && (item->kind == ITEM_LEVEL || item->kind == ITEM_RANDOM);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    static const struct action_entry browsing_actions[] = {
        {ACTION_CONFIRM, "open", "Open it"},
        {ACTION_UP, "choose", "Choose from the list"},
        {ACTION_DOWN, NULL, NULL},
        {ACTION_LEFT, "tabs", "Change tab"},
        {ACTION_RIGHT, NULL, NULL},
        {ACTION_PREVIOUS, NULL, "Change tab"},
        {ACTION_NEXT, NULL, NULL},
        {ACTION_SEEK_BACK, NULL, "A page up"},
        {ACTION_SEEK_ON, NULL, "A page down"},
        {ACTION_FIRST, NULL, "To the first, the last"},
        {ACTION_LAST, NULL, NULL},
        {ACTION_NONE, NULL, NULL},
    };
    static const struct action_entry edit_action = {ACTION_EDIT, "edit", "Edit it; a built-in level opens as a copy"};
    const struct menu *menu = (const struct menu *)screen;
    bool is_level_file = menu->tabs.count && item_is_level_file(selected_item(menu));
    for (const struct action_entry *entry = browsing_actions; entry->action != ACTION_NONE; entry++) {
        array_push(actions, *entry);
        if (is_level_file && entry->action == ACTION_UP)
            array_last(actions).label = NULL; /* to leave room in the footer for what can be done to the file */
    }
    if (is_level_file && can_edit(menu)) /* A file lists "edit" beside "rename"; any other item lists it last. */
        array_push(actions, edit_action);
    if (is_level_file)
        array_push(actions, (struct action_entry){ACTION_RENAME, "rename", "Change its title and its file's name"});
    if (is_level_file || (menu->tabs.count && selected_item(menu)->is_stored))
        array_push(actions, (struct action_entry){ACTION_DELETE, "delete", "Delete it"});
    if (menu->preview.game && menu->preview.game->mode->rules->max_seats > 1 && selected_item(menu)->kind == ITEM_LEVEL)
        array_push(actions, (struct action_entry){ACTION_TIME_TRIAL, "time trial", "Play it alone, for a medal"});
    if (menu->preview.game && menu->preview.game->mode->solver)
        array_push(actions, (struct action_entry){ACTION_SEARCH, "watch A*", "Watch A* search this level"});
    if (!is_level_file && can_edit(menu))
        array_push(actions, edit_action);
}

/* If the tabs do not all fit, the leftmost are omitted until the chosen tab fits. A tab is its title with a space on
 * each side. The bar begins at column `bar_x` of the window. */
static void draw_tabs(struct menu *menu, struct canvas bar, int bar_x)
{
    int first_shown = menu->tab_index + 1;
    for (int available_width = bar.width;
         first_shown > 0 && available_width >= (int)strlen(menu->tabs.items[first_shown - 1].title) + 2; first_shown--)
        available_width -= (int)strlen(menu->tabs.items[first_shown - 1].title) + 2;
    for (int i = 0, x = 0; i < menu->tabs.count; i++) {
        int end_x = x;
        if (i >= first_shown)
            end_x = canvas_printf(bar, x, 0, i == menu->tab_index ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT), " %s ",
                                  menu->tabs.items[i].title);
        menu->tab_areas[i] = (struct rect){bar_x + x, TITLE_BAR_Y, end_x - x, 1};
        x = end_x;
    }
}

/* A label such as "Race: Clover" gives up its first word rather than the end of its title. */
static const char *label_within(struct item *item, int available_width)
{
    const char *label = item_label(item), *colon = strstr(label, ": ");
    return colon && utf8_width(label) > available_width ? colon + strlen(": ") : label;
}

static void draw_list(struct menu *menu, struct canvas list)
{
    struct tab *tab = current_tab(menu);
    /* The list scrolls so that a row stays in view above and below the selected one. */
    menu->first_visible_row =
        int_clamp(menu->first_visible_row, menu->selected_row + 2 - list.height, menu->selected_row - 1);
    menu->first_visible_row = int_clamp(menu->first_visible_row, 0, tab->items.count - list.height);
    for (int y = 0; y < list.height && menu->first_visible_row + y < tab->items.count; y++) {
        struct canvas line = canvas_part(list, (struct rect){0, y, list.width, 1});
        struct item *item = &tab->items.items[menu->first_visible_row + y];
        bool is_chosen = menu->first_visible_row + y == menu->selected_row;
        struct style style =
            item->kind == ITEM_CUP || item->kind == ITEM_SERIES ? pen_bold(ROLE_ACCENT) : pen(ROLE_TEXT);
        if (is_chosen)
            style = pen_badge(ROLE_SELECTION);
        canvas_fill(line, ' ', style);
        int label_x = item->is_in_cup ? 2 : 1; /* a cup's levels are indented */
        int available_width = line.width - label_x - 1 - (item->is_finished ? MEDAL_WIDTH : 0);
        canvas_text_within(line, label_x, 0, available_width, style, label_within(item, available_width));
        if (item->is_finished)
            canvas_printf(line, line.width - MEDAL_WIDTH, 0, is_chosen ? style : pen_bold(medal_role(item->medal)),
                          "%s", medal_badge(item->medal));
    }
    if (menu->first_visible_row)
        canvas_put(list, list.width - 1, 0, U'↑', pen(ROLE_DIM));
    if (menu->first_visible_row + list.height < tab->items.count)
        canvas_put(list, list.width - 1, list.height - 1, U'↓', pen(ROLE_DIM));
}

static void draw_preview(const struct menu *menu, struct canvas canvas)
{
    if (menu->preview.series) {
        menu->preview.series->draw(menu->preview.series_progress, canvas);
        return;
    }
    if (menu->preview.is_loading) {
        canvas_printf(canvas, 0, 1, pen(ROLE_DIM), "Playing through a long game: %d%%",
                      100 * menu->preview.playback.game->turn / int_max(1, menu->preview.playback.command_count));
        return;
    }
    if (!menu->preview.game) {
        bool is_advice = opens_in_editor(selected_item(menu)) || selected_item(menu)->kind == ITEM_OPEN_FILE;
        canvas_paragraph(canvas, 1, pen(is_advice ? ROLE_TEXT : ROLE_DANGER), menu->preview.message.text);
        return;
    }
    const struct game *game = menu->preview.game; /* Its picture goes above a title, a description and a hint. */
    struct text description = {0};
    item_describe(selected_item(menu), game, &description);
    int description_rows = paragraph_height(canvas, canvas.width, text_string(&description));
    int hint_rows = int_clamp(paragraph_height(canvas, canvas.width, game->level->hint), MIN_HINT_ROWS, MAX_HINT_ROWS);
    int title_y = canvas.height - 1 - int_min(description_rows, MAX_DESCRIPTION_ROWS) - hint_rows;
    game->mode->view->picture(game, canvas_part(canvas, (struct rect){0, 0, canvas.width, title_y}));
    canvas_text_within(canvas, 0, title_y, canvas.width, pen_bold(ROLE_ACCENT),
                       selected_item(menu)->kind == ITEM_CUP ? game->level->cup : game->level->title);
    int hint_y = canvas_paragraph(canvas, title_y + 1, pen(ROLE_DIM), text_string(&description));
    canvas_paragraph(canvas, hint_y, pen(ROLE_TEXT), game->level->hint);
    text_free(&description);
}

/* Draws the path of the selected file at the foot of the canvas, and returns the part above it. */
static struct canvas draw_path(const struct menu *menu, struct canvas canvas)
{
    const struct item *item = selected_item(menu);
    if (!item->is_stored && !item_is_level_file(item))
        return canvas;
    int rows = paragraph_height(canvas, canvas.width, item->name);
    canvas_paragraph(canvas, canvas.height - rows, pen(ROLE_DIM), item->name);
    return canvas_part(canvas, (struct rect){0, 0, canvas.width, canvas.height - rows});
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct menu *menu = (struct menu *)screen;
    refresh(menu);
    int list_width = int_clamp(body.width / 3, MIN_LIST_WIDTH, MAX_LIST_WIDTH);
    menu->list_area = (struct rect){1, LIST_TOP, list_width, body.height - LIST_TOP};
    draw_tabs(menu, bar, body.width - bar.width - 1);
    canvas_text_within(body, 2, 0, body.width - 3, pen(ROLE_DIM), current_tab(menu)->blurb);
    draw_list(menu, canvas_part(body, menu->list_area));
    struct canvas preview_pane =
        canvas_part(body, (struct rect){list_width + 3, 1, body.width - list_width - 4, body.height - 1});
    draw_preview(menu, draw_path(menu, preview_pane));
}

static void open_selected(struct menu *menu)
{
    struct app *app = menu->screen.app;
    const struct item *item = selected_item(menu);
    struct game *game = game_copy(menu->preview.game);
    struct setup setup = {0};
    if (item->kind == ITEM_SAVE) {
        app_push(app, play_screen_new(game, /* setup */ NULL, /* replay_path */ NULL, item->name));
    } else if (item->kind == ITEM_REPLAY) {
        app_push(app, watch_screen_new(game, /* setup */ NULL, /* replay_path */ NULL));
    } else if (item->kind != ITEM_AI_PLAYS && (game->mode->setup_options || screens_can_offer_bots(app, game->mode))) {
        app_push(app, setup_screen_new(game, item->kind == ITEM_CUP));
    } else {
        int person_count = item->kind == ITEM_AI_PLAYS ? 0 : 1;
        const char *ai_names = person_count ? NULL : game->mode->agent->watch_ai;
        mode_fill_seats(game->mode, &setup, person_count, ai_names, &(struct error){0});
        screens_start(app, game, &setup, /* replay_path */ NULL);
    }
}

static void start_time_trial(struct menu *menu)
{
    bool shows_best_run = selected_item(menu)->best_result && menu->preview.game->mode->view->add_ghost;
    struct setup setup = {.ghost = shows_best_run ? "best" : NULL};
    setup_add_person(&setup);
    screens_start(menu->screen.app, game_copy(menu->preview.game), &setup, /* replay_path */ NULL);
}

static void edit_selected(struct menu *menu)
{
    struct error error;
    struct draft *draft = menu_preview_to_draft(&menu->preview, selected_item(menu), &error);
    if (draft)
        app_push(menu->screen.app, editor_new(draft));
    else
        app_notify(menu->screen.app, "%s", error.text);
}

static void rename_selected(struct menu *menu)
{
    const char *path = selected_item(menu)->name;
    struct level *level = library_level(path, NULL, &(struct error){0});
    menu_files_ask_to_rename(&menu->files, path, level ? level->title : "");
    level_free(level);
}

static void delete_stored_file(struct menu *menu, bool is_delete_confirmed)
{
    if (!is_delete_confirmed)
        app_notify(menu->screen.app, "Press it again to delete this for good.");
    else if (unlink(selected_item(menu)->name) != 0)
        app_notify(menu->screen.app, "It cannot be deleted: %s.", strerror(errno));
    menu->is_confirming_delete = !is_delete_confirmed;
    menu->are_tabs_stale = is_delete_confirmed;
    if (is_delete_confirmed) /* The message for the program's exit may say that this game is saved. */
        text_clear(&menu->screen.app->exit_message);
}

/* Selects the tab or item that was clicked. Returns true if the item was already selected, and so should open. */
static bool handle_click(struct menu *menu, struct vec at)
{
    for (int i = 0; i < menu->tabs.count; i++)
        if (rect_contains(menu->tab_areas[i], at))
            select_item(menu, i, 0);
    int row = menu->first_visible_row + at.y - LIST_TOP, old_row = menu->selected_row;
    if (!rect_contains(menu->list_area, at) || row >= current_tab(menu)->items.count)
        return false;
    if (row != old_row)
        select_item(menu, menu->tab_index, row);
    return row == old_row;
}

/* How far an action moves through the tabs (x) and down the list (y). */
static struct vec step_for(const struct menu *menu, enum action action)
{
    switch (action) {
    case ACTION_NEXT:
        return vec(1, 0);
    case ACTION_PREVIOUS:
        return vec(-1, 0);
    case ACTION_SEEK_ON:
        return vec(0, menu->list_area.height);
    case ACTION_SEEK_BACK:
        return vec(0, -menu->list_area.height);
    case ACTION_LAST:
        return vec(0, current_tab(menu)->items.count);
    case ACTION_FIRST:
        return vec(0, -menu->selected_row);
    default:
        return action_direction(action);
    }
}

static void act(struct screen *screen, struct input input)
{
    struct menu *menu = (struct menu *)screen;
    refresh(menu);
    bool is_delete_confirmed = menu->is_confirming_delete;
    menu->is_confirming_delete = false;
    struct vec step = step_for(menu, input.action);
    if (!vec_is_zero(step))
        select_item(menu, menu->tab_index + step.x, step.x ? 0 : menu->selected_row + step.y);
    if (input.action == ACTION_SEARCH && menu->preview.game && menu->preview.game->mode->solver)
        app_push(screen->app, search_viewer_new(game_copy(menu->preview.game)));
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
    menu->files.app = screen->app;
    if (input.action == ACTION_RENAME)
        rename_selected(menu);
    if (input.action == ACTION_DELETE && item_is_level_file(selected_item(menu)))
        menu_files_ask_to_delete(&menu->files, selected_item(menu)->name);
    else if (input.action == ACTION_DELETE)
        delete_stored_file(menu, is_delete_confirmed);
    bool should_open = input.action == ACTION_CONFIRM;
    if (input.action == ACTION_CLICK)
        should_open = handle_click(menu, input.at);
    if (input.action == ACTION_EDIT || (should_open && opens_in_editor(selected_item(menu))))
        edit_selected(menu);
    else if (input.action == ACTION_TIME_TRIAL)
        start_time_trial(menu);
    else if (should_open && selected_item(menu)->kind == ITEM_OPEN_FILE)
        menu_files_ask_to_open(&menu->files);
    else if (should_open && selected_item(menu)->series)
        screens_show_series(screen->app, selected_item(menu)->series);
    else if (should_open && menu->preview.game)
        open_selected(menu);
    else
        menu->opens_when_loaded = should_open && menu->preview.is_loading;
}

static struct wakeup tick(struct screen *screen, double now)
{
    (void)now;
    struct menu *menu = (struct menu *)screen;
    refresh(menu);
    if (!menu->preview.is_loading)
        return WAKEUP_NEVER;
    menu_preview_load_more(&menu->preview, selected_item(menu));
    screen->app->needs_redraw = true;
    if (menu->opens_when_loaded && menu->preview.game)
        open_selected(menu);
    return WAKEUP_NOW;
}

static void resume(struct screen *screen)
{
    ((struct menu *)screen)->are_tabs_stale = true;
}

static void close_menu(struct screen *screen)
{
    struct menu *menu = (struct menu *)screen;
    free(menu->files.path);
    menu_tabs_free(&menu->tabs);
    menu_preview_close(&menu->preview);
}

static const struct screen_ops ops = {
    .list_actions = list_actions, .draw = draw, .act = act, .tick = tick, .resume = resume, .close = close_menu};

struct screen *menu_screen_new(const char *tab)
{
    struct menu menu = {.screen = {.ops = &ops}, .initial_tab_title = tab, .are_tabs_stale = true};
    return mem_duplicate(&menu, sizeof menu);
}
