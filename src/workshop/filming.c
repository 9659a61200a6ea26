#include "workshop/filming.h"

#include "base/utf8.h"
#include "draw/view.h"

static const double first_frame_seconds = 0.6;

struct filming_session {
    struct film film;
    struct vec size;
    bool is_ascii;
    void *view;         /* from view_ops.open */
    struct scene scene; /* what the view is asked to draw */
};

static void draw_title_bar(struct canvas bar, const struct game *game)
{
    char *turn_counter = text_format("%d of %d ", game->turn, game->log.count);
    canvas_fill(bar, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    int title_x = canvas_text(bar, 0, 0, pen_badge(ROLE_PLAYER), " Paperchase ") + 1;
    int title_width = bar.width - title_x - utf8_width(turn_counter) - 1; /* with a blank column on each side */
    canvas_text_within(bar, title_x, 0, title_width, pen_bold(ROLE_TEXT), game->level->title);
    if (game->log.count)
        canvas_text_right(bar, 0, pen(ROLE_DIM), turn_counter);
    free(turn_counter);
}

/* `phase` is how much of the last command's animation to show, from 0 to 1. */
static void take_frame(struct filming_session *session, double start_seconds, double phase)
{
    const struct game *game = session->scene.game;
    struct vec size = session->size;
    struct canvas canvas = canvas_new(size.x, size.y, session->is_ascii, session->film.theme != THEME_MONO);
    session->scene.phase = phase;
    draw_title_bar(canvas_part(canvas, (struct rect){0, 0, size.x, 1}), game);
    game->mode->view->draw(session->view, &session->scene,
                           canvas_part(canvas, (struct rect){0, 1, size.x, size.y - 1}));
    film_add(&session->film, canvas, start_seconds);
}

/* The view gives each command's duration and number of frames, just as it does for the screen. */
struct film film_game(struct game *game, struct vec size, enum theme theme, bool ascii)
{
    const struct view_ops *view_ops = game->mode->view;
    game_seek(game, 0);
    struct filming_session session = {.film = film_new(theme),
                                      .size = size,
                                      .is_ascii = ascii,
                                      .view = view_ops->open(game),
                                      .scene = {.game = game, .followed_seat = NOBODY}};
    double game_seconds = first_frame_seconds;
    take_frame(&session, /* start_seconds */ 0, /* phase */ 1);
    for (int turn = 1; turn <= game->log.count; turn++) {
        game_seek(game, turn);
        struct timing timing = view_ops->timing(game);
        for (int frame = 1; frame <= timing.frames; frame++) {
            bool is_last = turn == game->log.count && frame == timing.frames;
            if (is_last || film_wants_frame(&session.film, game_seconds))
                take_frame(&session, game_seconds, (double)frame / timing.frames);
            game_seconds += timing.seconds / timing.frames;
        }
    }
    view_ops->close(session.view);
    return session.film;
}
