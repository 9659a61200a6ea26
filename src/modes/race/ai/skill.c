#include "modes/race/ai/skill.h"

#include <string.h>

const struct ai_info skill_names[] = {
    {"rookie", "Brakes very early, keeps off the walls and gives you room."},
    {"club", "Sees only the next move or two, so it leaves itself some room."},
    {"pro", "Sees the next corner coming, and brakes a little too soon."},
    {"perfect", "Knows the best line from every square. Alone, it drives par."},
    {"crayon", "The slowest of the seven rivals. Gives you room."},
    {"chalk", "Keeps to the middle of the road."},
    {"highlighter", "Goes out of its way for your wake."},
    {"felt-tip", "Takes the square that you want."},
    {"red-biro", "Brakes at the last moment, and sometimes after it."},
    {"charcoal", "Keeps a boost in hand for the last lap."},
    {"fountain-pen", "The fastest rival. Moves aside to give you no tow."},
    {0},
};

/* In the order of skill_names. */
static const struct skill skills[] = {
    /* rookie */
    {.lookahead = 1,
     .braking_margin = 3,
     .comfortable_speed = 3,
     .speed_cost = 48,
     .wall_cost = 36,
     .obstruction_cost = 70,
     .wake_bonus = 20,
     .boost_cost = 10,
     .misjudgement = 16},
    /* club */
    {.lookahead = 1,
     .braking_margin = 2,
     .comfortable_speed = 4,
     .speed_cost = 40,
     .wall_cost = 40,
     .obstruction_cost = 10,
     .wake_bonus = 30,
     .boost_cost = 10,
     .tow_cost = 4,
     .reads_rivals = true,
     .misjudgement = 6},
    /* pro */
    {.lookahead = 2,
     .braking_margin = 1,
     .comfortable_speed = 4,
     .speed_cost = 36,
     .wall_cost = 30,
     .wake_bonus = 50,
     .boost_cost = 30,
     .tow_cost = 8,
     .reads_rivals = true},
    /* perfect */
    {.lookahead = 8,
     .comfortable_speed = 99,
     .wake_bonus = 40,
     .boost_cost = 30,
     .tow_cost = 12,
     .table_percent = 100,
     .reads_rivals = true},
    /* crayon */
    {.lookahead = 1,
     .braking_margin = 3,
     .comfortable_speed = 3,
     .speed_cost = 80,
     .wall_cost = 36,
     .obstruction_cost = 90,
     .wake_bonus = 10,
     .boost_cost = 10,
     .misjudgement = 16},
    /* chalk */
    {.lookahead = 1,
     .braking_margin = 2,
     .comfortable_speed = 3,
     .speed_cost = 33,
     .wall_cost = 40,
     .verge_cost = 24,
     .obstruction_cost = 10,
     .wake_bonus = 20,
     .boost_cost = 10,
     .misjudgement = 12},
    /* highlighter */
    {.lookahead = 1,
     .braking_margin = 2,
     .comfortable_speed = 3,
     .speed_cost = 31,
     .wall_cost = 36,
     .wake_bonus = 90,
     .reads_rivals = true,
     .misjudgement = 8},
    /* felt-tip */
    {.lookahead = 1,
     .braking_margin = 2,
     .comfortable_speed = 4,
     .speed_cost = 40,
     .wall_cost = 30,
     .blocking_bonus = 45,
     .wake_bonus = 35,
     .boost_cost = 20,
     .reads_rivals = true},
    /* red-biro */
    {.lookahead = 2,
     .braking_margin = 1,
     .comfortable_speed = 4,
     .speed_cost = 30,
     .wall_cost = 30,
     .wake_bonus = 50,
     .boost_cost = 30,
     .tow_cost = 8,
     .brakes_late = true,
     .reads_rivals = true},
    /* charcoal */
    {.lookahead = 2,
     .braking_margin = 1,
     .comfortable_speed = 5,
     .speed_cost = 36,
     .wall_cost = 30,
     .wake_bonus = 50,
     .boost_cost = 30,
     .tow_cost = 8,
     .table_percent = 15,
     .saves_boosts = true,
     .reads_rivals = true},
    /* fountain-pen */
    {.lookahead = 3,
     .braking_margin = 1,
     .comfortable_speed = 6,
     .speed_cost = 20,
     .wall_cost = 10,
     .wake_bonus = 40,
     .boost_cost = 30,
     .tow_cost = 24,
     .table_percent = 40,
     .reads_rivals = true},
};

const struct ai_info style_names[] = {
    {"blocker", "Takes the square that a rival wants."},
    {"late-braker", "Brakes at the last moment, and sometimes after it."},
    {"pathfinder", "Takes the checkpoints in another order, and odd lines."},
    {0},
};

/* A style changes where a driver goes but not its pace, so that drivers of one skill still make a close race. */
static struct skill apply_style(struct skill skill, const char *style)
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
    for (int i = 0; i < COUNT(skills); i++)
        if (strlen(skill_names[i].name) == length && strncmp(name, skill_names[i].name, length) == 0)
            return apply_style(skills[i], name + length);
    return skills[SKILL_LEVEL_COUNT - 1]; /* perfect */
}
