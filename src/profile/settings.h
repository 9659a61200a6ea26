/* The player's settings, kept in an INI file. */
#ifndef PROFILE_SETTINGS_H
#define PROFILE_SETTINGS_H

#include "level/rules.h"
#include "profile/key_bindings.h"
#include "seats/bot_list.h"

enum { SETTINGS_FORMAT = 1 };

struct settings {
    int format, theme, animation;
    bool ascii, mouse, one_key_moves, turn_bell, welcomed;
    struct bindings bindings;
};

/* The [settings] section. The rows from SETTINGS_FIRST_SHOWN on are on the settings screen. */
enum { SETTINGS_FIRST_SHOWN = 2 };
extern const struct rule settings_table[];

/* Unless it is SETTINGS_READ, the error says what is wrong. Whatever could not be read keeps its default. */
enum settings_status { SETTINGS_READ, SETTINGS_PARTLY_READ, SETTINGS_UNREAD };

enum settings_status settings_load(struct settings *settings, struct error *error);

/* Adds the bots of the [bots] section, but for those that settings_load would complain of. */
void settings_load_bots(bot_list *bots);

/* Reads a file's text, in which each bad line is made a comment. */
enum settings_status settings_parse(struct settings *settings, const char *path, struct text *text,
                                    struct error *error);

/* Writes only what differs from `old`, so that the file keeps its comments and what another copy of the program set. */
bool settings_save(const struct settings *settings, const struct settings *old, struct error *error);

/* The value of a row, as the file spells it. */
const char *settings_spell(const struct settings *settings, const struct rule *row);

/* Steps the row's value on or back through its choices. */
void settings_cycle(struct settings *settings, const struct rule *row, int step);

/* What the player is called in a shared game, unless they choose: their login name. */
const char *settings_usual_name(void);

/* How long animations take, as a multiple of their normal time. */
double settings_animation_scale(const struct settings *settings);

#endif
