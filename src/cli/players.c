#include "cli/players.h"

#include <errno.h>
#include <string.h>

#include "base/clock.h"
#include "base/word.h"
#include "cli/interrupt.h"

enum { AI_NODES_PER_SLICE = 20000, LONE_BOT_MAX_TURNS = 20000 };

static const double max_sleep_seconds = 0.1;

static void print_bot_fault(void *context, const char *message)
{
    (void)context;
    fprintf(stderr, "paperchase: %s\n", message);
}

static void print_bot_stderr(void *context, const char *bot, const char *line)
{
    (void)context;
    fprintf(stderr, "%s: %s\n", bot, line);
}

static bool define_bot(bot_list *bots, const char *definition, struct error *error)
{
    char *name = mem_strdup(definition), *equals = strchr(name, '=');
    bool ok = false;
    if (equals) {
        *equals = '\0';
        ok = bot_list_add(bots, word_trim(name), equals + 1, "--bot", NOWHERE, error);
    } else {
        error_write(error, NULL, NOWHERE,
                    "--bot is '%.60s'; it should be NAME=COMMAND, as in --bot 'mine=python3 mine.py'", definition);
    }
    free(name);
    return ok;
}

/* Empties the log and opens it for appending, so that a tournament's jobs cannot overwrite each other's lines. */
static bool open_bot_log(struct remote_options *remote, const char *path, struct error *error)
{
    if (!path)
        return true;
    if (!file_write(path, "", error))
        return false;
    remote->log = strcmp(path, "-") == 0 ? stdout : fopen(path, "a");
    return remote->log || error_at(error, path, NOWHERE, "cannot write it: %s", strerror(errno));
}

bool players_open_bots(struct bot_options *bots, const struct options *options, struct error *error)
{
    *bots = (struct bot_options){.remote = {.move_ms = options->move_ms, .report = print_bot_fault},
                                 .on_stderr_line = print_bot_stderr};
    settings_load_bots(&bots->defined);
    bool ok = true;
    for (int i = 0; ok && i < options->bot_definitions.count; i++)
        ok = define_bot(&bots->defined, options->bot_definitions.items[i], error);
    bool names_level = options->operand_count > 0;
    if (ok && options->bot_definitions.count && names_level && !options_have(options, OPTION_AI))
        fprintf(stderr, "paperchase: warning: --bot only names a bot; to give it a seat, add --ai NAME\n");
    return ok && open_bot_log(&bots->remote, options->text[OPTION_BOT_LOG], error);
}

void players_close_bots(struct bot_options *bots)
{
    bot_list_free(&bots->defined);
    if (bots->remote.log && bots->remote.log != stdout)
        fclose(bots->remote.log);
    bots->remote.log = NULL;
}

static bool has_bot(const struct bot_options *bots, const struct setup *setup)
{
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (bot_list_command(&bots->defined, setup->seats[seat].ai))
            return true;
    return false;
}

bool players_fill_seats(const struct bot_options *bots, const struct mode *mode, struct setup *setup, int human_count,
                        const char *ai_names, struct error *error)
{
    const char **bot_names = bot_list_names(&bots->defined);
    bool ok = mode_fill_seats_with_bots(mode, setup, human_count, ai_names, bot_names, error);
    free(bot_names);
    bool looks_like_path = ai_names && strpbrk(ai_names, "./");
    if (!ok && looks_like_path)
        return error_set(error, "%s (a program needs a name first: --bot 'mine=COMMAND' --ai mine)", error->text);
    if (ok && !mode->report->bot_view && has_bot(bots, setup))
        return error_set(error, "a bot cannot play a %s level; bots play race, chase, cheese and slide levels",
                         mode->name);
    return ok;
}

/* A bot that plays alone gets a lower limit, because it might move for ever without solving a puzzle. */
int players_max_turns(const struct options *options, const struct bot_options *bots, const struct mode *mode,
                      const struct setup *setup)
{
    if (options->max_ticks >= 0)
        return options->max_ticks;
    if (mode->rules->max_seats == 1 && has_bot(bots, setup))
        return LONE_BOT_MAX_TURNS;
    return mode->agent->max_ticks ? mode->agent->max_ticks : GAME_MAX_COMMANDS;
}

void players_open_match(struct match *match, struct game *game, const struct setup *setup)
{
    match_open(match, game, setup, AI_NODES_PER_SLICE);
    while (!match_choose_starts(match) && !interrupt_is_pending())
        continue;
}

void players_sleep(struct wakeup wakeup)
{
    if (wakeup.time == WAKEUP_NOW.time)
        return;
    wakeup_by(&wakeup, clock_seconds() + max_sleep_seconds);
    wakeup_sleep(&wakeup, /* extra_descriptor */ -1, /* signal_mask */ NULL);
}

enum match_status players_step(struct match *match, struct error *error)
{
    struct wakeup wakeup;
    enum match_status status = MATCH_WAITING;
    while (!interrupt_is_pending() && (status = match_step(match, &wakeup, error)) == MATCH_WAITING)
        players_sleep(wakeup);
    return status;
}

const char *players_own_name(const struct options *options)
{
    return options_have(options, OPTION_NAME) ? options->text[OPTION_NAME] : settings_default_player_name();
}
