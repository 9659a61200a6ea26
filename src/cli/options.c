#include "cli/options.h"

#include <errno.h>
#include <getopt.h>

#include "base/word.h"
#include "draw/theme.h"
#include "engine/setup.h"
#include "seats/bots.h"

/* getopt_long reports a long option as its id plus this, which no short option can be mistaken for. */
enum { FIRST_LONG_OPTION_CODE = 256 };

/* The leading '-' makes getopt_long report each operand in its turn, with this code. Without it, POSIXLY_CORRECT would
 * end the options at the first operand, which is the command's name. */
static const char short_options[] = "-:o:h"; /* the first ':' asks for MISSING_VALUE_CODE */
enum { OPERAND_CODE = 1, UNKNOWN_OPTION_CODE = '?', MISSING_VALUE_CODE = ':' };

enum { MAX_MOVE_MS = 24 * 60 * 60 * 1000 };
static const double max_real_value = 1e18; /* which still fits in an int64_t */

#define AS_ROW(name, long_name, argument, help) {long_name, argument, help},
static const struct {
    const char *long_name, *argument, *help;
} option_table[] = {OPTION_LIST(AS_ROW)};

const char *const algorithm_names[] = {"auto", "astar", "bfs", "greedy", "anytime", NULL};

static bool reject_value(const struct options *options, enum option_id id, const char *expected, struct error *error)
{
    return error_set(error, "--%s is '%.60s'; it should be %s", option_table[id].long_name, options->text[id],
                     expected);
}

/* Each read_ function leaves the value alone, and succeeds, if its option was not given. */

static bool read_int(const struct options *options, enum option_id id, int min, int max, int *value,
                     struct error *error)
{
    if (!options->text[id] || word_to_int(options->text[id], min, max, value))
        return true;
    char *expected = text_format("a whole number from %d to %d", min, max);
    reject_value(options, id, expected, error);
    free(expected);
    return false;
}

static bool read_real(const struct options *options, enum option_id id, double *value, struct error *error)
{
    return !options->text[id] || (word_to_real(options->text[id], value) && *value >= 0 && *value <= max_real_value) ||
           reject_value(options, id, "a number, 0 or more", error);
}

static bool read_choice(const struct options *options, enum option_id id, const char *const *words, int *value,
                        struct error *error)
{
    if (!options->text[id])
        return true;
    *value = word_find(options->text[id], words);
    return *value >= 0 ||
           word_report_unknown(error, NULL, NOWHERE, option_table[id].long_name, options->text[id], words);
}

static bool read_seed(struct options *options, struct error *error)
{
    const char *text = options->text[OPTION_SEED];
    if (!text)
        return true;
    char *end;
    errno = 0;
    long long seed = strtoll(text, &end, 10);
    options->seed = options->solve.seed = (uint64_t)seed;
    return (!errno && *text && !*end && seed >= 0) ||
           reject_value(options, OPTION_SEED, "a whole number from 0 to 9223372036854775807", error);
}

static bool read_size(struct options *options, struct error *error)
{
    const char *text = options->text[OPTION_SIZE];
    if (!text)
        return true;
    char *width_text = mem_strdup(text), *separator = strpbrk(width_text, "xX");
    if (separator)
        *separator = '\0';
    bool ok = separator && word_to_int(width_text, 1, GRID_MAX_SIDE, &options->generator.size.x) &&
              word_to_int(separator + 1, 1, GRID_MAX_SIDE, &options->generator.size.y);
    free(width_text);
    return ok || reject_value(options, OPTION_SIZE, "a width and a height of up to 512, such as 60x36", error);
}

static bool read_level_options(struct options *options, struct error *error)
{
    const char *format = options->text[OPTION_FORMAT];
    options->reading.format = format ? format_find(format, error) : NULL;
    options->reading.overrides = options->overrides.items;
    options->generator = (struct generator_options){.seed = options->seed,
                                                    .style = options->text[OPTION_STYLE],
                                                    .checkpoints = CHECKPOINTS_DEFAULT,
                                                    .is_for_rally_json = options_have(options, OPTION_RALLY),
                                                    .overrides = options->overrides.items};
    return (!format || options->reading.format) && read_size(options, error) &&
           read_int(options, OPTION_CHECKPOINTS, 0, INT16_MAX, &options->generator.checkpoints, error);
}

static bool read_values(struct options *options, struct error *error)
{
    int algorithm = SOLVE_AUTO, mebibytes = (int)(options->solve.memory_limit / MIB);
    double max_nodes = max_real_value;                                                 /* in effect, no limit */
    bool is_host = options->operand_count && word_equal(options->operands[0], "host"); /* A host need not play. */
    bool ok = read_seed(options, error) && read_level_options(options, error) &&
              read_int(options, OPTION_PLAYERS, is_host ? 0 : 1, MAX_PEOPLE, &options->player_count, error) &&
              read_int(options, OPTION_MOVE_TIME, 0, MAX_MOVE_MS, &options->move_ms, error) &&
              read_int(options, OPTION_JOBS, 1, 256, &options->job_count, error) &&
              read_int(options, OPTION_GUESTS, 1, MAX_SEATS, &options->guest_count, error) &&
              read_int(options, OPTION_PORT, 0, UINT16_MAX, &options->port, error) &&
              read_int(options, OPTION_GAMES, 1, 1000000, &options->game_count, error) &&
              read_int(options, OPTION_TICKS, 0, 1000000, &options->max_ticks, error) &&
              read_int(options, OPTION_MAX_SPEED, 0, 1000, &options->solve.max_speed, error) &&
              read_int(options, OPTION_MEMORY_LIMIT, 1, 1 << 24, &mebibytes, error) &&
              read_real(options, OPTION_WEIGHT, &options->solve.weight, error) &&
              read_real(options, OPTION_MAX_NODES, &max_nodes, error) &&
              read_real(options, OPTION_TIME_LIMIT, &options->time_limit_seconds, error) &&
              read_choice(options, OPTION_ALGORITHM, algorithm_names, &algorithm, error) &&
              read_choice(options, OPTION_THEME, theme_names, &options->theme, error);
    options->solve.algorithm = (enum solve_algorithm)algorithm;
    options->solve.memory_limit = (size_t)mebibytes * MIB;
    options->solve.y_down = options_have(options, OPTION_Y_DOWN);
    options->solve.heuristic = options->text[OPTION_HEURISTIC];
    options->max_nodes = ok ? (int64_t)max_nodes : 0;
    return ok;
}

/* `word` is "--NAME" or "--NAME=VALUE", where NAME is no option or is short for several. */
static bool reject_long_option(const char *word, struct error *error)
{
    char *name = text_format("%.*s", (int)strcspn(word + 2, "="), word + 2);
    const char *names[OPTION_COUNT + 1] = {0};
    struct text completions = {0};
    for (int id = 0; id < OPTION_COUNT; id++) {
        names[id] = option_table[id].long_name;
        if (*name && strncmp(names[id], name, strlen(name)) == 0)
            text_printf(&completions, "%s--%s", completions.length ? " or " : "", names[id]);
    }
    if (completions.length)
        error_write(error, NULL, NOWHERE, "'--%s' could be %s", name, completions.bytes);
    else
        error_write(error, NULL, NOWHERE, "unknown option '%.60s'; did you mean '--%s'?", word,
                    word_nearest(name, names));
    text_free(&completions);
    free(name);
    return false;
}

/* getopt_long sets `optopt` to the code of the faulty option, or to 0 if that is an unknown long option. */
static bool reject_option(const char *word, int code, struct error *error)
{
    if (code == MISSING_VALUE_CODE)
        return error_set(error, "%s needs a value", word);
    if (optopt >= FIRST_LONG_OPTION_CODE)
        return error_set(error, "--%s takes no value", option_table[optopt - FIRST_LONG_OPTION_CODE].long_name);
    if (optopt)
        return error_set(error, "unknown option '-%c'; see 'paperchase --help'", optopt);
    return reject_long_option(word, error);
}

bool options_read(struct options *options, int argc, char **argv, struct error *error)
{
    *options = (struct options){.player_count = 1,
                                .game_count = 1,
                                .move_ms = BOTS_DEFAULT_MOVE_MS,
                                .guest_count = 1,
                                .max_ticks = -1,
                                .solve = SOLVE_DEFAULTS,
                                .time_limit_seconds = -1};
    struct option long_options[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++)
        long_options[id] =
            (struct option){option_table[id].long_name, option_table[id].argument ? required_argument : no_argument,
                            NULL, FIRST_LONG_OPTION_CODE + id};
    options->operands = argv + 1; /* The operands overwrite arguments that have already been parsed. */
    for (int code; (code = getopt_long(argc, argv, short_options, long_options, NULL)) != -1;) {
        if (code == OPERAND_CODE) {
            options->operands[options->operand_count++] = optarg;
            continue;
        }
        if (code == UNKNOWN_OPTION_CODE || code == MISSING_VALUE_CODE)
            return reject_option(argv[optind - 1], code, error);
        int id = code - FIRST_LONG_OPTION_CODE;
        if (code < FIRST_LONG_OPTION_CODE)
            id = code == 'o' ? OPTION_OUTPUT : OPTION_HELP;
        options->text[id] = option_table[id].argument ? optarg : "";
        if (id == OPTION_SET)
            array_push(&options->overrides, optarg);
        if (id == OPTION_BOT)
            array_push(&options->bot_definitions, optarg);
    }
    array_push(&options->overrides, NULL);
    while (optind < argc) /* These follow "--". */
        options->operands[options->operand_count++] = argv[optind++];
    return read_values(options, error);
}

void options_free(struct options *options)
{
    array_free(&options->overrides);
    array_free(&options->bot_definitions);
}

bool options_check_allowed(const struct options *options, uint64_t allowed, const char *command, struct error *error)
{
    for (int id = 0; id < OPTION_COUNT; id++)
        if (options->text[id] && !((allowed | OPTIONS_SHARED) >> id & 1))
            return error_set(error, "--%s does not go with %s; see 'paperchase %s --help'", option_table[id].long_name,
                             *command ? command : "the menu", command);
    return true;
}

void options_describe(uint64_t option_set, struct text *text)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!(option_set >> id & 1))
            continue;
        char *usage = text_format("%s--%s %s", id == OPTION_OUTPUT ? "-o, " : "", option_table[id].long_name,
                                  option_table[id].argument ? option_table[id].argument : "");
        text_printf(text, "  %-21s %s\n", usage, option_table[id].help);
        free(usage);
    }
}
