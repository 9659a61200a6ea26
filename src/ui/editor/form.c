/* The editor's form: the level's *headings* (title, author, hint, par), map size and rules. Changes can be undone. */
#include <string.h>

#include "base/paint.h"
#include "base/word.h"
#include "ui/editor/editor.h"
#include "ui/widgets/list_dialog.h"
#include "ui/widgets/prompt.h"
#include "workshop/draft_tiles.h"

/* Indices into `fixed_rows`. The headings come first. After the fixed rows comes one for each of the mode's rules. */
enum { ROW_WIDTH = 4, ROW_HEIGHT, ROW_ANCHOR, ROW_FIRST_RULE };

static const struct {
    const char *label, *help;
} fixed_rows[ROW_FIRST_RULE] = {
    {"title", "The name in the menu."},
    {"author", "Who made it."},
    {"hint", "A sentence for the menu to show."},
    {"par", "The fewest moves. Saving keeps it up to date."},
    {"width", "In cells, up to 512. What no longer fits is cut off, until you widen it again or undo."},
    {"height", "In cells, up to 512. What no longer fits is cut off, until you widen it again or undo."},
    {"resize from", "The part of the map that stays where it is."},
};

static const char *const anchors[] = {"top left", "centre", "bottom right"};

struct form {
    struct screen screen;
    struct draft *draft;
    struct list_dialog dialog;
    struct grid original_grid; /* the map as it was when the form opened; every resize starts from it */
    int anchor; /* an index into `anchors`: a resize puts 0, 1 or 2 halves of the growth above and left */
};

static bool is_heading_row(int row)
{
    return row < ROW_WIDTH;
}

static const struct rule *rule_of(const struct form *form, int row)
{
    return row < ROW_FIRST_RULE ? NULL : &form->draft->mode->rules->table[row - ROW_FIRST_RULE];
}

static const char *label_of(const struct form *form, int row)
{
    return row < ROW_FIRST_RULE ? fixed_rows[row].label : rule_of(form, row)->key;
}

/* The caller frees the text. */
static char *format_value(const struct form *form, int row)
{
    const struct draft_version *version = draft_current_version(form->draft);
    if (is_heading_row(row))
        return level_format_heading_value(version->level, label_of(form, row));
    if (row == ROW_WIDTH || row == ROW_HEIGHT)
        return text_format("%d", row == ROW_WIDTH ? version->grid.width : version->grid.height);
    if (row == ROW_ANCHOR)
        return mem_strdup(anchors[form->anchor]);
    const char *value = level_rule(version->level, label_of(form, row));
    return mem_strdup(*value ? value : rule_of(form, row)->default_value);
}

static void append_help(const struct form *form, int row, struct text *text)
{
    if (row < ROW_FIRST_RULE) {
        text_add(text, fixed_rows[row].help);
        return;
    }
    const struct rule *rule = rule_of(form, row);
    text_add(text, "It is ");
    rule_describe(rule, text);
    bool is_limit = strncmp(rule->key, "max_", strlen("max_")) == 0 && rule->low == 0;
    text_printf(text, "; usually %s.%s", rule->default_value, is_limit ? " 0 is no limit." : "");
}

static bool resize(struct form *form, const char *answer, struct error *error)
{
    const struct grid *grid = &draft_current_version(form->draft)->grid;
    struct vec size = grid_size(grid);
    if (!word_to_int(answer, 1, GRID_MAX_SIDE, form->dialog.chosen_row == ROW_WIDTH ? &size.x : &size.y))
        return error_set(error, "It should be a whole number from 1 to %d.", GRID_MAX_SIDE);
    const struct maker_ops *maker = form->draft->mode->maker;
    struct vec growth = vec_sub(size, grid_size(&form->original_grid));
    struct vec old_map_corner = vec(growth.x * form->anchor / 2, growth.y * form->anchor / 2);
    bool has_no_walls = !memchr(form->original_grid.tiles, maker->palette[KIND_WALL].tile,
                                (size_t)grid_cell_count(&form->original_grid));
    char filler_tile = (char)(has_no_walls ? maker->palette[KIND_GROUND].tile : maker->new_map.tile);
    draft_set_grid(form->draft, paint_resize(&form->original_grid, size, old_map_corner, filler_tile),
                   AS_NEW_UNDO_STEP);
    return true;
}

/* An empty answer restores a rule's default or clears a heading. A size must be given. */
static bool set_chosen_row(void *context, const char *answer, struct error *error)
{
    struct form *form = context;
    const struct rule *rule = rule_of(form, form->dialog.chosen_row);
    if (form->dialog.chosen_row == ROW_WIDTH || form->dialog.chosen_row == ROW_HEIGHT)
        return resize(form, answer, error);
    struct level *level = level_copy(draft_current_version(form->draft)->level);
    struct level_setting setting = {.key = (char *)label_of(form, form->dialog.chosen_row), .value = (char *)answer};
    if (!*answer && rule)
        setting.value = (char *)rule->default_value;
    else if (!*answer && strcmp(setting.key, "par") == 0)
        setting.value = "0";
    bool is_accepted = rule ? rule_accepts(rule, setting.value, error) : level_parse_heading(level, &setting, error);
    if (!is_accepted) {
        level_free(level);
        return false;
    }
    /* A rule that the level leaves out stays out while it has its default value. */
    if (rule && (level_find_rule(level, rule->key) || strcmp(setting.value, rule->default_value) != 0))
        level_set_rule_with_places(level, &setting);
    const char *varieties_rule = form->draft->mode->maker->pieces.rule;
    if (varieties_rule && strcmp(setting.key, varieties_rule) == 0) /* so that a later resize keeps the new varieties */
        draft_tiles_apply_rule(form->draft->mode, level, &form->original_grid);
    draft_set_level(form->draft, level, AS_NEW_UNDO_STEP);
    return true;
}

static void ask_for_value(struct form *form)
{
    struct text help = {0};
    char *value = format_value(form, form->dialog.chosen_row);
    append_help(form, form->dialog.chosen_row, &help);
    app_push(form->screen.app, prompt_new((struct question){.title = label_of(form, form->dialog.chosen_row),
                                                            .text = text_string(&help),
                                                            .initial_answer = value,
                                                            .on_answer = set_chosen_row,
                                                            .context = form}));
    text_free(&help);
    free(value);
}

/* Steps the chosen row's value: a choice cycles, and a whole number moves within its range. Any other value must be
 * typed. */
static void step_value(struct form *form, int step)
{
    const struct rule *rule = rule_of(form, form->dialog.chosen_row);
    char *value = format_value(form, form->dialog.chosen_row), *next = NULL;
    int number = 0;
    bool is_on = false;
    if (form->dialog.chosen_row == ROW_ANCHOR) {
        form->anchor = int_wrap(form->anchor + step, COUNT(anchors));
    } else if (rule && rule->type == RULE_SWITCH) {
        next = mem_strdup(word_to_bool(value, &is_on) && is_on ? "off" : "on");
    } else if (rule && rule->type == RULE_CHOICE) {
        next = mem_strdup(rule->choices[int_wrap(word_find(value, rule->choices) + step, word_count(rule->choices))]);
    } else if (!is_heading_row(form->dialog.chosen_row) && word_to_int(value, 0, INT32_MAX - 1, &number)) {
        next = text_format("%d", number + step);
    }
    if (next)
        set_chosen_row(form, next, &(struct error){0});
    free(next);
    free(value);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, list_dialog_actions);
}

static void describe_row(const void *context, int row, struct list_dialog_row *shown)
{
    char *value = format_value(context, row);
    text_add(&shown->label, label_of(context, row));
    text_add(&shown->value, value);
    append_help(context, row, &shown->help);
    free(value);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    list_dialog_draw(&((struct form *)screen)->dialog, body, "Level", describe_row, screen);
}

static void act(struct screen *screen, struct input input)
{
    struct form *form = (struct form *)screen;
    bool wants_change = list_dialog_act(&form->dialog, input);
    const struct rule *rule = rule_of(form, form->dialog.chosen_row);
    bool has_fixed_choices =
        form->dialog.chosen_row == ROW_ANCHOR || (rule && (rule->type == RULE_SWITCH || rule->type == RULE_CHOICE));
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
    else if (wants_change && !has_fixed_choices)
        ask_for_value(form);
    else if (wants_change || action_direction(input.action).x)
        step_value(form, wants_change ? 1 : action_direction(input.action).x);
}

static void close_form(struct screen *screen)
{
    free(((struct form *)screen)->original_grid.tiles);
}

static const struct screen_ops ops = {
    .is_floating = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_form};

struct screen *form_new(struct draft *draft)
{
    struct form *form = mem_zeroed(1, sizeof *form);
    *form = (struct form){.screen = {.ops = &ops},
                          .draft = draft,
                          .original_grid = paint_copy(&draft_current_version(draft)->grid),
                          .dialog = {.row_count = ROW_FIRST_RULE}};
    while (rule_of(form, form->dialog.row_count)->key)
        form->dialog.row_count++;
    return &form->screen;
}
