/* Saves from the editor. It asks for a name where one is needed, and asks before it replaces another file. */
#include <ctype.h>
#include <string.h>

#include "profile/store.h"
#include "ui/editor/editor.h"
#include "ui/widgets/path_line.h"
#include "ui/widgets/prompt.h"
#include "workshop/draft_rename.h"

/* Sets par (the fewest moves that finish the level) on a new level, or replaces the stale par of a changed one. If the
 * solver has not yet proved par, the level gets none and par is marked as pending. */
static void update_par(struct editor *editor)
{
    struct draft *draft = editor->draft;
    bool is_new_without_par = !draft->saved_text && !draft_current_version(draft)->level->par;
    if (!editor->par_is_pending && !draft_has_stale_par(draft) && !is_new_without_par)
        return;
    draft_set_par(draft, editor_par(editor));
    editor->par_is_pending = !editor_par(editor);
}

void editor_save_pending_par(struct editor *editor)
{
    struct draft *draft = editor->draft;
    if (!editor->par_is_pending || !editor_par(editor) || draft_is_changed(draft) || !draft->path ||
        draft_would_overwrite(draft, draft->path))
        return;
    update_par(editor);
    editor->par_is_pending = !draft_save(draft, draft->path, &(struct error){0});
}

/* Saves to `save_path`. The signature lets this be the callback of the "Replace it?" prompt. */
static bool write_file(void *context, const char *answer, struct error *error)
{
    (void)answer;
    struct editor *editor = context;
    bool was_rally_json = editor->draft->saved_text && format_is_rally(editor->draft->saved_text);
    update_par(editor);
    if (!draft_save(editor->draft, editor->save_path, error)) {
        error_write(error, NULL, NOWHERE, "Not saved: %s.", error_cause(error));
        return false;
    }
    editor_autosave(editor);
    const char *note = "";
    if (was_rally_json && !format_is_rally(editor->draft->saved_text))
        note = ", but no longer as rally JSON";
    else if (editor->save_path_is_listed)
        note = "; the menu lists it under Create";
    const char *path = editor->draft->path, *name = file_base_name(path);
    app_notify(editor->screen.app, "Saved as %s in %.*s%s.", name, (int)(name - path), path, note);
    return true;
}

/* Takes ownership of `path`. Returns true if it has saved, or has asked whether to replace a file. */
static bool save_to(struct editor *editor, char *path, struct error *error)
{
    free(editor->save_path);
    editor->save_path = path;
    if (!draft_would_overwrite(editor->draft, path))
        return write_file(editor, NULL, error);
    bool is_own_file = editor->draft->path && file_is_same(editor->draft->path, path);
    char *text = text_format("%s %s. Replace it?", file_base_name(path),
                             is_own_file ? "has been changed by something else" : "is another file");
    app_push(editor->screen.app,
             prompt_new((struct question){
                 .title = "Save", .text = text, .yes_label = "Replace", .on_answer = write_file, .context = editor}));
    free(text);
    return true;
}

/* The length of a file's name without its extension. A full stop before a digit or a space, as in "v1.5", starts none.
 */
static int stem_length(const char *file_name)
{
    const char *extension = file_extension(file_name);
    bool has_extension = *extension && isalpha((unsigned char)extension[1]);
    return (int)(has_extension ? (size_t)(extension - file_name) : strlen(file_name));
}

static void set_title_if_missing(struct draft *draft, const char *file_name)
{
    if (strcmp(draft_current_version(draft)->level->title, LEVEL_NO_TITLE) != 0)
        return;
    struct level *level = level_copy(draft_current_version(draft)->level);
    char *title = text_format("%.*s", stem_length(file_name), file_name);
    level_set_heading(level, "title", title);
    draft_set_level(draft, level, AS_NEW_UNDO_STEP);
    free(title);
}

static bool save_under_name(void *context, const char *answer, struct error *error)
{
    struct editor *editor = context;
    const char *base_name = file_base_name(answer);
    if (!*base_name || *base_name == '.')
        return error_set(error, "Type a name that does not start with a full stop.");
    char *typed = path_line_expand(answer),
         *name = text_format("%s%s", typed, base_name[stem_length(base_name)] ? "" : ".ini");
    free(typed);
    editor->save_path_is_listed = base_name == answer; /* a name with no folder goes among the player's levels */
    set_title_if_missing(editor->draft, base_name);
    char *path = editor->save_path_is_listed ? store_path(STORE_LEVELS, name, error) : mem_strdup(name);
    free(name);
    if (path && (!editor->save_path_is_listed || file_make_parents(path, error)))
        return save_to(editor, path, error);
    free(path);
    return false;
}

void editor_save(struct editor *editor, bool ask_name)
{
    struct error error;
    if (editor->draft->path && !ask_name) {
        editor->save_path_is_listed = false;
        if (!save_to(editor, mem_strdup(editor->draft->path), &error))
            app_notify(editor->screen.app, "%s", error.text);
        return;
    }
    char *name = draft_file_name(draft_current_version(editor->draft)->level->title);
    app_push(editor->screen.app,
             prompt_new((struct question){.title = "Save as",
                                          .text = "A plain name puts it among your levels, in the menu. "
                                                  "One with a / is a path, such as ./track.json.",
                                          .initial_answer = name,
                                          .on_answer = save_under_name,
                                          .context = editor,
                                          .is_path = true}));
    free(name);
}
