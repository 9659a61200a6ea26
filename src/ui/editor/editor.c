/* The editor's screen: its keys, and the autosaving of each version of the draft. */
#include "ui/editor/editor.h"

#include <math.h>

#include "ui/screens/screens.h"
#include "workshop/draft_autosave.h"

static const double autosave_delay_seconds = 0.5;

static void list_actions(const struct screen *screen, action_list *actions)
{
    static const struct action_entry editing_actions[] = {
        {ACTION_NEXT, "tile", "The next tile"},
        {ACTION_PREVIOUS, NULL, "The one before"},
        {ACTION_TOOL, "tool", "The next tool"},
        {ACTION_TEST, "test", "Try it out"},
        {ACTION_VERDICT, "verdict", "Ask the AI: par, and how it fares"},
        {ACTION_SAVE, "save", "Save"},
        {ACTION_FORM, "rules", "The title, the size and the rules"},
        {ACTION_UNDO, "undo", "Undo, redo"},
        {ACTION_REDO, NULL, NULL},
        {ACTION_CONFIRM, NULL, "Draw, or set an end of a line or box"},
        {ACTION_PEN, NULL, "Put the pen down, or lift it"},
        {ACTION_MIRROR, NULL, "Mirror what you draw, five ways"},
        {ACTION_SELECT, NULL, "Select a box, from the cursor"},
        {ACTION_COPY, NULL, "Copy, cut the selection"},
        {ACTION_CUT, NULL, NULL},
        {ACTION_PASTE, NULL, "Paste, in this level or another"},
        {ACTION_FLIP, NULL, "Flip, turn what is being pasted"},
        {ACTION_ROTATE, NULL, NULL},
        {ACTION_UP, NULL, "Move"},
        {ACTION_DOWN, NULL, NULL},
        {ACTION_LEFT, NULL, NULL},
        {ACTION_RIGHT, NULL, NULL},
        {ACTION_LEAP_UP, NULL, "Move eight cells"},
        {ACTION_LEAP_DOWN, NULL, NULL},
        {ACTION_LEAP_LEFT, NULL, NULL},
        {ACTION_LEAP_RIGHT, NULL, NULL},
        {ACTION_SEEK_BACK, NULL, "A narrower or wider brush"}, /* by the keys that seek in a replay */
        {ACTION_SEEK_ON, NULL, NULL},
        {ACTION_PICK, NULL, "Choose the tile under the cursor"},
        {ACTION_DELETE, NULL, "Clear the cell or the selection"},
        {ACTION_WARNING, NULL, "Go to the next warning"},
        {ACTION_MAP, NULL, "See the whole map, or close up"},
        {ACTION_ZOOM_OUT, NULL, "Zoom out, in"},
        {ACTION_ZOOM_IN, NULL, NULL},
        {ACTION_SAVE_AS, NULL, "Save under another name"},
        {ACTION_NONE, NULL, NULL},
    };
    (void)screen;
    action_list_add(actions, editing_actions);
}

void editor_autosave(struct editor *editor)
{
    struct app *app = editor->screen.app;
    struct error error;
    text_clear(&app->exit_message);
    editor->autosaved_version = draft_current_version(editor->draft)->number;
    editor->autosave_time = INFINITY;
    editor->autosave_failed = !draft_autosave(editor->draft, &error);
    if (editor->autosave_failed)
        app_notify(app, "No spare copy can be kept, so save before you go: %s", error.text);
    else if (draft_is_changed(editor->draft))
        text_add(&app->exit_message,
                 "Your unsaved changes are kept. To go on with them, run paperchase and choose Continue.\n");
}

static void suspend(struct screen *screen)
{
    tools_cancel((struct editor *)screen);
    editor_autosave((struct editor *)screen);
}

static void resume(struct screen *screen)
{
    tools_cancel((struct editor *)screen);
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct editor *editor = (struct editor *)screen;
    int version = draft_current_version(editor->draft)->number;
    if (!editor->recovery_announced && editor->draft->is_from_autosave)
        app_notify(screen->app, "%s",
                   editor->draft->file_has_changed
                       ? "These are your unsaved changes; the file has changed since. z shows it."
                       : "These are the changes that you had not saved.");
    editor->recovery_announced = true;
    double next_poll_time = editor_poll_check(editor, now);
    if (editor->autosaved_version != version)
        editor->autosave_time = fmin(editor->autosave_time, now + autosave_delay_seconds);
    if (now >= editor->autosave_time)
        editor_autosave(editor);
    return WAKEUP_AT(fmin(editor->autosave_time, next_poll_time));
}

struct game *editor_new_game(struct editor *editor)
{
    struct error error;
    struct level *level = draft_make_level(editor->draft);
    level->par = editor_par(editor);
    level->is_par_unproved = false;
    struct game *game = game_new(level, &error);
    if (!game)
        app_notify(editor->screen.app, "Not yet: %s.", error_cause(&error));
    return game;
}

static void test_drive(struct editor *editor)
{
    struct setup setup = {.is_editor_test = true};
    struct game *game = editor_new_game(editor);
    setup_add_person(&setup);
    if (game)
        screens_start(editor->screen.app, game, &setup, NULL);
}

/* Moves the cursor to the cell of the warning that is shown or, if it is there already or the warning has no cell, of
 * the next warning. In a level that is not valid, the cursor goes to the fault. */
static void visit_warning(struct editor *editor)
{
    const warning_list *warnings = &editor->result.check.warnings;
    struct place fault = editor->result.fault.place;
    /* WHOLE_MAP is outside the grid, so it leaves the cursor where it is. A fault's line and column count from 1. */
    struct vec cell = editor->result.is_level_valid ? WHOLE_MAP : vec(fault.column - 1, fault.line - 1);
    if (warnings->count) {
        struct vec shown = warnings->items[editor->warning_index % warnings->count].cell;
        if (vec_equal(shown, editor->cursor) || !grid_contains(editor_grid(editor), shown))
            editor->warning_index++;
        cell = warnings->items[editor->warning_index % warnings->count].cell;
    }
    if (grid_contains(editor_grid(editor), cell))
        editor->cursor = cell;
}

static void leave(struct editor *editor)
{
    struct app *app = editor->screen.app;
    app_pop(app); /* Popping autosaves the draft, and leaves a notice if that fails. */
    if (draft_is_changed(editor->draft) && !app->notice.length)
        app_notify(app, "Your changes are not saved yet; they are kept under Continue.");
}

static void act(struct screen *screen, struct input input)
{
    struct editor *editor = (struct editor *)screen;
    bool has_something_to_cancel =
        editor->is_anchored || editor->is_pen_down || editor->has_selection || editor->is_pasting;
    switch (input.action) {
    case ACTION_BACK:
        if (!has_something_to_cancel) /* Otherwise tools_cancel, below, cancels it. */
            leave(editor);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        if (!draft_undo_or_redo(editor->draft, input.action == ACTION_UNDO ? -1 : 1))
            app_notify(screen->app, "There is nothing to %s.", input.action == ACTION_UNDO ? "undo" : "redo");
        break;
    case ACTION_SAVE:
    case ACTION_SAVE_AS:
        editor_save(editor, input.action == ACTION_SAVE_AS);
        break;
    case ACTION_TEST:
        test_drive(editor);
        break;
    case ACTION_VERDICT:
        verdict_open(editor);
        break;
    case ACTION_FORM:
        app_push(screen->app, form_new(editor->draft));
        break;
    case ACTION_WARNING:
        visit_warning(editor);
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        camera_act(&editor->camera, input.action);
        return;
    case ACTION_MAP:
        editor->is_zoomed_out = !editor->is_zoomed_out;
        break;
    default:
        tools_act(editor, input);
        return;
    }
    tools_cancel(editor);
}

/* Changes that could not be autosaved are printed on the terminal when the program ends, as a last resort. */
static void keep_unsaved_changes_for_exit(struct editor *editor)
{
    if (!editor->autosave_failed || !draft_is_changed(editor->draft))
        return;
    struct level *level = draft_make_level(editor->draft);
    char *text = level_rewrite_ini("", NULL, level);
    text_printf(&editor->screen.app->unsaved_work, "paperchase: these changes could not be kept in a file:\n\n%s\n",
                text);
    level_free(level);
    free(text);
}

static void close_editor(struct screen *screen)
{
    struct editor *editor = (struct editor *)screen;
    editor_stop_checking(editor);
    keep_unsaved_changes_for_exit(editor);
    playtest_free(editor->playtest);
    draft_free(editor->draft);
    free(editor->save_path);
}

static const struct screen_ops ops = {.list_actions = list_actions,
                                      .draw = editor_draw,
                                      .act = act,
                                      .tick = tick,
                                      .suspend = suspend,
                                      .resume = resume,
                                      .close = close_editor};

struct screen *editor_new(struct draft *draft)
{
    const struct maker_ops *maker = draft->mode->maker;
    struct editor *editor = mem_zeroed(1, sizeof *editor);
    *editor = (struct editor){
        .screen = {.ops = &ops,
                   .legend = "Type a tile's own character, such as # or S, to choose it; where there are gates, digits "
                             "choose those and do not move. Type a piece's tile again for its next kind. Large dots "
                             "are the best line, and ! marks a warning. "
                             "Changes that you have not saved are kept under Continue.",
                   .wants_drags = true},
        .draft = draft,
        .checked_version = NO_VERSION,
        .autosaved_version = draft_current_version(draft)->number,
        .autosave_time = INFINITY};
    editor->cursor = vec(editor_grid(editor)->width / 2, editor_grid(editor)->height / 2);
    editor->tile_kind = editor_kind_of(editor, maker->new_map.pen);
    for (int kind = 0; kind < MAX_TILE_KINDS; kind++)
        editor->brush_widths[kind] = kind == editor->tile_kind ? maker->new_map.brush : 1;
    return &editor->screen;
}
