/* The command line as a script sees it: exit statuses, JSON fields and messages. */
#include "support/program.h"

#include <unistd.h>

#include "base/file.h"
#include "level/builtin.h"

static const char climb[] = "[level]\ntitle = Climb\n[map]\n..*\n...\nS..\n";

static struct run expect(int status, const char *arguments)
{
    struct run run = program_run(arguments, climb);
    if (run.status != status)
        fail_msg("'%s' gave %d: %s%s", arguments, run.status, run.out, run.err);
    return run;
}

/* In `fields`, {} stands for any value. */
static void assert_fields(const char *line, const char *fields)
{
    json_t *found = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL), *wanted = json_loads(fields, 0, NULL), *value;
    const char *key;
    assert_non_null(wanted);
    json_object_foreach (wanted, key, value)
        if (!json_object_get(found, key) || (!json_is_object(value) && !json_equal(value, json_object_get(found, key))))
            fail_msg("\"%s\" is wrong in %s", key, line);
    json_decref(found);
    json_decref(wanted);
}

TEST(solve_reports_each_status)
{
    assert_fields(expect(0, "--json solve -").out,
                  "{\"level\": \"-\", \"status\": \"solved\", \"moves\": 2, \"optimal\": true, "
                  "\"lower_bound\": 2, \"expanded\": {}, \"peak_open\": {}, \"seconds\": {}}");
    support_write("shut.ini", "[map]\nS#F\n");
    assert_fields(expect(1, "solve shut.ini --json").out,
                  "{\"status\": \"unsolvable\", \"moves\": null, \"optimal\": false}");
    assert_fields(expect(3, "solve race/first-lap --json --algorithm astar --max-nodes 5").out,
                  "{\"status\": \"limit\", \"moves\": null, \"expanded\": 5}");
    assert_fields(expect(0, "solve race/first-lap --json --max-speed 2").out, "{\"optimal\": false}");
    support_write("leap.ini", "[map]\nS.oF\n");
    assert_fields(expect(3, "solve leap.ini --json --max-speed 1").out, "{\"status\": \"limit\"}");
    assert_contains(expect(3, "solve - --set max_rounds=1").out, "max_rounds");
    expect(1, "solve - shut.ini");
    expect(3, "solve shut.ini leap.ini --max-speed 1");
    expect(2, "solve leap.ini missing.ini --max-speed 1");
    assert_contains(expect(0, "solve --compare -").out, "greedy");
    assert_contains(expect(0, "solve -").out, "2 moves, proved to be par");
}

TEST(a_solution_has_ay_up_and_verifies)
{
    support_write("climb.ini", climb);
    expect(0, "climb.ini -o up.json");
    assert_fields(support_read("up.json"), "{\"solution\": [[0, 0], [1, 1], [0, 0]]}");
    assert_fields(expect(0, "verify up.json --level climb.ini --json").out,
                  "{\"valid\": true, \"finished\": true, \"moves\": 2, \"error\": null}");
    assert_fields(expect(0, "solve climb.ini --y-down -o -").out,
                  "{\"solution\": [[0, 0], [1, -1], [0, 0]], \"y\": \"down\"}");
}

TEST(verify_judges_solutions)
{
    static const struct {
        const char *solution;
        int status;
        const char *message;
    } cases[] = {
        {"{\"solution\": [[1, 1], [0, 0]]}", 0, ""},
        {"{\"solution\": [[1, -1], [0, 0]]}", 0, "only with positive ay down"},
        {"{\"solution\": [[1, -1], [0, 0]], \"y\": \"up\"}", 1, "s.json:1:15: move 1: the car crashes into a wall"},
        {"{\"solution\": [[0, 0], [1, 1]]}", 1, "not finished after 1 move"},
        {"{\"solution\": [[1, 1], [0, 0], [0, 0]]}", 1, "move 3: it comes after the finish"},
        {"// mine\n{\"Solution\": [[1.0, 1], [0, 0],], \"start\": 0.0}", 0, ""},
        {"{\"solution\": [[1, 1.5]]}", 2, "two whole numbers"},
        {"{\"solution\": [], \"start\": 1}", 2, "from 0 to 0"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        support_write("s.json", cases[i].solution);
        const char *err = expect(cases[i].status, "verify s.json --level -").err;
        if (*cases[i].message)
            assert_contains(err, cases[i].message);
        else
            assert_string_equal(err, "");
    }
    support_write("ice.ini", "[map]\nS=.*\n");
    support_write("s.json", "{\"solution\": [[1, 0], [1, 0]]}");
    assert_contains(expect(1, "verify s.json --level ice.ini").err, "--set surfaces=off");
    expect(0, "verify s.json --level ice.ini --set surfaces=off");
    assert_contains(expect(2, "verify s.json").err, "--level");
}

TEST(puzzle_solutions_are_compass_points)
{
    support_write("two.ini", "[level]\nmode = slide\n[map]\n_ 1\n3 2\n");
    assert_fields(expect(0, "solve two.ini -o -").out, "{\"solution\": [\"e\", \"s\"]}");
    expect(0, "solve two.ini --set shuffle=on --seed 4 -o s.json");
    expect(0, "verify s.json --level two.ini --set shuffle=on");
    expect(1, "solve two.ini --set goal=gap-first");
    expect(0, "solve cheese/classic -o s.json");
    assert_fields(expect(0, "verify s.json --level cheese/classic --json").out, "{\"finished\": true, \"moves\": 5}");
    assert_fields(expect(2, "verify s.json --level cheese/classic --json --review").out, "{\"valid\": true}");
    assert_contains(expect(0, "share s.json --level cheese/classic --set neighbours=8").out,
                    "paperchase replay s.json --level cheese/classic --set neighbours=8\n");
    assert_contains(expect(0, "simulate lab/taylor --set duration=0.1").out, "period (s)");
    support_write("s.json", "{\"solution\": [\"N\", \"s\"]}");
    assert_contains(expect(1, "verify s.json --level cheese/classic").err,
                    "move 2: the mouse never enters a cell twice");
    assert_fields(expect(0, "simulate chase/courtyard --ticks 3 --json").out,
                  "{\"ticks\": 3, \"outcome\": \"unfinished\", \"score\": {}, \"first_catch_tick\": null}");
}

TEST(simulate_gives_each_game_its_own_seed)
{
    char *both = mem_strdup(expect(0, "simulate race/first-lap --ai club,pro --games 2 --seed 5 --json").out);
    assert_string_equal(strchr(both, '\n') + 1, expect(0, "simulate race/first-lap --ai club,pro --seed 6 --json").out);
    free(both);
    assert_fields(expect(0, "simulate - --ai perfect --json --record r.json --csv r.csv").out,
                  "{\"seed\": 0, \"cars\": [{\"ai\": \"perfect\", \"finished\": true, \"moves\": 2, \"crashes\": 0, "
                  "\"place\": 1}]}");
    assert_fields(expect(0, "verify r.json --json").out, "{\"valid\": true, \"finished\": true, \"moves\": 2}");
    assert_contains(expect(0, "verify r.json --review").out, "2 moves, 0 lost against par 2");
    assert_contains(expect(0, "verify r.json --review --json").out, "\"losses\": []");
    assert_true(file_exists("r.csv"));
    assert_contains(expect(0, "simulate - --ai perfect --ticks 1 --json").out, "\"place\": null");
    assert_contains(expect(0, "simulate -").out, "crashes");
}

TEST(levels_and_check_describe_levels)
{
    assert_fields(expect(0, "levels --json").out,
                  "{\"level\": \"race/lesson-inertia\", \"mode\": \"race\", \"title\": {}, "
                  "\"width\": 36, \"height\": 7, \"par\": {}}");
    support_write(".local/share/paperchase/levels/mine.ini", climb);
    assert_contains(expect(0, "levels").out, "levels/mine.ini");
    assert_fields(expect(0, "check - --json").out, "{\"title\": \"Climb\", \"warnings\": []}");
    support_write("race/first-lap", "[level]\npar = 9\n[map]\nS.F\n");
    assert_contains(expect(0, "check race/first-lap").err,
                    "race/first-lap:2:7: warning: par is stated as 9, but it is 2");
}

TEST(levels_fails_only_if_no_level_loads)
{
    support_write(".local/share/paperchase/levels/bad.ini", "[map]\n");
    assert_contains(expect(0, "levels").err, "bad.ini");
    for (const struct builtin *level = builtin_levels; level->name; level++)
        support_write(level->name, "[map]\n"); /* A file hides the built-in level of the same name. */
    assert_string_equal(expect(2, "levels").out, "");
}

static void be_posixly_correct(void)
{
    setenv("POSIXLY_CORRECT", "1", 1);
}

TEST(options_may_follow_operands_whatever_the_environment)
{
    support_write("--json", climb);
    program_prepare = be_posixly_correct;
    struct run run = program_run("solve - --json --seed 3 -- --json", climb);
    program_prepare = NULL;
    assert_int_equal(run.status, 0);
    assert_fields(run.out, "{\"level\": \"-\", \"moves\": 2}");
    assert_fields(strchr(run.out, '\n'), "{\"level\": \"--json\", \"moves\": 2}");
}

TEST(bash_completes_commands_options_and_levels)
{
    static const char *const cases[][2] = {
        {"gen", "generate\n"}, {"solve --max-n", "--max-nodes\n"}, {"play race/kid", "race/kidney-bean\n"}};
    if (system("bash -c 'type compgen' >out 2>&1") != 0)
        skip();
    for (int i = 0; i < COUNT(cases); i++) {
        char *script =
            text_format(". '" FIXTURES "/../../src/share/paperchase'; COMP_WORDS=(paperchase %s)\n"
                        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                        "_paperchase '" PROGRAM "' \"${COMP_WORDS[COMP_CWORD]}\" \"${COMP_WORDS[COMP_CWORD - 1]}\"\n"
                        "echo \"${COMPREPLY[@]}\"\n",
                        cases[i][0]);
        support_write("script", script);
        assert_int_equal(system("bash script >out"), 0);
        assert_string_equal(support_read("out"), cases[i][1]);
        free(script);
    }
}

TEST(bad_usage_is_explained)
{
    static const char *const cases[][2] = {
        {"play race/first-lap", "needs a terminal"},
        {"race/first-lap", "needs a terminal"},
        {"solv x", "did you mean 'solve'?"},
        {"solve", "paperchase solve LEVEL"},
        {"solve - --sead 1", "did you mean '--seed'?"},
        {"solve - --thme=dark", "did you mean '--theme'?"},
        {"solve - --max 1", "'--max' could be --max-"},
        {"tournament sea.ini two.ini --bot-log two.ini", "would be lost"},
        {"solve - --seed -1", "--seed is '-1'"},
        {"solve - --seed", "--seed needs a value"},
        {"solve - --games 2", "--games does not go with solve"},
        {"solve - - -o x", "-o takes one level"},
        {"solve - -o no/such/place.json", "cannot write it"},
        {"solve - --set lap=2", "--set: unknown rule 'lap'"},
        {"solve - --set laps=2", "--set: more than one lap needs"},
        {"solve race/first-lap --set claim=on", "--set: a claim rally has checkpoints"},
        {"solve two.ini --set goal=ring", "--set: the ring goal is for a 3x3 board"},
        {"simulate sea.ini --set fish=10 --set quota=11", "--set: a quota of 11 needs"},
        {"solve race/frist-lap", "did you mean 'race/first-lap'?"},
        {"solve .in -o .in", "would be lost"},
        {"solve - --json -o -", "standard output to itself"},
        {"play first-lap --ghost best", "no best run"},
        {"simulate - --ai pro:blokker", "did you mean 'blocker'?"},
        {"solve .", "Is a directory"},
        {"verify /dev/zero", "the limit is 64 MiB"},
        {"check zeros", "binary data"},
        {"solve /dev/zero", "the limit is 8 MiB"},
        {"simulate - --ai rooky", "did you mean 'rookie'?"},
        {"simulate - --ai pro,pro,pro,pro,pro,pro,pro,pro,pro", "takes 1 to 8"},
        {"simulate - --games 2 --record x", "--record takes one game"},
    };
    support_write("two.ini", "[level]\nmode = slide\n[map]\n1 2\n_ 3\n");
    support_write("sea.ini", "[level]\nmode = school\n");
    support_write("zeros", "ab");
    assert_int_equal(truncate("zeros", 100), 0);
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(expect(2, cases[i][0]).err, cases[i][1]);
    assert_contains(expect(0, "solve --help").out, "--time-limit");
    assert_contains(expect(0, "--version").out, "paperchase " PACKAGE_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(solve_reports_each_status),
        scratch_test(a_solution_has_ay_up_and_verifies),
        scratch_test(verify_judges_solutions),
        scratch_test(puzzle_solutions_are_compass_points),
        scratch_test(simulate_gives_each_game_its_own_seed),
        scratch_test(levels_and_check_describe_levels),
        scratch_test(levels_fails_only_if_no_level_loads),
        scratch_test(options_may_follow_operands_whatever_the_environment),
        scratch_test(bad_usage_is_explained),
        scratch_test(bash_completes_commands_options_and_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
