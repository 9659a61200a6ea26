#include "profile/seat_token.h"

#include <string.h>
#include <sys/stat.h>

#include "profile/store.h"
#include "seats/socket.h"

enum { MAX_FILE_BYTES = 65536 };

/* The file is one line, "CODE NAME TOKEN". If its code and name match, its token is copied to `token`. Otherwise the
 * file is rewritten with `token`. */
static void recall_or_store(const char *path, const char *code, const char *name, char token[ROOM_TOKEN_SIZE])
{
    struct error ignored;
    char *stored = file_read_text(path, MAX_FILE_BYTES, &ignored);
    char *line = text_format("%s %s %s\n", code, name, token);
    size_t token_offset = strlen(line) - ROOM_TOKEN_SIZE; /* the size counts a NUL, where the line has a newline */
    if (stored && strlen(stored) == strlen(line) && strncmp(stored, line, token_offset) == 0)
        memcpy(token, stored + token_offset, ROOM_TOKEN_SIZE - 1);
    else
        file_write(path, line, &ignored);
    free(line);
    free(stored);
}

struct seat_token seat_token_take(const char *code, const char *name)
{
    struct seat_token token = {.lock = -1};
    struct error ignored;
    char *path = store_path(STORE_SEAT_TOKEN, "token", &ignored);
    socket_make_secret(token.text, sizeof token.text);
    if (path && file_make_parents(path, &ignored))
        token.lock = file_try_lock(path);
    /* The lock is a descriptor of the token's folder, so fchmod closes that folder to other users. */
    if (token.lock >= 0 && fchmod(token.lock, S_IRWXU) == 0)
        recall_or_store(path, code, name, token.text);
    free(path);
    return token;
}

void seat_token_release(struct seat_token *token)
{
    file_unlock(token->lock);
    token->lock = -1;
}
