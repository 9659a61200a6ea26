/* The levels and replays that are compiled in from levels/, in menu order. */
#ifndef LEVEL_BUILTIN_H
#define LEVEL_BUILTIN_H

struct builtin {
    const char *name; /* the path under levels/ without its extension, such as "race/first-lap" */
    const char *text;
};

/* Both end with a NULL name. */
extern const struct builtin builtin_levels[];
extern const struct builtin builtin_replays[];

#endif
