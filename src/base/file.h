/* Reads text files in any common encoding, and writes files so that a crash leaves either the old or the new one. Also
 * has helpers for locks, paths and directories. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stddef.h>

#include "base/error.h"
#include "base/mem.h"

typedef ARRAY(char *) file_names;

/* Returns the file ("-" is standard input) as UTF-8 with LF line ends, or NULL. The caller frees it. */
char *file_read_text(const char *path, size_t max_bytes, struct error *error);

/* Replaces the file in one step. "-" is standard output, and devices and pipes are written in place. A symbolic link
 * is followed, and its target is written in place if it does not exist yet. */
bool file_write(const char *path, const char *string, struct error *error);

/* Adds a line by one write, so that lines from several processes never mix. */
bool file_append_line(const char *path, const char *line, struct error *error);

/* Locks the file's directory, waiting for any other process that holds the lock. Returns a descriptor for file_unlock.
 * If locking is impossible, the result is -1, which file_unlock accepts, and the caller goes ahead without a lock. */
int file_lock(const char *path);
void file_unlock(int lock);

/* Like file_lock, but does not wait. Returns -1 if it did not get the lock. */
int file_try_lock(const char *path);

/* Makes the directories that lead to `path`. */
bool file_make_parents(const char *path, struct error *error);

bool file_exists(const char *path);

/* Whether there is no such file, or a regular one with nothing in it. */
bool file_is_missing_or_empty(const char *path);

/* Whether two paths lead to one regular file. */
bool file_is_same(const char *a, const char *b);

/* Finds out early whether file_write is bound to fail for want of a directory or of permission. */
bool file_check_writable(const char *path, struct error *error);

/* The paths of the visible regular files in a directory, sorted. None if it cannot be read. */
file_names file_list(const char *directory);
void file_names_free(file_names *names);

/* Returns the absolute path, with symbolic links resolved; the file itself need not exist. The caller frees it. */
char *file_full_path(const char *path);

/* Points to the last dot of the file's name, or to the end of `path` if the name has none after its first character. */
const char *file_extension(const char *path);

/* Whether the name ends in a dot and `extension`, in any letter case. */
bool file_has_extension(const char *path, const char *extension);

/* The part after the last slash. */
const char *file_base_name(const char *path);

#endif
