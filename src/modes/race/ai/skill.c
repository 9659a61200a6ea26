#include "modes/race/ai/skill.h"

#include <string.h>

const struct ai_info skill_names[] = {
    {"rookie", "Brakes very early, keeps off the walls and gives you room."},
    {"club", "Sees only the next move or two, so it leaves itself some room."},
    {"pro", "Sees the next corner coming, and brakes a little too soon."},
    {"perfect", "Knows the best line from every square. Alone, it drives par."},
    {0},
};

static const struct skill skills[] = {
    {.sight = 1, .caution = 3, .comfort = 3, .nerves = 48, .wall_shyness = 36, .courtesy = 70},
    {.sight = 1, .caution = 2, .comfort = 4, .nerves = 40, .wall_shyness = 40, .courtesy = 10},
    {.sight = 2, .caution = 1, .comfort = 4, .nerves = 36, .wall_shyness = 30},
    {.sight = 8, .comfort = 99, .knows_line = true},
};

const struct ai_info style_names[] = {
    {"blocker", "Takes the square that a rival wants."},
    {"late-braker", "Brakes at the last moment, and sometimes after it."},
    {"pathfinder", "Takes the checkpoints in another order, and odd lines."},
    {0},
};

/* A style changes where a driver goes, not how fast it dares to, so that a field of them makes a race. */
static struct skill in_style(struct skill skill, const char *style)
{
    if (strcmp(style, ":blocker") == 0) {
        skill.spite = 24;
        skill.courtesy = 0;
    } else if (strcmp(style, ":late-braker") == 0) {
        skill.daring = true;
    } else if (strcmp(style, ":pathfinder") == 0) {
        skill.contrary = true;
    }
    return skill;
}

struct skill skill_named(const char *name)
{
    size_t length = strcspn(name, ":");
    int index = 0;
    while (index < COUNT(skills) - 1 && (!length || strncmp(name, skill_names[index].name, length) != 0))
        index++;
    return in_style(skills[index], name + length);
}
