/* The actions that keys can be bound to. Each screen lists the actions that it accepts; its footer, its help screen and
 * its key handling all come from that one list. */
#ifndef DRAW_ACTION_H
#define DRAW_ACTION_H

#include "base/vec.h"

/* X(name, name in the settings file, default keys). The eight directions come first, clockwise from north, in the order
 * of vec_compass. Each screen's help text gives an action's exact meaning. STEP moves by one turn and SEEK by a page or
 * several turns; HIGHLIGHT jumps to a race's next event; SEARCH shows A* at work, and ESTIMATE changes its heuristic.
 * In the editor, LEAP moves by several cells, FORM edits the rules, and VERDICT shows how the AI fares. */
#define ACTION_LIST(X)                      \
    X(UP, "up", "Up k 8")                   \
    X(UP_RIGHT, "up_right", "u 9 PgUp")     \
    X(RIGHT, "right", "Right l 6")          \
    X(DOWN_RIGHT, "down_right", "n 3 PgDn") \
    X(DOWN, "down", "Down j 2")             \
    X(DOWN_LEFT, "down_left", "b 1 End")    \
    X(LEFT, "left", "Left h 4")             \
    X(UP_LEFT, "up_left", "y 7 Home")       \
    X(CENTRE, "centre", "5 . Centre")       \
    X(CONFIRM, "confirm", "Enter Space")    \
    X(BACK, "back", "Esc")                  \
    X(QUIT, "quit", "q")                    \
    X(HELP, "help", "? F1")                 \
    X(UNDO, "undo", "z Backspace")          \
    X(REDO, "redo", "x")                    \
    X(HINT, "hint", "i")                    \
    X(OVERLAY, "overlay", "o")              \
    X(MAP, "map", "m")                      \
    X(SEARCH, "search", "a")                \
    X(RESTART, "restart", "r")              \
    X(PAUSE, "pause", "p Space")            \
    X(FASTER, "faster", "+ =")              \
    X(SLOWER, "slower", "- _")              \
    X(STEP_ON, "step_on", "Right l")        \
    X(STEP_BACK, "step_back", "Left h")     \
    X(SEEK_ON, "seek_on", "] PgDn")         \
    X(SEEK_BACK, "seek_back", "[ PgUp")     \
    X(FIRST, "first", "Home g")             \
    X(LAST, "last", "End G")                \
    X(NEXT, "next", "Tab")                  \
    X(PREVIOUS, "previous", "BackTab")      \
    X(TAKE_OVER, "take_over", "t")          \
    X(HIGHLIGHT, "highlight", "e")          \
    X(TURN_LEFT, "turn_left", "< ,")        \
    X(TURN_RIGHT, "turn_right", "> .")      \
    X(TIME_TRIAL, "time_trial", "t")        \
    X(ZOOM_IN, "zoom_in", ")")              \
    X(ZOOM_OUT, "zoom_out", "(")            \
    X(PICTURE, "picture", "P")              \
    X(DELETE, "delete", "Delete d")         \
    X(EDIT, "edit", "e")                    \
    X(SAVE, "save", "s")                    \
    X(SAVE_AS, "save_as", "a")              \
    X(TEST, "test", "t")                    \
    X(TOOL, "tool", "b")                    \
    X(PEN, "pen", "p")                      \
    X(PICK, "pick", "i")                    \
    X(FORM, "form", "r")                    \
    X(WARNING, "warning", "w")              \
    X(SELECT, "select", "e")                \
    X(COPY, "copy", "c")                    \
    X(CUT, "cut", "X")                      \
    X(PASTE, "paste", "V")                  \
    X(FLIP, "flip", "f")                    \
    X(ROTATE, "rotate", "u")                \
    X(MIRROR, "mirror", "|")                \
    X(VERDICT, "verdict", "A")              \
    X(RENAME, "rename", "r")                \
    X(ESTIMATE, "estimate", "e")            \
    X(ENLARGE, "enlarge", "o")              \
    X(LEAP_UP, "leap_up", "K")              \
    X(LEAP_RIGHT, "leap_right", "L")        \
    X(LEAP_DOWN, "leap_down", "J")          \
    X(LEAP_LEFT, "leap_left", "H")

#define AS_ENUM(name, setting, keys) ACTION_##name,
enum action {
    ACTION_LIST(AS_ENUM) ACTION_BINDABLE_COUNT, /* not an action: the number of actions that keys can be bound to */
    ACTION_CLICK = ACTION_BINDABLE_COUNT,       /* CLICK, DRAG and RELEASE come from the mouse */
    ACTION_DRAG,
    ACTION_RELEASE,
    ACTION_NONE
};
#undef AS_ENUM

static inline bool action_is_direction(enum action action)
{
    return action <= ACTION_UP_LEFT;
}

/* Returns the unit step for a direction action, and (0, 0) for any other action. */
static inline struct vec action_direction(enum action action)
{
    return action_is_direction(action) ? vec_compass((int)action) : vec(0, 0);
}

/* An action as one screen lists it. A list ends with ACTION_NONE. Where two entries share a key, the earlier wins. */
struct action_entry {
    enum action action;
    const char *label; /* in the footer; NULL to leave it out */
    const char *help;  /* on the help screen; NULL to share the line of the entry before */
};

/* A key press or a click, with the action that it is bound to. */
struct input {
    enum action action;
    int key;       /* the key that was pressed, or 0 if there was none */
    struct vec at; /* where the mouse is, on the canvas that the receiver draws on */
};

#endif
