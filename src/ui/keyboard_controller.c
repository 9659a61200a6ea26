#include "ui/keyboard_controller.h"

#include <string.h>

enum { MAX_TYPED_AHEAD = 16 };

void keyboard_free(struct keyboard *keyboard)
{
    array_free(&keyboard->typed_ahead);
}

static struct timing timing_of(const struct keyboard *keyboard)
{
    return keyboard->game->mode->view->timing(keyboard->game);
}

static void pass_to_view(struct keyboard *keyboard, struct input input)
{
    keyboard->command = (struct command){0};
    keyboard->scene->is_paused = keyboard->is_paused && timing_of(keyboard).is_real_time;
    keyboard->has_command = keyboard->game->mode->view->act(keyboard->view, keyboard->scene, input, &keyboard->command);
}

bool keyboard_only_changes_view(enum action action)
{
    return action == ACTION_MAP || action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT;
}

bool keyboard_press(struct keyboard *keyboard, struct input input)
{
    struct timing timing = timing_of(keyboard);
    bool may_queue = !timing.is_real_time && (keyboard->scene->is_awaiting_keyboard || !timing.drops_input);
    if (timing.is_real_time && !vec_is_zero(action_direction(input.action)))
        keyboard->is_paused = false;
    bool acts_at_once = timing.is_real_time ? input.action != ACTION_NONE : keyboard_only_changes_view(input.action);
    if (acts_at_once)
        pass_to_view(keyboard, input);
    else if (may_queue && keyboard->typed_ahead.count < MAX_TYPED_AHEAD)
        array_push(&keyboard->typed_ahead, input);
    return keyboard->has_command;
}

void keyboard_end_turn(struct keyboard *keyboard)
{
    keyboard->wants_hint = false;
    keyboard->scene->hint = NULL;
    keyboard->scene->is_awaiting_keyboard = false;
}

void keyboard_drop_typed_ahead(struct keyboard *keyboard)
{
    keyboard->typed_ahead.count = 0;
}

static void take_typed_key(struct keyboard *keyboard)
{
    struct input input = keyboard->typed_ahead.items[0];
    memmove(keyboard->typed_ahead.items, keyboard->typed_ahead.items + 1,
            (size_t)--keyboard->typed_ahead.count * sizeof input);
    if (input.action == ACTION_HINT) {
        keyboard->scene->hint = NULL;
        keyboard->wants_hint = true;
    } else if (input.action != ACTION_NONE) {
        pass_to_view(keyboard, input);
    }
}

static void work_on_hint(struct keyboard *keyboard)
{
    const struct ai *ai = keyboard->ai;
    if (!keyboard->game->mode->agent->think(ai->agent, keyboard->game, ai->nodes_per_step, &keyboard->hint))
        return;
    keyboard->wants_hint = false;
    keyboard->scene->hint = &keyboard->hint;
    keyboard->game->hint_count++;
}

/* Handles one clock tick or one queued key, or thinks a little about a hint. Returns false if idle until a key. */
static bool work_toward_command(struct keyboard *keyboard)
{
    if (timing_of(keyboard).is_real_time) {
        keyboard_drop_typed_ahead(keyboard);
        if (keyboard->is_paused)
            return false;
        pass_to_view(keyboard, (struct input){.action = ACTION_NONE});
    } else if (keyboard->wants_hint) {
        work_on_hint(keyboard);
    } else if (keyboard->typed_ahead.count) {
        take_typed_key(keyboard);
    } else {
        return false;
    }
    return true;
}

static enum answer ask_for_command(void *context, const struct game *game, struct command *command,
                                   struct wakeup *wakeup)
{
    (void)game;
    struct keyboard *keyboard = context;
    keyboard->scene->is_awaiting_keyboard = true;
    if (!keyboard->has_command && !work_toward_command(keyboard))
        *wakeup = WAKEUP_NEVER;
    if (!keyboard->has_command)
        return ANSWER_NOT_YET;
    keyboard->has_command = false;
    *command = keyboard->command;
    return ANSWER_COMMAND;
}

struct controller keyboard_controller(struct keyboard *keyboard)
{
    return (struct controller){.ask = ask_for_command, .context = keyboard};
}
