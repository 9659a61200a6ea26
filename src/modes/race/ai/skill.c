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
    {.lookahead = 1,
     .braking_margin = 3,
     .comfortable_speed = 3,
     .speed_cost = 48,
     .wall_cost = 36,
     .obstruction_cost = 70},
    {.lookahead = 1,
     .braking_margin = 2,
     .comfortable_speed = 4,
     .speed_cost = 40,
     .wall_cost = 40,
     .obstruction_cost = 10},
    {.lookahead = 2, .braking_margin = 1, .comfortable_speed = 4, .speed_cost = 36, .wall_cost = 30},
    {.lookahead = 8, .comfortable_speed = 99, .uses_table = true},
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
        skill.blocking_bonus = 24;
        skill.obstruction_cost = 0;
    } else if (strcmp(style, ":late-braker") == 0) {
        skill.brakes_late = true;
    } else if (strcmp(style, ":pathfinder") == 0) {
        skill.varies_route = true;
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
