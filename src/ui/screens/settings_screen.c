/* The settings screen: a few choices, then the keys. Each change is saved at once. */
#include "ui/screens/screens.h"
#include "ui/widgets/list_dialog.h"

enum { CHOICES = 5, ROWS = CHOICES + ACTION_BINDABLE };

static const char *const helps[CHOICES] = {
    "The colours. mono uses none.",
    "Draw with plain ASCII only.",
    "How quickly cars and tiles slide.",
    "With it off, the terminal can select text.",
    "A direction key moves at once, where it can.",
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
    const struct settings_screen *page = context;
    const struct settings *settings = &page->screen.app->settings;
    if (row < CHOICES) {
        text_add(&shown->label, settings_table[SETTINGS_FIRST_SHOWN + row].key);
        text_add(&shown->value, settings_spell(settings, &settings_table[SETTINGS_FIRST_SHOWN + row]));
        text_add(&shown->help, helps[row]);
        return;
    }
    text_printf(&shown->label, "key: %s", bindings_names[row - CHOICES]);
    text_add(&shown->help, "Enter, then a key, makes it this action's first.");
    if (row == page->list_dialog.row && page->screen.wants_any_key)
        text_add(&shown->value, "press the new key");
    else
        bindings_spell(&settings->bindings, (enum action)(row - CHOICES), &shown->value);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    list_dialog_draw(&((struct settings_screen *)screen)->list_dialog, body, "Settings", describe_row, screen);
}

static void act(struct screen *screen, struct input input)
{
    struct settings_screen *page = (struct settings_screen *)screen;
    struct settings *settings = &screen->app->settings, old = *settings;
    struct vec step = action_direction(input.action);
    bool chosen = list_dialog_act(&page->list_dialog, input);
    if (screen->wants_any_key && input.key && input.key != KEYS_ESCAPE)
        bindings_bind(&settings->bindings, (enum action)(page->list_dialog.row - CHOICES), input.key);
    screen->wants_any_key = chosen && page->list_dialog.row >= CHOICES;
    if (page->list_dialog.row < CHOICES && (chosen || step.x))
        settings_cycle(settings, &settings_table[SETTINGS_FIRST_SHOWN + page->list_dialog.row], chosen ? 1 : step.x);
    if (input.action == ACTION_RESTART)
        bindings_reset(&settings->bindings);
    if (settings->theme != old.theme)
        screen->app->forced_theme = -1;
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
    else if (!step.y)
        app_save_settings(screen->app);
}

static const struct screen_ops ops = {.floats = true, .list_actions = list_actions, .draw = draw, .act = act};

struct screen *settings_screen_new(void)
{
    return mem_copy(&(struct settings_screen){.screen = {.ops = &ops}, .list_dialog = {.count = ROWS}},
                    sizeof(struct settings_screen));
}
