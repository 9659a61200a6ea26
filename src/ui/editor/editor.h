/* The level editor's state, and the functions that its files share. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "draw/camera.h"
#include "ui/app.h"
#include "workshop/background_check.h"
#include "workshop/draft.h"

enum tool { TOOL_BRUSH, TOOL_LINE, TOOL_FRAME, TOOL_BOX, TOOL_FILL, TOOLS };

enum { MAX_KINDS = 32, NO_VERSION = -2 };

struct editor {
    struct screen screen;
    struct draft *draft;

    struct vec cursor, anchor;
    enum tool tool;
    int kind;                  /* the chosen tile, as an index into the palette */
    int widths[MAX_KINDS];     /* of the brush, for each kind */
    bool anchored;             /* one end of a line or box has been set */
    bool pen_down;             /* moving paints */
    bool dragging;             /* the mouse button went down on the map, and still is */
    bool stroke_has_undo_step; /* so further painting joins that step */
    bool by_mouse;             /* the last input came from the mouse */
    bool zoomed_out;
    int warning; /* which warning the status line shows, modulo their number */

    /* Each version of the draft is checked in the background: quickly, then thoroughly if that left par open. */
    struct background_check *background_check; /* the check that is running, or NULL */
    int checking_version;                      /* the version that it is checking, or NO_VERSION once it is cancelled */
    bool thorough;                             /* it is the second, longer check */
    struct check_result result;                /* of the last check that ended */
    int checked_version;                       /* the version that the result is about */
    bool result_is_final;                      /* a longer check would add nothing to the result */

    int autosaved_version;   /* the version that was last autosaved */
    double autosave_at;      /* when the next autosave is due, or INFINITY */
    bool autosave_failed;    /* the last autosave could not be written */
    bool recovery_announced; /* any notice about recovered changes has been given */
    bool par_is_pending;     /* the level was saved before its par was proved */
    char *target;            /* the path that is being saved to */
    bool target_is_listed;   /* that path is among the player's levels, so the menu lists it */

    /* Drawing notes where it put things, for the mouse. */
    struct camera camera;
    int scale; /* cells of the map to a column of the overview */
    struct rect map_area, tool_areas[TOOLS], kind_areas[MAX_KINDS], width_area;
};

static inline const struct grid *editor_grid(const struct editor *editor)
{
    return &draft_now(editor->draft)->grid;
}

static inline const struct tile_kind *editor_palette(const struct editor *editor)
{
    return editor->draft->mode->maker->palette;
}

/* Whether the result of the last check is about the current version. */
static inline bool editor_is_checked(const struct editor *editor)
{
    return editor->checked_version == draft_now(editor->draft)->number;
}

/* The current version's par if that has been proved, or else 0. */
static inline int editor_par(const struct editor *editor)
{
    const struct level_check *check = &editor->result.check;
    bool proved = editor_is_checked(editor) && check->searched && solve_is_optimal(&check->report);
    return proved ? check->report.moves : 0;
}

/* Autosaves the draft, and warns the player if that fails. */
void editor_autosave(struct editor *editor);

/* Returns a tile's index in the palette. A tile that is not listed, such as a blank, counts as a wall. */
int tools_kind_of(const struct editor *editor, char tile);

/* Applies the tool to a grid, from `from` to the cursor. */
void tools_apply(const struct editor *editor, struct grid *grid, struct vec from, char tile);

/* Handles the keys and clicks that draw, move or choose. */
void tools_act(struct editor *editor, struct input input);

/* Ends the stroke, and brings the cursor within a map that may have shrunk. */
void tools_end_stroke(struct editor *editor);

/* Returns the grid point that was last drawn at a cell of the screen. */
struct vec editor_point(const struct editor *editor, struct vec cell);

void editor_draw(struct screen *screen, struct canvas bar, struct canvas body);

/* Makes the dialog that edits the title, the size and the rules. */
struct screen *form_new(struct draft *draft);

/* Saves the draft, after asking for a name if it has none or `ask_name` is set. */
void editor_save(struct editor *editor, bool ask_name);

/* If the level was saved before its par was proved and par has become known, saves it again with par. */
void editor_save_pending_par(struct editor *editor);

#endif
