#include "profile/medal.h"

#include <string.h>

static int max_moves_for(enum medal medal, int par)
{
    if (medal == MEDAL_GOLD)
        return par;
    return par + (medal == MEDAL_SILVER ? int_max(1, par / 10) : int_max(3, par / 4));
}

enum medal medal_for(const struct record *record, int par)
{
    bool is_eligible =
        par && record->has_finished && !record->is_contest && !record->was_helped && !record->has_crashed;
    enum medal medal = is_eligible ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && record->game_length > max_moves_for(medal, par))
        medal--; /* the next lower medal */
    return medal;
}

/* The arrays in these three functions are in the order of enum medal. */
const char *medal_name(enum medal medal)
{
    return (const char *[]){"no medal", "bronze", "silver", "gold"}[medal];
}

const char *medal_badge(enum medal medal)
{
    return (const char *[]){" ✓", "★B", "★S", "★G"}[medal];
}

enum role medal_role(enum medal medal)
{
    return (enum role[]){ROLE_DIM, ROLE_BRONZE, ROLE_SILVER, ROLE_PRIZE}[medal];
}

/* Returns a number that is greater for the better record, in the order that medal_best_record describes. */
static int64_t merit(const struct record *record, const struct mode *mode, int par)
{
    const int64_t medal_weight = INT64_C(1) << 32; /* outweighs any score or number of moves */
    return medal_for(record, par) * medal_weight + (mode->keeps_scores ? record->score : -record->game_length);
}

const struct record *medal_best_record(const record_list *records, const struct mode *mode, const struct level *level)
{
    char fingerprint[FINGERPRINT_SIZE]; /* identifies the level in records */
    const struct record *best = NULL;
    records_fingerprint(mode, level, fingerprint);
    for (int i = 0; i < records->count; i++) {
        const struct record *record = &records->items[i];
        if (strcmp(record->fingerprint, fingerprint) == 0 && (record->has_finished || mode->keeps_scores) &&
            !record->is_contest && (!best || merit(record, mode, level->par) > merit(best, mode, level->par)))
            best = record;
    }
    return best;
}

void medal_describe(const struct game *game, struct text *text)
{
    struct record record;
    int par = game->level->par;
    if (!par || !records_make(game, &record) || !record.has_finished || record.is_contest)
        return;
    enum medal medal = medal_for(&record, par), next_medal = medal + 1;
    if (record.was_helped || record.has_crashed)
        text_printf(text, "\nNo medal: this run had %s.\n", record.has_crashed ? "a crash" : "a hint or an undo");
    else if (medal == MEDAL_GOLD)
        text_add(text, "\n★ A gold medal!\n");
    else if (medal == MEDAL_NONE)
        text_printf(text, "\nNo medal; bronze takes %d moves.\n", max_moves_for(MEDAL_BRONZE, par));
    else
        text_printf(text, "\n★ A %s medal; %s takes %d moves.\n", medal_name(medal), medal_name(next_medal),
                    max_moves_for(next_medal, par));
}
