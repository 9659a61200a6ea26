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

/* Returns the known name that matches in any letter case, or NULL. `kind` says in an error what was looked for. */
static const char *find_name(const struct ai_info *known, const char *const *more, const char *kind, const char *name,
                             struct error *error)
{
    ARRAY(const char *) names = {0};
    for (; known->name; known++)
        array_push(&names, known->name);
    for (; more && *more; more++)
        array_push(&names, *more);
    array_push(&names, NULL);
    int index = word_find(name, names.items);
    const char *found = index < 0 ? NULL : names.items[index];
    if (!found)
        word_report_unknown(error, "--ai", NOWHERE, kind, name, names.items);
    array_free(&names);
    return found;
}

static bool add_named(struct setup *setup, const struct agent_ops *agent, const char *const *bots, char *name,
                      struct error *error)
{
    char *colon = agent->styles ? strchr(name, ':') : NULL, full[AI_NAME_SIZE];
    if (colon)
        *colon = '\0';
    const char *player = find_name(agent->players, colon ? NULL : bots, "AI", name, error);
    const char *style = player && colon ? find_name(agent->styles, NULL, "style", colon + 1, error) : "";
    if (!player || !style)
        return false;
    snprintf(full, sizeof full, "%s%s%s", player, colon ? ":" : "", style);
    setup_add(setup, full);
    return true;
}

bool mode_fill_seats_with_bots(const struct mode *mode, struct setup *setup, int people, const char *ais,
                               const char *const *bots, struct error *error)
{
    char *list = mem_string(ais && !word_equal(ais, "none") ? ais : ""), *rest;
    int seats = people;
    bool good = true;
    setup->count = 0;
    for (int i = 0; i < people && i < MAX_SEATS; i++)
        setup_add(setup, "");
    for (char *name = strtok_r(list, ",", &rest); good && name; name = strtok_r(NULL, ",", &rest))
        good = ++seats > MAX_SEATS || add_named(setup, mode->agent, bots, word_trim(name), error);
    free(list);
    int most = mode->rules->max_seats;
    if (good && (seats < 1 || seats > most))
        return error_set(error, "%d players were asked for; a %s level takes %s%d", seats, mode->name,
                         most > 1 ? "1 to " : "", most);
    return good;
}

bool mode_fill_seats(const struct mode *mode, struct setup *setup, int people, const char *ais, struct error *error)
{
    return mode_fill_seats_with_bots(mode, setup, people, ais, NULL, error);
}

bool mode_has_ai(const struct mode *mode, const char *name)
{
    char player[AI_NAME_SIZE];
    snprintf(player, sizeof player, "%.*s", (int)strcspn(name, ":"), name);
    return find_name(mode->agent->players, NULL, "AI", player, &(struct error){0}) != NULL;
}
