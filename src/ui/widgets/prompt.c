#include "ui/widgets/prompt.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/path_line.h"

enum { BOX_WIDTH = 52, MAX_BYTES = 800, CONTROL_U = 21, BUTTON_NO = 0, BUTTON_YES };

struct prompt {
    struct screen screen;
    struct question question;
    char *text;
    struct text line;
    int caret;  /* in bytes */
    bool fresh; /* the line is as it was given, and typing replaces it */
    struct buttons buttons;
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, buttons_actions);
}

static void draw_line(const struct prompt *prompt, struct canvas line)
{
    char *before = text_format("%.*s", prompt->caret, text_string(&prompt->line));
    int caret = utf8_width(before), shift = int_max(0, caret + 2 - line.width);
    canvas_fill(line, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    canvas_text(line, -shift, 0, prompt->fresh ? pen_badge(ROLE_SELECTION) : pen_bold(ROLE_TEXT),
                text_string(&prompt->line));
    struct cell *cell = canvas_cell(line, caret - shift, 0);
    if (cell)
        cell->style = pen_badge(ROLE_PRIZE);
    free(before);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct prompt *prompt = (struct prompt *)screen;
    int height =
        canvas_paragraph(canvas_part(body, (struct rect){0, 0, BOX_WIDTH - 4, 0}), 0, pen(ROLE_TEXT), prompt->text) + 4;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height), prompt->question.title);
    canvas_paragraph(inside, 0, pen(ROLE_TEXT), prompt->text);
    if (screen->wants_any_key)
        draw_line(prompt, canvas_part(inside, (struct rect){0, inside.height - 1, inside.width, 1}));
    else
        buttons_draw(&prompt->buttons, body, (body.height - height) / 2 + height - 2);
}

/* The start of the next character, or with -1 of the one before. */
static int step_caret(const struct prompt *prompt, int way)
{
    int at = int_clamp(prompt->caret + way, 0, prompt->line.length);
    while (at > 0 && (text_string(&prompt->line)[at] & 0xc0) == 0x80)
        at += way;
    return at;
}

/* Edits the line: every key replaces the bytes from `from` up to `to`, perhaps none, by what it prints. */
static void type(struct prompt *prompt, int key)
{
    char bytes[UTF8_MAX + 1] = "";
    bool prints = key >= ' ' && key < UTF8_INVALID;
    int from = prompt->caret, to = from;
    if (prints && prompt->line.length < MAX_BYTES)
        utf8_write((uint32_t)key, bytes);
    utf8_sanitize(bytes);
    if (key == CONTROL_U || (prompt->fresh && (prints || key == KEYS_DELETE))) {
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
    prompt->fresh = false;
}

static void complete_path(struct prompt *prompt)
{
    path_line_complete(&prompt->line, &prompt->screen.app->notice);
    prompt->caret = prompt->line.length;
    prompt->fresh = false;
}

static void answer(struct prompt *prompt)
{
    struct question again = prompt->question;
    struct app *app = prompt->screen.app;
    struct error error;
    app_pop(app);
    if (again.take(again.context, text_string(&prompt->line), &error))
        return;
    again.answer = text_string(&prompt->line);
    if (prompt->screen.wants_any_key)
        app_push(app, prompt_new(again));
    app_notify(app, "%s", error_cause(&error));
}

static void act(struct screen *screen, struct input input)
{
    struct prompt *prompt = (struct prompt *)screen;
    int button = screen->wants_any_key ? NO_BUTTON : buttons_act(&prompt->buttons, input);
    if (button == BUTTON_YES || (screen->wants_any_key && input.key == KEYS_ENTER))
        answer(prompt);
    else if (button == BUTTON_NO || input.action == ACTION_BACK || input.key == KEYS_ESCAPE)
        app_pop(screen->app);
    else if (prompt->question.is_path && input.key == KEYS_TAB)
        complete_path(prompt);
    else if (screen->wants_any_key)
        type(prompt, input.key);
}

static void close_prompt(struct screen *screen)
{
    free(((struct prompt *)screen)->text);
    text_free(&((struct prompt *)screen)->line);
}

static const struct screen_ops ops = {
    .floats = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_prompt};

struct screen *prompt_new(struct question question)
{
    struct prompt *prompt = mem_zeroed(1, sizeof *prompt);
    *prompt = (struct prompt){.screen = {.ops = &ops, .wants_any_key = question.answer != NULL},
                              .question = question,
                              .text = mem_string(question.text),
                              .fresh = true};
    prompt->question.text = prompt->text;
    text_add(&prompt->line, question.answer ? question.answer : "");
    prompt->caret = prompt->line.length;
    buttons_add(&prompt->buttons, "Cancel", BUTTON_NO);
    buttons_add(&prompt->buttons, question.yes ? question.yes : "Yes", BUTTON_YES);
    return &prompt->screen;
}
