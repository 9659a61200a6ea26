/* Shows a message about a finished game, to paste to a friend. It has no frame, so that the mouse can select it. */
#include <string.h>

#include "engine/replay.h"
#include "profile/share.h"
#include "profile/store.h"
#include "ui/screens/screens.h"
#include "ui/terminal/terminal.h"

struct share_screen {
    struct screen screen;
    const struct game *game;
    struct share share;
    struct text note; /* shown under the message: where the replay is, and how to copy the message */
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    array_push(actions, (struct action_entry){ACTION_CONFIRM, "copy again", "Offer the lines to the clipboard again"});
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct share_screen *sharing = (struct share_screen *)screen;
    canvas_text(bar, 0, 0, pen_bold(ROLE_TEXT), "Share");
    canvas_text(body, 0, 1, pen_bold(ROLE_ACCENT), "Paste this to a friend:");
    int y = canvas_paragraph(body, 3, pen_bold(ROLE_TEXT), sharing->share.text);
    canvas_paragraph(body, y + 1, pen(ROLE_DIM), text_string(&sharing->note));
}

static void act(struct screen *screen, struct input input)
{
    if (input.action == ACTION_CONFIRM)
        terminal_copy(((struct share_screen *)screen)->share.text);
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
}

/* Saves the replay as shared/NAME. If a different replay has that name, the new one goes into a numbered folder, so
 * that it keeps its name and replaces nothing. */
static void save_replay(struct share_screen *sharing, const char *name)
{
    struct error error;
    char *text = replay_to_text(sharing->game), *path = NULL;
    for (int number = 1;; number++) {
        char *relative_path = number == 1 ? text_format("shared/%s", name) : text_format("shared/%d/%s", number, name);
        path = store_path(STORE_DATA, relative_path, &error);
        free(relative_path);
        bool exists = path && file_exists(path);
        char *existing_text = exists ? file_read_text(path, REPLAY_MAX_BYTES, &error) : NULL;
        bool is_taken = exists && (!existing_text || strcmp(existing_text, text) != 0);
        free(existing_text);
        if (!is_taken)
            break;
        free(path);
    }
    if (path && file_make_parents(path, &error) && file_write(path, text, &error))
        text_printf(&sharing->note, "Send this file with it:\n%s\n\n", path);
    else
        text_printf(&sharing->note, "The replay could not be saved: %s\n\n", error.text);
    free(path);
    free(text);
}

static void enter(struct screen *screen)
{
    struct share_screen *sharing = (struct share_screen *)screen;
    char *name = share_file_name(sharing->game);
    sharing->share = share_make(sharing->game, name, /* solved */ NULL);
    if (!sharing->share.challenge) /* without a challenge code, the friend needs the replay file */
        save_replay(sharing, name);
    text_add(&sharing->note,
             "The lines are on your clipboard, if your terminal allows that. If not, hold Shift and select them, "
             "or quit: they are printed then too.");
    terminal_copy(sharing->share.text);
    text_clear(&screen->app->exit_message);
    text_add(&screen->app->exit_message, sharing->share.text);
    free(name);
}

static void close_screen(struct screen *screen)
{
    struct share_screen *sharing = (struct share_screen *)screen;
    share_free(&sharing->share);
    text_free(&sharing->note);
}

static const struct screen_ops ops = {
    .enter = enter, .list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *share_screen_new(const struct game *game)
{
    struct share_screen sharing = {.screen = {.ops = &ops}, .game = game};
    return mem_duplicate(&sharing, sizeof sharing);
}
