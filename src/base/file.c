#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/text.h"
#include "base/word.h"

static bool read_all(int descriptor, const char *path, size_t max_bytes, struct text *bytes, struct error *error)
{
    for (;;) {
        char block[16384];
        ssize_t count = read(descriptor, block, sizeof block);
        if (count == 0)
            return true;
        if (count < 0)
            return error_at(error, path, NOWHERE, "cannot read it: %s", strerror(errno));
        text_add_bytes(bytes, block, (size_t)count);
        if ((size_t)bytes->length > max_bytes)
            return error_at(error, path, NOWHERE, "too large; the limit is %zu MiB", max_bytes / MIB);
    }
}

char *file_read_text(const char *path, size_t max_bytes, struct error *error)
{
    bool is_stdin = strcmp(path, "-") == 0;
    int descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY);
    if (descriptor < 0) {
        error_write(error, path, NOWHERE, "cannot open it: %s", strerror(errno));
        return NULL;
    }
    struct text bytes = {0};
    char *string = NULL;
    if (read_all(descriptor, path, max_bytes, &bytes, error))
        string = encoding_decode(path, text_string(&bytes), (size_t)bytes.length, max_bytes, error);
    text_free(&bytes);
    if (!is_stdin)
        close(descriptor);
    return string;
}

static bool write_all(int descriptor, const char *string)
{
    for (size_t bytes_remaining = strlen(string); bytes_remaining;) {
        ssize_t count = write(descriptor, string, bytes_remaining);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return false;
        string += count;
        bytes_remaining -= (size_t)count;
    }
    return true;
}

static bool write_in_place(const char *path, const char *string)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT, 0666);
    if (descriptor < 0)
        return false;
    bool ok = write_all(descriptor, string);
    return close(descriptor) == 0 && ok;
}

/* Writes a temporary file and renames it to `path`. The temporary name starts with a dot, so that a file left behind by
 * a killed process is never listed among the player's files. */
static bool write_by_rename(const char *path, const char *string, mode_t mode)
{
    char *temporary = text_format("%.*s.paperchase-XXXXXX", (int)(file_base_name(path) - path), path);
    int descriptor = mkstemp(temporary);
    bool ok = descriptor >= 0;
    if (ok) {
        ok = fchmod(descriptor, mode) == 0 && write_all(descriptor, string) && fsync(descriptor) == 0;
        ok = close(descriptor) == 0 && ok && rename(temporary, path) == 0;
        int saved_errno = errno;
        if (!ok)
            unlink(temporary);
        errno = saved_errno;
    }
    free(temporary);
    return ok;
}

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

bool file_write(const char *path, const char *string, struct error *error)
{
    struct stat old_status;
    bool ok;
    if (is_standard_output(path)) {
        ok = fputs(string, stdout) >= 0 && fflush(stdout) == 0;
    } else if (lstat(path, &old_status) != 0) { /* a new file */
        mode_t mask = umask(0);                 /* The mask can be read only by setting it. */
        umask(mask);
        ok = write_by_rename(path, string, 0666 & ~mask);
    } else if (stat(path, &old_status) == 0 && S_ISREG(old_status.st_mode)) {
        char *target = realpath(path, NULL); /* so that a symbolic link is followed, and not replaced */
        ok = target && access(target, W_OK) == 0 && write_by_rename(target, string, old_status.st_mode & 0777);
        free(target);
    } else { /* a device, a pipe, or a symbolic link to a file that does not exist yet */
        ok = write_in_place(path, string);
    }
    return ok || error_at(error, path, NOWHERE, "cannot write it: %s", strerror(errno));
}

/* If an earlier write was cut short and left the last line without a newline, that newline is added first. */
bool file_append_line(const char *path, const char *line, struct error *error)
{
    int descriptor = open(path, O_RDWR | O_APPEND | O_CREAT, 0666);
    bool ok = descriptor >= 0;
    if (ok) {
        char last_byte;
        off_t size = lseek(descriptor, 0, SEEK_END);
        bool lacks_newline = size > 0 && pread(descriptor, &last_byte, 1, size - 1) == 1 && last_byte != '\n';
        char *ended_line = text_format("%s%s\n", lacks_newline ? "\n" : "", line);
        ok = write_all(descriptor, ended_line) && fsync(descriptor) == 0;
        ok = close(descriptor) == 0 && ok;
        free(ended_line);
    }
    return ok || error_at(error, path, NOWHERE, "cannot write it: %s", strerror(errno));
}

bool file_make_parents(const char *path, struct error *error)
{
    char *copy = mem_strdup(path);
    bool ok = true;
    for (char *slash = strchr(copy, '/'); ok && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*copy && mkdir(copy, 0700) != 0 && errno != EEXIST)
            ok = error_at(error, copy, NOWHERE, "cannot make the directory: %s", strerror(errno));
        *slash = '/';
    }
    free(copy);
    return ok;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_missing_or_empty(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT;
    return S_ISREG(status.st_mode) && status.st_size == 0;
}

bool file_is_same(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* Returns "DIRECTORY/.", or "." for a path with no slash. The caller frees it. */
static char *directory_of(const char *path)
{
    return text_format("%.*s.", (int)(file_base_name(path) - path), path);
}

/* Applies flock to the directory that holds `path`. Returns a descriptor that holds the lock, or -1. */
static int lock_directory(const char *path, int operation)
{
    char *directory = directory_of(path);
    int lock = open(directory, O_RDONLY);
    free(directory);
    if (lock < 0 || flock(lock, operation) == 0)
        return lock;
    close(lock);
    return -1;
}

int file_lock(const char *path)
{
    return lock_directory(path, LOCK_EX);
}

int file_try_lock(const char *path)
{
    return lock_directory(path, LOCK_EX | LOCK_NB);
}

void file_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

/* A rename needs the right to write to the directory that the file is really in. */
static bool can_rename_onto(const char *path)
{
    char *target = file_full_path(path), *directory = directory_of(target);
    bool is_allowed = access(directory, W_OK) == 0;
    free(directory);
    free(target);
    return is_allowed;
}

bool file_check_writable(const char *path, struct error *error)
{
    struct stat status;
    bool ok;
    if (is_standard_output(path))
        ok = true;
    else if (stat(path, &status) != 0) /* a new file */
        ok = can_rename_onto(path);
    else
        ok = access(path, W_OK) == 0 && (!S_ISREG(status.st_mode) || can_rename_onto(path));
    return ok || error_at(error, path, NOWHERE, "cannot write it: %s", strerror(errno));
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

file_names file_list(const char *directory)
{
    file_names paths = {0};
    DIR *stream = opendir(directory);
    if (!stream)
        return paths;
    for (const struct dirent *entry; (entry = readdir(stream));) {
        char *path = text_format("%s/%s", directory, entry->d_name);
        struct stat status;
        if (entry->d_name[0] != '.' && stat(path, &status) == 0 && S_ISREG(status.st_mode))
            array_push(&paths, path);
        else
            free(path);
    }
    closedir(stream);
    if (paths.count)
        qsort(paths.items, (size_t)paths.count, sizeof *paths.items, compare_paths);
    return paths;
}

void file_names_free(file_names *names)
{
    for (int i = 0; i < names->count; i++)
        free(names->items[i]);
    array_free(names);
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *file_extension(const char *path)
{
    const char *name = file_base_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

bool file_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(file_base_name(path), '.');
    return dot && word_equal(dot + 1, extension);
}

char *file_full_path(const char *path)
{
    char *full = realpath(path, NULL), *directory = directory_of(path), *full_directory = realpath(directory, NULL);
    if (!full)
        full = full_directory ? text_format("%s/%s", full_directory, file_base_name(path)) : mem_strdup(path);
    free(directory);
    free(full_directory);
    return full;
}
