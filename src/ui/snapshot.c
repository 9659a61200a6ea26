#include "ui/snapshot.h"

#include <time.h>

#include "draw/film.h"
#include "profile/store.h"

/* Writes to a file named after the time, with a number if that name is taken, and returns its path or NULL. The lock
 * keeps another copy of the program from taking the name meanwhile. */
static char *write_new_file(const char *text, struct error *error)
{
    char name[64];
    struct tm local_time;
    strftime(name, sizeof name, "pictures/%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &local_time));
    char *stem = store_path(STORE_DATA, name, error), *path = NULL;
    if (stem && file_make_parents(stem, error)) {
        int lock_descriptor = file_lock(stem);
        path = text_format("%s.svg", stem);
        for (int number = 2; file_exists(path); number++) {
            free(path);
            path = text_format("%s-%d.svg", stem, number);
        }
        if (!file_write(path, text, error)) {
            free(path);
            path = NULL;
        }
        file_unlock(lock_descriptor);
    }
    free(stem);
    return path;
}

void snapshot_save(struct app *app, struct canvas canvas, enum theme theme)
{
    struct error error;
    struct film film = film_new(theme);
    film_add(&film, canvas, 0); /* A film of one frame is a still picture. */
    char *text = film_to_svg(&film, "Paperchase"), *path = write_new_file(text, &error);
    if (path)
        app_notify(app, "Picture saved as %s", path);
    else
        app_notify(app, "Picture not saved: %s", error.text);
    free(path);
    free(text);
    film_free(&film);
}
