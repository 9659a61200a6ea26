/* The questions with which the menu opens, renames and deletes the player's level files. */
#ifndef UI_SCREENS_MENU_FILES_H
#define UI_SCREENS_MENU_FILES_H

#include "ui/app.h"

/* The context of a question. It must not move in memory until the question has been answered. */
struct menu_files {
    struct app *app;
    char *path; /* the file asked about, or its new path after a renaming; the caller frees it */
};

/* Each pushes a prompt, and acts once it is answered. A file is opened in the editor. */
void menu_files_ask_to_open(struct menu_files *files);
void menu_files_ask_to_rename(struct menu_files *files, const char *path, const char *title);
void menu_files_ask_to_delete(struct menu_files *files, const char *path);

#endif
