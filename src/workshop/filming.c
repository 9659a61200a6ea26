#include "workshop/filming.h"

#include "base/utf8.h"
#include "draw/view.h"

static const double opening_seconds = 0.6;

struct shoot {
    struct film film;
    struct vec size;
    bool ascii;
    void *view;
    struct scene scene;
};

static void draw_title_bar(struct canvas bar, const struct game *game)
{
    char *count = text_format("%d of %d ", game->turn, game->log.count);
    canvas_fill(bar, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    int x = canvas_text(bar, 0, 0, pen_badge(ROLE_PLAYER), " Paperchase ") + 1;
    canvas_text_within(bar, x, 0, bar.width - x - utf8_width(count) - 1, pen_bold(ROLE_TEXT), game->level->title);
    if (game->log.count)
        canvas_text_right(bar, 0, pen(ROLE_DIM), count);
    free(count);
}

static void take_frame(struct shoot *shoot, double time, double phase)
{
    const struct game *game = shoot->scene.game;
    struct vec size = shoot->size;
    struct canvas canvas = canvas_new(size.x, size.y, shoot->ascii, shoot->film.theme != THEME_MONO);
    shoot->scene.phase = phase;
    draw_title_bar(canvas_part(canvas, (struct rect){0, 0, size.x, 1}), game);
    game->mode->view->draw(shoot->view, &shoot->scene, canvas_part(canvas, (struct rect){0, 1, size.x, size.y - 1}));
    film_add(&shoot->film, canvas, time);
}

/* The view says how long each command takes and how many frames it is worth, just as it does for the screen. */
struct film film_game(struct game *game, struct vec size, enum theme theme, bool ascii)
{
    const struct view_ops *view = game->mode->view;
    game_seek(game, 0);
    struct shoot shoot = {film_new(theme), size, ascii, view->open(game), {.game = game, .follow = NOBODY}};
    double now = opening_seconds;
    take_frame(&shoot, 0, 1);
    for (int turn = 1; turn <= game->log.count; turn++) {
        game_seek(game, turn);
        struct timing timing = view->timing(game);
        for (int frame = 1; frame <= timing.frames; frame++) {
            bool is_last = turn == game->log.count && frame == timing.frames;
            if (is_last || film_wants_frame(&shoot.film, now))
                take_frame(&shoot, now, (double)frame / timing.frames);
            now += timing.seconds / timing.frames;
        }
    }
    view->close(shoot.view);
    return shoot.film;
}
