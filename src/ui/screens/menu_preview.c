#include "ui/screens/menu_preview.h"

#include <unistd.h>

#include "modes/common/series.h"
#include "profile/store.h"
#include "workshop/draft_autosave.h"
#include "workshop/generator.h"

static const double load_more_seconds = 0.04;

/* A NULL level, from a failed load, leaves no game and keeps the message of that failure. */
static void open_level(struct menu_preview *preview, struct level *level)
{
    preview->game = level ? game_new(level, &preview->message) : NULL;
}

/* Renames a stored file that failed to load, unless it is only unreadable or from a newer version. */
static void set_aside_if_damaged(struct menu_preview *preview, const struct item *item, bool is_from_newer_version)
{
    if (item->is_stored && !is_from_newer_version && access(item->name, R_OK) == 0)
        store_set_aside(item->name, &preview->message);
}

static void end_loading(struct menu_preview *preview, const struct item *item)
{
    preview->is_loading = false;
    if (preview->playback.game && preview->playback.verdict == VERDICT_GOOD) {
        preview->game = preview->playback.game;
    } else {
        game_free(preview->playback.game);
        set_aside_if_damaged(preview, item, replay_needs_newer_release(&preview->file));
    }
    preview->playback.game = NULL;
    json_file_free(&preview->file);
}

void menu_preview_load_more(struct menu_preview *preview, const struct item *item)
{
    if (!replay_step_for(&preview->playback, load_more_seconds, &preview->message))
        end_loading(preview, item);
}

static void open_replay(struct menu_preview *preview, const struct item *item)
{
    preview->is_loading = library_json_file(item->name, &preview->file, &preview->message) &&
                          replay_begin(&preview->playback, &preview->file, &preview->message);
    if (preview->is_loading)
        menu_preview_load_more(preview, item);
    else
        end_loading(preview, item);
}

static void open_draft(struct menu_preview *preview, const struct item *item)
{
    struct draft *draft = autosave_open(item->name, &preview->message);
    open_level(preview, draft ? draft_make_level(draft) : NULL);
    if (!draft)
        set_aside_if_damaged(preview, item, autosave_has_newer_format(item->name));
    else if (!preview->game)
        error_write(&preview->message, NULL, NOWHERE, "Changes that you have not saved. It is not ready to play: %s.",
                    error_cause(&preview->message));
    draft_free(draft);
}

void menu_preview_open(struct menu_preview *preview, const struct item *item, uint64_t seed)
{
    struct error *message = &preview->message; /* It holds plain advice as well as errors. */
    switch (item->kind) {
    case ITEM_REPLAY:
    case ITEM_SAVE:
        open_replay(preview, item);
        break;
    case ITEM_SERIES:
        preview->series = item->series;
        preview->series_progress = item->series->open(seed);
        break;
    case ITEM_DRAFT:
        open_draft(preview, item);
        break;
    case ITEM_RANDOM:
        open_level(preview, generator_run(item->mode,
                                          (struct generator_options){
                                              .seed = seed, .style = item->style, .checkpoints = CHECKPOINTS_DEFAULT},
                                          message));
        break;
    case ITEM_BLANK:
        error_write(message, NULL, NOWHERE,
                    "Opens the editor on an empty %s level. Draw with the keys or the mouse: it tells you as you go "
                    "whether the level can be finished, and one key tries it out. To start from any other level, "
                    "choose that and press e.",
                    item->mode->name);
        break;
    case ITEM_OPEN_FILE:
        error_write(message, NULL, NOWHERE,
                    "Asks for the path of a level anywhere on this computer, and opens it in the editor. A track in "
                    "another program's format opens as a copy.");
        break;
    default:
        open_level(preview, library_level(item->name, NULL, message));
    }
}

void menu_preview_close(struct menu_preview *preview)
{
    if (preview->series)
        preview->series->close(preview->series_progress);
    game_free(preview->game);
    game_free(preview->playback.game);
    json_file_free(&preview->file);
    *preview = (struct menu_preview){0};
}

struct draft *menu_preview_to_draft(const struct menu_preview *preview, const struct item *item, struct error *error)
{
    if (item->kind == ITEM_BLANK)
        return draft_blank(item->mode, error);
    if (item->kind == ITEM_DRAFT)
        return autosave_open(item->name, error);
    if (*item->name)
        return draft_open(item->name, mode_default(), NULL, error);
    if (preview->game) /* A random level has no file to open. */
        return draft_from_level(level_copy(preview->game->level), error);
    *error = preview->message;
    return NULL;
}
