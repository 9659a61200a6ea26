#include "ui/widgets/prompt.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/path_line.h"

enum { BOX_WIDTH = 52, MAX_ANSWER_BYTES = 800, CONTROL_U = 21, BUTTON_NO = 0, BUTTON_YES };

struct prompt {
    struct screen screen;
    struct question question;
    char *text;       /* the prompt's own copy of the question's text */
    struct text line; /* the answer being typed */
    int caret;        /* in bytes */
    bool is_unedited; /* the line is as it was given, and typing replaces it */
    struct buttons buttons;
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, buttons_actions);
}

static void draw_line(const struct prompt *prompt, struct canvas line)
{
    char *before_caret = text_format("%.*s", prompt->caret, text_string(&prompt->line));
    int caret_column = utf8_width(before_caret), scroll_columns = int_max(0, caret_column + 2 - line.width);
    canvas_fill(line, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    canvas_text(line, -scroll_columns, 0, prompt->is_unedited ? pen_badge(ROLE_SELECTION) : pen_bold(ROLE_TEXT),
                text_string(&prompt->line));
    struct cell *cell = canvas_cell(line, caret_column - scroll_columns, 0);
    if (cell)
        cell->style = pen_badge(ROLE_PRIZE);
    free(before_caret);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct prompt *prompt = (struct prompt *)screen;
    int height =
        canvas_paragraph(canvas_part(body, (struct rect){0, 0, BOX_WIDTH - 4, 0}), 0, pen(ROLE_TEXT), prompt->text) + 4;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height), prompt->question.title);
    canvas_paragraph(inside, 0, pen(ROLE_TEXT), prompt->text);
    if (screen->wants_raw_keys)
        draw_line(prompt, canvas_part(inside, (struct rect){0, inside.height - 1, inside.width, 1}));
    else
        buttons_draw(&prompt->buttons, body, (body.height - height) / 2 + height - 2);
}

/* Returns the byte offset of the next UTF-8 character (`direction` is 1) or the previous one (-1). */
static int step_caret(const struct prompt *prompt, int direction)
{
    int offset = int_clamp(prompt->caret + direction, 0, prompt->line.length);
    while (offset > 0 && (text_string(&prompt->line)[offset] & 0xc0) == 0x80)
        offset += direction;
    return offset;
}

/* Every key replaces the bytes from `from` up to `to`, perhaps none, by the character that it types, if any. */
static void edit_line(struct prompt *prompt, int key)
{
    char bytes[UTF8_MAX + 1] = "";
    bool is_printable = key >= ' ' && key < UTF8_INVALID;
    int from = prompt->caret, to = from;
    if (is_printable && prompt->line.length < MAX_ANSWER_BYTES)
        utf8_write((uint32_t)key, bytes);
    utf8_sanitize(bytes);
    if (key == CONTROL_U || (prompt->is_unedited && (is_printable || key == KEYS_DELETE))) {
        from = 0;
        to = prompt->line.length;
    } else if (key == KEYS_BACKSPACE) {
        from = step_caret(prompt, -1);
    } else if (key == KEYS_DELETE) {
        to = step_caret(prompt, 1);
    }
    text_replace(&prompt->line, from, to, bytes);
    prompt->caret = from + (int)strlen(bytes);
    if (key == KEYS_HOME || key == KEYS_END)
        prompt->caret = key == KEYS_HOME ? 0 : prompt->line.length;
    if (key == KEYS_LEFT || key == KEYS_RIGHT)
        prompt->caret = step_caret(prompt, key == KEYS_LEFT ? -1 : 1);
    prompt->is_unedited = false;
}

static void complete_path(struct prompt *prompt)
{
    path_line_complete(&prompt->line, &prompt->screen.app->notice);
    prompt->caret = prompt->line.length;
    prompt->is_unedited = false;
}

static void submit_answer(struct prompt *prompt)
{
    struct question question = prompt->question;
    struct app *app = prompt->screen.app;
    struct error error;
    app_pop(app);
    if (question.on_answer(question.context, text_string(&prompt->line), &error))
        return;
    question.initial_answer = text_string(&prompt->line);
    if (prompt->screen.wants_raw_keys)
        app_push(app, prompt_new(question));
    app_notify(app, "%s", error_cause(&error));
}

static void act(struct screen *screen, struct input input)
{
    struct prompt *prompt = (struct prompt *)screen;
    int button = screen->wants_raw_keys ? NO_BUTTON : buttons_act(&prompt->buttons, input);
    if (button == BUTTON_YES || (screen->wants_raw_keys && input.key == KEYS_ENTER))
        submit_answer(prompt);
    else if (button == BUTTON_NO || input.action == ACTION_BACK || input.key == KEYS_ESCAPE)
        app_pop(screen->app);
    else if (prompt->question.is_path && input.key == KEYS_TAB)
        complete_path(prompt);
    else if (screen->wants_raw_keys)
        edit_line(prompt, input.key);
}

static void close_prompt(struct screen *screen)
{
    free(((struct prompt *)screen)->text);
    text_free(&((struct prompt *)screen)->line);
}

static const struct screen_ops ops = {
    .is_floating = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_prompt};

struct screen *prompt_new(struct question question)
{
    struct prompt *prompt = mem_zeroed(1, sizeof *prompt);
    *prompt = (struct prompt){.screen = {.ops = &ops, .wants_raw_keys = question.initial_answer != NULL},
                              .question = question,
                              .text = mem_string(question.text),
                              .is_unedited = true};
    prompt->question.text = prompt->text;
    text_add(&prompt->line, question.initial_answer ? question.initial_answer : "");
    prompt->caret = prompt->line.length;
    buttons_add(&prompt->buttons, "Cancel", BUTTON_NO);
    buttons_add(&prompt->buttons, question.yes_label ? question.yes_label : "Yes", BUTTON_YES);
    return &prompt->screen;
}
