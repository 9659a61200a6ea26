/* The settings screen: a few choices, then the keys. Each change is saved at once. */
#include "ui/screens/screens.h"
#include "ui/widgets/list_dialog.h"

enum { SETTING_ROWS = 6, ROW_COUNT = SETTING_ROWS + ACTION_BINDABLE_COUNT };

/* The list has a row for each entry of settings_table from SETTINGS_FIRST_SHOWN on, and then a row for each action's
 * keys. This is the help for the first kind of row, in the table's order. */
static const char *const setting_help[SETTING_ROWS] = {
    "The colours. mono uses none.",
    "Draw with plain ASCII only.",
    "How quickly cars and tiles slide.",
    "With it off, the terminal can select text.",
    "A direction key moves at once, where it can.",
    "Ring the bell on your turn in a network race.",
};

struct settings_screen {
    struct screen screen;
    struct list_dialog list_dialog;
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, list_dialog_actions);
    array_push(actions, (struct action_entry){ACTION_RESTART, "usual keys", "Put all the keys back as they were"});
}

static void describe_row(const void *context, int row, struct list_dialog_row *shown)
{
    const struct settings_screen *self = context;
    const struct settings *settings = &self->screen.app->settings;
    if (row < SETTING_ROWS) {
        text_add(&shown->label, settings_table[SETTINGS_FIRST_SHOWN + row].key);
        text_add(&shown->value, settings_value_text(settings, &settings_table[SETTINGS_FIRST_SHOWN + row]));
        text_add(&shown->help, setting_help[row]);
        return;
    }
    text_printf(&shown->label, "key: %s", bindings_names[row - SETTING_ROWS]);
    text_add(&shown->help, "Enter, then a key, makes it this action's first.");
    if (row == self->list_dialog.chosen_row && self->screen.wants_raw_keys)
        text_add(&shown->value, "press the new key");
    else
        bindings_format(&settings->bindings, (enum action)(row - SETTING_ROWS), &shown->value);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    list_dialog_draw(&((struct settings_screen *)screen)->list_dialog, body, "Settings", describe_row, screen);
}

static void act(struct screen *screen, struct input input)
{
    struct settings_screen *self = (struct settings_screen *)screen;
    struct settings *settings = &screen->app->settings, old = *settings;
    struct vec step = action_direction(input.action);
    bool wants_change = list_dialog_act(&self->list_dialog, input);
    int row = self->list_dialog.chosen_row;
    if (screen->wants_raw_keys && input.key && input.key != KEYS_ESCAPE)
        bindings_bind(&settings->bindings, (enum action)(row - SETTING_ROWS), input.key);
    screen->wants_raw_keys = wants_change && row >= SETTING_ROWS; /* the next key pressed is the one to bind */
    if (row < SETTING_ROWS && (wants_change || step.x))
        settings_cycle(settings, &settings_table[SETTINGS_FIRST_SHOWN + row], wants_change ? 1 : step.x);
    if (input.action == ACTION_RESTART)
        bindings_reset(&settings->bindings);
    if (settings->theme != old.theme)
        screen->app->forced_theme = NO_FORCED_THEME; /* the player's choice now overrides the command line */
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
    else if (!step.y) /* moving up or down the list changes nothing */
        app_save_settings(screen->app);
}

static const struct screen_ops ops = {.is_floating = true, .list_actions = list_actions, .draw = draw, .act = act};

struct screen *settings_screen_new(void)
{
    return mem_duplicate(&(struct settings_screen){.screen = {.ops = &ops}, .list_dialog = {.row_count = ROW_COUNT}},
                         sizeof(struct settings_screen));
}
