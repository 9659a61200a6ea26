/* The level editor's state, and the functions that its files share. A *stroke* is one use of a tool, such as a drag.
 * A *check* validates the level and solves it for *par*, its fewest moves. A *verdict* reports how the AI plays it. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "draw/camera.h"
#include "ui/app.h"
#include "ui/editor/mirror.h"
#include "workshop/background_check.h"
#include "workshop/draft.h"
#include "workshop/playtest.h"

enum tool { TOOL_BRUSH, TOOL_LINE, TOOL_FRAME, TOOL_BOX, TOOL_FILL, TOOL_SELECT, TOOL_COUNT };

enum { EDITOR_PANEL_WIDTH = 24, MAX_TILE_KINDS = 32 };
enum { NO_TILE = 0 };
enum { AS_NEW_UNDO_STEP = false }; /* for the `amends_last_step` of draft_set_grid and draft_set_level */
enum { NO_VERSION = -2 };          /* never a version's number; -1 can be, in a recovered draft */

struct editor {
    struct screen screen;
    struct draft *draft;

    struct vec cursor, anchor; /* `anchor` is the first end of a line, box or selection */
    enum tool tool;
    int tile_kind;                    /* the chosen tile, as an index into the palette */
    int brush_widths[MAX_TILE_KINDS]; /* for each kind of tile */
    bool is_anchored;                 /* `anchor` has been set, and the other end has not */
    bool is_pen_down;                 /* moving the cursor paints */
    bool is_dragging;                 /* the mouse button was pressed on the map, and is still held */
    bool stroke_has_undo_step;        /* this stroke has made an undo step, which further painting joins */
    bool is_using_mouse;              /* the last input came from the mouse */
    bool is_zoomed_out;
    enum mirror mirror;
    bool has_selection; /* both corners of a box have been set: `anchor` and `far_corner` */
    struct vec far_corner;
    bool is_pasting;   /* the clipboard's tiles follow the cursor, until they are put down */
    int warning_index; /* which warning the status line shows, modulo their number */

    /* Each version of the draft is checked in the background: quickly, then thoroughly if par is still unproved. */
    struct background_check *background_check; /* the check that is running, or NULL */
    int checking_version;                      /* the version that it is checking, or NO_VERSION once it is cancelled */
    bool is_check_thorough;                    /* the running check is the second, longer one */
    struct check_result result;                /* of the last check that ended */
    int checked_version;                       /* the version that the result is about */
    bool result_is_final;                      /* a longer check would add nothing to the result */

    struct playtest *playtest; /* of the last verdict, or NULL */
    int playtested_version;

    int autosaved_version;
    double autosave_time;     /* when the next autosave is due, or INFINITY */
    bool autosave_failed;     /* the last autosave could not be written */
    bool recovery_announced;  /* any notice about recovered changes has been given */
    bool par_is_pending;      /* the level was saved before its par was proved */
    char *save_path;          /* the path that is being saved to */
    bool save_path_is_listed; /* that path is among the player's levels, so the menu lists it */

    /* Drawing records where it put things, so that clicks can be resolved. */
    struct camera camera;
    int overview_scale; /* cells of the map to a column of the overview */
    struct rect map_area, tool_areas[TOOL_COUNT], kind_areas[MAX_TILE_KINDS], width_area, mirror_area;
};

static inline const struct grid *editor_grid(const struct editor *editor)
{
    return &draft_current_version(editor->draft)->grid;
}

static inline const struct tile_kind *editor_palette(const struct editor *editor)
{
    return editor->draft->mode->maker->palette;
}

/* Returns the tile's index in the palette. */
static inline int editor_kind_of(const struct editor *editor, char tile)
{
    return maker_kind_or_wall(editor->draft->mode->maker, tile);
}

/* Whether the result of the last check is about the current version. */
static inline bool editor_is_check_current(const struct editor *editor)
{
    return editor->checked_version == draft_current_version(editor->draft)->number;
}

/* The current version's par if that has been proved, or else 0. */
static inline int editor_par(const struct editor *editor)
{
    const struct level_check *check = &editor->result.check;
    bool proved = editor_is_check_current(editor) && check->has_report && solve_is_optimal(&check->report);
    return proved ? check->report.moves : 0;
}

/* Whether the current version is the one that the AI has played, or is playing. */
static inline bool editor_is_playtested(const struct editor *editor)
{
    return editor->playtest && editor->playtested_version == draft_current_version(editor->draft)->number;
}

/* Collects a check that has ended and starts the next. Returns the time of the next poll, or INFINITY. */
double editor_poll_check(struct editor *editor, double now);

/* Cancels any check that is running, and frees the last result. */
void editor_stop_checking(struct editor *editor);

/* Appends whether the last level checked, which must be valid, can be finished. Returns the text's colour. */
enum role editor_describe_check(const struct editor *editor, struct text *text);

/* Makes a game of the current version, or tells the player why not and returns NULL. */
struct game *editor_new_game(struct editor *editor);

/* Autosaves the draft, and warns the player if that fails. */
void editor_autosave(struct editor *editor);

/* Applies the tool to a grid, from `from` to the cursor, and to each mirror image of that stroke. */
void tools_apply(const struct editor *editor, struct grid *grid, struct vec from, char tile);

/* Handles the keys and clicks that draw, move or choose. */
void tools_act(struct editor *editor, struct input input);

/* Ends the stroke, and brings the cursor within a map that may have shrunk. */
void tools_cancel(struct editor *editor);

/* Whether a box is selected, or is being selected; and if so, which cells it has. */
bool selection_find(const struct editor *editor, struct rect *box);

/* Handles the keys that copy, cut, clear, paste, flip and turn. Returns false if the action is none of those. */
bool selection_act(struct editor *editor, enum action action);

/* Pastes the clipboard onto a grid at the cursor, and at each mirror image. Unless `tile` is NO_TILE, it paints that
 * tile in the clipboard's shape instead. */
void selection_paste(const struct editor *editor, struct grid *grid, char tile);

/* Returns the grid point that was last drawn at a character of the screen. */
struct vec editor_map_point_at(const struct editor *editor, struct vec screen_at);

void editor_draw(struct screen *screen, struct canvas bar, struct canvas body);

/* Draws the title bar and the map, and gives the parts of the body that are left for a panel and a status line. */
void editor_draw_level(struct editor *editor, struct canvas bar, struct canvas body, struct canvas *panel,
                       struct canvas *status);

void editor_draw_tile(struct board board, struct vec at, const struct tile_kind *kind);

/* Draws the tools, the palette and a hint. The panel begins at column `panel_x` of the screen. */
void panel_draw(struct editor *editor, struct canvas panel, int panel_x);

/* Shows the AI's verdict on the current version, unless that cannot be played. */
void verdict_open(struct editor *editor);

/* Makes the dialog that edits the title, the size and the rules. */
struct screen *form_new(struct draft *draft);

/* Saves the draft, after asking for a name if it has none or `ask_name` is set. */
void editor_save(struct editor *editor, bool ask_name);

/* If the level was saved before its par was proved and par has become known, saves it again with par. */
void editor_save_pending_par(struct editor *editor);

#endif
