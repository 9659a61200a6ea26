#include "modes/race/rivals.h"

#include <string.h>

const struct rival rivals[RIVAL_COUNT] = {
    /* name, title, colour, percent_over_par, driving_style */
    {"crayon", "Crayon", 2, 28, "gives you room"},
    {"chalk", "Chalk", 1, 25, "keeps off the edges"},
    {"highlighter", "Highlighter", 3, 21, "follows you closely, for boosts"},
    {"felt-tip", "Felt Tip", 5, 11, "takes the square you want"},
    {"red-biro", "Red Biro", 4, 6, "brakes late"},
    {"charcoal", "Charcoal", 7, 4, "saves a boost for the end"},
    {"fountain-pen", "Fountain Pen", 6, 1, "keeps you out of its wake"},
};

const struct rival *rival_named(const char *name)
{
    for (const struct rival *rival = rivals; rival < rivals + RIVAL_COUNT; rival++)
        if (strcmp(rival->name, name) == 0)
            return rival;
    return NULL;
}

int rivals_main_rival_seat(const struct setup *setup)
{
    for (int seat = 1; seat < setup->seat_count; seat++)
        if (setup->seats[seat].is_main_rival && rival_named(setup->seats[seat].ai))
            return seat;
    return NOBODY;
}

const struct rival *rivals_speaking_rival(const struct setup *setup, int seat)
{
    bool has_lone_player = setup_person_count(setup) == 1 && seat_is_person(&setup->seats[0]) && !setup->is_shared;
    return has_lone_player ? rival_named(setup->seats[seat].ai) : NULL;
}

/* Short levels, such as the lessons, are ignored because they say too little about pace. */
int rivals_player_pace(const record_list *records)
{
    enum { RECENT_RACES = 5, MIN_PAR = 20 };
    int race_count = 0;
    double total_percent = 0;
    for (int i = records->count - 1; i >= 0 && race_count < RECENT_RACES; i--) {
        const struct record *record = &records->items[i];
        if (strcmp(record->mode, "race") == 0 && record->has_finished && !record->was_helped &&
            record->par >= MIN_PAR) {
            /* So that one odd race cannot sway the mean, it counts as from 10% under par to 100% over. */
            int moves_over_par = int_clamp(record->game_length - record->par, -record->par / 10, record->par);
            total_percent += moves_over_par * 100.0 / record->par;
            race_count++;
        }
    }
    return race_count ? (int)(total_percent / race_count) : rivals[0].percent_over_par;
}

int rivals_first_near_pace(int pace, int count)
{
    int nearest = 0;
    for (int i = 1; i < RIVAL_COUNT; i++)
        if (abs(rivals[i].percent_over_par - pace) < abs(rivals[nearest].percent_over_par - pace))
            nearest = i;
    return int_clamp(nearest - (count - 1) / 2, 0, RIVAL_COUNT - count);
}

/* If a rival is in the race twice, only its first seat gets the rival's colour. */
int rivals_seat_colour(const struct setup *setup, int seat)
{
    int colours[MAX_SEATS] = {0};
    bool is_used[PLAYER_COLOUR_COUNT] = {0}, has_colour[MAX_SEATS] = {0};
    for (int i = 0; i < setup->seat_count; i++) {
        const struct rival *rival = rival_named(setup->seats[i].ai);
        if (rival && !is_used[rival->colour]) {
            colours[i] = rival->colour;
            has_colour[i] = is_used[rival->colour] = true;
        }
    }
    for (int i = 0, next_colour = 0; i <= seat; i++) {
        if (has_colour[i])
            continue;
        while (is_used[next_colour])
            next_colour++;
        colours[i] = next_colour++;
    }
    return colours[seat];
}
