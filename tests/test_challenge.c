/* Challenges: the code, the lines to paste, and racing one. */
#include "support/program.h"

#include "modes/race/challenge.h"
#include "profile/library.h"
#include "profile/share.h"

static char *challenge_on(const char *level, struct game **game)
{
    *game = library_game(level, NULL, &(struct error){0});
    support_simulate(*game, "club", 1, 1000);
    return challenge_write(*game);
}

TEST(a_code_is_short_and_gives_the_run_back)
{
    static const char *const levels[] = {"race/lesson-checkpoints", "race/first-lap", "race/highlands",
                                         "daily/2026-12-25"};
    for (int i = 0; i < COUNT(levels); i++) {
        struct game *game;
        char *code = challenge_on(levels[i], &game);
        assert_between((double)strlen(code), 1, 40 + game->turn);
        assert_int_equal(strspn(code, "abcdefghijklmnopqrstuvwxyz0123456789-_"), strlen(code));
        struct game *again = challenge_read(code, &(struct error){0});
        assert_non_null(again);
        assert_memory_equal(again->state, game->state, game->state_size);
        game_free(again);
        game_free(game);
        free(code);
    }
}

TEST(any_one_slip_or_cut_is_refused)
{
    struct game *game;
    struct error error;
    char *code = challenge_on("race/first-lap", &game);
    for (int at = (int)strlen(code) - 1; at >= 0; at--) {
        char *wrong = mem_strdup(code);
        wrong[at] = wrong[at] == 'c' ? 'd' : 'c';
        assert_null(challenge_read(wrong, &error));
        wrong[at] = '\0';
        assert_null(challenge_read(wrong, &error));
        assert_contains(error.text, "mistyped");
        free(wrong);
    }
    assert_int_equal(program_run("play --challenge first-lap_0123456789abcdefg", "").status, 2);
    game_free(game);
    free(code);
}

TEST(share_prints_a_challenge_that_verify_takes)
{
    program_run("simulate race/first-lap --ai perfect --record run.json", "");
    assert_contains(program_run("share run.json", "").out, "First Lap\n24 moves, against a par of 24");
    const char *quoted = support_json(program_run("share run.json --json", "").out, 0, "challenge");
    char *command = text_format("verify --json --challenge %.*s", (int)strlen(quoted) - 2, quoted + 1);
    assert_string_equal(support_json(program_run(command, "").out, 0, "moves"), "24");
    free(command);
    program_run("simulate race/first-lap --ai pro --set max_speed=2 --record other.json", "");
    assert_string_equal(support_json(program_run("share other.json --json", "").out, 0, "challenge"), "null");
}

TEST(a_name_stays_one_word_in_the_command)
{
    struct game *game = support_open("[level]\ntitle = $(rm x) / Été\n[map]\nSF\n");
    support_play(game, "1,0");
    struct share share = share_make(game, "it's `x`.json", NULL);
    char *name = share_file_name(game);
    assert_contains(share.text, "--challenge 'it'\\''s `x`.json'\n");
    char *pasted = share_unquote("'it'\\''s `x`.json'");
    assert_string_equal(pasted, "it's `x`.json");
    free(pasted);
    assert_string_equal(name, "rm-x-t-in-1-moves.json");
    share_free(&share);
    free(name);
    game_free(game);
}

TEST(a_run_on_ones_own_level_is_shared_as_a_file_and_the_friend_is_told_who_won)
{
    support_write(".config/paperchase/settings.ini", "[settings]\nwelcomed = on\nanimation = off\n");
    support_write("strip.ini", "[level]\ntitle = My Strip\n[map]\nS..F\n");
    struct session *session = session_start("play strip.ini --ai none", "", 80, 24);
    session_type(session, GO_RIGHT KEY_ENTER KEY_ENTER KEY_ENTER);
    session_expect(session, "Result");
    press_button(session, "Share");
    session_expect(session, "paperchase play --challenge my-strip-in-3-moves.json");
    session_end(session);

    session = session_start("play --challenge .local/share/paperchase/shared/my-strip-in-3-moves.json", "", 80, 24);
    session_expect(session, "Your friend");
    session_type(session, GO_RIGHT KEY_ENTER GO_RIGHT KEY_ENTER);
    session_expect(session, "You win! 1 move ahead of your friend.");
    session_end(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_code_is_short_and_gives_the_run_back),
        scratch_test(any_one_slip_or_cut_is_refused),
        scratch_test(share_prints_a_challenge_that_verify_takes),
        scratch_test(a_name_stays_one_word_in_the_command),
        scratch_test(a_run_on_ones_own_level_is_shared_as_a_file_and_the_friend_is_told_who_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
