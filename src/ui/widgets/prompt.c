#include "ui/widgets/prompt.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/sizes.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/path_line.h"

enum { BOX_WIDTH = 52, MAX_ANSWER_BYTES = 800, CONTROL_U = 21 /* erases the whole answer */ };
enum { ANSWER_ROWS = 2 /* a blank row, then the line or the buttons */, CARET_COLUMNS = 2 /* for a wide character */ };
enum { BUTTON_CANCEL, BUTTON_YES };

struct prompt {
    struct screen screen;
    struct question question;
    char *text; /* the prompt's own copy of the question's text */
    struct text answer;
    int caret;        /* a byte offset into the answer */
    bool is_unedited; /* the initial answer is still selected, so typing replaces it */
    struct buttons buttons;
};

static bool asks_for_text(const struct prompt *prompt)
{
    return prompt->screen.wants_raw_keys; /* prompt_new sets this for a line of text only */
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, buttons_actions);
}

static void draw_answer(const struct prompt *prompt, struct canvas line)
{
    char *before_caret = text_format("%.*s", prompt->caret, text_string(&prompt->answer));
    int caret_column = utf8_width(before_caret), scroll_columns = int_max(0, caret_column + CARET_COLUMNS - line.width);
    canvas_fill(line, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    canvas_text(line, -scroll_columns, 0, prompt->is_unedited ? pen_badge(ROLE_SELECTION) : pen_bold(ROLE_TEXT),
                text_string(&prompt->answer));
    struct cell *caret_cell = canvas_cell(line, caret_column - scroll_columns, 0);
    if (caret_cell)
        caret_cell->style = pen_badge(ROLE_PRIZE);
    free(before_caret);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct prompt *prompt = (struct prompt *)screen;
    int height = paragraph_height(body, BOX_WIDTH - FRAME_COLUMNS, prompt->text) + ANSWER_ROWS + FRAME_ROWS;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height), prompt->question.title);
    canvas_paragraph(inside, 0, pen(ROLE_TEXT), prompt->text);
    if (asks_for_text(prompt))
        draw_answer(prompt, canvas_part(inside, (struct rect){0, inside.height - 1, inside.width, 1}));
    else
        buttons_draw(&prompt->buttons, body, (body.height - height) / 2 + height - 2); /* the last row inside */
}

/* Returns the byte offset of the next UTF-8 character (`direction` is 1) or the previous one (-1). */
static int offset_beside_caret(const struct prompt *prompt, int direction)
{
    int offset = int_clamp(prompt->caret + direction, 0, prompt->answer.length);
    while (offset > 0 && (text_string(&prompt->answer)[offset] & 0xc0) == 0x80) /* a UTF-8 continuation byte */
        offset += direction;
    return offset;
}

/* Every key replaces the bytes from `from` up to `to`, perhaps none, by the character that it types, if any. */
static void edit_answer(struct prompt *prompt, int key)
{
    char typed[UTF8_MAX + 1] = "";
    bool is_printable = key >= ' ' && key < UTF8_INVALID;
    int from = prompt->caret, to = from;
    if (is_printable && prompt->answer.length < MAX_ANSWER_BYTES)
        utf8_write((uint32_t)key, typed);
    utf8_sanitize(typed);
    if (key == CONTROL_U || (prompt->is_unedited && (is_printable || key == KEYS_DELETE))) {
        from = 0;
        to = prompt->answer.length;
    } else if (key == KEYS_BACKSPACE) {
        from = offset_beside_caret(prompt, -1);
    } else if (key == KEYS_DELETE) {
        to = offset_beside_caret(prompt, 1);
    }
    text_replace(&prompt->answer, from, to, typed);
    prompt->caret = from + (int)strlen(typed);
    if (key == KEYS_HOME || key == KEYS_END)
        prompt->caret = key == KEYS_HOME ? 0 : prompt->answer.length;
    if (key == KEYS_LEFT || key == KEYS_RIGHT)
        prompt->caret = offset_beside_caret(prompt, key == KEYS_LEFT ? -1 : 1);
    prompt->is_unedited = false;
}

static void complete_path(struct prompt *prompt)
{
    path_line_complete(&prompt->answer, &prompt->screen.app->notice);
    prompt->caret = prompt->answer.length;
    prompt->is_unedited = false;
}

static void submit_answer(struct prompt *prompt)
{
    struct question question = prompt->question;
    struct app *app = prompt->screen.app;
    struct error error;
    app_pop(app);
    if (question.on_answer(question.context, text_string(&prompt->answer), &error))
        return;
    question.initial_answer = text_string(&prompt->answer);
    if (asks_for_text(prompt))
        app_push(app, prompt_new(question));
    app_notify(app, "%s", error_cause(&error));
}

static void act(struct screen *screen, struct input input)
{
    struct prompt *prompt = (struct prompt *)screen;
    int button = asks_for_text(prompt) ? NO_BUTTON : buttons_act(&prompt->buttons, input);
    if (button == BUTTON_YES || (asks_for_text(prompt) && input.key == KEYS_ENTER))
        submit_answer(prompt);
    else if (button == BUTTON_CANCEL || input.action == ACTION_BACK || input.key == KEYS_ESCAPE)
        app_pop(screen->app);
    else if (prompt->question.is_path && input.key == KEYS_TAB)
        complete_path(prompt);
    else if (asks_for_text(prompt))
        edit_answer(prompt, input.key);
}

static void close_prompt(struct screen *screen)
{
    free(((struct prompt *)screen)->text);
    text_free(&((struct prompt *)screen)->answer);
}

static const struct screen_ops ops = {
    .is_floating = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_prompt};

struct screen *prompt_new(struct question question)
{
    struct prompt *prompt = mem_zeroed(1, sizeof *prompt);
    *prompt = (struct prompt){.screen = {.ops = &ops, .wants_raw_keys = question.initial_answer != NULL},
                              .question = question,
                              .text = mem_strdup(question.text),
                              .is_unedited = true};
    prompt->question.text = prompt->text;
    text_add(&prompt->answer, question.initial_answer ? question.initial_answer : "");
    prompt->caret = prompt->answer.length;
    buttons_add(&prompt->buttons, "Cancel", BUTTON_CANCEL);
    buttons_add(&prompt->buttons, question.yes_label ? question.yes_label : "Yes", BUTTON_YES);
    return &prompt->screen;
}
