/* The editor's screen: its keys, and its background work, which is to check and autosave each version of the draft. */
#include "ui/editor/editor.h"

#include <math.h>

#include "ui/screens/screens.h"
#include "workshop/draft_autosave.h"

static const double poll_seconds = 0.02, autosave_seconds = 0.5;

static void list_actions(const struct screen *screen, action_list *actions)
{
    static const struct action_entry editing[] = {
        {ACTION_NEXT, "tile", "The next tile"},
        {ACTION_PREVIOUS, NULL, "The one before"},
        {ACTION_TOOL, "tool", "The next tool"},
        {ACTION_TEST, "test", "Try it out"},
        {ACTION_SAVE, "save", "Save"},
        {ACTION_FORM, "rules", "The title, the size and the rules"},
        {ACTION_UNDO, "undo", "Undo, redo"},
        {ACTION_REDO, NULL, NULL},
        {ACTION_CONFIRM, NULL, "Draw, or set an end of a line or box"},
        {ACTION_PEN, NULL, "Put the pen down, or lift it"},
        {ACTION_UP, NULL, "Move"},
        {ACTION_DOWN, NULL, NULL},
        {ACTION_LEFT, NULL, NULL},
        {ACTION_RIGHT, NULL, NULL},
        {ACTION_LEAP_UP, NULL, "Move eight cells"},
        {ACTION_LEAP_DOWN, NULL, NULL},
        {ACTION_LEAP_LEFT, NULL, NULL},
        {ACTION_LEAP_RIGHT, NULL, NULL},
        {ACTION_SEEK_BACK, NULL, "A narrower or wider brush"},
        {ACTION_SEEK_ON, NULL, NULL},
        {ACTION_PICK, NULL, "Choose the tile under the cursor"},
        {ACTION_DELETE, NULL, "Make the cell plain ground"},
        {ACTION_WARNING, NULL, "Go to the next warning"},
        {ACTION_MAP, NULL, "See the whole map, or close up"},
        {ACTION_ZOOM_OUT, NULL, "Zoom out, in"},
        {ACTION_ZOOM_IN, NULL, NULL},
        {ACTION_SAVE_AS, NULL, "Save under another name"},
        {ACTION_NONE, NULL, NULL},
    };
    (void)screen;
    action_list_add(actions, editing);
}

void editor_autosave(struct editor *editor)
{
    struct app *app = editor->screen.app;
    struct error error;
    text_clear(&app->exit_message);
    editor->autosaved_version = draft_now(editor->draft)->number;
    editor->autosave_at = INFINITY;
    editor->autosave_failed = !draft_autosave(editor->draft, &error);
    if (editor->autosave_failed) {
        app_notify(app, "No spare copy can be kept, so save before you go: %s", error.text);
    } else if (draft_is_changed(editor->draft)) {
        text_add(&app->exit_message,
                 "Your unsaved changes are kept. To go on with them, run paperchase and choose Continue.\n");
    }
}

static void suspend(struct screen *screen)
{
    tools_end_stroke((struct editor *)screen);
    editor_autosave((struct editor *)screen);
}

static void resume(struct screen *screen)
{
    tools_end_stroke((struct editor *)screen);
}

static void start_check(struct editor *editor)
{
    struct level *level = draft_level(editor->draft);
    if (draft_has_stale_par(editor->draft))
        level->par = 0;
    editor->thorough = editor_is_checked(editor);
    editor->checking_version = draft_now(editor->draft)->number;
    editor->background_check = background_check_start(level, editor->thorough ? CHECK_THOROUGH : CHECK_QUICK);
}

static void collect_check(struct editor *editor)
{
    struct check_result result = background_check_finish(editor->background_check);
    const struct solve_report *report = &result.check.report;
    editor->background_check = NULL;
    if (editor->checking_version == NO_VERSION) {
        level_check_free(&result.check);
        return;
    }
    level_check_free(&editor->result.check);
    editor->result = result;
    editor->checked_version = editor->checking_version;
    editor->result_is_final =
        editor->thorough || !result.check.searched || report->moves == SOLVE_NO_RUN || solve_is_optimal(report);
    editor->screen.app->dirty = true;
    editor_save_pending_par(editor);
}

/* One check runs at a time: a quick one of each version, and then a thorough one if that left par open. */
static struct wakeup tick(struct screen *screen, double now)
{
    struct editor *editor = (struct editor *)screen;
    int version = draft_now(editor->draft)->number;
    if (!editor->recovery_announced && editor->draft->recovered)
        app_notify(screen->app, "%s",
                   editor->draft->file_has_changed
                       ? "These are your unsaved changes; the file has changed since. z shows it."
                       : "These are the changes that you had not saved.");
    editor->recovery_announced = true;
    if (editor->background_check && editor->checking_version != version) {
        background_check_cancel(editor->background_check);
        editor->checking_version = NO_VERSION;
    }
    if (editor->background_check && background_check_is_done(editor->background_check))
        collect_check(editor);
    if (!editor->background_check && !(editor_is_checked(editor) && editor->result_is_final))
        start_check(editor);
    if (editor->autosaved_version != version)
        editor->autosave_at = fmin(editor->autosave_at, now + autosave_seconds);
    if (now >= editor->autosave_at)
        editor_autosave(editor);
    return WAKEUP_AT(fmin(editor->autosave_at, editor->background_check ? now + poll_seconds : INFINITY));
}

static void test_drive(struct editor *editor)
{
    struct error error;
    struct setup setup = {.is_editor_test = true};
    struct level *level = draft_level(editor->draft);
    level->par = editor_par(editor);
    level->unproved = false;
    struct game *game = game_new(level, &error);
    setup_add(&setup, "");
    if (game)
        screens_start(editor->screen.app, game, &setup, NULL);
    else
        app_notify(editor->screen.app, "Not yet: %s.", error_cause(&error));
}

/* Moves the cursor to the warning that is shown or, if the cursor is there already, to the next. In a level that is not
 * valid, it goes to the fault. */
static void visit_warning(struct editor *editor)
{
    const warning_list *warnings = &editor->result.check.warnings;
    struct place fault = editor->result.fault.place;
    struct vec cell = editor->result.valid ? WHOLE_MAP : vec(fault.column - 1, fault.line - 1);
    if (warnings->count) {
        cell = warnings->items[editor->warning % warnings->count].cell;
        if (vec_equal(cell, editor->cursor) || !grid_contains(editor_grid(editor), cell))
            editor->warning++;
        cell = warnings->items[editor->warning % warnings->count].cell;
    }
    if (grid_contains(editor_grid(editor), cell))
        editor->cursor = cell;
}

static void leave(struct editor *editor)
{
    struct app *app = editor->screen.app;
    app_pop(app);
    if (draft_is_changed(editor->draft) && !app->notice.length)
        app_notify(app, "Your changes are not saved yet; they are kept under Continue.");
}

static void act(struct screen *screen, struct input input)
{
    struct editor *editor = (struct editor *)screen;
    bool was_drawing = editor->anchored || editor->pen_down;
    switch (input.action) {
    case ACTION_BACK:
        if (!was_drawing)
            leave(editor);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        if (!draft_step(editor->draft, input.action == ACTION_UNDO ? -1 : 1))
            app_notify(screen->app, "There is nothing to %s.", input.action == ACTION_UNDO ? "undo" : "redo");
        break;
    case ACTION_SAVE:
    case ACTION_SAVE_AS:
        editor_save(editor, input.action == ACTION_SAVE_AS);
        break;
    case ACTION_TEST:
        test_drive(editor);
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
        break;
    case ACTION_MAP:
        editor->zoomed_out = !editor->zoomed_out;
        break;
    default:
        tools_act(editor, input);
        return;
    }
    tools_end_stroke(editor);
}

/* Changes that could not be autosaved are printed on the terminal when the program ends, as a last resort. */
static void print_unsaved_changes(struct editor *editor)
{
    if (!editor->autosave_failed || !draft_is_changed(editor->draft))
        return;
    struct level *level = draft_level(editor->draft);
    char *text = level_rewrite_ini("", NULL, level);
    text_printf(&editor->screen.app->rescued, "paperchase: these changes could not be kept in a file:\n\n%s\n", text);
    level_free(level);
    free(text);
}

static void close_editor(struct screen *screen)
{
    struct editor *editor = (struct editor *)screen;
    if (editor->background_check) {
        background_check_cancel(editor->background_check);
        editor->checking_version = NO_VERSION;
        collect_check(editor);
    }
    print_unsaved_changes(editor);
    level_check_free(&editor->result.check);
    draft_free(editor->draft);
    free(editor->target);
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
                             "choose those and do not move. Large dots are the best line, and ! marks a warning. "
                             "Changes that you have not saved are kept under Continue.",
                   .wants_drags = true},
        .draft = draft,
        .checked_version = NO_VERSION,
        .autosaved_version = draft_now(draft)->number,
        .autosave_at = INFINITY};
    editor->cursor = vec(editor_grid(editor)->width / 2, editor_grid(editor)->height / 2);
    editor->kind = tools_kind_of(editor, maker->blank.pen);
    for (int kind = 0; kind < MAX_KINDS; kind++)
        editor->widths[kind] = kind == editor->kind ? maker->blank.brush : 1;
    return &editor->screen;
}
