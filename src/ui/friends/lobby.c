#include "ui/friends/lobby.h"

#include <string.h>

#include "draw/view.h"
#include "level/builtin.h"

enum { LIST_WIDTH = 28, MARGIN = 2, TITLE_Y = 1, SEATS_Y = 3 };

static void draw_seats(struct canvas list, const struct setup *seats, int free_seat_count)
{
    int y = 0;
    for (int seat = 0; seat < seats->seat_count; seat++, y++) {
        char name[SEAT_NAME_SIZE];
        bool is_person = seat_is_person(&seats->seats[seat]);
        setup_seat_name(seats, seat, name);
        canvas_put(list, 0, y, U'●', pen(is_person ? ROLE_GOOD : ROLE_DIM));
        int x = canvas_text(list, 2, y, is_person ? pen_bold(ROLE_TEXT) : pen(ROLE_TEXT), name);
        canvas_text(list, x + 1, y, pen(ROLE_DIM), is_person ? "" : "(AI)");
    }
    for (; free_seat_count > 0; free_seat_count--, y++)
        canvas_text(list, 0, y, pen(ROLE_DIM), "○ a seat for a friend");
}

void lobby_draw(struct canvas canvas, const struct game *track, const struct setup *seats, int free_seat_count)
{
    canvas_text_within(canvas, MARGIN, TITLE_Y, LIST_WIDTH - MARGIN - 1, pen_bold(ROLE_ACCENT), track->level->title);
    draw_seats(canvas_part(canvas, (struct rect){MARGIN, SEATS_Y, LIST_WIDTH - MARGIN, canvas.height}), seats,
               free_seat_count);
    track->mode->view->picture(
        track, canvas_part(canvas, (struct rect){LIST_WIDTH, 1, canvas.width - LIST_WIDTH - 1, canvas.height - 1}));
}

struct game *lobby_step_track(const struct game *track, int step, const struct reading_options *reading,
                              struct error *error)
{
    ARRAY(const struct builtin *) tracks = {0};
    int chosen_index = 0;
    for (const struct builtin *built_in = builtin_levels; built_in->name; built_in++) {
        struct level *level = library_parse(built_in->name, built_in->text, NULL, error);
        if (level && !level->is_lesson && strcmp(level->mode, mode_default()->name) == 0) { /* a race */
            if (track && strcmp(level->title, track->level->title) == 0)
                chosen_index = tracks.count + step;
            array_push(&tracks, built_in);
        }
        level_free(level);
    }
    const struct builtin *chosen = tracks.count ? tracks.items[int_wrap(chosen_index, tracks.count)] : builtin_levels;
    struct level *level = library_parse(chosen->name, chosen->text, reading, error);
    array_free(&tracks);
    return level ? game_new(level, error) : NULL;
}
