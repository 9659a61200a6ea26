/* Parses and checks the command line's options. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/text.h"
#include "profile/library.h"
#include "search/solve.h"
#include "workshop/maker.h"

/* X(name, long name, argument, help) */
#define OPTION_LIST(X)                                                                       \
    X(AI, "ai", "LIST", "AI players, by comma-separated names")                              \
    X(BOT, "bot", "NAME=COMMAND", "make NAME an AI name for a program; may be repeated")     \
    X(MOVE_TIME, "move-time", "MS", "a bot's time for a turn (default 1000; 0 is no limit)") \
    X(BOT_LOG, "bot-log", "FILE", "write the bots' messages and standard error")             \
    X(PLAYERS, "players", "N", "people at the keyboard, 1 to 4 (default 1)")                 \
    X(RECORD, "record", "FILE", "write the game's replay")                                   \
    X(GHOST, "ghost", "FILE", "race a replay or solution; or 'best', or 'perfect'")          \
    X(CHALLENGE, "challenge", "CODE", "a friend's run, as 'paperchase share' gave it")       \
    X(GUESTS, "guests", "N", "how many to wait for, 1 to 8 (default 1)")                     \
    X(LISTEN, "listen", "ADDRESS", "default 127.0.0.1; 0.0.0.0 lets other machines in")      \
    X(PORT, "port", "N", "default 7272; 0 picks one")                                        \
    X(CODE, "code", "CODE", "the room's code")                                               \
    X(NAME, "name", "NAME", "what the others see you as")                                    \
    X(REVIEW, "review", NULL, "add the coach's review of each car")                          \
    X(LEVEL, "level", "LEVEL", "the level that a solution file is for")                      \
    X(OUTPUT, "output", "FILE", "the file to write")                                         \
    X(MODE, "mode", "MODE", "of a new level: race (default), chase or cheese")               \
    X(SIZE, "size", "WxH", "the width and height of the map")                                \
    X(STYLE, "style", "NAME", "of a race: circuit (default) or rally")                       \
    X(CHECKPOINTS, "checkpoints", "N", "in a race; without --style, this means a rally")     \
    X(RALLY, "rally", NULL, "write the JSON of the paper-racing-gpi tools")                  \
    X(ANIMATE, "animate", NULL, "make the SVG of a replay or solution move")                 \
    X(ALGORITHM, "algorithm", "NAME", "auto (default), astar, bfs, greedy or anytime")       \
    X(HEURISTIC, "heuristic", "NAME", "A*'s estimate, in the puzzles; see paperchase(6)")    \
    X(WEIGHT, "weight", "W", "multiply A*'s estimate; above 1 is quicker but may lose par")  \
    X(MAX_SPEED, "max-speed", "N", "keep to this speed on each axis")                        \
    X(MAX_NODES, "max-nodes", "N", "stop after expanding this many nodes")                   \
    X(TIME_LIMIT, "time-limit", "SECONDS", "stop after this long (10 for auto and anytime)") \
    X(MEMORY_LIMIT, "memory-limit", "MIB", "stop at this much memory (default 2048)")        \
    X(COMPARE, "compare", NULL, "run every algorithm and print them side by side")           \
    X(Y_DOWN, "y-down", NULL, "write positive ay as down")                                   \
    X(GAMES, "games", "N", "play this many seeds, from --seed up")                           \
    X(JOBS, "jobs", "N", "play on this many cores (default all)")                            \
    X(RECORD_DIR, "record-dir", "DIR", "write every game's replay there")                    \
    X(TICKS, "ticks", "N", "stop each game after this many commands")                        \
    X(CSV, "csv", "FILE", "write every position as CSV")                                     \
    X(SEED, "seed", "N", "the same seed gives the same game")                                \
    X(SET, "set", "KEY=VALUE", "override a [rules] key; may be repeated")                    \
    X(FORMAT, "format", "NAME", "read levels as this; see paperchase-level(5)")              \
    X(JSON, "json", NULL, "print one JSON object per line")                                  \
    X(ASCII, "ascii", NULL, "draw with ASCII only")                                          \
    X(THEME, "theme", "NAME", "paper (default), dark, light or mono")                        \
    X(HELP, "help", NULL, "show this help")                                                  \
    X(VERSION, "version", NULL, "show the version")

#define AS_ENUM(name, long_name, argument, help) OPTION_##name,
enum option_id { OPTION_LIST(AS_ENUM) OPTION_COUNT };
#undef AS_ENUM

/* A set of options is a bit mask. Every command accepts SEED and the options after it in OPTION_LIST. */
#define OPTION(name) (1ULL << OPTION_##name)
#define OPTIONS_SHARED (~(OPTION(SEED) - 1))

#define OPTIONS_FOR_BOTS (OPTION(BOT) | OPTION(MOVE_TIME) | OPTION(BOT_LOG))

struct options {
    const char *text[OPTION_COUNT];      /* each option's last argument; "" for a flag, NULL if absent */
    ARRAY(const char *) overrides;       /* the argument of each --set, and then NULL */
    ARRAY(const char *) bot_definitions; /* the argument of each --bot */
    struct reading_options reading;
    struct generator_options generator;
    char **operands; /* the arguments that are not options */
    int operand_count;
    uint64_t seed;
    int player_count, game_count;
    int max_ticks; /* --ticks; negative if not given */
    int theme;     /* an enum theme, if given */
    int move_ms;   /* --move-time; 0 for no limit */
    int job_count; /* 0 if --jobs is not given */
    int guest_count, port;
    struct solve_options solve;
    int64_t max_nodes;
    double time_limit_seconds; /* negative if not given */
};

static inline bool options_have(const struct options *options, enum option_id id)
{
    return options->text[id] != NULL;
}

extern const char *const algorithm_names[]; /* in the order of enum solve_algorithm, ending with NULL */

/* Reorders `argv`. The caller calls options_free even if this fails. */
bool options_read(struct options *options, int argc, char **argv, struct error *error);

void options_free(struct options *options);

/* Fails if an option was given that is in neither `allowed` nor OPTIONS_SHARED. */
bool options_check_allowed(const struct options *options, uint64_t allowed, const char *command, struct error *error);

/* Appends a line of help for each option in the set. */
void options_describe(uint64_t option_set, struct text *text);

#endif
