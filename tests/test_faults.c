/* Nothing is lost: to a kill, a full disk, a home that cannot be written, a second copy, or a damaged or newer file.
 * Every fault is a real one. A full disk is a limit on the size of files, which cuts a write short in the same way. */
#include "support/program.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/paint.h"
#include "profile/records.h"
#include "workshop/draft_autosave.h"

#define SETTINGS ".config/paperchase/settings.ini"
#define RECORDS ".local/share/paperchase/records.jsonl"
#define SAVES ".local/state/paperchase/saves/"

enum { KILLS = 40, NOBODY_ID = 65534 };

static const char strip[] = "; mine\n[map]\nS..F\n";

static int count_records(void)
{
    record_list records = records_read();
    int count = records.count;
    array_free(&records);
    return count;
}

/* Does what the program does to the player's files, over and over. */
static void write_for_ever(int ready)
{
    struct error error;
    struct game *game = support_open(strip);
    struct draft *draft = draft_open("a.ini", mode_default(), NULL, &error);
    char *save = NULL;
    support_play(game, "1,0");
    for (int round = 0;; round++) {
        struct grid grid = paint_copy(&draft_current_version(draft)->grid);
        grid.tiles[1] = round % 2 ? '~' : '=';
        draft_set_grid(draft, grid, false);
        if (!store_replace_save(game, &save, &error) || !records_add(game, save, &error) ||
            !draft_autosave(draft, &error) || !draft_save(draft, "a.ini", &error) ||
            (round == 0 && write(ready, "", 1) != 1))
            _exit(1);
    }
}

static void assert_all_open(enum store_folder folder)
{
    file_names names = store_list(folder);
    for (int i = 0; i < names.count; i++) {
        struct error error;
        struct game *game = folder == STORE_SAVES ? library_replay(names.items[i], &error) : NULL;
        struct draft *draft = folder == STORE_DRAFTS ? autosave_open(names.items[i], &error) : NULL;
        assert_true(game || draft);
        game_free(game);
        draft_free(draft);
    }
    file_names_free(&names);
}

TEST(two_writers_killed_at_any_moment_leave_every_file_whole)
{
    struct rng rng = {0};
    support_write("a.ini", strip);
    for (int kills = 2; kills <= KILLS; kills += 2) {
        int ready[2], records = count_records(), status;
        pid_t writers[2];
        assert_int_equal(pipe(ready), 0);
        for (int i = 0; i < 2; i++) {
            writers[i] = fork();
            if (writers[i] == 0)
                write_for_ever(ready[1]);
            assert_int_equal(read(ready[0], (char[1]){0}, 1), 1);
        }
        for (int i = 0; i < 2; i++) {
            nanosleep(&(struct timespec){0, rng_below(&rng, 5000000)}, NULL);
            program_signal(writers[i], SIGKILL);
            assert_true(waitpid(writers[i], &status, 0) == writers[i] && WIFSIGNALED(status));
            close(ready[i]);
        }
        assert_true(support_count(STORE_SAVES) >= kills && count_records() >= records + 2 &&
                    records_check_and_repair(&(struct error){0}));
        assert_true(strcmp(support_read("a.ini"), "; mine\n[map]\nS~.F\n") == 0 ||
                    strcmp(support_read("a.ini"), "; mine\n[map]\nS=.F\n") == 0);
    }
    assert_all_open(STORE_SAVES);
    assert_all_open(STORE_DRAFTS);
}

static void await_file(struct session *session, enum store_folder folder)
{
    for (int waits = 0; !support_count(folder); waits++) {
        assert_true(waits < 3000);
        session_read(session, 10);
    }
}

TEST(a_game_and_a_drawing_are_kept_without_being_asked)
{
    support_write("a.ini", strip);
    struct session *session = session_start("play a.ini --ai none", "", 80, 24);
    accelerate(session, GO_RIGHT);
    await_file(session, STORE_SAVES);
    session_kill(session);
    session = session_start("edit a.ini", "", 80, 24);
    session_type(session, CHOOSE_TILE("o") DRAW);
    await_file(session, STORE_DRAFTS);
    session_kill(session);
    session = session_start("", "", 80, 24);
    press_button(session, "Continue");
    session_expect(session, "Draft: a");
    session_type(session, GO_DOWN KEY_ENTER);
    session_expect(session, "move 1");
    session_end(session);
}

static void fill_the_disk(void)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, 8});
}

/* Root can write anywhere, so it becomes another user. */
static void lose_permission(void)
{
    if (geteuid() == 0 && (setgid(NOBODY_ID) != 0 || setuid(NOBODY_ID) != 0))
        _exit(126);
}

static struct session *start_with(void (*fault)(void), const char *arguments)
{
    program_prepare = fault;
    struct session *session = session_start(arguments, "ASAN_OPTIONS=detect_leaks=0", 80, 40);
    program_prepare = NULL;
    return session;
}

static void assert_survives(void (*fault)(void))
{
    char *settings = mem_strdup(support_read(SETTINGS));
    struct session *session = start_with(fault, "");
    press_button(session, "Continue");
    session_type(session, KEY_ENTER);
    accelerate(session, GO_RIGHT);
    session_expect(session, "Not saved");
    session_end(session);
    assert_int_equal(support_count(STORE_SAVES), 1);
    assert_all_open(STORE_SAVES);
    session = start_with(fault, "");
    press_button(session, "Settings");
    change_dialog_row(session, "theme");
    session_expect(session, "Settings not saved");
    session_end(session);
    assert_string_equal(support_read(SETTINGS), settings);
    session = start_with(fault, "edit a.ini");
    session_type(session, CHOOSE_TILE("o") DRAW SAVE);
    session_expect(session, "Not saved");
    session_type(session, QUIT);
    session_wait(session);
    assert_contains(session_read(session, 0), "S.oF");
    session_end(session);
    assert_string_equal(support_read("a.ini"), strip);
    free(settings);
}

static void make_a_home(void)
{
    support_write("a.ini", strip);
    support_write(SETTINGS, "[settings]\nwelcomed = on\n");
    struct session *session = session_start("play a.ini --ai none", "", 80, 24);
    accelerate(session, GO_RIGHT);
    session_expect(session, "move 1");
    session_end(session);
}

TEST(a_full_disk_spoils_nothing_and_is_reported)
{
    make_a_home();
    assert_survives(fill_the_disk);
}

static void set_folder_modes(mode_t mode)
{
    static const char *const folders[] = {
        ".", ".config", ".config/paperchase", ".local", ".local/state", ".local/state/paperchase", SAVES};
    for (int i = 0; i < COUNT(folders); i++)
        assert_int_equal(chmod(folders[i], mode), 0);
}

TEST(a_read_only_home_spoils_nothing_and_is_reported)
{
    mode_t mask = umask(022);
    make_a_home();
    umask(mask);
    set_folder_modes(0555);
    assert_survives(lose_permission);
    set_folder_modes(0755);
}

TEST(a_missing_home_is_made_and_none_at_all_is_reported)
{
    struct session *session = session_start("play race/kidney-bean", "HOME=not/yet", 80, 24);
    accelerate(session, GO_RIGHT);
    session_expect(session, "move 1");
    session_end(session);
    assert_true(file_exists("not/yet/" SAVES));
    session = session_start("play race/kidney-bean", "HOME=", 80, 24);
    accelerate(session, GO_RIGHT);
    session_expect(session, "nowhere to keep files");
    session_end(session);
}

TEST(two_copies_keep_each_others_settings_and_records)
{
    support_write(SETTINGS, "; mine\n[settings]\nwelcomed = on\n");
    support_write("a.ini", "[map]\nSF\n");
    struct session *first = session_start("play a.ini --ai none", "", 80, 24),
                   *second = session_start("play a.ini --ai none", "", 80, 24);
    for (int i = 0; i < 2; i++) {
        struct session *session = i ? second : first;
        accelerate(session, GO_RIGHT);
        session_expect(session, "Finished in 1");
        session_type(session, KEY_ESCAPE);
        session_expect(session, "tabs");
        session_type(session, KEY_ESCAPE);
        session_expect(session, "Settings");
        press_button(session, "Settings");
        change_dialog_row(session, i ? "animation" : "theme");
        session_expect(session, i ? " fast " : " dark ");
    }
    session_end(first);
    session_end(second);
    assert_string_equal(support_read(SETTINGS), "; mine\n[settings]\nwelcomed = on\ntheme = dark\nanimation = fast\n");
    assert_int_equal(count_records(), 2);
    assert_int_equal(support_count(STORE_REPLAYS), 2);
}

TEST(damaged_files_are_set_aside_and_newer_ones_left_alone)
{
    char *good = mem_strdup(support_read(FIXTURES "/home/paperchase/records.jsonl"));
    char *records = text_format("%s{\"format\": 1, \"lev\n{\"format\": 2}\n", good),
         *kept = text_format("%s{\"format\": 2}\n", good);
    support_write(RECORDS, records);
    support_write(SETTINGS, "[settings]\nformat = 2\n[sound]\nvolume = 3\n");
    support_write(SAVES "1.json", "{\"format\": 2}");
    support_write(SAVES "2.json", "{\"format\": 1, \"le");
    struct session *session = session_start("", "", 80, 24);
    session_expect(session, "records are damaged");
    press_button(session, "Continue");
    session_expect(session, "2.json.damaged-1");
    session_type(session, GO_DOWN);
    session_expect(session, "newer");
    session_end(session);
    assert_string_equal(support_read(SAVES "2.json.damaged-1"), "{\"format\": 1, \"le");
    assert_string_equal(support_read(SAVES "1.json"), "{\"format\": 2}");
    assert_int_equal(support_count(STORE_SAVES), 1);
    assert_string_equal(support_read(RECORDS ".damaged-1"), records);
    assert_string_equal(support_read(RECORDS), kept);
    assert_contains(support_read(SETTINGS), "volume");
    free(good);
    free(records);
    free(kept);
}

TEST(a_link_to_a_file_that_is_not_there_yet_is_followed)
{
    assert_int_equal(symlink("target.ini", "link.ini"), 0);
    assert_int_equal(program_run("convert race/first-lap -o link.ini", "").status, 0);
    assert_contains(support_read("target.ini"), "First Lap");
}

TEST(a_file_in_a_read_only_folder_is_refused_before_the_work_is_done)
{
    support_write("locked/run.json", "old");
    assert_int_equal(chmod(".", 0755) | chmod("locked/run.json", 0666) | chmod("locked", 0555), 0);
    program_prepare = lose_permission;
    struct run run = program_run("simulate race/first-lap --record locked/run.json", "");
    program_prepare = NULL;
    assert_int_equal(chmod("locked", 0755), 0);
    assert_contains(run.err, "locked/run.json: cannot write it");
    assert_string_equal(run.out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(two_writers_killed_at_any_moment_leave_every_file_whole),
        scratch_test(a_game_and_a_drawing_are_kept_without_being_asked),
        scratch_test(a_full_disk_spoils_nothing_and_is_reported),
        scratch_test(a_read_only_home_spoils_nothing_and_is_reported),
        scratch_test(a_missing_home_is_made_and_none_at_all_is_reported),
        scratch_test(two_copies_keep_each_others_settings_and_records),
        scratch_test(damaged_files_are_set_aside_and_newer_ones_left_alone),
        scratch_test(a_link_to_a_file_that_is_not_there_yet_is_followed),
        scratch_test(a_file_in_a_read_only_folder_is_refused_before_the_work_is_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
