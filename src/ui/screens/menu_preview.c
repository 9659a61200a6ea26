#include "ui/screens/menu_preview.h"

#include <unistd.h>

#include "base/clock.h"
#include "profile/store.h"
#include "workshop/draft_autosave.h"
#include "workshop/generator.h"

static const double slice_seconds = 0.04;

static void open_level(struct selection *selection, struct level *level)
{
    selection->game = level ? game_new(level, &selection->trouble) : NULL;
}

static void set_aside(struct selection *selection, const struct item *item, bool is_newer)
{
    if (item->own && !is_newer && access(item->name, R_OK) == 0)
        store_set_aside(item->name, &selection->trouble);
}

static void end_loading(struct selection *selection, const struct item *item)
{
    selection->loading = false;
    if (selection->playback.game && selection->playback.verdict == VERDICT_GOOD) {
        selection->game = selection->playback.game;
    } else {
        game_free(selection->playback.game);
        set_aside(selection, item, replay_is_newer(&selection->file));
    }
    selection->playback.game = NULL;
    json_file_free(&selection->file);
}

void selection_load_more(struct selection *selection, const struct item *item)
{
    for (double end = clock_seconds() + slice_seconds; selection->loading && clock_seconds() < end;)
        if (!replay_step(&selection->playback, &selection->trouble))
            end_loading(selection, item);
}

static void open_replay(struct selection *selection, const struct item *item)
{
    selection->loading = library_json_file(item->name, &selection->file, &selection->trouble) &&
                         replay_begin(&selection->playback, &selection->file, &selection->trouble);
    (selection->loading ? selection_load_more : end_loading)(selection, item);
}

static void open_draft(struct selection *selection, const struct item *item)
{
    struct draft *draft = autosave_open(item->name, &selection->trouble);
    open_level(selection, draft ? draft_level(draft) : NULL);
    if (!draft)
        set_aside(selection, item, autosave_is_newer(item->name));
    else if (!selection->game)
        error_write(&selection->trouble, NULL, NOWHERE, "Changes that you have not saved. It is not ready to play: %s.",
                    error_cause(&selection->trouble));
    draft_free(draft);
}

static void open_daily(struct selection *selection, struct item *item)
{
    record_list records = records_read();
    open_level(selection, generator_daily(time(NULL), &selection->trouble));
    if (selection->game)
        item_note_best(item, selection->game->mode, selection->game->level, &records);
    array_free(&records);
}

void selection_open(struct selection *selection, struct item *item, uint64_t seed)
{
    struct error *error = &selection->trouble;
    switch (item->kind) {
    case ITEM_REPLAY:
    case ITEM_SAVE:
        open_replay(selection, item);
        break;
    case ITEM_DRAFT:
        open_draft(selection, item);
        break;
    case ITEM_DAILY:
        open_daily(selection, item);
        break;
    case ITEM_RANDOM:
        open_level(selection, generator_run(item->mode,
                                            (struct generator_options){
                                                .seed = seed, .style = item->style, .checkpoints = CHECKPOINTS_DEFAULT},
                                            error));
        break;
    case ITEM_BLANK:
        error_write(error, NULL, NOWHERE,
                    "Opens the editor on an empty %s level. Draw with the keys or the mouse: it tells you as you go "
                    "whether the level can "
                    "be finished, and one key tries it out. To start from any other level, choose that and press e.",
                    item->mode->name);
        break;
    default:
        open_level(selection, library_level(item->name, NULL, error));
    }
}

void selection_close(struct selection *selection)
{
    game_free(selection->game);
    game_free(selection->playback.game);
    json_file_free(&selection->file);
    *selection = (struct selection){0};
}

struct draft *selection_edit(const struct selection *selection, const struct item *item, struct error *error)
{
    if (item->kind == ITEM_BLANK)
        return draft_blank(item->mode, error);
    if (item->kind == ITEM_DRAFT)
        return autosave_open(item->name, error);
    return *item->name ? draft_open(item->name, mode_default(), NULL, error)
                       : draft_of(level_copy(selection->game->level), error);
}
