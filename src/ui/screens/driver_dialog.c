/* A dialog in which the player chooses one of a mode's AIs (a *driver*) to take a seat that has lost its player. */
#include "ui/screens/screens.h"
#include "ui/widgets/buttons.h"

enum { BOX_WIDTH = 56, BOX_HEIGHT = 10 };
enum { OFFERED_AI_COUNT = 4 }; /* a mode's first AIs: in a race, the skill levels but not the named rivals */
enum { BUTTONS_Y = BOX_HEIGHT - 5, BLURB_ROWS = 2 }; /* BUTTONS_Y counts from the top of the box */

struct driver_dialog {
    struct screen screen;
    const struct ai_info *drivers;
    char *question;
    void (*on_answer)(void *context, const char *driver);
    void *context;
    struct buttons buttons;
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, buttons_actions);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct driver_dialog *dialog = (struct driver_dialog *)screen;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, BOX_HEIGHT), "Choose a driver");
    canvas_paragraph(inside, 0, pen(ROLE_TEXT), dialog->question);
    buttons_draw(&dialog->buttons, body, (body.height - BOX_HEIGHT) / 2 + BUTTONS_Y);
    canvas_paragraph(inside, inside.height - BLURB_ROWS, pen(ROLE_DIM),
                     dialog->drivers[dialog->buttons.chosen_index].blurb);
}

static void act(struct screen *screen, struct input input)
{
    struct driver_dialog *dialog = (struct driver_dialog *)screen;
    int button = buttons_act(&dialog->buttons, input);
    if (button == NO_BUTTON && input.action != ACTION_BACK)
        return;
    app_pop(screen->app);
    dialog->on_answer(dialog->context, button == NO_BUTTON ? NULL : dialog->drivers[button].name);
}

static void close_dialog(struct screen *screen)
{
    free(((struct driver_dialog *)screen)->question);
}

static const struct screen_ops ops = {
    .is_floating = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_dialog};

struct screen *driver_dialog_new(const struct mode *mode, const char *question,
                                 void (*on_answer)(void *context, const char *driver), void *context)
{
    struct driver_dialog dialog = {.screen = {.ops = &ops},
                                   .drivers = mode->agent->players,
                                   .question = mem_strdup(question),
                                   .on_answer = on_answer,
                                   .context = context};
    for (int i = 0; i < OFFERED_AI_COUNT && dialog.drivers[i].name; i++)
        buttons_add(&dialog.buttons, dialog.drivers[i].name, i);
    return mem_duplicate(&dialog, sizeof dialog);
}
