/* What playing and watching share: a game with its view and its agent, and the clock that animates it. */
#ifndef UI_STAGE_H
#define UI_STAGE_H

#include "game/game.h"
#include "ui/app.h"

struct stage {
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
void stage_open(struct stage *stage, const struct screen_ops *ops, struct game *game, const struct setup *setup,
                const char *record);
void stage_close(struct stage *stage);

/* Each gives the agent one slice of time, and returns true once it has its answer. */
bool stage_prepare(struct stage *stage, double now);
bool stage_think(struct stage *stage, double now, struct command *command);

/* Starts to show the command that was just applied. */
void stage_show(struct stage *stage, double now);
void stage_skip(struct stage *stage);

/* Returns when the next frame is due, or 0 once the command has been shown. */
double stage_animate(struct stage *stage, double now);

/* Handles the speed and overlay keys; false for any other. */
bool stage_act(struct stage *stage, struct input input);

double stage_speed(const struct stage *stage);

/* Writes the --record file, if there is one and anything has happened. */
void stage_record(struct stage *stage);

/* Keeps a finished game among the replays and the records. False, with a notice, if it cannot. */
bool stage_keep(struct stage *stage);

/* Draws the level's title and par. */
void stage_draw_title(const struct stage *stage, struct canvas bar, const char *status);

#endif
