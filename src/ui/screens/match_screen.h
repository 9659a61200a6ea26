/* What playing and watching share: a game with its view and its agent, and the clock that animates it. */
#ifndef UI_SCREENS_MATCH_SCREEN_H
#define UI_SCREENS_MATCH_SCREEN_H

#include "draw/view.h"
#include "engine/game.h"
#include "ui/app.h"

struct match_screen {
    struct screen screen;
    struct game *game;
    void *view, *agent;
    struct scene scene;
    struct setup setup; /* as it was asked for, which is what a rematch asks for again */
    bool preparing;     /* the agent is still choosing starts */
    char *record;       /* the path of --record, or NULL */
    int speed;          /* steps faster than normal */
    double shown_at, show_for, thinking_since;
    int frames;
};

/* Without a setup the game goes on from where it stands. */
void match_screen_open(struct match_screen *base, const struct screen_ops *ops, struct game *game,
                       const struct setup *setup, const char *record);
void match_screen_close(struct match_screen *base);

/* Each gives the agent one slice of time, and returns true once it has its answer. */
bool match_screen_prepare(struct match_screen *base, double now);
bool match_screen_think(struct match_screen *base, double now, struct command *command);

/* Starts to show the command that was just applied. */
void match_screen_show(struct match_screen *base, double now);
void match_screen_skip(struct match_screen *base);

/* Returns when the next frame is due, or 0 once the command has been shown. */
double match_screen_animate(struct match_screen *base, double now);

/* Handles the speed and overlay keys; false for any other. */
bool match_screen_act(struct match_screen *base, struct input input);

double match_screen_speed(const struct match_screen *base);

/* Writes the --record file, if there is one and anything has happened. */
void match_screen_record(struct match_screen *base);

/* Keeps a finished game among the replays and the records. False, with a notice, if it cannot. */
bool match_screen_keep(struct match_screen *base);

/* Draws the level's title and par. */
void match_screen_draw_title(const struct match_screen *base, struct canvas bar, const char *status);

#endif
