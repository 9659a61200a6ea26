#include "ui/screens/menu_files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "ui/screens/screens.h"
#include "ui/widgets/path_line.h"
#include "ui/widgets/prompt.h"
#include "workshop/draft.h"
#include "workshop/draft_rename.h"

static void set_path(struct menu_files *files, char *path)
{
    free(files->path);
    files->path = path;
}

static bool open_file(void *context, const char *answer, struct error *error)
{
    struct menu_files *files = context;
    char *path = path_line_expand(answer);
    struct draft *draft = NULL;
    /* Without this check, draft_open would take "-" as standard input and a missing file as a new level. */
    if (strcmp(path, "-") == 0 || (!file_exists(path) && !library_is_built_in(path)))
        error_write(error, NULL, NOWHERE, "There is no such file. Tab completes a name.");
    else
        draft = draft_open(path, mode_default(), NULL, error);
    if (draft)
        app_push(files->app, editor_new(draft));
    else if (error->place.line)
        error_write(error, NULL, NOWHERE, "Line %d: %s.", error->place.line, error_cause(error));
    free(path);
    return draft != NULL;
}

void menu_files_ask_to_open(struct menu_files *files)
{
    char *working_folder = file_full_path(".");
    char *text = text_format("The path of a level to edit. Tab completes it. You are in\n%s", working_folder);
    app_push(files->app, prompt_new((struct question){.title = "Open",
                                                      .text = text,
                                                      .initial_answer = "",
                                                      .on_answer = open_file,
                                                      .context = files,
                                                      .is_path = true}));
    free(text);
    free(working_folder);
}

static bool rename_file(void *context, const char *answer, struct error *error)
{
    struct menu_files *files = context;
    char *new_path = draft_rename(files->path, answer + strspn(answer, " "), error);
    if (!new_path)
        return false;
    set_path(files, new_path);
    app_notify(files->app, "It is now %s", new_path);
    return true;
}

void menu_files_ask_to_rename(struct menu_files *files, const char *path, const char *title)
{
    char *text = text_format("A new title, which will also name this file:\n%s", path);
    set_path(files, mem_strdup(path));
    app_push(
        files->app,
        prompt_new((struct question){
            .title = "Rename", .text = text, .initial_answer = title, .on_answer = rename_file, .context = files}));
    free(text);
}

static bool delete_file(void *context, const char *answer, struct error *error)
{
    (void)answer;
    const struct menu_files *files = context;
    if (unlink(files->path) != 0)
        return error_set(error, "It cannot be deleted: %s.", strerror(errno));
    app_notify(files->app, "Deleted %s", files->path);
    return true;
}

void menu_files_ask_to_delete(struct menu_files *files, const char *path)
{
    char *text = text_format("Delete this level for good?\n%s", path);
    set_path(files, mem_strdup(path));
    app_push(files->app,
             prompt_new((struct question){
                 .title = "Delete", .text = text, .yes_label = "Delete", .on_answer = delete_file, .context = files}));
    free(text);
}
