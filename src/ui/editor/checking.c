/* Checks each version of the draft (the level being edited) in the background, and describes the result. A check solves
 * the level, to learn whether it can be finished and to find *par*, its fewest moves. */
#include <math.h>

#include "ui/editor/editor.h"

static const double poll_seconds = 0.02;

static void start_check(struct editor *editor)
{
    struct level *level = draft_make_level(editor->draft);
    if (draft_has_stale_par(editor->draft))
        level->par = 0;
    editor->is_check_thorough = editor_is_check_current(editor); /* If so, this version has had its quick check. */
    editor->checking_version = draft_current_version(editor->draft)->number;
    editor->background_check = background_check_start(level, editor->is_check_thorough ? CHECK_THOROUGH : CHECK_QUICK);
}

static void collect_check(struct editor *editor)
{
    struct check_result result = background_check_finish(editor->background_check);
    const struct solve_report *report = &result.check.report;
    editor->background_check = NULL;
    if (editor->checking_version == NO_VERSION) { /* The check was cancelled. */
        level_check_free(&result.check);
        return;
    }
    level_check_free(&editor->result.check);
    editor->result = result;
    editor->checked_version = editor->checking_version;
    /* A quick check that found no run has already searched as far as a thorough one would. */
    editor->result_is_final = editor->is_check_thorough || !result.check.has_report || report->moves == SOLVE_NO_RUN ||
                              solve_is_optimal(report);
    editor->screen.app->needs_redraw = true;
    editor_save_pending_par(editor);
}

/* One check runs at a time: a quick one of each version, and then a thorough one if par is still unproved. */
double editor_poll_check(struct editor *editor, double now)
{
    if (editor->background_check && editor->checking_version != draft_current_version(editor->draft)->number) {
        background_check_cancel(editor->background_check);
        editor->checking_version = NO_VERSION;
    }
    if (editor->background_check && background_check_is_done(editor->background_check))
        collect_check(editor);
    if (!editor->background_check && !(editor_is_check_current(editor) && editor->result_is_final))
        start_check(editor);
    return editor->background_check ? now + poll_seconds : INFINITY;
}

void editor_stop_checking(struct editor *editor)
{
    if (editor->background_check) {
        background_check_cancel(editor->background_check);
        editor->checking_version = NO_VERSION;
        collect_check(editor);
    }
    level_check_free(&editor->result.check);
}

enum role editor_describe_check(const struct editor *editor, struct text *text)
{
    const struct level_check *check = &editor->result.check;
    const struct solve_report *report = &check->report;
    bool is_searching = !editor->result_is_final;
    if (!check->has_report)
        text_add(text, "It can be played.");
    else if (report->is_unsolvable)
        text_add(text, "It cannot be finished.");
    else if (solve_is_optimal(report))
        text_printf(text, "It can be finished. Par is %d%s.", report->moves,
                    check->best_path.count ? ", by the dotted line" : "");
    else if (report->moves != SOLVE_NO_RUN)
        text_printf(text, "It can be finished in %d; par is at least %d.%s", report->moves, report->lower_bound,
                    is_searching ? " Searching…" : "");
    else
        text_add(text, is_searching ? "Searching…" : "No way to finish was found, though there may be one.");
    if (!check->has_report || report->moves != SOLVE_NO_RUN)
        return ROLE_GOOD;
    return report->is_unsolvable ? ROLE_DANGER : ROLE_WARNING;
}
