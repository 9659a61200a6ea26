/* How a mode is shown and steered, as a table of functions. A *view* turns key presses into commands and draws the game
 * onto a canvas. It only reads the game. */
#ifndef DRAW_VIEW_H
#define DRAW_VIEW_H

#include "draw/action.h"
#include "draw/camera.h"
#include "engine/game.h"

/* All that a view may know when it draws or takes a key. */
struct scene {
    const struct game *game;
    const void *agent;          /* the mode's AI state, so that a view can show its plans; or NULL */
    const struct command *hint; /* the command that the AI suggests, or NULL */
    double phase;               /* how much of the last command's animation has been shown, from 0 to 1 */
    int followed_seat;          /* the seat to keep in view, or NOBODY to let the view choose */
    bool is_played_by_people;   /* people are giving the commands; this is not a replay or a game between AIs */
    bool is_awaiting_keyboard;  /* a person must give the next command */
    bool is_ai_thinking;        /* an AI is taking a while */
    bool is_paused;             /* the clock of a real-time game is waiting for a key */
    bool shows_overlay;         /* the player has asked to see how the AI thinks */
    bool moves_on_one_key;      /* a direction key should move at once, without being confirmed */
};

/* How the last command is animated, and what triggers the next one. */
struct timing {
    double seconds;         /* the animation's length at normal speed */
    int frames;             /* how many frames are worth drawing in that time */
    bool is_real_time;      /* the clock submits the next command */
    bool starts_unprompted; /* the game is only a show, so its clock does not wait for a first key */
    bool drops_input;       /* keys pressed during the animation are dropped, not taken as the next move */
};

struct view_ops {
    const char *legend;        /* explains the symbols, on the help screen */
    const char *instructions;  /* optional: how to play, shown when the mode is first opened */
    const char *counter_label; /* optional: the title bar counts the player's turns under this word */
    bool lessons_use_overlay;  /* a lesson opens with the overlay on */

    void *(*open)(const struct game *game); /* returns the view's own state, which the others receive as `view` */
    void (*close)(void *view);
    struct timing (*timing)(const struct game *game);
    /* Returns the actions of a player, or of a spectator, who only watches. The list ends with ACTION_NONE. */
    const struct action_entry *(*actions)(const struct game *game, bool is_spectator);
    /* Returns true if the input makes a command. A tick of the clock comes as ACTION_NONE. */
    bool (*act)(void *view, const struct scene *scene, struct input input, struct command *command);
    void (*draw)(void *view, const struct scene *scene, struct canvas canvas);
    /* Draws a still picture of the level, for the menu and for solve. */
    void (*picture)(const struct game *game, struct canvas canvas);

    /* For a mode with a solver: draws the search viewer's background, and returns where its grid lies on the canvas.
     * It shows the level around `cursor` or, if states have no place on the map, the state that is packed in `key`. */
    struct board (*draw_for_search)(const struct game *game, struct canvas canvas, struct camera *camera,
                                    struct vec cursor, uint64_t key);

    /* Optional: shows another run of the level beside the game. `source` is what --ghost was given. */
    bool (*add_ghost)(void *view, const struct game *game, const char *source, struct error *error);

    /* Optional: draws the details of a result, in place of those of the report's summary. Returns the number of rows
     * needed, even if the canvas has fewer. */
    int (*draw_result)(void *view, const struct game *game, struct canvas canvas);

    /* Needed if spectators have ACTION_HIGHLIGHT: whether the last command caused an event, such as a crash. */
    bool (*is_highlight)(void *view, const struct game *game);
};

#endif
