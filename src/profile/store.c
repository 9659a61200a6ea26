#include "profile/store.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "engine/replay.h"

static const struct {
    const char *xdg_variable, *default_under_home, *folder;
} folders[] = {
    [STORE_SETTINGS] = {"XDG_CONFIG_HOME", ".config", "paperchase"},
    [STORE_DATA] = {"XDG_DATA_HOME", ".local/share", "paperchase"},
    [STORE_LEVELS] = {"XDG_DATA_HOME", ".local/share", "paperchase/levels"},
    [STORE_REPLAYS] = {"XDG_DATA_HOME", ".local/share", "paperchase/replays"},
    [STORE_SAVES] = {"XDG_STATE_HOME", ".local/state", "paperchase/saves"},
    [STORE_DRAFTS] = {"XDG_STATE_HOME", ".local/state", "paperchase/drafts"},
    [STORE_SEEN_TOPICS] = {"XDG_STATE_HOME", ".local/state", "paperchase/seen"},
    [STORE_SEAT_TOKEN] = {"XDG_STATE_HOME", ".local/state", "paperchase/room"},
};

static const char damaged_marker[] = ".damaged-";

char *store_path(enum store_folder folder_id, const char *name, struct error *error)
{
    const char *base = getenv(folders[folder_id].xdg_variable), *home = getenv("HOME"), *slash = *name ? "/" : "";
    if (base && *base == '/')
        return text_format("%s/%s%s%s", base, folders[folder_id].folder, slash, name);
    if (home && *home)
        return text_format("%s/%s/%s%s%s", home, folders[folder_id].default_under_home, folders[folder_id].folder,
                           slash, name);
    error_write(error, NULL, NOWHERE, "there is nowhere to keep files; set HOME or %s",
                folders[folder_id].xdg_variable);
    return NULL;
}

file_names store_list(enum store_folder folder_id)
{
    struct error ignored;
    char *folder = store_path(folder_id, "", &ignored);
    file_names names = folder ? file_list(folder) : (file_names){0};
    int kept_count = 0;
    for (int i = 0; i < names.count; i++) {
        const char *name = file_base_name(names.items[i]);
        bool is_editor_backup = name[strlen(name) - 1] == '~';
        if (strstr(name, damaged_marker) || is_editor_backup)
            free(names.items[i]);
        else
            names.items[kept_count++] = names.items[i];
    }
    names.count = kept_count;
    free(folder);
    return names;
}

char *store_write_new_file(enum store_folder folder_id, const char *kind, const char *text, struct error *error)
{
    struct timespec now;
    struct tm fields;
    char date[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%Y%m%dT%H%M%S", gmtime_r(&now.tv_sec, &fields));
    char *name = text_format("%s.%06ldZ-%s-%ld.json", date, now.tv_nsec / 1000, kind, (long)getpid());
    char *path = store_path(folder_id, name, error);
    free(name);
    if (path && file_make_parents(path, error) && file_write(path, text, error))
        return path;
    free(path);
    return NULL;
}

char *store_write_replay(enum store_folder folder_id, const struct game *game, struct error *error)
{
    char *text = replay_to_text(game), *path = store_write_new_file(folder_id, game->mode->name, text, error);
    free(text);
    return path;
}

bool store_replace_save(const struct game *game, char **path, struct error *error)
{
    char *new_path = store_write_replay(STORE_SAVES, game, error);
    if (!new_path)
        return false;
    store_delete_file(path);
    *path = new_path;
    return true;
}

bool store_append_and_free(const char *name, json_t *object, struct error *error)
{
    struct text line = {0};
    json_file_dump(&line, object);
    char *path = store_path(STORE_DATA, name, error);
    bool ok = path && file_make_parents(path, error);
    if (ok) {
        int lock = file_lock(path);
        ok = file_append_line(path, text_string(&line), error);
        file_unlock(lock);
    }
    free(path);
    text_free(&line);
    json_decref(object);
    return ok;
}

json_t *store_read_lines(const char *name)
{
    json_t *lines = json_array();
    char *path = store_path(STORE_DATA, name, &(struct error){0}), *line = NULL;
    FILE *file = path ? fopen(path, "r") : NULL;
    for (size_t size = 0; file && getline(&line, &size, file) > 0;) {
        json_t *json = json_loads(line, 0, NULL);
        if (json)
            json_array_append_new(lines, json);
    }
    if (file)
        fclose(file);
    free(line);
    free(path);
    return lines;
}

void store_local_date(char date[DATE_SIZE])
{
    struct tm fields;
    strftime(date, DATE_SIZE, "%Y-%m-%d", localtime_r(&(time_t){time(NULL)}, &fields));
}

/* An empty file of the topic's name marks it as seen. */
bool store_mark_seen_if_new(const char *topic)
{
    struct error ignored;
    char *path = store_path(STORE_SEEN_TOPICS, topic, &ignored);
    bool is_new = !path || !file_exists(path);
    if (path && is_new && file_make_parents(path, &ignored))
        file_write(path, "", &ignored);
    free(path);
    return is_new;
}

char *store_aside_name(const char *path)
{
    for (int number = 1;; number++) {
        char *name = text_format("%s%s%d", path, damaged_marker, number);
        if (!file_exists(name))
            return name;
        free(name);
    }
}

bool store_set_aside(const char *path, struct error *error)
{
    char *aside_path = store_aside_name(path);
    bool was_moved = rename(path, aside_path) == 0;
    if (was_moved)
        error_write(error, NULL, NOWHERE, "%s (the file is now %s)", error->text, file_base_name(aside_path));
    free(aside_path);
    return was_moved;
}

void store_delete_file(char **path)
{
    if (*path)
        unlink(*path);
    free(*path);
    *path = NULL;
}
