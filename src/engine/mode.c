#include "engine/mode.h"

#include <stdio.h>
#include <string.h>

#include "base/word.h"

const struct mode *mode_find(const char *name, const char *file, struct place place, struct error *error)
{
    ARRAY(const char *) names = {0};
    for (int i = 0; all_modes[i]; i++)
        array_push(&names, all_modes[i]->name);
    array_push(&names, NULL);
    int index = word_find(name, names.items);
    if (index < 0)
        word_report_unknown(error, file, place, "mode", name, names.items);
    array_free(&names);
    return index < 0 ? NULL : all_modes[index];
}

const struct mode *mode_default(void)
{
    return mode_find(LEVEL_DEFAULT_MODE, NULL, NOWHERE, &(struct error){0});
}

/* Looks for `name`, in any letter case, in `known` and then in `extra_names` (which may be NULL). Returns the listed
 * spelling, or NULL. `kind` is the error message's word for what was being looked for. */
static const char *find_name(const struct ai_info *known, const char *const *extra_names, const char *kind,
                             const char *name, struct error *error)
{
    ARRAY(const char *) names = {0};
    for (; known->name; known++)
        array_push(&names, known->name);
    for (; extra_names && *extra_names; extra_names++)
        array_push(&names, *extra_names);
    array_push(&names, NULL);
    int index = word_find(name, names.items);
    const char *found = index < 0 ? NULL : names.items[index];
    if (!found)
        word_report_unknown(error, "--ai", NOWHERE, kind, name, names.items);
    array_free(&names);
    return found;
}

/* Adds a seat for `name`, which is "AI", "AI:STYLE" or a bot's name. The colon is overwritten. */
static bool add_ai_seat(struct setup *setup, const struct agent_ops *agent, const char *const *bot_names, char *name,
                        struct error *error)
{
    char *colon = agent->styles ? strchr(name, ':') : NULL, full_name[AI_NAME_SIZE];
    if (colon)
        *colon = '\0';
    const char *ai_name = find_name(agent->players, colon ? NULL : bot_names, "AI", name, error);
    const char *style = ai_name && colon ? find_name(agent->styles, NULL, "style", colon + 1, error) : "";
    if (!ai_name || !style)
        return false;
    snprintf(full_name, sizeof full_name, "%s%s%s", ai_name, colon ? ":" : "", style);
    setup_add(setup, full_name);
    return true;
}

bool mode_fill_seats_with_bots(const struct mode *mode, struct setup *setup, int person_count, const char *ai_names,
                               const char *const *bot_names, struct error *error)
{
    char *list = mem_strdup(ai_names && !word_equal(ai_names, "none") ? ai_names : ""), *rest;
    int seat_count = person_count;
    bool ok = true;
    setup->seat_count = 0;
    for (int i = 0; i < person_count && i < MAX_SEATS; i++)
        setup_add(setup, "" /* no AI */);
    for (char *name = strtok_r(list, ",", &rest); ok && name; name = strtok_r(NULL, ",", &rest))
        if (++seat_count <= MAX_SEATS) /* any more are only counted, for the error below */
            ok = add_ai_seat(setup, mode->agent, bot_names, word_trim(name), error);
    free(list);
    int max_seats = mode->rules->max_seats;
    if (ok && (seat_count < 1 || seat_count > max_seats))
        return error_set(error, "%d players were asked for; a %s level takes %s%d", seat_count, mode->name,
                         max_seats > 1 ? "1 to " : "", max_seats);
    return ok;
}

bool mode_fill_seats(const struct mode *mode, struct setup *setup, int person_count, const char *ai_names,
                     struct error *error)
{
    return mode_fill_seats_with_bots(mode, setup, person_count, ai_names, NULL, error);
}

bool mode_has_ai(const struct mode *mode, const char *name)
{
    char ai_name[AI_NAME_SIZE];
    snprintf(ai_name, sizeof ai_name, "%.*s", (int)strcspn(name, ":"), name);
    return find_name(mode->agent->players, NULL, "AI", ai_name, &(struct error){0}) != NULL;
}
