/* The common base of the screens on which a game is played or watched. It holds the *match* (the loop that asks each
 * seat for its move), the mode's view of the game, and the animation of each move. */
#ifndef UI_SCREENS_MATCH_SCREEN_H
#define UI_SCREENS_MATCH_SCREEN_H

#include "draw/view.h"
#include "engine/match.h"
#include "ui/app.h"

/* The first member of each such screen's own struct. */
struct match_screen {
    struct screen screen;
    struct game *game;
    struct match match;
    struct bots bots;
    void *view;         /* from view_ops.open */
    struct scene scene; /* what the view is given to draw */
    char *replay_path;  /* the path given to --record, or NULL */
    int speed_offset;   /* steps up or down the table of speeds; 0 is normal speed */
    double animation_start, animation_seconds;
    int frame_count;        /* in the current animation */
    double busy_since_time; /* when the AI began its current work, or 0 if it is idle */
};

/* Takes ownership of the game. If `setup` is NULL, the game goes on from its current position. */
void match_screen_open(struct match_screen *base, const struct screen_ops *ops, struct game *game,
                       const struct setup *setup, const char *replay_path);
void match_screen_close(struct match_screen *base);

/* Gives the bots their seats. Call it once the screen has been pushed. */
void match_screen_seat_bots(struct match_screen *base);

/* Draws the game, and over it the last thing that a bot said. */
void match_screen_draw_game(struct match_screen *base, struct canvas body);

/* Steps the match, and if that plays a turn starts to animate it. */
enum match_status match_screen_step(struct match_screen *base, double now, struct wakeup *wakeup, struct error *error);

/* Records whether the AI is working. If the work lasts long enough, the view tells the player. */
void match_screen_set_busy(struct match_screen *base, double now, bool is_busy);

/* Moves the animation on. Returns when its next frame is due, or 0 once it is over. */
double match_screen_animate(struct match_screen *base, double now);
void match_screen_skip_animation(struct match_screen *base);

/* Handles the speed and overlay keys, and returns false for any other. */
bool match_screen_act(struct match_screen *base, struct input input);

/* Writes the replay to `replay_path`, unless that is NULL or no turn has been played. */
void match_screen_write_requested_replay(struct match_screen *base);

/* Stores the game among the player's replays, updates the records, cup and series, and writes the --record file. Any
 * failure shows a notice, but the result is false only if the replay could not be stored. */
bool match_screen_store(struct match_screen *base);

/* Draws the level's title on the left of the bar, and the status and par on the right. */
void match_screen_draw_title(const struct match_screen *base, struct canvas bar, const char *status);

#endif
