/* libFuzzer's way into the readers. READER in the environment names the one to try. */
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/word.h"
#include "draw/view.h"
#include "engine/match.h"
#include "engine/replay.h"
#include "level/formats.h"
#include "profile/library.h"
#include "profile/settings.h"
#include "seats/guest.h"
#include "workshop/draft_autosave.h"

enum { MAX_COMMANDS = 300, MAX_STATE_SIZE = 20000 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static struct error error;

static void require(bool condition)
{
    if (!condition)
        abort();
}

/* Whatever is accepted can be drawn, and can be written again, in JSON always. */
static void use_level(struct level *level, const char *text)
{
    const struct level_format *format = format_recognise(text);
    struct game *game = level ? game_new(level, &error) : NULL;
    if (!game)
        return;
    struct canvas canvas = canvas_new(40, 12, false, true);
    if (game->state_size < MAX_STATE_SIZE)
        game->mode->view->picture(game, canvas);
    canvas_free(&canvas);
    level_set_heading(game->level, "author", "\"; #");
    char *json = level_to_file_text(game->level, &json_format, format == &json_format ? text : NULL, &error);
    require(json != NULL);
    free(json);
    free(level_to_file_text(game->level, &ini_format, format == &ini_format ? text : NULL, &error));
    game_free(game);
}

static void read_level(const char *text)
{
    use_level(level_parse("fuzz", text, &error), text);
}

static void read_import(const char *text)
{
    static const struct level_format *const formats[] = {&bonet_format,    &mdplib_format, &zmdp_format, &course_format,
                                                         &berkeley_format, &karo_format,   &zhaw_format};
    for (int i = 0; i < COUNT(formats); i++)
        use_level(level_parse_as(formats[i], "fuzz", text, &error), text);
}

static void read_solution(const char *text)
{
    static const char *const levels[] = {"[rules]\nacceleration = 2\n[map]\nS.~=o*\nS1.>.F",
                                         "[level]\nmode = cheese\n[map]\nM..*\n*.#C",
                                         "[level]\nmode = slide\n[rules]\nshuffle = on\n[map]\n1 2\n3 _"};
    struct json_file file;
    if (!library_parse_run("fuzz", text, &file, &error))
        return;
    for (int i = 0; i < COUNT(levels); i++) {
        struct game *game = game_new(level_parse("level", levels[i], &error), &error);
        require(game->mode->solver->read_solution(game, &file, &error) != VERDICT_GOOD ||
                game_outcome(game).has_reached_goal);
        game_free(game);
    }
    json_file_free(&file);
}

/* What can be played can be saved, and read again. The editor's autosaves are JSON too, and are tried here. */
static void read_replay(const char *text)
{
    struct json_file file, again;
    struct playback playback;
    if (!json_file_parse(&file, "fuzz", text, &error))
        return;
    draft_free(autosave_read(&file, &error));
    bool more = replay_begin(&playback, &file, &error) && playback.game->state_size < MAX_STATE_SIZE;
    while (more && playback.game->turn < MAX_COMMANDS)
        more = replay_step(&playback, &error);
    if (playback.game) {
        struct game *copy = NULL;
        char *saved = replay_to_text(playback.game);
        require(json_file_parse(&again, "saved", saved, &error) && replay_read(&again, &copy, &error) == VERDICT_GOOD);
        game_free(copy);
        json_file_free(&again);
        free(saved);
    }
    game_free(playback.game);
    json_file_free(&file);
}

static void read_settings(const char *text)
{
    struct settings settings;
    struct text keys = {0};
    struct text copy = {0};
    text_add(&copy, text);
    settings_parse(&settings, "fuzz", &copy, &error);
    text_free(&copy);
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++)
        bindings_format(&settings.bindings, (enum action)action, &keys);
    require(keys.length > 0 && settings_animation_scale(&settings) >= 0);
    text_free(&keys);
}

/* What a guest makes of a host that sends these bytes. */
static void read_from_host(const uint8_t *bytes, size_t count)
{
    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && write(ends[1], bytes, count) == (ssize_t)count);
    struct guest guest = {.pending_socket = -1,
                          .channel = channel_open(ends[0], ends[0], MIB),
                          .join = json_object(),
                          .deadline = INFINITY};
    do {
        guest.is_new_game = false;
        guest_serve(&guest, &WAKEUP_NEVER);
    } while (guest.has_news);
    error = guest.problem;
    guest_close(&guest);
    close(ends[1]);
}

static void check_report(void *context, const char *message)
{
    (void)context;
    require(!strpbrk(message, "\033\a\r\n"));
}

/* What a host makes of a caller that sends these bytes, a line at a time. If it gets in, the race starts. */
static void read_from_guest(const uint8_t *bytes, size_t count)
{
    static struct room room;
    struct game *game = game_new(level_parse("fuzz", "[map]\nS..*..F\n", &error), &error);
    struct match match;
    struct bots bots = {0};
    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    require(room_open(&room, &(struct room_options){"127.0.0.1", "sesame", 0, 1, .remote = {.report = check_report}},
                      game, &error));
    room.listener.callers[room.listener.count++] = (struct caller){channel_open(ends[0], ends[0], MIB), INFINITY, NULL};
    for (size_t at = 0, length; at < count; at += length) {
        const uint8_t *newline = memchr(bytes + at, '\n', count - at);
        length = newline ? (size_t)(newline + 1 - bytes) - at : count - at;
        if (send(ends[1], bytes + at, length, MSG_NOSIGNAL | MSG_DONTWAIT) < 0)
            break;
        room_serve(&room, &WAKEUP_NEVER);
        if (room.guest_count && !room.match) {
            struct setup setup = room_setup(&room);
            match_open_blocking(&match, game, &setup);
            room_begin_game(&room, &match, &bots);
        }
        for (int step = 0; room.match && step < 2; step++)
            require(match_step(&match, &(struct wakeup){0}, &error) != MATCH_REFUSED);
    }
    if (room.match)
        match_close(&match);
    room_close(&room, NULL);
    game_free(game);
    close(ends[1]);
}

static void read_challenge(const char *text)
{
    if (!strchr(text, '.'))
        game_free(mode_default()->competition->read_challenge(text, &error));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    static const char *const names[] = {"level", "import", "solution", "replay", "settings", "challenge", NULL};
    static void (*const readers[])(const char *) = {read_level,  read_import,   read_solution,
                                                    read_replay, read_settings, read_challenge};
    const char *name = getenv("READER");
    int reader = name ? word_find(name, names) : -1;
    if (name && reader < 0) { /* the network's readers take the bytes as they come */
        (strcmp(name, "host") == 0 ? read_from_host : read_from_guest)(bytes, count);
        require(!strpbrk(error.text, "\033\a\r\n"));
        return 0;
    }
    require(reader >= 0);
    char *terminated = memcpy(mem_zeroed(count + 1, 1), bytes, count),
         *text = encoding_decode("fuzz", terminated, count, MIB, &error);
    if (text)
        readers[reader](text);
    require(!strpbrk(error.text, "\033\a\r\n"));
    free(text);
    free(terminated);
    return 0;
}
