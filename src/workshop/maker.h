/* A mode's *maker* is its support for making levels: the editor's palette, warnings, a generator and an SVG drawing. */
#ifndef WORKSHOP_MAKER_H
#define WORKSHOP_MAKER_H

#include "base/rng.h"
#include "draw/overview.h"
#include "formats/svg.h"
#include "level/level.h"

struct game;

/* A palette is the array of tiles that the editor offers, and a *kind* is an index into it. Every palette starts with
 * these two kinds, and ends with an entry whose tile is 0. */
enum { KIND_GROUND, KIND_WALL };

struct tile_kind {
    char tile;
    bool is_unique; /* a level has only one such tile, so painting it moves it */
    const char *name;
    const char *glyphs; /* two columns, or NULL to show the tile itself */
    enum role role, background;
};

/* A piece that comes in several varieties, such as a ghost. A level's map has one tile for them all, and one of its
 * rules lists their varieties in reading order. The editor instead shows each variety as a palette tile of its own. */
struct piece_varieties {
    char tile;           /* in a level; 0 if the mode has no such piece */
    const char *rule;    /* the name of the rule that lists the varieties */
    const char *letters; /* the palette's tile for each variety, in the order of the rule's choices */
};

struct warning {
    struct vec cell;    /* WHOLE_MAP if the warning is about no one cell */
    struct place place; /* in the level's file */
    char text[200];
};

typedef ARRAY(struct warning) warning_list;

#define WHOLE_MAP ((struct vec){-1, -1})

/* Appends a warning about a cell of the level's map, or about WHOLE_MAP. */
void warn_at(warning_list *warnings, const struct level *level, struct vec cell, const char *format, ...)
    PRINTF_LIKE(4);

struct solve_report;

/* A progress callback for a level *check*, in which the solver tries the level. `keep_going` is called before each
 * slice of the search, and cancels the search by returning false. */
struct check_watcher {
    bool (*keep_going)(void *context, const struct solve_report *report);
    void *context;
};

enum { CHECKPOINTS_DEFAULT = -1 };

struct generator_options {
    uint64_t seed;
    struct vec size;                     /* zero for the default */
    const char *style;                   /* or NULL */
    int checkpoints;                     /* or CHECKPOINTS_DEFAULT */
    bool is_for_rally_json;              /* the level is to be written in that format, which holds few levels */
    const char *const *overrides;        /* "KEY=VALUE" for the rules, ending with NULL; or NULL */
    bool is_large;                       /* set by complete_options: solving such a level would take a while */
    const struct check_watcher *watcher; /* watches the check of each generated level; or NULL */
};

/* Gives the options the default size if they have none, and fails if the size is out of range. `level_description` is
 * what the error calls such a level. Also sets `is_large` if the map is very big. */
bool generator_options_complete_size(struct generator_options *options, const char *level_description,
                                     struct vec default_size, struct vec min_size, struct vec max_size,
                                     struct error *error);

/* Every member is optional. */
struct maker_ops {
    const struct tile_kind *palette;
    struct piece_varieties pieces;
    char visible_floor; /* if a space is floor: a tile that means the same, but is not trimmed from the map's edge */
    struct {
        struct vec size;
        char tile, pen;      /* the tile that fills the map, and the tile first selected for drawing */
        int brush;           /* the brush's first width, in cells */
    } new_map;               /* how a new level starts in the editor */
    int max_check_kilonodes; /* thousands of nodes that the solver gets in a level check: a few seconds' worth */
    void (*find_warnings)(const struct game *game, warning_list *warnings);
    const char *const *styles; /* of the generator, ending with NULL */
    /* Fills in the defaults of the options, or says what is wrong with them. */
    bool (*complete_options)(struct generator_options *options, struct error *error);
    /* Makes one try at the title, rules and map, and returns false if it fails. A generator can relax its demands as
     * `earlier_try_count` grows. */
    bool (*generate)(const struct generator_options *options, struct rng *rng, int earlier_try_count,
                     struct level *level);
    /* `mishaps` names what can go wrong for a player, as a plural noun such as "crashes". `find_mishap` returns whether
     * one happened between the states before and after a turn, and if so sets the cell. */
    const char *mishaps;
    bool (*find_mishap)(const void *before, const void *after, struct vec *cell);
    /* Returns the cell that a seat's player is on. */
    struct vec (*locate)(const void *state, int seat);
    /* Draws the level, and the moves if the game has begun. It may leave the game at another turn. */
    void (*draw_svg)(struct game *game, struct svg *svg);
};

/* Returns a tile's index in the palette, or -1. */
int maker_find_kind(const struct maker_ops *maker, int tile);

/* As maker_find_kind, but a tile that is not in the palette, such as a space, counts as a wall. */
int maker_kind_or_wall(const struct maker_ops *maker, char tile);

/* How a tile looks in an overview. Where several share a pixel, the highest rank shows. */
enum { MAKER_RANK_WALL = 1, MAKER_RANK_GROUND, MAKER_RANK_FEATURE };
struct pixel maker_pixel(const struct maker_ops *maker, char tile);

#endif
