/* The inside of the editor, which its files share. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "draw/board.h"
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
    int kind;              /* of tile, in the palette */
    int widths[MAX_KINDS]; /* of the brush, for each kind */
    bool anchored;         /* one end of a line or box has been set */
    bool pen_down;         /* moving paints */
    bool dragging;         /* the mouse button went down on the map, and still is */
    bool stroke_marked;    /* this stroke has an undo step already */
    bool by_mouse;         /* the cursor was last moved */
    bool zoomed_out;
    int warning; /* the one on show */

    struct background_check *background_check; /* at work, or NULL */
    int under_review, reviewed;                /* the versions that it is for, and that the findings are for */
    bool thorough, final; /* it is the second, longer look; and the findings are all that there will be */
    struct check_result findings;
    int kept; /* the version that is in the spare file */
    double keep_at;
    bool at_risk;          /* it could not be written */
    bool greeted;          /* it has been on show */
    bool owes_par;         /* it was saved before par was proved */
    char *target;          /* the path that is being saved to */
    bool target_is_listed; /* among the player's levels */

    struct vec corner; /* of the view */
    int scale;         /* of the overview */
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

/* Whether the findings are about what is on show. */
static inline bool editor_is_reviewed(const struct editor *editor)
{
    return editor->reviewed == draft_now(editor->draft)->number;
}

/* Its par if that has been proved, or else 0. */
static inline int editor_par(const struct editor *editor)
{
    const struct level_check *review = &editor->findings.review;
    return editor_is_reviewed(editor) && review->searched && solve_is_optimal(&review->report) ? review->report.moves
                                                                                               : 0;
}

/* editor.c */
void editor_keep_spare(struct editor *editor);

/* tools.c: the place of a tile in the palette, where a blank is a wall unless it is listed. */
int tools_kind_of(const struct editor *editor, char tile);

/* Applies the tool to a grid, from `from` to the cursor. */
void tools_apply(const struct editor *editor, struct grid *grid, struct vec from, char tile);

/* Handles the keys and clicks that draw, move or choose. */
void tools_act(struct editor *editor, struct input input);

/* Ends the stroke, and brings the cursor within a map that may have shrunk. */
void tools_lift(struct editor *editor);

/* view.c: the grid point that was last drawn at a cell of the screen. */
struct vec editor_point(const struct editor *editor, struct vec cell);

void editor_draw(struct screen *screen, struct canvas bar, struct canvas body);

/* form.c: the title, the size and the rules. */
struct screen *form_new(struct draft *draft);

/* saving.c: under its name, unless it has none or `ask_name` is set. */
void editor_save(struct editor *editor, bool ask_name);

/* Adds par to the file that was saved without it, now that it may be known. */
void editor_pay_par(struct editor *editor);

#endif
