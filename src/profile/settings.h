/* The player's settings, kept in an INI file. */
#ifndef PROFILE_SETTINGS_H
#define PROFILE_SETTINGS_H

#include "level/rules.h"
#include "profile/key_bindings.h"
#include "seats/bot_list.h"

enum { SETTINGS_FORMAT = 1 };

struct settings {
    int format;           /* the version of the file's format */
    int theme, animation; /* indexes into the choices that settings_table lists */
    bool ascii, mouse;
    bool one_key_moves; /* a direction key moves at once, without being confirmed */
    bool turn_bell;     /* the bell rings when the player's turn comes in a network game */
    bool has_seen_welcome;
    struct bindings bindings;
};

/* The keys of [settings], a row for each. The settings screen hides the rows before SETTINGS_FIRST_SHOWN. */
enum { SETTINGS_FIRST_SHOWN = 2 };
extern const struct rule settings_table[];

/* With any status but SETTINGS_READ, the error says what is wrong. An unreadable setting keeps its default. */
enum settings_status { SETTINGS_READ, SETTINGS_PARTLY_READ, SETTINGS_UNREAD };

enum settings_status settings_load(struct settings *settings, struct error *error);

/* Adds the bots of the [bots] section to the list, skipping any that settings_load would report as errors. */
void settings_load_bots(bot_list *bots);

/* Parses the text of a settings file. Each bad line of `text` is turned into a comment. */
enum settings_status settings_parse(struct settings *settings, const char *path, struct text *text,
                                    struct error *error);

/* Writes only what differs from `old`, so that the file keeps its comments and what another copy of the program set. */
bool settings_save(const struct settings *settings, const struct settings *old, struct error *error);

/* The value of a row, as the file spells it. */
const char *settings_value_text(const struct settings *settings, const struct rule *row);

/* Moves the row's value `step` places through its choices, wrapping round. A switch is toggled. */
void settings_cycle(struct settings *settings, const struct rule *row, int step);

/* The player's default name in a network game: their login name. */
const char *settings_default_player_name(void);

/* How long animations take, as a multiple of their normal time. */
double settings_animation_scale(const struct settings *settings);

#endif
